"""The unfinished matches, as Today and the Court list them."""

from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.match import Match
from sideline.rules.wording import short_date
from sideline.services.engine.command import Store
from sideline.services.sports.tlachtli import arena


class WaitingMatch(NamedTuple):
    match_id: int
    title: str
    state: str  # "League · 2–1 in round 7 · begun 3 Mar"
    is_set_aside: bool


def waiting_matches(store: Store) -> list[WaitingMatch]:
    """Returns them with the newest first."""
    return [
        WaitingMatch(match.id, match.title, _state(store, match), match.is_set_aside)
        for match in reversed(arena.unfinished(store))
    ]


def match_for(store: Store, fixture: Fixture) -> int | None:
    """Returns the id of the unfinished match that is this scheduled game."""
    return next((match.id for match in arena.unfinished(store) if match.fixture_id == fixture.id), None)


def _state(store: Store, match: Match) -> str:
    first, second = match.board.score
    score = match.score if match.is_free_for_all else f"{first}–{second}"
    parts = [f"Round {match.round}, {score}" if match.round else "Placing the suits"]
    if match.is_friendly:
        parts.append("friendly")
    elif match.fixture_id:
        parts.append("playoffs" if store.fixtures.get(match.fixture_id).is_playoff else "league")
    return " · ".join([*parts, f"begun {short_date(match.day)}"])
