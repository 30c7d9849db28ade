"""Where one runner ends a play, in a form."""

from PySide6.QtWidgets import QWidget

from sideline.rules.baseball.plays import BASES, HOME, Move, Place, possible_places
from sideline_ui.widgets.basics import Elided, row
from sideline_ui.widgets.fields import Picker


def _place_label(place: Place) -> str:
    if place.is_out:
        return "Out" if place.start == 0 and place.end == 1 else f"Out at {BASES[place.end]}"
    if place.end == place.start:
        return "Stays"
    return "Scores" if place.end == HOME else f"To {BASES[place.end]}"


class RunnerLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = Elided()
        self.place = Picker("", letters=14)
        self.setLayout(row(self.name, self.place, grows=self.name))

    def show_move(self, move: Move, name: str) -> None:
        who = f"on {BASES[move.start]}" if move.start else "the hitter"
        self.name.setText(f"{name}, {who}")
        self.place.setAccessibleName(f"From {BASES[move.start]}")
        self.place.offer((place, _place_label(place)) for place in possible_places(move.start))
        self.place.show_value(Place(move.start, move.end, move.out > 0))
