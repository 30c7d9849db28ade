"""The roster (`.ROS`) and `TEAM` files that lie beside the event files, and name their players and teams."""

from collections.abc import Iterable
from typing import NamedTuple

from sideline.exchange.retrosheet.lines import lines_of, text_of
from sideline.rules.refusal import Refusal, parse_line


class RosterLine(NamedTuple):
    retrosheet_id: str
    last_name: str
    first_name: str
    bats: str  # L, R, B for both, or ? for unknown
    throws: str
    team: str  # its code
    position: str

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


class TeamLine(NamedTuple):
    code: str
    league: str
    city: str
    nickname: str

    @property
    def name(self) -> str:
        return f"{self.city} {self.nickname}".strip()


def roster_file_name(team: str, year: int) -> str:
    return f"{team}{year:04}.ROS"


def team_file_name(year: int) -> str:
    return f"TEAM{year:04}"


def event_file_name(team: TeamLine, year: int) -> str:
    return f"{year:04}{team.code}.EV{team.league}"


def playoff_file_name(year: int) -> str:
    return f"{year:04}POST.EVE"


def read_roster(data: bytes, file_name: str) -> list[RosterLine]:
    # Early rosters stop after the throwing hand.
    return [RosterLine(*row) for row in _rows(data, file_name, least=3, most=len(RosterLine._fields))]


def read_teams(data: bytes, file_name: str) -> list[TeamLine]:
    return [TeamLine(*row) for row in _rows(data, file_name, least=3, most=len(TeamLine._fields))]


def _rows(data: bytes, file_name: str, least: int, most: int) -> list[list[str]]:
    rows = []
    for number, fields in lines_of(text_of(data, file_name)):
        where = f"{file_name}, line {number}"
        if len(fields) < least:
            raise Refusal(f"{where}: This line needs {least} fields at least, and has {len(fields)}.")
        row = [parse_line(f"{where}: A field", field) for field in fields[:most]]
        rows.append(row + [""] * (most - len(row)))
    return rows


def write_rows(rows: Iterable[RosterLine | TeamLine]) -> str:
    """Returns the text of a roster or team file."""
    return "".join(",".join(map(plain, row)) + "\r\n" for row in rows)


def plain(name: str) -> str:
    """Returns a name without the commas and quotation marks that other programs take for the end of a field."""
    return " ".join(name.replace(",", " ").replace('"', "'").split())
