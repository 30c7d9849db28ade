"""The team's next game, or else what to do so as to have one."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import count, short_date
from sideline.services.league import crests
from sideline.services.reports import today
from sideline.services.reports.links import Link
from sideline_ui.bridge import Bridge
from sideline_ui.widgets import team_forms
from sideline_ui.widgets.background import is_busy
from sideline_ui.widgets.basics import Elided, Label, button, card, restyle, row, tip
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fixtures import SettleButtons, make_schedule
from sideline_ui.widgets.links import LinkLabel

_STARTERS_AFTER_MS = 200
_STEP_TITLES: dict[today.NextStep, str] = {
    "import a team": "Import it…",
    "add an opponent": "Add an opponent…",
    "make a schedule": "Make a schedule…",
    "see the season": "Season",
    "playoffs": "Playoffs…",
    "off-season": "Off-season",
    "next season": "Next season…",
}


class NextGame(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.store = bridge.store
        self._next_step: today.NextStep = "see the season"
        self.game = LinkLabel(look="title")
        self.crest = Crest(26)
        self.when = Elided(look="caption")
        self.starters = Elided(look="muted")
        self._fixture: Fixture | None = None
        # They need the sport's rules, which can wait until the window is up.
        self._starters_timer = QTimer(self, singleShot=True, interval=_STARTERS_AFTER_MS)
        self._starters_timer.timeout.connect(self._show_starters)
        self._is_painted = False
        self.settle = SettleButtons(bridge)
        self._days_away = 0
        self.advance = button("Advance to the game", lambda: bridge.advance_wanted.emit(self._days_away))
        self.state = Label(look="bold", wraps=True)
        self.season = button("", self._take_next_step, "primary")
        ignore_double_clicks(self.season, self.advance)
        self.pack = button("", self._print_pack, "small")
        head = row(self.when, None, self.pack)
        foot = row(self.state, self.season, grows=self.state)
        opponent = row(self.crest, self.game, grows=self.game)
        actions = row(self.advance, self.settle, None, spacing=0)
        self.setLayout(row(card("", head, opponent, self.starters, actions, foot)))

    def show_team(self, team_id: int) -> None:
        game = today.next_game(self.store, team_id)
        self._show_printing()
        self.game.setVisible(game is not None)
        self._days_away = game.days_away if game and not game.is_under_way else 0
        self.advance.setVisible(self._days_away > 0)
        self.settle.setVisible(game is not None and self._days_away <= 0)
        self.state.setVisible(game is None)
        self.season.setVisible(game is None)
        self._fixture = game.fixture if game else None
        if self._starters_timer.isActive() or not self._is_painted:
            self.starters.hide()
        else:
            self._show_starters()
        if game:
            opponent_id = game.fixture.seen_by(team_id).opponent_id
            self.crest.show_look(crests.look_of(self.store, opponent_id))
            self.game.lead_to(Link("team", opponent_id, game.opponent))
            self.when.setText(_heading(game).upper())
            self.game.setText(f"Home to {game.opponent}" if game.is_home else f"Away at {game.opponent}")
            self.settle.show_fixture(game.fixture)
        else:
            self.crest.show_look(None)
            self.when.setText(f"SEASON {self.store.campaign.season.number}")
            state, self._next_step = today.next_step(self.store, team_id)
            self.state.setText(state)
            self.season.setText(_STEP_TITLES[self._next_step])

    def _show_printing(self) -> None:
        """For a team on its own, the sheets matter more than finding an opponent."""
        is_alone = len(self.store.teams.all()) == 1
        self.pack.setText("Print sheets…" if is_alone else "Print pack…")
        what = "Everyone's character sheet" if is_alone else "Tonight's pack: all that the next game needs on paper"
        self.pack.setToolTip(tip(what))
        restyle(self.pack, "look", "primary" if is_alone else "small")
        restyle(self.season, "look", "small" if is_alone else "primary")
        restyle(self.state, "look", "muted" if is_alone else "bold")

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_painted:
            self._is_painted = True
            self._starters_timer.start()
        super().paintEvent(event)

    def _show_starters(self) -> None:
        from sideline.services.reports.probables import probable_starters  # here, to keep start-up quick

        if is_busy():
            self._starters_timer.start()
            return
        can_read = not self.store.is_closed
        fixture = self.store.fixtures.unplayed(self._fixture.id) if self._fixture and can_read else None
        self.starters.setText(probable_starters(self.store, fixture) if fixture else "")
        self.starters.setVisible(bool(self.starters.whole))

    def _take_next_step(self) -> None:
        match self._next_step:
            case "import a team":
                self.bridge.import_wanted.emit()
            case "add an opponent":
                team_forms.add_team(self.window(), self.bridge, then_show_it=False)
            case "make a schedule":
                make_schedule(self.window(), self.bridge)
            case "see the season":
                self.bridge.screen_wanted.emit("season", None)
            case "playoffs":
                self.bridge.screen_wanted.emit("season", None)
                self.bridge.playoffs_wanted.emit()
            case "off-season" | "next season":
                self.bridge.screen_wanted.emit("season", None)
                self.bridge.next_season_wanted.emit()

    def _print_pack(self) -> None:
        self.bridge.screen_wanted.emit("print", None)
        self.bridge.pack_wanted.emit()


def _heading(game: today.ComingGame) -> str:
    if game.is_under_way:
        return f"{game.series or 'Game'} · under way"
    return f"{game.series or 'Next game'} · {_when(game)}"


def _when(game: today.ComingGame) -> str:
    if game.days_away < 0:
        return "overdue"
    if game.days_away == 0:
        return "today"
    if game.days_away == 1:
        return "tomorrow"
    return f"{short_date(game.fixture.day)}, in {count(game.days_away, 'day')}"
