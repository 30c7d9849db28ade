"""The chosen player's seasons and games, under a table of statistics."""

from PySide6.QtWidgets import QFrame

from sideline.rules.stat_tables import StatTable
from sideline.rules.wording import short_date
from sideline.services.engine.command import Store
from sideline.services.reports.leaders import Leader
from sideline.services.reports.links import Link, to_game, to_team
from sideline.services.reports.player_history import career, game_log
from sideline.services.reports.statistics import Part
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, button, column, row
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.open_game import open_game
from sideline_ui.widgets.stat_table import WideTable, figure_cells, figure_columns
from sideline_ui.widgets.table import Cell, Column, Row

_COLUMNS = (Column("Season or game", 22, 2), Column("Team or score", 13, 1))


class PlayerLog(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.setObjectName("card")
        self.name = LinkLabel(look="bold")
        self.line = Elided(look="muted")
        self.dismiss = button("Close", look="small")
        self.table = WideTable("Game log", sorts=False)
        self.table.opened.connect(self._open_game)
        layout = column(row(self.name, self.line, None, self.dismiss), self.table, spacing=4, grows=self.table)
        layout.setContentsMargins(14, 8, 14, 8)
        self.setLayout(layout)

    def _open_game(self) -> None:
        fixture_id = self.table.key
        if fixture_id and fixture_id > 0:
            open_game(self, self._bridge, fixture_id)

    def show_player(self, leader: Leader, table: StatTable, season: int | None, part: Part) -> None:
        """Shows a season's totals and games, or with no season the career and its seasons."""
        store = self._bridge.store
        history = career(store, leader.player.id, part, season=season)
        self.name.show_link(Link("player", leader.player.id, leader.name))
        self.line.setText(table.line(history.total))
        rows: list[Row] = []  # the keys of totals are below 1, so never a game's id
        for season_row in history.rows:
            if season_row.figures[table.games]:
                look = "bold" if season else ""
                titles = [
                    Cell(f"Season {season_row.season}", look),
                    Cell(season_row.team, links=to_team(season_row.team_id, season_row.team)),
                ]
                rows.append((-1 - len(rows), [*titles, *figure_cells(table, season_row.figures, look)]))
        if season is None:
            rows.append((0, [Cell("Career", "bold"), Cell(), *figure_cells(table, history.total, "bold")]))
        else:
            rows += _game_rows(store, leader, table, season, part)
        self.table.fill((*_COLUMNS, *figure_columns(table, [history.total])), rows)


def _game_rows(store: Store, leader: Leader, table: StatTable, season: int, part: Part) -> list[Row]:
    rows: list[Row] = []
    for game in game_log(store, leader.player.id, season, part):
        if game.figures[table.games]:
            title = Cell(f"{short_date(game.fixture.day)} {'v' if game.is_home else 'at'} {game.opponent}")
            score = Cell(f"{game.scored}–{game.allowed}", "muted", links=to_game(game.fixture, title.text))
            title.links = to_team(game.fixture.seen_by(game.team_id).opponent_id, game.opponent)
            rows.append((game.fixture.id, [title, score, *figure_cells(table, game.figures)]))
    return rows
