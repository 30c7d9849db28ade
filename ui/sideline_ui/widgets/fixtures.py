"""Making a schedule, and settling its games: play one, auto-play it, or type its score."""

from PySide6.QtWidgets import QWidget

from sideline.rules.season.fixtures import Fixture
from sideline.services.reports import settling
from sideline_ui.bridge import Bridge
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import allow, button, row
from sideline_ui.widgets.double_click import ignore_double_clicks


class SettleButtons(QWidget):
    _fixture: Fixture

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.play = button("Play", self._play, "primary")
        self.auto = button("Auto-play", self._auto_play)
        self.score = button("Enter score…", self._enter_score)
        ignore_double_clicks(self.play, self.auto, self.score)
        self.setLayout(row(self.play, self.auto, self.score, None, spacing=6))
        self._plugin = find_plugin(bridge.store.campaign.sport.key)
        self._game_screen = self._plugin.game_screen
        if not self._game_screen:
            self.play.hide()

    def show_fixture(self, fixture: Fixture | None) -> None:
        if fixture:
            self._fixture = fixture
        options = settling.options(self._bridge.store, fixture)
        self.score.setText("Correct…" if options.has_result else "Enter score…")
        self.play.setText("Resume" if options.is_under_way else "Play")
        allow(self.play, options.why_not_play)
        allow(self.auto, options.why_not_auto_play)
        allow(self.score, options.why_not_enter_score)

    def _play(self) -> None:
        if self._game_screen:
            self._bridge.screen_wanted.emit(self._game_screen.key, None)
            self._bridge.game_wanted.emit(self._fixture)

    def _enter_score(self) -> None:
        from sideline_ui.widgets.score.form import ScoreForm  # here, to keep start-up quick

        ScoreForm(self.window(), self._bridge, self._fixture).open()

    def _auto_play(self) -> None:
        from sideline.services.calendar.scores import AutoPlayGames  # here, to keep start-up quick

        if settling.options(self._bridge.store, self._fixture).is_under_way:
            self._plugin.play_to_the_end(self._bridge, self._fixture)
        else:
            self._bridge.send(AutoPlayGames(self._fixture.id))


def make_schedule(parent: QWidget, bridge: Bridge) -> None:
    from sideline_ui.widgets.schedule_form import ScheduleForm  # here, to keep start-up quick

    ScheduleForm(parent, bridge).open()
