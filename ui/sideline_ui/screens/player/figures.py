"""The middle of a player's page: the career, and one season's chart and games."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from sideline.rules.stat_tables import MARKS, Measure, StatTable
from sideline.rules.statistics import Figures
from sideline.rules.wording import short_date
from sideline.services.reports import player_page
from sideline.services.reports.links import to_game, to_team
from sideline.services.reports.player_history import Career, GameLine, career, game_log
from sideline_ui.bridge import Bridge
from sideline_ui.screens.player.chart import CourseChart
from sideline_ui.widgets.basics import Elided, Label, caption, column, frame, row
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.open_game import open_game
from sideline_ui.widgets.stat_table import WideTable, entry_cell
from sideline_ui.widgets.table import Cell, Column, LazyCells, Row

_PARTS = (("regular", "Regular season"), ("playoffs", "Playoffs"))
_MOST_ROWS_IN_SIGHT = 7  # of the career
_NO_GAMES = "No game yet."


def _columns(table: StatTable, measures: Sequence[Measure], largest: Figures) -> list[Column]:
    columns = []
    for measure in measures:
        text = table.entry(measure, largest).text
        letters = max(len(measure.title) + 0.2, len(text) + 0.4 - 0.5 * text.count("."), 2) - 0.4
        gives_way = 0
        if measure.key in table.minor_keys:
            gives_way = len(table.minor_keys) - table.minor_keys.index(measure.key)
        columns.append(Column(measure.title, letters, 0.2, measure.meaning, is_figure=True, gives_way=gives_way))
    return columns


def _compact_table(name: str) -> WideTable:
    table = WideTable(name, sorts=False)
    for view in (table, table.names):
        view.verticalHeader().setMinimumSectionSize(1)
        view.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 8)
    return table


class FiguresColumn(QWidget):
    _table: StatTable

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._store = bridge.store
        self._player_id = 0
        self._colour = ""
        self._seasons_by_row: dict[int, int] = {}
        self.kind = Picker("Table", letters=6)
        self.part = Picker("Part of the season", _PARTS, 12)
        self.season = Picker("Season", letters=4)
        self.legend = Elided(look="small")
        self.career = _compact_table("Career")
        self.chart_title = Elided(look="caption")
        self.chart = CourseChart()
        self.games = _compact_table("Game log")
        self.games_title = Label(look="caption")
        for picker in (self.kind, self.part):
            picker.picked.connect(self._refresh)
        self.season.picked.connect(self._show_season)
        self.career.chosen.connect(self._choose_season)
        self.games.opened.connect(self._open_game)
        for picker in (self.kind, self.part, self.season):
            picker.setProperty("look", "small")
        head = row(caption("Career"), self.legend, None, self.kind, self.part)
        seasons = frame(column(head, self.career, spacing=2), "card", (12, 7))
        self._chart_card = frame(column(self.chart_title, self.chart, spacing=3, grows=self.chart), "card", (12, 7))
        self._chart_card.setMaximumHeight(160)
        self.games_hint = Elided(look="small")
        head = row(self.games_title, self.games_hint, None, self.season)
        games = frame(column(head, self.games, spacing=2, grows=self.games), "card", (12, 7))
        layout = column(seasons, self._chart_card, games, spacing=10)
        layout.setStretchFactor(self._chart_card, 4)
        layout.setStretchFactor(games, 5)
        self.setLayout(layout)

    def show_player(self, player_id: int, colour: str) -> None:
        is_new = player_id != self._player_id
        if is_new:
            for picker in (self.kind, self.season):
                picker.offer(())
            self.part.show_value("regular")
            self.games.select(None)
        self._player_id = player_id
        self._colour = colour
        self._refresh()
        if is_new:
            self.career.scrollToBottom()
            self.games.scrollToTop()

    def forget_player(self) -> None:
        """Makes whoever is shown next start with their main table and their last season."""
        self._player_id = 0

    def _refresh(self) -> None:
        store = self._store
        whole = career(store, self._player_id, "both")
        tables = whole.tables or store.campaign.sport.tables[:1]
        self.kind.offer((table.key, table.title) for table in tables)
        self.kind.setVisible(len(tables) > 1)
        self._table = next(table for table in tables if table.key == self.kind.value)
        names = player_page.season_names(store.campaign)
        played = sorted({season_row.season for season_row in whole.rows}, reverse=True)
        self.season.offer((number, names[number]) for number in played or [store.campaign.season.number])
        self.season.setVisible(len(played) > 1)
        self._show_career(career(store, self._player_id, self.part.value, with_titles=True), names)
        self._show_season()

    def _show_career(self, history: Career, names: dict[int, str]) -> None:
        table = self._table
        measures = table.measures(table.career_keys)
        listed = [season_row for season_row in history.rows if season_row.figures[table.games]]

        def season_cell(line: int, index: int) -> Cell:
            season_row = listed[line]
            is_one_of_several = line > 0 and listed[line - 1].season == season_row.season
            if index == 0:
                return Cell("" if is_one_of_several else names[season_row.season])
            if index == 1:
                links = to_team(season_row.team_id, season_row.team)
                return Cell(season_row.team, "muted" if is_one_of_several else "", links=links)
            measure = measures[index - 2]
            cell = entry_cell(table.entry(measure, season_row.figures))
            if season_row.leads(table, measure):
                is_over = season_row.season < self._store.campaign.season.number
                return Cell(cell.text, "bold", tip=f"{'Led' if is_over else 'Leads'} the league. {cell.tip}".strip())
            return cell

        rows: list[Row] = [(line, LazyCells(season_cell, line)) for line in range(len(listed))]
        self._seasons_by_row = {line: season_row.season for line, season_row in enumerate(listed)}
        if len(listed) > 1:
            totals = (entry_cell(table.entry(measure, history.total)) for measure in measures)
            rows.append((len(listed), [Cell("Career", "bold"), Cell(), *totals]))
        columns = (Column("Season", 5.6), Column("Team", 6, 2), *_columns(table, measures, history.total))
        self.career.fill(columns, rows, _NO_GAMES if self.part.value == "regular" else "No playoff game yet.")
        row_height = self.career.verticalHeader().defaultSectionSize()
        header_height = self.career.horizontalHeader().sizeHint().height()
        rows_height = row_height * max(2, min(len(rows), _MOST_ROWS_IN_SIGHT))
        scroll_bar_height = self.career.horizontalScrollBar().sizeHint().height()  # a narrow window needs one
        self.career.setFixedHeight(header_height + rows_height + scroll_bar_height)
        legend = ["bold led the league"] if any(season_row.led for season_row in listed) else []
        if table.has_gaps(history.total):
            legend.append(MARKS)
        self.legend.setText(" · ".join(legend))

    def _choose_season(self) -> None:
        if self.career.key in self._seasons_by_row:
            self.season.show_value(self._seasons_by_row[self.career.key])
            self._show_season()

    def _show_season(self) -> None:
        table = self._table
        number = self.season.value
        when = "this season" if number == self._store.campaign.season.number else f"in season {number}"
        course = player_page.course(self._store, self._player_id, table, number)
        self._chart_card.setVisible(len(course.points) > 1)
        if len(course.points) > 1:
            self.chart_title.setText(f"{course.title} {when}".upper())
            self.chart.show_course(course, self._colour)
        games = [game for game in game_log(self._store, self._player_id, number) if game.figures[table.games]]
        self.games_title.setText(f"Games {when}".upper())
        has_playoffs = any(game.fixture.is_playoff for game in games)
        self.games_hint.setText("P is a playoff · a score opens its game" if has_playoffs else "a score opens its game")
        figures = _columns(table, table.measures(table.game_keys), games[0].figures if games else Figures())
        rows: list[Row] = [(game.fixture.id, LazyCells(self._game_cell, game)) for game in games]
        self.games.fill((Column("Game", 14, 2), Column("Score", 7), *figures), rows, _NO_GAMES)

    def _game_cell(self, game: GameLine, index: int) -> Cell:
        title = f"{short_date(game.fixture.day)} {'v' if game.is_home else 'at'} {game.opponent}"
        if index == 0:
            links = to_team(game.fixture.seen_by(game.team_id).opponent_id, game.opponent)
            if game.fixture.is_playoff:
                return Cell(title, marks=[("P", "good")], tip=f"Playoff game: {title}", links=links)
            return Cell(title, links=links)
        if index == 1:
            result = "D"
            if game.scored != game.allowed:
                result = "W" if game.scored > game.allowed else "L"
            return Cell(
                f"{result} {game.scored}–{game.allowed}",
                "bold",
                tip="Open this game",
                links=to_game(game.fixture, title),
            )
        measure = self._table.measures(self._table.game_keys)[index - 2]
        return entry_cell(self._table.entry(measure, game.figures))

    def _open_game(self) -> None:
        if self.games.key:
            open_game(self, self._bridge, self.games.key)
