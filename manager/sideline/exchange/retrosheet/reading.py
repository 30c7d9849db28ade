"""From an event file to its games, one at a time."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from sideline.exchange.retrosheet.game_reading import GameReader, Person, PlayerIds, parse_number
from sideline.exchange.retrosheet.lines import Line, lines_of, text_of
from sideline.rules.baseball.game import NOBODY, Game
from sideline.rules.dates import check_date
from sideline.rules.refusal import Refusal, parse_line, require

_CODE_LIMIT = 20
_ID = re.compile(r"(.{3})(\d{4})(\d\d)(\d\d)(\d)", re.ASCII)
_DATE = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)", re.ASCII)
_MOST_INNINGS = 12


class ReadGame(NamedTuple):
    game_id: str  # such as ANA201604040
    number: int  # 0 for a day's only game, and 1 or 2 in a doubleheader
    teams: tuple[str, str]  # the codes of the game's sides, in their order: see `Game.host_bats_first`
    game: Game  # over; each side's team_id is 0
    people: dict[int, Person]  # by the id that each has in the game
    line: int  # where it begins in the file
    share_read: float  # of the file, from 0 to 1


def numbered_players() -> PlayerIds:
    """Returns a function that numbers players from 1, and gives one player the same number each time."""
    ids: dict[str, int] = {}
    return lambda person: ids.setdefault(person.retrosheet_id, len(ids) + 1)


def count_games(data: bytes, file_name: str) -> int:
    """Returns how many games a file holds, without reading them."""
    return len(re.findall(r'(?:^|[\r\n])[\x1a\ufeff \t]*"?id"? ?,', text_of(data, file_name)))


def read_games(
    data: bytes,
    file_name: str,
    player_ids: PlayerIds | None = None,
    team_names: Mapping[str, str] | None = None,
    *,
    with_marks: bool = True,
) -> Iterator[ReadGame]:
    """Yields a file's games, each written play by play into the scorebook. Refuses at the first line that is wrong.

    `player_ids` is asked once a game for each player's id, which is never 0. A team without a name is called by its
    code. Without the marks, the scorer's word on earned runs and decisions is left out.
    """
    text = text_of(data, file_name)
    last_line = max(text.count("\n"), text.count("\r")) + 1
    file = _FileReader(file_name, player_ids or numbered_players(), team_names or {}, with_marks)
    for lines, is_last in _split_into_games(text, file_name):
        end, _ = lines[-1]
        yield file.read_game(lines, is_last, 1.0 if is_last else min(1.0, end / last_line))


def _split_into_games(text: str, file_name: str) -> Iterator[tuple[list[Line], bool]]:
    """Yields each game's lines, and whether it is the file's last."""
    lines: list[Line] = []
    for line in lines_of(text):
        number, fields = line
        if fields[0] == "id":
            if lines:
                yield lines, False
            lines = [line]
        elif lines:
            lines.append(line)
        elif fields[0] != "com":
            raise Refusal(f"{file_name}, line {number}: This is not an event file, which begins with an “id” line.")
    if not lines:
        raise Refusal(f"{file_name} holds no games.")
    yield lines, True


class _FileReader:
    def __init__(self, name: str, player_ids: PlayerIds, team_names: Mapping[str, str], with_marks: bool) -> None:
        self.name = name
        self.player_ids = player_ids
        self.team_names = team_names
        self.with_marks = with_marks
        self.has_had_data = False
        self.line = 0  # the one that a refusal would be about
        self.info: dict[str, tuple[int, str]] = {}  # each info record's line and value

    def read_game(self, lines: list[Line], is_last: bool, share_read: float) -> ReadGame:
        first_line, id_fields = lines[0]
        self.line = first_line
        where = ""
        try:
            game_id = parse_line("A game's id", "".join(id_fields[1:2]), required=True, limit=_CODE_LIMIT)
            where = f", game {game_id}"
            self._gather_info(lines)
            number = self._number(game_id)
            reader = self._reader(game_id, lines)
            for self.line, fields in lines[1:]:
                reader.read(fields)
            game = self._finish(reader, lines, is_last)
        except Refusal as refusal:
            raise Refusal(f"{self.name}, line {self.line}{where}: {refusal}") from None
        return ReadGame(game_id, number, reader.teams, game, reader.people, first_line, share_read)

    def _gather_info(self, lines: list[Line]) -> None:
        self.info = {}
        for number, fields in lines:
            if fields[0] == "info" and len(fields) > 2 and fields[2]:
                self.info[fields[1]] = (number, fields[2])

    def _info(self, key: str, default: str = "") -> str:
        """Returns an info record's value, and makes its line the one that a refusal is about."""
        if key not in self.info:
            return default
        self.line, value = self.info[key]
        return value

    def _number(self, game_id: str) -> int:
        if _ID.fullmatch(game_id):
            return int(game_id[-1])
        return parse_number("The game's number", self._info("number", "0"), 0, 9)

    def _day(self, game_id: str) -> date:
        if text := self._info("date"):
            match = _DATE.fullmatch(text)
            parts = match.groups() if match else ()
        else:
            match = _ID.fullmatch(game_id)
            parts = match.group(2, 3, 4) if match else ()
        try:
            year, month, day = map(int, parts)
            return check_date(date(year, month, day))
        except ValueError:
            raise Refusal("The game needs a date such as “info,date,2016/04/30”.") from None

    def _team(self, key: str) -> str:
        return parse_line(f"The team in “info,{key}”", self._info(key), required=True, limit=_CODE_LIMIT)

    def _reader(self, game_id: str, lines: list[Line]) -> GameReader:
        teams = (self._team("visteam"), self._team("hometeam"))
        require(teams[0] != teams[1], "A team cannot play itself.")
        day = self._day(game_id)
        innings = parse_number("The number of innings", self._info("innings", "9"), 1, _MOST_INNINGS)
        host_bats_first = self._info("htbf").lower() == "true"
        reader = GameReader(day, innings, teams, host_bats_first, self.player_ids, self.team_names)
        reader.with_marks = self.with_marks
        reader.is_fully_marked = self.with_marks and _has_data(lines)
        return reader

    def _finish(self, reader: GameReader, lines: list[Line], is_last: bool) -> Game:
        # A game that stops early was called, or else its file was cut short. Data lines come after the last play.
        has_data = _has_data(lines)
        looks_cut_short = is_last and (self.has_had_data or "wp" in self.info)
        self.has_had_data = self.has_had_data or has_data
        game = reader.finish(is_whole=has_data, looks_cut_short=looks_cut_short)
        if self.with_marks:
            if winner := self._info("wp"):
                game.rulings.win = reader.pitcher(winner)
                game.rulings.save = NOBODY
            if loser := self._info("lp"):
                game.rulings.loss = reader.pitcher(loser)
            if saver := self._info("save"):
                game.rulings.save = reader.pitcher(saver)
        return game


def _has_data(lines: list[Line]) -> bool:
    return any(fields[0] == "data" for _, fields in reversed(lines))
