"""Making a schedule, and settling its games: play one, auto-play it, or type its score."""

from datetime import timedelta

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.injuries import SIDELINE_TABLE, Injury
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import count, listed
from sideline.services.reports import choices, settling
from sideline_ui.bridge import Bridge
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import Elided, Label, Rows, allow, button, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import DateBox, NumberBox, Picker


class InjuryLine(QWidget):
    def __init__(self, bridge: Bridge, fixture: Fixture) -> None:
        super().__init__()
        store = bridge.store
        self._day = fixture.day
        self.player = Picker("Who was hurt", [(None, "Nobody"), *choices.players_in(store, fixture)], 26)
        # Each kind's value is the attribute that it lowers, and the days out.
        nagging = [((name, None), f"▲ {name} −1") for name in store.campaign.ratings.attributes]
        serious = [(("", days), f"✚ {days} days") for _, days in SIDELINE_TABLE]
        whole_season = (("", None), "✚ The season")
        self.kind = Picker("The injury", [*nagging, *serious, whole_season], 10)
        self.setLayout(row(self.player, self.kind, grows=self.player))

    @property
    def injury(self) -> Injury:
        attribute, days = self.kind.value
        back_on = self._day + timedelta(days) if days else None
        return Injury(self.player.value, "nagging" if attribute else "serious", self._day, attribute, back_on)


class ScoreForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, fixture: Fixture) -> None:
        super().__init__(parent, "Correct the result" if fixture.is_played else "Enter the score", "Save", self._save)
        self._bridge = bridge
        self._fixture = fixture
        store = bridge.store
        self.away = NumberBox("Away score", 0, 999, fixture.away_score or 0)
        self.home = NumberBox("Home score", 0, 999, fixture.home_score or 0)
        for box, team_id, role in ((self.away, fixture.away_id, "Away"), (self.home, fixture.home_id, "Home")):
            self.add(role, row(box, Elided(store.teams.get(team_id).name, "bold"), None))
        injuries = store.injuries.from_game(fixture.id)
        self.drops = QCheckBox(f"Strike out the {count(len(injuries), 'injury', 'injuries')} from this game")
        self.lines = Rows(lambda: InjuryLine(bridge, fixture), spacing=4)
        if injuries:
            hurt = [f"{store.players.get(injury.player_id).name} ({injury.title})" for injury in injuries]
            self.add("", self.drops)
            self.add("", Label(listed(hurt), "muted", wraps=True))
        self.add("", self.lines)
        self.add_injury = button("Add an injury", self._add_line, "small")
        buttons = row(self.add_injury, None)
        if fixture.is_played:
            reset = button("Reset to unplayed", self._reset, "small")
            ignore_double_clicks(reset)
            buttons.addWidget(reset)
        self.add("", buttons)
        self.drops_lines = QCheckBox("Drop this game's lines and plays, which would not add up to a new score")
        if fixture.has_box_score:
            self.add("", self.drops_lines)

    def _add_line(self) -> None:
        self.lines.take(len(self.lines.shown) + 1)
        self.scroll_to(self.add_injury)

    def _save(self) -> None:
        from sideline.services.calendar.scores import EnterScore  # here, to keep start-up quick

        injuries = tuple(line.injury for line in self.lines.shown if line.player.value)
        command = EnterScore(
            self._fixture.id,
            self.home.value(),
            self.away.value(),
            injuries,
            self.drops.isChecked(),
            drops_lines=self.drops_lines.isChecked(),
        )
        self.send(self._bridge, command)

    def _reset(self) -> None:
        from sideline.services.calendar.scores import ResetGame  # here, to keep start-up quick

        self.send(self._bridge, ResetGame(self._fixture.id, self.drops.isChecked()))


class SettleButtons(QWidget):
    _fixture: Fixture

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.play = button("Play", self._play, "primary")
        self.auto = button("Auto-play", self._auto_play)
        self.score = button("Enter score…", lambda: ScoreForm(self.window(), bridge, self._fixture).open())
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
