"""When the computer takes a pitcher out, and who comes in."""

from sideline.rules.baseball import lineups
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import Game, Pitching
from sideline.rules.baseball.plan import Bullpen, Role
from sideline.rules.players import Sheet

_KNOCKED_OUT = 6  # runs against a starter
_ROUGHED_UP = 3  # and against a reliever
_FEWEST_BATTERS = 3
_SAVE_LEAD = 3
_ROUT = 5  # runs either way
# The batters after which a reliever does not begin another inning. In a rout they all go on as a long reliever does.
_STINT: dict[Role, int] = {"closer": 3, "set_up": 3, "middle": 4, "long": 7}
_OVER_THE_STINT = 4  # more batters, after which they do not finish the inning either
# In the days that a workload keeps. Either is the pace of about 80 games or innings in a season.
_BUSY_GAMES = 5
_BUSY_BATTERS = 20
_OVERWORKED = 1.2  # times that
# Whom to ask, for each job.
_NEXT_BEST: dict[Role, tuple[Role, ...]] = {
    "closer": ("closer", "set_up", "middle", "long"),
    "set_up": ("set_up", "middle", "closer", "long"),
    "middle": ("middle", "long", "set_up", "closer"),
    "long": ("long", "middle", "set_up", "closer"),
}


def job(game: Game, side: int) -> Role:
    """Returns the role that the inning and the score call for."""
    lead = game.sides[side].runs - game.sides[1 - side].runs
    innings_after = game.innings - game.inning
    if innings_after <= 0 and 0 < lead <= _SAVE_LEAD:
        return "closer"
    if innings_after <= 2 and -1 <= lead <= _SAVE_LEAD:
        return "set_up"
    if 2 * innings_after >= game.innings - 1 or lead <= -_ROUT:
        return "long"
    return "middle"


def change(park: Ballpark) -> Sheet | None:
    """Returns the reliever whom the fielding side should bring in now, if any."""
    game = park.game
    side = game.fielding
    index = 1 - game.half
    pitcher = side.field_at["P"]
    line = side.pitching.get(pitcher) or Pitching()
    dice_lost = park.dice_lost_to_tiring()
    if len(side.pitching) == 1:  # the starter
        must_go = line.runs > _KNOCKED_OUT + 2 or dice_lost > 2
        should_go = must_go or _starter_is_done(game, line, dice_lost)
    elif line.faced:
        must_go = dice_lost > 0
        should_go = must_go or _reliever_is_done(park, line, park.bullpens[index].roles.get(pitcher, "long"))
    else:
        must_go = (
            park.sheet(pitcher).player.position not in lineups.PITCHERS and pitcher not in park.bullpens[index].roles
        )
        should_go = must_go
    if not should_go:
        return None
    arms = relievers(park, index)
    if arms and (must_go or is_ready(park, index, arms[0])):
        return arms[0]
    return None


def _starter_is_done(game: Game, line: Pitching, dice_lost: int) -> bool:
    if not dice_lost:
        return line.runs >= _KNOCKED_OUT and any(game.bases)
    if not line.hits:
        return False
    # A starter who is tiring goes on with a shutout, or to finish a quiet inning.
    is_quiet = not any(game.bases) and game.outs > 0
    return dice_lost > 1 or not (is_quiet or line.runs == 0)


def _reliever_is_done(park: Ballpark, line: Pitching, role: Role) -> bool:
    game = park.game
    if line.faced < _FEWEST_BATTERS and game.outs:
        return False
    wanted = job(game, 1 - game.half)
    stint = _STINT["long" if wanted == "long" else role]
    if game.outs == 0 and not any(game.bases) and game.batting.line[-1] == 0:  # a new inning
        return line.faced >= stint or (wanted == "closer" and role != "closer")
    return any(game.bases) and (line.runs >= _ROUGHED_UP or line.faced >= stint + _OVER_THE_STINT)


def is_ready(park: Ballpark, side: int, sheet: Sheet) -> bool:
    """Says whether a pitcher is rested, is not overworked, and is not being kept for a start."""
    bullpen = park.bullpens[side]
    player_id = sheet.player.id
    return (
        player_id not in bullpen.held_back
        and player_id not in bullpen.tired
        and _strain(bullpen, player_id) < _OVERWORKED
    )


def _strain(bullpen: Bullpen, player_id: int) -> float:
    """Returns a reliever's recent work, where 1 is a busy one's."""
    outings = bullpen.workload.outings.get(player_id, ())
    batters = bullpen.workload.batters_faced.get(player_id, 0)
    return max(len(outings) / _BUSY_GAMES, batters / _BUSY_BATTERS)


def relievers(park: Ballpark, side: int) -> list[Sheet]:
    """Returns the pitchers who could come in, the best for this moment first."""
    bullpen = park.bullpens[side]
    wanted = job(park.game, side)
    places = {player_id: place for place, player_id in enumerate(bullpen.roles)}

    def choice(sheet: Sheet) -> tuple[bool, bool, bool, bool, int, float, int]:
        player = sheet.player
        role = bullpen.roles.get(player.id, "middle")
        is_a_starter = player.position == "SP" and player.id not in bullpen.roles
        strain = _strain(bullpen, player.id)
        return (
            is_a_starter or player.id in bullpen.held_back,
            player.id in bullpen.tired,
            strain >= _OVERWORKED,
            strain >= 1 and not role == wanted == "closer",
            _NEXT_BEST[wanted].index(role),
            strain,
            places.get(player.id, len(places)),
        )

    bench = park.bench(side)
    arms = [sheet for sheet in bench if sheet.player.id in bullpen.roles or sheet.player.position in lineups.PITCHERS]
    return sorted(arms, key=choice)
