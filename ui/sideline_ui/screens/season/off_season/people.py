"""A table of players with their portraits, and with any d20 drawn as a die."""

from collections.abc import Sequence
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sideline.rules.wording import fold
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.league.portraits import face_of
from sideline.services.reports.links import to_team
from sideline.services.reports.off_season import Who
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.player_cells import name_cell
from sideline_ui.widgets.portrait import draw_portrait
from sideline_ui.widgets.table import Cell, Column, Index, Table

TEAM = Column("Team", 17, 1)
CREST = Column("", 2.6)
STAGE = Column("Stage", 11)
D20 = Column("d20", 4.2)
_PORTRAIT = 30


def team_cell(store: Store, team_id: int | None, name: str) -> Cell:
    if not team_id:
        return Cell("Free agent", "muted")
    return Cell(name, order=fold(name), crest=crests.look_of(store, team_id), links=to_team(team_id, name))


def d20_cell(roll: int | None) -> Cell:
    return Cell(str(roll or "?"), order=roll or 0, tip=f"d20: {roll}" if roll else "Not rolled")


def _paint_d20(painter: QPainter, square: QRectF, text: str, tone: str) -> None:
    ink, wash = theme.colours().tone(tone)
    radius = square.width() / 2
    angles = [radians(degrees) for degrees in range(0, 360, 60)]
    corners = [square.center() + QPointF(sin(angle), cos(angle)) * radius for angle in angles]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(ink, 1.2))
    painter.setBrush(wash)
    painter.drawPolygon(QPolygonF(corners))
    painter.setFont(theme.font(0.92, bold=True))
    painter.drawText(square, Qt.AlignmentFlag.AlignCenter, text)


class _PictureDelegate(QStyledItemDelegate):
    """Draws the portrait in the first column, and a die in any other."""

    def __init__(self, table: "PeopleTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = self._table
        colours = theme.colours()
        area = option.rect
        player_id = table.keys[index.row()]
        square = QRectF(area.left() + 5, area.top() + (area.height() - _PORTRAIT) // 2, _PORTRAIT, _PORTRAIT)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colours.good_wash))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(colours.line))
        if index.column() > 0 and index.data():
            _paint_d20(painter, square, index.data(), table.die_tones.get(player_id, "plain"))
        elif index.column() == 0 and player_id > 0 and not table.store.is_closed:
            pixels = round(_PORTRAIT * table.devicePixelRatioF())
            draw_portrait(painter, square, face_of(table.store, player_id), pixels)
        painter.restore()


class PeopleTable(Table):
    def __init__(self, name: str, bridge: Bridge, *, names_select: bool = False) -> None:
        super().__init__(name, names_select=names_select)
        self.store = bridge.store
        self.die_tones: dict[int, str] = {}  # by player
        self._pictures = _PictureDelegate(self)
        self.verticalHeader().setDefaultSectionSize(_PORTRAIT + 7)
        self.setItemDelegateForColumn(0, self._pictures)

    def show_people(self, columns: Sequence[Column], rows: Sequence[tuple[Who | None, list[Cell]]], empty: str) -> None:
        """Puts each one's portrait, name, position and age before their own cells. None is one yet to be made up."""
        positions = self.store.campaign.sport.positions
        first = (
            Column("", 3.6),
            Column("Name", 22, 1),
            Column("Pos", max(3, *map(len, positions))),
            Column("Age", 3.4),
        )
        if D20 in columns:
            self.setItemDelegateForColumn(len(first) + columns.index(D20), self._pictures)
        lines = [(who.player.id if who else -line, _cells_of(who) + cells) for line, (who, cells) in enumerate(rows, 1)]
        self.fill((*first, *columns), lines, empty)


def _cells_of(who: Who | None) -> list[Cell]:
    if not who:
        return [Cell(), Cell("A newcomer", "muted"), Cell(), Cell(order=0)]
    age = Cell(str(who.age or ""), order=who.age or 0, tip=who.stage)
    return [Cell(), name_cell(who.player), Cell(who.player.position, "muted"), age]
