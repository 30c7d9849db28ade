"""The season's four pages, and what can be done to a season as a whole."""

from datetime import timedelta
from functools import partial

from PySide6.QtWidgets import QMenu, QStackedWidget

from sideline.rules.wording import count, listed, short_date
from sideline.services.calendar import schedule, seasons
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


class SeasonScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.calendar, self.standings = CalendarPage(bridge), StandingsPage(bridge)
        self.leaders, self.outlook = LeadersPage(bridge), OutlookPage(bridge)
        self._pages = (self.calendar, self.standings, self.leaders, self.outlook)
        self._stack, self.tabs = QStackedWidget(), []
        for index, title in enumerate(("Calendar", "Standings", "Leaders", "Outlook")):
            self._stack.addWidget(self._pages[index])
            self.tabs.append(button(title, partial(self._show_page, index)))
            self.tabs[-1].setCheckable(True)
        self.which, self.more = (
            Picker("Which season", letters=16),
            menu_button("Schedule, playoffs, next season", self._offer),
        )
        self.export = export_button(bridge, "schedule", "standings", "stats", season=lambda: self.which.value)
        self.which.picked.connect(self.refresh)
        self.arrange(
            column(row(*self.tabs, None, self.which, self.export, self.more, spacing=6), self._stack, spacing=10)
        )

    def take_focus(self) -> None:
        (self.calendar.month if self.calendar.isVisible() else self).setFocus()

    def _show_page(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        self.refresh()

    def refresh(self) -> None:
        every = self.store.campaign.seasons
        is_new = len(every) != self.which.count()
        self.which.offer((each.number, f"Season {each.number} ({each.start.year})") for each in reversed(every))
        if is_new:
            self.which.show_value(every[-1].number)
        for index, tab in enumerate(self.tabs):
            tab.setChecked(index == self._stack.currentIndex())
        self._pages[self._stack.currentIndex()].refresh(every[self.which.value - 1])

    def _offer(self, menu: QMenu) -> None:
        due = len(self.store.fixtures.due(self.store.campaign.today))
        offer(menu, "Make a schedule…", lambda: make_schedule(self.window(), self.bridge))
        offer(
            menu,
            "Auto-play every game that is due",
            partial(self.bridge.send, schedule.AutoPlayGames()),
            None if due else "No game is due.",
        )
        offer(menu, "Start the playoffs…", self._start_playoffs, seasons.why_no_playoffs(self.store))
        offer(menu, "Start the next season…", self._next_season)

    def _start_playoffs(self) -> None:
        sizes = [size for size in seasons.PLAYOFF_SIZES if size <= len(self.store.teams.all())]
        teams = Picker("Teams", [(size, f"The top {size}") for size in sizes])
        length = Picker("Each series", [(games, f"Best of {games}") for games in seasons.SERIES_LENGTHS])
        teams.show_value(4)
        length.show_value(3)

        def submit() -> None:
            form.send(
                self.bridge, seasons.StartPlayoffs(teams.value, length.value), lambda _: self._stack.setCurrentIndex(1)
            )

        form = Form(self.window(), "Playoffs", "Start them", submit)
        for picker in (teams, length):
            form.add(picker.accessibleName(), picker)
        form.open()

    def _next_season(self) -> None:
        campaign = self.store.campaign
        start = DateBox("It starts on", max(campaign.season.start + timedelta(365), campaign.today + timedelta(30)))
        preview, own = Label(wraps=True), self.bridge.team_id
        played = sum(
            own in each.teams and each.series is None for each in self.store.fixtures.of(campaign.season.number)
        )
        games = NumberBox("Games for each team", 0, 300, played)

        def show_preview() -> None:
            healed, lasting = seasons.over_the_break(self.store, start.last_day)
            out = [
                f"{self.store.players.get(each.player_id).name} (back {short_date(each.back_on)})"
                for each in lasting
                if each.back_on
            ]
            names = {each.id: each.name for each in self.store.players.of(own)}
            ours = [f"{names[each.player_id]} ({each.title})" for each in healed if each.player_id in names]
            dropped = sum(not each.is_played for each in self.store.fixtures.of(campaign.season.number))
            and_so = ", with no champion" if campaign.season.seeds else ""
            lines = (
                f"Heals: {count(len(healed), 'injury', 'injuries')} in the league.",
                f"On this team: {listed(ours[:12]) or 'none'}.",
                f"Carries over: {listed(out[:12]) or 'no injury'}.",
                "Rosters and ratings stay. Traits are refilled, and every deck is shuffled.",
                f"{count(dropped, 'unplayed game')} will be dropped{and_so}." * bool(dropped),
            )
            preview.setText("\n".join(lines))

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
