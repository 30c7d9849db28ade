"""Whom to heal, whom to sit, and what the season's injuries have cost."""

from datetime import date, timedelta

from PySide6.QtWidgets import QWidget

from sideline.rules.campaign import Season
from sideline.rules.season.outlook import USUAL_DIFFICULTY, USUAL_POOL
from sideline.rules.wording import count, decimal, listed, percent, short_date
from sideline.services.reports import outlook
from sideline.services.reports.links import Link, Names, to_player
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.charts import Bars
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Label, caption, card, column, frame, row
from sideline_ui.widgets.fields import DateBox
from sideline_ui.widgets.links import Sentence
from sideline_ui.widgets.table import Cell, Column, Table

_MOST_NAMES = 12
_COLUMNS = (
    Column("Player", 14, 1),
    Column("Injury", 11),
    Column("Best skill on it", 13),
    Column("Now", 6),
    Column("Healed", 6),
    Column("Costs", 9),
)


class OutlookPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._today: date | None = None
        self._game_day: date | None = None
        self.day = DateBox("Looking ahead to", bridge.store.campaign.today)
        self.day.changed.connect(self._show_forecast)
        self.healing = Label(look="title", wraps=True)
        self.fit = Sentence()
        self.next = Label(look="muted")
        self.costs = Table("What each injury costs")
        self.by_player = Bars("Days lost by player")
        self.by_trait = Bars("Days lost by trait")
        against = (
            f"The chance to win a challenge against an average {USUAL_POOL}, or to make a d10 check of "
            f"{USUAL_DIFFICULTY}: now, and with this one injury healed. Heal from the top."
        )
        costs = card(
            "What each nagging injury costs", self.costs, Label(against, "muted", wraps=True), grows=self.costs
        )
        left = column(
            card("", row(caption("Looking ahead to"), self.day, self.next, None), self.healing, self.fit),
            costs,
            spacing=12,
            grows=costs,
        )
        charts = [card(bars.accessibleName(), bars, grows=bars) for bars in (self.by_player, self.by_trait)]
        right = frame(column(*charts, spacing=12))
        right.setFixedWidth(310)
        self.setLayout(row(left, right, spacing=12, grows=left))

    def refresh(self, season: Season) -> None:
        store = self._bridge.store
        team_id = self._bridge.team_id
        today = store.campaign.today
        game_day = outlook.next_game_day(store, team_id)
        # A day that the user chose stays until the calendar moves.
        if today != self._today or game_day != self._game_day:
            self._today = today
            self._game_day = game_day
            self.day.show_day(game_day or today + timedelta(7))
        rows = [(cost.injury.id, _cost_cells(cost)) for cost in outlook.injury_costs(store, team_id)]
        self.costs.fill(_COLUMNS, rows, "Nobody has a nagging injury.")
        days_lost = outlook.days_lost(store, team_id, season)
        self.by_player.show_bars(days_lost.by_player)
        self.by_trait.show_bars(days_lost.by_trait)
        self._show_forecast()

    def _show_forecast(self) -> None:
        team_id = self._bridge.team_id
        if team_id is None:
            self.healing.setText("There are no teams yet.")
            return
        day = self.day.last_day
        forecast = outlook.forecast(self._bridge.store, team_id, day)
        self.next.setText("the next game after today" if day == self._game_day else "")
        chance = percent(forecast.chance_of_healing)
        self.healing.setText(f"{chance} that a healing card comes in {count(forecast.days, 'day')}")
        out = []
        for sheet in forecast.sidelined:
            until, _ = status.out_tag(sheet.out_until)
            out.append(f"{sheet.player.name} ({until})")
        fit = forecast.squad_size - len(out)
        text = f"On {short_date(day)}, {fit} of {count(forecast.squad_size, 'player')} are fit."
        if out:
            text += f" Out: {listed(out[:_MOST_NAMES])}."
        self.fit.say(text, Names(to_player(sheet.player) for sheet in forecast.sidelined))


def _cost_cells(line: outlook.InjuryCost) -> list[Cell]:
    name = Cell(line.name, "bold" if line.is_starter else "", links=[Link("player", line.injury.player_id, line.name)])
    cells = [name, Cell(chips=[status.injury_tag(line.injury)])]
    if line.cost:
        cells.append(Cell(line.cost.skill))
        cells += [Cell(f"{decimal(100 * chance, 1)}%", order=chance) for chance in (line.cost.now, line.cost.healed)]
    else:
        cells += [Cell("None"), Cell(order=0), Cell(order=0)]
    cells.append(Cell(f"{decimal(100 * line.chance_lost, 1)} points", order=-line.chance_lost))
    return cells
