"""Baseball's part of the print kit."""

from collections.abc import Mapping, Sequence

from sideline.rules import injuries
from sideline.rules.baseball.game import HITTERS, Game
from sideline.rules.baseball.lineups import PITCHERS
from sideline.rules.baseball.plays import TITLES, Kind
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league import table_games
from sideline.services.reports.game_day import Plan
from sideline.services.sports.baseball import assembly
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Document, number_and_name
from sideline_ui.paper.sport_pages import SportPages
from sideline_ui.paper.typography import BOLD, FIGURE, PLAIN, QUIET, SMALL, Style
from sideline_ui.sports.baseball.book.scoresheet_pages import BlankScoresheet, FilledScoresheet, KeptScoresheet

_TABLE_TEXT = Style(8)
_BATTING_SKILLS = {"Hitting": "Hitting", "Power": "Power", "Base Running": "Running", "Arm": "Arm"}  # and their titles
_RESULT_TITLES: dict[Kind, str] = {
    "strikeout": "K",
    "ground_out": "Ground",
    "fly_out": "Fly",
    "hit_by_pitch": "HBP",
    "walk": "Walk",
    "single": "Hit",
}
_DISTANCE_TITLES: dict[Kind, str] = {"single": "Single", "double": "Double", "triple": "Triple", "home_run": "Homer"}


class BaseballPages(SportPages):
    position_share = 6

    def blank_record(self, store: Store, team_id: int | None) -> Document:
        return BlankScoresheet(store.campaign, store, team_id)

    def filled_records(self, store: Store, team_id: int | None, most: int) -> list[Document]:
        games = table_games.newest(store, Game, most, team_id=team_id)
        return [FilledScoresheet(store.campaign, game) for game in games]

    def record_of(self, store: Store, fixture: Fixture) -> Document:
        return KeptScoresheet(store.campaign, store, fixture)

    def fill_lineup_card(self, flow: Flow, plan: Plan, challenge_boxes: str) -> None:
        _batting_order(flow, plan, challenge_boxes)
        starter = next((sheet for position, sheet in plan.lineup if position == "P"), None)
        bullpen = [sheet for sheet in plan.bench if sheet.player.position in PITCHERS]
        hitters = [sheet for sheet in plan.bench if sheet.player.position not in PITCHERS]
        notes = dict(plan.labels)
        if starter:
            notes[starter.player.id] = "starts"
        left, right = flow.halves()
        _short_list(left, "Pitchers", "Pitching", [starter, *bullpen], notes)
        _short_list(right, "Bench", "Hitting", hitters, notes)
        flow.join(left, right)
        for note in plan.notes:
            flow.paragraph(note.text, SMALL, pad=1)

    def add_to_reference(self, flow: Flow, rules: HouseRules) -> None:
        tables = assembly.at_bat_tables(rules.full_at_bats)
        left, right = flow.halves()
        left.heading("At-bat: Hitting less Pitching successes, then a d20", then=100)
        _d20_table(left, "Margin", tables.result, _RESULT_TITLES)
        right.heading("A hit: Power successes, then a d20", then=100)
        _d20_table(right, "Power", tables.distance, _DISTANCE_TITLES)
        tiring = (
            f"A pitcher loses a die after {tables.stamina} + END batters, "
            f"and another after each {tables.tires_every} more."
        )
        right.paragraph(tiring, _TABLE_TEXT, pad=3)
        flow.join(left, right)
        flow.heading("The fielder: one more d20", then=40)
        for kind, row in tables.fielders.items():
            flow.row([Cell(TITLES[kind], 0.16, _TABLE_TEXT), Cell(row.ask.detail, 0.84, _TABLE_TEXT)], pad=0.4)


def _batting_order(flow: Flow, plan: Plan, challenge_boxes: str) -> None:
    columns = (
        Cell("", 4, Style(12, bold=True)),
        Cell("No.", 5, QUIET),
        Cell("Name", 34, BOLD),
        Cell("Pos", 6),
        *(Cell(title, 9, FIGURE, "centre") for title in _BATTING_SKILLS.values()),
        Cell("Challenges", 12, PLAIN, "right"),
    )
    rows = []
    for place, (position, sheet) in enumerate(plan.lineup[:HITTERS], 1):
        pools = [_pool(sheet, skill) for skill in _BATTING_SKILLS]
        rows.append((str(place), *number_and_name(sheet), position, *pools, challenge_boxes))
    flow.heading("Batting order")
    flow.table(columns, rows, pad=3.5)
    flow.paragraph("3@9 is 3 dice at 9, with today's injuries counted.", SMALL, pad=2)


def _short_list(flow: Flow, heading: str, skill: str, squad: Sequence[Sheet | None], notes: dict[int, str]) -> None:
    """Lists players with one skill's pool. A player's note takes the place of the position."""
    columns = (Cell("No.", 10, QUIET), Cell("Name", 52, FIGURE), Cell("", 30, QUIET), Cell(skill, 18, FIGURE, "right"))
    rows = []
    for sheet in squad:
        note = notes.get(sheet.player.id, sheet.player.position) if sheet else ""
        rows.append((*number_and_name(sheet), note, _pool(sheet, skill)))
    flow.heading(heading, then=40)
    flow.table(columns, rows, pad=1.5)


def _pool(sheet: Sheet | None, skill: str) -> str:
    if not sheet:
        return ""
    dice, target = sheet.pool(sheet.ratings.parse_skill(skill))
    return f"{dice}@{target}{sheet.story_mark(skill)}"


def _d20_table(flow: Flow, first_title: str, table: Mapping[int, Mapping[Kind, int]], titles: dict[Kind, str]) -> None:
    """Lays out a row for each number of successes, with the faces that give each result."""
    titles = {kind: title for kind, title in titles.items() if any(kind in shares for shares in table.values())}
    rows = []
    for successes, shares in table.items():
        label = str(successes).replace("-", "−")
        if successes == max(table):
            label += " or more"
        elif successes == min(table) and successes < 0:
            label += " or less"
        spans = {}
        last_face = 0
        for kind, faces in shares.items():
            spans[kind] = injuries.span(last_face + 1, last_face + faces)
            last_face += faces
        rows.append([label, *(spans.get(kind, "") for kind in titles)])
    results = [Cell(title, 1, _TABLE_TEXT, "centre") for title in titles.values()]
    flow.table([Cell(first_title, 1.5, _TABLE_TEXT), *results], rows, pad=0.4)
