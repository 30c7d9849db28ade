"""How a scheduled game can be settled today: played at the table, auto-played, or given a typed score."""

from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league import results


class Options(NamedTuple):
    """Each reason is empty when that way is open."""

    why_not_play: str = ""
    why_not_auto_play: str = ""
    why_not_enter_score: str = ""
    has_result: bool = False
    is_under_way: bool = False


def options(store: Store, fixture: Fixture | None) -> Options:
    if fixture is None:
        no_game = "Choose a game first."
        return Options(no_game, no_game, no_game)
    not_due = fixture.why_not_due(store.campaign.today) or ""
    is_under_way = not not_due and results.is_at_the_table(store, fixture)
    busy = "It is being played at the table." if is_under_way else ""
    played = f"{results.title(store, fixture)} has a result." if fixture.is_played else ""
    return Options(
        why_not_play=played or not_due,
        why_not_auto_play=played or not_due or busy,
        why_not_enter_score=not_due or busy,
        has_result=fixture.is_played,
        is_under_way=is_under_way,
    )


def has_statistics(fixture: Fixture) -> bool:
    """Says whether the result came from a game that was played out, and not from a typed score."""
    return fixture.how in ("played", "auto-played")
