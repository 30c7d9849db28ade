"""Adding the games of event files to a campaign, with their teams and players: all of them, or none."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from sideline.rules.campaign import MOST_TEAMS, Shirt
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.sports import Sport
from sideline.rules.wording import count, first_of, listed, long_date
from sideline.services.calendar.seasons import NextSeason
from sideline.services.engine.command import Action, Command, Store
from sideline.services.files.games import matching, newcomers, placing
from sideline.services.league import results
from sideline.services.sports.event_files import FiledGames, Tick, format_for

_MOST_NAMED = 10
_SHARE_FOR_PLAYERS = 0.1  # of the progress bar


def read(sport: Sport, paths: Sequence[Path], tick: Tick = lambda _: None) -> FiledGames:
    """Reads and scores every game, or refuses at the first fault. It needs no store, so any thread can do it."""
    return format_for(sport).read(paths, tick)


class Plan:
    """What an import will do. Making it changes nothing, and refuses whatever the campaign cannot take."""

    def __init__(self, store: Store, filed: FiledGames) -> None:
        self.filed = filed
        self._store = store
        self.teams = matching.match_teams(store, filed)
        self.players = matching.match_players(store, filed, self.teams)
        self.games = matching.sort_games(store, filed.games, self.teams, self.players)
        new_games = [new.game for new in self.games.new]
        self.last_games = newcomers.last_games(new_games)
        self.team_codes = sorted({code for game in new_games for code in game.squads})
        self.new_teams = newcomers.new_team_names(
            store, filed, [code for code in self.team_codes if code not in self.teams]
        )
        self.placing = None
        if new_games:
            self._check()
            self.placing = placing.place(store, sorted({game.day for game in new_games}))

    def _check(self) -> None:
        if self._store.games.is_unfinished():
            raise Refusal("A game is still being played. Finish it or call it off first.")
        if len(self._store.teams.all()) + len(self.new_teams) > MOST_TEAMS:
            more = count(len(self.new_teams), "more team")
            raise Refusal(f"A campaign holds at most {MOST_TEAMS} teams, so there is no room for {more}.")

    def summary(self) -> list[str]:
        """Returns sentences that are true both before the import and after it. The first is the headline."""
        if not self.placing:
            there = count(len(self.games.skipped), "game is", "games are")
            return [f"Nothing new: {there} in the campaign already.", *self._about_disputes()]
        first = long_date(self.games.new[0].game.day)
        last = long_date(self.games.new[-1].game.day)
        when = f"on {first}" if first == last else f"from {first} to {last}"
        lines = [f"{count(len(self.games.new), 'new game')}, {when}."]
        if self.games.skipped:
            lines.append(f"Skipped: {count(len(self.games.skipped), 'game')} that the campaign has already.")
        return [
            *lines,
            *self._about_disputes(),
            *self.filed.notes,
            *self._about_teams(),
            *self._about_players(),
            *self._about_the_calendar(self.placing),
        ]

    def _about_disputes(self) -> Iterator[str]:
        if disputed := [game.game_id for game in self.games.disputed]:
            yield f"The campaign has another score, and keeps it, for {_some_of(disputed)}."

    def _about_teams(self) -> Iterator[str]:
        if self.new_teams:
            yield f"{count(len(self.new_teams), 'new team')}: {_some_of(list(self.new_teams.values()))}."
        if any(code == name for code, name in self.new_teams.items()):
            yield "A team that no TEAM file names is called by its code."
        for code in self.team_codes:
            name = self.filed.team_names[code]
            if code in self.teams and name != code and _differ(name, self.teams[code].name):
                yield f"{name} ({code}) is taken to be {self.teams[code].name}."

    def _about_players(self) -> Iterator[str]:
        known = [code for code in self.last_games if code in self.players]
        if new := len(self.last_games) - len(known):
            yield f"{count(new, 'new player')}, with generated ratings and traits."
        if known:
            yield f"{count(len(known), 'player is', 'players are')} in the campaign already."
        renamed = [
            f"{self.filed.players[code].name} ({code}) is taken to be {self.players[code].name}."
            for code in known
            if _differ(self.filed.players[code].name, self.players[code].name)
        ]
        yield from first_of(renamed, _MOST_NAMED)

    def _about_the_calendar(self, placed: placing.Placing) -> Iterator[str]:
        campaign = self._store.campaign
        settled = {new.fixture.id for new in self.games.new if new.fixture}
        if settled:
            yield f"{count(len(settled), 'scheduled game gets its', 'scheduled games get their')} result."
        yield from placed.notes
        games = self._store.fixtures.of(campaign.season.number)
        unplayed = [fixture for fixture in games if not fixture.is_played and fixture.id not in settled]
        passed = [fixture for fixture in unplayed if fixture.day < placed.today]
        if unplayed and len(placed.starts) > len(campaign.seasons):
            yield f"Season {campaign.season.number} ends without its {count(len(unplayed), 'unplayed game')}."
        elif passed and placed.today != campaign.today:
            yield f"{count(len(passed), 'scheduled game is', 'scheduled games are')} left overdue."
        if placed.today < campaign.today:
            yield f"Nothing has happened in the campaign yet, so Today moves back to {long_date(placed.today)}."
        elif placed.today > campaign.today:
            yield f"Today moves on to {long_date(placed.today)}, with no cards turned."


def _differ(name: str, other: str) -> bool:
    return matching.name_key(name) != matching.name_key(other)


def _some_of(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        return listed([*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED:,} more"])
    return listed(names)


@dataclass(frozen=True)
class ImportGames(Command):
    filed: FiledGames

    command_key = "files.games.ImportGames"
    undo_name = "import of games"
    backup = "before an import"

    def run(self, action: Action) -> None:
        plan = Plan(action.store, self.filed)
        headline, *details = plan.summary()
        if plan.placing:
            _import(action, plan, plan.placing)
            headline = f"Imported {headline}"
            action.log("campaign", headline)
        action.said = [headline, *details]


def _import(action: Action, plan: Plan, placed: placing.Placing) -> None:
    event_format = format_for(action.campaign.sport)
    new_games = plan.games.new
    _set_calendar(action, placed.starts, placed.today_at_first)
    known_teams = {code: plan.teams[code] for code in plan.team_codes if code in plan.teams}
    teams = newcomers.add_teams(action, known_teams, plan.new_teams, [new.game for new in new_games])
    players = newcomers.add_players(
        action, plan.filed, plan.last_games, plan.players, teams, lambda share: action.tick(share * _SHARE_FOR_PLAYERS)
    )
    for index, (game, fixture) in enumerate(new_games):
        action.tick(_SHARE_FOR_PLAYERS + (1 - _SHARE_FOR_PLAYERS) * index / len(new_games))
        season = placed.seasons[game.day]
        if season > action.campaign.season.number:
            NextSeason(game.day).run(action)
        if game.day > action.today:  # so that the log has each result on its own day
            _set_calendar(action, placed.starts, game.day)
        if fixture is None:
            fixture = action.store.fixtures.add(Fixture(season, game.day, teams[game.home].id, teams[game.away].id))
        results.record(action, fixture, event_format.result_of(game, teams, players), "imported")
    _set_calendar(action, placed.starts, placed.today)
    for season in set(placed.seasons.values()):
        _add_to_archive(action.store, season, players)


def _set_calendar(action: Action, starts: Sequence[date], today: date) -> None:
    seasons = tuple(replace(season, start=starts[season.number - 1]) for season in action.campaign.seasons)
    action.save_campaign(replace(action.campaign, seasons=seasons, today=today))


def _add_to_archive(store: Store, season: int, players: Mapping[str, Player]) -> None:
    """Gives a past season's standings and reports the teams and players that are new to it."""
    archive = store.archives.of(season)
    if archive is None:
        return
    names = {team.id: team.name for team in store.teams.all()} | archive.other_teams
    teams = {team_id: names[team_id] for team_id in sorted(store.fixtures.team_ids(season))} | archive.teams
    other_teams = {team_id: name for team_id, name in archive.other_teams.items() if team_id not in teams}
    shirts = {player.id: Shirt(player.name, player.number) for player in players.values()} | archive.players
    store.archives.put(replace(archive, teams=teams, other_teams=other_teams, players=shirts))
