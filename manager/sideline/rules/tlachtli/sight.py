"""Lines of sight."""

from functools import lru_cache

from sideline.rules.tlachtli.court import Court, Hex

# On this grid every centre and corner is a whole number, so a line that only touches a wall is never in doubt.
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
_Steps = tuple[tuple[int, int], ...]  # columns and rows from where the line starts


def can_see(court: Court, origin: Hex, target: Hex) -> bool:
    """Returns whether the straight line between two hexes' centres crosses no wall. It may graze walls on one side."""
    column, row = origin
    sides = _hexes_along(column % 2, target.column - column, target.row - row)
    return any(all((column + across, row + down) in court.hexes for across, down in side) for side in sides)


def _centre(column: int, row: int) -> tuple[int, int]:
    return 3 * column, 2 * row - column % 2


@lru_cache(maxsize=4096)
def _hexes_along(first_column: int, across: int, down: int) -> tuple[_Steps, _Steps]:
    """Returns the hexes that a line crosses if it is moved a hair to one side, and then those for the other side."""
    start_x, start_y = _centre(first_column, 0)
    end_x, end_y = _centre(first_column + across, down)
    line_x = end_x - start_x
    line_y = end_y - start_y
    one_side = []
    other_side = []
    for column in range(min(0, across), max(0, across) + 1):
        for row in range(min(0, down) - 1, max(0, down) + 2):
            x, y = _centre(first_column + column, row)
            x -= start_x
            y -= start_y
            along = x * line_x + 3 * y * line_y  # a step down this grid is √3 times a step across it
            if not 0 < along < line_x**2 + 3 * line_y**2:
                continue
            offsets = [(x + right) * line_y - (y + below) * line_x for right, below in _CORNERS]
            if min(offsets) <= 0 < max(offsets):
                one_side.append((column, row))
            if min(offsets) < 0 <= max(offsets):
                other_side.append((column, row))
    return tuple(one_side), tuple(other_side)
