"""Correcting a game: its book is written again from the first pitch, with the edits, as far as it makes sense."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sideline.rules.baseball import aftermath, carrying, drafts, narration, scorebook, scorecard, substitutions
from sideline.rules.baseball.edits import (
    Corrected,
    Edit,
    How,
    Line,
    State,
    Stop,
    Substitution,
    WayOn,
    entries_of,
    position_of,
)
from sideline.rules.baseball.game import BookEntry, Change, Game, Rulings, Spot
from sideline.rules.baseball.lineups import STAND_IN
from sideline.rules.baseball.play_by_play import describe_entry
from sideline.rules.baseball.plays import RUNNING, Play
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal, require
from sideline.rules.wording import count, ordinal


def correct(game: Game, edits: Sequence[Edit], sheets: Mapping[int, Sheet]) -> Corrected:
    """Returns what the edits make of a game, which is left as it was. `sheets` are those who could come into it."""
    check_correctable(game)
    for edit in edits:
        _check_edit(game, edit)
    corrected = _Rewriter(game, edits, sheets).rewrite()
    if not corrected.stop:
        corrected.notes += aftermath.settle(game, corrected.game)
    return corrected


def check_correctable(game: Game) -> None:
    require(game.has_every_play, "This game was begun before Sideline kept every play, so it cannot be corrected.")
    require(entries_of(game), "This game has no plays yet.")


def last_index_to_insert_at(game: Game) -> int:
    """Nothing goes after the open play, or after the game was called."""
    return len(game.entries) - 1 if game.was_called else len(game.entries)


def _check_edit(game: Game, edit: Edit) -> None:
    last = len(entries_of(game)) - 1
    if edit.how == "insert":
        last = last_index_to_insert_at(game)
    elif edit.how == "call_the_game":
        require(game.is_over, "A game in progress is ended at the table.")
        last += 1
    require(0 <= edit.index <= last, "The game has no such play.")
    if edit.how in ("insert", "replace"):
        require((edit.play is None) != (edit.substitution is None), "Give either a play or a substitution.")
    if edit.how == "replace":
        entry = entries_of(game)[edit.index]
        is_alike = entry.play if edit.play else entry.changes
        require(bool(is_alike), "A play can only be replaced by a play, and a substitution by a substitution.")


class _Stopped(Refusal):
    def __init__(self, reason: str, *ways_on: WayOn) -> None:
        super().__init__(reason)
        self.ways_on = ways_on


class _Rewriter:
    """Walks through the game as it was (`old`) and as it becomes (`new`), side by side."""

    def __init__(self, game: Game, edits: Sequence[Edit], sheets: Mapping[int, Sheet]) -> None:
        self.game = game
        self.edits = edits
        self.sheets = sheets
        card = scorecard.scorecard_of(game)
        self.old = scorecard.before_the_first_pitch(card)
        # Only the starters are named yet, since a name in the book is a player who cannot come in.
        starters = {spot.player_id: game.names[spot.player_id] for side in game.sides for spot in side.opening}
        self.new = scorecard.before_the_first_pitch(replace(card, names=starters, rulings=Rulings()))
        self.result = Corrected(self.new)
        self.follows_the_order = [False, False]  # by side
        self.stands_for: dict[int, int] = {}  # for a place in the batting order, whose time on base it has taken over
        self.is_dropping = False

    def rewrite(self) -> Corrected:
        entries = entries_of(self.game)
        for index, entry in enumerate(entries):
            self._insert_before(index)
            self._take(index, entry)
            if index < len(self.game.entries):
                scorecard.write_entry(self.old, entry)
        self._insert_before(len(entries))
        end = Line(len(entries), "not_reached", "", "The end of the book")
        self.result.lines.append(end if self.result.stop else self._finish(end))
        return self.result

    def _edit_at(self, index: int, how: How) -> Edit | None:
        return next((edit for edit in self.edits if (edit.index, edit.how) == (index, how)), None)

    def _insert_before(self, index: int) -> None:
        for place, edit in enumerate(self.edits):
            if (edit.index, edit.how) != (index, "insert") or self.is_dropping:
                continue
            text = "A new play." if edit.play else "A new substitution."
            if self.result.stop:
                self.result.lines.append(Line(index, "not_reached", "", text, inserted=place))
                continue
            line = Line(index, "added", _inning(self.new), text, position=position_of(self.new), inserted=place)
            try:
                self._check_not_over()
                line = line._replace(text=self._insert(edit))
            except Refusal as refusal:
                line = self._stop(line, str(refusal), ())
            self.result.lines.append(line)

    def _insert(self, edit: Edit) -> str:
        if not edit.play:
            return self._substitute(edit)
        self._take_the_field(for_a_play=True)
        play = drafts.play_of(edit.play, self.new, self.new.batting.hitter, None)
        if play.hitter:
            self.stands_for.pop(self.new.batting.up, None)
        return self._write(play)

    def _take(self, index: int, entry: BookEntry) -> None:
        """Carries one entry over, or strikes it out, and adds its line."""
        text = describe_entry(self.old, entry)
        line = Line(index, "not_reached", _inning(self.old), text, text)
        if not self.result.stop:
            self.is_dropping = self.is_dropping or bool(self._edit_at(index, "drop_the_rest"))
            self.follows_the_order[self.old.half] |= bool(self._edit_at(index, "follow_the_order"))
            is_misplaced = self.new.is_over or self.new.when != self.old.when
            line = line._replace(position=position_of(self.new), is_misplaced=is_misplaced)
            try:
                line = self._carry(line, entry)
            except Refusal as refusal:
                ways_on = refusal.ways_on if isinstance(refusal, _Stopped) else ()
                can_drop = not self.game.is_over or self.new.is_over
                ways_on = (*ways_on, "remove", "drop_the_rest") if can_drop else (*ways_on, "remove")
                line = self._stop(line, str(refusal), () if self._is_struck_out(index) else ways_on)
        self.result.lines.append(line)

    def _is_struck_out(self, index: int) -> bool:
        return self.is_dropping or self._edit_at(index, "remove") is not None

    def _stop(self, line: Line, reason: str, ways_on: tuple[WayOn, ...]) -> Line:
        position = line.position
        when = self.old.when if line.inserted is None or not position else position.when
        self.result.stop = Stop(line.entry, f"Stopped in the {when}, at “{line.text}” {reason}", ways_on)
        return line._replace(state="stopped")

    def _carry(self, line: Line, entry: BookEntry) -> Line:
        if self._is_struck_out(line.entry):
            owes_a_check = entry.play and entry.play is self.game.play and entry.play.uses
            require(not owes_a_check, "It still owes an END check. Accept it at the table before you remove it.")
            return line._replace(state="removed")
        if entry.calls_the_game:
            if self.new.is_over:
                return line._replace(state="removed")
            scorebook.call_the_game(self.new)
            return line._replace(state="kept")
        self._check_not_over()
        self._check_inning(entry)
        if entry.play:
            return self._carry_play(line, entry.play)
        return self._carry_changes(line, entry.changes)

    def _check_not_over(self) -> None:
        require(not self.new.is_over, f"The game is now over before it: {self.new.score}.")

    def _check_inning(self, entry: BookEntry) -> None:
        old = self.old
        new = self.new
        if (new.inning, new.half) < (old.inning, old.half):
            outs = count(new.outs, "out")
            raise Refusal(f"The {new.when} now has only {outs}. Make one of its plays an out, or add the missing play.")
        # A substitution can as well be made between the innings.
        if (new.inning, new.half) > (old.inning, old.half) and entry.play:
            raise Refusal("The side is now out before it. Make one of the inning's outs safe, or remove this play.")

    def _carry_play(self, line: Line, play: Play) -> Line:
        new = self.new
        edit = self._edit_at(line.entry, "replace")
        self._take_the_field(for_a_play=True)
        place = self._hitters_place(line.entry, play, edit)
        hitter = new.batting.lineup[place].player_id
        line = line._replace(position=position_of(new)._replace(up=place))
        state: State = "corrected"
        carried = None
        try:
            carried = carrying.carry_play(play, self.old, new, hitter, self._came_from())
            line = line._replace(shown=drafts.draft_of(carried, new))
        except Refusal:
            if not edit:
                raise
        if edit and edit.play and edit.play != line.shown:
            try:
                now = drafts.play_of(edit.play, new, hitter, carried)
            except Refusal as refusal:  # the line keeps what it would be without the edit, to go back to
                return self._stop(line, str(refusal), ())
        else:
            assert carried
            now = carried
            state = "kept"
        self._keep_dice(now, play, is_corrected=edit is not None)
        if now.hitter:
            now.is_out_of_turn = place != new.batting.up
            self.stands_for.pop(place, None)
            if play.hitter:
                self.stands_for[place] = self.old.batting.batting[play.hitter.runner].place
        elif now.kind == "placed_runner":
            runner = now.moves[-1].runner
            self.stands_for[new.batting.batting[runner].place] = self.old.batting.batting[runner].place
        # A challenge that follows from one of a runner who has gone could not be worked out.
        if play is self.game.play and len(now.tried) < len(play.tried):
            now.is_written = True
        text = self._write(now, stays_open=play is self.game.play)
        if state == "kept" and (now != play or text != line.text):
            state = "adjusted"
        return line._replace(state=state, text=text)

    def _hitters_place(self, index: int, play: Play, edit: Edit | None) -> int:
        """Returns the place in the order that bats, which a corrected substitution may have given to another player."""
        side = self.new.batting
        place = side.up
        has_hitter = edit.play.kind not in RUNNING if edit and edit.play else play.hitter is not None
        if not has_hitter:
            return place
        if play.hitter and not self.follows_the_order[self.new.half]:
            place = self.old.batting.batting[play.hitter.runner].place
        hitter = side.lineup[place].player_id
        name = self.new.names[hitter]
        if place != side.up and not play.is_out_of_turn and not self._edit_at(index, "keep_the_hitter"):
            reason = f"{self.new.names[side.hitter]} is now due up, and not {name}."
            raise _Stopped(reason, "follow_the_order", "keep_the_hitter")
        require(hitter not in self.new.bases, f"{name} is now on base, and cannot bat.")
        return place

    def _came_from(self) -> dict[int, int]:
        """Returns, for each runner who was on base before the correction too, the base now and the base then."""
        was_on = {
            self.old.batting.batting[runner].place: base for base, runner in enumerate(self.old.bases, 1) if runner
        }
        came_from = {}
        for base, runner in enumerate(self.new.bases, 1):
            place = self.stands_for.get(self.new.batting.batting[runner].place) if runner else None
            if place in was_on:
                came_from[base] = was_on[place]
        return came_from

    def _keep_dice(self, now: Play, play: Play, *, is_corrected: bool) -> None:
        """Challenges and trait uses stay as they happened, unless their player is no longer in the game."""
        names = self.new.names
        now.at_bat = play.at_bat
        now.contests = [contest for contest in play.contests if all(hand.player_id in names for hand in contest.hands)]
        now.uses = [use for use in play.uses if use.player_id in names]
        now.checks = [check for use, check in zip(play.uses, play.checks, strict=False) if use.player_id in names]
        rolled = [hand.player_id for contest in play.contests for hand in contest.hands]
        rolled += [use.player_id for use in play.uses]
        absent = [player_id for player_id in rolled if player_id not in names]
        if absent and not is_corrected:
            name = self.game.names[absent[0]]
            raise Refusal(f"{name} rolled on it, but is no longer in the game. Choose its result, to keep just that.")

    def _write(self, play: Play, *, stays_open: bool = False) -> str:
        text = narration.describe_next(self.new, play)
        if stays_open:
            scorecard.credit_challenges(self.new, play)
            self.new.play = play
        else:
            scorecard.write_entry(self.new, BookEntry(play))
        return text

    def _carry_changes(self, line: Line, changes: tuple[Change, ...]) -> Line:
        edit = self._edit_at(line.entry, "replace")
        newcomers = [change for change in changes if change.player_id not in self.old.sides[change.side].batting]
        side, place, player_id, position = (*newcomers, changes[-1])[0]
        line = line._replace(shown=Substitution(side, place, Spot(max(player_id, STAND_IN), position)))
        if edit and edit.substitution != line.shown:
            try:
                return line._replace(state="corrected", text=self._substitute(edit))
            except Refusal as refusal:
                return self._stop(line, str(refusal), ())
        carried = carrying.carry_changes(changes, self.old, self.new)
        if not carried:
            return line._replace(state="adjusted", text=f"No longer needed: {line.text}")
        differing = [now for was, now in zip(self.old.sides, self.new.sides, strict=True) if was.lineup != now.lineup]
        for change in carried:
            self.new.names.setdefault(change.player_id, self.game.names.get(change.player_id, ""))
        text = describe_entry(self.new, BookEntry(changes=carried))
        scorebook.write_changes(self.new, carried)
        for team in differing:
            carrying.check_positions(team)
        return line._replace(state="kept" if text == line.text else "adjusted", text=text)

    def _substitute(self, edit: Edit) -> str:
        assert edit.substitution
        side, place, spot = edit.substitution
        require(side in (0, 1), "The lineup has no such place.")
        sheets = {} if spot.player_id <= STAND_IN else self.sheets  # the bench of that day is not known
        return substitutions.substitute(self.new, self.new.sides[side], place, spot, sheets)

    def _take_the_field(self, *, for_a_play: bool) -> None:
        """Gives a position to a pinch hitter or runner whom the correction has brought in."""
        if self.new.fielding.lineup != self.old.fielding.lineup:
            substitutions.take_the_field(self.new, self.sheets)
            if for_a_play and substitutions.needs_a_pitcher(self.new):
                raise Refusal(f"{self.new.fielding.name} now have nobody to pitch. Add a substitution before it.")

    def _finish(self, end: Line) -> Line:
        new = self.new
        end = end._replace(state="end", position=position_of(new))
        if new.is_over or new.play:
            return end
        if not self.game.is_over:
            self._take_the_field(for_a_play=False)
            return end
        if self._edit_at(end.entry, "call_the_game"):
            scorebook.call_the_game(new)
            return end._replace(state="added", inning=_inning(new), text="The game is called.")
        reason = f"The game would be left unfinished, with {count(new.outs, 'out')} in the {new.when}: {new.score}."
        self.result.stop = Stop(end.entry, f"{reason} Add the plays that are missing.", ("call_the_game",))
        return end._replace(state="stopped")


def _inning(game: Game) -> str:
    return f"{'Bot' if game.half else 'Top'} {ordinal(game.inning)}"
