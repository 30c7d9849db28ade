"""Every player's figures, and the chosen one's games, seasons and career."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.campaign import Season
from sideline.rules.statistics import Rate
from sideline.rules.wording import fold, short_date
from sideline.services.reports.leaders import Leader, Leaders, leaders
from sideline.services.reports.player_history import player_history
from sideline.services.reports.statistics import Heading, season_headings
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, caption, card, column, row
from sideline_ui.widgets.open_game import open_game
from sideline_ui.widgets.table import Cell, Column, LazyCells, Row, Table

_LEADER_COLUMNS = (Column("Player", 15, 2), Column("Team", 10, 1))
_LOG_COLUMNS = (Column("Game", 15, 2), Column("Team or score", 10, 1))


class LeadersPage(QWidget):
    _season: Season
    _leaders: Leaders

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        sport = bridge.store.campaign.sport
        self._headings: list[Rate | Heading] = [*sport.rates, *season_headings(sport)]
        self._figure_columns = [Column(heading.title, max(3.6, len(heading.title) + 0.8)) for heading in self._headings]
        self._keys: dict[tuple[int, int | None], int] = {}  # of the rows, by player and team

        self.table = Table("Leaders")
        self.table.chosen.connect(self._show_log)
        self.log = Table("Game log", sorts=False)
        self.log.opened.connect(self._open_game)
        self.name = Elided(look="bold")
        self.team_only = QCheckBox("This team only")
        self.career = QCheckBox("Careers")
        self.playoffs = QCheckBox("Playoffs")
        for box in (self.team_only, self.career, self.playoffs):
            box.clicked.connect(lambda: self.refresh(self._season))

        hint = Label("Click a column for its leaders.", "muted")
        head = row(caption("Leaders"), hint, None, self.team_only, self.career, self.playoffs)
        layout = column(
            card("", head, self.table, grows=self.table), card("", self.name, self.log, grows=self.log), spacing=12
        )
        layout.setStretch(0, 4)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    def refresh(self, season: Season) -> None:
        self._season = season
        self._leaders = leaders(
            self._bridge.store,
            season=None if self.career.isChecked() else season.number,
            team_id=self._bridge.team_id if self.team_only.isChecked() else None,
            part="playoffs" if self.playoffs.isChecked() else "regular",
        )
        games = "playoff games" if self.playoffs.isChecked() else "scheduled games"
        rows = [(self._key(leader), LazyCells(self._leader_cell, leader)) for leader in self._leaders.rows]
        self.table.fill(
            (*_LEADER_COLUMNS, *self._figure_columns),
            rows,
            f"Figures come from {games} that are played or auto-played.",
        )
        if rows and self.table.key is None:
            self.table.select(self.table.keys[0])
        self._show_log()

    def _key(self, leader: Leader) -> int:
        """Returns a row's key, which stays the same from one refresh to the next so that the selection does."""
        return self._keys.setdefault((leader.player.id, leader.team_id), len(self._keys) + 1)

    def _show_log(self) -> None:
        key = self.table.key
        leader = next((leader for leader in self._leaders.rows if self._key(leader) == key), None)
        self.name.setText(leader.name if leader else "")
        rows = self._log_rows(leader) if leader else []
        self.log.fill((*_LOG_COLUMNS, *self._figure_columns), rows, "Choose a player.")

    def _open_game(self) -> None:
        fixture_id = self.log.key
        if fixture_id and fixture_id > 0:
            open_game(self, self._bridge, fixture_id)

    def _log_rows(self, leader: Leader) -> list[Row]:
        history = player_history(
            self._bridge.store, leader.player.id, self._season.number, with_career=self.career.isChecked()
        )
        rows: list[Row] = []
        for number, total in enumerate(history.totals, 1):
            # A negative key is never a game's id.
            rows.append(
                (-number, [Cell(total.title, "bold"), Cell(total.team), *self._figure_cells(total.figures, "bold")])
            )
        for game in history.games:
            title = Cell(f"{short_date(game.fixture.day)} {'v' if game.is_home else 'at'} {game.opponent}")
            score = Cell(f"{game.scored}–{game.allowed}", "muted")
            rows.append((game.fixture.id, [title, score, *self._figure_cells(game.figures)]))
        return rows

    def _leader_cell(self, leader: Leader, index: int) -> Cell:
        """Returns one cell. A traded player's rows for each team sort by the combined row, and so stay under it."""
        if index == 0:
            if leader.combined:
                return Cell(f"    {leader.name}", "muted", order=fold(leader.name))
            return Cell(leader.name, "bold", order=fold(leader.name))
        if index == 1:
            return Cell(leader.team, "muted")
        heading = self._headings[index - len(_LEADER_COLUMNS)]
        return self._figure_cell(heading, leader.figures, leader.ranked_by, "muted" if leader.combined else "")

    def _figure_cells(self, figures: Mapping[str, int], look: str = "") -> list[Cell]:
        return [self._figure_cell(heading, figures, figures, look) for heading in self._headings]

    def _figure_cell(
        self, heading: Rate | Heading, figures: Mapping[str, int], ranked_by: Mapping[str, int], look: str
    ) -> Cell:
        """Returns the cell under one heading. It sorts with the best first."""
        if isinstance(heading, Rate):
            return Cell(heading.text(figures), look, order=self._leaders.rank(heading, ranked_by))
        value = figures.get(heading.key, 0)
        if not value and not look:
            look = "muted"
        return Cell(str(value), look, order=-ranked_by.get(heading.key, 0))
