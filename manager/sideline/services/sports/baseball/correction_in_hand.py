"""A correction while it is being put together: its edits so far, and the book that they come to. Nothing is saved."""

from collections.abc import Iterable

from sideline.rules.baseball import drafts
from sideline.rules.baseball.corrections import last_index_to_insert_at
from sideline.rules.baseball.drafts import Draft
from sideline.rules.baseball.edits import Edit, How, Line, Substitution, WayOn, entries_of
from sideline.rules.baseball.plays import TITLES
from sideline.services.sports.baseball.corrections import Book

_NOT_REACHED = "The correction stops before this line."


class Correction:
    def __init__(self, book: Book) -> None:
        self.book = book
        self._take(())

    def _take(self, edits: Iterable[Edit]) -> None:
        self.edits = tuple(edits)
        self.corrected = self.book.corrected(self.edits)
        self.lines = self.corrected.lines

    @property
    def names(self) -> dict[int, str]:
        squads = {player_id: sheet.player.name for player_id, sheet in self.book.sheets.items()}
        return squads | self.book.game.names | self.corrected.game.names

    def changes(self) -> list[str]:
        if reason := self.why_not_save():
            return [reason]
        return self.book.changes(self.corrected)

    @property
    def is_changed(self) -> bool:
        return self.corrected.stop is not None or self.corrected.game != self.book.game

    def why_not_save(self) -> str | None:
        if self.corrected.stop:
            return self.corrected.stop.reason
        return None if self.is_changed else "Nothing has been changed yet."

    def why_not_remove(self, line: Line) -> str | None:
        if line.inserted is not None:
            return None
        if line.entry >= len(entries_of(self.book.game)):
            return "This is the end of the book."
        return "It is removed already." if line.state == "removed" else None

    def why_not_insert(self, line: Line) -> str | None:
        if line.position is None:
            return _NOT_REACHED
        if line.position.is_over:
            return "The game is over by then."
        if line.entry > last_index_to_insert_at(self.book.game):
            return "The play before this is still open at the table."
        is_dropped = any(edit.how == "drop_the_rest" and edit.index < line.entry for edit in self.edits)
        return "The book ends before this line. Put back what was dropped." if is_dropped else None

    def edits_of(self, line: Line) -> list[Edit]:
        """Returns the edits that were made to one of the book's own lines."""
        if line.inserted is not None:
            return []
        edits = (edit for edit in self.edits if edit.how != "insert")
        return [edit for edit in edits if edit.index == line.entry or _drops(edit, line)]

    def described(self, line: Line) -> Draft | Substitution | None:
        """Returns what a line's fields should show, or None if it has none."""
        if line.position is None or line.state == "removed" or (line.state == "stopped" and line.is_misplaced):
            return None
        edits = self.edits_of(line) if line.inserted is None else [self.edits[line.inserted]]
        for edit in edits:
            if described := edit.play or edit.substitution:
                return described
        if line.shown:
            return line.shown if isinstance(line.shown, Substitution) or line.shown.kind in TITLES else None
        # A play that cannot be carried over starts again from its result.
        entries = entries_of(self.book.game)
        play = entries[line.entry].play if line.entry < len(entries) else None
        if play and play.kind in TITLES:
            return drafts.with_result(None, play.kind, line.position.bases)
        return None

    def describe(self, line: Line, described: Draft | Substitution) -> None:
        if isinstance(described, Draft) and line.position:
            described = drafts.without_the_usual(described, line.position.bases)
        edits = list(self.edits)
        if line.inserted is not None:
            edits[line.inserted] = _edit(line.entry, "insert", described)
        else:
            edits = [edit for edit in edits if (edit.index, edit.how) != (line.entry, "replace")]
            if described != line.shown:
                edits.append(_edit(line.entry, "replace", described))
        self._take(edits)

    def insert(self, line: Line, *, is_a_play: bool) -> None:
        """Adds the likeliest play or substitution just before a line, to be described."""
        position = line.position
        assert position
        described: Draft | Substitution = drafts.with_result(None, "ground_out", position.bases)
        if not is_a_play:
            described = self.book.likely_substitution(position, 1 - position.half)
        edits = list(self.edits)
        edits.insert(len(edits) if line.inserted is None else line.inserted, _edit(line.entry, "insert", described))
        self._take(edits)

    def remove(self, line: Line) -> None:
        if line.inserted is None:
            self._take((*self.edits, Edit(line.entry, "remove")))
        else:
            self._take(edit for place, edit in enumerate(self.edits) if place != line.inserted)

    def put_back(self, line: Line) -> None:
        self._take([edit for edit in self.edits if edit not in self.edits_of(line)])

    def go_on(self, way: WayOn) -> None:
        """Takes one of the ways past the stop."""
        assert self.corrected.stop
        self._take((*self.edits, Edit(self.corrected.stop.entry, way)))


def _drops(edit: Edit, line: Line) -> bool:
    return edit.how == "drop_the_rest" and edit.index <= line.entry


def _edit(index: int, how: How, described: Draft | Substitution) -> Edit:
    if isinstance(described, Draft):
        return Edit(index, how, play=described)
    return Edit(index, how, substitution=described)
