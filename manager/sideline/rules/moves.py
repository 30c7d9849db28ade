"""A player joining a team, leaving it or changing list, as it is kept, and who makes a good replacement."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import Literal

from sideline.rules.players import Player, Sheet
from sideline.rules.sports import Skill, Sport

LONG_INJURY = 14  # days. The bench covers a shorter one
DAYS_LEFT = 7  # with fewer to go, the bench covers the rest of a long one

Kind = Literal[
    "joined", "signed", "traded", "released", "retired", "removed", "injured", "sent_down", "activated", "called_up"
]


@dataclass(frozen=True)
class Move:
    """One player's part in a transaction. It keeps the names of its day, for those who are later removed."""

    transaction_id: int  # the same for moves that were made together
    day: date
    season: int
    kind: Kind
    player_id: int
    name: str
    number: str  # after the move
    position: str
    from_id: int | None = None  # the team, unless the player had none. A change of list has one team as both
    from_name: str = ""
    to_id: int | None = None
    to_name: str = ""
    covers_id: int | None = None  # the injured player whose place this one takes
    id: int = 0


def has_long_injury(sheet: Sheet) -> bool:
    """Says whether a player has a long injury, with enough of it left to be worth a replacement."""
    for injury in sheet.serious:
        if not injury.back_on:
            return True
        if (injury.back_on - injury.day).days >= LONG_INJURY and (injury.back_on - sheet.day).days >= DAYS_LEFT:
            return True
    return False


def can_cover(sport: Sport, position: str, other: str) -> bool:
    """Says whether the players of two positions can do each other's job."""
    return position == other or any({position, other} <= set(group.positions) for group in sport.position_groups)


def key_skills(sport: Sport, sheet: Sheet) -> list[Skill]:
    """Returns the skills that a player's position lives by, the chief one first."""
    groups = [group for group in sport.position_groups if sheet.player.position in group.positions]
    groups = groups or list(sport.position_groups[:1])
    if not groups:
        return list(sheet.ratings.skills[:3])
    return [sheet.ratings.parse_skill(name) for name in groups[0].skills]


def strength(sport: Sport, sheet: Sheet) -> Fraction:
    """Returns a figure to rank players by: what their key skills usually roll, with the chief one counted twice."""
    skills = key_skills(sport, sheet)
    return sum((_usual_roll(sheet, skill) for skill in (skills[0], *skills)), Fraction(0))


def _usual_roll(sheet: Sheet, skill: Skill) -> Fraction:
    rank = sheet.player.rank(skill.name)
    attribute = sheet.current(skill.attribute)
    if skill.is_check:
        return Fraction(attribute + rank, 4)  # four points of bonus are worth about one success
    return Fraction((rank + 1) * attribute, 20)


def replacements(sport: Sport, hurt: Player, candidates: Iterable[Sheet]) -> list[Sheet]:
    """Returns the fit candidates who can do a player's job: the same position first, and the best first."""
    able = [
        sheet
        for sheet in candidates
        if not sheet.serious
        and not sheet.player.resting_since
        and can_cover(sport, hurt.position, sheet.player.position)
    ]
    return sorted(able, key=lambda sheet: (sheet.player.position != hurt.position, -strength(sport, sheet)))


def shirt_clashes(player: Player, mate: Player) -> bool:
    if player.number:
        return player.number == mate.number
    return not mate.number and player.name.casefold() == mate.name.casefold()


def lowest_free_number(players: Iterable[Player]) -> str:
    worn = {player.number for player in players}
    number = 1
    while str(number) in worn:
        number += 1
    return str(number)
