"""The scoresheet on the screen, a team at a time."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QToolTip, QWidget

from sideline.rules.baseball import notation
from sideline.rules.baseball.game import HITTERS, Game
from sideline.rules.baseball.scoresheet import Scoresheet, scoresheets
from sideline_ui import theme
from sideline_ui.paper.page import Page
from sideline_ui.sports.baseball.book.drawing import Area, Inks, draw_box, draw_frame
from sideline_ui.widgets.basics import button, column, frame, literal, row, shortened, tip
from sideline_ui.widgets.dialogs import Report

_EDGE = 18  # the height of the innings' numbers, and of their totals
_NARROWEST_BOX = 37
_LOWEST_BOX = 29
_NARROWEST_NAMES = 104
_WIDEST_NAMES = 240
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


class Grid(QWidget):
    """The names and the innings' numbers stay in sight, and the boxes that do not fit scroll past them."""

    def __init__(self, bar: QScrollBar, places_bar: QScrollBar) -> None:
        super().__init__()
        self.sheet = Scoresheet("", (), (), ())
        self._bar = bar
        self._places_bar = places_bar
        for each in (bar, places_bar):
            each.valueChanged.connect(lambda: self.update())
        self.setMinimumSize(_NARROWEST_NAMES + 3 * _NARROWEST_BOX, 2 * _LOWEST_BOX + 2 * _EDGE)

    def show_sheet(self, sheet: Scoresheet) -> None:
        self.sheet = sheet
        self.setAccessibleName(f"Scoresheet of {sheet.team}")
        self.setAccessibleDescription(", ".join(box.mark for box in sheet.boxes))
        self._fit_bar()
        self.update()

    @property
    def _names_width(self) -> int:
        return max(_NARROWEST_NAMES, min(_WIDEST_NAMES, self.width() // 4 - 10))

    @property
    def _columns_shown(self) -> int:
        return max(1, min(len(self.sheet.columns), (self.width() - self._names_width) // _NARROWEST_BOX))

    @property
    def _rows_shown(self) -> int:
        return max(1, min(HITTERS, (self.height() - 2 * _EDGE) // _LOWEST_BOX))

    @property
    def places_shown(self) -> range:
        return range(self._places_bar.value(), self._places_bar.value() + self._rows_shown)

    def area_of(self, place: int, index: int) -> Area:
        width = (self.width() - self._names_width - 1) / self._columns_shown
        height = (self.height() - 2 * _EDGE) / self._rows_shown
        top = _EDGE + (place - self._places_bar.value()) * height
        return Area(self._names_width + (index - self._bar.value()) * width, top, width, height)

    def _fit_bar(self) -> None:
        hidden = max(0, len(self.sheet.columns) - self._columns_shown)
        self._bar.setRange(0, hidden)
        self._bar.setPageStep(self._columns_shown)
        self._bar.setVisible(hidden > 0)
        self._places_bar.setRange(0, HITTERS - self._rows_shown)
        self._places_bar.setPageStep(self._rows_shown)
        self._places_bar.setVisible(self._rows_shown < HITTERS)
        if self.sheet.due_up:
            place, index = self.sheet.due_up
            self._places_bar.setValue(place + 1 - self._rows_shown)
            self._bar.setValue(index + 1 - self._columns_shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bar()

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self._places_bar if self._places_bar.maximum() else self._bar, event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self.words_at(event.pos())), self)
            return True
        return super().event(event)

    def words_at(self, point: QPoint) -> str:
        """Returns a box's plays in words, or a row's names in full."""
        if point.x() < self._names_width:
            for place, occupants in enumerate(self.sheet.places):
                if self.area_of(place, 0).top <= point.y() < self.area_of(place, 0).bottom:
                    return "\n".join(occupant.in_full for occupant in occupants)
        for box in self.sheet.boxes:
            if QRectF(*self.area_of(box.place, self.sheet.column_of(box))).contains(point):
                return "\n".join(box.story)
        return ""

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.sheet.columns:
            return
        shown = range(self._bar.value(), self._bar.value() + self._columns_shown)
        with QPainter(self) as painter:
            self._boxes(shown).paint(painter, 1)
            self._paint_edges(painter, shown)
            for place in self.places_shown:
                self._paint_names(painter, place)

    def _boxes(self, shown: range) -> Page:
        colours = theme.colours()
        inks = Inks(colours.ink, colours.muted, colours.edge, colours.edge, colours.good_wash, colours.card)
        page = Page(self.width(), self.height())
        boxes = {(box.place, self.sheet.column_of(box)): box for box in self.sheet.boxes}
        for place in self.places_shown:
            first = self.area_of(place, shown[0])
            draw_frame(page, Area(0.5, first.top, first.left - 0.5, first.height), inks)
            for index in shown:
                area = self.area_of(place, index)
                if (place, index) == self.sheet.due_up:
                    draw_frame(page, area, inks, colours.nagging_wash)
                draw_box(page, area, boxes.get((place, index)), inks)
        return page

    def _paint_edges(self, painter: QPainter, shown: range) -> None:
        colours = theme.colours()
        foot = self.height() - _EDGE
        painter.setFont(theme.font(0.86, bold=True))
        painter.setPen(QColor(colours.muted))
        painter.drawText(QRectF(0, foot, self._names_width - 6, _EDGE), _RIGHT, "Runs / hits")
        for index in shown:
            heading = self.sheet.columns[index]
            area = self.area_of(0, index)
            painter.setPen(QColor(colours.muted))
            painter.drawText(QRectF(area.left, 0, area.width, _EDGE), _CENTRE, str(heading.inning))
            painter.setPen(QColor(colours.muted if heading.runs == "0" else colours.ink))
            painter.drawText(QRectF(area.left, foot, area.width, _EDGE), _CENTRE, heading.totals)

    def _paint_names(self, painter: QPainter, place: int) -> None:
        colours = theme.colours()
        area = self.area_of(place, 0)
        painter.setFont(theme.font(0.86, bold=True))
        painter.setPen(QColor(colours.muted))
        painter.drawText(QRectF(0, area.top, 16, area.height), _CENTRE, str(place + 1))
        painter.setFont(theme.font(0.9))
        line_height = painter.fontMetrics().height()
        occupants = self.sheet.places[place]
        room = max(2, int(area.height // line_height))
        if len(occupants) > room:
            occupants = (occupants[0], *occupants[1 - room :])
        is_wide = self._names_width > 1.5 * _NARROWEST_NAMES
        top = area.top + (area.height - len(occupants) * line_height) / 2
        for number, occupant in enumerate(occupants):
            line = QRectF(17, top + number * line_height, self._names_width - 21, line_height)
            note = shortened(painter, occupant.note, 80) if is_wide else ""
            painter.setPen(QColor(colours.muted))
            painter.drawText(line, _RIGHT, note)
            width = int(line.width()) - painter.fontMetrics().horizontalAdvance(note)
            name = occupant.name
            if painter.fontMetrics().horizontalAdvance(name) > width:
                name = name.split()[-1]
            painter.setPen(QColor(colours.muted if number else colours.ink))
            painter.drawText(line, _LEFT, shortened(painter, name, width))


class ScoresheetView(QWidget):
    """In a live game it turns to the side that is batting at each change of sides."""

    def __init__(self) -> None:
        super().__init__()
        self._sheets: tuple[Scoresheet, ...] = ()
        self._side = 0
        self._is_narrow = False
        self._batting: tuple[int, int] | None = None  # the inning and half that it last turned to
        self.teams = [button("", partial(self.show_side, side), "small") for side in range(2)]
        key = button("Key…", self._show_key, "small", "What the marks mean")
        bar = QScrollBar(Qt.Orientation.Horizontal)
        bar.setAccessibleName("Innings")
        places_bar = QScrollBar(Qt.Orientation.Vertical)
        places_bar.setAccessibleName("Hitters")
        for control in (*self.teams, key, bar, places_bar):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for team in self.teams:
            team.setCheckable(True)
        self.grid = Grid(bar, places_bar)
        self.controls = frame(row(*self.teams, key, None, spacing=4))  # the Diamond puts them beside its tabs
        boxes = row(self.grid, places_bar, spacing=2, grows=self.grid)
        self.setLayout(column(self.controls, boxes, bar, spacing=2, grows=boxes))

    def shorten(self, is_narrow: bool) -> None:
        self._is_narrow = is_narrow
        self._name_teams()

    def _name_teams(self) -> None:
        most = 10 if self._is_narrow else 15
        names = [sheet.team for sheet in self._sheets]
        nicknames = [name.rpartition(" ")[2] for name in names]
        if any(len(name) > most for name in names) and len(set(nicknames)) == len(names):
            names = nicknames
        for team, sheet, name in zip(self.teams, self._sheets, names, strict=False):
            team.setText(literal(name, most))
            team.setToolTip(tip(sheet.team))

    def show_game(self, game: Game) -> None:
        self._sheets = scoresheets(game)
        self._name_teams()
        if not game.is_over and self._batting != (game.inning, game.half):
            self._batting = (game.inning, game.half)
            self._side = game.half
        self.show_side(self._side)

    def show_side(self, side: int) -> None:
        self._side = side
        for index, team in enumerate(self.teams):
            team.setChecked(index == side)
        if self._sheets:
            self.grid.show_sheet(self._sheets[side])

    def _show_key(self) -> None:
        Report(self.window(), "The scoresheet's marks", notation.KEY.replace(" · ", "\n").replace(". ", ".\n")).open()
