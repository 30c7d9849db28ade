"""Reading Retrosheet's event files into games that any campaign can take."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from sideline.exchange.retrosheet import folders, reading
from sideline.exchange.retrosheet.names import RosterLine
from sideline.exchange.retrosheet.reading import ReadGame
from sideline.rules.baseball.game import PINCH
from sideline.rules.baseball.scorecard import Opening, Scorecard, scorecard_of
from sideline.rules.baseball.sport import SPORT
from sideline.rules.campaign import Team
from sideline.rules.players import HANDS, Player
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Line
from sideline.rules.wording import count
from sideline.services.league.results import GameResult
from sideline.services.sports.baseball import assembly
from sideline.services.sports.event_files import FiledGame, FiledGames, FiledPlayer, Tick


class _Unpacked(NamedTuple):
    """A game in which a team's id is its side, and the players have the numbers that the reading gave them."""

    card: Scorecard
    lines: tuple[Line, ...]
    teams: tuple[str, str]  # each side's code
    players: dict[int, str]  # each number's code


def read(paths: Sequence[Path], tick: Tick) -> FiledGames:
    files = folders.load_event_files(paths)
    name_files = folders.NameFiles(files)
    size = sum(len(data) for data in files.values())
    size_read = 0
    numbers = reading.numbered_players()
    pile = _Pile()
    for path, data in files.items():
        for game in reading.read_games(data, path.name, numbers):
            pile.add(game, f"{path.name}, line {game.line}")
            tick((size_read + game.share_read * len(data)) / size)
        size_read += len(data)
    return pile.named(name_files)


class _Pile:
    """The games that have been read so far. They are packed, or a season of plays would fill the memory."""

    def __init__(self) -> None:
        self.games: dict[str, FiledGame] = {}
        self.places: dict[str, str] = {}  # where each game was found
        self.repeats = 0
        self.names: dict[str, str] = {}
        self.positions: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, read_game: ReadGame, place: str) -> None:
        game = _filed(read_game)
        if game.game_id in self.games:
            if game != self.games[game.game_id]:
                first_place = self.places[game.game_id]
                raise Refusal(f"{place}, game {game.game_id}: A different game has this id, at {first_place}.")
            self.repeats += 1
            return
        self.games[game.game_id] = game
        self.places[game.game_id] = place
        for person in read_game.people.values():
            self.names[person.retrosheet_id] = person.name
            if person.position not in PINCH:
                self.positions[person.retrosheet_id][person.position] += 1

    def named(self, name_files: folders.NameFiles) -> FiledGames:
        """Returns the games, with the names that the latest year's files give their teams and players."""
        games = sorted(self.games.values(), key=lambda game: (game.day, game.number))
        team_names: dict[str, str] = {}
        rosters: dict[str, RosterLine] = {}
        for year in sorted({game.day.year for game in games}):
            listed_names = name_files.team_names(year)
            for team in dict.fromkeys(team for game in games if game.day.year == year for team in game.squads):
                team_names[team] = listed_names.get(team) or team_names.get(team, team)
                rosters |= {line.retrosheet_id: line for line in name_files.roster(team, year)}
        players = {code: self._player(code, rosters.get(code)) for code in self.names}
        notes = [f"Read {count(self.repeats, 'repeated game')} only once."] if self.repeats else []
        return FiledGames(tuple(games), team_names, players, tuple(notes))

    def _player(self, code: str, line: RosterLine | None) -> FiledPlayer:
        positions = self.positions[code]
        position = max(positions, key=positions.__getitem__, default="PH")
        if line is None:
            return FiledPlayer(self.names[code], position, "", "")
        if line.position in SPORT.positions:
            position = line.position
        bats, throws = (hand if hand in HANDS else "" for hand in (line.bats, line.throws))
        return FiledPlayer(line.name or self.names[code], position, bats, throws)


def _filed(read_game: ReadGame) -> FiledGame:
    game = read_game.game
    codes = {number: person.retrosheet_id for number, person in read_game.people.items()}
    scores = {}
    squads = {}
    for index, (team, side) in enumerate(zip(read_game.teams, game.sides, strict=True)):
        side.team_id = index
        scores[team] = side.runs
        squads[team] = tuple(codes[number] for number in side.batting)
    result = assembly.result_of(game)
    unpacked = _Unpacked(scorecard_of(game), result.lines, read_game.teams, codes)
    packed = zlib.compress(msgspec.json.encode(unpacked), level=1)
    away, home = reversed(read_game.teams) if game.host_bats_first else read_game.teams
    starters = tuple(codes[number] for number in result.starters)
    return FiledGame(read_game.game_id, game.day, read_game.number, away, home, scores, starters, squads, packed)


def result_of(game: FiledGame, teams: Mapping[str, Team], players: Mapping[str, Player]) -> GameResult:
    unpacked = msgspec.json.decode(zlib.decompress(game.packed), type=_Unpacked)
    sides = [teams[code] for code in unpacked.teams]
    ids = {number: players[code].id for number, code in unpacked.players.items()}
    card = unpacked.card
    _renumber(card, sides, ids)
    card.names = {players[code].id: players[code].name for code in unpacked.players.values()}
    lines = tuple(Line(ids[line.player_id], sides[line.team_id].id, line.figures) for line in unpacked.lines)
    scores = {teams[code].id: score for code, score in game.scores.items()}
    return GameResult(scores, lines, tuple(players[code].id for code in game.starters), card)


def _renumber(card: Scorecard, teams: Sequence[Team], ids: Mapping[int, int]) -> None:
    """Puts the campaign's ids everywhere that the reading can name a team or a player."""
    first, second = (
        Opening(team.id, team.name, tuple(spot._replace(player_id=ids[spot.player_id]) for spot in side.lineup))
        for team, side in zip(teams, card.sides, strict=True)
    )
    card.sides = (first, second)
    for entry in card.entries:
        entry.changes = tuple(change._replace(player_id=ids[change.player_id]) for change in entry.changes)
        if play := entry.play:
            for move in play.moves:
                move.runner = ids[move.runner]
            play.blamed = [ids[fielder] for fielder in play.blamed]
            play.charged_hitter = play.charged_hitter and ids[play.charged_hitter]
            play.charged_pitcher = play.charged_pitcher and ids[play.charged_pitcher]
            play.charged_runners = tuple((base, ids[pitcher]) for base, pitcher in play.charged_runners)
    rulings = card.rulings
    rulings.earned_runs = {ids[pitcher]: runs for pitcher, runs in rulings.earned_runs.items()}
    rulings.starts = {side: ids[pitcher] for side, pitcher in rulings.starts.items()}
    rulings.only_announced = [ids[pitcher] for pitcher in rulings.only_announced]
    rulings.win = rulings.win and ids[rulings.win]
    rulings.loss = rulings.loss and ids[rulings.loss]
    rulings.save = rulings.save and ids[rulings.save]
