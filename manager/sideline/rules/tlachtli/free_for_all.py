"""Setting up a trial in which every pilot plays for themselves, at one hoop."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.board import set_up
from sideline.rules.tlachtli.court import CourtMap, Hex, parse_court
from sideline.rules.tlachtli.match import Figures, Match

FEWEST_PILOTS = 2
MOST_PILOTS = 8
_SIDES = ("the field", "the field")  # as in "hurt in round 3 against the field"


def begin(day: date, drawn: CourtMap, pilots: Sequence[Sheet], rules: HouseRules) -> Match:
    """The pilots take the two starting zones in turn, which is all that their side means."""
    if not FEWEST_PILOTS <= len(pilots) <= MOST_PILOTS:
        raise Refusal(f"A free-for-all takes from {FEWEST_PILOTS} to {MOST_PILOTS} pilots, not {len(pilots)}.")
    figures: dict[int, Figures] = {}
    for place, sheet in enumerate(pilots):
        player = sheet.player
        if reason := sheet.why_unavailable():
            raise Refusal(reason)
        if not player.suit:
            raise Refusal(f"{player.name} has no suit.")
        if player.id in figures:
            raise Refusal(f"{player.name} is chosen twice.")
        figures[player.id] = Figures(player.name, player.number, place % 2)
    squads = [list(figures)[side::2] for side in (0, 1)]
    court = _with_room(_with_one_hoop(drawn), squads)
    board = set_up(court.name, parse_court(court), (None, None), squads)
    match = Match(day, court, _SIDES, board, squads, figures, rules.goals_to_win, rules.rounds)
    match.is_free_for_all = True
    match.needs_winner = True
    match.entered_teams = tuple(dict.fromkeys(sheet.player.team_id or 0 for sheet in pilots))
    return match


def _with_one_hoop(drawn: CourtMap) -> CourtMap:
    """Returns the court with the first side's hoop shared, and the other taken down."""
    return replace(drawn, map=tuple(line.replace("A", "H").replace("B", ".") for line in drawn.map))


def _with_room(drawn: CourtMap, squads: Sequence[Sequence[int]]) -> CourtMap:
    """Returns the court with the nearest floor added to each starting zone that is too small."""
    court = parse_court(drawn)
    marks = [list(line) for line in drawn.map]
    floor = [spot for spot in sorted(court.hexes) if marks[spot.row - 1][spot.column - 1] == "."]
    for mark, zone, squad in zip("ab", court.zones, squads, strict=True):
        away: dict[Hex, int] = court.distances(min(zone))
        for _ in range(len(squad) - len(zone)):
            if not floor:
                raise Refusal(f"{drawn.name} is too small for so many pilots. Choose fewer, or another court.")
            nearest = min(floor, key=away.__getitem__)
            floor.remove(nearest)
            marks[nearest.row - 1][nearest.column - 1] = mark
    return replace(drawn, map=tuple("".join(line) for line in marks))
