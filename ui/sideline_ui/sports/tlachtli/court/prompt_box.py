"""The box that says what can be done now: the odds of a goal, a hint, or what play is waiting for."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from sideline.rules.tlachtli.options import Target
from sideline.rules.wording import percent
from sideline.services.sports.tlachtli.option_rows import Prompt
from sideline_ui.widgets.basics import Elided, Label, RowButton, Rows, allow, button, column, literal, row, tip

_MOST_TARGETS = 4  # the nearest; the others are a click on the board


class TargetButton(RowButton):
    target: Target

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name = Elided(look="error")
        self.odds = Label(look="bold")
        self.hold(row(self.name, self.odds, grows=self.name), pad=2)

    def show_target(self, target: Target) -> None:
        self.target = target
        self.name.setText(f"At {target.name}, in {target.hex}")
        self.odds.setText(percent(target.odds))
        self.setAccessibleName(target.words)
        self.setToolTip(tip(target.words))


class PromptBox(QFrame):
    target_picked = Signal(object)  # Target

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("prompt")
        self.prompt = Prompt("", "")
        self.title = Elided(look="caption")
        self.words = Label(wraps=True)
        self.targets = Rows(self._make_target)
        self.go = button("", look="primary")
        self.go.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board
        self._buttons = row(self.go, spacing=5, grows=self.go)
        layout = column(self.title, self.words, self.targets, self._buttons, spacing=3)
        layout.setContentsMargins(12, 6, 12, 8)
        self.setLayout(layout)

    def add_buttons(self, *buttons: QWidget) -> None:
        for control in buttons:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._buttons.addWidget(control)

    def _make_target(self) -> TargetButton:
        target_button = TargetButton()
        target_button.clicked.connect(lambda: self.target_picked.emit(target_button.target))
        return target_button

    def show_prompt(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.title.setText(prompt.title.upper())
        self.words.setText(prompt.words)
        targets = prompt.targets[:_MOST_TARGETS]
        for target_button, target in zip(self.targets.take(len(targets)), targets, strict=True):
            target_button.show_target(target)
        self.targets.setVisible(bool(targets))
        self.go.setText(literal(prompt.verb, 32))
        self.go.setVisible(bool(prompt.verb))
        allow(self.go, prompt.why_not)
