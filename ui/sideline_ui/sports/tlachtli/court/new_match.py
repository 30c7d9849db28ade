"""Choosing the teams, suits and court of a match."""

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league import sheets
from sideline.services.sports.tlachtli import courts, match, match_setup
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.board_card import SIGNS
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Label, column, row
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
        title = Label(f"{SIGNS[side]} {role} side", role.lower())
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
        first, second = match_setup.suggested_teams(store, bridge.team_id or 0, fixture)
        self.court = Picker("Court", [(key, drawn.name) for key, drawn in courts.maps(store).items()])
        self.court.show_value(court)
        self.sides = (SidePicker(store, 0, first), SidePicker(store, 1, second))
        self.free_for_all = QCheckBox("Free-for-all: every suit for itself, to pick a champion")
        self.initiative = QCheckBox("The table rolls its own initiative each round")
        self.add("Court", self.court)
        self.add("", row(*self.sides, spacing=16))
        self.add(
            "",
            Label(
                "It counts in the standings if these teams have a game due. Otherwise it is a friendly.",
                "muted",
                wraps=True,
            ),
        )
        self.add("", self.free_for_all)
        self.add("", self.initiative)
        self.setMinimumWidth(680)

    @property
    def _command(self) -> match.StartMatch:
        sides = (self.sides[0].entry, self.sides[1].entry)
        return match.StartMatch(self.court.value, sides, self.free_for_all.isChecked(), self.initiative.isChecked())
