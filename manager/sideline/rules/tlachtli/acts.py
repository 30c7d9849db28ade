"""One action of a suit, as it is chosen and saved."""

from typing import Literal, NamedTuple

from sideline.rules.tlachtli.court import Hex

NO_HEX = Hex(0, 0)  # on no court


class Act(NamedTuple):
    """One action of the acting suit.

    A ram, throw or trip is made on the suit in `hex`, or on the ball if there is no `hex`. `to` is where the ball or a
    thrown suit goes: `Act("trip", theirs)`, `Act("throw", theirs, to=spot)`, `Act("ram", to=spot)`.
    """

    kind: Literal["move", "ball", "suit", "end", "ram", "throw", "trip", "aim", "guard"]
    hex: Hex = NO_HEX  # where to, or where the target is
    attack: str = ""
    to: Hex | None = None

    @property
    def ball_to(self) -> Hex | None:
        """Where it means to send the ball, or the ball's own hex for a shot. None if it is not made on the ball."""
        if self.kind == "ball":
            return self.hex
        return self.to if self.hex == NO_HEX else None
