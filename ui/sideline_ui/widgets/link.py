"""Words that open something: a player's page, a club or a game."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from sideline.services.reports import links
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import literal, shortened, tip
from sideline_ui.widgets.links import follow_click, pop_up_links


class Link(QAbstractButton):
    """It is underlined under the pointer and with the focus. With nothing to open, it is plain text."""

    def __init__(self, bridge: Bridge, scale: float = 1, *, bold: bool = True) -> None:
        super().__init__()
        self._bridge = bridge
        self._font = theme.font(scale, bold=bold)
        self._link: links.Link | None = None
        self.words = ""
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: self._link and follow_click(self, self._link))

    def to_player(self, words: str, player_id: int | None) -> None:
        self._point(words, "player", player_id)

    def to_club(self, words: str, team_id: int | None) -> None:
        exists = team_id and self._bridge.store.teams.find(team_id)
        self._point(words, "team", team_id if exists else None)

    def to_game(self, words: str, fixture_id: int | None, why: str = "") -> None:
        self._point(words, "game", fixture_id, why)

    def _point(self, words: str, kind: links.Kind, row_id: int | None, why: str = "") -> None:
        self.words = words
        self._link = links.Link(kind, row_id, words) if row_id else None
        self.setText(literal(words, 200))
        self.setToolTip(tip(why or words))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if row_id else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if row_id else Qt.CursorShape.ArrowCursor)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(self._font)
        return QSize(metrics.horizontalAdvance(self.words) + 4, metrics.height() + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(30, 200))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up_links(self, [self._link] if self._link else [], event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        self._font.setUnderline(bool(self._link) and (self.underMouse() or self.hasFocus()))
        with QPainter(self) as painter:
            if self.hasFocus():
                painter.fillRect(self.rect(), QColor(colours.good_wash))
            painter.setFont(self._font)
            painter.setPen(QColor(colours.good if self._link else colours.ink))
            words = shortened(painter, self.words, self.width() - 1)
            painter.drawText(self.rect().adjusted(1, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, words)
