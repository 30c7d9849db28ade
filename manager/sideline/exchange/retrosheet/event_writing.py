"""From a play to the last field of its record, such as `64(1)3/GDP.3-H`."""

from collections.abc import Mapping
from dataclasses import replace

from sideline.exchange.retrosheet.codes import (
    ENDS,
    MARKS,
    STARTS,
    TRAJECTORIES,
    UNKNOWN_CULPRIT,
    UNKNOWN_FIELDERS,
    number_of,
)
from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import FIELD, Game
from sideline.rules.baseball.plays import FREE_PASSES, HITS, HOME, Kind, Misplay, Move, Play, RunMark

_CODES: dict[Kind, str] = {
    "single": "S",
    "double": "D",
    "triple": "T",
    "home_run": "HR",
    "hit_by_pitch": "HP",
    "wild_pitch": "WP",
    "passed_ball": "PB",
    "balk": "BK",
}
_USUAL_TRAJECTORIES: dict[Kind, str] = {"ground_out": "G", "sacrifice": "G", "fly_out": "F"}
_TRAJECTORY_CODES = {trajectory: code for code, trajectory in TRAJECTORIES.items()}
_MARK_CODES = {mark: code for code, mark in MARKS.items()}


def event_of(game: Game, play: Play, marks: Mapping[int, RunMark]) -> str:
    """Returns the event for a play that is about to be written into this game. The marks are by runner."""
    return _EventWriter(game, play, marks).write()


def _with_runs_that_count(play: Play, runs: list[Move]) -> list[Move]:
    """Returns the moves, with whoever crossed the plate too late held on base: every run in an event file counts."""
    moves = []
    free_base = HOME - 1
    for move in play.moves:
        end = move.end
        if not move.out and move not in runs:
            earned = move.start or min(HITS.get(play.kind, 1), HOME - 1)
            end = max(earned, min(end, free_base))
            free_base = end - 1
        moves.append(replace(move, end=end, cause=play.cause_of(move)))
    return moves


def _misplays_of(game: Game, play: Play, moves: list[Move]) -> list[Misplay]:
    """Returns the play's errors. The table only counts them, so each is given to the likeliest runner."""
    if play.misplays:
        return list(play.misplays)
    positions = {game.fielding.field_at[position]: position for position in FIELD}
    fielders = [positions.get(player_id, "") for player_id in scorebook.blamed_for(play, game.fielding)]
    if moves and play.kind != "foul_error":  # otherwise the format has no way to write an error by nobody
        fielders += [""] * (play.errors - len(fielders))
    safe = [move for move in moves if not move.out and (move.start or move.end > 1)]
    likeliest = max(safe or moves, key=lambda move: (move.on_error, move.end > move.start, -move.start), default=None)
    misplays = [Misplay(fielder, "base", likeliest.start if likeliest else None) for fielder in fielders]
    if misplays and play.kind in ("error", "interference", "foul_error"):
        misplays[0] = Misplay(fielders[0], "out", 0)
    return misplays


def _error_code(misplay: Misplay) -> str:
    return f"{misplay.assists}E{number_of(misplay.fielder) or UNKNOWN_CULPRIT}"


def _in_brackets(misplay: Misplay) -> str:
    if not misplay.fielder:  # Chadwick reads that here only after an assist
        misplay = misplay._replace(assists=misplay.assists or UNKNOWN_FIELDERS)
    return f"({_error_code(misplay)}/TH)" if misplay.is_throw else f"({_error_code(misplay)})"


