"""Baseball's scoresheet: a page for each team, blank or filled in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from sideline.rules.baseball import box_score
from sideline.rules.baseball.game import HITTERS, Game, Side, Turn
from sideline.rules.baseball.plays import HOME
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import long_date
from sideline.services.engine.command import Store
from sideline.services.reports import game_day
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import BLACK, BOLD, GREY, QUIET, RULE, SMALL, WHITE, Style, fitted

_NAMES_SHARE = 0.27  # of the page's width
_BLANK_INNINGS = 11
_MOST_COLUMNS = 13  # in one grid of a filled sheet
_FIGURE = Style(8.5)
_KEY = (
    "1B 2B 3B HR hits · BB walk · K strikeout · G6 grounded to short · F8 flied to centre · FC fielder's choice · "
    "DP double play. A heavy line is the runner's way, a full diamond a run, and a ringed number the out."
)


class _Column(NamedTuple):
    inning: int
    lap: int = 0  # how many times the team has batted around in it


@dataclass(frozen=True)
class BlankScoresheet(Handout):
    """With a team, its likely lineup and its opponent's are written in."""

    store: Store
    team_id: int | None = None

    @property
    def title(self) -> str:
        return "Scoresheet for the next game" if self.team_id else "Blank scoresheet"

    def fill(self, flow: Flow) -> None:
        fixture = self.store.fixtures.next_for(self.team_id) if self.team_id else None
        self._side(flow, "Away", fixture.away_id if fixture else None, fixture)
        flow.need(flow.page.height)
        self._side(flow, "Home", fixture.home_id if fixture else self.team_id, fixture)

    def _side(self, flow: Flow, role: str, team_id: int | None, fixture: Fixture | None) -> None:
        rules = self.campaign.house_rules
        name = f"{role} team: {'_' * 28}"
        occasion = f"against {'_' * 36} on {'_' * 22}"
        lineup: Sequence[tuple[str, Sheet | None]] = ()
        if team_id:
            plan = game_day.plan(self.store, team_id, fixture)
            name = self.store.teams.get(team_id).name
            lineup = plan.lineup
            if plan.fixture:
                occasion = plan.occasion
        self.head(flow, name, f"Scoresheet · {occasion}")
        hitters = [_name_and_position(sheet, position) if sheet else "" for position, sheet in lineup[:HITTERS]]
        hitters += [""] * (HITTERS - len(hitters))
        columns = [_Column(inning) for inning in range(1, max(_BLANK_INNINGS, rules.innings) + 1)]
        _grid(flow, hitters, columns, turns=(), runs=(), height=45, challenges=rules.challenges)
        flow.heading("Pitchers", then=60)
        starter = next((sheet.player.name for position, sheet in lineup if sheet and position == "P"), "")
        blanks = [""] * len(box_score.PITCHING_TITLES)
        flow.table(_pitching_columns(), [[pitcher, *blanks] for pitcher in (starter, "", "")], pad=3)
        if flow.room > 44:
            flow.heading("Traits used, END checks and injuries")
            flow.pencil_lines(9)


def _name_and_position(sheet: Sheet, position: str) -> str:
    details = [detail for detail in (position, sheet.player.number) if detail]
    return f"{sheet.player.name}\n{' · '.join(details)}"


@dataclass(frozen=True)
class FilledScoresheet(Handout):
    game: Game

    @property
    def title(self) -> str:
        return f"{long_date(self.game.day)}: {self.game.summary}"

    def fill(self, flow: Flow) -> None:
        away, home = self.game.sides
        self._side(flow, "away", away)
        flow.need(flow.page.height)
        self._side(flow, "home", home)

    def _side(self, flow: Flow, role: str, side: Side) -> None:
        game = self.game
        state = "final" if game.is_over else f"in the {game.when}"
        self.head(flow, side.name, f"Scoresheet, {role} · {self.title}, {state}")
        hitters = box_score.hitters(side)
        names = [
            " / ".join(game.names[player_id] for player_id, line in hitters if line.place == place)
            for place in range(HITTERS)
        ]
        columns = _columns(side, game.innings)
        for start in range(0, len(columns), _MOST_COLUMNS):
            _grid(flow, names, columns[start : start + _MOST_COLUMNS], side.turns, side.line, height=31)
        flow.paragraph(_KEY, Style(6.5, colour=GREY), pad=2)
        self._box_score(flow, side)

    def _box_score(self, flow: Flow, side: Side) -> None:
        names = self.game.names
        rows = [
            [names[player_id], line.positions, *map(str, box_score.batting_figures(line))]
            for player_id, line in box_score.hitters(side)
        ]
        rows.append(["Total", "", *map(str, box_score.batting_figures(*side.batting.values()))])
        figures = (Cell(title, 5.4, _FIGURE, "right") for title in box_score.BATTING_TITLES)
        flow.table((Cell("Hitter", 28, _FIGURE), Cell("Pos", 7, QUIET), *figures), rows, pad=0.7, bold_last=True)
        flow.paragraph(box_score.notes(self.game, side), SMALL, pad=2)
        pitchers = [[names[player_id], *box_score.pitching_figures(line)] for player_id, line in side.pitching.items()]
        flow.table(_pitching_columns(), pitchers, pad=0.7)


