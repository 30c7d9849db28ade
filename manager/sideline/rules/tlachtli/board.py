"""The position on a court in free play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sideline.rules.refusal import Refusal, check_range, require
from sideline.rules.tlachtli.court import Court, Hex


@dataclass(frozen=True)
class Piece:
    player_id: int
    side: int
    hex: Hex
    fired: tuple[str, ...] = ()  # an attack's name for each of its limited shots that is gone
    aiming: bool = False
    guarding: bool = False
    braced: bool = False  # on guard, and yet to make the block that has one more die
    tripped: bool = False
    damage: int = 0  # in free play. A match keeps its own, which outlasts a knockout

    @property
    def states(self) -> tuple[str, ...]:
        """Any of "aiming", "guarding" and "tripped"."""
        if not (self.aiming or self.guarding or self.tripped):
            return ()  # as most are, and a simulation asks often
        states = {"aiming": self.aiming, "guarding": self.guarding, "tripped": self.tripped}
        return tuple(state for state, holds in states.items() if holds)

    def in_states(self, states: tuple[str, ...]) -> "Piece":
        return replace(self, aiming="aiming" in states, guarding="guarding" in states, tripped="tripped" in states)

    def moved_to(self, spot: Hex) -> "Piece":
        """Returns the suit in another hex. However it came there, its aim is lost."""
        return replace(self, hex=spot, aiming=False)

    def recovered(self) -> "Piece":
        """Returns the suit as it begins a turn: up on its feet, and no longer on guard."""
        return replace(self, guarding=False, braced=False, tripped=False)


@dataclass(frozen=True)
class Board:
    court: str
    teams: tuple[int | None, int | None]
    ball: Hex
    pieces: tuple[Piece, ...] = ()
    score: tuple[int, int] = (0, 0)
    version: int = 1

    def validate(self) -> None:
        """Refuses a position, read from a file, that no command could have made."""
        require(all(piece.side in (0, 1) for piece in self.pieces), "A suit is on neither side.")
        require(len({piece.hex for piece in self.pieces}) == len(self.pieces), "Two suits share a hex.")
        require(all(piece.damage >= 0 for piece in self.pieces), "A suit has less than no damage.")
        for goals in self.score:
            check_range("A score", goals, 0, 9999)

    def piece(self, player_id: int) -> Piece | None:
        return next((piece for piece in self.pieces if piece.player_id == player_id), None)

    def piece_at(self, spot: Hex) -> Piece | None:
        return next((piece for piece in self.pieces if piece.hex == spot), None)

    def without(self, player_id: int) -> "Board":
        return replace(self, pieces=tuple(piece for piece in self.pieces if piece.player_id != player_id))

    def with_piece(self, court: Court, piece: Piece) -> "Board":
        """Returns the board with this suit put down, or moved if it is there already."""
        others = self.without(piece.player_id)
        if others.piece_at(court.check(piece.hex)):
            raise Refusal(f"There is already a suit in {piece.hex}, and a hex holds only one.")
        pieces = sorted((*others.pieces, piece), key=lambda suit: suit.player_id)
        return replace(self, pieces=tuple(pieces))

    def with_goal(self, side: int) -> "Board":
        first, second = self.score
        score = (first + 1, second) if side == 0 else (first, second + 1)
        return replace(self, score=score)

    def starting_hex(self, court: Court, side: int) -> Hex:
        """Returns a free hex for a suit that comes on: at the front of its zone, with room around it if possible."""
        away = court.distances(court.centre)
        zone = court.zones[side]
        free = [spot for spot in court.hexes if not self.piece_at(spot)]
        if not free:
            raise Refusal("Every hex of the court holds a suit.")

        def rank(spot: Hex) -> tuple[bool, bool, int, int, Hex]:
            crowded = any(court.distance(piece.hex, spot) < 3 for piece in self.pieces if piece.side == side)
            return spot not in zone, crowded, away[spot], abs(spot.row - court.centre.row), spot

        return min(free, key=rank)


def set_up(key: str, court: Court, teams: tuple[int | None, int | None], sides: Sequence[Sequence[int]]) -> Board:
    """Returns a fresh position: each side's players in its starting zone, and the ball at the centre."""
    if teams[0] is not None and teams[0] == teams[1]:
        raise Refusal("A team cannot be on both sides.")
    board = Board(key, teams, court.centre)
    for side, player_ids in enumerate(sides):
        for player_id in player_ids:
            board = board.with_piece(court, Piece(player_id, side, board.starting_hex(court, side)))
    return board
