"""Making a schedule, and settling its games: play one, auto-play it, or type its score."""

from datetime import timedelta

from PySide6.QtWidgets import QCheckBox, QWidget

from sideline.rules.injuries import SIDELINE_TABLE, Injury
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import count, fold, listed
from sideline.services.league import results
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, Rows, allow, button, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import DateBox, NumberBox, Picker


class InjuryLine(QWidget):
    def __init__(self, bridge: Bridge, fixture: Fixture) -> None:
        super().__init__()
        store, self._day = bridge.store, fixture.day
        players: list[tuple[int | None, str]] = [(None, "Nobody")]
        for team in map(store.teams.get, (fixture.away_id, fixture.home_id)):
            own = sorted(
                (each for each in store.players.of(team.id) if not each.released), key=lambda each: fold(each.name)
            )
            players += [(each.id, " · ".join(filter(None, (each.name, each.number, team.name)))) for each in own]
        self.player = Picker("Who was hurt", players, 26)
        nagging = [((name, None), f"▲ {name} −1") for name in store.campaign.ratings.attributes]
        serious = [(("", days), f"✚ {days} days") for _, days in SIDELINE_TABLE]
        self.kind = Picker("The injury", [*nagging, *serious, (("", None), "✚ The season")], 10)
        self.setLayout(row(self.player, self.kind, grows=self.player))

    @property
    def injury(self) -> Injury:
        attribute, days = self.kind.value
        back_on = self._day + timedelta(days) if days else None
        return Injury(self.player.value, "nagging" if attribute else "serious", self._day, attribute, back_on)


class ScoreForm(Form):
    def __init__(self, parent: QWidget, bridge: Bridge, fixture: Fixture) -> None:
        super().__init__(parent, "Correct the result" if fixture.is_played else "Enter the score", "Save", self._save)
        self._bridge, self._fixture, store = bridge, fixture, bridge.store
        self.away, self.home = (
            NumberBox("Away score", 0, 999, fixture.away_score or 0),
            NumberBox("Home score", 0, 999, fixture.home_score or 0),
        )
        for box, team_id, role in ((self.away, fixture.away_id, "Away"), (self.home, fixture.home_id, "Home")):
            self.add(role, row(box, Elided(store.teams.get(team_id).name, "bold"), None))
        hurt = store.injuries.from_game(fixture.id)
        had, who = len(hurt), (f"{store.players.get(each.player_id).name} ({each.title})" for each in hurt)
        self.drops = QCheckBox(f"Strike out the {count(had, 'injury', 'injuries')} from this game")
        self.lines = Rows(lambda: InjuryLine(bridge, fixture), spacing=4)
        if had:
            self.add("", self.drops)
            self.add("", Label(listed(who), "muted", wraps=True))
        self.add("", self.lines)
        more = button("Add an injury", lambda: self.lines.take(len(self.lines.shown) + 1), "small")
        self.add(
            "", row(more, None, *([button("Reset to unplayed", self._reset, "small")] if fixture.is_played else []))
        )
        if fixture.how in ("played", "auto-played"):
            self.add(
                "",
                Label("A new score drops this game's statistics, which would no longer add up.", "muted", wraps=True),
            )

    def _save(self) -> None:
        from sideline.services.calendar.schedule import (
            EnterScore,  # it brings both games' rules, which a start does not need
        )

        hurt = tuple(line.injury for line in self.lines.shown if line.player.value)
        self.send(
            self._bridge,
            EnterScore(self._fixture.id, self.home.value(), self.away.value(), hurt, self.drops.isChecked()),
        )

    def _reset(self) -> None:
        from sideline.services.calendar.schedule import ResetGame

        self.send(self._bridge, ResetGame(self._fixture.id, self.drops.isChecked()))


class SettleButtons(QWidget):
    _fixture: Fixture

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.play, self.auto = button("Play", self._play, "primary"), button("Auto-play", self._auto_play)
        self.score = button("Enter score…", lambda: ScoreForm(self.window(), bridge, self._fixture).open())
        self.setLayout(row(self.play, self.auto, self.score, None, spacing=6))

    def show_fixture(self, fixture: Fixture | None) -> None:
        store, why_not, is_on = self._bridge.store, "Choose a game first.", False
        if fixture:
            self._fixture, why_not = fixture, fixture.why_not_due(store.campaign.today) or ""
            is_on = not why_not and results.is_at_the_table(store, fixture)
        has_result = f"{results.title(store, fixture)} has a result." if fixture and fixture.is_played else ""
        busy = "It is being played at the table." * is_on
        self.score.setText("Correct…" if has_result else "Enter score…")
        self.play.setText("Resume" if is_on else "Play")
        allow(self.play, has_result or why_not)
        allow(self.auto, has_result or why_not or busy)
        allow(self.score, why_not or busy)

    def _play(self) -> None:
        self._bridge.screen_wanted.emit("court" if self._bridge.store.campaign.sport.has_suits else "diamond", None)
        self._bridge.game_wanted.emit(self._fixture)

    def _auto_play(self) -> None:
        from sideline.services.calendar.schedule import AutoPlayGames

        self._bridge.send(AutoPlayGames(self._fixture.id))


def make_schedule(parent: QWidget, bridge: Bridge) -> None:
    from sideline.services.calendar import schedule  # it brings both games' rules, which a start does not need

    today = bridge.store.campaign.today
    games, first = (
        NumberBox(
            "Games for each team",
            1,
            300,
            schedule.games_each(bridge.store) or bridge.store.campaign.sport.usual_season_length,
        ),
        DateBox("From", today),
    )
    has_end, last = QCheckBox("Ending by"), DateBox("Ending by", today + timedelta(180))
    last.changed.connect(lambda: has_end.setChecked(True))

    def submit() -> None:
        form.send(bridge, schedule.MakeSchedule(games.value(), first.day, last.day if has_end.isChecked() else None))

    form = Form(parent, "Make a schedule", "Make it", submit)
    form.add("Games for each team", games)
    form.add("From", row(first, has_end, last, None))
    form.add("", Label("It takes the place of the games that have not been played. Results stay.", "muted", wraps=True))
    form.open()
