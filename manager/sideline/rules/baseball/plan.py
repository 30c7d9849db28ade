"""A club's plan: its batting orders, replacements, rotation and bullpen, and one day's changes to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal, NamedTuple

from sideline.rules.baseball.game import FIELD, HITTERS, Spot
from sideline.rules.baseball.workload import Workload
from sideline.rules.players import Sheet
from sideline.rules.refusal import require
from sideline.rules.wording import short_date

Role = Literal["closer", "set_up", "middle", "long"]
ROLES: dict[Role, str] = {"closer": "Closer", "set_up": "Set-up", "middle": "Middle", "long": "Long"}
WITH_DH = (*FIELD[1:], "DH")  # the positions that bat


class Reliever(NamedTuple):
    player_id: int
    role: Role


@dataclass(frozen=True)
class Plan:
    """It may name players who are hurt or have left, or one of them twice: the day's lineup mends that."""

    with_dh: tuple[Spot, ...]  # nine hitters
    without_dh: tuple[Spot, ...]  # nine too: whoever starts bats in the place of P, whose id is 0
    replacements: dict[str, int]  # the next player in, by position
    rotation: tuple[int, ...]
    bullpen: tuple[Reliever, ...]

    def order(self, has_dh: bool) -> tuple[Spot, ...]:
        return self.with_dh if has_dh else self.without_dh

    def validate(self) -> None:
        for order, positions in ((self.with_dh, WITH_DH), (self.without_dh, FIELD)):
            is_whole = sorted(spot.position for spot in order) == sorted(positions)
            require(is_whole, "A batting order has nine places, each with a position of its own.")
        require(self.replacements.keys() <= set(WITH_DH), "A replacement is for a position that does not exist.")
        staff = [*self.rotation, *(reliever.player_id for reliever in self.bullpen)]
        require(len(staff) == len(set(staff)), "A pitcher has one place in the rotation or the bullpen, not two.")


@dataclass(frozen=True)
class Tonight:
    """Changes to the plan for one day. On any other day they count for nothing."""

    day: date
    order: tuple[Spot, ...] = ()  # in the form of the plan's; empty keeps the plan's
    starter: int = 0  # 0 keeps the rotation's
    resting: tuple[int, ...] = ()

    def has_order_for(self, has_dh: bool) -> bool:
        return sorted(spot.position for spot in self.order) == sorted(WITH_DH if has_dh else FIELD)

    def validate(self) -> None:
        is_whole = not self.order or self.has_order_for(True) or self.has_order_for(False)
        require(is_whole, f"A batting order has {HITTERS} places, each with a position of its own.")


@dataclass(frozen=True)
class Arrangement:
    """What is stored for a team."""

    plan: Plan | None = None  # None leaves it to Sideline
    tonight: Tonight | None = None
    carried_order: tuple[Spot, ...] = ()  # from a format that had no plans. It stands until a plan is saved
    earlier_choices: tuple[tuple[date, int], ...] = ()  # the last few starters who were chosen for one day

    @property
    def chosen_starts(self) -> tuple[tuple[date, int], ...]:
        """Each day and pitcher of the starts that the manager chose, tonight's too."""
        if self.tonight and self.tonight.starter:
            return (*self.earlier_choices, (self.tonight.day, self.tonight.starter))
        return self.earlier_choices

    def validate(self) -> None:
        if self.plan:
            self.plan.validate()
        if self.tonight:
            self.tonight.validate()


@dataclass(frozen=True)
class Club:
    """All that decides a team's lineup on one day."""

    day: date
    sheets: Mapping[int, Sheet]
    plan: Plan
    tonight: Tonight
    workload: Workload = field(default_factory=Workload)
    is_saved: bool = False  # the plan is a user's, and not a suggestion
    is_computer: bool = True  # nobody at the table runs the team or has arranged it
    gone: Mapping[int, str] = field(default_factory=dict)  # the names of those in the plan who have left
    chosen_starts: tuple[tuple[date, int], ...] = ()  # by day and pitcher. They take nobody's turn

    @property
    def changes(self) -> Tonight:
        """The changes that count on this day."""
        return self.tonight if self.tonight.day == self.day else Tonight(self.day)

    def order(self, has_dh: bool) -> tuple[Spot, ...]:
        """Returns the batting order that is asked for: tonight's, or else the plan's."""
        tonight = self.changes
        return tonight.order if tonight.has_order_for(has_dh) else self.plan.order(has_dh)

    def name(self, player_id: int) -> str:
        sheet = self.sheets.get(player_id)
        return sheet.player.name if sheet else self.gone.get(player_id, "A player in the plan")

    def why_out(self, player_id: int) -> str | None:
        """Says why a player takes no part on this day, or returns None."""
        sheet = self.sheets.get(player_id)
        if sheet is None:
            return f"{self.name(player_id)} has left the team."
        if sheet.injuries and isinstance(until := sheet.out_until, date):
            return f"{sheet.player.name} is out until {short_date(until)}."
        if reason := sheet.why_unavailable():
            return reason
        if player_id in self.tonight.resting and self.tonight.day == self.day:
            return f"{sheet.player.name} rests tonight."
        return None

    def on(self, day: date) -> "Club":
        """Returns the club on a later day, if nobody were hurt or healed by a card meanwhile."""
        sheets = {}
        for player_id, sheet in self.sheets.items():
            injuries = tuple(injury for injury in sheet.injuries if injury.is_active(day))
            sheets[player_id] = Sheet(sheet.player, sheet.ratings, day, injuries, sheet.story)
        return replace(self, day=day, sheets=sheets)


@dataclass(frozen=True)
class Bullpen:
    """What a manager knows, during a game, about who should come in."""

    roles: Mapping[int, Role] = field(default_factory=dict)  # the relievers who can play, in the plan's order
    tired: Mapping[int, str] = field(default_factory=dict)  # pitchers who would roll a die fewer, and why
    held_back: frozenset[int] = frozenset()  # the rest of the rotation, and whoever rests tonight: a last resort
    replacements: Mapping[str, int] = field(default_factory=dict)  # the plan's next player in, by position
    workload: Workload = field(default_factory=Workload)  # so that the work can be shared out
