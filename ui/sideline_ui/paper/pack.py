"""Tonight's pack: the pages for some teams' next games, part by part."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from sideline.rules.pack import PackPart
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league.sheets import sheets
from sideline.services.reports import game_day
from sideline.services.reports.biographies import Biographies
from sideline_ui.paper.handout import Document
from sideline_ui.paper.player_cards import PlayerCards
from sideline_ui.paper.reference import RulesReference
from sideline_ui.paper.sheet import CharacterSheet
from sideline_ui.paper.team_pages import InjuryReport, LineupCard
from sideline_ui.sports.registry import find_plugin


class Part(NamedTuple):
    title: str
    documents: Callable[[], Iterable[Document]]


class Pack:
    def __init__(self, store: Store, teams: Mapping[int, str]) -> None:
        self._store = store
        self._campaign = store.campaign
        self._teams = teams
        self._pages = find_plugin(self._campaign.sport.key).pages()
        self._biographies = Biographies(store, len(teams) * len(self._campaign.sport.squad))

    def parts(self) -> dict[PackPart, Part]:
        """Returns what this sport's pack can hold, in the order that it is printed."""
        parts: dict[PackPart, Part] = {
            "record": Part(self._pages.record_name.capitalize(), self._records),
            "lineup": Part("Lineup card", self._lineups),
            "opponents' lineup": Part("Opponents' lineup card", self._opponents_lineups),
            "injuries": Part("Injury report", self._injuries),
            "characters": Part("Player characters' sheets", self._characters),
            "starters": Part("Other starters' sheets", self._starters),
            "cards": Part("The team's player cards", self._cards),
            "opponents' cards": Part("Opponents' player cards", self._opponents_cards),
            "extras": Part(self._pages.extras_name, lambda: self._pages.pack_extras(self._store, self._teams)),
            "rules": Part("Rules reference", lambda: [RulesReference(self._campaign)]),
        }
        return {key: part for key, part in parts.items() if part.title and self._teams}

    def documents(self, chosen: Collection[PackPart]) -> Iterator[Document]:
        for key, part in self.parts().items():
            if key in chosen:
                yield from part.documents()

    @cached_property
    def _plans(self) -> dict[int, game_day.Plan]:
        return {team_id: game_day.plan(self._store, team_id) for team_id in self._teams}

    @cached_property
    def _opponents(self) -> dict[int, Fixture]:
        """The teams that are in the pack only as somebody's opponent, each with that game."""
        coming = (self._store.fixtures.next_for(team_id) for team_id in self._teams)
        return {team_id: game for game in coming if game for team_id in game.teams if team_id not in self._teams}

    def _records(self) -> Iterator[Document]:
        fixtures_done: set[int] = set()  # two teams that meet share one record
        for team_id in self._teams:
            fixture = self._store.fixtures.next_for(team_id)
            if not fixture or fixture.id not in fixtures_done:
                yield self._pages.blank_record(self._store, team_id)
            if fixture:
                fixtures_done.add(fixture.id)

    def _lineups(self) -> list[Document]:
        return [LineupCard(self._campaign, self._store, team_id) for team_id in self._teams]

    def _opponents_lineups(self) -> list[Document]:
        return [LineupCard(self._campaign, self._store, team_id, game) for team_id, game in self._opponents.items()]

    def _injuries(self) -> list[Document]:
        return [InjuryReport(self._campaign, self._store, team_id) for team_id in self._teams]

    def _characters(self) -> Iterator[Document]:
        """Everyone who is played at the table gets a sheet: starting, on the bench, hurt, or on the other side."""
        for team_id in (*self._teams, *self._opponents):
            name = self._store.teams.get(team_id).name
            for sheet in sheets(self._store, team_id):
                if sheet.player.played_by:
                    yield CharacterSheet(self._campaign, name, sheet, self._biographies)

    def _starters(self) -> Iterator[Document]:
        for team_id, plan in self._plans.items():
            starters = {sheet.player.id: sheet for _, sheet in plan.lineup if sheet and not sheet.player.played_by}
            for sheet in starters.values():
                yield CharacterSheet(self._campaign, self._teams[team_id], sheet, self._biographies)

    def _cards(self) -> Iterator[Document]:
        for team_id in self._teams:
            yield from self._cards_of(team_id, self._store.fixtures.next_for(team_id))

    def _opponents_cards(self) -> Iterator[Document]:
        for team_id, fixture in self._opponents.items():
            yield from self._cards_of(team_id, fixture)

    def _cards_of(self, team_id: int, fixture: Fixture | None) -> Iterator[Document]:
        today = self._campaign.today
        squad = sheets(self._store, team_id, day=max(today, fixture.day) if fixture else today)
        if able := [sheet for sheet in squad if not sheet.why_unavailable()]:
            yield PlayerCards(self._campaign, self._store.teams.get(team_id).name, able, self._biographies)
