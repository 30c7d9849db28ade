"""A whole position as one drawing."""

from collections.abc import Mapping, Sequence

from sideline.rules.colours import ink_on
from sideline.rules.tlachtli.art import pieces, svg
from sideline.rules.tlachtli.art.geometry import Box, Point, centre_of
from sideline.rules.tlachtli.art.kits import Kit
from sideline.rules.tlachtli.art.names import place_names, short_names
from sideline.rules.tlachtli.art.rows import Token
from sideline.rules.tlachtli.art.stone import DAY, Stone, bounds_of, court_art, numbers_art
from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import DIRECTIONS, Court, Hex

NAME_SIZE = 11
NAME_HEIGHT = 13
_HEAD = 36
_CROWDED = 0.8


def board_svg(
    court: Court,
    board: Board,
    tokens: Mapping[int, Token],
    kits: tuple[Kit, Kit],
    stone: Stone = DAY,
    acting: int | None = None,
    heading: str = "",
) -> str:
    """Returns a position, under its heading if it has one."""
    box = bounds_of(court)
    art = _board_art(court, board, tokens, kits, stone, acting)
    if heading:
        box = box._replace(top=box.top - _HEAD, height=box.height + _HEAD)
        size = min(16, 1.5 * box.width / len(heading))
        art = svg.path(svg.rectangle(box), stone.paving) + art
        art += svg.text(heading, Point(box.left + box.width / 2, box.top + _HEAD / 2), size, stone.number)
    return svg.document(box, art)


def _board_art(
    court: Court, board: Board, tokens: Mapping[int, Token], kits: tuple[Kit, Kit], stone: Stone, acting: int | None
) -> str:
    parts = [_empty_court(court, kits, stone, ring_owners(court, kits, board.pieces, tokens))]
    if piece := board.piece(acting or 0):
        parts.append(svg.placed(pieces.halo_art(), centre_of(piece.hex)))
    dressed = dressed_tokens(board, tokens, kits)
    for piece in board.pieces:
        token = pieces.token_art(dressed[piece.player_id], kits[piece.side])
        parts.append(svg.placed(token, centre_of(piece.hex), suit_scale(board, piece.hex)))
    names = short_names(dressed)
    boxes = place_names(court, board, bounds_of(court), lambda player_id: name_size(names[player_id]), acting)
    for piece in board.pieces:
        if box := boxes.get(piece.player_id):
            parts.append(name_art(names[piece.player_id], box, dressed[piece.player_id].kit or kits[piece.side]))
    parts.append(svg.placed(pieces.ball_art(), ball_point(board)))
    return "".join(parts)


def dressed_tokens(board: Board, tokens: Mapping[int, Token], kits: tuple[Kit, Kit]) -> dict[int, Token]:
    """Returns the token of each suit on the board, with its kit and its states."""
    dressed = {}
    for piece in board.pieces:
        token = tokens[piece.player_id]
        dressed[piece.player_id] = token._replace(kit=token.kit or kits[piece.side], states=piece.states)
    return dressed


def ring_owners(
    court: Court, kits: tuple[Kit, Kit], suits: Sequence[Piece] = (), tokens: Mapping[int, Token] = {}
) -> dict[Hex, tuple[Kit, ...]]:
    """Returns who scores in each ring. The one ring of a free-for-all is nobody's own."""
    pilots = [(piece.side, kit) for piece in suits if (kit := tokens[piece.player_id].kit)]
    if court.hoops[0] == court.hoops[1]:
        return {court.hoops[0]: () if pilots else kits}
    scorers = pilots or list(enumerate(kits))
    return {hoop: tuple(kit for side, kit in scorers if court.hoops[side] == hoop) for hoop in court.hoops}


def suit_scale(board: Board, spot: Hex) -> float:
    """A suit stands taller than its hex, and draws itself in when another is next to it."""
    return _CROWDED if any(board.piece_at(spot.step(direction)) for direction in DIRECTIONS) else 1


def ball_point(board: Board) -> Point:
    centre = centre_of(board.ball)
    if not board.piece_at(board.ball):
        return centre
    return Point(centre.x + pieces.BESIDE_A_SUIT.x, centre.y + pieces.BESIDE_A_SUIT.y)


def _empty_court(court: Court, kits: tuple[Kit, Kit], stone: Stone, rings: dict[Hex, tuple[Kit, ...]]) -> str:
    parts = [court_art(court, kits, stone, bounds_of(court)), numbers_art(court, stone)]
    for hoop, owners in rings.items():
        parts.append(svg.placed(pieces.ring_art(owners), centre_of(hoop)))
    return "".join(parts)


def name_size(name: str) -> tuple[float, float]:
    """Returns roughly the room that a name takes. The font is not known here."""
    ems = sum(0.95 if letter in "MWmw" or ord(letter) > 0x2E80 else 0.58 for letter in name)
    return ems * NAME_SIZE + 6, NAME_HEIGHT


def name_art(name: str, box: Box, kit: Kit) -> str:
    middle = Point(box.left + box.width / 2, box.top + box.height / 2)
    return svg.path(svg.rectangle(box), kit.main, kit.edge, 0.8) + svg.text(name, middle, NAME_SIZE, ink_on(kit.main))
