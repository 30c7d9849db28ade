"""The acting pilot's card, with each attack and maneuver and its odds on the ball and on a suit."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QPushButton

from sideline.rules.tlachtli import maneuvers
from sideline.rules.tlachtli.options import MOVE, Option
from sideline.services.sports.tlachtli.option_rows import Odds, OptionRow, option_rows
from sideline.services.sports.tlachtli.pilot_card import PilotCard
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.pilot import AttackRow, PilotHead
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    RowButton,
    Rows,
    allow,
    button,
    column,
    frame,
    restyle,
    row,
    scrolled,
    tip,
)

KEYS = {MOVE: "M", "ram": "R", "throw": "T", "trip": "P", "aim": "I", "guard": "U"}  # for each option's key
_PLAIN_OPTIONS = {MOVE: "Move", "aim": f"Aim +{maneuvers.AIM_BONUS}", "guard": "Guard"}  # those with no odds
_WIDEST_NAME = 120  # pixels
_MOST_ROWS = 8  # before they scroll


def _odds_label(text: str = "", look: str = "bold") -> Label:
    label = Label(text, look)
    label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    label.setFixedWidth(label.fontMetrics().horizontalAdvance("too far"))
    return label


class OptionButton(RowButton):
    option: OptionRow

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board
        self.key = Label(look="key")
        self.key.setFixedWidth(self.fontMetrics().height())
        self.key.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name = Elided(look="bold")
        self.effect = Elided(look="small")
        self.ball = _odds_label()
        self.suit = _odds_label()
        self.hold(row(self.key, self.name, self.effect, self.ball, self.suit, spacing=4, grows=self.effect), pad=3)

    def show_option(self, option: OptionRow, *, is_armed: bool) -> None:
        self.option = option
        self.key.setText(KEYS.get(option.key, "A"))
        self.name.setText(option.name)
        self.effect.setText(option.effect)
        for part in (self.key, self.name):
            part.setEnabled(option.is_possible)
        self._show_odds(self.ball, option.ball)
        self._show_odds(self.suit, option.suit)
        self.setChecked(is_armed)
        self.setAccessibleName(f"{option.name}, {option.effect}. {option.words}")
        self.setToolTip(tip(option.words))

    @staticmethod
    def _show_odds(label: Label, odds: Odds) -> None:
        label.setText(odds.text)
        restyle(label, "look", "bold" if odds.is_possible else "small")


class PilotPanel(QFrame):
    picked = Signal(str)  # an option's key

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("card")
        self.head = PilotHead(bridge)
        self.options = Rows(self._make_option)
        self.attacks = Rows(AttackRow)  # in place of the options, for a suit that is being placed
        self._listing = scrolled(frame(column(self.options, self.attacks, spacing=0)))
        self.plain: dict[str, QPushButton] = {}
        for key, name in _PLAIN_OPTIONS.items():
            self.plain[key] = button(name, partial(self.picked.emit, key), "tiny")
            self.plain[key].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.plain[MOVE].setCheckable(True)
        headings = row(_odds_label("Ball", "caption"), _odds_label("Suit", "caption"), spacing=4)
        headings.setContentsMargins(0, 6, 6, 0)
        self._heading = frame(row(*self.plain.values(), None, headings, spacing=4))
        self._column = column(self.head, self._heading, self._listing, spacing=3)
        self._column.setContentsMargins(10, 8, 10, 4)
        self.setLayout(self._column)

    def add_above(self, layout: QLayout) -> None:
        self._column.insertLayout(0, layout)

    def _make_option(self) -> OptionButton:
        option_button = OptionButton()
        option_button.clicked.connect(lambda: self.picked.emit(option_button.option.key))
        return option_button

    def show_pilot(self, card: PilotCard | None, found: Sequence[Option], armed: str, why_not: str | None) -> None:
        """`why_not` is a reason that none of the options can be picked now."""
        self.head.setVisible(card is not None)
        if card:
            self.head.show_card(card)
        rows = option_rows(found)
        for option_button, option in zip(self.options.take(len(rows)), rows, strict=True):
            option_button.show_option(option, is_armed=option.key == armed)
        self._line_up_names()
        lines = card.attacks if card and not rows else ()
        for attack_row, line in zip(self.attacks.take(len(lines)), lines, strict=True):
            attack_row.show_line(line)
        shown = [*self.options.shown, *self.attacks.shown]
        self._listing.setFixedHeight(sum(line.sizeHint().height() for line in shown[:_MOST_ROWS]))
        self._heading.setVisible(bool(rows))
        self._show_plain_options({option.key: option for option in found}, why_not)
        self.plain[MOVE].setChecked(armed == MOVE and not why_not)

    def _line_up_names(self) -> None:
        names = [option_button.name for option_button in self.options.shown]
        widest = max((name.sizeHint().width() for name in names), default=0)
        for name in names:
            name.setFixedWidth(min(widest, _WIDEST_NAME))

    def _show_plain_options(self, by_key: dict[str, Option], why_not: str | None) -> None:
        for key, control in self.plain.items():
            option = by_key.get(key)
            control.setVisible(option is not None)
            if option:
                allow(control, why_not or option.why_not, f"{option.name} ({KEYS[key]}): {option.effect}")
