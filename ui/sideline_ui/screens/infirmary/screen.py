"""The injuries of a team or the league, and who is fit on a given day."""

from datetime import date

from PySide6.QtWidgets import QCheckBox

from sideline.rules.injuries import Injury
from sideline.rules.wording import count, long_date, short_date
from sideline.services.league import sheets
from sideline.services.league.injuries import ClearInjury, DeleteInjury
from sideline_ui.bridge import Bridge
from sideline_ui.screens.infirmary.end_check import EndCheckPanel
from sideline_ui.screens.infirmary.injury_form import InjuryForm
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Label, allow, button, caption, card, column, frame, row
from sideline_ui.widgets.exports import export_button
from sideline_ui.widgets.fields import DateBox
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, Table
from sideline_ui.widgets.timeline import Timeline

_COLUMNS = (
    Column("Player", 14, 2),
    Column("Injury", 11),
    Column("Since", 6),
    Column("Cause", 10, 3),
    Column("Dice", 4.5),
    Column("Cure", 21, 0.5),
)
_FIT = (Column("", 8, 1), Column("", 14.5))


class InfirmaryScreen(BaseScreen):
    tables = frozenset({"campaign", "team", "player", "injury"})

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._injuries: dict[int, Injury] = {}
        self._today = self.store.campaign.today
        self.check = EndCheckPanel(bridge)
        self.healed, self.league = QCheckBox("Healed too"), QCheckBox("All teams")
        for box in (self.healed, self.league):
            box.toggled.connect(self.refresh)
        self.table, self.timeline = Table("Injuries"), Timeline()
        self.table.chosen.connect(self._allow)
        self.table.opened.connect(self._edit)
        self.add, self.edit = button("Add…", self._add, "small"), button("Edit…", self._edit, "small")
        self.clear = button("Heal now", lambda: bridge.send(ClearInjury(self.table.key or 0)), "small")
        self.delete = button("Delete", lambda: bridge.send(DeleteInjury(self.table.key or 0)), "small")
        self.export = export_button(bridge, "injuries", look="small")
        head = row(caption("Injuries"), None, self.healed, self.league, self.export)
        foot = row(self.add, self.edit, self.clear, self.delete, None, spacing=6)
        left = column(card("", head, self.table, foot, grows=self.table), self.timeline.in_card(), spacing=12)
        left.setStretch(0, 3)
        left.setStretch(1, 2)
        self.day, self.fit = DateBox("Fit on", self._today), Label(look="bold", wraps=True)
        self.day.changed.connect(self._show_fit)
        self.unfit = Table("Not fit on that day", sorts=False)
        self.unfit.horizontalHeader().hide()
        fit = card("", row(caption("Who is fit on"), None, self.day), self.fit, self.unfit, grows=self.unfit)
        right = frame(column(card("END check", self.check), fit, spacing=12, grows=fit))
        right.setFixedWidth(320)
        self.arrange(row(left, right, spacing=12, grows=left))

    @property
    def _scope(self) -> int | None:
        return None if self.league.isChecked() else self.bridge.team_id

    def show_player(self, player_id: int) -> None:
        self.bridge.show_team(self.store.players.get(player_id).team_id)
        self.check.choose(player_id)
        self.table.select(next((key for key in self.table.keys if self._injuries[key].player_id == player_id), None))
        self._allow()

    def refresh(self) -> None:
        today, teams = self.store.campaign.today, sheets.team_names(self.store)
        if today != self._today:
            self.day.show_day(today)
        self._today, everything = today, self.healed.isChecked()
        players = {each.id: each for each in self.store.players.of(self._scope) if everything or not each.released}
        found = (
            self.store.injuries.of(self._scope)
            if everything
            else self.store.injuries.not_over_before(today, self._scope)
        )
        found = [each for each in found if each.player_id in players and (everything or each.is_active(today))]
        found.sort(key=lambda each: (each.is_active(today), each.day, each.id), reverse=True)
        self._injuries, rows = {each.id: each for each in found}, []
        names = sheets.told_apart(players.values())
        for each in found:
            player, (text, tone), is_active = players[each.player_id], status.injury_tag(each), each.is_active(today)
            name = names[player.id] + (f" · {teams[player.team_id]}" if self.league.isChecked() else "")
            cells = [
                Cell(name, "bold" if is_active else "muted"),
                Cell(chips=[(text, tone if is_active else "plain")]),
                Cell(short_date(each.day), order=each.day, tip=long_date(each.day)),
                Cell(each.story, "muted"),
                Cell(" ".join(map(str, each.dice)), "muted", each.dice),
                Cell(status.ending(each, today), "" if is_active else "muted", each.ends or date.max),
            ]
            rows.append((each.id, cells))
        self.table.fill(_COLUMNS, rows, "Nobody is hurt. Make an END check on the right, or add an injury yourself.")
        self.timeline.show_team(self.store, self._scope)
        self.check.offer(sheets.by_team(self.store, self._scope), teams if self.league.isChecked() else {})
        self._show_fit()
        self._allow()

    def _show_fit(self) -> None:
        then = sheets.sheets(self.store, self._scope, day=self.day.last_day)
        out, names = [each for each in then if each.serious], sheets.told_apart(each.player for each in then)
        self.fit.setText(f"{len(then) - len(out)} of {count(len(then), 'player')} fit")
        rows = [
            (each.player.id, [Cell(names[each.player.id]), Cell(chips=[status.out_tag(each.out_until)])])
            for each in out
        ]
        self.unfit.fill(_FIT, rows, "Nobody is sidelined on that day.")

    def _allow(self) -> None:
        chosen = self._injuries.get(self.table.key or 0)
        none = None if chosen else "Choose an injury in the table first."
        allow(
            self.add,
            None if self.check.sheets else "There are no players yet.",
            "The GM gives an injury, with no roll.",
        )
        allow(self.edit, none)
        over = "This injury is over already." if chosen and not chosen.is_active(self._today) else None
        allow(self.clear, none or over, "The GM clears it. It stays in the history.")
        allow(self.delete, none, "Strike it out, as if it had never happened.")

    def _add(self) -> None:
        blank = Injury(self.check.player.value, "nagging", self._today, self.check.attribute.value)
        InjuryForm(self.window(), self.bridge, blank, [each.player for each in self.check.sheets.values()]).open()

    def _edit(self) -> None:
        if chosen := self._injuries.get(self.table.key or 0):
            squad = self.store.players.of(self.store.players.get(chosen.player_id).team_id)
            InjuryForm(self.window(), self.bridge, chosen, squad).open()
