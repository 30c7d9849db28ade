"""What the board is told to draw."""

from typing import Literal, NamedTuple

from sideline.rules.players import Sheet
from sideline.rules.tlachtli.art.kits import Kit
from sideline.rules.tlachtli.art.silhouettes import USUAL, silhouette_of
from sideline.rules.tlachtli.court import Hex


class Token(NamedTuple):
    """What a suit's counter shows."""

    number: str
    name: str
    injury: str = ""  # nagging or serious
    damage: int = 0
    frame: int = 0  # the whole of it; with 0 there is no bar
    silhouette: str = USUAL
    kit: Kit | None = None  # a pilot's own, in a free-for-all; with none, the side's
    states: tuple[str, ...] = ()  # aiming, guarding or tripped. On a board, its piece says which

    @property
    def described(self) -> str:
        """All that the counter shows, in words."""
        facts = [f"{self.number} {self.name}".strip()]
        if self.frame:
            facts.append(f"frame {max(0, self.frame - self.damage)} of {self.frame}")
        if self.injury:
            facts.append(f"a {self.injury} injury")
        return ", ".join((*facts, *self.states))


class Trail(NamedTuple):
    """A suit's run, the ball's way, or a line of fire from the first hex to the last."""

    kind: Literal["move", "ball", "fire"]
    hexes: tuple[Hex, ...]
    player_id: int = 0  # whose colour it takes


def token_of(sheet: Sheet, damage: int = 0, kit: Kit | None = None) -> Token:
    injury = ""
    if sheet.serious:
        injury = "serious"
    elif sheet.injuries:
        injury = "nagging"
    player = sheet.player
    frame = player.suit.frame if player.suit else 0
    return Token(player.number, player.name, injury, damage, frame, silhouette_of(player.suit), kit)
