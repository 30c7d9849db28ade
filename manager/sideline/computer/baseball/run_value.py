"""What a challenge is worth to a baseball manager, in runs."""

from functools import cache, lru_cache

from sideline.rules import pools
from sideline.rules.baseball import calls
from sideline.rules.baseball.calls import TERMS, Call
from sideline.rules.baseball.game import Game
from sideline.rules.baseball.plays import HOME, Kind, Move, Play
from sideline.rules.house_rules import HouseRules
from sideline.rules.pools import Pool

# Runs to expect from the rest of an inning, by outs and then by bases (first counts 1, second 2, third 4).
_TO_COME = (
    (0.5, 0.9, 1.1, 1.5, 1.4, 1.8, 2.0, 2.3),
    (0.27, 0.52, 0.68, 0.9, 0.95, 1.15, 1.4, 1.55),
    (0.1, 0.22, 0.32, 0.44, 0.36, 0.5, 0.6, 0.76),
)
_USUAL_RULES = HouseRules()
# How often a relay that is worth trying turns a force out into two.
_RELAY_SHARE = 0.5


def runs_to_come(outs: int, bases: int) -> float:
    """Returns the runs to expect from the rest of an inning. In `bases`, first counts 1, second 2 and third 4."""
    return _TO_COME[outs][bases] if outs < 3 else 0


def urgency(game: Game) -> float:
    """Returns how much a run matters now: about 1 at the start, more when late and close, and little in a rout."""
    away, home = game.sides
    return _urgency(game.inning, game.innings, away.runs - home.runs)


@lru_cache(maxsize=4096)
def _urgency(inning: int, innings: int, lead: int) -> float:
    played = min(inning, innings) / innings
    gap = min(12, abs(lead))
    within_reach = 4.5 - 2.5 * played
    return (0.9 + 0.7 * played**2) / (1 + (gap / within_reach) ** 2)


@lru_cache(maxsize=16384)
def chance_to_win(challenger: Pool, defender: Pool, lead: int) -> float:
    return float(pools.odds(challenger, defender, lead).win)


def swing(game: Game, call: Call) -> tuple[float, float]:
    """Returns the runs that the challenger gains by winning, and by losing, compared with not challenging."""
    (only,) = swings(game, [call])
    return only


def swings(game: Game, open_calls: list[Call]) -> list[tuple[float, float]]:
    if play := game.play:
        kind = play.kind
        moves = [(move.start, move.end, move.out) for move in play.moves]
    else:
        kind = "steal"
        moves = [(base, base, 0) for base in (3, 2, 1) if game.bases[base - 1]]
    position = tuple(moves)
    return [_swing(kind, position, game.outs, call.kind, call.start) for call in open_calls]


@cache
def _swing(
    kind: Kind, moves: tuple[tuple[int, int, int], ...], outs: int, call: calls.CallKind, start: int
) -> tuple[float, float]:
    def runs_after(lead: int | None, *, then_relay: bool = False) -> float:
        play = Play(kind, [Move(1, *move) for move in moves])
        if lead is not None:
            calls.settle(play, Call(call, start, "SS"), lead, False, _USUAL_RULES)
        if then_relay and outs + play.outs < 3:
            play.put_out(play.moves[-1], 1)
        bases = sum(1 << (move.end - 1) for move in play.moves if not move.out and move.end < HOME)
        return len(play.scorers(outs)) + runs_to_come(outs + play.outs, bases)

    won = runs_after(1)
    sign = -1 if TERMS[call].by_fielder else 1
    if call == "lead_runner":
        won += _RELAY_SHARE * (runs_after(1, then_relay=True) - won)
    lost = runs_after(-1)
    unchallenged = runs_after(None)
    return sign * (won - unchallenged), sign * (lost - unchallenged)
