"""A court while it is being drawn: a mark for each hex, as `CourtMap` describes them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.court import DIRECTIONS, MOST_ACROSS, CourtMap, Hex, parse_court
from sideline.rules.wording import hexes

Marks = dict[Hex, str]
# A court has one of each of these, so painting one takes the old ones away.
_REPLACES = {"o": "o", "A": "AH", "B": "BH", "H": "ABH"}
_OTHER_SIDE = {"a": "b", "b": "a", "A": "B", "B": "A"}


class Sketch(NamedTuple):
    """Marks beyond its size are kept, so that making it smaller and larger again loses nothing."""

    marks: Marks
    across: int
    down: int

    @property
    def spots(self) -> list[Hex]:
        return [Hex(column, row) for row in range(1, self.down + 1) for column in range(1, self.across + 1)]

    @property
    def rows(self) -> tuple[str, ...]:
        columns = range(1, self.across + 1)
        return tuple("".join(self.mark(Hex(column, row)) for column in columns) for row in range(1, self.down + 1))

    def holds(self, spot: Hex) -> bool:
        return 1 <= spot.column <= self.across and 1 <= spot.row <= self.down

    def mark(self, spot: Hex) -> str:
        return self.marks.get(spot, " ") if self.holds(spot) else " "


def sketch_of(drawn: CourtMap) -> Sketch:
    marks = {Hex(column, row): mark for row, line in enumerate(drawn.map, 1) for column, mark in enumerate(line, 1)}
    return Sketch(marks, max(map(len, drawn.map)), len(drawn.map))


def painted(sketch: Sketch, spot: Hex, brush: str) -> Sketch:
    """Returns the sketch with one hex painted. A hoop or ball's spot that it replaces becomes floor."""
    marks = dict(sketch.marks)
    if replaced := _REPLACES.get(brush):
        for other, mark in sketch.marks.items():
            if mark in replaced:
                marks[other] = "."
    marks[spot] = brush
    return sketch._replace(marks=marks)


def mirrored_left_to_right(sketch: Sketch) -> Sketch:
    """Neighbouring columns are half a hex apart in height, so the fold runs down a column, never between two.

    A sketch with an even number of columns therefore gains one.
    """
    middle = sketch.across // 2 + 1
    widened = sketch._replace(across=2 * middle - 1)
    return _mirrored(widened, lambda spot: Hex(2 * middle - spot.column, spot.row))


def mirrored_top_to_bottom(sketch: Sketch) -> Sketch:
    """The even columns sit half a hex lower, so they come out one hex shorter than the odd ones."""

    def image_of(spot: Hex) -> Hex:
        last_row = sketch.down if spot.column % 2 else sketch.down - 1
        return Hex(spot.column, last_row + 1 - spot.row)

    return _mirrored(sketch, image_of)


def _mirrored(sketch: Sketch, image_of: Callable[[Hex], Hex]) -> Sketch:
    """Replaces the second half with the first one's image. A zone or a hoop goes to the other side, if it lacks one."""
    first_half = {sketch.mark(spot) for spot in sketch.spots if spot < image_of(spot)}
    kept = {sketch.mark(spot) for spot in sketch.spots if spot <= image_of(spot)}
    marks = dict(sketch.marks)
    for spot in sketch.spots:
        if spot <= image_of(spot) or sketch.mark(spot) == "o":
            continue
        mark = sketch.mark(image_of(spot))
        is_only_zone = mark in "ab" and _OTHER_SIDE[mark] not in first_half
        is_only_hoop = mark in "AB" and _OTHER_SIDE[mark] not in kept
        if is_only_zone or is_only_hoop:
            mark = _OTHER_SIDE[mark]
        elif mark in _REPLACES:
            mark = "."
        marks[spot] = mark
    return sketch._replace(marks=marks)


def cut_off(sketch: Sketch) -> set[Hex]:
    """Returns the hexes that no way joins to the ball's spot, if there is one."""
    edge = [spot for spot in sketch.spots if sketch.mark(spot) == "o"]
    if not edge:
        return set()
    unreached = {spot for spot in sketch.spots if sketch.mark(spot) not in " o"}
    while edge:
        spot = edge.pop()
        reached = unreached.intersection(spot.step(direction) for direction in DIRECTIONS)
        unreached -= reached
        edge.extend(reached)
    return unreached


def suggested_name(original: CourtMap, others: Iterable[CourtMap] = ()) -> str:
    """Returns the court's name, or a free one for a stock court, which cannot be changed."""
    if original.id:
        return original.name
    taken = {other.name.casefold() for other in others}
    name = stem = f"Our {original.name.lower()}"
    number = 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem} {number}"
    return name


def map_to_save(original: CourtMap, name: str, rows: tuple[str, ...]) -> CourtMap:
    """Returns the edited court. A stock court, or a court under a new name, is saved as a new one."""
    keeps_name = name.strip() == original.name
    return CourtMap(name, rows, original.id if keeps_name else 0)


def check_size(across: int, down: int) -> None:
    if not (1 <= across <= MOST_ACROSS and 1 <= down <= MOST_ACROSS):
        raise Refusal(f"A court is from 1 to {MOST_ACROSS} hexes each way.")


def describe(drawn: CourtMap) -> str:
    """Returns the court's size and how far its hoops are. Refuses a court that cannot be played on."""
    court = parse_court(drawn)
    distances = " and ".join(str(court.distance(court.centre, hoop)) for hoop in court.hoops)
    return f"{hexes(len(court.hexes))}, with the hoops {distances} from the ball's spot"
