"""The play-by-play on the screen, from which a play is chosen to be corrected."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QMetaMethod, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from sideline.rules.baseball.game import Game
from sideline.rules.baseball.play_by_play import HalfInning, PlayRow, half_innings
from sideline.rules.direction import left_to_right
from sideline_ui import theme
from sideline_ui.sports.baseball.book.box_score_view import SCROLLING_KEYS
from sideline_ui.widgets.basics import offer, shortened, tip
from sideline_ui.widgets.table import Index
from sideline_ui.widgets.thrown_dice import height_of_dice, paint_dice, paint_line_of_dice

_LINK = "Correct…"
_PAD = 5
_DIE = 20
_DICE_GAP = 3
_THROWS_ON_A_LINE = 4  # any more would leave no room for their labels
_MARKS_WIDTH = 54
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap
_TOP_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop


def _bold_width(text: str) -> int:
    return QFontMetrics(theme.font(0.9, bold=True)).horizontalAdvance(text) + 2 * _PAD if text else 0


@lru_cache(1000)  # every row is measured again after each play
def _height(text: str, scale: float, width: int) -> int:
    if not text:
        return 0
    return QFontMetrics(theme.font(scale)).boundingRect(QRect(0, 0, width, 0), _WRAPPED, left_to_right(text)).height()


def _words(row: HalfInning | PlayRow) -> str:
    if isinstance(row, HalfInning):
        return f"{row.title}, {row.score}"
    return " ".join((row.mark, row.text, *(detail.in_words for detail in row.details))).strip()


@lru_cache(1000)
def _dice_height(dice: str, width: int) -> int:
    return height_of_dice(dice, width, _DIE) + 2 * _DICE_GAP if dice else 0


class Part(NamedTuple):
    kind: Literal["sentence", "at_bat", "detail", "dice"]
    text: str
    area: QRect


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, plays: "PlayList") -> None:
        super().__init__(plays)
        self._plays = plays

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._plays.rows[index.row()]
        if isinstance(row, HalfInning):
            return QSize(1, option.fontMetrics.height() + 2 * _PAD)
        return QSize(1, self._plays.parts_of(row, 0)[-1].area.bottom() + _PAD + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._plays.rows[index.row()]
        colours = theme.colours()
        area = option.rect
        is_current = self._plays.hasFocus() and index.row() == self._plays.currentRow()
        is_hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        painter.save()
        if is_current:
            painter.fillRect(area, QColor(colours.good_wash))
            painter.fillRect(area.left(), area.top(), 2, area.height(), QColor(colours.accent))
        elif is_hovered or isinstance(row, HalfInning):
            painter.fillRect(area, QColor(colours.ground))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(colours.line))
        inside = area.adjusted(_PAD, _PAD + 1, -_PAD, 0)
        if isinstance(row, HalfInning):
            painter.setFont(theme.font(0.88, bold=True))
            painter.setPen(QColor(colours.muted))
            painter.drawText(inside, _WRAPPED, shortened(painter, row.title, inside.width() - 50))
            painter.drawText(inside, _TOP_RIGHT, row.score)
        else:
            self._paint_play(painter, row, area.top())
            painter.setFont(theme.font(0.9, bold=True))
            painter.setPen(QColor(colours.ink))
            painter.drawText(inside, _TOP_RIGHT, row.score)
            if (is_current or is_hovered) and self._plays.can_correct(row):
                # It has no room of its own, and lies over the end of the last line, which is usually short.
                link = QRect(0, 0, _bold_width(_LINK), option.fontMetrics.height())
                link.moveBottomRight(area.bottomRight() - QPoint(0, _PAD + 1))
                painter.fillRect(link, QColor(colours.good_wash if is_current else colours.ground))
                painter.setPen(QColor(colours.good))
                painter.drawText(link, Qt.AlignmentFlag.AlignCenter, _LINK)
        painter.restore()

    def _paint_play(self, painter: QPainter, row: PlayRow, top: int) -> None:
        colours = theme.colours()
        sentence, *parts = self._plays.parts_of(row, top)
        text = sentence.area
        painter.setPen(QColor(colours.ink if row.mark else colours.muted))
        painter.setFont(theme.font(0.9, bold=True))
        mark = shortened(painter, row.mark, _MARKS_WIDTH - _PAD - 1)
        painter.drawText(QRect(_PAD, text.top() + 1, _MARKS_WIDTH, text.height()), _WRAPPED, mark)
        painter.setFont(theme.font())
        painter.drawText(text, _WRAPPED, left_to_right(row.text))
        painter.setFont(theme.font(0.88))
        painter.setPen(QColor(colours.muted))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for kind, words, area in parts:
            dice_area = QRectF(area).adjusted(0, _DICE_GAP, 0, -_DICE_GAP)
            if kind == "detail":
                painter.drawText(area, _WRAPPED, left_to_right(words))
            elif kind == "at_bat":
                paint_line_of_dice(painter, dice_area, words)
            else:
                paint_dice(painter, dice_area, words, _DIE)


class PlayList(QListWidget):
    """It offers to correct a play only where something listens to `correct_requested`."""

    correct_requested = Signal(int)  # an index into the game's entries

    def __init__(self, *, is_live: bool = True) -> None:
        """A live game has its newest play first, and leaves an at-bat's dice to This play."""
        super().__init__()
        self.rows: list[HalfInning | PlayRow] = []
        self._is_live = is_live
        self.setObjectName("table")
        self.setAccessibleName("Play by play")
        self.setItemDelegate(_RowDelegate(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that after a click, Enter still accepts the open play
        self.setMouseTracking(True)
        self.setMinimumHeight(40)
        self.setWordWrap(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_game(self, game: Game) -> None:
        halves = half_innings(game)
        step = -1 if self._is_live else 1
        rows: list[HalfInning | PlayRow] = []
        for half in halves[::step]:
            rows += [half, *half.rows[::step]]
        if rows == self.rows:
            return
        current = self.currentRow()
        scroll = self.verticalScrollBar().value()
        self.clear()
        self.rows = rows
        for row in rows:
            item = QListWidgetItem(_words(row), self)
            if isinstance(row, PlayRow) and row.dice:
                item.setToolTip(tip(row.dice))
        self.setCurrentRow(min(current, len(rows) - 1))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scroll)

    def parts_of(self, row: PlayRow, top: int) -> list[Part]:
        """Returns the sentence and all that goes under it, each in its place."""
        width = self.viewport().width() - _MARKS_WIDTH - _PAD
        text_width = width - _bold_width(row.score)
        sentence = QRect(_MARKS_WIDTH, top + _PAD, text_width, _height(row.text, 1, text_width))
        parts = [Part("sentence", row.text, sentence)]

        def below(height: int) -> QRect:
            return QRect(_MARKS_WIDTH, parts[-1].area.bottom() + 1, width, height)

        if row.dice and not self._is_live:
            throws = row.dice.split(", ")
            for first in range(0, len(throws), _THROWS_ON_A_LINE):
                line = ", ".join(throws[first : first + _THROWS_ON_A_LINE])
                parts.append(Part("at_bat", line, below(_DIE + 2 * _DICE_GAP)))
        for text, dice in row.details:
            parts.append(Part("detail", text, below(_height(text, 0.88, width))))
            if dice:
                parts.append(Part("dice", dice, below(_dice_height(dice, width))))
        return parts

    def can_correct(self, row: HalfInning | PlayRow) -> bool:
        is_heard = self.isSignalConnected(QMetaMethod.fromSignal(self.correct_requested))
        return is_heard and isinstance(row, PlayRow) and row.entry is not None

    def _correct(self, number: int) -> None:
        row = self.rows[number]
        if isinstance(row, PlayRow) and self.can_correct(row):
            self.correct_requested.emit(row.entry)

    def _link_at(self, point: QPoint) -> int | None:
        """Returns the number of the row whose link is there."""
        number = self.indexAt(point).row()
        is_on_link = number >= 0 and point.x() >= self.viewport().width() - _bold_width(_LINK)
        return number if is_on_link and self.can_correct(self.rows[number]) else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_on_link = self._link_at(event.position().toPoint()) is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_on_link else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        number = self._link_at(event.position().toPoint())
        if number is not None and event.button() == Qt.MouseButton.LeftButton:
            self._correct(number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self._correct(self.currentRow())
        elif event.key() in (*SCROLLING_KEYS, Qt.Key.Key_Home, Qt.Key.Key_End):
            super().keyPressEvent(event)
        else:
            event.ignore()  # it may be a play

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        number = self.currentRow() if is_by_key else self.indexAt(event.pos()).row()
        if number < 0:
            return
        row = self.rows[number]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self.can_correct(row):
            offer(menu, _LINK, lambda: self._correct(number))
        offer(menu, "Copy", lambda: QApplication.clipboard().setText(_words(row)))
        menu.popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, "No play has been made yet.")
