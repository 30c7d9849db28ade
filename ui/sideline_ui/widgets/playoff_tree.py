"""A season's playoffs as a tree."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygon
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from sideline.services.league import crests
from sideline.services.reports.championship import Entrant, Pairing
from sideline.services.reports.schedule import series_results
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, column, restyle, row
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.open_game import games_button

_GAP = 28  # between rounds, for the lines


class EntrantLine(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.seed = Label(look="muted")
        self.seed.setFixedWidth(17)
        self.crest = Crest(20)
        self.team = LinkLabel()
        self.wins = Label()
        self.setLayout(row(self.seed, self.crest, self.team, None, self.wins, spacing=4))

    def show_entrant(self, entrant: Entrant) -> None:
        team_id = entrant.team_id
        self.seed.setText(str(entrant.seed or ""))
        self.seed.setAccessibleName(f"Seed {entrant.seed}" if entrant.seed else "")
        self.crest.show_look(crests.look_of(self._bridge.store, team_id, entrant.team) if team_id else None)
        self.team.show_name("team", entrant.team, team_id)
        wins = f"✓ {entrant.wins}" if entrant.has_won else str(entrant.wins)
        self.wins.setText(wins if team_id else "")
        restyle(self.wins, "look", "bold" if entrant.has_won else "muted")


class PairingBox(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("day")
        self.setMinimumWidth(170)
        self.setMaximumWidth(300)
        self.winner_id: int | None = None
        self._series = (0, 0)  # its season, and its place in the bracket
        self.title = Elided(look="caption")
        self.games = games_button("Games", bridge, lambda: series_results(bridge.store, *self._series))
        self.sides = (EntrantLine(bridge), EntrantLine(bridge))
        layout = column(row(self.title, None, self.games), *self.sides, spacing=2)
        layout.setContentsMargins(8, 5, 8, 6)
        self.setLayout(layout)

    def show_pairing(self, pairing: Pairing, season: int, number: int) -> None:
        self._series = (season, number)
        self.winner_id = next((side.team_id for side in pairing.sides if side.has_won), None)
        self.title.setText(pairing.title.upper())
        self.games.setVisible(bool(pairing.games))
        for line, entrant in zip(self.sides, pairing.sides, strict=True):
            line.show_entrant(entrant)


class Tree(QWidget):
    """Each series is joined to the one that its winner goes on to. The champion's way is drawn heavily."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._make_box = partial(PairingBox, bridge)
        self.rounds: list[list[PairingBox]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_GAP)

    def show_rounds(self, rounds: list[list[Pairing]], season: int) -> None:
        if len(rounds) != len(self.rounds):
            self._make_boxes([len(in_round) for in_round in rounds])
        boxes = (box for in_round in self.rounds for box in in_round)
        pairings = (pairing for in_round in rounds for pairing in in_round)
        for number, (box, pairing) in enumerate(zip(boxes, pairings, strict=True)):
            box.show_pairing(pairing, season, number)
        self.update()

    def _make_boxes(self, sizes: list[int]) -> None:
        for index, boxes in enumerate(self.rounds):
            self._grid.setColumnStretch(index, 0)
            for box in boxes:
                self._grid.removeWidget(box)
                box.hide()
                box.deleteLater()
        self.rounds = [[self._make_box() for _ in range(size)] for size in sizes]
        for index, boxes in enumerate(self.rounds):
            self._grid.setColumnStretch(index, 1)
            span = 2**index
            for place, box in enumerate(boxes):
                self._grid.addWidget(box, place * span, index, span, 1, Qt.AlignmentFlag.AlignVCenter)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            for earlier, later in pairwise(self.rounds):
                champion_id = self.rounds[-1][0].winner_id
                for place, box in enumerate(earlier):
                    target = later[place // 2]
                    start = QPoint(box.geometry().right() + 1, box.geometry().center().y())
                    end = target.sides[place % 2].geometry().center() + target.pos()
                    end.setX(target.x())
                    bend = (start.x() + end.x()) // 2
                    is_champions = champion_id is not None and box.winner_id == champion_id
                    painter.setPen(QPen(QColor(colours.accent), 3) if is_champions else QPen(QColor(colours.faint), 1))
                    painter.drawPolyline(QPolygon([start, QPoint(bend, start.y()), QPoint(bend, end.y()), end]))
