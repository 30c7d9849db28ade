"""What pointing at the court means while an attack or a maneuver is armed, in a match or in free play.

A maneuver on the ball, and a throw of a suit, take two clicks: the target, and then where it goes. An attack on the
ball needs only the second.
"""

from dataclasses import dataclass
from typing import NamedTuple

from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.contact import Contact
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.options import BALL, Option, Target
from sideline.rules.wording import percent
from sideline.services.sports.tlachtli import clicks
from sideline.services.sports.tlachtli.clicks import Heat, Highlights, PickTarget


class Meaning(NamedTuple):
    choice: Act | PickTarget | None
    words: str  # its odds, or why there is none


@dataclass(frozen=True)
class Armed:
    arena: Arena
    option: Option
    aim: Aim  # the option's
    picked: int | None  # the target of the first click: a pilot, or `BALL`

    @property
    def _sending(self) -> Target | None:
        """The target whose hex is to be chosen now. An attack, or a maneuver with no suit in reach, has the ball."""
        option = self.option
        if picked := option.target(self.picked):
            return picked
        if not self.aim.maneuver or not option.legal_suits:
            return option.target(BALL)
        return None

    def highlights(self) -> Highlights:
        suits = tuple(target.hex for target in self.option.legal_suits)
        sending = self._sending
        if sending and sending.player_id != BALL:
            return Highlights(sending.places, (sending.hex,))
        if sending:
            return Highlights(self.aim.targets(), () if self.aim.maneuver else suits, clicks.heat_map(self.aim))
        ball = self.option.target(BALL)
        return Highlights(frozenset({ball.hex} if ball else ()), suits)

    def meaning(self, spot: Hex, heat: Heat) -> Meaning:
        sending = self._sending
        if sending and (contact := self._contact_at(sending.hex)) and sending.player_id != BALL:
            if reason := contact.why_not_to(spot):
                return Meaning(None, reason)
            return Meaning(contact.act(spot), contact.describe(self.arena.frame_left(sending.player_id), spot))
        if sending and spot in self.aim.targets():
            return Meaning(self.aim.act(spot), self._describe_hit(sending, spot, heat))
        if sending and self.picked == BALL and self.aim.maneuver:
            return Meaning(None, self.aim.describe(spot))
        return self._first_click(spot, heat)

    def _first_click(self, spot: Hex, heat: Heat) -> Meaning:
        ball = self.option.target(BALL)
        if ball and ball.hex == spot and self.aim.maneuver:
            return Meaning(PickTarget(BALL), f"{ball.words}. Then choose where it goes.")
        suit = next((target for target in self.option.suits if target.hex == spot), None)
        if suit and suit.why_not:
            return Meaning(None, suit.why_not)
        if suit:
            return Meaning(suit.act or PickTarget(suit.player_id), suit.words)
        if self._sending or not self.option.legal_suits or not self.aim.maneuver:
            return Meaning(None, clicks.describe_target(self.aim, spot, heat))
        return Meaning(None, f"First click {'the ball or ' if ball else ''}a marked suit.")

    def _contact_at(self, spot: Hex) -> Contact | None:
        return next((contact for contact in self.option.contacts if contact.piece.hex == spot), None)

    def _describe_hit(self, ball: Target, spot: Hex, heat: Heat) -> str:
        words = clicks.describe_target(self.aim, spot, heat)
        if ball.past_blocks == 1:
            return words
        odds = ball.goal_odds if ball.goal_odds and spot == self.aim.hoop else ball.odds
        return f"{words.removesuffix('.')} ({percent(odds * ball.past_blocks)} if they block)"


def armed(arena: Arena, option: Option | None, picked: int | None) -> Armed | None:
    """Returns None unless the option is one that needs a target."""
    return Armed(arena, option, option.aim, picked) if option and option.aim else None


def line_of(arena: Arena, act: Act) -> tuple[Hex, ...]:
    """Returns the way that the suit, the ball or the shot would go."""
    piece = arena.match.board.piece(arena.match.acting)
    if not piece or act.kind in ("end", "aim", "guard"):
        return ()
    if act.kind == "move":
        return tuple(arena.path(act.hex)) if act.hex in arena.reach() else ()
    ball = arena.match.board.ball
    if act.ball_to and act.ball_to != ball:
        return (piece.hex, ball, act.ball_to) if act.kind == "ram" else (ball, act.ball_to)
    return (act.hex, act.to) if act.to else (piece.hex, act.hex)
