"""Counts what each trait has been used for. Like a point that was spent, a use stays if its game is corrected."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from sideline.rules.player_extras import TraitUsage
from sideline.services.engine.command import Store

if TYPE_CHECKING:
    from sideline.rules.challenges import Contest


def count_use(store: Store, player_id: int, trait: str) -> None:
    """A use is one END check: any number of points of one trait, on one play."""
    if trait and player_id > 0:
        usage = _usage(store, player_id, trait)
        _save(store, replace(usage, uses=usage.uses + 1))


def count_challenges(store: Store, contests: Iterable["Contest"]) -> None:
    for contest in contests:
        for side, hand in enumerate(contest.hands):
            if hand.player_id <= 0:  # a typed pool, or a stand-in
                continue
            for trait in dict.fromkeys(hand.spent):
                usage = _usage(store, hand.player_id, trait)
                won = usage.won if side == contest.behind else usage.won + 1
                _save(store, replace(usage, challenges=usage.challenges + 1, won=won))


def _usage(store: Store, player_id: int, trait: str) -> TraitUsage:
    known = (usage for usage in store.usages.of_player(player_id) if usage.trait.casefold() == trait.casefold())
    return next(known, TraitUsage(player_id, trait))


def _save(store: Store, usage: TraitUsage) -> None:
    if usage.id:
        store.usages.put(usage)
    else:
        store.usages.add(usage)
