"""The dice tray: where a rule asks for a die, a card or a choice, and where the result is told."""

from bisect import bisect
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QFrame, QLabel, QPushButton, QSizePolicy, QWidget
from shiboken6 import isValid

from sideline.rules.cards import CardAsk
from sideline.rules.chance import Choice, ChoiceAsk
from sideline.rules.direction import left_to_right
from sideline.services.engine.runner import Done, OpenRoll
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Label, button, column, frame, literal, restyle, row, tip
from sideline_ui.widgets.fields import TextBox, mark_wrong

_IDLE = "The dice tray. When a rule needs a die or a card, type what the table got, or let Sideline roll."
RESTING_HEIGHT = 56
_MARGIN = 4  # above and below
_BORDER = 2
_ROOM = RESTING_HEIGHT - 2 * _MARGIN - _BORDER
_MOST_LETTERS = 2000  # more than the widest tray shows
_MOST_TOLD = 100  # of a command's lines


class _Words(Label):
    """Text that wraps."""

    resized = Signal()

    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__(text, look, wraps=True)

    @property
    def whole(self) -> str:
        return self.text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def fits(self, text: str, width: int) -> bool:
        """Says whether a text needs no more lines than the tray has at rest."""
        area = self.fontMetrics().boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text)
        return area.height() <= max(_ROOM, self.fontMetrics().height()) and area.width() <= width

    def shorten(self, width: int) -> None:
        """Shows as much as fits. `text` still gives it all."""
        shown = self.whole
        if not self.fits(shown, width):
            lengths = range(min(len(shown), _MOST_LETTERS))
            too_long = bisect(lengths, False, key=lambda length: not self.fits(f"{shown[:length]}…", width))
            shown = f"{shown[: max(0, too_long - 1)].rstrip()}…"
        QLabel.setText(self, left_to_right(shown))


