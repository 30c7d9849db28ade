"""Finding room for each suit's name."""

from collections.abc import Callable, Mapping

from sideline.rules.tlachtli.art.geometry import Box, Point, centre_of
from sideline.rules.tlachtli.art.rows import Token
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court

_LONGEST = 10
_SUIT = Box(-17, -20, 34, 37)
_BALL = Box(-12, -12, 24, 24)


def short_names(tokens: Mapping[int, Token]) -> dict[int, str]:
    """Returns each pilot's first name, with the next initial where two share one."""
    words = {player_id: token.name.split() or [""] for player_id, token in tokens.items()}
    firsts = [name[0] for name in words.values()]
    names = {}
    for player_id, (first, *rest) in words.items():
        names[player_id] = first if len(first) <= _LONGEST else first[: _LONGEST - 1] + "…"
        if rest and firsts.count(first) > 1:
            names[player_id] += f" {rest[-1][0]}."
    return names


def place_names(
    court: Court, board: Board, bounds: Box, size_of: Callable[[int], tuple[float, float]], first: int | None = None
) -> dict[int, Box]:
    """Returns a box beside each suit that covers no other name, suit or ball. A suit that is hemmed in gets none."""
    taken = [_SUIT.moved(centre_of(piece.hex)) for piece in board.pieces]
    taken.append(_BALL.moved(centre_of(board.ball)))
    rings = [_SUIT.moved(centre_of(hoop)) for hoop in court.hoops]
    boxes = {}
    for piece in sorted(board.pieces, key=lambda piece: piece.player_id != first):
        around = _around(centre_of(piece.hex), *size_of(piece.player_id))
        inside = [box for box in around if box.overlap(bounds) > 0.99 * box.width * box.height]
        free = [box for box in inside if not any(box.overlap(other) for other in taken)]
        if free:
            boxes[piece.player_id] = min(free, key=lambda box: any(box.overlap(ring) for ring in rings))
            taken.append(boxes[piece.player_id])
    return boxes


def _around(centre: Point, width: float, height: float) -> list[Box]:
    """Returns the places for a name, the best first."""
    below = 19
    above = -23 - height
    corners = [(-width / 2, below), (-width / 2, above), (20, -height / 2), (-20 - width, -height / 2)]
    corners += [(left, top) for top in (below, above) for left in (-12, 12 - width)]
    corners += [(left, top) for top in (1, -1 - height) for left in (19, -19 - width)]
    return [Box(left, top, width, height).moved(centre) for left, top in corners]
