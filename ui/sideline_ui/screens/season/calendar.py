"""A month of the schedule, beside one day's games."""

from collections import defaultdict
from datetime import date, timedelta

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sideline.rules.campaign import Season
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import MONTHS, WEEKDAYS, count, weekday_date
from sideline.services.calendar import schedule
from sideline.services.league import sheets
from sideline.services.reports.box_score import box_score
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.box_score import BoxScoreDialog
from sideline_ui.widgets.basics import Label, allow, button, card, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import DateBox, Picker
from sideline_ui.widgets.fixtures import SettleButtons
from sideline_ui.widgets.table import Cell, Column, Table

_HEAD = 20
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -7, Qt.Key.Key_Down: 7}
_COLUMNS = (Column("Away", 10, 1), Column("Home", 10, 1), Column("Score", 7))


class Month(QWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("The calendar")
        self.day = self.today = date.today()
        self.notes: dict[date, list[tuple[str, str]]] = {}  # each line's text and tone

    @property
    def _first(self) -> date:
        first = self.day.replace(day=1)
        return first - timedelta(first.weekday())

    def area_of(self, day: date) -> QRectF:
        week, weekday = divmod((day - self._first).days, 7)
        width, height = self.width() / 7, (self.height() - _HEAD) / 6
        return QRectF(weekday * width, _HEAD + week * height, width, height).adjusted(2, 2, -2, -2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for day in (self._first + timedelta(index) for index in range(42)):
            if self.area_of(day).contains(event.position()):
                self.picked.emit(day)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self.picked.emit(self.day + timedelta(step))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, day in enumerate(self._first + timedelta(each) for each in range(42)):
                area, is_chosen = self.area_of(day), day == self.day
                painter.setFont(theme.font(0.9))
                if index < 7:
                    painter.setPen(QColor(colours.muted))
                    painter.drawText(
                        QRectF(area.left() + 5, 0, area.width(), _HEAD),
                        Qt.AlignmentFlag.AlignVCenter,
                        WEEKDAYS[index][:3],
                    )
                painter.setPen(QPen(QColor(colours.accent if is_chosen else colours.line), 2 if is_chosen else 1))
                painter.setBrush(
                    QColor(
                        colours.good_wash
                        if day == self.today
                        else colours.card
                        if day.month == self.day.month
                        else colours.ground
                    )
                )
                painter.drawRoundedRect(area, 5, 5)
                lines = [(f"{day.day}{' Today' * (day == self.today)}", "plain"), *self.notes.get(day, ())]
                for line, (text, tone) in enumerate(lines[: int(area.height() // 15)]):
                    painter.setFont(theme.font(0.9, bold=tone in ("good", "serious")))
                    painter.setPen(QColor(colours.ink) if not tone else colours.tone(tone)[0])
                    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()) - 8)
                    painter.drawText(QRectF(area.left() + 5, area.top() + 3 + 15 * line, area.width(), 15), text)


class CalendarPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge, self._showing = bridge, object()
        self._games: dict[date, list[Fixture]] = {}
        self.month, self.title, self.date = Month(), Label(look="title"), Label(look="bold")
        self.month.picked.connect(self.show_day)
        back = button(
            "‹", lambda: self.show_day(self.month.day.replace(day=1) - timedelta(1)), "small", "The month before"
        )
        on = button(
            "›",
            lambda: self.show_day((self.month.day.replace(day=28) + timedelta(4)).replace(day=1)),
            "small",
            "The month after",
        )
        today = button("Today", lambda: self.show_day(self.month.today), "small")
        self.table, self.settle, self.how = (
            Table("The day's games", sorts=False),
            SettleButtons(bridge),
            Label(look="muted"),
        )
        self.table.chosen.connect(self._allow)
        self.figures = button("Figures…", self._show_figures, "small")
        self.table.opened.connect(self.figures.click)
        self.add, self.shift = button("Add…", self._add, "small"), button("Move…", self._move, "small")
        self.remove = button("Remove", lambda: bridge.send(schedule.RemoveGame(self.table.key or 0)), "small")
        left = card("", row(self.title, None, back, today, on, spacing=5), self.month, grows=self.month)
        right = card(
            "",
            self.date,
            self.table,
            row(self.how, None, self.figures, self.add, self.shift, self.remove, spacing=5),
            self.settle,
            grows=self.table,
        )
        right.setFixedWidth(410)
        self.setLayout(row(left, right, spacing=12, grows=left))

    def refresh(self, season: Season) -> None:
        store, own = self._bridge.store, self._bridge.team_id or 0
        self._names, self._games = sheets.team_names(store), defaultdict(list)
        self._is_current = season == store.campaign.season
        for fixture in store.fixtures.of(season.number):
            self._games[fixture.day].append(fixture)
        self.month.notes = {day: self._notes(games, own) for day, games in self._games.items()}
        self.month.today = store.campaign.today
        is_new, self._showing = self._showing != (season.number, self.month.today), (season.number, self.month.today)
        self.show_day((self.month.today if self._is_current else season.start) if is_new else self.month.day)

    def _notes(self, games: list[Fixture], own: int) -> list[tuple[str, str]]:
        notes = []
        for fixture in (each for each in games if own in each.teams):
            scored, allowed, other = fixture.seen_by(own)
            notes.append((f"{'v' if fixture.home_id == own else 'at'} {self._names[other].split()[-1]}", ""))
            if fixture.is_played:
                word, tone = (
                    ("Won", "good")
                    if scored > allowed
                    else ("Lost", "serious")
                    if scored < allowed
                    else ("Drew", "plain")
                )
                notes.append((f"{word} {scored}–{allowed}", tone))
        return notes or [(count(len(games), "other game"), "plain")]

    def show_day(self, day: date) -> None:
        self.month.day, games = day, self._games.get(day, [])
        self.month.update()
        self.title.setText(f"{MONTHS[day.month - 1]} {day.year}")
        self.date.setText(weekday_date(day))
        rows = []
        for each in games:
            score = (
                f"{each.away_score}–{each.home_score}" if each.is_played else "due" if day <= self.month.today else ""
            )
            names = (
                Cell(self._names[key], "bold" if key == self._bridge.team_id else "")
                for key in (each.away_id, each.home_id)
            )
            rows.append((each.id, [*names, Cell(score)]))
        self.table.fill(
            _COLUMNS,
            rows,
            "No games on this day." if self._games else "There is no schedule yet. Make one from the menu above.",
        )
        if games and self.table.key is None:
            self.table.select(next((each for each in games if self._bridge.team_id in each.teams), games[0]).id)
        self._allow()

    @property
    def _chosen(self) -> Fixture | None:
        return next((each for each in self._games.get(self.month.day, ()) if each.id == self.table.key), None)

    def _allow(self) -> None:
        chosen = self._chosen
        self.settle.show_fixture(chosen)
        allow(
            self.figures,
            None
            if chosen and chosen.how in ("played", "auto-played")
            else "Only a game that Sideline played has figures.",
        )
        self.how.setText(
            " ".join(filter(None, ("Playoff" * (chosen.series is not None), chosen.how))).capitalize() if chosen else ""
        )
        for control in (self.shift, self.remove):
            allow(
                control,
                "Choose a game first."
                if not chosen
                else "It has a result. Reset that first."
                if chosen.is_played
                else None,
            )
        allow(
            self.add,
            "A game needs two teams." if len(self._names) < 2 else None if self._is_current else "This season is over.",
        )

    def _show_figures(self) -> None:
        if self._chosen:
            BoxScoreDialog(self.window(), box_score(self._bridge.store, self._chosen)).open()

    def _add(self) -> None:
        day, away, home = (
            DateBox("Day", max(self.month.day, self.month.today)),
            Picker("Away", self._names.items()),
            Picker("Home", self._names.items()),
        )
        home.setCurrentIndex(1)
        form = Form(
            self.window(),
            "Add a game",
            "Add",
            lambda: form.send(self._bridge, schedule.AddGame(day.day, home.value, away.value)),
        )
        for field in (day, away, home):
            form.add(field.accessibleName(), field)
        form.add("", Label("A team's second game on a day is a doubleheader, with one card.", "muted", wraps=True))
        form.open()

    def _move(self) -> None:
        key, day = self.table.key or 0, DateBox("Move to", max(self.month.day, self.month.today) + timedelta(1))
        form = Form(
            self.window(), "Move the game", "Move", lambda: form.send(self._bridge, schedule.MoveGame(key, day.day))
        )
        form.add("", Label(" at ".join(self.table.lines[self.table.keys.index(key)][:2]), "bold", wraps=True))
        form.add("Move to", day)
        form.open()
