"""What using traits costs in a game, in either sport."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from sideline.rules.challenges import Tally
from sideline.rules.chance import Chance
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import EndCheck, Injury, end_check
from sideline.rules.players import Sheet
from sideline.rules.traits import BENNIE, Trait, Traits, with_bennie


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
    trait: str = ""  # if one was the cause


def make_checks(
    owed: list[tuple[Use, Chance]],
    sheets: dict[int, Sheet],
    rules: HouseRules,
    note: Callable[[Checked], None],
    names: Mapping[int, str] | None = None,
) -> None:
    """Makes each END check, against END as it was before the play.

    Injuries go on the sheets, and each result is passed to `note` at once. `names` are the game's own.
    """
    end_before = {use.player_id: sheets[use.player_id].current("END") for use, _ in owed}
    for use, chance in owed:
        end = end_before[use.player_id]
        sheet = sheets[use.player_id]
        name = names[use.player_id] if names else sheet.player.name
        check = end_check(chance, f"{name} ({use.trait or use.cause})", end, rules)
        injury = check.injury(use.player_id, use.attribute, sheet.day, trait=use.trait, cause=use.cause)
        note(Checked(use.player_id, check, injury, use.trait))
        if injury:
            sheets[use.player_id] = replace(sheet, injuries=(*sheet.injuries, injury))


@dataclass(frozen=True)
class TraitPoints:
    """The trait points that a player spends in a game: the table's, or a full set of the computer's own."""

    sheets: dict[int, Sheet]
    own_points: dict[int, list[str]]  # what the computer has spent
    player_id: int
    is_automatic: bool
    tally: Tally

    def points(self, rules: HouseRules, *, allows_traits: bool = True) -> Traits:
        """Returns what can be spent for a die. The computer spends a bennie too, since it costs nobody anything."""
        traits = self._traits(rules) if allows_traits else ()
        return with_bennie(traits) if self.tally.has_bennie(self.sheets[self.player_id]) else traits

    def _traits(self, rules: HouseRules) -> Traits:
        player = self.sheets[self.player_id].player
        spent = self.own_points.get(self.player_id, [])
        if not self.is_automatic:
            return player.traits
        if player.played_by and not rules.computer_spends_pcs:
            return ()
        if not spent and all(trait.left == trait.points for trait in player.traits):
            return player.traits
        return tuple(
            Trait(trait.name, trait.points, min(trait.points, spent.count(trait.name))) for trait in player.traits
        )

    def pay(self, spent: tuple[str, ...], owed: list[Use], attribute: str, cause: str) -> int:
        """Spends the points, and returns how many END checks that adds to `owed`: one for each trait on a play."""
        before = len(owed)
        for name in spent:
            if name == BENNIE:
                self.tally.spend_bennie(self.sheets[self.player_id])
                continue
            if self.is_automatic:
                self.own_points.setdefault(self.player_id, []).append(name)
            else:
                self.sheets[self.player_id] = self.sheets[self.player_id].with_point_spent(name)
            if not any(use.player_id == self.player_id and use.trait == name for use in owed):
                owed.append(Use(self.player_id, name, attribute, cause))
        return len(owed) - before
