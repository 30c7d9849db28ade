"""A playing card, and the whole deck at a glance."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sideline.rules.cards import FULL_DECK, RANKS, SUITS, Card, Deck
from sideline_ui import theme

_CENTRE = Qt.AlignmentFlag.AlignCenter
# For each number of pips in the side columns: the heights of their rows, from 0 (top) to 1 (bottom).
_SIDES = {4: (0, 1), 6: (0, 0.5, 1), 8: (0, 1 / 3, 2 / 3, 1)}
# For each rank: how many pips stand in the side columns, and the heights of those in the middle.
_PIPS = {
    2: (0, (0, 1)),
    3: (0, (0, 0.5, 1)),
    4: (4, ()),
    5: (4, (0.5,)),
    6: (6, ()),
    7: (6, (0.25,)),
    8: (6, (0.25, 0.75)),
    9: (8, (0.5,)),
    10: (8, (1 / 6, 5 / 6)),
}


class PlayingCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.card: Card | None = None
        self.setFixedSize(106, 148)

    def turn(self, card: Card | None) -> None:
        self.card = card
        self.setAccessibleName(f"Today's card: {card or 'none yet'}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.colours().edge))
            painter.setBrush(QColor("#ffffff"))
            painter.drawRoundedRect(face, 9, 9)
            if self.card:
                self._paint_face(painter, face, self.card)
                return
            painter.setBrush(QColor(theme.colours().accent))
            painter.drawRoundedRect(face.adjusted(6, 6, -6, -6), 5, 5)
            painter.setPen(QColor("#ffffff"))
            self._write(painter, face, "♦", 44)

    def _paint_face(self, painter: QPainter, face: QRectF, card: Card) -> None:
        painter.setPen(QColor("#c22e24" if card.is_red else "#1d2b30"))
        rank = RANKS[card.rank - 1]
        pip = SUITS[card.suit]
        if card.rank in _PIPS:
            sides, middle = _PIPS[card.rank]
            spots = [(x, y) for y in _SIDES.get(sides, ()) for x in (-17, 17)]
            spots += [(0, y) for y in middle]
            for x, y in spots:
                self._write(painter, face.translated(x, (y - 0.5) * 68), pip, 21)
        elif card.rank == 1:
            self._write(painter, face, pip, 52)
        else:
            self._write(painter, face, rank + pip, 34)
        for _ in range(2):  # the top corner, then the bottom one upside down
            self._write(painter, QRectF(3, 4, 30, 24), rank, 18)
            painter.translate(self.width(), self.height())
            painter.rotate(180)

    @staticmethod
    def _write(painter: QPainter, area: QRectF, text: str, pixels: int) -> None:
        font = theme.font(bold=True)
        font.setPixelSize(pixels)
        painter.setFont(font)
        painter.drawText(area, _CENTRE, text)


class DeckGrid(QWidget):
    """Every card: those still to come stand out, and those that would heal are ringed."""

    _CELL_WIDTH = 27
    _CELL_HEIGHT = 24

    def __init__(self) -> None:
        super().__init__()
        self._deck = Deck()
        self._healing: list[Card] = []
        self.setFixedSize(13 * self._CELL_WIDTH, 4 * self._CELL_HEIGHT)

    def show_deck(self, deck: Deck, healing: list[Card]) -> None:
        self._deck = deck
        self._healing = healing
        self.setAccessibleName(f"The deck. Healing cards left: {' '.join(map(str, healing)) or 'none'}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, card in enumerate(FULL_DECK):
                line, place = divmod(index, 13)
                area = QRectF(
                    place * self._CELL_WIDTH + 0.5,
                    line * self._CELL_HEIGHT + 0.5,
                    self._CELL_WIDTH - 2,
                    self._CELL_HEIGHT - 3,
                )
                if card in self._deck.discards:
                    edge = colours.ground
                    fill = colours.ground
                    ink = colours.faint
                elif card in self._healing:
                    edge = colours.good
                    fill = colours.good_wash
                    ink = colours.good
                else:
                    edge = colours.edge
                    fill = colours.card
                    ink = colours.serious if card.is_red else colours.ink
                painter.setPen(QPen(QColor(edge), 1))
                painter.setBrush(QColor(fill))
                painter.drawRoundedRect(area, 3, 3)
                font = theme.font(bold=card in self._healing and card.rank != 10)
                font.setPixelSize(10)
                font.setStrikeOut(card in self._deck.discards)
                painter.setFont(font)
                painter.setPen(QColor(ink))
                painter.drawText(area, _CENTRE, str(card))
