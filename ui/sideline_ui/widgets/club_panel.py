"""The middle of the Club screen, which each sport gives. By default it is the starters and the bench, in order."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.depth_chart import moved, suggest_order
from sideline.rules.players import Sheet
from sideline.services.reports import game_day
from sideline.services.reports.links import to_player
from sideline.services.sports import depth_chart
from sideline_ui.bridge import Bridge
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Label, allow, button, caption, card, column, literal, offer, row
from sideline_ui.widgets.order_table import GRIP, HOW_TO_MOVE, OrderTable
from sideline_ui.widgets.table import Cell, Column


class ClubPanel(QWidget):
    is_only_for_games = False  # a team with nobody to play is then spared it, until it is asked for

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.store = bridge.store

    def show_team(self, team_id: int) -> None:
        raise NotImplementedError

    def offer_change(self, player_id: int) -> None:
        """Chooses a player's row, and opens what can be done with it."""
        raise NotImplementedError


def name_cell(sheet: Sheet, look: str = "", *, shows_absence: bool = True) -> Cell:
    """Returns a player's name, followed by how they are and who plays them."""
    player = sheet.player
    state, tone = status.state_tag(sheet)
    reason = sheet.why_unavailable()
    marks = []
    if reason and shows_absence:
        marks.append((state.replace("back ", ""), tone))
    elif sheet.nagging:
        marks.append(("▲", "nagging"))
    lines = [player.name, reason or state]
    if player.played_by:
        marks.append((player.played_by, "plain"))
        lines.append(f"Played by {player.played_by}")
    return Cell(player.name, look, tip="\n".join(filter(None, lines)), marks=marks, links=[to_player(player)])


class DepthChartPanel(ClubPanel):
    title = "Starters and bench"

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._team_id = 0
        self._squad: list[Sheet] = []
        self._places = 0
        self.table = OrderTable(self.title, self._fill_menu)
        self.table.moved.connect(self._move)
        self.change = button("Change…", self.table.open_menu, "small")
        self.suggest = button("Suggest", self._suggest, "small")
        self.setFocusProxy(self.table)
        self.head = row(caption(self.title), None, Label(HOW_TO_MOVE, "muted"), self.change, self.suggest)
        chart = card("", self.head, self.table, grows=self.table)
        self.below_chart = column(chart, grows=chart)
        self.cards = row(self.below_chart, spacing=12, grows=self.below_chart)
        self.setLayout(self.cards)

    def columns(self) -> list[Column]:
        """Returns the columns between a player's name and their part in the next game."""
        return [Column(skill.name, 11, 1) for skill in self.store.campaign.ratings.skills[:5]]

    def cells(self, sheet: Sheet) -> list[Cell]:
        return [Cell(sheet.roll(skill)) for skill in sheet.ratings.skills[:5]]

    def show_team(self, team_id: int) -> None:
        self._team_id = team_id
        self._squad = depth_chart.in_order(self.store, team_id)
        self._places = depth_chart.starting_places(self.store)
        starting = {sheet.player.id for _, sheet in game_day.plan(self.store, team_id).lineup if sheet}
        rows = []
        for place, sheet in enumerate(self._squad):
            is_regular = place < self._places
            cells = [
                Cell(),
                Cell(str(place + 1)) if is_regular else Cell("Bench", "muted"),
                name_cell(sheet, "bold" if is_regular else ""),
                *self.cells(sheet),
                _part(sheet, is_regular=is_regular, starts=sheet.player.id in starting),
            ]
            rows.append((sheet.player.id, cells))
        columns = [
            GRIP,
            Column("", 6),
            Column("Player", 28, 1),
            *self.columns(),
            Column("Next game", 10),
        ]
        self.table.fill(columns, rows, "This team has no players. Add some on the Roster screen.")
        if rows and self.table.key is None:
            self.table.select(self.table.keys[0])
        why_not = None if rows else "This team has no players."
        allow(self.change, why_not)
        allow(self.suggest, why_not, "Player characters first, and then the most skilled")

    def offer_change(self, player_id: int) -> None:
        self.table.select(player_id)
        self.table.open_menu()

    def _fill_menu(self, menu: QMenu) -> None:
        place = self.table.place or 0
        is_regular = place < self._places
        for other, sheet in enumerate(self._squad):
            if is_regular != (other < self._places):
                name = literal(sheet.player.name) + status.suffix(sheet)
                offer(menu, f"Swap with {name}", partial(self._swap, place, other))
        if menu.isEmpty():
            offer(menu, "Swap", lambda: None, "There is nobody on the bench.")

    def _swap(self, first: int, second: int) -> None:
        order = self.table.keys
        order[first], order[second] = order[second], order[first]
        self.bridge.send(depth_chart.ArrangeSquad(self._team_id, tuple(order)))

    def _move(self, old_place: int, new_place: int) -> None:
        self.bridge.send(depth_chart.ArrangeSquad(self._team_id, moved(self.table.keys, old_place, new_place)))

    def _suggest(self) -> None:
        self.bridge.send(depth_chart.ArrangeSquad(self._team_id, suggest_order(self._squad)))


def _part(sheet: Sheet, *, is_regular: bool, starts: bool) -> Cell:
    if starts:
        return Cell(chips=[("Starts" if is_regular else "Steps in", "good")])
    if not is_regular:
        return Cell()
    return Cell(chips=[("Out", "serious") if sheet.why_unavailable() else ("Sits out", "plain")])
