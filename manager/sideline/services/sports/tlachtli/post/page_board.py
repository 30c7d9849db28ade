"""The board of the round's page. The court is drawn once, and each position only says where the pieces stand."""

import re
from collections.abc import Mapping
from typing import Any, TypedDict

from sideline.rules.direction import left_to_right
from sideline.rules.tlachtli.art import picture, pieces, svg
from sideline.rules.tlachtli.art.geometry import Box, Point, centre_of
from sideline.rules.tlachtli.art.kits import Kit
from sideline.rules.tlachtli.art.names import place_names, short_names
from sideline.rules.tlachtli.art.rows import Token
from sideline.rules.tlachtli.art.stone import DAY, NIGHT, NUMBER_RISE, NUMBER_SIZE, bounds_of, court_art
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court

_PAINT = re.compile(r'(fill|stroke)="(#\w+)"')


class SuitPlace(TypedDict):
    hex: str
    art: str  # the id of its drawing
    style: str  # what puts it there
    name_style: str
    words: str


class Position(TypedDict):
    suits: dict[int, SuitPlace]
    ball: str
    ball_style: str
    goals: dict[int, int]  # each side's, or each pilot's in a free-for-all


class BoardArt:
    """Each suit's drawings are gathered as positions need them, so `drawings` is read last."""

    def __init__(self, court: Court, kits: tuple[Kit, Kit], tokens: Mapping[int, Token]) -> None:
        self.court = court
        self.kits = kits
        self.tokens = tokens
        self.bounds = bounds_of(court)
        self._names = short_names(tokens)
        self._ids: dict[Token, str] = {}

    def position(self, board: Board, damage: Mapping[int, int], goals: dict[int, int]) -> Position:
        dressed = picture.dressed_tokens(board, self.tokens, self.kits)
        boxes = place_names(self.court, board, self.bounds, lambda player_id: picture.name_size(self._names[player_id]))
        suits = {}
        for piece in board.pieces:
            token = dressed[piece.player_id]._replace(damage=damage.get(piece.player_id, 0))
            box = boxes.get(piece.player_id)
            suits[piece.player_id] = SuitPlace(
                hex=str(piece.hex),
                art=self._ids.setdefault(token, f"art-{len(self._ids)}"),
                style=_moved(centre_of(piece.hex), picture.suit_scale(board, piece.hex)),
                name_style=_moved(Point(box.left, box.top)) if box else "display: none",
                words=left_to_right(token.described),
            )
        ball_style = _moved(picture.ball_point(board))
        return Position(suits=suits, ball=str(board.ball), ball_style=ball_style, goals=goals)

    def drawings(self, board: Board) -> dict[str, Any]:
        """Returns the SVG that the template puts together. The art escapes every name and number in it."""
        rings = picture.ring_owners(self.court, self.kits, board.pieces, self.tokens)
        day, night = (court_art(self.court, self.kits, stone, self.bounds) for stone in (DAY, NIGHT))
        suits = {key: pieces.token_art(token, token.kit or self.kits[0]) for token, key in self._ids.items()}
        return {
            "bounds": self.bounds,
            "court": day,
            "night": _repainting(day, night),
            "numbers": {"size": NUMBER_SIZE, "rise": NUMBER_RISE, "day": DAY.number, "night": NIGHT.number},
            "rings": "".join(svg.placed(pieces.ring_art(kits), centre_of(hoop)) for hoop, kits in rings.items()),
            "suits": suits,
            "ball": pieces.ball_art(),
            "halo": pieces.halo_art(),
        }

    def name_tag(self, player_id: int, kit: Kit) -> str:
        name = self._names[player_id]
        return picture.name_art(name, Box(0, 0, *picture.name_size(name)), kit)

    def centres(self) -> dict[str, tuple[float, float]]:
        """Returns the middle of each hex, by its number."""
        points = {str(spot): centre_of(spot) for spot in sorted(self.court.hexes)}
        return {number: (round(point.x, 1), round(point.y, 1)) for number, point in points.items()}


def _moved(to: Point, scale: float = 1) -> str:
    return f"transform: translate({to.x:.1f}px, {to.y:.1f}px) scale({scale})"


def _repainting(day: str, night: str) -> str:
    """Returns the CSS that turns the day's court into the night's, which saves drawing it twice."""
    rules = {}
    for (part, by_day), (_, by_night) in zip(_PAINT.findall(day), _PAINT.findall(night), strict=True):
        if by_day != by_night:
            rules[part, by_day] = f'#court [{part}="{by_day}"] {{ {part}: {by_night}; }}'
    return "\n".join(rules.values())
