"""Rolling an at-bat from the tables."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from sideline.rules.baseball.plays import HITS, HOME, TITLES, AtBat, Kind, Play, usual_play
from sideline.rules.chance import Chance
from sideline.rules.d20_tables import Band, TableAsk, TableRoll
from sideline.rules.injuries import span
from sideline.rules.pools import Dice
from sideline.rules.wording import count, signed

T = TypeVar("T", bound=str)
# Besides positions, the fielder's tables have these.
ERROR = "error"  # the hitter reaches, and one more d20 says whose error it was
DEEP = "deep "  # before an outfielder: the fly scores a runner from third


class Outcome(NamedTuple):
    kind: Kind
    fielder: str = ""
    is_deep: bool = False


@dataclass(frozen=True)
class Row(Generic[T]):
    """A d20 table, and the question that rolls on it."""

    faces: tuple[T, ...]
    ask: TableAsk


def _row(title: str, shares: dict[T, int], word: Callable[[T], str] = str, best: str = "") -> Row[T]:
    faces: list[T] = []
    ranges = []
    bands = []
    for outcome, share in shares.items():
        if share:
            ranges.append(f"{span(len(faces) + 1, len(faces) + share)} {word(outcome)}")
            faces += [outcome] * share
            bands.append(Band(word(outcome), share, "good" if outcome == best else "plain"))
    return Row(tuple(faces), TableAsk(title, ", ".join(ranges), 20, tuple(bands)))


@dataclass(frozen=True)
class Tables:
    """Each row gives the number of the d20's faces for each outcome, in order from 1."""

    result: dict[int, dict[Kind, int]]  # by the hitter's margin; “single” stands for any hit
    distance: dict[int, dict[Kind, int]]  # by Power successes
    fielder: dict[Kind, dict[str, int]]
    stamina: int  # a pitcher tires after this many batters, plus END
    tires_every: int  # and then loses another die after each so many

    @cached_property
    def results(self) -> dict[int, Row[Kind]]:
        def word(kind: Kind) -> str:
            return "hit" if kind in HITS else TITLES[kind].lower()

        return {
            margin: _row(f"Margin {signed(margin)}: roll the result", row, word, "single")
            for margin, row in self.result.items()
        }

    @cached_property
    def distances(self) -> dict[int, Row[Kind]]:
        rows = {}
        for power, shares in self.distance.items():
            title = f"A hit, with {count(power, 'Power success', 'Power successes')}: how far?"
            rows[power] = _row(title, shares, lambda kind: TITLES[kind], "home_run")
        return rows

    @cached_property
    def fielders(self) -> dict[Kind, Row[str]]:
        return {kind: _row(f"{TITLES[kind]}: to which fielder?", row) for kind, row in self.fielder.items()}

    def dice_lost(self, faced: int, end: int) -> int:
        past = faced - self.stamina - end
        return 0 if past < 0 else 1 + past // self.tires_every


def _nearest(rows: dict[int, Row[Kind]], key: int) -> Row[Kind]:
    if key in rows:
        return rows[key]
    return rows[max(rows) if key > 0 else min(rows)]


def resolve(at_bat: AtBat, tables: Tables, chance: Chance, roll: Callable[[str], Dice]) -> Outcome:
    """Returns the result. Only the dice that the at-bat does not hold yet are asked for."""
    pools = at_bat.pools
    faces = at_bat.faces

    def read(name: str, row: "Row[T]") -> T:  # quoted, or Python would build the type for every at-bat
        if name not in faces:
            faces[name] = chance.ask(row.ask)
        return row.faces[faces[name] - 1]

    def successes(skill: str) -> int:
        if skill not in pools:
            pools[skill] = roll(skill)
        return pools[skill].successes

    return _look_up(tables, read, successes)


def _look_up(tables: Tables, read: Callable[[str, Row[Any]], Any], successes: Callable[[str], int]) -> Outcome:
    kind = read("result", _nearest(tables.results, successes("Hitting") - successes("Pitching")))
    if kind in HITS:
        kind = read("distance", _nearest(tables.distances, successes("Power")))
    fielder = read("fielder", tables.fielders[kind]) if kind in tables.fielders else ""
    if fielder == ERROR:
        return Outcome("error", read("error", tables.fielders["error"]))
    return _outcome(kind, fielder)


@cache
def _outcome(kind: Kind, fielder: str) -> Outcome:
    return Outcome(kind, fielder.removeprefix(DEEP), fielder.startswith(DEEP))


def play_of(outcome: Outcome, hitter: int, bases: Sequence[int], outs: int) -> Play:
    """Returns a rolled result as it goes unchallenged."""
    play = usual_play(outcome.kind, hitter, bases)
    play.fielder = outcome.fielder
    if outcome.is_deep and bases[2] and outs < 2:
        play.move_from(3).end = HOME
    return play


def outcomes(tables: Tables, margin: int, power: int) -> dict[Outcome, float]:
    """Returns the chance of each result once the pools have fallen, whoever fields it."""
    chances: dict[Outcome, float] = defaultdict(float)
    for result in _nearest(tables.results, margin).faces:
        kinds = _nearest(tables.distances, power).faces if result in HITS else (result,)
        for kind in kinds:
            fielders = tables.fielder.get(kind, {"": 20})
            for fielder, faces in fielders.items():
                outcome = Outcome("error" if fielder == ERROR else kind, is_deep=fielder.startswith(DEEP))
                chances[outcome] += faces / 20**2 / len(kinds)
    return chances


def table_rolls(at_bat: AtBat, tables: Tables) -> list[TableRoll]:
    """Returns the d20s that gave a rolled at-bat its result, each with the row that it was read in."""
    rolls: list[TableRoll] = []

    def read(name: str, row: Row[T]) -> T:
        rolls.append(TableRoll(row.ask, at_bat.faces[name]))
        return row.faces[at_bat.faces[name] - 1]

    _look_up(tables, read, lambda skill: at_bat.pools[skill].successes)
    return rolls


def with_a_success(at_bat: AtBat, tables: Tables, skill: str) -> str:
    """Says what the at-bat would become if a trait die in this pool succeeded."""
    successes = {name: dice.successes for name, dice in at_bat.pools.items()}
    if skill in successes:
        successes[skill] += 1
    kind = _nearest(tables.results, successes["Hitting"] - successes["Pitching"]).faces[at_bat.faces["result"] - 1]
    if kind in HITS and "distance" not in at_bat.faces:
        return "hit"
    if kind in HITS:
        kind = _nearest(tables.distances, successes["Power"]).faces[at_bat.faces["distance"] - 1]
    fielder_face = at_bat.faces.get("fielder")
    if fielder_face and kind in tables.fielders and tables.fielders[kind].faces[fielder_face - 1] == ERROR:
        kind = "error"
    return TITLES[kind].lower()
