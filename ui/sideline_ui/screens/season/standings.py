"""The standings, their race, and the playoff bracket."""

from PySide6.QtWidgets import QWidget

from sideline.rules.campaign import Season
from sideline.rules.crest_drawing import TeamLook
from sideline.services.calendar.season_state import why_no_playoffs
from sideline.services.league import crests
from sideline.services.reports.championship import playoff_tree
from sideline.services.reports.links import to_team
from sideline.services.reports.standings import (
    MEANINGS,
    Bracket,
    Standings,
    bracket,
    left_out,
    race,
    standings,
)
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.charts import RaceChart
from sideline_ui.widgets.basics import Label, button, caption, card, column, frame, row, scrolled
from sideline_ui.widgets.playoff_tree import Tree
from sideline_ui.widgets.stat_table import WideTable
from sideline_ui.widgets.table import Cell, Column

_LETTERS = {"W": 2.8, "L": 2.8, "D": 2.2, "T": 2.2, "Pct": 4.6, "L10": 5.4}  # columns' widths, where they are not 4
_GIVES_WAY = {"L10": 2, "For": 1, "Agst": 1}


def _column(title: str) -> Column:
    gives_way = _GIVES_WAY.get(title, 0)
    return Column(title, _LETTERS.get(title, 4), tip=MEANINGS[title], is_figure=True, gives_way=gives_way)


class StandingsPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.table = WideTable("Standings", sorts=False)
        self.race = RaceChart()
        self.tree = Tree(bridge)
        self.state = Label(look="bold", wraps=True)
        self.left_out = Label(look="bold", wraps=True)
        self.tie_breaks = Label(look="muted", wraps=True)
        left = card("Standings", self.table, self.left_out, self.tie_breaks, grows=self.table)
        tree_area = scrolled(frame(column(self.tree, None)))
        self.start = button("Start the playoffs…", bridge.playoffs_wanted.emit, "primary")
        playoffs = card("", row(caption("Playoffs"), None, self.start), self.state, tree_area, grows=tree_area)
        self._right = column(card("The race: wins less losses", self.race, grows=self.race), playoffs, spacing=12)
        self._right.setStretch(0, 4)
        layout = row(left, self._right, spacing=12)
        layout.setStretch(0, 5)
        layout.setStretch(1, 4)
        self.setLayout(layout)

    def refresh(self, season: Season) -> None:
        store = self._bridge.store
        is_past = season.number < store.campaign.season.number
        why_empty = "This season had no schedule." if is_past else "There are no teams yet."
        looks = crests.looks_in(store, season.number)
        self._show_table(standings(store, season.number), looks, why_empty)
        missing = left_out(store, season.number)
        self.left_out.setText(missing)
        self.left_out.setVisible(bool(missing))
        self.race.show_race(race(store, season.number), self._bridge.team_id, looks)
        playoffs = bracket(store, season)
        self._right.setStretch(1, 5 if playoffs else 1)
        self.tree.show_rounds(playoff_tree(store, season.number), season.number)
        self.state.setText(self._describe_playoffs(playoffs, is_past=is_past))
        self.start.setVisible(not is_past and not why_no_playoffs(store))

    def _show_table(self, table: Standings, looks: dict[int, TeamLook], why_empty: str) -> None:
        team_id = self._bridge.team_id
        rows = []
        for place, (division, in_division) in enumerate(table.divisions, 1):
            if division:
                rows.append((-place, [Cell(chips=[(division, "plain")]), *(Cell() for _ in table.titles)]))
            for standing in in_division:
                name = Cell(standing.team, "bold" if standing.team_id == team_id else "", crest=looks[standing.team_id])
                name.links = to_team(standing.team_id, standing.team)
                rows.append((standing.team_id, [name, *map(Cell, table.figures(standing))]))
        figures = [_column(title) for title in table.titles]
        self.table.fill((Column("Team", 16, 1), *figures), rows, why_empty)
        self.tie_breaks.setText(table.tie_breaks)
        self.table.select(team_id)

    def _describe_playoffs(self, playoffs: Bracket | None, *, is_past: bool) -> str:
        if is_past and not playoffs:
            return "This season had no playoffs."
        if not playoffs:
            return why_no_playoffs(self._bridge.store) or "Every game has been played."
        if playoffs.champion:
            return f"{playoffs.champion} are the champions."
        if is_past:
            return "These playoffs were never finished."
        return f"Best of {playoffs.best_of}."
