"""From a scorecard to its game in an event file."""

import string
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from itertools import product

from sideline.exchange.retrosheet.codes import POSITIONS
from sideline.exchange.retrosheet.event_writing import event_of
from sideline.exchange.retrosheet.names import RosterLine
from sideline.rules.baseball import official, scorecard
from sideline.rules.baseball.game import HITTERS, NOBODY, Change, Game
from sideline.rules.baseball.plays import Play, RunMark
from sideline.rules.baseball.scorecard import Scorecard
from sideline.rules.refusal import Refusal, check_range

_UNKNOWN_COUNT = "??"
_FIRST_NUMBER = 501  # of a player's id; real players have lower ones, and must not be taken for a campaign's own


def game_id_of(card: Scorecard, teams: tuple[str, str], number: int = 0) -> str:
    _, host = _visitor_and_host(card, teams)
    return f"{host}{card.day.year:04}{card.day:%m%d}{number}"


def write_game(card: Scorecard, teams: tuple[str, str], ids: Mapping[int, str], number: int = 0) -> str:
    """Returns a finished game's lines, each with its line end.

    `teams` are the codes of the card's sides, in their order, and `ids` has Retrosheet's id for everyone in the card's
    names. `number` is 0 for the host's only game of the day, and otherwise counts from 1.
    """
    check_range("A game's number in its day", number, 0, 9)
    game = scorecard.replay(card)
    if not game.is_over or not any(entry.play for entry in card.entries):
        raise Refusal(f"{game.title} has not been played out, so it cannot go into an event file.")
    lines = _GameWriter(card, ids, official.score_game(game).final).lines(teams, number)
    return "".join(f"{line}\r\n" for line in lines)


def roster_line(retrosheet_id: str, name: str, team: str, position: str) -> RosterLine:
    first_name, _, last_name = name.rpartition(" ")
    return RosterLine(retrosheet_id, last_name, first_name, "?", "?", team, position)


def new_player_id(name: str, taken: Container[str]) -> str:
    """Returns an id in Retrosheet's style: four letters of the last name, an initial and three digits."""
    first_name, _, last_name = name.rpartition(" ")
    stem = _letters(last_name)[:4].ljust(4, "-").lower()
    # Only a crowd of one name, or of names with no Latin letters, needs another initial.
    for initial in _letters(first_name)[:1].lower() + string.ascii_lowercase:
        for number in range(_FIRST_NUMBER, 1000):
            if (player_id := f"{stem}{initial}{number:03}") not in taken:
                return player_id
    raise Refusal(f"There are too many players called {name}.")


def new_team_code(name: str, taken: Container[str]) -> str:
    """Returns three capitals or digits that no other team has, as near to the name's first letters as can be."""
    letters = _letters(name).upper().ljust(3, "X")
    endings = string.digits[1:] + string.ascii_uppercase
    for kept in (3, 2, 1, 0):
        for ending in product(endings, repeat=3 - kept):
            if (code := letters[:kept] + "".join(ending)) not in taken:
                return code
    raise Refusal("There are too many teams.")


