"""Reading hex numbers that are typed in place of clicks."""

import re
from typing import NamedTuple

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, Hex, parse_hex
from sideline.rules.tlachtli.options import Option

_TWO_HEXES = re.compile(r"(\d{3,4})\s*(?:to|[ ,>-])\s*(\d{3,4})|(\d{4})(\d{4})")
_THE_BALL = re.compile(r"(?:ball|b)\s*(?:to)?\s*(\d.*)")


class Typed(NamedTuple):
    """`1408`, or with what is to go there: `1304 1408` or `ball 1408`."""

    to: Hex
    suit: int | None = None  # the pilot in the first of two hexes
    is_ball: bool = False

    @property
    def names_a_piece(self) -> bool:
        return self.is_ball or self.suit is not None


def read(text: str, court: Court, board: Board) -> Typed:
    text = text.strip()
    if ball := _THE_BALL.fullmatch(text.lower()):
        return Typed(_on_court(ball[1], court), is_ball=True)
    two = _TWO_HEXES.fullmatch(text.lower())
    if not two:
        return Typed(_on_court(text, court))
    start, to = (_on_court(number, court) for number in two.groups() if number)
    if piece := board.piece_at(start):
        return Typed(to, piece.player_id)
    if start == board.ball:
        return Typed(to, is_ball=True)
    raise Refusal(f"Neither a suit nor the ball is in {start}.")


def _on_court(text: str, court: Court) -> Hex:
    spot = parse_hex(text)
    if spot not in court.hexes:
        raise Refusal(f"{spot} is off the court.")
    return spot


def describe(arena: Arena, option: Option | None, typed: Typed) -> str:
    """Returns what Enter would do with the piece that was named, with its odds, or why it would be refused."""
    if not option:
        name = arena.sheets[typed.suit].player.name if typed.suit else "The ball"
        return f"{name} to {typed.to}"
    try:
        act_of(option, typed)
    except Refusal as refusal:
        return str(refusal)
    if typed.is_ball and option.aim:
        return option.aim.describe(typed.to)
    contact = next(contact for contact in option.contacts if contact.piece.player_id == typed.suit)
    return contact.describe(arena.frame_left(contact.piece.player_id), typed.to)


def act_of(option: Option, typed: Typed) -> Act:
    """Returns the armed option made on the piece that was named, and sending it to the hex."""
    if typed.is_ball and option.aim:
        if reason := option.aim.why_not_at(typed.to):
            raise Refusal(reason)
        return option.aim.act(typed.to)
    contact = next((contact for contact in option.contacts if contact.piece.player_id == typed.suit), None)
    if not contact:
        raise Refusal("Only an opponent can be attacked.")
    if reason := contact.why_not_to(typed.to):
        raise Refusal(reason)
    if not contact.places():
        raise Refusal(f"Only a throw chooses where a suit goes. Type {contact.piece.hex} alone.")
    return contact.act(typed.to)
