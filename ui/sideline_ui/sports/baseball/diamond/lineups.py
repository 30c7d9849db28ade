"""Choosing two teams and their lineups."""

from collections.abc import Iterator

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.baseball.game import HITTERS, Spot
from sideline.rules.baseball.lineups import STAND_IN, main_skill, positions_for, with_player, with_position
from sideline.rules.baseball.plan import Tonight
from sideline.rules.baseball.plan_edits import with_order
from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import fold
from sideline.services.engine.command import Command
from sideline.services.league import fixtures, results, sheets
from sideline.services.sports.baseball import lineups
from sideline.services.sports.baseball.plans import ChangeTonight, SavePlan
from sideline_ui.bridge import Bridge
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    Notice,
    Rows,
    allow,
    button,
    caption,
    card,
    column,
    frame,
    row,
    scrolled,
)
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import Picker


def described(sheet: Sheet, name: str) -> str:
    """Returns a player's name, position and state of health, for a list to choose from."""
    return " · ".join(filter(None, (name, sheet.player.position))) + status.suffix(sheet)


class SpotLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.number = Label(look="muted")
        self.player = Picker("")
        self.position = Picker("", letters=2)
        self.figures = Elided(look="muted")
        self.problem = Notice()
        self.number.setFixedWidth(14)
        self.figures.setFixedWidth(175)  # with room for a story card
        self.setLayout(
            column(
                row(self.number, self.player, self.position, self.figures, spacing=6, grows=self.player),
                self.problem,
                spacing=1,
            )
        )


class LineupEditor(QWidget):
    changed = Signal()

    def __init__(self, role: str, bridge: Bridge) -> None:
        super().__init__()
        self._role = role
        self._bridge = bridge
        self._store = bridge.store
        self._tonight: Tonight | None = None  # the changes that the lineup on show goes with
        self._planned: tuple[Spot, ...] = ()
        self._has_dh = True
        self.lineup: tuple[Spot, ...] = ()
        self.team = Picker(f"{role} team")
        self.computer = QCheckBox("Run by the computer")
        self.team.picked.connect(self.start_again)
        self.lines = Rows(self._make_line, spacing=3)
        self.usual = button("Back to the plan", self._follow_the_plan, "small")
        self.keep = button("Keep this order", self._keep_the_order, "small")
        self.notes = Label(look="muted", wraps=True)
        head = row(caption(role), self.team, self.computer, grows=self.team)
        listing = scrolled(frame(column(self.lines, self.notes, None)))
        self.setLayout(column(head, listing, row(None, self.usual, self.keep), grows=listing))

    @property
    def entry(self) -> lineups.TeamLineup:
        return lineups.TeamLineup(self.team.value, self.lineup, self.computer.isChecked())

    @property
    def problems(self) -> dict[int, str]:
        return self._squad.problems(self.lineup, self._has_dh)

    def is_arranged_for(self, has_dh: bool) -> bool:
        return self._tonight is not None and self._tonight.has_order_for(has_dh)

    def start_again(self) -> None:
        self.forget_choices()
        self.refresh(self._has_dh)

    def forget_choices(self) -> None:
        self.computer.setChecked(not self._store.teams.get(self.team.value).at_table)
        self.lineup = ()

    def refresh(self, has_dh: bool) -> None:
        """Shows the plan's lineup with tonight's changes. A half-made edit stays until one of those changes."""
        self._has_dh = has_dh
        self._squad = lineups.squad(self._store, self.team.value)
        club = self._squad.club
        card = self._squad.card(has_dh)
        is_as_it_was = self.lineup and (club.changes, card.lineup) == (self._tonight, self._planned)
        self._tonight = club.changes
        self._planned = card.lineup
        self.notes.setText("\n".join(departure.text for departure in card.departures))
        self.show_lineup(self.lineup if is_as_it_was else card.lineup)
        has_changes = not club.is_computer and club.changes != Tonight(club.day)
        is_the_plan = not has_changes and self.lineup == card.lineup
        allow(self.usual, "This is the club's plan." if is_the_plan else None, "Drop tonight's changes")
        why_not = None if club.changes.has_order_for(has_dh) else "The order has not been changed."
        allow(self.keep, why_not, "Make this the usual batting order")

    def _edit(self, lineup: tuple[Spot, ...]) -> None:
        """Saves the lineup for tonight. One with a fault is only shown, with the fault, until it is put right."""
        if self._squad.problems(lineup, self._has_dh):
            self.lineup = lineup
            self.refresh(self._has_dh)
        else:
            self._send(self._squad.play_tonight(lineup, self._has_dh))

    def _send(self, command: Command) -> None:
        self.lineup = ()
        self._bridge.send(command)
        self.refresh(self._has_dh)

    def _follow_the_plan(self) -> None:
        self._send(ChangeTonight(self._squad.team_id, Tonight(self._squad.club.day)))

    def _keep_the_order(self) -> None:
        club = self._squad.club
        plan = with_order(club.plan, club.changes.order, self._has_dh)
        self._send(SavePlan(self._squad.team_id, plan, replaces_tonights_order=True))

    def show_lineup(self, lineup: tuple[Spot, ...]) -> None:
        self.lineup = lineup
        squad = self._squad.club.sheets
        names = sheets.told_apart(sheet.player for sheet in squad.values())
        problems = self.problems
        players = [
            (player_id, described(squad[player_id], names[player_id]))
            for player_id in sorted(squad, key=lambda player_id: fold(names[player_id]))
        ]
        for place, (line, spot) in enumerate(zip(self.lines.take(len(lineup)), lineup, strict=True)):
            is_pitcher = place == HITTERS
            sheet = squad.get(spot.player_id)
            line.number.setText("" if is_pitcher else str(place + 1))
            line.player.setAccessibleName(f"{self._role} {'pitcher' if is_pitcher else f'hitter {place + 1}'}")
            line.position.setAccessibleName(f"{line.player.accessibleName()}'s position")
            line.player.offer([(0, "Nobody"), *players, (STAND_IN, "A stand-in")])
            line.player.show_value(spot.player_id)
            line.position.offer((position, position) for position in positions_for(place, self._has_dh))
            line.position.show_value(spot.position)
            allow(line.position, "With a designated hitter the pitcher does not bat." if is_pitcher else None)
            skill = main_skill(spot.position)
            line.figures.setText(f"{skill} {sheet.roll(sheet.ratings.parse_skill(skill))}" if sheet else "")
            line.problem.say(problems.get(place, ""))
        self.changed.emit()

    def _make_line(self) -> SpotLine:
        line = SpotLine()
        line.player.picked.connect(lambda player_id: self._pick_player(self.lines.shown.index(line), player_id))
        line.position.picked.connect(lambda position: self._pick_position(self.lines.shown.index(line), position))
        return line

    def _pick_player(self, place: int, player_id: int) -> None:
        self._edit(with_player(self.lineup, place, player_id))

    def _pick_position(self, place: int, position: str) -> None:
        self._edit(with_position(self.lineup, place, position))


