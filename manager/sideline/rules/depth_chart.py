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
