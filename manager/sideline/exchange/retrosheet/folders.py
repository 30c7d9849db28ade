"""Finding event files on the disk, and the roster and team files beside them."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from sideline.exchange.retrosheet import names
from sideline.exchange.retrosheet.lines import FILE_LIMIT
from sideline.exchange.retrosheet.names import RosterLine
from sideline.exchange.retrosheet.reading import count_games
from sideline.rules.refusal import Refusal, require

MOST_GAMES = 10_000
_EVENT_FILE = re.compile(r"[^.].*\.EV[A-Z]", re.IGNORECASE)
_NAMES_FILE = re.compile(r".*\.ROS|TEAM\d*", re.IGNORECASE)
_ZIP = b"PK\x03\x04"


def load_event_files(paths: Sequence[Path]) -> dict[Path, bytes]:
    """Returns the contents of these files, and of the event files in these folders, or refuses if a limit is passed."""
    files = {}
    games = 0
    for path in _event_files_among(paths):
        data = _load(path)
        require(not data.startswith(_ZIP), f"{path.name} is a zip file. Unpack it, and import the event files in it.")
        games += count_games(data, path.name)
        require(games <= MOST_GAMES, f"These files hold over {MOST_GAMES:,} games, which is the most for one import.")
        files[path] = data
    return files


def _event_files_among(paths: Sequence[Path]) -> list[Path]:
    found = []
    for path in paths:
        if not _is_folder(path):
            if not _NAMES_FILE.fullmatch(path.name):
                found.append(path)
        elif inside := [file for file in _files_in(path) if _EVENT_FILE.fullmatch(file.name)]:
            found += inside
        else:
            raise Refusal(f"{path} holds no event files, whose names end in .EVA, .EVN or the like.")
    require(found, "Roster and TEAM files hold no games. Choose the event files beside them, such as 2016BOS.EVA.")
    return list(dict.fromkeys(found))


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False  # loading it will say what is wrong


def _files_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.is_file())
    except OSError as error:
        raise Refusal(f"{folder} cannot be read: {error.strerror}.") from error


def _load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(FILE_LIMIT + 1)  # enough to know that it is too large
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from error


class NameFiles:
    """The roster and team files in the event files' folders, whatever the case of their names."""

    def __init__(self, event_files: Iterable[Path]) -> None:
        self._paths: dict[str, Path] = {}
        for folder in dict.fromkeys(path.parent for path in event_files):
            self._paths |= {path.name.upper(): path for path in _files_in(folder)}

    def team_names(self, year: int) -> dict[str, str]:
        """Returns the name of each of a year's teams, by its code."""
        path = self._paths.get(names.team_file_name(year)) or self._paths.get("TEAM")
        lines = names.read_teams(_load(path), path.name) if path else []
        return {line.code: line.name for line in lines if line.name}

    def roster(self, team: str, year: int) -> list[RosterLine]:
        path = self._paths.get(names.roster_file_name(team, year).upper())
        return names.read_roster(_load(path), path.name) if path else []