class GameSetUp(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        store = bridge.store
        self._fixture_id: int | None = None  # the scheduled game that it was set up for
        self._day = store.campaign.today
        self.editors = (LineupEditor("Away", bridge), LineupEditor("Home", bridge))
        self.has_dh = QCheckBox("Designated hitter")
        self.notice = Elided(look="muted")
        self.has_dh.clicked.connect(self.refresh)
        self.earlier = button("Earlier games…")
        self.go = button("Play ball", self._go, "primary")
        ignore_double_clicks(self.go)
        self._cards = [card("", editor, grows=editor) for editor in self.editors]
        sides = row(*self._cards, spacing=12)
        for index, editor in enumerate(self.editors):
            sides.setStretch(index, 1)
            editor.changed.connect(self._allow)
        foot = card("", row(self.has_dh, self.notice, self.earlier, self.go, spacing=14, grows=self.notice))
        self.setLayout(column(sides, foot, spacing=12, grows=sides))

    @property
    def is_stale(self) -> bool:
        """Its scheduled game is no longer due, or it had none and was set up on another day."""
        store = self._bridge.store
        today = store.campaign.today
        if self._fixture_id:
            return self._fixture_id not in [fixture.id for fixture in store.fixtures.due(today)]
        return self._day != today

    @property
    def _counts_as(self) -> Fixture | None:
        teams = (editor.team.value for editor in self.editors)
        return fixtures.due_between(self._bridge.store, teams, self._fixture_id)

    def make_lines(self) -> Iterator[None]:
        """Makes the lineups' lines, still empty, and yields after each lineup's."""
        for editor in self.editors:
            if not editor.lines.shown:
                editor.lines.take(HITTERS + 1)
            yield

    def choose(self, fixture: Fixture) -> None:
        self._fixture_id = fixture.id
        teams = sheets.team_names(self._bridge.store)
        for editor, team_id in zip(self.editors, (fixture.away_id, fixture.home_id), strict=True):
            editor.team.offer(teams.items())
            editor.team.show_value(team_id)
            editor.forget_choices()
        self.refresh()

    def start_again(self) -> None:
        self._fixture_id = None
        self._day = self._bridge.store.campaign.today
        self.has_dh.setChecked(self._bridge.store.campaign.house_rules.designated_hitter)
        for editor in self.editors:
            editor.lineup = ()
        if due := results.due_for(self._bridge.store, self._bridge.team_id):
            self.choose(due)
        else:
            self.refresh()
        has_dh = self.has_dh.isChecked()
        if any(editor.is_arranged_for(not has_dh) for editor in self.editors):
            self.has_dh.setChecked(not has_dh)
            self.refresh()

    def refresh(self) -> None:
        teams = sheets.team_names(self._bridge.store)
        home_team = self._bridge.team_id
        if len(teams) < 2:
            return
        opponent = next(team_id for team_id in teams if team_id != home_team)
        for editor, usual_team in zip(self.editors, (opponent, home_team), strict=True):
            chosen = editor.team.value
            editor.team.offer(teams.items())
            if chosen not in teams:
                editor.team.show_value(usual_team)
            if chosen not in teams or not editor.lineup:
                editor.forget_choices()
            editor.refresh(self.has_dh.isChecked())

    def _allow(self) -> None:
        ready = [editor for editor in self.editors if editor.lineup]
        why_not = next((why for editor in ready for why in editor.problems.values()), "")
        if self.editors[0].team.value == self.editors[1].team.value:
            why_not = "A team cannot play itself."
        kind = "A friendly: it does not count in the standings."
        if fixture := self._counts_as:
            kind = "This game counts in the playoffs." if fixture.is_playoff else "This game counts in the standings."
            why_not = fixtures.why_not_today(self._bridge.store, fixture) or why_not
        self.notice.setText(why_not or f"{kind} Choosing someone who is in the order already swaps the two.")
        allow(self.go, why_not)

    def _go(self) -> None:
        away, home = self.editors
        fixture = self._counts_as
        fixture_id = fixture.id if fixture else None
        self._bridge.send(lineups.StartGame(away.entry, home.entry, self.has_dh.isChecked(), fixture_id))
