"""What every page needs: links to the others, and the frame round it."""

from collections.abc import Iterable
from datetime import date
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from sideline.exchange.web import templates
from sideline.rules import wording
from sideline.rules.colours import ink_on
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.files.site import addresses
from sideline.services.league import archives, crests
from sideline.services.reports.links import Link, Names
from sideline.services.reports.player_page import season_names


class File(NamedTuple):
    address: str
    data: bytes


class Tab(NamedTuple):
    title: str
    address: str


class Site:
    """A name becomes a link if it has a page. Whatever returns Markup has escaped the text that it was given."""

    def __init__(self, store: Store, *, with_journal: bool, root: str = "../") -> None:
        self.store = store
        self.with_journal = with_journal
        self.root = root  # the way from a page to the top. All but the front page are one folder down
        self.campaign = store.campaign
        self.season = self.campaign.season.number
        self.season_names = season_names(self.campaign)
        self.team_names = {season: archives.team_names_in(store, season) for season in self.season_names}
        self.team_ids = {team.id for team in store.teams.all()}
        self.table_team_ids = {team.id for team in store.teams.all() if team.at_table}
        self.player_ids = {player.id for player in store.directory.players()}
        self.looks = {
            team_id: crests.look_of(store, team_id, name)
            for names in self.team_names.values()
            for team_id, name in names.items()
        }
        self._pictured = {choice.player_id for choice in store.portraits.all() if choice.picture_id}
        self._every_name = self._names()
        self.menu = self._menu()

    def _names(self) -> Names:
        """A team goes by every name that it has had, since a past season's sentences keep the old ones."""
        teams = {Link("team", *team) for names in self.team_names.values() for team in names.items()}
        players = [Link("player", player.id, player.name) for player in self.store.directory.players()]
        return Names([*teams, *players])

    def _menu(self) -> dict[str, str]:
        return {
            "Home": addresses.FRONT,
            "Standings": addresses.in_season(self.season, "standings"),
            "Schedule": addresses.in_season(self.season, "schedule"),
            "Leaders": addresses.in_season(self.season, "leaders"),
            "Teams": addresses.TEAMS,
            "Players": addresses.PLAYERS,
            "Injuries": addresses.in_season(self.season, "injuries"),
            "Moves": addresses.in_season(self.season, "moves"),
            "History": addresses.HISTORY,
        }

    def page(self, address: str, template: str, title: str, section: str, **values: object) -> File:
        """`section` is the item of the menu that it stands under."""
        frame = {"site": self, "address": address, "title": title, "section": section}
        text = templates().get_template(f"site/{template}.html").render(frame | values)
        return File(address, text.encode())

    def season_title(self, season: int | None) -> str:
        if season is None:
            return "All seasons"
        name = self.season_names[season]
        return f"Season {season}" if name == str(season) else f"{name} season"

    def season_tabs(self, page: str, *, with_careers: bool = False) -> list[Tab]:
        """Returns the same page in every season, the newest first."""
        tabs = [self.season_tab(season, addresses.in_season(season, page)) for season in reversed(self.season_names)]
        if with_careers and self.season > 1:
            tabs.append(Tab("All seasons", addresses.in_season(None, page)))
        return tabs

    def season_tab(self, season: int, address: str) -> Tab:
        return Tab(self.season_title(season).removesuffix(" season"), address)

    def link(self, address: str, text: str) -> Markup:
        return Markup(f'<a href="{self.root}{address}">{escape(text)}</a>')

    def player(self, player_id: int | None, name: str) -> Markup:
        if player_id is None or player_id not in self.player_ids:
            return Markup(f"<bdi>{escape(name)}</bdi>")
        return self.link(addresses.player(player_id), name)

    def team(self, team_id: int | None, name: str) -> Markup:
        if team_id is None or team_id not in self.team_ids:
            return Markup(f"<bdi>{escape(name)}</bdi>")
        return self.link(addresses.team(team_id), name)

    def game(self, fixture: Fixture, text: str) -> Markup:
        return self.link(addresses.game(fixture.id), text) if fixture.is_played else Markup(escape(text))

    def crest(self, team_id: int | None) -> Markup:
        if team_id is None or team_id not in self.looks:
            return Markup()
        return Markup(f'<img class="crest" src="{self.root}{addresses.crest(team_id)}" alt="">')

    def crested(self, team_id: int | None, name: str) -> Markup:
        """Returns a team's name after its crest."""
        return Markup(f"{self.crest(team_id)}{self.team(team_id, name)}")

    def badge(self, team_id: int | None, name: str) -> Markup:
        """Does as `crested`, for a table of figures. A phone has room only for the crest."""
        if team_id is None or team_id not in self.team_ids:
            return self.team(team_id, name)
        address = f"{self.root}{addresses.team(team_id)}"
        text = escape(name)
        return Markup(f'<a class="badge" href="{address}" title="{text}">{self.crest(team_id)}<span>{text}</span></a>')

    def portrait(self, player_id: int | None) -> Markup:
        if player_id is None or player_id not in self.player_ids:
            return Markup()
        return Markup(f'<img class="face" src="{self.root}{self.portrait_address(player_id)}" alt="" loading="lazy">')

    def portrait_address(self, player_id: int) -> str:
        return addresses.portrait(player_id, is_picture=player_id in self._pictured)

    def colours(self, team_id: int | None) -> str:
        """Returns a team's colours, for a style attribute."""
        if team_id is None or team_id not in self.looks:
            return ""
        return self.coloured(self.looks[team_id].colour)

    @staticmethod
    def coloured(colour: str) -> str:
        return f"--team: {colour}; --on-team: {ink_on(colour)}"

    def sentence(self, text: str, names: Names | None = None, player_id: int | None = None) -> Markup:
        """Makes a link of each name in a text. With no `names`, it looks for every team and player."""
        parts = []
        done = 0
        for start, end, link in (names or self._every_name).spans(text, player_id):
            parts += [escape(text[done:start]), self._to(link)]
            done = end
        parts.append(escape(text[done:]))
        return Markup("".join(parts))

    def sentence_about(self, text: str, links: Iterable[Link]) -> Markup:
        return self.sentence(text, Names(links))

    def _to(self, link: Link) -> Markup:
        if link.kind == "player":
            return self.player(link.id, link.name)
        if link.kind == "team":
            return self.team(link.id, link.name)
        return self.link(addresses.game(link.id), link.name)

    @staticmethod
    def with_year(day: date) -> str:
        return f"{wording.short_date(day)} {day.year}"

    @staticmethod
    def with_weekday(day: date) -> str:
        return f"{wording.WEEKDAYS[day.weekday()][:3]} {wording.short_date(day)}"
