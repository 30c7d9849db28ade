"""The scorer's rulings: Sideline's decision beside the scorer's, each saved as it is picked."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from sideline.rules.refusal import Refusal
from sideline.services.sports.baseball import rulings
from sideline.services.sports.baseball.kept_games import GameRef
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, Notice, allow, button, caption, column, row
from sideline_ui.widgets.dialogs import Dialog, Report
from sideline_ui.widgets.fields import Picker

_TITLE = "Scorer's rulings"
_HINT = "Each ruling is saved as you pick it, and shows at once in the box score and the statistics."


def open_rulings(parent: QWidget, bridge: Bridge, ref: GameRef) -> None:
    try:
        questions = rulings.questions(bridge.store, ref)
    except Refusal as refusal:
        Report(parent, _TITLE, str(refusal)).open()
    else:
        RulingsDialog(parent, bridge, ref, questions).open()


class RulingsDialog(Dialog):
    def __init__(self, parent: QWidget, bridge: Bridge, ref: GameRef, questions: list[rulings.Question]) -> None:
        super().__init__(parent, _TITLE)
        self._bridge = bridge
        self._ref = ref
        self.own: list[Elided] = []
        self.pickers: list[Picker] = []
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(5)
        grid.addWidget(caption("Sideline"), 0, 1)
        grid.addWidget(caption("The scorer"), 0, 2)
        for line, question in enumerate(questions, 1):
            own = Elided()
            picker = Picker(question.title, letters=20)
            picker.picked.connect(partial(self._rule, question))
            grid.addWidget(Elided(question.title, "muted" if question.why_not else "bold"), line, 0)
            grid.addWidget(own, line, 1)
            grid.addWidget(picker, line, 2)
            self.own.append(own)
            self.pickers.append(picker)
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 2)
        self.notice = Notice()
        close = button("Close", self.accept, "primary")
        close.setDefault(True)
        self.arrange(column(Label(_HINT, "muted", wraps=True), self.notice, grid, None, row(None, close), spacing=12))
        self.setMinimumWidth(700)
        self._show(questions)

    def _show(self, questions: list[rulings.Question]) -> None:
        for own, picker, question in zip(self.own, self.pickers, questions, strict=True):
            own.setText(question.own)
            picker.offer([(None, "As Sideline scores it"), *question.choices])
            picker.show_value(question.ruling)
            allow(picker, question.why_not)

    def _rule(self, question: rulings.Question, answer: int | None) -> None:
        self.notice.say()
        self._bridge.send(question.command(answer), on_refusal=self.notice.say)
        self._show(rulings.questions(self._bridge.store, self._ref))
