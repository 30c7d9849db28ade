"""A suit's cost, part by part, against the league's cap."""

from PySide6.QtWidgets import QFrame, QWidget

from sideline.rules.suit_costs import FORMULA, cost_of, cost_parts, over_cap
from sideline.rules.suits import Suit
from sideline_ui.widgets.basics import Chip, Elided, Label, Rows, caption, column, row, tip


class _PartLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.label = Elided()
        self.value = Label()
        layout = row(self.label, self.value, grows=self.label)
        layout.setContentsMargins(0, 2, 0, 2)
        self.setLayout(layout)


class CostPanel(QWidget):
    def __init__(self, cap: int) -> None:
        super().__init__()
        self._cap = cap
        self.total = Label(look="headline")
        self.against_cap = Chip()
        self.parts = Rows(_PartLine)
        self.setToolTip(tip(FORMULA))
        self.setLayout(column(row(caption("Cost"), None, self.total), self.against_cap, self.parts, spacing=4))

    def show_suit(self, suit: Suit) -> None:
        cost = cost_of(suit)
        self.total.setText(str(cost))
        if over := over_cap(suit, self._cap):
            self.against_cap.say(f"{over} over the cap of {self._cap}", "serious")
        elif self._cap:
            self.against_cap.say(f"{self._cap - cost} to spare, of {self._cap}", "good")
        else:
            self.against_cap.say()
        parts = cost_parts(suit)
        for line, part in zip(self.parts.take(len(parts)), parts, strict=True):
            line.label.setText(part.label or "New attack")
            line.value.setText(str(part.value))
