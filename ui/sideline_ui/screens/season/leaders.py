"""The leader boards: a card for each, with its top five."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from sideline.rules.wording import first_of
from sideline.services.reports.leaders import PLACES, LeaderBoard, Place
from sideline.services.reports.links import Link
from sideline_ui import theme
from sideline_ui.widgets.basics import Elided, Label, RowButton, column, restyle, row, scrolled, tip
from sideline_ui.widgets.links import LinkLabel, pop_up_links

_CARDS_ACROSS = 3
_MOST_NAMES = 20


class PlaceRow(RowButton):
    def __init__(self) -> None:
        super().__init__()
        self.place: Place | None = None
        self._links: list[Link] = []
        self.rank = Label(look="muted")
        self.name = LinkLabel()
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.team = LinkLabel(look="muted")
        self.value = Label(look="bold")
        digit = theme.letter_width(self)
        self.rank.setFixedWidth(int(2.6 * digit))
        self.value.setMinimumWidth(5 * digit)
        self.value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for label in (self.name, self.team):
            label.is_tab_stop = False  # the row is one, and its menu has the links
        layout = row(self.rank, self.name, self.team, self.value, spacing=6)
        layout.setStretchFactor(self.name, 1)
        self.hold(layout, pad=2)

    def show_place(self, place: Place, *, is_first: bool) -> None:
        self.place = place
        self.rank.setText(place.rank)
        is_group = len(place.names) > 1
        self.name.setText(f"{place.name}: {', '.join(place.names)}" if is_group else place.name)
        restyle(self.name, "look", "bold" if is_first else "")
        self.team.setText(place.team)
        self._links = [Link("player", *player) for player in zip(place.player_ids, place.names, strict=True)]
        self.name.lead_to(None if is_group else self._links[0])
        self.team.lead_to(Link("team", place.team_id, place.team) if place.team_id else None)
        self.value.setText(place.entry.text)
        self.setAccessibleName(f"{place.rank} {place.name} {place.team} {place.entry.text}")
        lines = [*first_of(list(place.names), _MOST_NAMES), place.team, place.entry.note]
        self.setToolTip(tip("\n".join(filter(None, lines))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The team gives way to the player's name."""
        digit = theme.letter_width(self)
        self.team.setMaximumWidth(max(6 * digit, min(14 * digit, self.width() - 28 * digit)))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        teams = [self.team.link] if self.team.link else []
        pop_up_links(self, [*self._links[:_MOST_NAMES], *teams], event.globalPos())


class BoardCard(QFrame):
    chosen = Signal(object, object)  # the board, and the place on it

    board: LeaderBoard

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.title = Label(look="caption")
        self.rule = Elided(look="muted")
        self.empty = Label(look="muted")
        self.rows = [PlaceRow() for _ in range(PLACES)]
        for place_row in self.rows:
            place_row.clicked.connect(self._choose)
        head = row(self.title, None, self.rule)
        head.setContentsMargins(6, 0, 6, 4)
        self.empty.setContentsMargins(6, 4, 6, 4)
        layout = column(head, *self.rows, self.empty, None, spacing=0)
        layout.setContentsMargins(8, 7, 8, 3)
        self.setLayout(layout)

    def show_board(self, board: LeaderBoard) -> None:
        self.board = board
        self.title.setText(board.title.upper())
        self.title.setToolTip(tip(board.measure.meaning))
        self.rule.setText(board.rule)
        self.empty.setText(board.why_empty)
        self.empty.setVisible(not board.places)
        for index, place_row in enumerate(self.rows):
            place_row.setVisible(index < len(board.places))
        for place_row, place in zip(self.rows, board.places, strict=False):
            place_row.show_place(place, is_first=place.rank == board.places[0].rank)

    def _choose(self) -> None:
        place_row = self.sender()
        assert isinstance(place_row, PlaceRow)
        self.chosen.emit(self.board, place_row.place)


class LeaderBoards(QWidget):
    chosen = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[BoardCard] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        for index in range(_CARDS_ACROSS):
            self._grid.setColumnStretch(index, 1)
        inside = QWidget()
        inside.setLayout(column(self._grid, None))
        self.setLayout(column(scrolled(inside)))

    def show_boards(self, boards: Sequence[LeaderBoard]) -> None:
        for index in range(len(self.cards), len(boards)):
            card = BoardCard()
            card.chosen.connect(self.chosen)
            self._grid.addWidget(card, *divmod(index, _CARDS_ACROSS))
            self.cards.append(card)
        for card, board in zip(self.cards, boards, strict=True):
            card.show_board(board)
