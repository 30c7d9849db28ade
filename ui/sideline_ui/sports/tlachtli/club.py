"""The starting suits and the bench, on the Club screen."""

from sideline.rules.players import Sheet
from sideline.rules.wording import count
from sideline_ui.widgets.club_panel import DepthChartPanel
from sideline_ui.widgets.table import Cell, Column

_SKILLS = ("Athletics", "Piloting")


class SuitsPanel(DepthChartPanel):
    title = "Starting suits and bench"

    def columns(self) -> list[Column]:
        return [
            Column("Suit", 10, 0.5),
            Column("MA", 3, tip="Movement allowance"),
            Column("Frame", 5, tip="The kills that the suit can take"),
            Column("Attacks", 18, 3, tip="Each with its kills"),
            *(Column(skill, 8) for skill in _SKILLS),
        ]

    def cells(self, sheet: Sheet) -> list[Cell]:
        skills = [Cell(sheet.roll(sheet.ratings.parse_skill(skill))) for skill in _SKILLS]
        suit = sheet.player.suit
        if not suit:
            return [Cell("No suit", "muted"), Cell(), Cell(), Cell(), *skills]
        attacks = Cell(
            " · ".join(f"{attack.name} {attack.kills}" for attack in suit.attacks),
            tip="\n".join(f"{attack.name}: {count(attack.kills, 'kill')}" for attack in suit.attacks),
        )
        return [Cell(suit.name), Cell(str(suit.ma)), Cell(str(suit.frame)), attacks, *skills]
