"""The batting order: the usual one with or without a designated hitter, or the next game's."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.baseball import lineups, plan_edits
from sideline.rules.baseball.game import FIELD, NOBODY, Spot
from sideline.rules.depth_chart import moved
from sideline.rules.statistics import Figures
from sideline.rules.wording import short_date
from sideline.services.league.sheets import told_apart
from sideline.services.sports.baseball.club_rows import HitterRow, hitter_rows
from sideline.services.sports.baseball.lineups import Squad
from sideline.services.sports.baseball.plans import ChangeTonight, SavePlan, SuggestPlan
from sideline_ui.bridge import Bridge
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Elided, button, caption, card, literal, offer, row
from sideline_ui.widgets.club_panel import name_cell
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.order_table import GRIP, HOW_TO_MOVE, OrderTable
from sideline_ui.widgets.table import Cell, Column

View = Literal["with_dh", "without_dh", "tonight"]
_POSITIONS = (*FIELD, "DH")  # a row's key is its position's place here, so that the choice follows a move
_COLUMNS = (
    GRIP,
    Column("", 1),
    Column("Player", 20, 3),
    Column("Pos", 3, tip="Position"),
    Column("Hitting", 6, tip="Dice, and the number to roll at or under", is_figure=True),
    Column("AVG", 4, tip="Batting average this season", is_figure=True),
    Column("Next in", 12, 1, tip="Who has the position when the regular cannot play", is_figure=True),
)


class BattingOrder(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._rows: list[HitterRow] = []
        self.view = Picker("Which batting order", letters=17)
        self.view.picked.connect(self._fill)
        self.table = OrderTable("Batting order", self._fill_menu)
        self.table.moved.connect(lambda old, new: self._save(moved(self._order, old, new)))
        self.change = button("Change…", self.table.open_menu, "small", "The player, the position or who is next in")
        self.suggest = button("Suggest", self._suggest, "small", "A new order, rotation and bullpen, from the ratings")
        self.hint = Elided(look="muted")
        head = row(caption("Batting order"), None, self.view, self.change, self.suggest, spacing=6)
        self.setLayout(row(card("", head, self.table, self.hint, grows=self.table)))

    def show_team(self, team: Squad, figures: Mapping[int, Figures]) -> None:
        self._team = team
        self._figures = figures
        usual: list[tuple[View, str]] = [("with_dh", "Usual, with a DH"), ("without_dh", "Usual, pitcher bats")]
        if not team.rules.designated_hitter:
            usual.reverse()
        is_today = team.club.day == self._bridge.store.campaign.today
        self.view.offer([*usual, ("tonight", "Tonight only" if is_today else f"{short_date(team.club.day)} only")])
        self._fill()

    def choose(self, player_id: int) -> bool:
        """Chooses a player's row in the order that the next game asks for, and says whether there is one."""
        has_dh = self._team.rules.designated_hitter
        for position in (spot.position for spot in self._team.club.order(has_dh) if spot.player_id == player_id):
            if position != "P":
                self.view.setCurrentIndex(2 if self._team.club.changes.has_order_for(has_dh) else 0)
                self._fill()
                self.table.select(_POSITIONS.index(position))
                return True
        return False

    @property
    def _has_dh(self) -> bool:
        if self.view.value == "tonight":
            return self._team.rules.designated_hitter
        return bool(self.view.value == "with_dh")

    @property
    def _order(self) -> tuple[Spot, ...]:
        club = self._team.club
        return club.order(self._has_dh) if self.view.value == "tonight" else club.plan.order(self._has_dh)

    def _fill(self) -> None:
        self._rows = hitter_rows(self._team, self._order, self._has_dh, self._figures)
        rows = [(_POSITIONS.index(row.spot.position), _cells(place, row)) for place, row in enumerate(self._rows, 1)]
        self.table.fill(_COLUMNS, rows)
        if self.table.key is None:
            self.table.select(self.table.keys[0])
        if self.view.value == "tonight":
            state = "Changes here last for one day."
        elif self._team.club.is_saved:
            state = "Each change is saved at once."
        else:
            state = "It follows the Roster's starters until changed."
        self.hint.setText(f"{HOW_TO_MOVE}. {state}")

    def _fill_menu(self, menu: QMenu) -> None:
        place = self.table.place or 0
        order = self._order
        player_id, position = order[place]
        if position == "P":
            offer(menu, "Change the pitcher", lambda: None, "Whoever starts bats here. Change that in the rotation.")
            return
        self._offer_players(menu.addMenu("&Player"), position, player_id, partial(self._put_in, place))
        positions = menu.addMenu("P&osition")
        in_lineup = _POSITIONS if self._has_dh else FIELD
        for other in in_lineup[1:]:  # the first is the pitcher
            _tick(positions, other, partial(self._save, lineups.with_position(order, place, other)), other == position)
        next_in = menu.addMenu("&Next in")
        named = self._team.club.plan.replacements.get(position, NOBODY)
        _tick(next_in, "Whoever is best", partial(self._name_replacement, position, NOBODY), not named)
        self._offer_players(next_in, position, named, partial(self._name_replacement, position), only_bench=True)
        if player_id in self._team.club.sheets:
            menu.addSeparator()
            offer_rest(menu, self._bridge, self._team, player_id)

    def _offer_players(
        self, menu: QMenu, position: str, present: int, on_chosen: Callable[[int], object], *, only_bench: bool = False
    ) -> None:
        """Lists the bench with the best at a position first, then those in the order, and then the pitchers."""
        squad = list(self._team.club.sheets.values())
        names = told_apart(sheet.player for sheet in squad)
        batting = {spot.player_id for spot in self._order}
        squad.sort(key=lambda sheet: lineups.fitness_for(sheet, position), reverse=True)
        pitchers = QMenu("A pitcher", menu)
        for sheet in sorted(squad, key=lambda sheet: sheet.player.id in batting):
            player = sheet.player
            if only_bench and player.id in batting:
                continue
            hitting = sheet.roll(sheet.ratings.parse_skill("Hitting"))
            text = " · ".join(filter(None, (literal(names[player.id]), player.position, hitting))) + status.suffix(
                sheet
            )
            if player.id in batting and player.id != present:
                text += " (swap places)"
            listing = pitchers if player.position in lineups.PITCHERS else menu
            _tick(listing, text, partial(on_chosen, player.id), player.id == present)
        if not pitchers.isEmpty():
            menu.addMenu(pitchers)

    def _put_in(self, place: int, player_id: int) -> None:
        self._save(lineups.with_player(self._order, place, player_id))

    def _name_replacement(self, position: str, player_id: int) -> None:
        plan = plan_edits.with_replacement(self._team.club.plan, position, player_id)
        self._bridge.send(SavePlan(self._team.team_id, plan))

    def _save(self, order: tuple[Spot, ...]) -> None:
        club = self._team.club
        if self.view.value == "tonight":
            self._bridge.send(ChangeTonight(self._team.team_id, replace(club.changes, order=order)))
        else:
            self._bridge.send(SavePlan(self._team.team_id, plan_edits.with_order(club.plan, order, self._has_dh)))

    def _suggest(self) -> None:
        self._bridge.send(SuggestPlan(self._team.team_id))


