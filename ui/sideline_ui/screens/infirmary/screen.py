"""The injuries of a team or the league, and who is fit on a given day."""

from datetime import date

from PySide6.QtWidgets import QCheckBox

from sideline.rules.injuries import Injury
from sideline.rules.wording import count, long_date, short_date
from sideline.services.league import sheets
from sideline.services.league.injuries import ClearInjury, DeleteInjury
from sideline.services.reports import choices, infirmary
from sideline.services.reports.links import Link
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
    Column("Player", 15, 2),
    Column("Injury", 11),
    Column("Since", 6),
    Column("Cause", 7, 3),
    Column("Dice", 6),
    Column("Cure", 21, 0.1),
)
_UNFIT_COLUMNS = (Column("", 8, 1), Column("", 14.5))


class InfirmaryScreen(BaseScreen):
    tables = frozenset({"campaign", "team", "player", "injury"})
    least_height = 520

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._injuries: dict[int, Injury] = {}
        self._today = self.store.campaign.today
        self.check = EndCheckPanel(bridge)
        self.healed = QCheckBox("Healed too")
        self.league = QCheckBox("All teams")
        for box in (self.healed, self.league):
            box.toggled.connect(self.refresh)
        self.table = Table("Injuries", names_select=True)
        self.timeline = Timeline()
        self.table.chosen.connect(self._enable_buttons)
        self.table.opened.connect(self._edit)
        self.add = button("Add…", self._add, "small")
        self.edit = button("Edit…", self._edit, "small")
        self.clear = button("Heal now", lambda: bridge.send(ClearInjury(self.table.key or 0)), "small")
        self.delete = button("Delete", lambda: bridge.send(DeleteInjury(self.table.key or 0)), "small")
        self.export = export_button(bridge, "injuries", look="small")
        head = row(caption("Injuries"), None, self.healed, self.league, self.export)
        foot = row(self.add, self.edit, self.clear, self.delete, None, spacing=6)
        left = column(card("", head, self.table, foot, grows=self.table), self.timeline.in_card(), spacing=12)
        left.setStretch(0, 3)
        left.setStretch(1, 2)
        self.day = DateBox("Fit on", self._today)
        self.fit = Label(look="bold", wraps=True)
        self.day.changed.connect(self._show_fit)
        self.unfit = Table("Not fit on that day", sorts=False)
        self.unfit.horizontalHeader().hide()
        fit = card("", row(caption("Who is fit on"), None, self.day), self.fit, self.unfit, grows=self.unfit)
        right = frame(column(card("END check", self.check), fit, spacing=12, grows=fit))
        right.setFixedWidth(320)
        self.arrange(row(left, right, spacing=12, grows=left))

    @property
    def _scope(self) -> int | None:
        """Returns the id of the team on show, or None for the whole league."""
        return None if self.league.isChecked() else self.bridge.team_id

    def show_player(self, player_id: int) -> None:
        self.bridge.show_team(self.store.players.get(player_id).team_id)
        self.check.choose(player_id)
        theirs = [key for key in self.table.keys if self._injuries[key].player_id == player_id]
        self.table.select(theirs[0] if theirs else None)
        self._enable_buttons()

    def refresh(self) -> None:
        today = self.store.campaign.today
        if today != self._today:
            self.day.show_day(today)
        self._today = today
        self.league.setVisible(len(self.store.teams.all()) > 1)
        listed = infirmary.injury_rows(self.store, self._scope, with_history=self.healed.isChecked())
        self._injuries = {line.injury.id: line.injury for line in listed}
        rows = [(line.injury.id, self._cells(line)) for line in listed]
        self.table.fill(_COLUMNS, rows, "Nobody is hurt. Make an END check on the right, or add an injury yourself.")
        self.timeline.show_team(self.store, self._scope)
        team_names = sheets.team_names(self.store) if self.league.isChecked() else {}
        self.check.offer(choices.sheets_for_an_end_check(self.store, self._scope), team_names)
        self._show_fit()
        self._enable_buttons()

    def _cells(self, line: infirmary.InjuryRow) -> list[Cell]:
        injury = line.injury
        name = line.player_name
        if self.league.isChecked():
            name += f" · {line.team_name}"
        text, tone = status.injury_tag(injury)
        return [
            Cell(
                name, "bold" if line.is_active else "muted", links=[Link("player", injury.player_id, line.player_name)]
            ),
            Cell(chips=[(text, tone if line.is_active else "plain")]),
            Cell(short_date(injury.day), order=injury.day, tip=long_date(injury.day)),
            Cell(injury.story, "muted"),
            Cell(" ".join(map(str, injury.dice)), "dice", order=injury.dice),
            Cell(status.ending(injury, self._today), "" if line.is_active else "muted", order=injury.ends or date.max),
        ]

    def _show_fit(self) -> None:
        fitness = infirmary.fitness(self.store, self._scope, self.day.last_day)
        self.fit.setText(f"{fitness.fit} of {count(fitness.players, 'player')} fit")
        rows = []
        for player in fitness.sidelined:
            name = Cell(player.name, links=[Link("player", player.player_id, player.name)])
            rows.append((player.player_id, [name, Cell(chips=[status.out_tag(player.until)])]))
        self.unfit.fill(_UNFIT_COLUMNS, rows, "Nobody is sidelined on that day.")

    def _enable_buttons(self) -> None:
        chosen = self._injuries.get(self.table.key or 0)
        none_chosen = None if chosen else "Choose an injury in the table first."
        no_players = None if self.check.sheets else "There are no players yet."
        allow(self.add, no_players, "The GM gives an injury, with no roll.")
        allow(self.edit, none_chosen)
        over = "This injury is over already." if chosen and not chosen.is_active(self._today) else None
        allow(self.clear, none_chosen or over, "The GM clears it. It stays in the history.")
        allow(self.delete, none_chosen, "Strike it out, as if it had never happened.")

    def _add(self) -> None:
        blank = Injury(self.check.player.value, "nagging", self._today, self.check.attribute.value)
        players = [sheet.player for sheet in self.check.sheets.values()]
        InjuryForm(self.window(), self.bridge, blank, players).open()

    def _edit(self) -> None:
        if chosen := self._injuries.get(self.table.key or 0):
            squad = choices.teammates(self.store, chosen.player_id)
            InjuryForm(self.window(), self.bridge, chosen, squad).open()
