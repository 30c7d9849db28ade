"""Choosing the pilots of a match, who flies each, and the court."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.free_for_all import MOST_PILOTS
from sideline.services.engine.command import Command, Store
from sideline.services.league import fixtures, sheets
from sideline.services.sports.tlachtli import courts, match, match_setup
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.board_card import SIGNS
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Label, allow, column, frame, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import Picker


class Seat(QWidget):
    """A pilot, and who flies them."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.pilot = Picker(name, letters=22)
        self.controller = Picker(f"{name} is flown by", letters=15)
        self.is_chosen_by_hand = False
        self.controller.picked.connect(self._keep_the_choice)
        self.setLayout(row(self.pilot, self.controller, spacing=4, grows=self.pilot))

    def _keep_the_choice(self) -> None:
        self.is_chosen_by_hand = True

    def show_controller(self, sheet: Sheet | None, suggested: match.Manager) -> None:
        chosen = self.controller.value if self.is_chosen_by_hand else suggested
        self.controller.offer(match_setup.controller_names(sheet.player.played_by if sheet else "").items())
        self.controller.show_value(chosen)
        allow(self.controller, None if sheet else "Choose a pilot first.")


class Seats(QWidget):
    changed = Signal()

    def __init__(self, store: Store, names: Sequence[str], manager_name: str) -> None:
        super().__init__()
        self._store = store
        self._sheets: dict[int, Sheet] = {}
        self.seats = [Seat(name) for name in names]
        self.manager = Picker(manager_name, [(None, "Pilot by pilot"), *match.MANAGERS.items()], 15)
        self.manager.picked.connect(self._hand_over_all)
        self.changed.connect(self._show_manager)
        for seat in self.seats:
            seat.pilot.picked.connect(self._suggest_controllers)
            seat.controller.picked.connect(self._show_manager)

    @property
    def entries(self) -> tuple[tuple[int, match.Manager], ...]:
        return tuple((seat.pilot.value, seat.controller.value) for seat in self.seats if seat.pilot.value)

    def offer(self, offered: Sequence[Sheet], chosen: Sequence[int], teams: dict[int, str]) -> None:
        """`teams` names those that are to be shown beside their pilots."""
        self._sheets = {sheet.player.id: sheet for sheet in offered}
        choices = []
        for sheet in offered:
            player = sheet.player
            parts = (player.numbered_name, teams.get(player.team_id or 0), player.suit.name if player.suit else "")
            choices.append((player.id, " · ".join(filter(None, parts)) + status.suffix(sheet)))
        for place, seat in enumerate(self.seats):
            seat.pilot.offer([*choices, (None, "Nobody")])
            seat.pilot.show_value(chosen[place] if place < len(chosen) else None)
            seat.is_chosen_by_hand = False
        self._suggest_controllers()

    def _suggest_controllers(self) -> None:
        seated = [self._sheets[seat.pilot.value] for seat in self.seats if seat.pilot.value]
        suggested = match_setup.suggested_controllers(self._store, seated)
        for seat in self.seats:
            seat.show_controller(self._sheets.get(seat.pilot.value), suggested.get(seat.pilot.value, "table"))
        self.changed.emit()

    def _show_manager(self) -> None:
        controllers = {controller for _, controller in self.entries}
        self.manager.show_value(controllers.pop() if len(controllers) == 1 else None)

    def _hand_over_all(self, manager: match.Manager | None) -> None:
        if not manager:
            self.seats[0].controller.setFocus()
            return
        for seat in self.seats:
            seat.controller.show_value(manager)
            seat.is_chosen_by_hand = True


class SidePicker(Seats):
    def __init__(self, store: Store, side: int, team_id: int) -> None:
        role = "First" if side == 0 else "Second"
        suits = store.campaign.house_rules.suits_a_side
        super().__init__(store, [f"{role} team's suit {place + 1}" for place in range(suits)], f"{role} team is run by")
        self.team = Picker(f"{role} team", sheets.team_names(store).items(), 22)
        self.team.show_value(team_id)
        self.team.picked.connect(self._show_team)
        title = Label(f"{SIGNS[side]} {role} side", "title")
        head = row(self.team, self.manager, spacing=4, grows=self.team)
        words = Label("Pilots, in their own suits, and who flies each", "muted")
        self.setLayout(column(title, head, words, *self.seats, None, spacing=5))
        self._show_team()

    @property
    def entry(self) -> match.TeamPilots:
        pilots = tuple(player_id for player_id, _ in self.entries)
        if self.manager.value:
            return match.TeamPilots(self.team.value, pilots, self.manager.value)
        return match.TeamPilots(self.team.value, pilots, controllers=self.entries)

    def _show_team(self) -> None:
        side = match_setup.side_choices(self._store, self.team.value, len(self.seats))
        self.offer(side.squad, side.lineup, teams={})


