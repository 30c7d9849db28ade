"""Writing a season as Retrosheet does: each team's home games and roster, and a list of the teams, for each year."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sideline.exchange.retrosheet import names, writing
from sideline.exchange.retrosheet.names import RosterLine, TeamLine
from sideline.rules.baseball.game import Game, Side
from sideline.rules.baseball.scorecard import scorecard_of
from sideline.rules.campaign import Team
from sideline.rules.players import Player
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league import archives
from sideline.services.sports.baseball import kept_games
from sideline.services.sports.event_files import Tick, Written

_LEAGUE = "N"  # a campaign is one league, and the letter ends an event file's name
_TEAM_CODE = re.compile(r"[A-Z0-9]{3}")  # it goes into file names
_PLAYER_CODE = re.compile(r"[\w.'-]+", re.ASCII)


def player_codes(players: Sequence[Player]) -> dict[int, str]:
    codes = {player.id: player.retrosheet_id for player in players if _PLAYER_CODE.fullmatch(player.retrosheet_id)}
    taken = set(codes.values())
    for player in players:
        if player.id not in codes:
            codes[player.id] = writing.new_player_id(player.name, taken)
            taken.add(codes[player.id])
    return codes


def _team_codes(teams: Sequence[Team]) -> dict[int, str]:
    codes = {team.id: team.retrosheet_id for team in teams if _TEAM_CODE.fullmatch(team.retrosheet_id)}
    for team in teams:
        if team.id not in codes:
            codes[team.id] = writing.new_team_code(team.name, codes.values())
    return codes


def write(store: Store, season: int, tick: Tick) -> Written:
    played = [fixture for fixture in store.fixtures.of(season) if fixture.is_played]
    writer = _SeasonWriter(store, season, played)
    games = []
    without_plays = []
    for index, fixture in enumerate(played):
        tick(index / len(played))
        game = kept_games.find(store, kept_games.GameRef(fixture.id))
        if game and game.has_every_play and any(entry.play for entry in game.entries):
            writer.add(fixture, game)
            games.append(fixture)
        else:
            without_plays.append(fixture)
    return Written(writer.files(), games, without_plays)


class _SeasonWriter:
    def __init__(self, store: Store, season: int, played: Sequence[Fixture]) -> None:
        players = store.players.all()
        self.players = {player.id: player for player in players}
        self.player_codes = player_codes(players)
        self.player_names = archives.player_names_in(store, season)
        self.team_codes = _team_codes(store.teams.all())
        self.team_names = archives.team_names_in(store, season)
        self.games_on = Counter((fixture.day, team_id) for fixture in played for team_id in fixture.teams)
        self.numbers = _numbers_in_the_day(played)
        self.events: dict[str, list[str]] = defaultdict(list)  # by file name
        self.rosters: dict[tuple[int, int], dict[str, RosterLine]] = defaultdict(dict)  # by year and team

    def add(self, fixture: Fixture, game: Game) -> None:
        card = replace(scorecard_of(game), day=fixture.day)  # a game at the table may have run on for days
        first, second = (side.team_id for side in game.sides)
        host = first if game.host_bats_first else second
        codes = self._codes_in(game)
        for side in game.sides:
            self._add_to_roster(fixture.day.year, game, side, codes)
        number = self.numbers[fixture.id, host] if self.games_on[fixture.day, host] > 1 else 0
        text = writing.write_game(card, (self.team_codes[first], self.team_codes[second]), codes, number)
        if fixture.is_playoff:
            self.events[names.playoff_file_name(fixture.day.year)].append(text)
        else:
            self.events[names.event_file_name(self._team_line(host), fixture.day.year)].append(text)

    def _codes_in(self, game: Game) -> dict[int, str]:
        codes = {}
        for player_id in game.names:
            if player_id not in self.player_codes:  # a stand-in
                taken = set(self.player_codes.values())
                self.player_codes[player_id] = writing.new_player_id(game.names[player_id], taken)
            codes[player_id] = self.player_codes[player_id]
        return codes

    def _add_to_roster(self, year: int, game: Game, side: Side, codes: dict[int, str]) -> None:
        roster = self.rosters[year, side.team_id]
        for player_id, batting in side.batting.items():
            if codes[player_id] in roster:
                continue
            name = self.player_names.get(player_id, game.names[player_id])
            position = batting.positions.partition("-")[0]
            line = writing.roster_line(codes[player_id], name, self.team_codes[side.team_id], position)
            if player := self.players.get(player_id):
                line = line._replace(
                    bats=player.bats or line.bats,
                    throws=player.throws or line.throws,
                    position=player.position or position,
                )
            roster[line.retrosheet_id] = line

    def _team_line(self, team_id: int) -> TeamLine:
        city, _, nickname = self.team_names[team_id].rpartition(" ")
        return TeamLine(self.team_codes[team_id], _LEAGUE, city, nickname)

    def files(self) -> dict[str, bytes]:
        texts = {name: "".join(games) for name, games in self.events.items()}
        teams_by_year = defaultdict(list)
        for (year, team_id), roster in self.rosters.items():
            teams_by_year[year].append(self._team_line(team_id))
            texts[names.roster_file_name(self.team_codes[team_id], year)] = names.write_rows(sorted(roster.values()))
        for year, teams in teams_by_year.items():
            texts[names.team_file_name(year)] = names.write_rows(sorted(teams))
        return {name: texts[name].encode() for name in sorted(texts)}


def _numbers_in_the_day(played: Sequence[Fixture]) -> dict[tuple[int, int], int]:
    """Returns which of a team's games of the day each one is, by game and team."""
    so_far = Counter[object]()
    numbers = {}
    for fixture in played:
        for team_id in fixture.teams:
            so_far[fixture.day, team_id] += 1
            numbers[fixture.id, team_id] = so_far[fixture.day, team_id]
    return numbers
