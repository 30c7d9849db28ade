"""The plan of a sport that needs no more than its players in order of choice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from sideline.rules.players import Sheet

T = TypeVar("T")


def moved(items: Sequence[T], old_place: int, new_place: int) -> tuple[T, ...]:
    reordered = list(items)
    reordered.insert(new_place, reordered.pop(old_place))
    return tuple(reordered)


@dataclass(frozen=True)
class DepthChart:
    players: tuple[int, ...] = ()

    def sort(self, squad: Iterable[Sheet]) -> list[Sheet]:
        """Returns the starters and then the bench, each in the chart's order. Newcomers are last."""
        places = {player_id: place for place, player_id in enumerate(self.players)}
        return sorted(squad, key=lambda sheet: (not sheet.player.starter, places.get(sheet.player.id, len(places))))


def suggest_order(squad: Iterable[Sheet]) -> tuple[int, ...]:
    """Returns the player characters and then the rest, each with the most skilled first."""

    def claim(sheet: Sheet) -> tuple[bool, int]:
        player = sheet.player
        skill = sum(player.rank(skill.name) + player.base(skill.attribute) for skill in sheet.ratings.skills)
        return bool(player.played_by), skill

    return tuple(sheet.player.id for sheet in sorted(squad, key=claim, reverse=True))
