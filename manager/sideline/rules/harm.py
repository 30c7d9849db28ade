"""What using traits costs in a game, in either sport."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sideline.rules.chance import Chance
from sideline.rules.house_rules import HouseRules
from sideline.rules.injuries import EndCheck, Injury, end_check
from sideline.rules.players import Player, Sheet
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


def own_set(player: Player, spent: list[str], rules: HouseRules) -> Traits:
    """The points that the computer may spend for a player: a full set each game, apart from the table's."""
    if player.played_by and not rules.computer_spends_pcs:
        return ()
    return tuple(replace(each, spent=min(each.points, spent.count(each.name))) for each in player.traits)
