"""What each key does in one table of typed lines. It holds no widget."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sideline.rules.typed_lines import MOST, Column, Section, TypedRow
from sideline.services.reports.typed_lines import Candidate, matching

NAME = -1  # the place of the players' column, before the first figure's


@dataclass
class Row:
    player_id: int = 0
    figures: dict[str, int] = field(default_factory=dict)

    @property
    def is_empty(self) -> bool:
        return not self.player_id and not self.figures


class LineEditor:
    """The rows and a cursor. The last row is always empty, ready for a substitute."""

    def __init__(
        self, section: Section, rows: Iterable[TypedRow], players: Sequence[Candidate], not_kept: set[str]
    ) -> None:
        self.section = section
        self.rows = [*(Row(row.player_id, dict(row.figures)) for row in rows), Row()]
        self.players = {player.player_id: player for player in players}
        self.not_kept = not_kept  # shared with the other tables
        self.go_to_row(0)

    @property
    def row(self) -> Row:
        return self.rows[self.row_at]

    @property
    def column(self) -> Column:
        return self.section.columns[self.column_at]

    @property
    def is_on_last_row(self) -> bool:
        return self.row_at == len(self.rows) - 1

    def go_to(self, row_at: int, column_at: int) -> None:
        """Moves the cursor, as far as the table allows, and ends whatever was being typed."""
        self.row_at = max(0, min(row_at, len(self.rows) - 1))
        self.column_at = max(NAME, min(column_at, len(self.section.columns) - 1))
        self.name_typed = ""
        self.complaint = ""  # why the last key did nothing
        self._choice = 0  # among the players who match the name
        self._digits = ""  # typed so far in this cell
        self._is_longer = False  # it takes one digit more than its column does
        self._is_after_point = False
        self._has_moved_on = False  # by itself, from the cell before

    def go_to_row(self, row_at: int) -> None:
        self.go_to(row_at, 0)
        if not self.row.player_id:
            self.column_at = NAME

    def step(self, down: int, across: int) -> None:
        self.go_to(self.row_at + down, self.column_at + across)

    def type(self, character: str) -> None:
        self.complaint = ""
        if self.column_at == NAME:
            self.name_typed = (self.name_typed + character).lstrip()
            self._choice = 0
        elif character.isdecimal():
            self._type_digit(int(character))
        elif character in ".,":
            self._type_point()
        elif character == " ":
            self.step(0, 1)
        elif character == "+":
            self._is_longer = True
        elif character == "?":
            self.not_kept ^= {self.column.key}
        else:
            self._type_letter(character.upper())

    def _type_digit(self, digit: int) -> None:
        column = self.column
        if column.letter:
            self._give(column, is_given=digit > 0)
        elif self._is_after_point:
            if digit > 2:
                self.complaint = "After the point come the outs: 0, 1 or 2."
                return
            self._put(column, self.row.figures.get(column.key, 0) // 3 * 3 + digit)
            self._move_on()
        else:
            self._digits += str(digit)
            whole = int(self._digits)
            self._put(column, whole * 3 if column.in_thirds else whole)
            wanted = column.digits + 1 if self._is_longer else column.digits
            if len(self._digits) >= wanted:
                self._move_on()

    def _move_on(self) -> None:
        left = self.column_at
        self.step(0, 1)
        self._has_moved_on = self.column_at != left

    def _type_point(self) -> None:
        if self._has_moved_on and self.section.columns[self.column_at - 1].in_thirds:
            self.step(0, -1)
        elif not self.column.in_thirds:
            self.complaint = f"{self.column.title} takes a whole number."
            return
        elif not self._digits:
            self._put(self.column, 0)
        self._is_after_point = True

    def _type_letter(self, letter: str) -> None:
        for column in self.section.columns:
            if column.letter == letter:
                self._give(column, is_given=not self.row.figures.get(column.key))
                return
        self.complaint = f"{self.column.title} takes a number. To change the player, press Home and type a name."

    def _give(self, column: Column, *, is_given: bool) -> None:
        """Gives this player what only one can have, or takes it back."""
        if is_given:
            for row in self.rows:
                row.figures.pop(column.key, None)
            self._put(column, 1)
        else:
            self.row.figures.pop(column.key, None)

    def _put(self, column: Column, value: int) -> None:
        self.row.figures[column.key] = min(value, MOST)
        self.not_kept.discard(column.key)
        self._keep_an_empty_row()

    def _keep_an_empty_row(self) -> None:
        if not self.rows or not self.rows[-1].is_empty:
            self.rows.append(Row())

    def backspace(self) -> None:
        if self.column_at == NAME:
            self.name_typed = self.name_typed[:-1]
            self._choice = 0
            return
        is_blank = self.column.key not in self.row.figures
        if self.column_at > 0 and (self._has_moved_on or is_blank):
            self.step(0, -1)
        self.delete()

    def delete(self) -> None:
        """Blanks a figure. On a name, it takes the whole line out."""
        if self.column_at == NAME:
            del self.rows[self.row_at]
            self._keep_an_empty_row()
        else:
            self.row.figures.pop(self.column.key, None)
        self.step(0, 0)

    def insert(self) -> None:
        if not self.row.is_empty:
            self.rows.insert(self.row_at, Row())
        self.go_to_row(self.row_at)

    def matches(self) -> list[Candidate]:
        """Returns who the typed name could be, with the chosen one first. Those who have figures start last."""
        taken = {row.player_id for row in self.rows if row.figures and row is not self.row}
        found = matching(list(self.players.values()), self.name_typed)
        if not self.name_typed.strip().isdecimal():
            found.sort(key=lambda player: player.player_id in taken)
        first = self._choice % len(found) if found else 0
        return found[first:] + found[:first]

    def choose_another(self, by: int) -> None:
        self._choice += by

    def accept_name(self) -> bool:
        """Gives the row to the player whose name is being typed, if one is. Returns False if that cannot be done."""
        if not self.name_typed:
            return True
        matches = self.matches()
        if not matches:
            self.complaint = f"Nobody has the name or number “{self.name_typed}”."
            return False
        player = matches[0]
        for other in self.rows:
            if other.player_id == player.player_id and other is not self.row:
                if other.figures and not self.row.player_id:
                    self.complaint = f"{player.name} has a line here already."
                    return False
                other.player_id = self.row.player_id  # they change places
        row = self.row
        row.player_id = player.player_id
        self.rows = [other for other in self.rows if not other.is_empty]
        self._keep_an_empty_row()
        self.go_to_row(self.rows.index(row))
        return True
