"""Making a schedule, and settling its games: play one, auto-play it, or type its score."""

from datetime import timedelta

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.season.fixtures import Fixture
from sideline.services.reports import settling
from sideline_ui.bridge import Bridge
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import Label, allow, button, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import DateBox, NumberBox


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
        self._game_screen = find_plugin(bridge.store.campaign.sport.key).game_screen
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

        self._bridge.send(AutoPlayGames(self._fixture.id))


def make_schedule(parent: QWidget, bridge: Bridge) -> None:
    from sideline.services.calendar import schedule  # here, to keep start-up quick

    campaign = bridge.store.campaign
    usual_games = schedule.games_each(bridge.store) or campaign.sport.usual_season_length
    games = NumberBox("Games for each team", 1, 300, usual_games)
    first = DateBox("From", campaign.today)
    has_end = QCheckBox("Ending by")
    last = DateBox("Ending by", campaign.today + timedelta(days=180))
    last.changed.connect(lambda: has_end.setChecked(True))

    def submit() -> None:
        first_day = first.day
        last_day = last.day if has_end.isChecked() else None
        form.send(bridge, schedule.MakeSchedule(games.value(), first_day, last_day))

    form = Form(parent, "Make a schedule", "Make it", submit)
    form.add("Games for each team", games)
    form.add("From", row(first, has_end, last, None))
    note = "This is the season's total. Games that have been played stay and count towards it. The rest are replaced."
    form.add("", Label(note, "muted", wraps=True))
    form.open()
