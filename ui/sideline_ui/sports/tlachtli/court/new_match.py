"""Choosing the teams, suits and court of a match."""

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league import fixtures, sheets
from sideline.services.sports.tlachtli import courts, match, match_setup
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.board_card import SIGNS
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Label, allow, column, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import Picker


class SidePicker(QWidget):
    def __init__(self, store: Store, side: int, team_id: int) -> None:
        super().__init__()
        self._store = store
        role = "First" if side == 0 else "Second"
        self.team = Picker(f"{role} team", sheets.team_names(store).items(), 30)
        self.manager = Picker(f"{role} team is run by", match.MANAGERS.items())
        self.pilots = [
            Picker(f"{role} team's suit {place + 1}") for place in range(store.campaign.house_rules.suits_a_side)
        ]
        self.team.show_value(team_id)
        self.team.picked.connect(self._show_team)
        title = Label(f"{SIGNS[side]} {role} side", "title")
        self.setLayout(
            column(
                title,
                self.team,
                self.manager,
                Label("Pilots, in their own suits (changed on the Roster)", "muted", wraps=True),
                *self.pilots,
                spacing=5,
            )
        )
        self._show_team()

    @property
    def entry(self) -> match.TeamPilots:
        return match.TeamPilots(
            self.team.value, tuple(picker.value for picker in self.pilots if picker.value), self.manager.value
        )

    def _show_team(self) -> None:
        side = match_setup.side_choices(self._store, self.team.value, len(self.pilots))
        self.manager.show_value(side.manager)
        choices = []
        for sheet in side.squad:
            suit = f" · {sheet.player.suit.name}" if sheet.player.suit else ""
            choices.append((sheet.player.id, f"{sheet.player.numbered_name}{suit}{status.suffix(sheet)}"))
        for place, picker in enumerate(self.pilots):
            picker.offer([*choices, (None, "Nobody")])
            picker.show_value(side.lineup[place] if place < len(side.lineup) else None)


class NewMatchForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, court: str, fixture: Fixture | None) -> None:
        super().__init__(parent, "Play a match", "Go to the court", lambda: self.send(bridge, self._command))
        store = bridge.store
        self._store = store
        self._wanted_id = fixture.id if fixture else None
        first, second = match_setup.suggested_teams(store, bridge.team_id or 0, fixture)
        self.court = Picker("Court", [(key, drawn.name) for key, drawn in courts.maps(store).items()])
        self.court.show_value(court)
        self.sides = (SidePicker(store, 0, first), SidePicker(store, 1, second))
        self.free_for_all = QCheckBox("Free-for-all: every suit for itself, to pick a champion")
        self.initiative = QCheckBox("The table rolls its own initiative each round")
        self.add("Court", self.court)
        self.add("", row(*self.sides, spacing=16))
        self.kind = Label(look="bold", wraps=True)
        self.add("", self.kind)
        self.add("", self.free_for_all)
        self.add("", self.initiative)
        self.setMinimumWidth(680)
        for side in self.sides:
            side.team.picked.connect(self._show_kind)
        self.free_for_all.toggled.connect(self._show_kind)
        self._show_kind()

    def _show_kind(self) -> None:
        """Says what the match would count as, and remembers it, so that it cannot start as anything else."""
        fixture = fixtures.due_between(self._store, (side.team.value for side in self.sides), self._wanted_id)
        why_not = None
        if self.free_for_all.isChecked():
            kind = "A free-for-all does not count in the standings."
        elif fixture:
            kind = "This match counts in the playoffs." if fixture.is_playoff else "This match counts in the standings."
            why_not = fixtures.why_not_today(self._store, fixture)
        else:
            kind = "A friendly: it does not count in the standings."
        self._fixture_id = fixture.id if fixture else None
        self.kind.setText(why_not or kind)
        allow(self.ok, why_not)

    @property
    def _command(self) -> match.StartMatch:
        sides = (self.sides[0].entry, self.sides[1].entry)
        return match.StartMatch(
            self.court.value, sides, self.free_for_all.isChecked(), self.initiative.isChecked(), self._fixture_id
        )
