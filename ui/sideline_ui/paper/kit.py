"""The print kit: what can be printed, and the documents that each choice comes to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from sideline.rules.baseball.game import Game
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.match import Match
from sideline.rules.wording import fold, listed
from sideline.services.engine.command import Store
from sideline.services.league import sheets
from sideline.services.reports import game_day
from sideline.services.reports.statistics import SeasonSoFar
from sideline.services.sports.tlachtli import courts, free_play
from sideline_ui.paper.handout import Document
from sideline_ui.paper.player_cards import PlayerCards
from sideline_ui.paper.reference import RulesReference
from sideline_ui.paper.sheet import CharacterSheet, blank_sheet
from sideline_ui.paper.standings import StandingsAndSchedule
from sideline_ui.paper.team_pages import InjuryReport, LineupCard, TeamPage, TeamRoster
from sideline_ui.sports.baseball.scoresheet import BlankScoresheet, FilledScoresheet
from sideline_ui.sports.tlachtli.court_map import CourtPage, TiledCourt
from sideline_ui.sports.tlachtli.match_report import BlankMatchReport, FilledMatchReport, GameFigures

_MOST_GAMES = 30


@dataclass(frozen=True)
class Wanted:
    store: Store
    team_id: int | None = None  # None is every team
    player_id: int | None = None

    @property
    def teams(self) -> dict[int, str]:
        return {key: name for key, name in sheets.team_names(self.store).items() if self.team_id in (None, key)}

    def squad(self, team_id: int) -> list[Sheet]:
        return [each for each in sheets.sheets(self.store, team_id) if self.player_id in (None, each.player.id)]


@dataclass(frozen=True)
class Kind:
    title: str
    documents: Callable[[Wanted], Iterator[Document]]
    # For teams, all its documents are printed. Otherwise they are alternatives, and the first is the usual one.
    scope: Literal["teams", "one"] = "teams"
    why_none: str = "There are no players to print. Add or import some first."


def _sheets(wanted: Wanted) -> Iterator[Document]:
    campaign, so_far = wanted.store.campaign, SeasonSoFar(wanted.store)
    for team_id, name in wanted.teams.items():
        yield from (CharacterSheet(campaign, name, each, so_far) for each in wanted.squad(team_id))


def _cards(wanted: Wanted) -> Iterator[Document]:
    for team_id, name in wanted.teams.items():
        if squad := wanted.squad(team_id):
            yield PlayerCards(wanted.store.campaign, name, squad)


def _for_each_team(page: type[TeamPage]) -> Callable[[Wanted], Iterator[Document]]:
    return lambda wanted: (page(wanted.store.campaign, wanted.store, team_id) for team_id in wanted.teams)


def _to_fill_in(store: Store, team_id: int | None) -> Document:
    return (BlankMatchReport if store.campaign.sport.has_suits else BlankScoresheet)(store.campaign, store, team_id)


def _blank_scoresheets(wanted: Wanted) -> Iterator[Document]:
    yield _to_fill_in(wanted.store, None)
    if wanted.team_id:
        yield _to_fill_in(wanted.store, wanted.team_id)


def _filled_scoresheets(wanted: Wanted) -> Iterator[Document]:
    """The games at the table, newest first, and then the auto-played ones."""
    store, campaign, team_id = wanted.store, wanted.store.campaign, wanted.team_id
    if campaign.sport.has_suits:
        yield from (
            FilledMatchReport(campaign, each) for each in store.games.newest(Match, _MOST_GAMES, team_id=team_id)
        )
    else:
        yield from (FilledScoresheet(campaign, each) for each in store.games.newest(Game, _MOST_GAMES, team_id=team_id))
    auto = [each for each in store.fixtures.of(campaign.season.number) if each.how == "auto-played"]
    own = [each for each in reversed(auto) if team_id in (None, *each.teams)]
    yield from (GameFigures(campaign, store, each) for each in own[:_MOST_GAMES])


def _courts(page: type[CourtPage]) -> Callable[[Wanted], Iterator[Document]]:
    def documents(wanted: Wanted) -> Iterator[Document]:
        store, in_use = wanted.store, free_play.position(wanted.store)[1].court
        for key in sorted(courts.maps(store), key=lambda key: key != in_use):
            yield page(store.campaign, courts.court(store, key))

    return documents


def _pack(wanted: Wanted) -> Iterator[Document]:
    """Starters get whole sheets. The bench and the opponents get cards, which saves a ream."""
    store, campaign, names = wanted.store, wanted.store.campaign, sheets.team_names(wanted.store)
    so_far, games, teams = SeasonSoFar(store), set[int](), wanted.teams
    for team_id, name in teams.items():
        plan = game_day.plan(store, team_id)
        if not plan.fixture or plan.fixture.id not in games:
            yield _to_fill_in(store, team_id)
        yield LineupCard(campaign, store, team_id)
        yield InjuryReport(campaign, store, team_id)
        yield from (CharacterSheet(campaign, name, sheet, so_far) for _, sheet in plan.lineup if sheet)
        if bench := plan.bench:
            yield PlayerCards(campaign, name, bench)
        if plan.fixture:
            games.add(plan.fixture.id)
            if (other := plan.fixture.seen_by(team_id)[2]) not in teams:
                yield LineupCard(campaign, store, other, plan.fixture)
                if able := [each for each in sheets.sheets(store, other, day=plan.day) if not each.why_unavailable()]:
                    yield PlayerCards(campaign, names[other], able)
    if teams and campaign.sport.has_suits:
        yield next(_courts(CourtPage)(wanted))
    if teams:
        yield RulesReference(campaign)


def kinds(has_suits: bool) -> dict[str, Kind]:
    record, no_teams = (
        "match report" if has_suits else "scoresheet",
        "There are no teams to print. Add or import one first.",
    )
    on_court = {
        "court": Kind("Court, on one page", _courts(CourtPage), "one"),
        "tiled court": Kind("Court, for miniatures", _courts(TiledCourt), "one"),
    }
    return {
        "pack": Kind("Tonight's pack", _pack, why_none=no_teams),
        "sheets": Kind("Character sheets", _sheets),
        "blank sheets": Kind("Blank character sheet", lambda wanted: iter([blank_sheet(wanted.store.campaign)]), "one"),
        "cards": Kind("Player cards", _cards),
        "roster": Kind("Team roster", _for_each_team(TeamRoster), why_none=no_teams),
        "injuries": Kind("Injury report", _for_each_team(InjuryReport), why_none=no_teams),
        "lineup": Kind("Lineup card", _for_each_team(LineupCard), why_none=no_teams),
        "blank scoresheet": Kind(f"Blank {record}", _blank_scoresheets, "one"),
        "scoresheet": Kind(f"Filled {record}", _filled_scoresheets, "one", "No game has been played yet."),
        **(on_court if has_suits else {}),
        "reference": Kind("Rules reference", lambda wanted: iter([RulesReference(wanted.store.campaign)]), "one"),
        "standings": Kind(
            "Standings and schedule",
            lambda wanted: iter([StandingsAndSchedule(wanted.store.campaign, wanted.store, wanted.team_id)]),
        ),
    }


def choose(wanted: Wanted, key: str, called: str | None = None) -> tuple[str, list[Document]]:
    """A title and documents, with nobody to ask: the first of any alternatives, unless one is named."""
    campaign = wanted.store.campaign
    if not (kind := kinds(campaign.sport.has_suits).get(key)):
        raise Refusal("Only a Tlachtli campaign has a court.")
    documents = list(kind.documents(wanted))
    if key == "scoresheet" and not documents:
        return choose(wanted, "blank scoresheet")
    if not documents:
        raise Refusal(kind.why_none)
    if not (named := [each for each in documents if called is None or fold(each.title) == fold(called)]):
        raise Refusal(f"Nothing is called “{called}”. There are {listed(each.title for each in documents)}.")
    return f"{campaign.name}: {kind.title}", named if kind.scope == "teams" else named[:1]
