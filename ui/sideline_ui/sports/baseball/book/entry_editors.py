"""The fields in which a correction describes a play or a substitution."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from sideline.rules.baseball import drafts
from sideline.rules.baseball.drafts import Draft
from sideline.rules.baseball.edits import Position, Substitution
from sideline.rules.baseball.game import FIELD, HITTERS, Spot
from sideline.rules.baseball.lineups import STAND_IN
from sideline.rules.baseball.plays import BASES, TITLES, Kind, usual_play
from sideline.services.sports.baseball.corrections import Book
from sideline_ui.sports.baseball.book.runner_line import RunnerLine
from sideline_ui.widgets.basics import Label, Rows, allow, field_label, row
from sideline_ui.widgets.fields import Picker, TextBox

KEYS: dict[str, Kind] = dict(zip("1234WKGF", TITLES, strict=False)) | {"E": "error"}


def _form(widget: QWidget) -> QFormLayout:
    form = QFormLayout(widget)
    form.setContentsMargins(0, 0, 0, 0)
    form.setSpacing(6)
    return form


class _ResultPicker(Picker):
    """It takes the Diamond's keys."""

    def __init__(self) -> None:
        keys = {kind: f"  ({key})" for key, kind in KEYS.items()}
        super().__init__("Result", [(kind, title + keys.get(kind, "")) for kind, title in TITLES.items()], 20)

    def press(self, event: QKeyEvent) -> bool:
        """Picks the result that has this key. Returns False if none has."""
        kind = KEYS.get(event.text().upper())
        if kind is None or event.modifiers() & Qt.KeyboardModifier.AltModifier:
            return False
        self.show_value(kind)
        self.picked.emit(kind)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.press(event):
            super().keyPressEvent(event)


class PlayEditor(QWidget):
    edited = Signal(object)  # Draft

    _position: Position
    _names: Mapping[int, str]
    _original: Draft | None

    def __init__(self) -> None:
        super().__init__()
        self.kind = _ResultPicker()
        self.fielders = TextBox("Fielders", "Optional, such as 8 or 6-4-3")
        self.runners = Rows(self._make_line, 4)
        self.errors = Picker("Errors", [(number, str(number or "None")) for number in range(5)], 4)
        self.blamed = Picker("Error by", [("", "by whom?"), *((position, f"by {position}") for position in FIELD)])
        self.batted_in = Picker("Runs batted in", [(None, "As usual"), *((runs, str(runs)) for runs in range(5))], 7)
        form = _form(self)
        form.addRow(field_label("Result"), self.kind)
        form.addRow(field_label("Fielders"), self.fielders)
        form.addRow(self.runners)
        form.addRow(field_label("Errors"), row(self.errors, self.blamed, None, Label("RBI"), self.batted_in))
        self.kind.picked.connect(self._on_result)
        self.fielders.textEdited.connect(self._on_fielders)
        for picker in (self.errors, self.blamed, self.batted_in):
            picker.picked.connect(self._on_edit)
        self.setFocusProxy(self.kind)

    def show_play(self, draft: Draft, original: Draft | None, position: Position, names: Mapping[int, str]) -> None:
        """A new result starts from `original`, so that the play's own key brings it back whole."""
        self._original = original
        self._position = position
        self._names = names
        self._show_draft(draft)

    def _show_draft(self, draft: Draft) -> None:
        position = self._position
        usual = usual_play(draft.kind, position.hitter, position.bases)
        places = drafts.every_place(draft, position.bases)
        for line, move, place in zip(self.runners.take(len(places)), usual.moves, places, strict=True):
            move.end = place.end
            move.out = int(place.is_out)
            line.show_move(move, self._names[move.runner])
        self.kind.show_value(draft.kind)
        self.fielders.setText(draft.fielders)
        self.errors.show_value(usual.errors if draft.errors is None else draft.errors)
        self.blamed.show_value(draft.blamed)
        self.batted_in.show_value(draft.batted_in)
        self._allow_blame()

    def _make_line(self) -> RunnerLine:
        line = RunnerLine()
        line.place.picked.connect(self._on_edit)
        return line

    def _allow_blame(self) -> None:
        allow(self.blamed, None if self.errors.value else "The play has no error.")

    def _on_result(self) -> None:
        self._show_draft(drafts.with_result(self._original, self.kind.value, self._position.bases))
        self._on_edit()

    def _on_fielders(self) -> None:
        if self.kind.value == "error":
            self.blamed.show_value("")  # so that the error goes to the first of them
        self._on_edit()

    def _on_edit(self) -> None:
        self._allow_blame()
        draft = Draft(
            self.kind.value,
            tuple(line.place.value for line in self.runners.shown),
            self.fielders.text(),
            self.errors.value,
            self.blamed.value if self.errors.value else "",
            self.batted_in.value,
        )
        self.edited.emit(draft)


class SubstitutionEditor(QWidget):
    edited = Signal(object)  # Substitution

    _position: Position
    _names: Mapping[int, str]

    def __init__(self, book: Book) -> None:
        super().__init__()
        self._book = book
        self.side = Picker("Team", [(index, side.name) for index, side in enumerate(book.game.sides)], 20)
        self.place = Picker("Going out")
        self.player = Picker("Coming in")
        self.position = Picker("Position")
        form = _form(self)
        for picker in (self.side, self.place, self.player, self.position):
            form.addRow(field_label(picker.accessibleName()), picker)
        self.side.picked.connect(lambda: self._start(self._book.likely_substitution(self._position, self.side.value)))
        self.place.picked.connect(self._on_place)
        self.player.picked.connect(self._on_edit)
        self.position.picked.connect(self._on_edit)
        self.setFocusProxy(self.player)

    def show_substitution(self, substitution: Substitution, position: Position, names: Mapping[int, str]) -> None:
        self._position = position
        self._names = names
        side, place, spot = substitution
        lineup = position.lineups[side]
        place = min(place, len(lineup) - 1)
        self.side.show_value(side)
        self.place.offer((index, self._describe(index, other)) for index, other in enumerate(lineup))
        self.place.show_value(place)
        choices = [(player_id, names[player_id]) for player_id in self._book.bench(position, side)]
        if place == HITTERS:
            choices += [
                (other.player_id, f"{names[other.player_id]}, from {other.position}") for other in lineup[:HITTERS]
            ]
        choices += [(STAND_IN, "A stand-in"), (lineup[place].player_id, "Nobody: only a change of position")]
        self.player.offer(choices)
        self.player.show_value(spot.player_id)
        positions = [other.position for other in lineup]
        self.position.offer((name, name) for name in (*FIELD, "DH") if name in positions)
        self.position.show_value(spot.position if spot.position in positions else lineup[place].position)

    def _describe(self, place: int, spot: Spot) -> str:
        number = f"{place + 1}. " if place < HITTERS else ""
        text = f"{number}{self._names[spot.player_id]}, {spot.position}"
        if spot.player_id in self._position.bases:
            return f"{text}, on {BASES[self._position.bases.index(spot.player_id) + 1]}"
        return f"{text}, at bat" if spot.player_id == self._position.hitter else text

    def _on_place(self) -> None:
        self._start(Substitution(self.side.value, self.place.value, Spot(self.player.value, "")))

    def _start(self, substitution: Substitution) -> None:
        self.show_substitution(substitution, self._position, self._names)
        self._on_edit()

    def _on_edit(self) -> None:
        self.edited.emit(Substitution(self.side.value, self.place.value, Spot(self.player.value, self.position.value)))
