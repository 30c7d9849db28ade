"""Plays in words."""

from collections.abc import Mapping, Sequence

from sideline.rules.baseball.plays import BASES, HITS, HOME, TITLES, Kind, Move, Play
from sideline.rules.challenges import show_dice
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
_TO = {"P": "the pitcher", "C": "the catcher", "1B": "first", "2B": "second", "3B": "third", "SS": "short"}
_TO |= {"LF": "left", "CF": "centre", "RF": "right"}


def describe(play: Play, runs: Sequence[Move], names: Mapping[int, str], *, ends_inning: bool) -> str:
    sentences, hitter = [], play.hitter
    if hitter:
        sentences.append(f"{names[hitter.runner]} {_does(play, hitter)}.")
    elif play.kind not in ("steal", "pick_off", "other"):
        sentences.append(f"{TITLES[play.kind]}.")
    for move in play.moves:
        name, is_as_earned = names[move.runner], move is hitter and move.end == HITS.get(play.kind, 1)
        is_stolen = _steals(play, move) and move.end == move.start + 1
        if _steals(play, move):
            sentences.append(f"{name} steals {BASES[move.start + 1]}.")
        if move.out and not (move is hitter and move.end == 1):
            how = "caught stealing" if play.kind == "steal" else "picked off" if play.kind == "pick_off" else "out at"
            sentences.append(f"{name} is {how} {BASES[move.end]}.")
        elif not move.out and move.start < move.end < HOME and not is_as_earned and not ends_inning and not is_stolen:
            sentences.append(f"{name} to {BASES[move.end]}.")
    if scored := [names[move.runner] for move in runs if not (move is hitter and play.kind == "home_run")]:
        sentences.append(f"{listed(scored)} score{'' if scored[1:] else 's'}.")
    if play.errors > (play.kind in ("error", "interference")):
        sentences.append(
            f"Error by {listed(names[key] for key in dict.fromkeys(play.blamed))}."
            if play.blamed
            else f"{count(play.errors, 'error')} on the play."
        )
    return " ".join(sentences) or "The runners hold."


def _steals(play: Play, move: Move) -> bool:
    has_run = ("steal", move.start) in play.tried or (play.is_written and move.end > move.start)
    return play.kind == "steal" and has_run and not move.out


def _does(play: Play, hitter: Move) -> str:
    to = f" to {_TO[play.fielder]}" if play.fielder else ""
    if play.kind == "ground_out" and play.outs > 1:
        return f"grounds into a {'double' if play.outs == 2 else 'triple'} play"
    if play.kind == "ground_out" and not hitter.out:
        return _DOES["fielders_choice"]
    if play.kind == "fly_out" and ("catch", 0) in play.tried:
        return f"is robbed of a hit{to}"
    if play.kind == "strikeout" and not hitter.out:
        return "strikes out but reaches base"
    if play.kind == "single" and ("infield_hit", 0) in play.tried:
        return f"beats out an infield hit{to}"
    return _DOES[play.kind] + to


def dice_of(play: Play) -> str:
    if not play.at_bat:
        return ""
    pools = (
        f"{skill} {dice.successes}s" + (f" ({show_dice(dice)})" if dice.faces else "")
        for skill, dice in play.at_bat.pools.items()
    )
    return ", ".join((*pools, *(f"{table} d20: {face}" for table, face in play.at_bat.faces.items())))
