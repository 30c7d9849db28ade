"""A court while it is being drawn: a mark for each hex, as `CourtMap` describes them."""

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.court import MOST_ACROSS, CourtMap, Hex, parse_court
from sideline.rules.wording import hexes

Marks = dict[Hex, str]
# A court has one of each of these, so painting one takes the old ones away.
_REPLACES = {"o": "o", "A": "AH", "B": "BH", "H": "ABH"}


def marks_of(drawn: CourtMap) -> Marks:
    return {Hex(column, row): mark for row, line in enumerate(drawn.map, 1) for column, mark in enumerate(line, 1)}


def rows_of(marks: Marks, across: int, down: int) -> tuple[str, ...]:
    columns = range(1, across + 1)
    return tuple("".join(marks.get(Hex(column, row), " ") for column in columns) for row in range(1, down + 1))


def painted(marks: Marks, spot: Hex, brush: str) -> Marks:
    """Returns the marks with one hex painted. A hoop or ball's spot that it replaces becomes floor."""
    result = dict(marks)
    if replaced := _REPLACES.get(brush):
        for other, mark in marks.items():
            if mark in replaced:
                result[other] = "."
    result[spot] = brush
    return result


def suggested_name(original: CourtMap) -> str:
    """Returns the court's name, or a new one for a stock court, which cannot be changed."""
    return original.name if original.id else f"Our {original.name.lower()}"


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