class _EventWriter:
    def __init__(self, game: Game, play: Play, marks: Mapping[int, RunMark]) -> None:
        runs = scorebook.runs_on(game, play)
        self.play = play
        self.marks = marks
        self.moves = _with_runs_that_count(play, runs)
        self.misplays = _misplays_of(game, play, self.moves)  # those that are still to be written
        self.loose_ball = play.loose_ball  # until it is written
        likeliest_first = sorted(runs, key=lambda move: (move.on_error or move.was_spared, move.start > 0))
        batted_in = scorebook.batted_in_on(play, runs) if play.hitter else 0
        self.batted_in = {move.start for move in likeliest_first[:batted_in]}
        self.modifiers: list[str] = []
        # What the basic play says of each runner, by start: the base, and whether they are out there.
        self.implied = {move.start: (move.start, False) for move in self.moves}

    def write(self) -> str:
        basic = self._hitters_play(self.moves[-1]) if self.play.hitter else self._runners_play()
        self._add_modifiers()
        advances = [advance for move in self.moves if (advance := self._advance(move))]
        self.modifiers += [_error_code(misplay._replace(assists="")) for misplay in self.misplays]
        if self.loose_ball:
            self.modifiers.append(_CODES[self.loose_ball])
        description = "/".join([basic, *self.modifiers])
        return f"{description}.{';'.join(advances)}" if advances else description

    def _take_misplay(self, start: int | None) -> Misplay | None:
        for misplay in self.misplays:
            if misplay.start == start:
                self.misplays.remove(misplay)
                return misplay
        return None

    def _basic_error(self, start: int | None) -> str:
        misplay = self._take_misplay(start) or self._take_misplay(None) or Misplay(self.play.fielder, "out")
        if misplay.is_throw:
            self.modifiers.append("TH")
        return _error_code(misplay)

    def _hitters_play(self, hitter: Move) -> str:
        play = self.play
        self.implied[0] = (HITS.get(play.kind, 1), play.kind == "strikeout")
        if play.kind == "strikeout":
            return self._with_runners_play("K" + (hitter.fielders if hitter.end == 1 else ""))
        if play.kind == "walk":
            return self._with_runners_play("IW" if play.is_intentional else "W")
        if play.kind == "interference":
            return f"C/{self._basic_error(0)}" if self.misplays else "C"
        if play.kind == "error" and self.misplays:
            return self._basic_error(0)
        if play.is_ground_rule:
            return "DGR"
        if play.kind in ("home_run", "hit_by_pitch"):
            return _CODES[play.kind]
        if play.kind in HITS:
            return _CODES[play.kind] + number_of(play.fielder)
        return self._fielded_outs() or f"FC{number_of(play.fielder)}"

    def _is_in_basic_play(self, move: Move) -> bool:
        play = self.play
        if play.kind not in _USUAL_TRAJECTORIES or not move.out or move.is_tagged:
            return False
        if play.kind == "fly_out" and move.start:
            return move.end == move.start
        return play.is_force_out(move) or (play.is_scored and move.end == move.start + 1)

    def _fielded_outs(self) -> str:
        """Returns the catch, the forces and the hitter's out at first, or nothing if there are none."""
        outs = sorted(filter(self._is_in_basic_play, self.moves), key=lambda move: move.out)
        fielders = [move.fielders for move in outs]
        if fielders == [""] and outs[0].start == 0:
            fielders = [self._usual_fielders()]
        if not all(fielders):
            fielders = [UNKNOWN_FIELDERS, "9", "9"]
        text = ""
        has_the_ball = ""
        for move, handled_by in zip(outs, fielders, strict=False):
            self.implied[move.start] = (move.end, True)
            text += handled_by.removeprefix(has_the_ball) or handled_by
            if move.start or move is not outs[-1]:
                text += f"({STARTS[move.start]})"
            has_the_ball = handled_by[-1]
        if outs and all(move.start for move in outs) and not scorebook.is_double_play(self.play):
            self.modifiers.append("FO")
        return text

    def _usual_fielders(self) -> str:
        fielder = number_of(self.play.fielder)
        if not fielder or self.play.kind == "fly_out" or self.play.fielder == "1B":
            return fielder
        return fielder + number_of("1B")

    def _with_runners_play(self, code: str) -> str:
        if parts := self._runners_parts():
            return f"{code}+{parts}"
        if any(misplay.start is None for misplay in self.misplays):
            return f"{code}+{self._basic_error(None)}"
        return code

    def _runners_play(self) -> str:
        if self.play.kind in _CODES:
            return _CODES[self.play.kind]
        if self.misplays and (self.play.kind == "foul_error" or not self.moves):
            return f"FL{self._basic_error(0)}"
        return self._runners_parts() or "OA"

    def _runners_parts(self) -> str:
        pick_offs = [move for move in self.moves if self._is_picked_off(move)]
        others = [move for move in self.moves if move not in pick_offs]
        # Chadwick reads nothing after a pick-off. So one goes last, and any other is written as an advance.
        parts = [part for move in (*others, *pick_offs[:1]) if (part := self._runners_part(move))]
        if parts:
            return ";".join(parts)
        if self.loose_ball:
            code = _CODES[self.loose_ball]
            self.loose_ball = ""
            return code
        return "DI" if any(move.cause == "indifference" for move in self.moves) else ""

    def _is_picked_off(self, move: Move) -> bool:
        if move.cause in ("steal", "caught_stealing"):
            return False
        return move.cause == "pick_off" or (self.play.kind == "pick_off" and move.out > 0 and move.end == move.start)

    def _runners_part(self, move: Move) -> str:
        next_base = move.start + 1
        if move.cause == "steal":
            self.implied[move.start] = (next_base, False)
            return f"SB{ENDS[next_base]}"
        if move.cause == "caught_stealing":
            return self._throw(move, "POCS" if self.play.kind == "pick_off" else "CS", next_base)
        if self._is_picked_off(move):
            return self._throw(move, "PO", move.start)
        return ""

    def _throw(self, move: Move, code: str, base: int) -> str:
        misplay = None if move.out and move.end == base else self._take_misplay(move.start)
        self.implied[move.start] = (base, misplay is None)
        credit = _in_brackets(misplay) if misplay else f"({move.fielders or UNKNOWN_FIELDERS})"
        return f"{code}{ENDS[base]}{credit}"

    def _add_modifiers(self) -> None:
        play = self.play
        if trajectory := _TRAJECTORY_CODES.get(play.trajectory) or _USUAL_TRAJECTORIES.get(play.kind):
            bunt = "B" if play.is_bunt or play.kind == "sacrifice" else ""
            self.modifiers.append(bunt + trajectory + number_of(play.fielder))
        elif play.fielder and (play.kind == "home_run" or play.is_ground_rule):
            self.modifiers.append(number_of(play.fielder))
        if play.is_foul:
            self.modifiers.append("FL")
        if sacrifice := scorebook.sacrifice_of(play, len(self.batted_in)):
            self.modifiers.append("SH" if sacrifice == "bunt" else "SF")
        if scorebook.is_double_play(play):
            self.modifiers.append("GDP")
        elif play.outs == 2:
            self.modifiers.append("DP")
        if play.outs == 3 and play.kind != "walk":  # on which Chadwick knows no such mark
            self.modifiers.append("TP")

    def _advance(self, move: Move) -> str:
        """Returns where a runner went, or nothing if the basic play says it all."""
        is_out = move.out > 0
        is_implied = self.implied[move.start] == (move.end, is_out)
        misplays = [misplay for misplay in self.misplays if misplay.start == move.start]
        self.misplays = [misplay for misplay in self.misplays if misplay.start != move.start]
        if self.play.kind == "interference":  # on which Chadwick counts a second error only after an assist
            misplays = [misplay._replace(assists=misplay.assists or UNKNOWN_FIELDERS) for misplay in misplays]
        notes = "".join(map(_in_brackets, misplays))
        if self.loose_ball and not is_out and move.end > move.start:
            notes += f"({_CODES[self.loose_ball]})"
            self.loose_ball = ""
        if move.end == HOME and not is_out:
            notes += self._notes_on_run(move, has_error=bool(misplays))
        if is_implied and not notes:
            return ""
        if is_out:
            notes += f"({move.fielders or UNKNOWN_FIELDERS})"  # last, or an error would cancel it
        was_spared = bool(misplays) and misplays[0].cost == "out"
        sign = "X" if is_out or was_spared else "-"
        return f"{STARTS[move.start]}{sign}{ENDS[move.end]}{notes}"

    def _notes_on_run(self, move: Move, *, has_error: bool) -> str:
        play = self.play
        notes = ""
        if move.start in self.batted_in:
            is_plain = play.kind not in ("strikeout", "error", "interference") and not scorebook.is_double_play(play)
            is_forced_in = play.is_forced(move) and move.start == 3
            if has_error or not is_plain or (play.kind in FREE_PASSES and not is_forced_in):
                notes = "(RBI)"
        elif play.hitter:
            notes = "(NR)"
        if mark := _MARK_CODES.get(self.marks.get(move.runner, "")):
            notes += f"({mark})"
        return notes
