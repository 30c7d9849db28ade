"""A sport's part of the print kit. The defaults suit a sport that has no pages of its own."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.reports.game_day import Plan
from sideline_ui.paper.box_score import BoxScorePage
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Document, Handout, number_and_name, points
from sideline_ui.paper.typography import BOLD, FIGURE, PLAIN, QUIET


class ExtraKind(NamedTuple):
    """Something that only this sport prints. It is made from the campaign, and the ids of the teams wanted."""

    title: str
    subject: str  # ends the sentence "Only a … campaign has …"
    documents: Callable[[Store, Sequence[int]], Iterable[Document]]
    scope: Literal["teams", "one"] = "one"  # as a `Kind`'s


class SportPages:
    record_name = "scoresheet"  # what the record of one game is called
    extras_name = ""  # what `pack_extras` is called
    position_share: float = 8.5  # of the team roster's width

    def blank_record(self, store: Store, team_id: int | None) -> Document:
        """Returns a game's record to fill in. With a team, it is for that team's next game."""
        return _RuledScoresheet(store.campaign)

    def filled_records(self, store: Store, team_id: int | None, most: int) -> list[Document]:
        """Returns the records of the games played at the table, newest first."""
        return []

    def record_of(self, store: Store, fixture: Fixture) -> Document:
        """Returns the record of a scheduled game that was not played at the table."""
        return BoxScorePage(store.campaign, store, fixture)

    def extra_kinds(self) -> dict[str, ExtraKind]:
        return {}

    def pack_extras(self, store: Store, team_ids: Iterable[int]) -> list[Document]:
        """Returns what tonight's pack needs besides the teams' pages and the rules."""
        return []

    def fill_lineup_card(self, flow: Flow, plan: Plan, challenge_boxes: str) -> None:
        """Lays out who starts and who is on the bench."""
        columns = (
            Cell("No.", 5, QUIET),
            Cell("Name", 34, BOLD),
            Cell("Pos", 12),
            Cell("Traits", 37, FIGURE),
            Cell("Challenges", 12, PLAIN, "right"),
        )
        starters = [sheet for _, sheet in plan.lineup if sheet]
        for heading, squad in (("Starters", starters), ("Bench", plan.bench)):
            flow.heading(heading, then=40)
            rows = [(*number_and_name(sheet), sheet.player.position, points(sheet), challenge_boxes) for sheet in squad]
            flow.table(columns, rows, pad=3.5)

    def add_to_character_sheet(self, flow: Flow, sheet: Sheet, rules: HouseRules, look: TeamLook | None) -> None:
        """Lays out the sport's own section, below the skills and traits."""

    def add_to_player_card(self, flow: Flow, sheet: Sheet) -> None:
        """Lays out the sport's own section, below the skills."""

    def fills_a_side_of_the_reference(self, rules: HouseRules) -> bool:
        """Says whether the sport's own rules need the whole front, which puts the shared ones on the back."""
        return False

    def add_to_reference(self, flow: Flow, rules: HouseRules) -> None:
        """Lays out the sport's own tables, below the rules."""


class _RuledScoresheet(Handout):
    title = "Blank scoresheet"

    def fill(self, flow: Flow) -> None:
        self.head(flow, "Scoresheet")
        flow.pencil_lines(99, 20)
