"""What using traits costs in a game, in either sport."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from sideline.rules.chance import Chance
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import EndCheck, Injury, end_check
from sideline.rules.players import Sheet
from sideline.rules.traits import Traits


class Use(NamedTuple):
    """An END check that is owed when the play ends."""

    player_id: int
    trait: str
    attribute: str
    cause: str


class Checked(NamedTuple):
    player_id: int
    check: EndCheck
    injury: Injury | None


def make_checks(
    owed: list[tuple[Use, Chance]], sheets: dict[int, Sheet], rules: HouseRules, note: Callable[[Checked], None]
) -> None:
    """Each against END as it was before the play. Injuries go on the sheets, and each result is noted at once."""
    for use, chance, end in [(use, chance, sheets[use.player_id].current("END")) for use, chance in owed]:
        sheet = sheets[use.player_id]
        check = end_check(chance, f"{sheet.player.name} ({use.trait or use.cause})", end, rules)
        injury = check.injury(use.player_id, use.attribute, sheet.day, trait=use.trait, cause=use.cause)
        note(Checked(use.player_id, check, injury))
        if injury:
            sheets[use.player_id] = replace(sheet, injuries=(*sheet.injuries, injury))


@dataclass(frozen=True)
class Purse:
    """Whose points a player spends in a game: the table's, or a full set of the computer's own."""

    sheets: dict[int, Sheet]
    own_points: dict[int, list[str]]  # what the computer has spent
    player_id: int
    is_automatic: bool

    def points(self, rules: HouseRules) -> Traits:
        player, spent = self.sheets[self.player_id].player, self.own_points.get(self.player_id, [])
        if not self.is_automatic:
            return player.traits
        if player.played_by and not rules.computer_spends_pcs:
            return ()
        return tuple(replace(each, spent=min(each.points, spent.count(each.name))) for each in player.traits)

    def pay(self, spent: tuple[str, ...], owed: list[Use], attribute: str, cause: str) -> int:
        """Each trait owes one END check on a play, however many points. Returns how many more are now owed."""
        before = len(owed)
        for name in spent:
            if self.is_automatic:
                self.own_points.setdefault(self.player_id, []).append(name)
            else:
                self.sheets[self.player_id] = self.sheets[self.player_id].with_point_spent(name)
            if not any(use[:2] == (self.player_id, name) for use in owed):
                owed.append(Use(self.player_id, name, attribute, cause))
        return len(owed) - before
