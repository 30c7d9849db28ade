"""A month of the schedule, beside one day's games."""

from datetime import date, timedelta

from PySide6.QtWidgets import QWidget

from sideline.rules.campaign import Season
from sideline.rules.crest_drawing import TeamLook
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import MONTHS, count, weekday_date
from sideline.services.calendar import schedule
from sideline.services.league import crests, results, sheets
from sideline.services.reports.links import to_game, to_team
from sideline.services.reports.probables import probable_starters
from sideline.services.reports.schedule import ScheduledGame, games_by_day, why_no_new_game
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.month import Month, Note
from sideline_ui.widgets.basics import Elided, Label, allow, button, card, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.fields import DateBox, Picker
from sideline_ui.widgets.fixtures import SettleButtons
from sideline_ui.widgets.open_game import open_game
from sideline_ui.widgets.table import Cell, Column, Table

_COLUMNS = (Column("Away", 10, 1), Column("Home", 10, 1), Column("Score", 7))


class CalendarPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._season_number = 0
        self._games: dict[date, list[ScheduledGame]] = {}
        self._looks: dict[int, TeamLook] = {}
        self.month = Month()
        self.month.picked.connect(self.show_day)
        self.title = Label(look="title")
        self.date = Label(look="bold")
        back = button("‹", self._show_month_before, "small", "The month before")
        on = button("›", self._show_month_after, "small", "The month after")
        today = button("Today", lambda: self.show_day(self.month.today), "small")
        self.table = Table("The day's games", sorts=False, names_select=True)
        self.table.chosen.connect(self._show_chosen)
        self.settle = SettleButtons(bridge)
        self.starters = Elided(look="muted")
        self.how = Label(look="muted")
        self.view = button("Box score…", self._open_game, "small")
        self.table.opened.connect(self.view.click)
        self.month.opened.connect(self.view.click)
        self.add = button("Add…", self._add, "small")
        self.shift = button("Move…", self._move, "small")
        self.remove = button("Remove", lambda: bridge.send(schedule.RemoveGame(self.table.key or 0)), "small")
        ignore_double_clicks(self.remove)
        left = card("", row(self.title, None, back, today, on, spacing=5), self.month, grows=self.month)
        right = card(
            "",
            row(self.date, None, self.how),
            self.table,
            self.starters,
            row(self.view, None, self.add, self.shift, self.remove, spacing=5),
            self.settle,
            grows=self.table,
        )
        right.setFixedWidth(410)
        self.setLayout(row(left, right, spacing=12, grows=left))

    def refresh(self, season: Season) -> None:
        store = self._bridge.store
        campaign = store.campaign
        # A day that the user chose stays until the season or the date changes.
        day = self.month.day
        if season.number != self._season_number or campaign.today != self.month.today:
            day = campaign.today if season == campaign.season else season.start
        self._season_number = season.number
        self._games = games_by_day(store, season.number)
        self._looks = crests.looks_in(store, season.number)
        team_id = self._bridge.team_id or 0
        self.month.notes = {game_day: _notes(games, team_id, self._looks) for game_day, games in self._games.items()}
        self.month.today = campaign.today
        allow(self.add, why_no_new_game(store, season.number))
        self.show_day(day)

    def show_day(self, day: date) -> None:
        self.month.day = day
        self.month.update()
        self.title.setText(f"{MONTHS[day.month - 1]} {day.year}")
        self.date.setText(weekday_date(day))
        games = self._games.get(day, [])
        empty = "No games on this day." if self._games else "There is no schedule yet. Make one from the menu above."
        self.table.fill(_COLUMNS, [(game.fixture.id, self._cells(game)) for game in games], empty)
        if games and self.table.key is None:
            game = next((game for game in games if self._bridge.team_id in game.fixture.teams), games[0])
            self.table.select(game.fixture.id)
        self._show_chosen()

    def _show_month_before(self) -> None:
        self.show_day(self.month.day.replace(day=1) - timedelta(1))

    def _show_month_after(self) -> None:
        in_next_month = self.month.day.replace(day=28) + timedelta(4)
        self.show_day(in_next_month.replace(day=1))

    def _cells(self, game: ScheduledGame) -> list[Cell]:
        fixture = game.fixture
        team_id = self._bridge.team_id
        state = game.score
        if not fixture.is_played and fixture.day <= self.month.today:
            state = "begun" if results.is_at_the_table(self._bridge.store, fixture) else "due"
        teams = [
            Cell(name, "bold" if side_id == team_id else "", crest=self._looks[side_id], links=to_team(side_id, name))
            for side_id, name in ((fixture.away_id, game.away), (fixture.home_id, game.home))
        ]
        return [*teams, Cell(state, links=to_game(fixture, game.in_words))]

    @property
    def _chosen(self) -> ScheduledGame | None:
        games = self._games.get(self.month.day, ())
        return next((game for game in games if game.fixture.id == self.table.key), None)

    def _show_chosen(self) -> None:
        game = self._chosen
        fixture = game.fixture if game else None
        self.settle.show_fixture(fixture)
        has_result = fixture is not None and fixture.is_played
        allow(self.view, None if has_result else "Only a game with a result can be opened.", "Read or print the game")
        self.starters.setText(probable_starters(self._bridge.store, fixture) if fixture else "")
        self.starters.setVisible(bool(self.starters.whole))
        self.how.setText(_how_settled(fixture) if fixture else "")
        for control in (self.shift, self.remove):
            allow(control, _why_fixed(fixture, self._bridge.store.campaign.season.number))

    def _open_game(self) -> None:
        if game := self._chosen:
            open_game(self, self._bridge, game.fixture.id)

    def _add(self) -> None:
        teams = sheets.team_names(self._bridge.store).items()
        day = DateBox("Day", max(self.month.day, self.month.today))
        away = Picker("Away", teams)
        home = Picker("Home", teams)
        home.setCurrentIndex(1)

        def submit() -> None:
            form.send(self._bridge, schedule.AddGame(day.day, home.value, away.value))

        form = Form(self.window(), "Add a game", "Add", submit)
        for field in (day, away, home):
            form.add(field.accessibleName(), field)
        form.add("", Label("A team's second game on a day is a doubleheader, with one card.", "muted", wraps=True))
        form.open()

    def _move(self) -> None:
        game = self._chosen
        if not game:
            return
        day = DateBox("Move to", max(self.month.day, self.month.today) + timedelta(1))

        def submit() -> None:
            form.send(self._bridge, schedule.MoveGame(game.fixture.id, day.day))

        form = Form(self.window(), "Move the game", "Move", submit)
        form.add("", Label(f"{game.away} at {game.home}", "bold", wraps=True))
        form.add("Move to", day)
        form.open()