def _letters(name: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", name) if letter in string.ascii_letters)


def _visitor_and_host(card: Scorecard, teams: tuple[str, str]) -> tuple[str, str]:
    first, second = teams
    return (second, first) if card.host_bats_first else (first, second)


def _with_pinch_runners(game: Game, changes: tuple[Change, ...]) -> Iterator[Change]:
    """Yields the changes. Other programs give a runner's base only to someone who comes in as a pinch runner."""
    for change in changes:
        side = game.sides[change.side]
        replaces_a_runner = change.place < HITTERS and side.lineup[change.place].player_id in game.bases
        if replaces_a_runner and change.player_id not in game.bases and change.position != "PR":
            yield change._replace(position="PR")
        yield change


class _GameWriter:
    def __init__(self, card: Scorecard, ids: Mapping[int, str], scoring: official.Scoring) -> None:
        self.card = card
        self.ids = ids
        self.scoring = scoring
        self.side_codes = "10" if card.host_bats_first else "01"
        self.marks: dict[int, dict[int, RunMark]] = defaultdict(dict)  # by entry, then by runner
        for run in scoring.runs:
            self.marks[run.entry][run.runner] = run.mark

    def lines(self, teams: tuple[str, str], number: int) -> Iterator[str]:
        yield f"id,{game_id_of(self.card, teams, number)}"
        yield "version,2"
        for key, value in self._info(teams, number).items():
            yield f"info,{key},{value}"
        for side, opening in enumerate(self.card.sides):
            for place, spot in enumerate(opening.lineup):
                yield self._player_line("start", Change(side, place, spot.player_id, spot.position))
        for index, (game, entry) in enumerate(scorecard.walk_through(self.card)):
            if entry.play:
                yield from self._play_lines(game, entry.play, self.marks[index])
            for change in _with_pinch_runners(game, entry.changes):
                yield self._play_line(game, game.batting.hitter, "NP", self._count_at(game, index, change))
                yield self._player_line("sub", change)
        for pitcher, earned in self.scoring.earned_runs.items():
            yield f"data,er,{self.ids[pitcher]},{earned}"

    def _info(self, teams: tuple[str, str], number: int) -> dict[str, object]:
        card = self.card
        visitor, host = _visitor_and_host(card, teams)
        has_dh = any(len(opening.lineup) > HITTERS for opening in card.sides)
        info: dict[str, object] = {
            "visteam": visitor,
            "hometeam": host,
            "site": f"{host}01",
            "date": card.day.isoformat().replace("-", "/"),
            "number": number,
            "starttime": "0:00PM",
            "daynight": "unknown",
            "usedh": "true" if has_dh else "false",
            "innings": card.innings,
            "pitches": "none",
            "timeofgame": 0,
            "attendance": 0,
        }
        if card.host_bats_first:
            info["htbf"] = "true"
        for key, pitcher in (("wp", self.scoring.win), ("lp", self.scoring.loss), ("save", self.scoring.save)):
            info[key] = "" if pitcher == NOBODY else self.ids[pitcher]
        return info

    def _player_line(self, kind: str, change: Change) -> str:
        name = self.card.names[change.player_id].replace('"', "'")
        order = 0 if change.place == HITTERS else change.place + 1
        position = POSITIONS.index(change.position) + 1
        return f'{kind},{self.ids[change.player_id]},"{name}",{self.side_codes[change.side]},{order},{position}'

    def _play_line(self, game: Game, hitter: int, event: str, count: str = _UNKNOWN_COUNT) -> str:
        return f"play,{game.inning},{self.side_codes[game.half]},{self.ids[hitter]},{count},,{event}"

    def _play_lines(self, game: Game, play: Play, marks: Mapping[int, RunMark]) -> Iterator[str]:
        if play.kind == "placed_runner":
            placed = play.moves[-1]
            yield f"radj,{self.ids[placed.runner]},{placed.start}"
            return
        hitter = play.hitter.runner if play.hitter else game.batting.hitter
        if play.is_out_of_turn:
            yield f"ladj,{self.side_codes[game.half]},{game.batting.batting[hitter].place + 1}"
        for base, pitcher in play.charged_runners:
            yield f"presadj,{self.ids[pitcher]},{base}"
        yield self._play_line(game, hitter, event_of(game, play, marks))

    def _count_at(self, game: Game, index: int, change: Change) -> str:
        """Returns a count that leaves the next walk or strikeout with the player who goes out, if it was theirs."""
        concerned = {game.fielding.field_at["P"], *(other.player_id for other in self.card.entries[index].changes)}
        if concerned.intersection(self.card.rulings.only_announced):
            return "00"  # no pitch has been thrown
        for entry in self.card.entries[index:]:
            if entry.play and entry.play.hitter:
                if change.position == "P" and entry.play.charged_pitcher == game.sides[change.side].field_at["P"]:
                    return "30"
                if entry.play.charged_hitter == game.batting.hitter:
                    return "02"
                break
        return _UNKNOWN_COUNT
