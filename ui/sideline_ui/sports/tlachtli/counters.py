"""Suit and ball counters, to cut out for the tiled court."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sideline.rules.crest_drawing import TeamLook
from sideline.rules.tlachtli.art.geometry import Box, Point
from sideline.rules.tlachtli.art.kits import Kit, sign_art
from sideline.rules.tlachtli.art.names import short_names
from sideline.rules.tlachtli.art.pieces import ball_svg, suit_svg
from sideline.rules.tlachtli.art.rows import token_of
from sideline.rules.tlachtli.art.svg import INK, document
from sideline.services.engine.command import Store
from sideline.services.league import crests, sheets
from sideline_ui.paper.flow import Flow
from sideline_ui.paper.handout import Document, Handout
from sideline_ui.paper.page import Page
from sideline_ui.paper.typography import QUIET, Style, fitted
from sideline_ui.sports.tlachtli.court_map import MINIATURE_MM, corners_of, radius_of
from sideline_ui.sports.tlachtli.suit_art import team_kit

COUNTER_MM = MINIATURE_MM - 2  # from side to side
_RADIUS = radius_of(COUNTER_MM)
_BALL_RADIUS = radius_of(15)  # small, because it can share a suit's hex
_BALLS = 3
_GAP = 0.5  # which leaves room for six across A4
_HOW = (
    f"Print at actual size, and cut along the dashes. A suit is {COUNTER_MM} mm across, to fit the {MINIATURE_MM} mm"
    " hexes of the court for miniatures."
)


class Counter(NamedTuple):
    name: str
    number: str
    silhouette: str


class TeamCounters(NamedTuple):
    look: TeamLook
    kit: Kit
    counters: list[Counter]


def counters_for(store: Store, team_ids: Sequence[int]) -> Iterator[Document]:
    # A team has the same sign however many are printed, so that counters from two printings can meet.
    shapes = {team_id: shape for shape, team_id in enumerate(sorted(sheets.team_names(store)))}
    teams = []
    for team_id in team_ids:
        tokens = {sheet.player.id: token_of(sheet) for sheet in sheets.sheets(store, team_id)}
        names = short_names(tokens)
        counters = [Counter(names[key], token.number, token.silhouette) for key, token in tokens.items()]
        look = crests.look_of(store, team_id)
        if counters:
            teams.append(TeamCounters(look, team_kit(look, shapes[team_id]), counters))
    if teams:
        yield CounterPages(store.campaign, teams)


@dataclass(frozen=True)
class CounterPages(Handout):
    teams: list[TeamCounters]

    title = "Suit and ball counters"

    def fill(self, flow: Flow) -> None:
        self.head(flow, self.title)
        flow.paragraph(_HOW, QUIET)
        flow.heading("The ball, and spares")
        for x, y in _places(flow, _BALLS, _BALL_RADIUS):
            flow.page.cut_line(corners_of(x, y, _BALL_RADIUS))
            flow.page.drawing(x - 20, y - 20, 40, ball_svg())
        for team in self.teams:
            flow.heading(team.look.name, then=2 * _RADIUS)
            for (x, y), counter in zip(_places(flow, len(team.counters), _RADIUS), team.counters, strict=True):
                _draw_suit(flow.page, x, y, counter, team.kit)


def _places(flow: Flow, how_many: int, radius: float) -> Iterator[tuple[float, float]]:
    """Yields each counter's centre, row by row, and moves the flow down as it goes."""
    step = 2 * radius + _GAP
    across = int(flow.width // step)
    for first in range(0, how_many, across):
        flow.need(step)
        for place in range(min(across, how_many - first)):
            yield flow.left + (place + 0.5) * step, flow.y + radius + 1
        flow.y += step - 2


def _draw_suit(page: Page, x: float, y: float, counter: Counter, kit: Kit) -> None:
    """The number and the team's sign stand either side of the figure, so that neither depends on colour."""
    page.cut_line(corners_of(x, y, _RADIUS))
    page.drawing(x - 26, y - 33, 52, suit_svg(counter.silhouette, kit))
    number = fitted(counter.number, Style(11, bold=True), 13, 3)
    page.text(x - 31, y - number.size * 0.64, counter.number, number, "centre")
    sign = sign_art(kit._replace(main=INK), Point(0, 0), 12)
    page.drawing(x + 22, y - 8, 16, document(Box(-8, -8, 16, 16), sign))
    page.text(x, y + 19, counter.name, fitted(counter.name, Style(8.5, bold=True), 46, 3), "centre")
