"""Puts a Tlachtli match together, for the table, auto-play and simulation alike, and takes its result. No store."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from sideline.computer.tlachtli import pilots
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Line
from sideline.rules.statistics import figures_of
from sideline.rules.tlachtli import referee
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import CourtMap, parse_court
from sideline.rules.tlachtli.match import Match
from sideline.rules.tlachtli.statistics import STATISTICS
from sideline.services.engine.answers import Unasked
from sideline.services.league.results import GameResult


class MatchSide(NamedTuple):
    team_id: int
    name: str
    pilots: Sequence[int]
    manager: str = "expert"


def new_match(
    day: date, court: CourtMap, sides: Sequence[MatchSide], sheets: dict[int, Sheet], rules: HouseRules
) -> Arena:
    teams = [(side.team_id, side.name) for side in sides]
    match = referee.begin(day, court, teams, [side.pilots for side in sides], sheets, rules)
    match.managers = [side.manager for side in sides]
    return resume_match(match, sheets, rules)


def resume_match(match: Match, sheets: dict[int, Sheet], rules: HouseRules) -> Arena:
    return Arena(match, parse_court(match.court), sheets, rules)


def seat(arena: Arena, luck: Random, levels: tuple[str, str]) -> list[pilots.Simple]:
    """Gives both sides to the computer, at these levels, and returns their players."""
    dice = Unasked(luck)
    players: dict[str, pilots.Simple] = {}  # two sides at one level share a player, and all that it works out
    for level in set(levels):
        if level == "random":
            players[level] = pilots.Random(arena, dice, luck=luck)
        else:
            players[level] = pilots.LEVELS[level](arena, dice)
    both = [players[level] for level in levels]
    arena.chances = list(both)
    return both


def play_out(arena: Arena, luck: Random, levels: tuple[str, str] = ("expert", "expert")) -> Match:
    """Plays the rest of the match in memory."""
    both = seat(arena, luck, levels)
    while not arena.match.is_over:
        pilots.take_a_step(arena, both, both)
    return arena.match


def result_of(match: Match) -> GameResult:
    team_ids = [team_id or 0 for team_id in match.board.teams]
    lines = tuple(
        Line(player_id, team_ids[figures.side], figures_of(figures, STATISTICS))
        for player_id, figures in match.figures.items()
    )
    return GameResult(dict(zip(team_ids, match.board.score, strict=True)), lines)
