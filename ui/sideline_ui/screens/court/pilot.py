"""The chosen pilot, with each attack's odds or the reason that it cannot be made."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from sideline.rules.players import Sheet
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
        self.name, self.figures, self.odds = Elided(look="bold"), Label(look="muted"), Label(look="bold")
        self.odds.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.odds.setMinimumWidth(self.fontMetrics().horizontalAdvance("100%") + 4)
        self.hold(row(self.name, self.figures, self.odds, spacing=6, grows=self.name))

    def show_aim(self, aim: Aim, *, is_armed: bool) -> None:
        attack, why_not = aim.attack, aim.why_not()
        shots = "" if aim.shots_left is None else f" · {aim.shots_left} left"
        needs = "not at the ball" if attack.kind == "missile" else f"needs {aim.check.difficulty}{shots}"
        self.name.setText(attack.name)
        self.name.setEnabled(not why_not)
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
        if armed and not armed.why_not():
            self._show_armed(armed)
            return
        if armed or not sheet:
            hint = armed.why_not() if armed else "Add players on the Roster screen, then choose teams under “Set up”."
        elif all(aim.why_not() for aim in aims):
            hint = f"{aims[0].why_not()}" + (" Drag a suit or the ball to move it." if is_on_court else "")
        else:
            hint = "Pick an attack to light where the ball can go. Drag a suit or the ball to move it."
        self.hint.setText(hint or "")
        self.go.setText("Try for goal")
        allow(self.go, (armed and armed.why_not()) or "Pick an attack first.")

    def _show_armed(self, aim: Aim) -> None:
        if not aim.attack.is_close:
            self.hint.setText(f"{aim.check}. On a hit, the flight roll says where the ball can go.")
            self.go.setText(f"Fire at the ball · {percent(aim.check.odds(aim.rules))}")
            allow(self.go, None)
            return
        why_not = aim.why_no_goal()
        self.hint.setText(f"Click a lit hex to send the ball there. {why_not or aim.describe(aim.hoop)}")
        self.go.setText("Try for goal" + ("" if why_not else f" · {percent(aim.goal_odds)}"))
        allow(self.go, why_not)
