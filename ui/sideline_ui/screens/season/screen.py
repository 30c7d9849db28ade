"""The season's four pages, and what can be done to a season as a whole."""

from functools import partial

from PySide6.QtWidgets import QMenu, QStackedWidget

from sideline.rules.season.schedule import MOST_GAMES
from sideline.rules.wording import count, listed, short_date
from sideline.services.calendar import scores, seasons
from sideline.services.reports import season_end
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.calendar import CalendarPage
from sideline_ui.screens.season.leaders import LeadersPage
from sideline_ui.screens.season.outlook import OutlookPage
from sideline_ui.screens.season.standings import StandingsPage
from sideline_ui.widgets.basics import Label, button, column, menu_button, offer, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.exports import export_button
from sideline_ui.widgets.fields import DateBox, NumberBox, Picker
from sideline_ui.widgets.fixtures import make_schedule
from sideline_ui.widgets.screen import BaseScreen

_MOST_NAMES = 12


class SeasonScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.calendar = CalendarPage(bridge)
        self.standings = StandingsPage(bridge)
        self.leaders = LeadersPage(bridge)
        self.outlook = OutlookPage(bridge)
        self._pages = (self.calendar, self.standings, self.leaders, self.outlook)
        self._stack = QStackedWidget()
        self.tabs = []
        for index, title in enumerate(("Calendar", "Standings", "Leaders", "Outlook")):
            self._stack.addWidget(self._pages[index])
            tab = button(title, partial(self._show_page, index))
            tab.setCheckable(True)
            self.tabs.append(tab)
        self.which = Picker("Which season", letters=16)
        self.more = menu_button("Schedule, playoffs, next season", self._offer)
        self.export = export_button(
            bridge, "schedule", "standings", "stats", "injuries", "log", season=lambda: self.which.value
        )
        self.which.picked.connect(self.refresh)
        self.arrange(
            column(row(*self.tabs, None, self.which, self.export, self.more, spacing=6), self._stack, spacing=10)
        )

    def take_focus(self) -> None:
        if self.calendar.isVisible():
            self.calendar.month.setFocus()
        else:
            self.setFocus()

    def _show_page(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        self.refresh()

    def refresh(self) -> None:
        every_season = self.store.campaign.seasons
        is_new = len(every_season) != self.which.count()
        self.which.offer(
            (season.number, f"Season {season.number} ({season.start.year})") for season in reversed(every_season)
        )
        if is_new:
            self.which.show_value(every_season[-1].number)
        for index, tab in enumerate(self.tabs):
            tab.setChecked(index == self._stack.currentIndex())
        self._pages[self._stack.currentIndex()].refresh(every_season[self.which.value - 1])

    def _offer(self, menu: QMenu) -> None:
        due = self.store.fixtures.due(self.store.campaign.today)
        offer(menu, "Make a schedule…", lambda: make_schedule(self.window(), self.bridge))
        offer(
            menu,
            "Auto-play every game that is due",
            partial(self.bridge.send, scores.AutoPlayGames()),
            None if due else "No game is due.",
        )
        offer(menu, "Start the playoffs…", self._start_playoffs, seasons.why_no_playoffs(self.store))
        offer(menu, "Start the next season…", self._next_season)

    def _start_playoffs(self) -> None:
        teams = Picker("Teams", [(size, f"The top {size}") for size in season_end.playoff_sizes(self.store)])
        length = Picker("Each series", [(games, f"Best of {games}") for games in seasons.SERIES_LENGTHS])
        teams.show_value(4)
        length.show_value(3)

        def submit() -> None:
            command = seasons.StartPlayoffs(teams.value, length.value)
            form.send(self.bridge, command, lambda _: self._stack.setCurrentWidget(self.standings))

        form = Form(self.window(), "Playoffs", "Start them", submit)
        for picker in (teams, length):
            form.add(picker.accessibleName(), picker)
        form.open()

    def _next_season(self) -> None:
        team_id = self.bridge.team_id
        start = DateBox("It starts on", season_end.suggested_start(self.store))
        preview = Label(wraps=True)
        games = NumberBox("Games for each team", 0, MOST_GAMES, season_end.regular_games(self.store, team_id))

        def show_preview() -> None:
            preview.setText(_describe(season_end.off_season(self.store, team_id, start.last_day)))

        start.changed.connect(show_preview)
        show_preview()
        form = Form(
            self.window(),
            "The next season",
            "Start it",
            lambda: form.send(self.bridge, seasons.NextSeason(start.day, games.value())),
        )
        form.add("It starts on", start)
        form.add("Games for each team", games)
        form.add("", preview)
        form.setMinimumWidth(520)
        form.open()


def _describe(off_season: season_end.OffSeason) -> str:
    healed = [f"{name} ({injury})" for name, injury in off_season.healed_on_team]
    out = [f"{name} (back {short_date(day)})" for name, day in off_season.still_out]
    dropped = ""
    if off_season.dropped_games:
        ending = ", with no champion." if off_season.has_playoffs else "."
        dropped = f"{count(off_season.dropped_games, 'unplayed game')} will be dropped{ending}"
    lines = (
        f"Heals: {count(off_season.healed_in_league, 'injury', 'injuries')} in the league.",
        f"On this team: {listed(healed[:_MOST_NAMES]) or 'none'}.",
        f"Carries over: {listed(out[:_MOST_NAMES]) or 'no injury'}.",
        "Rosters and ratings stay. Traits are refilled, and every deck is shuffled.",
        dropped,
    )
    return "\n".join(lines)
