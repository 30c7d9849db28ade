"""The standings, their race, and the playoff bracket."""

from itertools import groupby

from PySide6.QtWidgets import QWidget

from sideline.rules.campaign import Season
from sideline.rules.season import standings
from sideline.rules.wording import ordinal
from sideline.services.calendar import seasons
from sideline.services.league import results, sheets
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.charts import Race
from sideline_ui.widgets.basics import Elided, Label, Rows, caption, card, column, frame, row, scrolled
from sideline_ui.widgets.table import Cell, Column, Table

_ROUNDS = 4


def _side(season: Season, names: dict[int, str], team_id: int | None, wins: int, winner: int | None) -> str:
    if team_id is None:
        return "To be decided"
    return f"{wins} · {names[team_id]} ({ordinal(season.seeds.index(team_id) + 1)} seed){' ✓' * (team_id == winner)}"


class SeriesBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.teams = Label(look="caption"), Elided()
        self.setLayout(row(frame(column(self.title, self.teams, spacing=2), "card", (8, 6))))


class StandingsPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge, self.table, self.race = bridge, Table("Standings", sorts=False), Race()
        self.rounds, self.state = [Rows(SeriesBox, spacing=10) for _ in range(_ROUNDS)], Label(look="bold", wraps=True)
        tree = QWidget()
        tree.setLayout(row(*self.rounds, spacing=14))
        left = card("Standings", self.table, Label(standings.TIE_BREAKS, "muted", wraps=True), grows=self.table)
        playoffs = card("", row(caption("Playoffs"), None), self.state, area := scrolled(tree), grows=area)
        right = column(card("The race: wins less losses", self.race, grows=self.race), playoffs, spacing=12)
        right.setStretch(0, 4)
        right.setStretch(1, 3)
        left.setFixedWidth(450)
        self.setLayout(row(left, right, spacing=12, grows=right))

    def refresh(self, season: Season) -> None:
        store, own = self._bridge.store, self._bridge.team_id
        names, games = sheets.team_names(store), store.fixtures.of(season.number)
        ranked = results.table(store, season.number)
        shown = standings.figures(store.campaign.sport)
        rows = []
        for each in ranked:
            figures = (Cell(str(getattr(each, key))) for key in shown.values())
            rows.append(
                (
                    each.team_id,
                    [
                        Cell(names[each.team_id], "bold" * (each.team_id == own)),
                        *figures,
                        Cell(each.behind(ranked[0])),
                    ],
                )
            )
        self.table.fill(
            (Column("Team", 14, 1), *(Column(title, 4) for title in (*shown, "GB"))), rows, "There are no teams yet."
        )
        self.table.select(own)
        self.race.show_games(games, names, own)
        bracket = standings.bracket(season, games)
        stages = [list(each) for _, each in groupby(bracket, key=lambda series: series.title)]
        for index, boxes in enumerate(self.rounds):
            stage = stages[index] if index < len(stages) else []
            boxes.setVisible(bool(stage))
            for box, series in zip(boxes.take(len(stage)), stage, strict=True):
                box.title.setText(series.title.upper())
                sides = zip(series.teams, series.wins, strict=True)
                box.teams.setText("\n".join(_side(season, names, key, wins, series.winner) for key, wins in sides))
        champion = names.get(bracket[-1].winner or 0) if bracket else None
        waiting = (
            f"Best of {season.best_of}."
            if bracket
            else seasons.why_no_playoffs(store) or "Start them from the menu above."
        )
        self.state.setText(f"{champion} are the champions." if champion else waiting)
