"""Whom the computer sends in from its bench."""

from sideline.computer.baseball import pitching_changes
from sideline.computer.baseball.club_manager import bat, can_field
from sideline.rules.baseball import lineups
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import HITTERS, Spot
from sideline.rules.players import Sheet

_WITHIN_REACH = 3  # runs behind
_CLEARLY_BETTER = 1.2  # a pinch hitter's bat, as a share of the hitter's


def best_for(park: Ballpark, side: int, place: int) -> Spot:
    """Returns the bench's best player for a place in the order, or a stand-in."""
    team = park.game.sides[side]
    position = team.position_at(place)
    if position == "P" and (arms := pitching_changes.relievers(park, side)):
        return Spot(arms[0].player.id, position)
    bullpen = park.bullpens[side]

    def choice(sheet: Sheet) -> tuple[bool, bool, bool, tuple[int, bool, int]]:
        player = sheet.player
        is_planned = player.id == bullpen.replacements.get(position)
        is_hitter = player.position not in lineups.PITCHERS
        is_free = player.id not in bullpen.held_back
        return is_planned and is_free, is_hitter, is_free, lineups.fitness_for(sheet, position)

    best = max(park.bench(side), key=choice, default=None)
    return Spot(best.player.id if best else lineups.STAND_IN, position)


def pinch_hitter(park: Ballpark) -> Spot | None:
    """Returns who should bat instead of the hitter who is due, if anyone: only late, and when the side needs runs."""
    game = park.game
    side = game.batting
    behind = game.fielding.runs - side.runs
    if game.inning * 3 < game.innings * 2 or behind < 0:  # less than two thirds of the way through, or ahead
        return None
    hitter_id, position = side.lineup[side.up]
    hitter = park.sheet(hitter_id)
    if position == "P" and len(side.lineup) == HITTERS:
        arms = pitching_changes.relievers(park, game.half)
        has_relief = bool(arms) and pitching_changes.is_ready(park, game.half, arms[0])
        able = _hitters(park) if has_relief and hitter.player.position in lineups.PITCHERS else []
    elif game.inning + 1 >= game.innings and behind <= _WITHIN_REACH and not hitter.player.played_by:
        # Whoever bats stays in the game, so they must be able to play there.
        able = [sheet for sheet in _hitters(park) if can_field(sheet, position)]
        good_enough = _CLEARLY_BETTER * bat(hitter) if able else 0
        able = [sheet for sheet in able if bat(sheet) >= good_enough]
    else:
        return None
    return Spot(max(able, key=bat).player.id, position) if able else None


def _hitters(park: Ballpark) -> list[Sheet]:
    held_back = park.bullpens[park.game.half].held_back
    bench = park.bench(park.game.half)
    return [
        sheet for sheet in bench if sheet.player.position not in lineups.PITCHERS and sheet.player.id not in held_back
    ]
