"""The story card, drawn at any size: its back, or its face with sun for good news and rain for bad."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sideline.rules.cards import RANKS, SUITS
from sideline.rules.story_cards import THEMES, StoryCard
from sideline_ui import theme

# Laid out once at this size. A card is the same paper in either theme.
_FACE = QRectF(0, 0, 200, 280)
_CENTRE = QPointF(100, 128)
_PAPER = "#fbf6e9"
_GOLD = "#c9a14a"
_INKS = {"s": "#22345c", "h": "#b0273a", "c": "#1c5a45", "d": "#b4461b"}
_SMALLEST_WITH_WORDS = 150


def tone_of(story: StoryCard) -> str:
    """Returns the tone of the chip that shows a card's effect."""
    if story.modifier < 0:
        return "nagging"
    return "good" if story.modifier or story.healed_ids else "plain"


def paint_story_card(painter: QPainter, area: QRectF, story: StoryCard | None) -> None:
    """Draws the card as tall as the area, from its top left corner. With no story it is face down."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.topLeft())
    painter.scale(area.height() / _FACE.height(), area.height() / _FACE.height())
    painter.setPen(QPen(QColor(theme.colours().edge), 1.5))
    painter.setBrush(QColor(_PAPER))
    painter.drawRoundedRect(_FACE.adjusted(1, 1, -1, -1), 14, 14)
    if story:
        _paint_face(painter, story, has_words=area.height() >= _SMALLEST_WITH_WORDS)
    else:
        _paint_back(painter)
    painter.restore()


def _paint_back(painter: QPainter) -> None:
    night = QLinearGradient(_FACE.topLeft(), _FACE.bottomRight())
    night.setColorAt(0, QColor("#2c4274"))
    night.setColorAt(1, QColor("#141d36"))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(night)
    painter.drawRoundedRect(_FACE.adjusted(8, 8, -8, -8), 9, 9)
    _paint_border(painter, 15)
    middle = _FACE.center()
    _paint_rays(painter, middle, 36, 78)
    painter.setBrush(QColor("#1b284a"))
    painter.drawEllipse(middle, 44, 44)
    _write(painter, middle, "?", 58, _GOLD)
    for pip, (x, y) in zip(SUITS.values(), ((36, 38), (164, 38), (164, 242), (36, 242)), strict=True):
        _write(painter, QPointF(x, y), pip, 24, _GOLD)


def _paint_face(painter: QPainter, story: StoryCard, *, has_words: bool) -> None:
    ink = _INKS[story.card.suit]
    rank = RANKS[story.card.rank - 1]
    pip = SUITS[story.card.suit]
    _paint_border(painter, 8)
    if story.is_good:
        _paint_rays(painter, _CENTRE, 24, 76)
    else:
        _paint_rain(painter, ink)
    painter.setPen(QPen(QColor(_GOLD), 3))
    painter.setBrush(QColor(ink))
    painter.drawEllipse(_CENTRE, 48, 48)
    _write(painter, _CENTRE - QPointF(0, 3), pip, 68, _PAPER)
    if not has_words:
        _write(painter, QPointF(100, 232), str(story.card), 62, ink)
        return
    for x, text in ((32, rank), (168, pip)):
        _write(painter, QPointF(x, 32), text, 30, ink)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    painter.drawRect(QRectF(8, 214, 184, 28))
    _write(painter, QPointF(100, 228), THEMES[story.card.suit].upper(), 13, _PAPER)
    _write(painter, QPointF(100, 256), "Good news" if story.is_good else "Bad news", 14, ink)


def _paint_border(painter: QPainter, inset: int) -> None:
    painter.setPen(QPen(QColor(_GOLD), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(_FACE.adjusted(inset, inset, -inset, -inset), 8, 8)


def _paint_rays(painter: QPainter, middle: QPointF, number: int, length: int) -> None:
    painter.save()
    painter.translate(middle)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_GOLD))
    for index in range(number):
        tip = length - 12 if index % 2 else length
        painter.drawPolygon([QPointF(-4, -42), QPointF(0, -tip), QPointF(4, -42)])
        painter.rotate(360 / number)
    painter.restore()


def _paint_rain(painter: QPainter, ink: str) -> None:
    painter.save()
    cloud = QPainterPath()
    cloud.addEllipse(_CENTRE, 76, 76)
    painter.setClipPath(cloud)
    painter.setOpacity(0.45)
    pen = QPen(QColor(ink), 2)
    for index, x in enumerate(range(20, 250, 10)):
        pen.setDashPattern([7, 4])
        pen.setDashOffset(index * 5)
        painter.setPen(pen)
        painter.drawLine(QPointF(x, 40), QPointF(x - 60, 216))
    painter.restore()


def _write(painter: QPainter, middle: QPointF, text: str, pixels: int, colour: str) -> None:
    font = theme.font(bold=True)
    font.setPixelSize(pixels)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(QRectF(middle.x() - 100, middle.y() - 50, 200, 100), Qt.AlignmentFlag.AlignCenter, text)


class StoryCardView(QWidget):
    def __init__(self, height: int) -> None:
        super().__init__()
        self.setFixedSize(round(height * _FACE.width() / _FACE.height()), height)
        self.turn(None)

    def turn(self, story: StoryCard | None) -> None:
        self._story = story
        self.setAccessibleName(f"The story card: {story.card}. {story.theme}" if story else "The story card, face down")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_story_card(painter, QRectF(self.rect()), self._story)
