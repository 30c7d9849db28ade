"""From the last field of a play record, such as `64(1)3/GDP.3-H`, to a play.

An event is a basic play, then modifiers after slashes, then the runners' advances after a full stop.
"""

import re
from dataclasses import astuple, fields
from functools import lru_cache
from typing import Any, NamedTuple

from sideline.exchange.retrosheet.codes import ENDS, MARKS, STARTS, TRAJECTORIES, UNKNOWN_FIELDERS, position_of
from sideline.rules.baseball import plays
from sideline.rules.baseball.plays import BASES, FREE_PASSES, HITS, HOME, Cause, Kind, LooseBall, Misplay, Move, Play
from sideline.rules.refusal import Refusal, require

_LONGEST_EVENT = 200
_REMARKS = str.maketrans("", "", "#!? ")  # these say only that a play is doubtful or fine
_SLASH = re.compile(r"/(?![^(]*\))")  # one that is not inside brackets
_BRACKETS = r"((?:\([^()]*\))*)"
_IN_BRACKETS = re.compile(r"\(([^()]*)\)")
_HITTERS_PLAY = re.compile(r"(HP|HR|H|DGR|S|D|T|FC|FLE|IW|I|W|C|K)([0-9]*(?:E[0-9]?)?)")
_FIELDED = re.compile(r"(?=[1-9E])([1-9]*)(E[0-9]?)?(?:\(([B123])\))?")
_RUNNERS_PLAY = re.compile(r"(SB|CS|POCS|PO)([123H])" + _BRACKETS)
_ADVANCE = re.compile(r"([B123])([-X])([123H])" + _BRACKETS)
_CREDIT = re.compile(r"(?=[1-9EU])([1-9U]*)(?:(E)([0-9]?)[1-9]*)?(/.*)?")
_TRAJECTORY = re.compile(r"(B?)([GLFP])(DP|TP|[0-9][0-9A-Z]*)?")
_LOCATION = re.compile(r"[GLFP]?([1-9]+)([A-Z]*)")
_ERROR = re.compile(r"([1-9]*)E([0-9]?)")
_NOTE = re.compile(r"TH[123H]?|[BRU]?INT|OBS|AP|BR|PASS|[MU]REV")  # these change no count
_KINDS: dict[str, Kind] = {
    "S": "single",
    "D": "double",
    "DGR": "double",
    "T": "triple",
    "H": "home_run",
    "HR": "home_run",
    "HP": "hit_by_pitch",
    "FC": "fielders_choice",
    "FLE": "foul_error",
    "I": "walk",
    "IW": "walk",
    "W": "walk",
    "C": "interference",
    "K": "strikeout",
}
_RUNNING_KINDS: dict[str, Kind] = {
    "SB": "steal",
    "CS": "steal",
    "PO": "pick_off",
    "WP": "wild_pitch",
    "PB": "passed_ball",
    "BK": "balk",
    "DI": "other",
    "OA": "other",
}
_CAUSES: dict[str, Cause] = {"WP": "wild_pitch", "PB": "passed_ball", "BK": "balk", "DI": "indifference"}
_LOOSE_BALLS: dict[str, LooseBall] = {"WP": "wild_pitch", "PB": "passed_ball"}
_NOTHING = Play("other", [])


class Pattern(NamedTuple):
    """A play without its players. A season has few different ones, so each is worked out once."""

    kind: Kind
    moves: tuple[tuple[Any, ...], ...]  # each move's fields after its runner
    facts: dict[str, Any]  # the play's other fields, where they are not the defaults


def play_of(event: str, hitter: int, bases: list[int], outs: int) -> Play:
    """Returns the play that an event describes, or refuses one that is unreadable or impossible."""
    first, second, third = bases
    pattern = _pattern_of(event, (first != 0, second != 0, third != 0), outs)
    runners = (hitter, first, second, third)
    moves = [Move(runners[move[0]], *move) for move in pattern.moves]
    return Play(pattern.kind, moves, **pattern.facts)


@lru_cache(maxsize=20_000)
def _pattern_of(event: str, occupied: tuple[bool, bool, bool], outs: int) -> Pattern:
    require(len(event) <= _LONGEST_EVENT, "The play is too long to be one.")
    try:
        play = _EventReader(occupied, outs).read(event)
    except _Unreadable:
        raise Refusal(f"The play “{event}” cannot be read.") from None
    except Refusal as refusal:
        raise Refusal(f"The play “{event}” is impossible here. {refusal}") from None
    facts = {field.name: getattr(play, field.name) for field in fields(Play) if field.name not in ("kind", "moves")}
    unusual = {name: value for name, value in facts.items() if value != getattr(_NOTHING, name)}
    return Pattern(play.kind, tuple(astuple(move)[1:] for move in play.moves), unusual)


