"""The chosen pilot, with each attack's odds or the reason that it cannot be made."""

from collections.abc import Mapping
from fractions import Fraction

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from sideline.rules.players import Sheet
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.court import Hex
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
        self.name, self.figures, self.odds = Elided(look="bold"), Label(look="muted"), Label(look="bold")
        self.odds.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.odds.setMinimumWidth(self.fontMetrics().horizontalAdvance("100%") + 4)
        self.hold(row(self.name, self.figures, self.odds, spacing=6, grows=self.name))

    def show_aim(self, aim: Aim, *, is_armed: bool, has_a_suit_in_reach: bool = False) -> None:
        attack, why_not = aim.attack, aim.why_not()
        shots = "" if aim.shots_left is None else f" · {aim.shots_left} left"
        needs = f"suits only{shots}" if attack.kind == "missile" else f"needs {aim.check.difficulty}{shots}"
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
        self.pilot, self.swap = Picker("Pilot"), button("", look="small")
        self.facts, self.state = Elided(look="muted"), Chip()
        self.attacks = Rows(self._make_attack)
        self._listing = scrolled(self.attacks)
        self.hint, self.go = Label(look="muted", wraps=True), button("", look="primary")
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
        made = AttackButton()
        made.clicked.connect(lambda: self.attack_picked.emit(made.name.whole))
        return made

    def show_pilot(self, sheet: Sheet | None, aims: list[Aim], armed: Aim | None, *, is_on_court: bool) -> None:
        for made, aim in zip(self.attacks.take(len(aims)), aims, strict=True):
            made.show_aim(aim, is_armed=aim is armed)
        self._listing.setFixedHeight(sum(made.sizeHint().height() for made in self.attacks.shown[:5]) + 2)
        self.swap.setText("Take off" if is_on_court else "Bring on")
        nobody = None if sheet else "Neither side has players."
        allow(self.pilot, nobody)
        allow(self.swap, sheet.why_unavailable() if sheet and not is_on_court else nobody)
        self.state.say(*(status.state_tag(sheet) if sheet else ()))
        suit = sheet.player.suit if sheet else None
        self.facts.setText(f"{suit.name} · MA {suit.ma} · REF {sheet.current('REF')}" if sheet and suit else "")
        self.facts.setToolTip(tip(sheet.explain("REF")) if sheet else "")
        if armed:
            words, text, why_not = aim_words(armed)
        else:
            words, text, why_not = self._advice(aims, is_on_court), "Try for goal", "Pick an attack first."
        self.hint.setText(words)
        self.go.setText(text)
        allow(self.go, why_not)

    @staticmethod
    def _advice(aims: list[Aim], is_on_court: bool) -> str:
        if not aims:
            return "Add players on the Roster screen, then choose teams under “Set up”."
        if all(aim.why_not() for aim in aims):
            return f"{aims[0].why_not()}" + (" Drag a suit or the ball to move it." if is_on_court else "")
        return "Pick an attack to light where the ball can go. Drag a suit or the ball to move it."


def aim_words(aim: Aim) -> tuple[str, str, str | None]:
    """Advice on an armed attack, the text of its button, and why that button is off."""
    if why_not := aim.why_not():
        return why_not, "Try for goal" if aim.attack.is_close else "Fire at the ball", why_not
    if not aim.attack.is_close:
        advice = f"{aim.check}. The map shows where the ball may end up, if you place it nearest your hoop."
        return advice, f"Fire at the ball · {percent(aim.check.odds(aim.rules))}", None
    why_not = aim.why_no_goal()
    advice = f"Click a lit hex to send the ball there. {why_not or aim.describe(aim.hoop) + '.'}"
    return advice, "Try for goal" + ("" if why_not else f" · {percent(aim.goal_odds)}"), why_not


def heat_of(aim: Aim) -> dict[Hex, Fraction]:
    return {} if aim.attack.is_close or aim.why_not() else aim.landings(aim.hoop)


def heat_words(aim: Aim, spot: Hex, heat: Mapping[Hex, Fraction]) -> str:
    if spot in heat and spot != aim.board.ball:
        return f"{float(heat[spot]):.1%} that the ball ends in {spot}. Click the ball to fire."
    return aim.describe(spot)