class Entrants(Seats):
    def __init__(self, store: Store, team_id: int) -> None:
        super().__init__(store, [f"Pilot {place + 1}" for place in range(MOST_PILOTS)], "All are flown by")
        half = MOST_PILOTS // 2
        seats = row(column(*self.seats[:half], spacing=5), column(*self.seats[half:], spacing=5), spacing=16)
        words = Label("Two to eight pilots of any teams, and who flies each", "muted")
        head = row(Label("Free-for-all", "title"), None, Label("All are flown by", "muted"), self.manager)
        self.setLayout(column(head, words, seats, None, spacing=5))
        able = match_setup.entrants(store, team_id)
        others = {key: name for key, name in sheets.team_names(store).items() if key != team_id}
        self.offer(able, match_setup.suggested_entrants(able, team_id), others)


class NewMatchForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, fixture: Fixture | None) -> None:
        super().__init__(parent, "Play a match", "Go to the court", lambda: self.send(bridge, self._command))
        store = bridge.store
        self._store = store
        self._team_id = bridge.team_id or 0
        self._wanted_id = fixture.id if fixture else None
        self._fixture_id: int | None = None
        self._is_court_chosen = False
        why_no_teams = match_setup.why_no_team_match(store)
        team_ids = () if why_no_teams else match_setup.suggested_teams(store, self._team_id, fixture)
        self.court = Picker("Court", [(key, drawn.name) for key, drawn in courts.maps(store).items()], 24)
        self.home = Label(look="muted", wraps=True)
        self.sides = [SidePicker(store, side, team_id) for side, team_id in enumerate(team_ids)]
        self._teams = frame(row(*self.sides, spacing=16))
        self.entrants = Entrants(store, self._team_id)
        self.free_for_all = QCheckBox("Free-for-all: every suit for itself, to pick a champion")
        self.free_for_all.setChecked(bool(why_no_teams))
        allow(self.free_for_all, why_no_teams)
        self.initiative = QCheckBox("The table rolls its own initiative each round")
        self.kind = Label(look="bold", wraps=True)
        self.busy = Label(look="muted", wraps=True)
        self.add("", column(self._teams, self.entrants))
        self.add("Court", row(self.court, self.home, grows=self.home))
        self.add("", row(self.initiative, self.free_for_all, None, spacing=24))
        self.add("", column(self.kind, self.busy, spacing=4))
        self.setMinimumWidth(940)
        for seats in (*self.sides, self.entrants):
            seats.changed.connect(self._show_kind)
        self.free_for_all.toggled.connect(self._show_kind)
        self.court.picked.connect(self._keep_the_court)
        self._show_kind()

    def _keep_the_court(self) -> None:
        self._is_court_chosen = True

    def _show_kind(self) -> None:
        """Says what the match would count as, and remembers it, so that it cannot start as anything else."""
        is_trial = self.free_for_all.isChecked()
        self._teams.setVisible(not is_trial)
        self.entrants.setVisible(is_trial)
        team_ids = [self._team_id] if is_trial else [side.team.value for side in self.sides]
        fixture = None if is_trial else fixtures.due_between(self._store, team_ids, self._wanted_id)
        why_not = fixtures.why_not_today(self._store, fixture) if fixture else None
        self._fixture_id = fixture.id if fixture else None
        self.kind.setText(why_not or match_setup.counts_as(fixture, is_free_for_all=is_trial))
        allow(self.ok, why_not)
        host_id = fixture.home_id if fixture else team_ids[0]
        court, why = match_setup.suggested_court(self._store, host_id, is_scheduled=bool(fixture))
        self.home.setText(why)
        if not self._is_court_chosen:
            self.court.show_value(court)
        seated = [self.entrants] if is_trial else self.sides
        player_ids = [player_id for seats in seated for player_id, _ in seats.entries]
        self.busy.setText(match_setup.note_on_busy_pilots(self._store, player_ids))
        self.busy.setVisible(bool(self.busy.text()))

    @property
    def _command(self) -> Command:
        asks_initiative = self.initiative.isChecked()
        if self.free_for_all.isChecked():
            return match.StartFreeForAll(self.court.value, self.entrants.entries, asks_initiative)
        first, second = (side.entry for side in self.sides)
        return match.StartMatch(
            self.court.value, (first, second), asks_initiative=asks_initiative, fixture_id=self._fixture_id
        )
