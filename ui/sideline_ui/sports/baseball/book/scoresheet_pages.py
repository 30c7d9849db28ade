"""Baseball's scoresheet: a page for each team, blank or filled in."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from sideline.rules.baseball import notation
from sideline.rules.baseball.game import HITTERS
from sideline.rules.baseball.newspaper import PITCHING_TITLES, newspaper_box
from sideline.rules.baseball.scoresheet import Column, Scoresheet, scoresheets
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.reports import game_day
from sideline.services.sports.baseball import kept_games
from sideline_ui.paper.box_score import BoxScorePage
from sideline_ui.paper.flow import Cell, Flow
from sideline_ui.paper.handout import Handout
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import BOLD, FIGURE, GREY, QUIET, SMALL, Style
from sideline_ui.sports.baseball.book.drawing import Area, Inks, draw_box
from sideline_ui.sports.baseball.book.pages import GamePages, fill_hitters, fill_pitchers

_NAMES_SHARE = 0.27  # of the page's width
_BLANK_INNINGS = 11
_BLANK_PITCHING = ("BF", *PITCHING_TITLES)  # batters faced, by which a pitcher tires
_MOST_COLUMNS = 12  # in one grid of a filled sheet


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
        crest = crests.look_of(self.store, team_id) if team_id else None
        self.head(flow, name, f"Scoresheet · {occasion}", crest)
        hitters = [_name_and_position(sheet, position) if sheet else "" for position, sheet in lineup[:HITTERS]]
        hitters += [""] * (HITTERS - len(hitters))
        columns = tuple(Column(inning) for inning in range(1, max(_BLANK_INNINGS, rules.innings) + 1))
        blank = Scoresheet(name, (), columns, ())
        _grid(flow, hitters, blank, range(len(columns)), height=45, challenges=rules.challenges)
        flow.heading("Pitchers", then=60)
        starter = next((sheet.player.name for position, sheet in lineup if sheet and position == "P"), "")
        blanks = [""] * len(_BLANK_PITCHING)
        titles = [Cell("Pitcher", 44, FIGURE), *(Cell(title, 8, FIGURE, "right") for title in _BLANK_PITCHING)]
        flow.table(titles, [[pitcher, *blanks] for pitcher in (starter, "", "")], pad=3)
        if flow.room > 44:
            flow.heading("Traits used, END checks and injuries")
            flow.pencil_lines(9)


def _name_and_position(sheet: Sheet, position: str) -> str:
    details = [detail for detail in (position, sheet.player.number) if detail]
    return f"{sheet.player.name}\n{' · '.join(details)}"


class FilledScoresheet(GamePages):
    def fill(self, flow: Flow) -> None:
        box = newspaper_box(self.game)
        roles = ("home", "away") if self.game.host_bats_first else ("away", "home")
        for role, sheet, team in zip(roles, scoresheets(self.game), box.teams, strict=True):
            if role != roles[0]:
                flow.need(flow.page.height)
            self.head(flow, sheet.team, f"Scoresheet, {role} · {self.title}, {self.state}")
            names = ["\n".join(occupant.in_full for occupant in place) for place in sheet.places]
            every_column = range(len(sheet.columns))
            in_a_grid = ceil(len(every_column) / ceil(len(every_column) / _MOST_COLUMNS))
            for start in every_column[::in_a_grid]:
                _grid(flow, names, sheet, every_column[start : start + in_a_grid], height=38)
            flow.paragraph(notation.KEY, Style(6.5, colour=GREY), pad=2)
            left, right = flow.halves()
            fill_hitters(left, team)
            fill_pitchers(right, team)
            if box.remark:
                right.paragraph(box.remark, SMALL)
            flow.join(left, right)


class KeptScoresheet(BoxScorePage):
    """A scheduled game's scoresheet, or its bare figures if its plays were not kept. It is replayed only to print."""

    def pages(self, width: float, height: float) -> list[Page]:
        game = kept_games.find(self.store, kept_games.GameRef(self.fixture.id))
        if game is None:
            return super().pages(width, height)
        return FilledScoresheet(self.campaign, game).pages(width, height)


def _grid(
    flow: Flow, names: Sequence[str], sheet: Scoresheet, shown: range, *, height: float, challenges: int = 0
) -> None:
    """Draws some of a sheet's columns, beside the hitters' names."""
    left = flow.left + _NAMES_SHARE * flow.width
    width = (flow.right - left) / max(len(shown), 9)
    columns = [sheet.columns[index] for index in shown]
    boxes = {(box.place, sheet.column_of(box)): box for box in sheet.boxes}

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
        for offset, index in enumerate(shown):
            area = Area(left + offset * width, flow.y, width, row_height)
            draw_box(flow.page, area, boxes.get((place, index)), Inks())
        flow.y += row_height
    number_row("Runs / hits", [column.totals for column in columns], 18)


def _name_box(flow: Flow, place: int, name: str, right: float, least_height: float, challenges: int) -> float:
    """Draws the box that starts a hitter's row, and returns the height that the row needs."""
    words = flow.column(0.028, _NAMES_SHARE - 0.008)
    style = Style(8.5 if len(name) < 40 else 7)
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
