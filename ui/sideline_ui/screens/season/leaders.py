"""Every player's figures, and the chosen one's games, seasons and career."""

from collections import Counter
from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.campaign import Season
from sideline.rules.players import Player
from sideline.rules.wording import short_date
from sideline.services.league import sheets
from sideline.services.reports import statistics
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, caption, card, column, row
from sideline_ui.widgets.table import Cell, Column, LazyCells, Row, Table


class LeadersPage(QWidget):
    _season: Season

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge, self._figures = bridge, statistics.FIGURES[bridge.store.campaign.sport_key]
        self._has_average = "H" in self._figures
        self.table, self.log, self.name = Table("Leaders"), Table("Game log", sorts=False), Elided(look="bold")
        self.own, self.career = QCheckBox("This team only"), QCheckBox("Careers")
        for box in (self.own, self.career):
            box.clicked.connect(lambda: self.refresh(self._season))
        self.table.chosen.connect(self._show_log)
        head = row(caption("Leaders"), Label("Click a column for its leaders.", "muted"), None, self.own, self.career)
        layout = column(
            card("", head, self.table, grows=self.table), card("", self.name, self.log, grows=self.log), spacing=12
        )
        layout.setStretch(0, 4)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    def _columns(self, *first: Column) -> tuple[Column, ...]:
        titles = (*["AVG"] * self._has_average, *self._figures)
        return (*first, *(Column(title, max(3.6, len(title) + 0.8)) for title in titles))

    def _figure(self, figures: Mapping[str, int], at: int, look: str = "") -> Cell:
        """Each sorts with the most first."""
        if self._has_average and at == 0:
            at_bats = figures.get("at_bats", 0)
            # A hit in a lone at-bat does not lead the league.
            return Cell(
                statistics.average(figures), look, (at_bats < self._enough, -figures.get("hits", 0) / (at_bats or 1))
            )
        value = figures.get(list(self._figures.values())[at - self._has_average], 0)
        return Cell(str(value), look or ("" if value else "muted"), -value)

    def _cells(self, figures: Mapping[str, int], look: str = "") -> list[Cell]:
        return [self._figure(figures, at, look) for at in range(len(self._figures) + self._has_average)]

    def _cell(self, leader: tuple[Player, Mapping[str, int]], column: int) -> Cell:
        player, figures = leader
        if column > 1:
            return self._figure(figures, column - 2)
        return Cell(self._teams[player.team_id], "muted") if column else Cell(self._names[player.id], "bold")

    def refresh(self, season: Season) -> None:
        store, self._season = self._bridge.store, season
        found, self._teams = (
            statistics.totals(store, None if self.career.isChecked() else season.number),
            sheets.team_names(store),
        )
        self._enough = 2 * max((each["games"] for key, each in found.items() if key > 0), default=0)
        players = [
            each
            for each in store.players.of(self._bridge.team_id if self.own.isChecked() else None)
            if each.id in found
        ]
        players.sort(key=lambda each: -found[each.id]["hits" if self._has_average else "goals"])
        self._names = sheets.told_apart(players)
        rows = [(each.id, LazyCells(self._cell, (each, found[each.id].copy()))) for each in players]
        self.table.fill(
            self._columns(Column("Player", 15, 2), Column("Team", 10, 1)),
            rows,
            "Figures come from scheduled games that are played or auto-played.",
        )
        if rows and self.table.key is None:
            self.table.select(self.table.keys[0])
        self._show_log()

    def _show_log(self) -> None:
        key, rows, totals = self.table.key, list[Row](), dict[str, Counter[str]]()
        season = None if self.career.isChecked() else self._season.number
        for fixture, team_id, figures in reversed(statistics.game_log(self._bridge.store, key, season) if key else []):
            scored, allowed, other = fixture.seen_by(team_id)
            for title in (*["Career"] * (season is None), f"Season {fixture.season}"):
                totals.setdefault(title, Counter()).update(figures, games=1)
            if fixture.season == self._season.number:
                game = f"{short_date(fixture.day)} {'v' if fixture.home_id == team_id else 'at'} {self._teams[other]}"
                rows.append(
                    (
                        fixture.id,
                        [Cell(game), Cell(f"{scored}–{allowed}", "muted"), *self._cells({**figures, "games": 1})],
                    )
                )
        summed = [
            (-index, [Cell(title, "bold"), Cell(), *self._cells(each, "bold")])
            for index, (title, each) in enumerate(totals.items(), 1)
        ]
        self.name.setText(self._names.get(key or 0, ""))
        self.log.fill(
            self._columns(Column("Game", 15, 2), Column("Score", 10, 1)), [*summed, *rows], "Choose a player."
        )
