"""The rotation and the bullpen, with each pitcher's last few days."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.baseball import lineups, plan_edits
from sideline.rules.baseball.plan import ROLES, Plan, Role
from sideline.rules.statistics import Figures
from sideline.rules.wording import count, short_date, weekday_date
from sideline.services.sports.baseball.club_rows import PitcherRow, days_shown, pitcher_rows
from sideline.services.sports.baseball.lineups import Squad
from sideline.services.sports.baseball.plans import SavePlan
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.club.batting import offer_rest
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Elided, allow, button, caption, card, literal, menu_button, offer, row
from sideline_ui.widgets.club_panel import name_cell
from sideline_ui.widgets.order_table import GRIP, HOW_TO_MOVE, OrderTable
from sideline_ui.widgets.table import Cell, Column


class PitchingStaff(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._rows: list[PitcherRow] = []
        self.table = OrderTable("Rotation and bullpen", self._fill_menu)
        self.table.moved.connect(lambda old, new: self._save(plan_edits.with_pitcher_moved(self._team.club, old, new)))
        self.change = button("Change…", self.table.open_menu, "small")
        self.add = menu_button("Add", self._offer_others, "small")
        hint = Elided(f"{HOW_TO_MOVE}. A day's figure is the batters faced.", "muted")
        head = row(caption("Rotation and bullpen"), None, self.add, self.change, spacing=6)
        self.setLayout(row(card("", head, self.table, hint, grows=self.table)))

    def show_team(self, team: Squad, figures: Mapping[int, Figures]) -> None:
        store = self._bridge.store
        self._team = team
        self._rows = pitcher_rows(store, team, figures)
        days = days_shown(store, team)
        columns = (
            GRIP,
            Column("Role", 5.5),
            Column("Pitcher", 16, 3),
            Column("Dice", 5.5, tip="Pitching: dice, and the number to roll at or under", is_figure=True, gives_way=1),
            Column("W–L", 4, tip="Wins and losses this season", is_figure=True, gives_way=3),
            Column("ERA", 4, tip="Earned run average this season", is_figure=True),
            *(_day_column(day) for day in days),
            Column("", 0),
            Column("Tonight" if team.club.day == store.campaign.today else short_date(team.club.day), 11),
        )
        rows = [(pitcher.sheet.player.id, _cells(pitcher, days)) for pitcher in self._rows]
        self.table.fill(columns, rows, "This team has no pitchers. Add gives a player a place here.")
        if rows and self.table.key is None:
            self.table.select(self.table.keys[0])
        allow(self.change, None if rows else "This team has no pitchers.", "The role, or tonight's start or rest")
        has_others = len(rows) < len(team.club.sheets)
        allow(self.add, None if has_others else "There is nobody else.", "Put another player in the bullpen")

    def _fill_menu(self, menu: QMenu) -> None:
        team = self._team
        pitcher = self._rows[self.table.place or 0]
        player_id = pitcher.sheet.player.id
        roles: dict[Role | None, str] = {None: "In the rotation"}
        for role, title in (roles | dict(ROLES.items())).items():
            action = offer(menu, title, partial(self._give_role, player_id, role))
            action.setCheckable(True)
            action.setChecked(role == pitcher.role)
        if pitcher.sheet.player.position not in lineups.PITCHERS:
            offer(menu, "Not a pitcher", partial(self._save, plan_edits.off_the_staff(team.club, player_id)))
        menu.addSeparator()
        why_not = pitcher.sheet.why_unavailable() or team.tired.get(player_id)
        offer(menu, "&Start tonight", partial(self._bridge.send, team.start_tonight(player_id)), why_not)
        offer_rest(menu, self._bridge, team, player_id)

    def _offer_others(self, menu: QMenu) -> None:
        others = [sheet for key, sheet in self._team.club.sheets.items() if key not in self.table.keys]
        for sheet in sorted(others, key=lambda sheet: -lineups.expected(sheet, "Pitching")):
            text = f"{literal(sheet.player.name)} · {sheet.roll(sheet.ratings.parse_skill('Pitching'))}"
            offer(menu, text, partial(self._give_role, sheet.player.id, "long"))

    def _give_role(self, player_id: int, role: Role | None) -> None:
        if (player_id, role) not in plan_edits.staff(self._team.club):
            self._save(plan_edits.with_role(self._team.club, player_id, role))

    def _save(self, plan: Plan) -> None:
        self._bridge.send(SavePlan(self._team.team_id, plan))


def _day_column(day: date) -> Column:
    return Column(weekday_date(day)[:2], 2.2, tip=f"Batters faced on {weekday_date(day)}", is_figure=True, gives_way=2)


def _cells(pitcher: PitcherRow, days: list[date]) -> list[Cell]:
    player = pitcher.sheet.player
    faced = [
        Cell("·", "muted", tip=f"Did not pitch on {short_date(day)}")
        if batters is None
        else Cell(str(batters), "bold", tip=f"{count(batters, 'batter')} on {short_date(day)}")
        for day, batters in zip(days, pitcher.faced, strict=True)
    ]
    state = Cell(chips=[(pitcher.state, pitcher.tone)], tip=pitcher.why)
    if pitcher.sheet.serious:
        text, tone = status.out_tag(pitcher.sheet.out_until)
        state = Cell(chips=[(text.replace("back ", ""), tone)], tip=pitcher.why)
    elif not pitcher.tone:
        state = Cell(pitcher.state, "muted", tip=pitcher.why)
    return [
        Cell(),
        Cell(pitcher.title, "muted"),
        name_cell(pitcher.sheet, "bold" if player.played_by else "", shows_absence=False),
        Cell(pitcher.pitching),
        Cell(pitcher.record),
        Cell(pitcher.era),
        *faced,
        Cell(),
        state,
    ]
