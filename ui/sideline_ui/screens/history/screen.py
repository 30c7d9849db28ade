"""History: champions, awards, records, the hall of fame, and each club year by year."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedWidget

from sideline.services.league import crests
from sideline.services.reports.league_history import seasons
from sideline.services.reports.links import to_team
from sideline_ui.bridge import EVERYTHING, Bridge
from sideline_ui.screens.history.champions import ChampionsPage
from sideline_ui.screens.history.clubs import ClubsPage
from sideline_ui.screens.history.hall import HallPage
from sideline_ui.screens.history.records import RecordsPage
from sideline_ui.widgets.awards import AwardsPage
from sideline_ui.widgets.basics import button, card, column, row
from sideline_ui.widgets.exports import export_button
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.table import Cell, Column, Table

_SEASONS = (Column("Season", 7.6), Column("Champions", 10, 1))


class HistoryScreen(BaseScreen):
    tables = EVERYTHING | {"portrait"}

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.champions = ChampionsPage(bridge)
        self.awards = AwardsPage(bridge)
        self.records = RecordsPage(bridge)
        self.hall = HallPage(bridge)
        self.clubs = ClubsPage(bridge)
        self._pages: dict[str, ChampionsPage | AwardsPage | RecordsPage | HallPage | ClubsPage] = {
            "Champions": self.champions,
            "Awards": self.awards,
            "Records": self.records,
            "Hall of fame": self.hall,
            "Clubs": self.clubs,
        }
        self._title = "Champions"
        self._suggested: int | None = None
        self._stack = QStackedWidget()
        self.tabs = {title: button(title, partial(self.show_tab, title)) for title in self._pages}
        for title, page in self._pages.items():
            self._stack.addWidget(page)
            self.tabs[title].setCheckable(True)
        self.seasons = Table("Seasons", sorts=False, names_select=True)
        self.seasons.chosen.connect(self.refresh)
        self._seasons_card = card("", self.seasons, grows=self.seasons)
        self._seasons_card.setFixedWidth(280)
        top = row(*self.tabs.values(), None, export_button(bridge, "awards", "records"), spacing=6)
        below = row(self._seasons_card, self._stack, spacing=12, grows=self._stack)
        self.arrange(column(top, below, spacing=10, grows=below))

    @property
    def season_on_show(self) -> int | None:
        return self.seasons.key

    def show_tab(self, title: str) -> None:
        self._title = title
        self.refresh()

    def bookmark(self) -> Callable[[], None]:
        title = self._title
        restore_selection = super().bookmark()

        def restore() -> None:
            if title != self._title:
                self.show_tab(title)
            restore_selection()

        return restore

    def refresh(self) -> None:
        for title, tab in self.tabs.items():
            tab.setChecked(title == self._title)
        page = self._pages[self._title]
        self._stack.setCurrentWidget(page)
        if isinstance(page, ChampionsPage | AwardsPage):
            self._seasons_card.show()
            page.refresh(self._list_seasons())
        else:
            self._seasons_card.hide()
            page.refresh()

    def _list_seasons(self) -> int:
        """Returns the chosen one. Until the user chooses, that is the last to have been won, or else ended."""
        every_season = seasons(self.store)
        rows = []
        for season, year, team_id, champion in every_season:
            look = crests.look_of(self.store, team_id, champion) if team_id else None
            name = Cell(champion, "bold" if look else "muted", crest=look, links=to_team(team_id, champion))
            rows.append((season, [Cell(f"{season} · {year}"), name]))
        self.seasons.fill(_SEASONS, rows)
        last_won = next((listed.season for listed in every_season if listed.champion_id), None)
        last_ended = self.store.campaign.season.number - 1
        suggested = last_won or last_ended or 1
        if self.seasons.key is None or suggested != self._suggested:
            self.seasons.select(suggested)
        self._suggested = suggested
        return self.seasons.key or 1