def offer_rest(menu: QMenu, bridge: Bridge, team: Squad, player_id: int) -> None:
    is_resting = player_id in team.club.changes.resting
    command = team.rest_tonight(player_id, rests=not is_resting)
    why_not = team.club.sheets[player_id].why_unavailable()
    offer(menu, "Play &tonight" if is_resting else "Rest &tonight", partial(bridge.send, command), why_not)


def _tick(menu: QMenu, text: str, on_chosen: Callable[[], object], is_present: bool) -> None:
    action = offer(menu, text, on_chosen)
    action.setCheckable(True)
    action.setChecked(is_present)


def _cells(place: int, hitter: HitterRow) -> list[Cell]:
    sheet = hitter.sheet
    look = "bold" if sheet and sheet.player.played_by else ""
    if hitter.why_out or not sheet:
        look = "muted"
    name = name_cell(sheet, look) if sheet else Cell(hitter.name, look)
    if hitter.why_out and not (sheet and sheet.why_unavailable()):
        marks = [("Rests" if sheet else "Has left", "plain")]
        name = Cell(hitter.name, look, tip=hitter.why_out, marks=marks, links=name.links)
    next_in = Cell(hitter.next_in, "muted")
    if hitter.steps_in:
        next_in = Cell(f"▸ {hitter.steps_in}", "hurt", tip=f"{hitter.steps_in} has this position in the next game")
    return [
        Cell(),
        Cell(str(place), "muted"),
        name,
        Cell(hitter.spot.position),
        Cell(hitter.hitting),
        Cell(hitter.average),
        next_in,
    ]
