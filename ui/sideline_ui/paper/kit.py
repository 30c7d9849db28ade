"""The print kit: what can be printed, and the documents that each choice comes to."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.registry import all_sports
from sideline.rules.sports import Sport
from sideline.rules.wording import fold, listed
from sideline.services.engine.command import Store
from sideline.services.league import sheets
from sideline.services.reports.biographies import Biographies
from sideline.services.reports.records import is_over
from sideline.services.reports.statistics import check_season
from sideline_ui.paper.handout import Document
from sideline_ui.paper.pack import Pack
from sideline_ui.paper.player_cards import PlayerCards
from sideline_ui.paper.reference import RulesReference
from sideline_ui.paper.sheet import CharacterSheet, blank_sheet
from sideline_ui.paper.sport_pages import ExtraKind, SportPages
from sideline_ui.paper.standings import StandingsAndSchedule
from sideline_ui.paper.statistics import SeasonStatistics
from sideline_ui.paper.team_pages import InjuryReport, LineupCard, TeamPage, TeamRoster
from sideline_ui.paper.yearbook import Yearbook
from sideline_ui.sports.registry import find_plugin

_MOST_GAMES = 30
_NO_TEAMS = "There are no teams to print. Add or import one first."
_NO_PACK = "The pack is empty. It needs a team, and a part that is ticked on the Print screen."


@dataclass(frozen=True)
class Wanted:
    """Whose pages to print."""

    store: Store
    team_id: int | None = None  # None is every team
    player_id: int | None = None  # None is every player
    season: int | None = None  # for statistics and the yearbook; None offers each
    playoffs: bool = False

    @property
    def teams(self) -> dict[int, str]:
        names = sheets.team_names(self.store)
        return {team_id: name for team_id, name in names.items() if self.team_id in (None, team_id)}

    def squad(self, team_id: int) -> list[Sheet]:
        return [sheet for sheet in sheets.sheets(self.store, team_id) if self.player_id in (None, sheet.player.id)]


@dataclass(frozen=True)
class Kind:
    title: str
    documents: Callable[[Wanted], Iterable[Document]]
    # For teams, all its documents are printed. Otherwise they are alternatives, and the first is the usual one.
    scope: Literal["teams", "one"] = "teams"
    why_none: str = "There are no players to print. Add or import some first."


def kinds(sport: Sport) -> dict[str, Kind]:
    """Returns what a campaign of this sport can print, in the order that the Print screen lists it."""
    pages = find_plugin(sport.key).pages()
    extras = {key: Kind(extra.title, partial(_extra, extra), extra.scope) for key, extra in pages.extra_kinds().items()}
    record = pages.record_name
    return {
        "pack": Kind("Tonight's pack", _pack, why_none=_NO_PACK),
        "sheets": Kind("Character sheets", _sheets),
        "blank sheets": Kind("Blank character sheet", lambda wanted: [blank_sheet(wanted.store.campaign)], "one"),
        "cards": Kind("Player cards", _cards),
        "roster": Kind("Team roster", partial(_for_each_team, TeamRoster), why_none=_NO_TEAMS),
        "injuries": Kind("Injury report", partial(_for_each_team, InjuryReport), why_none=_NO_TEAMS),
        "lineup": Kind("Lineup card", partial(_for_each_team, LineupCard), why_none=_NO_TEAMS),
        "blank scoresheet": Kind(f"Blank {record}", partial(_blank_records, pages), "one"),
        "scoresheet": Kind(f"Filled {record}", partial(_filled_records, pages), "one", "No game has been played yet."),
        **extras,
        "reference": Kind("Rules reference", lambda wanted: [RulesReference(wanted.store.campaign)], "one"),
        "standings": Kind("Standings and schedule", _standings),
        "statistics": Kind("Statistics and leaders", _statistics, "one"),
        "yearbook": Kind("Yearbook", _yearbooks, "one"),
    }


def choose(wanted: Wanted, key: str, called: str | None = None) -> tuple[str, list[Document]]:
    """Returns a title and documents for the command line. Of alternatives it takes the one named, or the first."""
    campaign = wanted.store.campaign
    kind = kinds(campaign.sport).get(key)
    if not kind:
        raise Refusal(_why_not_offered(key))
    documents = list(kind.documents(wanted))
    if key == "scoresheet" and not documents:
        return choose(wanted, "blank scoresheet")
    if not documents:
        raise Refusal(kind.why_none)
    if called is not None:
        documents = _with_title(documents, called)
    if kind.scope == "one":
        documents = documents[:1]
    return f"{campaign.name}: {kind.title}", documents


def _why_not_offered(key: str) -> str:
    for sport in all_sports():
        if extra := find_plugin(sport.key).pages().extra_kinds().get(key):
            return f"Only a {sport.title} campaign has {extra.subject}."
    return f"There are no pages called “{key}”."


def _with_title(documents: list[Document], title: str) -> list[Document]:
    matching = [document for document in documents if fold(document.title) == fold(title)]
    if not matching:
        raise Refusal(f"Nothing is called “{title}”. There are {listed(document.title for document in documents)}.")
    return matching


def _squads(wanted: Wanted) -> tuple[list[tuple[str, list[Sheet]]], Biographies]:
    squads = [(name, wanted.squad(team_id)) for team_id, name in wanted.teams.items()]
    return squads, Biographies(wanted.store, sum(len(squad) for _, squad in squads))


def _sheets(wanted: Wanted) -> Iterator[Document]:
    campaign = wanted.store.campaign
    squads, biographies = _squads(wanted)
    for name, squad in squads:
        for sheet in squad:
            yield CharacterSheet(campaign, name, sheet, biographies)


def sheet_of(store: Store, player_id: int) -> Document:
    """Returns the character sheet of anyone, with or without a team."""
    sheet = sheets.sheet(store, player_id)
    team = "" if sheet.player.released else sheets.team_names(store)[sheet.player.team_id or 0]
    return CharacterSheet(store.campaign, team, sheet, Biographies(store))


def _cards(wanted: Wanted) -> Iterator[Document]:
    squads, biographies = _squads(wanted)
    for name, squad in squads:
        if squad:
            yield PlayerCards(wanted.store.campaign, name, squad, biographies)


def _for_each_team(page_class: type[TeamPage], wanted: Wanted) -> Iterator[Document]:
    for team_id in wanted.teams:
        yield page_class(wanted.store.campaign, wanted.store, team_id)


def _standings(wanted: Wanted) -> Iterator[Document]:
    yield StandingsAndSchedule(wanted.store.campaign, wanted.store, wanted.team_id)


def _statistics(wanted: Wanted) -> Iterator[Document]:
    """Yields the newest season first: the team's pages, the league's, and then the playoffs'."""
    store = wanted.store
    campaign = store.campaign
    if wanted.season is not None or wanted.playoffs:
        number = campaign.season.number if wanted.season is None else wanted.season
        check_season(store, number)
        yield SeasonStatistics(campaign, store, number, wanted.team_id, wanted.playoffs)
        return
    for season in reversed(campaign.seasons):
        if wanted.team_id:
            yield SeasonStatistics(campaign, store, season.number, wanted.team_id, playoffs=False)
        yield SeasonStatistics(campaign, store, season.number, None, playoffs=False)
        if season.seeds:
            yield SeasonStatistics(campaign, store, season.number, None, playoffs=True)