class DiceTray(QFrame):
    done_with_keyboard = Signal()

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("tray")
        self._bridge = bridge
        self._came_from: QWidget | None = None
        self._shown: OpenRoll | None = None
        self.title = _Words(look="bold")
        self.detail = Label(look="muted", wraps=True)
        self.news = _Words(_IDLE, "muted")
        self.news.resized.connect(self._fit_news)
        self._lines: Sequence[str] = ()
        self.read_all = button("Read it all…", self._read_all, "small")
        self.read_all.hide()
        self.news.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._news_row = frame(row(self.news, self.read_all, grows=self.news))
        self.entry = TextBox("What was rolled")
        self.entry.setFixedWidth(150)
        self.entry.returnPressed.connect(lambda: bridge.answered.emit(self.entry.text()))
        self.entry.textEdited.connect(self._on_typing)
        self.roll = button("Roll", lambda: bridge.answered.emit(self.entry.text()), "primary")
        self.cancel = button("Cancel", bridge.cancelled.emit, why="Drop this roll (Esc)")
        self.for_me = QCheckBox("Roll for me")
        self.for_me.setToolTip(tip("Sideline rolls every die and draws every card. Decisions stay yours."))
        self.for_me.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.for_me.setChecked(bridge.runner.roll_for_me)
        self.for_me.toggled.connect(self._on_roll_for_me)
        self.choices: list[QPushButton] = []
        self._by_number: dict[str, QPushButton] = {}
        self._choice_row = row(spacing=6)
        words = column(self._news_row, self.title, self.detail, spacing=2)
        layout = row(words, self.entry, self.roll, self.cancel, self.for_me, grows=words)
        self._outer = column(layout, self._choice_row, spacing=0)
        self._outer.setContentsMargins(16, _MARGIN, 16, _MARGIN)
        self.setLayout(self._outer)
        self.setMinimumHeight(RESTING_HEIGHT)
        bridge.asked.connect(self._ask)
        bridge.finished.connect(self._on_finished)
        bridge.told.connect(lambda text: self._tell([text], ""))
        bridge.screen_wanted.connect(self._forget_refusal)
        bridge.refusal_withdrawn.connect(self._forget_refusal)
        bridge.refused.connect(self._refuse)
        self._ask(bridge.runner.open_roll)
        self._came_from = None  # the focus is still in the last campaign, all of which it would keep in memory

    def take_focus(self) -> None:
        roll = self._bridge.runner.open_roll
        if roll and isinstance(roll.ask, ChoiceAsk):
            self.choices[0].setFocus()
        elif roll:
            self.entry.setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        """Takes a key that was meant for the open roll, but was pressed with the focus elsewhere."""
        self.take_focus()
        if self.entry.isVisible():
            self.entry.insert(event.text())
        elif event.text() in self._by_number:
            self._by_number[event.text()].click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in self._by_number:
            self._by_number[event.text()].click()
        else:
            super().keyPressEvent(event)

    def _ask(self, roll: OpenRoll | None) -> None:
        if roll and roll == self._shown:
            return  # something else was saved meanwhile, and the focus is the user's
        self._shown = roll
        focus = QApplication.focusWidget()
        if focus and not self.isAncestorOf(focus):
            self._came_from = focus
        elif focus and not roll:
            self._give_focus_back()
        ask = roll.ask if roll else None
        restyle(self, "look", "asking" if roll else "")
        for part in (self.title, self.detail, self.cancel):
            part.setVisible(bool(roll))
        self._news_row.setVisible(not roll or bool(roll.said))
        if roll and roll.said:
            self._tell(roll.said[-1:], "good")
        self.entry.setVisible(bool(ask) and not isinstance(ask, ChoiceAsk))
        self.entry.clear()
        self._offer(ask.choices if isinstance(ask, ChoiceAsk) else ())
        self._on_typing()
        if roll:
            title = roll.ask.heading
            if roll.shown:
                latest_dice = ", ".join(earlier.dice for earlier in roll.shown[-4:])
                title += f"   (after {latest_dice})"
            self.title.setText(title)
            self.entry.setPlaceholderText(roll.ask.hint)
            self.entry.setAccessibleDescription(f"{roll.ask.heading}. {roll.ask.detail}")
            self.take_focus()

    def _give_focus_back(self) -> None:
        widget = self._came_from
        if widget and isValid(widget) and widget.isVisible() and widget.isEnabled():
            widget.setFocus()
        else:
            self.done_with_keyboard.emit()

    def _offer(self, choices: Sequence[Choice]) -> None:
        while item := self._choice_row.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        self.choices = []
        self._by_number = {}
        for place, choice in enumerate(choices, 1):
            number = choice.key if choice.key.isdecimal() else str(place)  # a fielder has a number already
            text = f"{number}  {literal(choice.label, 26)}"
            choice_button = button(text, partial(self._bridge.answered.emit, choice.key))
            choice_button.setProperty("look", "primary" if place == 1 and not choice.key.isdecimal() else "")
            choice_button.setToolTip(tip(choice.label))
            choice_button.setAutoDefault(True)  # so that Enter presses it
            choice_button.setMinimumWidth(60)
            self._choice_row.addWidget(choice_button)
            choice_button.show()
            self.choices.append(choice_button)
            self._by_number[number] = choice_button
        if choices:
            self._choice_row.addStretch()
        self._outer.setSpacing(6 if choices else 0)

    def _on_typing(self) -> None:
        roll = self._bridge.runner.open_roll
        mark_wrong(self.entry, False)
        restyle(self.detail, "look", "muted")
        self.detail.setText(roll.ask.detail if roll else "")
        is_typed = bool(self.entry.text().strip())
        self.roll.setVisible(roll is not None and (is_typed or not roll.ask.is_decision))
        if is_typed:
            self.roll.setText("Enter")
        elif roll and isinstance(roll.ask, CardAsk):
            self.roll.setText("Draw")
        else:
            self.roll.setText("Roll")

    def _on_roll_for_me(self, is_on: bool) -> None:
        self._bridge.runner.roll_for_me = is_on
        roll = self._bridge.runner.open_roll
        if is_on and roll and not roll.ask.is_decision:
            self._bridge.answered.emit("")

    def _on_finished(self, done: Done) -> None:
        if done.said and not self._shown:
            self._tell(done.said, "")

    def _tell(self, lines: Sequence[str], look: str) -> None:
        restyle(self.news, "look", look)
        self._lines = lines
        headline = lines[0]
        details = "  ".join(lines[1:_MOST_TOLD])
        self.news.setText("\n".join(line for line in (headline, details) if line))
        self._fit_news()

    def _fit_news(self) -> None:
        """Long news is shortened, with a button for the rest. A taller tray would cover the screen's foot."""
        width = self._news_row.width()
        is_long = not self.news.fits(self.news.whole, width)
        self.read_all.setVisible(is_long)
        if is_long:
            width -= self.read_all.sizeHint().width() + 8
        self.news.shorten(width)

    def _read_all(self) -> None:
        from sideline_ui.widgets.dialogs import Report  # here, to keep start-up quick

        Report(self.window(), "The whole message", "\n".join(self._lines)).open()

    def _forget_refusal(self) -> None:
        if self.news.property("look") == "error":
            self._tell([_IDLE], "muted")

    def _refuse(self, reason: str) -> None:
        if self._bridge.runner.open_roll:
            restyle(self.detail, "look", "error")
            self.detail.setText(reason)
            mark_wrong(self.entry, bool(self.entry.text()))
            self.entry.selectAll()
        else:
            self._tell(reason.split("\n"), "error")
