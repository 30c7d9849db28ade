"""Dice, drawn: a pool as it fell, and a d20's faces by what each would do."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from sideline.rules.d20_tables import TableRoll
from sideline.rules.pools import Dice, Pool
from sideline.rules.wording import percent
from sideline_ui import theme
from sideline_ui.widgets.basics import chip_width, paint_chip, tip

_SMALLEST_DIE = 17
_CENTRE = Qt.AlignmentFlag.AlignCenter
_WHITE = "#ffffff"


class Die(NamedTuple):
    text: str
    is_success: bool = False
    is_trait: bool = False


_VERSUS = Die("v")


def dice_of(pool: Pool, rolled: Dice | None, trait_dice: int = 0) -> list[Die]:
    if not rolled:
        dice = [Die("?")] * pool.dice
    else:
        dice = [Die(str(face), face <= pool.target) for face in rolled.faces]
        if rolled.unseen:  # the table typed only how many of these succeeded
            successes = rolled.successes - sum(die.is_success for die in dice)
            misses = rolled.unseen - successes
            dice = [Die("✓", is_success=True)] * successes + [Die("–")] * misses + dice
    first_trait_die = len(dice) - trait_dice
    return [die._replace(is_trait=index >= first_trait_die) for index, die in enumerate(dice)]


class DiceRow(QWidget):
    """A success is filled and a miss is hollow. A trait's die is round. Many dice are drawn smaller."""

    def __init__(self, size: int = 30) -> None:
        super().__init__()
        self._size = size
        self._dice: list[Die] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_dice(self, dice: Sequence[Die], against: Sequence[Die] = ()) -> None:
        self._dice = [*dice, _VERSUS, *against] if against else list(dice)
        self.setAccessibleName(" ".join(die.text for die in self._dice))
        self.setToolTip(tip(self.accessibleName()))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._size, self._size + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        shown = self._dice
        gap = self._size // 6
        size = max(_SMALLEST_DIE, min(self._size, self.width() // max(1, len(shown)) - gap))
        fits = max(2, self.width() // (size + gap))
        if len(shown) > fits:
            left_out = len(shown) - fits + 1
            shown = [*shown[: fits - 1], Die(f"+{left_out}")]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(1 if size > 24 else 0.88, bold=True))
            for index, die in enumerate(shown):
                area = QRectF(index * (size + gap) + 0.5, (self.height() - size) // 2 + 0.5, size, size)
                radius = size / 2 if die.is_trait else size / 5
                if die is not _VERSUS:
                    painter.setPen(QColor(colours.accent if die.is_success else colours.edge))
                    painter.setBrush(QColor(colours.accent if die.is_success else colours.ground))
                    painter.drawRoundedRect(area, radius, radius)
                painter.setPen(QColor(_WHITE if die.is_success else colours.muted))
                painter.drawText(area, _CENTRE, die.text)


class D20Strip(QWidget):
    """The twenty faces, and under them each outcome with its chance. The face that was rolled stands out."""

    _STRIP = 28
    _LINE = 22

    def __init__(self) -> None:
        super().__init__()
        self.roll: TableRoll | None = None
        self.chips: list[tuple[str, str]] = []  # each one's text and tone
        self.setMinimumWidth(240)

    def show_roll(self, roll: TableRoll) -> None:
        self.roll = roll
        self.chips = [(f"{band.outcome} {percent(band.chance)}", band.tone) for band in roll.ask.bands]
        self.setAccessibleName(roll.ask.detail)
        self.setToolTip(tip(roll.ask.detail))
        self._fit()
        self.update()

    def resizeEvent(self, event: object) -> None:
        self._fit()

    def _fit(self) -> None:
        lines = 1 + max((line for line, _ in self._chip_places()), default=0)
        self.setFixedHeight(self._STRIP + lines * self._LINE + 1)

    def _chip_places(self) -> list[tuple[int, int]]:
        """Returns the line and the left edge of each chip."""
        places = []
        line = 0
        left = 0
        for text, _ in self.chips:
            if left and left + chip_width(text) > self.width():
                line += 1
                left = 0
            places.append((line, left))
            left += chip_width(text) + 4
        return places

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.roll:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for face in range(1, 21):
                self._paint_face(painter, self.roll, face)
            for (text, tone), (line, left) in zip(self.chips, self._chip_places(), strict=True):
                paint_chip(painter, left, self._STRIP + (line + 0.55) * self._LINE, text, tone)

    def _paint_face(self, painter: QPainter, roll: TableRoll, face: int) -> None:
        colours = theme.colours()
        band = roll.ask.band_of(face)
        is_odd_band = roll.ask.bands.index(band) % 2
        fill, ink = {
            "good": (colours.accent, _WHITE),
            "nagging": (colours.nagging_bar, theme.LIGHT.ink),
            "serious": (colours.serious_bar, _WHITE),
            "plain": (colours.edge if is_odd_band else colours.line, colours.ink),
        }[band.tone]
        width = (self.width() - 1) / 20
        area = QRectF((face - 1) * width + 1, 4, width - 1, self._STRIP - 8)
        is_rolled = face == roll.face
        painter.setOpacity(1 if is_rolled or roll.face is None else 0.45)
        painter.setPen(QPen(QColor(colours.ink), 1.5) if is_rolled else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(area.adjusted(0, -3, 0, 3) if is_rolled else area, 3, 3)
        painter.setFont(theme.font(0.78, bold=is_rolled))
        painter.setPen(QColor(ink))
        painter.drawText(area.adjusted(-2, 0, 2, 0), _CENTRE, str(face))
        painter.setOpacity(1)