def _yearbooks(wanted: Wanted) -> Iterator[Document]:
    """Yields the newest season first, unless its regular season is still going on: that one comes last."""
    store = wanted.store
    numbers = [season.number for season in reversed(store.campaign.seasons)]
    if wanted.season is not None:
        check_season(store, wanted.season)
        numbers = [wanted.season]
    for number in sorted(numbers, key=lambda number: not is_over(store, number)):
        yield Yearbook(store.campaign, store, number)


def _extra(extra: ExtraKind, wanted: Wanted) -> Iterable[Document]:
    return extra.documents(wanted.store, list(wanted.teams))


def _blank_records(pages: SportPages, wanted: Wanted) -> Iterator[Document]:
    yield pages.blank_record(wanted.store, None)
    if wanted.team_id:
        yield pages.blank_record(wanted.store, wanted.team_id)


def _filled_records(pages: SportPages, wanted: Wanted) -> Iterator[Document]:
    """Yields the games played at the table, newest first, and then the auto-played ones."""
    store = wanted.store
    yield from pages.filled_records(store, wanted.team_id, _MOST_GAMES)
    auto_played = [
        fixture
        for fixture in reversed(store.fixtures.of(store.campaign.season.number))
        if fixture.how == "auto-played" and wanted.team_id in (None, *fixture.teams)
    ]
    for fixture in auto_played[:_MOST_GAMES]:
        yield pages.record_of(store, fixture)


def _pack(wanted: Wanted) -> Iterator[Document]:
    return Pack(wanted.store, wanted.teams).documents(wanted.store.campaign.pack_parts)