class _Unreadable(Exception):
    pass


def _match(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    match = pattern.fullmatch(text)
    if not match:
        raise _Unreadable
    return match


class _EventReader:
    def __init__(self, occupied: tuple[bool, bool, bool], outs: int) -> None:
        self.outs = outs
        self.play = Play("other", [Move(0, base, base) for base in (3, 2, 1) if occupied[base - 1]])
        self.play.is_written = True
        self.play.is_scored = True
        self.modifiers: list[str] = []
        self.cause: Cause = ""  # of every advance that has no cause of its own
        self.is_batted_in: dict[int, bool] = {}  # by the runner's start, where the event says

    def read(self, event: str) -> Play:
        description, _, advances = event.upper().translate(_REMARKS).partition(".")
        basic, *modifiers = _SLASH.split(description)
        self.modifiers = [modifier.strip("+-") for modifier in modifiers]
        self._read_trajectory()
        self._read_basic(basic.rstrip("+-"))
        self._read_modifiers()
        for advance in re.split("[;.]", advances):
            if advance:
                self._read_advance(advance.rstrip("+-"))
        self._spread_cause()
        self._check()
        self._score()
        return self.play

    def _runner(self, start: int) -> Move:
        for move in self.play.moves:
            if move.start == start:
                return move
        raise Refusal(f"Nobody is on {BASES[start]}." if start else "The hitter does not run on it.")

    def _add_hitter(self, kind: Kind) -> Move:
        self.play.kind = kind
        hitter = Move(0, 0, HITS.get(kind, 1))
        self.play.moves.append(hitter)
        return hitter

    def _add_misplay(self, misplay: Misplay) -> None:
        self.play.misplays += (misplay,)
        self.play.errors += 1

    def _put_out(self, move: Move, base: int, fielders: str) -> None:
        if not move.out:
            self.play.put_out(move, base)
        move.end = base
        move.fielders = "" if UNKNOWN_FIELDERS in fielders or "U" in fielders else fielders

    def _spare(self, move: Move, base: int, assists: str, fielder: str, *, is_throw: bool) -> None:
        self.play.call_safe(move)
        move.end = base
        move.was_spared = True
        self._add_misplay(Misplay(position_of(fielder), "out", move.start, is_throw, assists))

    def _is_throw(self) -> bool:
        return any(modifier.startswith("TH") for modifier in self.modifiers)

    def _read_trajectory(self) -> None:
        play = self.play
        for modifier in self.modifiers:
            if match := _TRAJECTORY.fullmatch(modifier):
                play.trajectory = TRAJECTORIES[match[2]]
                play.is_bunt = play.is_bunt or bool(match[1])
            elif modifier in ("B", "BUNT", "SH"):
                play.is_bunt = True
            elif modifier in ("SF", "IF") and not play.trajectory:
                play.trajectory = "fly" if modifier == "SF" else "pop"

    def _read_basic(self, basic: str) -> None:
        first, *others = re.split("[+;]", basic)
        if first[:2] in _RUNNING_KINDS and first[:3] != "DGR":
            self.play.kind = _RUNNING_KINDS[first[:2]]
            others.insert(0, first)
        elif match := _HITTERS_PLAY.fullmatch(first):
            self._read_hitters_play(match[1], match[2])
        else:
            self._read_fielded(first)
        for other in others:
            self._read_runners_play(other)

    def _read_hitters_play(self, code: str, fielders: str) -> None:
        play = self.play
        kind = _KINDS[code]
        error = _ERROR.fullmatch(fielders)
        if error and kind != "strikeout":
            raise _Unreadable
        if kind == "foul_error":
            play.kind = kind
            self._add_misplay(Misplay(position_of(fielders[:1]), "foul", 0))
            return
        hitter = self._add_hitter(kind)
        play.is_intentional = code in ("I", "IW")
        play.is_ground_rule = code == "DGR"
        if error:
            self._spare(hitter, 1, error[1], error[2], is_throw=self._is_throw())
        elif kind == "strikeout":
            self._put_out(hitter, 1, fielders)
        elif fielders != UNKNOWN_FIELDERS:
            play.fielder = position_of(fielders[:1])

    def _read_fielded(self, text: str) -> None:
        """Reads the outs and errors on a batted ball, such as `8`, `63`, `54(1)3`, `8(B)84(2)` and `5E3`."""
        play = self.play
        steps = list(_FIELDED.finditer(text))
        if not steps or "".join(step[0] for step in steps) != text:
            raise _Unreadable
        is_unknown = text.startswith(UNKNOWN_FIELDERS)
        hitter = self._add_hitter(self._fielded_kind(steps))
        if not is_unknown:
            play.fielder = position_of(steps[0][0].lstrip("E").partition("(")[0][:1])
        has_the_ball = ""
        for step in steps:
            fielders, error, runner = step.groups("")
            move = self._runner(STARTS.index(runner)) if runner else hitter
            require(not move.out, f"The runner from {BASES[move.start]} is put out twice.")
            is_doubled_off = play.kind == "fly_out" and move is not hitter
            base = move.start if is_doubled_off else move.start + 1
            if not fielders.startswith(has_the_ball):
                fielders = has_the_ball + fielders
            if error:
                self._spare(move, base, fielders, error[1:], is_throw=self._is_throw())
            else:
                self._put_out(move, base, "" if is_unknown else fielders)
            has_the_ball = fielders[-1:]

    def _fielded_kind(self, steps: list[re.Match[str]]) -> Kind:
        fielders, error, runner = steps[0].groups("")
        if runner not in ("", "B"):
            return "fielders_choice" if error else "ground_out"
        if error:
            return "error"
        if "SH" in self.modifiers:
            return "sacrifice"
        if self.play.trajectory:
            return "ground_out" if self.play.trajectory == "ground" else "fly_out"
        return "fly_out" if len(fielders) == 1 else "ground_out"

    def _read_runners_play(self, text: str) -> None:
        play = self.play
        if text in _LOOSE_BALLS and play.kind != _LOOSE_BALLS[text]:
            play.loose_ball = _LOOSE_BALLS[text]
        if text in _CAUSES:
            self.cause = _CAUSES[text]
        elif error := _ERROR.fullmatch(text):
            self._add_misplay(Misplay(position_of(error[2]), "base", None, self._is_throw(), error[1]))
        elif text != "OA":
            code, base_code, brackets = _match(_RUNNERS_PLAY, text).groups()
            base = ENDS.index(base_code)
            start = base if code == "PO" else base - 1
            if not 1 <= start < HOME:
                raise _Unreadable
            move = self._runner(start)
            if code == "SB":
                move.cause = "steal"
            else:
                move.cause = "pick_off" if code == "PO" else "caught_stealing"
            self._move(move, base, brackets, is_out=code != "SB")

    def _read_modifiers(self) -> None:
        play = self.play
        for modifier in self.modifiers:
            if error := _ERROR.fullmatch(modifier):
                start = 0 if play.kind == "interference" and not play.errors else None
                self._add_misplay(Misplay(position_of(error[2]), "base", start))
            elif location := _LOCATION.fullmatch(modifier):
                play.is_foul = location[2].endswith("F")
                if not play.fielder and len(location[1]) == 1:
                    play.fielder = position_of(location[1])
            elif modifier in _LOOSE_BALLS:
                play.loose_ball = _LOOSE_BALLS[modifier]
        if "FL" in self.modifiers:
            play.is_foul = True
        play.is_out_of_turn = "BOOT" in self.modifiers

    def _read_advance(self, text: str) -> None:
        start_code, sign, end_code, brackets = _match(_ADVANCE, text).groups()
        move = self._runner(STARTS.index(start_code))
        was_out = move.out > 0
        self._move(move, ENDS.index(end_code), brackets, is_out=sign == "X")
        # A force is written in the basic play, so any other out is a tag.
        move.is_tagged = move.out > 0 and not was_out

    def _move(self, move: Move, base: int, brackets: str, *, is_out: bool) -> None:
        """Sends a runner to a base. An error in the brackets cancels an out, unless another bracket makes it."""
        move.end = base
        credits = []
        for note in _IN_BRACKETS.findall(brackets):
            if credit := _CREDIT.fullmatch(note):
                credits.append(credit)
            else:
                self._read_note(move, note)
        put_outs = [credit[1] for credit in credits if not credit[2]]
        errors = [credit for credit in credits if credit[2]]
        if self.play.kind == "interference" and self.play.errors and (move.start, base) == (0, 1):
            errors = [error for error in errors if error[1]]  # C/E2.B-1(E2) names one error twice
        if is_out and (put_outs or not errors):
            self._put_out(move, base, put_outs[0] if put_outs else "")
        else:
            self.play.call_safe(move)
        for index, error in enumerate(errors):
            assists, _, fielder, how = error.groups("")
            assists = assists.replace(UNKNOWN_FIELDERS, "")
            is_throw = how.startswith("/TH")
            is_wild_pick_off = move.cause == "pick_off" and not assists
            reaches_on_it = (move.start, base) == (0, 1) and self.play.kind not in (*HITS, *FREE_PASSES)
            would_be_out = (is_out and not is_wild_pick_off) or reaches_on_it
            if index == 0 and would_be_out and not move.out and not move.was_spared:
                self._spare(move, base, assists, fielder, is_throw=is_throw)
            else:
                move.on_error = True
                self._add_misplay(Misplay(position_of(fielder), "base", move.start, is_throw, assists))

    def _read_note(self, move: Move, note: str) -> None:
        if note in MARKS:
            move.mark = MARKS[note]
        elif note in ("RBI", "NR", "NORBI"):
            self.is_batted_in[move.start] = note == "RBI"
        elif note in _LOOSE_BALLS:
            move.cause = move.cause or _CAUSES[note]
            if self.play.kind != _LOOSE_BALLS[note]:
                self.play.loose_ball = _LOOSE_BALLS[note]
        elif not _NOTE.fullmatch(note):
            raise _Unreadable

    def _is_awarded(self, move: Move) -> bool:
        return self.play.kind in FREE_PASSES and self.play.is_forced(move) and move.end == move.start + 1

    def _spread_cause(self) -> None:
        """Gives a wild pitch, or an error that names no runner, to the runners who moved on it."""
        play = self.play
        has_loose_error = any(misplay.start is None for misplay in play.misplays)
        for move in play.moves:
            if move.end == move.start or move.out or move.cause or self._is_awarded(move):
                continue
            move.cause = self.cause
            if has_loose_error and play.kind == "strikeout" and move.start == 0:
                move.was_spared = True
            elif has_loose_error and play.kind in ("strikeout", "walk"):
                move.on_error = True

    def _check(self) -> None:
        play = self.play
        outs = self.outs + play.outs
        require(outs <= 3, f"It makes {outs} outs in the inning.")
        if outs < 3:
            plays.check_runners_order(play, self.outs)
        home = [move for move in play.moves if move.end == HOME and not move.out]
        if len(play.scorers(self.outs)) < len(home):
            self._find_third_out()
        require(len(play.scorers(self.outs)) == len(home), "No run can score on such a third out.")
        hitter = play.hitter
        if hitter and outs < 3 and hitter.end < HITS.get(play.kind, 1):
            raise Refusal(f"The hitter stops short of {BASES[HITS[play.kind]]}.")

    def _find_third_out(self) -> None:
        """Makes the hindmost tag the last out. Advances are listed front runner first, and not in order of time."""
        tagged = [move for move in self.play.moves if move.out and not self.play.is_force_out(move)]
        if tagged:
            last = tagged[-1]
            self.play.call_safe(last)
            self.play.put_out(last, last.end)

    def _score(self) -> None:
        play = self.play
        if not play.hitter:
            return
        if "SH" in self.modifiers:
            play.sacrifice = "bunt"
        elif "SF" in self.modifiers:
            play.sacrifice = "fly"
        is_double_play = "GDP" in self.modifiers
        if is_double_play or play.outs > 1:
            play.is_grounded_double_play = is_double_play
        runs = play.scorers(self.outs)
        if runs:
            play.sacrifice = play.sacrifice or ""
            play.batted_in = len([move for move in runs if self._is_batted_in(move)])

    def _is_batted_in(self, move: Move) -> bool:
        play = self.play
        if move.start in self.is_batted_in:
            return self.is_batted_in[move.start]
        if play.kind == "strikeout" or play.is_grounded_double_play:
            return False
        if play.kind in FREE_PASSES:
            return self._is_awarded(move)
        if move.on_error or move.was_spared:
            return False
        return play.kind != "error" or (move.start == 3 and self.outs < 2)
