"""Which of the campaign's teams, players and games the event files are speaking of."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from sideline.rules.campaign import Team
from sideline.rules.players import Player
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import fold
from sideline.services.engine.command import Store
from sideline.services.sports.event_files import FiledGame, FiledGames, format_for

_Meeting = tuple[date, frozenset[int]]  # a day, and two teams


def name_key(name: str) -> str:
    """Returns what is left of a name without case, accents and punctuation, which an event file may lose."""
    return "".join(letter for letter in fold(name) if letter.isalnum()) or name


def match_teams(store: Store, filed: FiledGames) -> dict[str, Team]:
    """Returns the campaign's team for each code that has one: by its own code, or else by its name."""
    teams = store.teams.all()
    matched = {team.retrosheet_id: team for team in teams if team.retrosheet_id in filed.team_names}
    free = [team for team in teams if not team.retrosheet_id]
    for code, name in filed.team_names.items():
        alike = [team for team in free if name_key(team.name) == name_key(name)]
        if alike and code not in matched:
            matched[code] = next((team for team in alike if team.name == name), alike[0])
            free.remove(matched[code])
    return matched


def match_players(store: Store, filed: FiledGames, teams: Mapping[str, Team]) -> dict[str, Player]:
    """Returns the campaign's player for each code that has one. A name alone counts only within a team."""
    players = store.players.all()
    matched = {player.retrosheet_id: player for player in players if player.retrosheet_id in filed.players}
    team_ids = defaultdict(set)
    for game in filed.games:
        for team in game.squads.keys() & teams.keys():
            for code in game.squads[team]:
                team_ids[code].add(teams[team].id)
    # The campaign's own export tells namesakes apart, and follows a player who has since been traded.
    exported_as = format_for(store.campaign.sport).player_codes(players)
    free = defaultdict(list)
    for player in players:
        code = exported_as[player.id]
        if player.retrosheet_id:
            continue
        if code in team_ids and name_key(filed.players[code].name) == name_key(player.name):
            matched[code] = player
        else:
            free[name_key(player.name)].append(player)
    for code, person in filed.players.items():
        namesakes = free[name_key(person.name)]
        on_the_team = [player for player in namesakes if player.team_id in team_ids[code]]
        if len(on_the_team) == 1 and code not in matched:
            matched[code] = on_the_team[0]
            namesakes.remove(on_the_team[0])
    return matched


class NewGame(NamedTuple):
    game: FiledGame
    fixture: Fixture | None  # the scheduled game that it settles


class SortedGames(NamedTuple):
    new: list[NewGame]  # oldest first
    skipped: list[FiledGame]
    disputed: list[FiledGame]  # those of the skipped for which the campaign has another score


def sort_games(
    store: Store, games: Sequence[FiledGame], teams: Mapping[str, Team], players: Mapping[str, Player]
) -> SortedGames:
    """Tells the games that the campaign has already from the new ones. Each is known by its day and its teams."""
    fixtures: dict[_Meeting, list[Fixture]] = defaultdict(list)
    for fixture in store.fixtures.all():
        fixtures[fixture.day, frozenset(fixture.teams)].append(fixture)
    meetings: dict[_Meeting, list[FiledGame]] = defaultdict(list)
    sorter = _Sorter(teams, players)
    for game in games:
        if game.squads.keys() <= teams.keys():
            meetings[game.day, frozenset(teams[code].id for code in game.squads)].append(game)
        else:
            sorter.sorted.new.append(NewGame(game, None))
    for meeting, its_games in meetings.items():
        sorter.sort(its_games, fixtures[meeting])
    sorter.sorted.new.sort(key=lambda new: (new.game.day, new.game.number, new.game.game_id))
    return sorter.sorted


class _Sorter:
    def __init__(self, teams: Mapping[str, Team], players: Mapping[str, Player]) -> None:
        self.teams = teams
        self.players = players
        self.sorted = SortedGames([], [], [])

    def sort(self, games: list[FiledGame], fixtures: list[Fixture]) -> None:
        """Sorts the games of two teams on one day. Half of a doubleheader may be there without the other."""
        played = [fixture for fixture in fixtures if fixture.is_played]
        unplayed = [fixture for fixture in fixtures if not fixture.is_played]
        is_doubleheader = any(game.number for game in games)
        room = max(len(games), 2 if is_doubleheader else 1) - len(played)
        unknown = []
        for game in games:
            if same := next((fixture for fixture in played if self._is_same(game, fixture)), None):
                played.remove(same)
                self.sorted.skipped.append(game)
            else:
                unknown.append(game)
        while len(unknown) > max(0, room):
            game = unknown.pop(0)
            self.sorted.skipped.append(game)
            if not any(self._has_score_of(game, fixture) for fixture in played):
                self.sorted.disputed.append(game)
        for game in unknown:
            is_tied = game.scores[game.home] == game.scores[game.away]
            fixture = next((fixture for fixture in unplayed if not (is_tied and fixture.is_playoff)), None)
            if fixture:
                unplayed.remove(fixture)
            self.sorted.new.append(NewGame(game, fixture))

    def _has_score_of(self, game: FiledGame, fixture: Fixture) -> bool:
        return all(fixture.seen_by(self.teams[code].id).scored == score for code, score in game.scores.items())

    def _is_same(self, game: FiledGame, fixture: Fixture) -> bool:
        starters = {self.players[code].id for code in game.starters if code in self.players}
        real_starters = {player_id for player_id in fixture.starters if player_id > 0}
        return self._has_score_of(game, fixture) and real_starters <= starters
