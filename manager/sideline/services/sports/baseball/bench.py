"""Who could come into a baseball game, best first."""

from dataclasses import dataclass

from sideline.computer.baseball.managers import best_for
from sideline.rules.baseball import lineups, scorebook
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.players import Sheet
from sideline.rules.sports import Skill
from sideline.services.engine.command import Store
from sideline.services.sports.baseball.lineups import squad


@dataclass(frozen=True)
class Bench:
    skill: Skill  # what the newcomer will need first
    sheets: tuple[Sheet, ...]  # the best at it first, but tired pitchers last
    tired: frozenset[int]
    suggested: int  # a player's id, or STAND_IN


def bench_for(store: Store, park: Ballpark, side: int, place: int) -> Bench:
    """Returns the players who could take a place in the order, once the open play is accepted."""
    game = scorebook.as_it_stands(park.game)
    team = game.sides[side]
    leaving = team.lineup[place]
    is_at_bat = team is game.batting and place == team.up
    is_on_base = leaving.player_id in game.bases
    if is_on_base:
        skill = "Base Running"
    elif is_at_bat:
        skill = "Hitting"
    else:
        skill = lineups.main_skill(team.position_at(place))
    tired = frozenset(squad(store, team.team_id).tired)
    sheets = lineups.bench(team, park.sheets)
    sheets.sort(key=lambda sheet: (sheet.player.id in tired, -lineups.expected(sheet, skill)))
    if sheets and (is_at_bat or is_on_base):
        suggested = sheets[0].player.id
    else:
        suggested = best_for(park, side, place, tired).player_id
    return Bench(park.ratings.parse_skill(skill), tuple(sheets), tired, suggested)
