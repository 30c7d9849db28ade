"""The starting suits, the bench and the workshop, on the Club screen."""

from sideline.rules.players import Sheet
from sideline.rules.suit_costs import cost_of, over_cap
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.home_court import HomeCourt
from sideline_ui.sports.tlachtli.workshop.card import WorkshopCard, cost_cell
from sideline_ui.widgets.club_panel import DepthChartPanel
from sideline_ui.widgets.suit_form import describe_suit
from sideline_ui.widgets.table import Cell, Column


class SuitsPanel(DepthChartPanel):
    title = "Starting suits and bench"

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.home_court = HomeCourt(bridge)
        self.below_chart.addWidget(self.home_court)
        self.workshop = WorkshopCard(bridge)
        self.cards.setStretch(0, 2)
        self.cards.addWidget(self.workshop, 1)

    def show_team(self, team_id: int) -> None:
        super().show_team(team_id)
        self.home_court.show_team(team_id)
        self.workshop.show_team(team_id)

    def columns(self) -> list[Column]:
        return [
            Column("Suit", 11, 1),
            Column("Cost", 5, gives_way=1),
            Column("MA", 3, tip="Movement allowance", gives_way=2),
            Column("Frame", 5, tip="The kills that the suit can take", gives_way=2),
            Column("Athletics", 8, tip="The roll that puts the ball through the hoop"),
        ]

    def cells(self, sheet: Sheet) -> list[Cell]:
        athletics = Cell(sheet.roll(sheet.ratings.parse_skill("Athletics")))
        suit = sheet.player.suit
        if not suit:
            return [Cell("No suit", "muted"), Cell(), Cell(), Cell(), athletics]
        return [
            Cell(suit.name, tip=f"{suit.name}\n{describe_suit(suit)}"),
            cost_cell(suit, cost_of(suit), over_cap(suit, self.store.campaign.house_rules.suit_cap)),
            Cell(str(suit.ma)),
            Cell(str(suit.frame)),
            athletics,
        ]
