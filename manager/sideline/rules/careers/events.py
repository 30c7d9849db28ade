"""What happened in a player's career, kept as facts so that it can be told in any words."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from sideline.rules.dates import check_date
from sideline.rules.players import RATING_TITLES, RATINGS
from sideline.rules.refusal import check_range, parse_line, require
from sideline.rules.wording import count, ordinal, signed

Kind = Literal[
    "notice",  # from the GM's hand: `amount`, and the reason in `what`
    "rating",  # `old` and `new` are places in RATINGS, and `amount` is the season's Notice
    "growth",  # `what` went from `old` to `new`, on a `roll`
    "decline",  # the same
    "steady",  # a `roll` that changed nothing
    "earned",  # an `amount` of improvement points
    "spent",  # an `amount` of them, to take `what` from `old` to `new`
    "rookie",  # came into the draft
    "drafted",  # by the team, with the pick in `amount`
    "retired",  # at the age in `amount`, if it is known
]


@dataclass(frozen=True)
class CareerEvent:
    player_id: int
    season: int  # the off-season belongs to the season before it
    day: date
    kind: Kind
    team_id: int | None = None
    what: str = ""
    old: int = 0
    new: int = 0
    amount: int = 0
    roll: int | None = None  # a d20
    needed: int | None = None  # the highest roll that gains, or the lowest that loses or retires
    id: int = 0

    @property
    def text(self) -> str:
        """The event in a few words, without the player's name or the roll."""
        change = f"{self.what} {self.old} → {self.new}"
        match self.kind:
            case "notice":
                return f"{signed(self.amount)} Notice from the GM" + (f": {self.what}" if self.what else "")
            case "rating":
                verb = "Rises" if self.new > self.old else "Falls"
                return f"{verb} to {RATING_TITLES[RATINGS[self.new]]}, with {self.amount} Notice"
            case "growth" | "decline":
                return change
            case "steady":
                return "No change"
            case "earned":
                return f"Earns {count(self.amount, 'improvement point')}"
            case "spent":
                return f"{change}, for {count(self.amount, 'improvement point')}"
            case "rookie":
                return "Enters the draft"
            case "drafted":
                return f"Drafted with the {ordinal(self.amount)} pick"
            case "retired":
                return f"Retires at {self.amount}" if self.amount else "Retires"

    @property
    def dice(self) -> str:
        """The roll and what it needed, such as `d20: 4, needing 12 or less`."""
        if self.roll is None:
            return ""
        if self.needed is None:
            return f"d20: {self.roll}"
        return f"d20: {self.roll}, needing {self.needed} or {'less' if self.kind == 'growth' else 'more'}"


def validate_event(event: CareerEvent) -> None:
    check_date(event.day)
    require(event.season >= 1, "It belongs to no season.")
    parse_line("A reason", event.what)
    if event.roll is not None:
        check_range("A d20", event.roll, 1, 20)
    if event.kind == "rating":
        check_range("A rating", event.new, 0, len(RATINGS) - 1)