def _pitching_columns() -> list[Cell]:
    return [Cell("Pitcher", 44, _FIGURE), *(Cell(title, 8, _FIGURE, "right") for title in box_score.PITCHING_TITLES)]


def _columns(side: Side, innings: int) -> list[_Column]:
    """Returns a column for each inning, and another each time that the team bats around in it."""
    came_up = Counter(turn.inning for turn in side.turns)
    columns = []
    for inning in range(1, max(innings, len(side.line)) + 1):
        laps = max(1, ceil(came_up[inning] / HITTERS))
        columns += [_Column(inning, lap) for lap in range(laps)]
    return columns


def _turns_by_box(turns: Sequence[Turn]) -> dict[tuple[int, _Column], Turn]:
    """Returns each turn by its place in the order and its column."""
    came_up = Counter[int]()
    boxes = {}
    for turn in turns:
        column = _Column(turn.inning, came_up[turn.inning] // HITTERS)
        boxes[turn.place, column] = turn
        came_up[turn.inning] += 1
    return boxes


def _grid(
    flow: Flow,
    names: Sequence[str],
    columns: Sequence[_Column],
    turns: Sequence[Turn],
    runs: Sequence[int],
    *,
    height: float,
    challenges: int = 0,
) -> None:
    left = flow.left + _NAMES_SHARE * flow.width
    width = (flow.right - left) / max(len(columns), 9)
    boxes = _turns_by_box(turns)

    def number_row(label: str, texts: Sequence[str], row_height: float) -> None:
        flow.page.text(left - 6, flow.y + row_height / 2 - 6, label, QUIET, "right")
        for index, text in enumerate(texts):
            flow.page.box(left + index * width, flow.y, width, row_height, weight=0.5)
            flow.page.text(left + (index + 0.5) * width, flow.y + row_height / 2 - 6.5, text, BOLD, "centre")
        flow.y += row_height

    flow.need(HITTERS * height + 44)
    flow.y += 6
    number_row("Inning", [str(column.inning) for column in columns], 15)
    for place, name in enumerate(names):
        row_height = _name_box(flow, place, name, left, height, challenges)
        for index, column in enumerate(columns):
            flow.page.box(left + index * width, flow.y, width, row_height, weight=0.5)
            x = left + (index + 0.5) * width
            _diamond(flow.page, x, flow.y + row_height / 2, min(width, height), boxes.get((place, column)))
        flow.y += row_height
    scored = [str(runs[inning - 1]) if lap == 0 and inning <= len(runs) else "" for inning, lap in columns]
    number_row("Runs", scored, 18)


def _name_box(flow: Flow, place: int, name: str, right: float, least_height: float, challenges: int) -> float:
    """Draws the box that starts a hitter's row, and returns the height that the row needs."""
    words = flow.column(0.028, _NAMES_SHARE - 0.008)
    style = Style(8.5 if len(name) < 50 else 6.5)
    challenges_height = 12 if challenges else 0
    height = max(least_height, words.height_of([Cell(name, 1, style)]) + 6 + challenges_height)
    flow.need(height + 20)
    words.index = flow.index  # the row may have moved to a new page
    words.y = flow.y + 3
    flow.page.box(flow.left, flow.y, right - flow.left, height, weight=0.5)
    flow.page.text(flow.left + 4, flow.y + 2, str(place + 1), BOLD)
    words.paragraph(name, style)
    flow.page.text(right - 4, flow.y + height - 13, " ".join("☐" * challenges), QUIET, "right")
    return height


def _diamond(page: Page, x: float, y: float, size: float, turn: Turn | None) -> None:
    reach = size * 0.43
    bases = [(x, y + reach), (x + reach, y), (x, y - reach), (x - reach, y), (x, y + reach)]
    has_scored = turn is not None and turn.reached == HOME
    page.polygon(bases[:HOME], BLACK if has_scored else None, RULE)
    if not turn:
        return
    for base in range(turn.reached):
        page.line(*bases[base], *bases[base + 1], BLACK, 1.6)
    style = fitted(turn.mark, Style(8.5, True, WHITE if has_scored else BLACK), 1.4 * reach, 4)
    page.text(x, y - style.size * 0.64, turn.mark, style, "centre")
    if turn.out:
        page.circle(x + reach - 1.5, y + reach - 2.5, 3.8, WHITE, 0.4)
        page.text(x + reach - 1.5, y + reach - 6.2, str(turn.out), Style(5.8), "centre")
