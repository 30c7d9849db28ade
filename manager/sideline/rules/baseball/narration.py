"""Plays in words."""

from collections.abc import Mapping, Sequence

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import Game
from sideline.rules.baseball.plays import BASES, HITS, HOME, TITLES, Kind, Move, Play
from sideline.rules.challenge_text import show_dice
from sideline.rules.harm import Use
from sideline.rules.injuries import EndCheck
from sideline.rules.traits import BENNIE
from sideline.rules.wording import count, listed

_DOES: dict[Kind, str] = {
    "single": "singles",
    "double": "doubles",
    "triple": "triples",
    "home_run": "homers",
    "walk": "walks",
    "strikeout": "strikes out",
    "ground_out": "grounds out",
    "fly_out": "flies out",
    "hit_by_pitch": "is hit by a pitch",
    "error": "reaches on an error",
    "sacrifice": "sacrifices",
    "fielders_choice": "reaches on a fielder's choice",
    "interference": "reaches on catcher's interference",
}
_PUT_OUT = {"steal": "caught stealing", "caught_stealing": "caught stealing", "pick_off": "picked off"}
_IN_THE_AIR = {"line": "lines out", "pop": "pops out"}
_TO = {
    "P": "the pitcher",
    "C": "the catcher",
    "1B": "first",
    "2B": "second",
    "3B": "third",
    "SS": "short",
    "LF": "left",
    "CF": "centre",
    "RF": "right",
}


def describe(play: Play, runs: Sequence[Move], names: Mapping[int, str], *, ends_inning: bool) -> str:
    sentences = []
    hitter = play.hitter
    if hitter:
        sentences.append(f"{names[hitter.runner]} {_does(play, hitter)}.")
    elif play.kind == "placed_runner":
        placed = play.moves[-1]
        sentences.append(f"{names[placed.runner]} starts the inning on {BASES[placed.end]}.")
    elif play.kind not in ("steal", "pick_off", "other"):
        sentences.append(f"{TITLES[play.kind]}.")
    if play.loose_ball:
        sentences.append(f"{TITLES[play.loose_ball]}.")
    for move in play.moves:
        sentences += _describe_move(play, move, names[move.runner], ends_inning)
    scored = [names[move.runner] for move in runs if not (move is hitter and play.kind == "home_run")]
    if scored:
        verb = "scores" if len(scored) == 1 else "score"
        sentences.append(f"{listed(scored)} {verb}.")
    errors_told = 1 if play.kind in ("error", "interference", "foul_error") else 0
    if play.errors > errors_told:
        if play.blamed:
            sentences.append(f"Error by {listed(names[player_id] for player_id in dict.fromkeys(play.blamed))}.")
        else:
            sentences.append(f"{count(play.errors, 'error')} on the play.")
    return " ".join(sentences) or "The runners hold."


def _describe_move(play: Play, move: Move, name: str, ends_inning: bool) -> list[str]:
    """Says where a runner went, unless the play's first sentence or its runs say so."""
    is_hitter = move is play.hitter
    if move.out:
        if is_hitter and move.end == 1:
            return []
        cause = move.cause if play.is_scored else play.kind
        how = _PUT_OUT.get(cause, "out at")
        return [f"{name} is {how} {BASES[move.end]}."]
    sentences = []
    is_told = is_hitter and move.end == HITS.get(play.kind, 1)
    if _steals(play, move):
        sentences.append(f"{name} steals {BASES[move.start + 1]}.")
        is_told = is_told or move.end == move.start + 1
    if move.start < move.end < HOME and not is_told and not ends_inning:
        sentences.append(f"{name} to {BASES[move.end]}.")
    return sentences


def describe_next(game: Game, play: Play) -> str:
    """Describes a play that is not in the book yet."""
    return describe(play, scorebook.runs_on(game, play), game.names, ends_inning=game.outs + play.outs == 3)


def _steals(play: Play, move: Move) -> bool:
    if move.cause or play.is_scored:
        return move.cause == "steal"
    has_run = ("steal", move.start) in play.tried or (play.is_written and move.end > move.start)
    return play.kind == "steal" and has_run and not move.out


def _does(play: Play, hitter: Move) -> str:
    to = f" to {_TO[play.fielder]}" if play.fielder else ""
    if play.kind == "ground_out" and play.outs_off_the_bat > 1:
        return f"grounds into a {'double' if play.outs == 2 else 'triple'} play"
    if play.kind == "ground_out" and not hitter.out:
        return _DOES["fielders_choice"]
    if play.kind == "fly_out" and ("catch", 0) in play.tried:
        return f"is robbed of a hit{to}"
    if play.kind == "strikeout" and not hitter.out:
        return "strikes out but reaches base"
    if play.kind == "single" and ("infield_hit", 0) in play.tried:
        return f"beats out an infield hit{to}"
    if play.kind == "walk" and play.is_intentional:
        return "is walked on purpose"
    if play.kind == "fly_out" and play.trajectory in _IN_THE_AIR:
        return _IN_THE_AIR[play.trajectory] + to
    return _DOES[play.kind] + to


def when_called(game: Game) -> str:
    """Says when a called game stopped: "in the top of the 6th", or "after" it if that half was complete."""
    return f"{'after' if game.outs == 3 else 'in'} the {game.when}"


def harm_done(use: Use, check: EndCheck) -> str:
    if check.result == "serious":
        return "out for the season" if check.days is None else f"out for {count(check.days, 'day')}"
    return f"{use.attribute} −1" if check.result == "nagging" else "unhurt"


def dice_of(play: Play) -> str:
    if not play.at_bat:
        return ""
    parts = []
    for skill, dice in play.at_bat.pools.items():
        faces = f" ({show_dice(dice)})" if dice.faces else ""
        bennie = f" with the {BENNIE}" if skill == play.at_bat.bennie else ""
        parts.append(f"{skill} {dice.successes}s{faces}{bennie}")
    parts += [f"{table} d20: {face}" for table, face in play.at_bat.faces.items()]
    return ", ".join(parts)