def _notes(games: list[ScheduledGame], team_id: int, looks: dict[int, TeamLook]) -> list[Note]:
    """Returns what a day's box says: the team's opponents and results, or else how many others play."""
    notes = []
    for fixture, away, home in games:
        if team_id not in fixture.teams:
            continue
        if fixture.home_id == team_id:
            notes.append(Note(f"v {away.split()[-1]}", crest=looks[fixture.away_id]))
        else:
            notes.append(Note(f"at {home.split()[-1]}", crest=looks[fixture.home_id]))
        if fixture.is_played:
            notes.append(_result_note(fixture, team_id))
    return notes or [Note(count(len(games), "other game"), "plain")]


def _result_note(fixture: Fixture, team_id: int) -> Note:
    scored, allowed, _ = fixture.seen_by(team_id)
    score = f"{scored}–{allowed}"
    if scored > allowed:
        return Note(f"Won {score}", "good", brief=f"W {score}")
    if scored < allowed:
        return Note(f"Lost {score}", "serious", brief=f"L {score}")
    return Note(f"Drew {score}", "plain", brief=f"D {score}")


def _how_settled(fixture: Fixture) -> str:
    if fixture.is_playoff:
        return f"Playoff, {fixture.how}" if fixture.how else "Playoff"
    return fixture.how.capitalize()


def _why_fixed(fixture: Fixture | None, this_season: int) -> str | None:
    """Returns why the chosen game cannot be moved or removed, if it cannot."""
    if not fixture:
        return "Choose a game first."
    if fixture.is_played and fixture.season != this_season:
        return "It is part of a past season."
    if fixture.is_played:
        return "It has a result. Reset that first."
    return None
