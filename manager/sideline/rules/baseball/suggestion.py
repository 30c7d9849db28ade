"""The plan that Sideline would make for a squad."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from sideline.rules.baseball import lineups
from sideline.rules.baseball.game import HITTERS, NOBODY, Spot
from sideline.rules.baseball.plan import Plan, Reliever, Role
from sideline.rules.campaign import MOST_TEAMS
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet

_FITNESS_TO_START = {"SP": 2, "P": 1, "RP": 0}


@dataclass(frozen=True)
class _Squad:
    """Sheets that can be a cache's key: two squads are equal if all that a suggestion reads of them is."""

    facts: tuple[object, ...]
    sheets: Sequence[Sheet] = field(compare=False)


def suggest_plan(squad: Iterable[Sheet], rules: HouseRules) -> Plan:
    """Returns the best plan for the squad in full health, so that a hurt regular keeps a place to come back to."""
    healthy = [
        Sheet(sheet.player, sheet.ratings, sheet.day) if sheet.injuries or sheet.story else sheet for sheet in squad
    ]
    able = [sheet for sheet in healthy if not sheet.why_unavailable()]
    skills = able[0].ratings.skills if able else ()
    return _suggest(_Squad((skills, *map(_facts, able)), able), rules.starter_rest + 1)


def _facts(sheet: Sheet) -> tuple[object, ...]:
    player = sheet.player
    ratings = tuple(player.attributes.items()), player.rank("Hitting"), player.rank("Pitching")
    return player.id, player.position, player.starter, bool(player.played_by), ratings


@lru_cache(MOST_TEAMS)  # a season asks before every game
def _suggest(squad: _Squad, turns: int) -> Plan:
    pitchers = [sheet for sheet in squad.sheets if sheet.player.position in lineups.PITCHERS]
    pitchers.sort(key=_claim_to_start, reverse=True)
    with_dh = _order(squad.sheets, has_dh=True)
    regulars = {spot.player_id for spot in with_dh}
    bench = [sheet for sheet in squad.sheets if sheet.player.id not in regulars]
    hitters = [sheet for sheet in bench if sheet.player.position not in lineups.PITCHERS]
    replacements = {}
    for _, position in with_dh:
        if best := lineups.best_at(position, hitters):
            replacements[position] = best.player.id
    rotation = tuple(sheet.player.id for sheet in pitchers[:turns])
    return Plan(with_dh, _order(squad.sheets, has_dh=False), replacements, rotation, _bullpen(pitchers[turns:]))


def _claim_to_start(sheet: Sheet) -> tuple[bool, int, int]:
    player = sheet.player
    is_named = player.starter and player.position != "RP"
    return is_named, _FITNESS_TO_START[player.position], lineups.expected(sheet, "Pitching")


def _order(squad: Sequence[Sheet], *, has_dh: bool) -> tuple[Spot, ...]:
    lineup = lineups.suggest(squad, has_dh)[:HITTERS]
    return tuple(
        Spot(NOBODY if position == "P" or player_id < 0 else player_id, position) for player_id, position in lineup
    )


def _bullpen(pitchers: Sequence[Sheet]) -> tuple[Reliever, ...]:
    """The best closes, the next sets up, and the weakest takes the long outings."""
    ranked = sorted(pitchers, key=lambda sheet: (sheet.player.position == "SP", -lineups.expected(sheet, "Pitching")))
    roles: list[Role] = ["middle"] * len(ranked)
    if len(ranked) >= 2:
        roles[0] = "closer"
    if len(ranked) >= 3:
        roles[-1] = "long"
    if len(ranked) >= 4:
        roles[1] = "set_up"
    return tuple(Reliever(sheet.player.id, role) for sheet, role in zip(ranked, roles, strict=True))
