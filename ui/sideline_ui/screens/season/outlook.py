"""Whom to heal, whom to sit, and what the season's injuries have cost."""

from collections import defaultdict
from datetime import timedelta

from PySide6.QtWidgets import QWidget

from sideline.rules import injuries
from sideline.rules.campaign import Season
from sideline.rules.injuries import Injury
from sideline.rules.season import outlook
from sideline.rules.wording import count, listed, percent, short_date
from sideline.services.league import cards, sheets
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.charts import Bars
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Label, caption, card, column, frame, row
from sideline_ui.widgets.fields import DateBox
from sideline_ui.widgets.table import Cell, Column, Table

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
        self._bridge, self._looked_at = bridge, object()
        self.day, self.healing, self.fit = (
            DateBox("Looking ahead to", bridge.store.campaign.today),
            Label(look="title", wraps=True),
            Label(wraps=True),
        )
        self.day.changed.connect(self._show_day)
        self.next, self.costs = Label(look="muted"), Table("What each injury costs")
        self.by_player, self.by_trait = Bars("Days lost by player"), Bars("Days lost by trait")
        against = (
            f"The chance to win a challenge against an average {outlook.USUAL_POOL}, or to make a d10 check of "
            f"{outlook.USUAL_DIFFICULTY}: now, and with this one injury healed. Heal from the top."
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
        right = frame(
            column(
                *(card(bars.accessibleName(), bars, grows=bars) for bars in (self.by_player, self.by_trait)), spacing=12
            )
        )
        right.setFixedWidth(380)
        self.setLayout(row(left, right, spacing=12, grows=left))

    def refresh(self, season: Season) -> None:
        store, team_id, campaign = self._bridge.store, self._bridge.team_id, self._bridge.store.campaign
        coming = [
            each.day
            for each in store.fixtures.of(campaign.season.number)
            if team_id in each.teams and each.day > campaign.today
        ]
        self._game_day = min(coming, default=None)
        if self._looked_at != (looking := (campaign.today, self._game_day)):
            self._looked_at = looking
            self.day.show_day(self._game_day or campaign.today + timedelta(7))
        self._own = sheets.sheets(store, team_id)
        names, rows = sheets.told_apart(store.players.of(team_id)), []
        for sheet in self._own:
            for injury in sheet.nagging:
                cost = outlook.cost_of(injury, sheet, campaign.house_rules)
                lost = float(cost.healed - cost.now) if cost else 0
                odds = (
                    [Cell(cost.skill), *(Cell(f"{float(each):.1%}", order=each) for each in cost[1:])]
                    if cost
                    else [Cell("None"), Cell(order=0), Cell(order=0)]
                )
                who = Cell(names[sheet.player.id], "bold" * sheet.player.starter)
                rows.append(
                    (
                        injury.id,
                        [
                            who,
                            Cell(chips=[status.injury_tag(injury)]),
                            *odds,
                            Cell(f"{100 * lost:.1f} points", order=-lost),
                        ],
                    )
                )
        self.costs.fill(_COLUMNS, sorted(rows, key=lambda each: each[1][-1].order), "Nobody has a nagging injury.")
        later = (each.start for each in campaign.seasons if each.number > season.number)
        until = min((campaign.today, *later))
        history = [each for each in store.injuries.of(team_id) if season.start <= each.day <= until]
        own: dict[int, list[Injury]] = defaultdict(list)
        for injury in history:
            own[injury.player_id].append(injury)
        self.by_player.show_bars([(names[key], injuries.days_missed(each, until)) for key, each in own.items()])
        self.by_trait.show_bars(list(outlook.days_by_trait(history, until).items()))
        self._show_day()

    def _show_day(self) -> None:
        store, team_id, day = self._bridge.store, self._bridge.team_id, self.day.last_day
        if team_id is None:
            self.healing.setText("There are no teams yet.")
            return
        rules, days = store.campaign.house_rules, max(0, min(3660, (day - store.campaign.today).days))
        chance = outlook.chance_of_healing(
            cards.deck(store, store.teams.get(team_id)), rules, days, outlook.cards_a_day(self._own, rules)
        )
        self.next.setText("the next game after today" * (day == self._game_day))
        self.healing.setText(f"{percent(chance)} that a healing card comes in {count(days, 'day')}")
        then = sheets.sheets(store, team_id, day=day)
        out = [f"{each.player.name} ({status.out_tag(each.out_until)[0]})" for each in then if each.serious]
        self.fit.setText(
            f"On {short_date(day)}, {len(then) - len(out)} of {count(len(then), 'player')} are fit."
            + f" Out: {listed(out[:12])}." * bool(out)
        )
