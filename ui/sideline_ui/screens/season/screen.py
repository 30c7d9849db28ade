"""The season's pages, and what can be done to a season as a whole."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QMenu, QStackedWidget

from sideline.rules.stat_tables import StatTable
from sideline.services.calendar import scores, season_state, seasons
from sideline.services.reports import season_end
from sideline_ui.bridge import Bridge
from sideline_ui.screens.season.calendar import CalendarPage
from sideline_ui.screens.season.outlook import OutlookPage
from sideline_ui.screens.season.standings import StandingsPage
from sideline_ui.screens.season.statistics import StatisticsPage
from sideline_ui.widgets.background import long_work
from sideline_ui.widgets.basics import button, column, menu_button, offer, row, tip
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.exports import offer_export_form, offer_exports
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.fixtures import make_schedule
from sideline_ui.widgets.screen import BaseScreen

if TYPE_CHECKING:
    from sideline_ui.screens.season.off_season.page import OffSeasonPage


class _Tab(NamedTuple):
    title: str
    page: CalendarPage | StandingsPage | StatisticsPage | OutlookPage
    export: str  # the table that it shows
    table: StatTable | None = None


class SeasonScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.calendar = CalendarPage(bridge)
        self.standings = StandingsPage(bridge)
        self.statistics = StatisticsPage(bridge)
        self.statistics.table_wanted.connect(lambda table: self._show_tab(table.title))
        self.outlook = OutlookPage(bridge)
        tabs = (
            _Tab("Calendar", self.calendar, "schedule"),
            _Tab("Standings", self.standings, "standings"),
            _Tab("Leaders", self.statistics, "stats"),
            *(_Tab(table.title, self.statistics, table.key, table) for table in self.store.campaign.sport.tables),
            _Tab("Outlook", self.outlook, "injuries"),
        )
        self._tabs = {tab.title: tab for tab in tabs}
        self._tab = tabs[0]
        self._stack = QStackedWidget()
        for page in (self.calendar, self.standings, self.statistics, self.outlook):
            self._stack.addWidget(page)
        self.tabs = [button(title, partial(self._show_tab, title)) for title in self._tabs]
        for tab_button in self.tabs:
            tab_button.setCheckable(True)
        self.off_season: OffSeasonPage | None = None
        self.off_season_tab = button("Off-season", self._show_off_season)
        self.off_season_tab.setCheckable(True)
        self._wants_off_season = False
        bridge.playoffs_wanted.connect(self._start_playoffs)
        bridge.next_season_wanted.connect(self._next_season)
        self.which = Picker("Which season", letters=14)
        self.more = menu_button("Manage", self._offer)
        self.more.setToolTip(tip("Make a schedule, or start the playoffs or the next season"))
        self.export = menu_button("Export", self._offer_exports)
        self.which.picked.connect(self.refresh)
        self.arrange(
            column(
                row(*self.tabs, self.off_season_tab, None, self.which, self.export, self.more, spacing=6),
                self._stack,
                spacing=10,
            )
        )

    @property
    def season_on_show(self) -> int | None:
        season: int | None = self.which.value
        return season

    def take_focus(self) -> None:
        if self.calendar.isVisible():
            self.calendar.month.setFocus()
        else:
            self.setFocus()

    def show_game(self, fixture_id: int) -> None:
        fixture = self.store.fixtures.get(fixture_id)
        self.which.show_value(fixture.season)
        self._show_tab("Calendar")
        self.calendar.show_day(fixture.day)
        self.calendar.table.select(fixture_id)
        self.calendar.table.chosen.emit()

    def bookmark(self) -> Callable[[], None]:
        title = self._tab.title
        season = self.which.value
        day = self.calendar.month.day
        wanted_off_season = self._wants_off_season
        restore_selection = super().bookmark()

        def restore() -> None:
            if (title, season, wanted_off_season) != (self._tab.title, self.which.value, self._wants_off_season):
                self.which.show_value(season)
                self._tab = self._tabs[title]
                self._wants_off_season = wanted_off_season
                self.refresh()
            if self.calendar.isVisible():
                self.calendar.show_day(day)
            restore_selection()

        return restore

    def _show_tab(self, title: str) -> None:
        self._tab = self._tabs[title]
        self._wants_off_season = False
        self.refresh()

    def refresh(self) -> None:
        every_season = self.store.campaign.seasons
        is_new = len(every_season) != self.which.count()
        self.which.offer((season.number, season.title) for season in reversed(every_season))
        if is_new:
            self.which.show_value(every_season[-1].number)
            self._wants_off_season = every_season[-1].off_season_steps > 0
            self._drop_off_season_page()
        shows_off_season = self._settle_off_season()
        for tab_button, title in zip(self.tabs, self._tabs, strict=True):
            tab_button.setChecked(title == self._tab.title and not shows_off_season)
        if shows_off_season:
            page = self._off_season_page()
            self._stack.setCurrentWidget(page)
            page.refresh()
            return
        self.statistics.showing = self._tab.table
        self._stack.setCurrentWidget(self._tab.page)
        self._tab.page.refresh(every_season[self.which.value - 1])

    def _drop_off_season_page(self) -> None:
        if self.off_season:
            self._stack.removeWidget(self.off_season)
            self.off_season.deleteLater()
            self.off_season = None

    def _settle_off_season(self) -> bool:
        """Shows the off-season's tab where it applies, and says whether it is the chosen one."""
        campaign = self.store.campaign
        applies = campaign.house_rules.careers and self.which.value == campaign.season.number
        is_chosen = applies and self._wants_off_season
        self.off_season_tab.setVisible(is_chosen or (applies and season_end.offers_off_season(self.store)))
        self.off_season_tab.setChecked(is_chosen)
        return is_chosen

    def _offer_exports(self, menu: QMenu) -> None:
        if self.off_season_tab.isChecked():
            offer_exports(menu, self.window(), self.bridge, ["awards", "transactions"], self.which.value)
        else:
            is_playoffs = self._tab.table is not None and self.statistics.part.value == "playoffs"
            offer_exports(menu, self.window(), self.bridge, [self._tab.export], self.which.value, playoffs=is_playoffs)
        menu.addSeparator()
        offer_export_form(menu, self.window(), self.bridge, self.which.value)

    def _offer(self, menu: QMenu) -> None:
        due = self.store.fixtures.due(self.store.campaign.today)
        offer(menu, "Make a schedule…", lambda: make_schedule(self.window(), self.bridge))
        offer(
            menu,
            "Auto-play every game that is due",
            partial(self.bridge.send, scores.AutoPlayGames()),
            None if due else "No game is due.",
        )
        offer(menu, "Start the playoffs…", self._start_playoffs, season_state.why_no_playoffs(self.store))
        offer(menu, "Start the next season…", self._next_season)

    def _start_playoffs(self) -> None:
        sizes = season_end.playoff_sizes(self.store)
        divisions = len(self.store.campaign.season.divisions)
        teams = Picker("Teams", [(size, _who_qualifies(size, divisions)) for size in sizes])
        length = Picker("Each series", [(games, f"Best of {games}") for games in seasons.SERIES_LENGTHS])
        teams.show_value(4 if divisions <= 4 else 8)
        length.show_value(3)

        def submit() -> None:
            command = seasons.StartPlayoffs(teams.value, length.value)
            form.send(self.bridge, command, lambda _: self._show_bracket())

        form = Form(self.window(), "Playoffs", "Start them", submit)
        for picker in (teams, length):
            form.add(picker.accessibleName(), picker)
        form.open()

    def _show_bracket(self) -> None:
        self.which.show_value(self.store.campaign.season.number)
        self._show_tab("Standings")

    def _next_season(self) -> None:
        campaign = self.store.campaign
        is_league = len(self.store.teams.all()) > 1
        if campaign.house_rules.careers and (is_league or campaign.season.off_season_steps):
            self._show_off_season()
        else:
            from sideline_ui.screens.season.off_season import new_season  # here, to keep start-up quick

            new_season.ask_for_next_season(self.window(), self.bridge, self._show_off_season)

    def _show_off_season(self) -> None:
        self.which.show_value(self.store.campaign.season.number)
        self._wants_off_season = True
        with long_work(self, "Reading the season…"):
            self.refresh()

    def _off_season_page(self) -> "OffSeasonPage":
        from sideline_ui.screens.season.off_season.page import OffSeasonPage  # here, to keep start-up quick

        if self.off_season is None:
            self.off_season = OffSeasonPage(self.bridge)
            self._stack.addWidget(self.off_season)
        return self.off_season


def _who_qualifies(places: int, divisions: int) -> str:
    if not divisions:
        return f"The top {places}"
    if places < divisions:
        return f"The best {places} division winners"
    winners = f"The {divisions} division winners"
    return f"{winners}, and the best {places - divisions} of the rest" if places > divisions else winners
