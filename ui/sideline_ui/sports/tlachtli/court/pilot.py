"""The chosen pilot, with each attack's odds or the reason that it cannot be made."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from sideline.rules.players import Sheet
from sideline.rules.suits import SKILL_OF
from sideline.rules.tlachtli import advice
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.wording import count, percent
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import (
    Chip,
    Elided,
    Label,
    RowButton,
    Rows,
    allow,
    button,
    column,
    frame,
    row,
    scrolled,
    tip,
)
from sideline_ui.widgets.fields import Picker


class AttackButton(RowButton):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.name = Elided(look="bold")
        self.figures = Label(look="muted")
        self.odds = Label(look="bold")
        self.odds.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.odds.setMinimumWidth(self.fontMetrics().horizontalAdvance("100%") + 4)
        self.hold(row(self.name, self.figures, self.odds, spacing=6, grows=self.name))

    def show_aim(self, aim: Aim, *, is_armed: bool, has_a_suit_in_reach: bool = False) -> None:
        attack = aim.attack
        why_not = aim.why_not()
        shots = "" if aim.shots_left is None else f" · {aim.shots_left} left"
        needs = f"suits only{shots}" if attack.kind == "missile" else f"needs {aim.check.difficulty}{shots}"
        needs += aim.sheet.story_mark(SKILL_OF[attack.kind])
        self.name.setText(attack.name)
        self.name.setEnabled(not why_not or has_a_suit_in_reach)
        self.figures.setText(f"{count(attack.kills, 'kill')} · {needs}")
        self.odds.setText("–" if why_not else percent(aim.check.odds(aim.rules)))
        self.setChecked(is_armed)
        self.setAccessibleName(f"{attack.name}: {why_not or aim.check}")
        self.setToolTip(tip(why_not or str(aim.check)))


class PilotPanel(QWidget):
    attack_picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.pilot = Picker("Pilot")
        self.swap = button("", look="small")
        self.facts = Elided(look="muted")
        self.state = Chip()
        self.attacks = Rows(self._make_attack)
        self._listing = scrolled(self.attacks)
        self.hint = Label(look="muted", wraps=True)
        self.go = button("", look="primary")
        self.hint.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        facts = frame(row(self.facts, self.state, grows=self.facts))
        facts.setMinimumHeight(self.state.sizeHint().height())
        self.setLayout(
            column(
                row(self.pilot, self.swap, spacing=6, grows=self.pilot),
                facts,
                self._listing,
                self.hint,
                self.go,
                spacing=6,
            )
        )

    def _make_attack(self) -> AttackButton:
        attack_button = AttackButton()
        attack_button.clicked.connect(lambda: self.attack_picked.emit(attack_button.name.whole))
        return attack_button

    def show_pilot(self, sheet: Sheet | None, aims: list[Aim], armed: Aim | None, *, is_on_court: bool) -> None:
        for attack_button, aim in zip(self.attacks.take(len(aims)), aims, strict=True):
            attack_button.show_aim(aim, is_armed=aim is armed)
        self._listing.setFixedHeight(
            sum(attack_button.sizeHint().height() for attack_button in self.attacks.shown[:5]) + 2
        )
        self.swap.setText("Take off" if is_on_court else "Bring on")
        nobody = None if sheet else "Neither side has players."
        allow(self.pilot, nobody)
        allow(self.swap, sheet.why_unavailable() if sheet and not is_on_court else nobody)
        if sheet:
            self.state.say(*status.state_tag(sheet))
        else:
            self.state.say()
        suit = sheet.player.suit if sheet else None
        self.facts.setText(f"{suit.name} · MA {suit.ma} · REF {sheet.current('REF')}" if sheet and suit else "")
        self.facts.setToolTip(tip(sheet.explain("REF")) if sheet else "")
        advised = advice.in_free_play(aims, armed, is_on_court=is_on_court)
        self.hint.setText(advised.words)
        self.go.setText(advised.action)
        allow(self.go, advised.why_not)
