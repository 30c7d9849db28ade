"""How a game that was played at the table stands with the schedule today, in any sport."""

from typing import Protocol, TypeVar

from sideline.rules.refusal import Refusal
from sideline.services.engine.command import Store
from sideline.services.league import results

RESET = "reset: counts for nothing"


class TableGame(Protocol):
    fixture_id: int | None
    is_over: bool
    fate: str

    @property
    def score_by_team(self) -> dict[int, int]:
        """In the order that the score is told in."""


G = TypeVar("G", bound=TableGame)


def newest(store: Store, kind: type[G], most: int = 1, *, team_id: int | None = None) -> list[G]:
    """Returns the last games at the table, the newest first."""
    rows = store.games.newest_by_id(kind, most, team_id=team_id)
    return [_as_it_stands(store, row_id, game) for row_id, game in rows.items()]


def get(store: Store, row_id: int, kind: type[G]) -> G | None:
    game = store.games.get(row_id, kind)
    return _as_it_stands(store, row_id, game) if game else None


def _as_it_stands(store: Store, row_id: int, game: G) -> G:
    if game.fixture_id and game.is_over:
        game.fate = _fate(store, row_id, game.fixture_id, game.score_by_team)
    elif game.fixture_id:
        fixture = results.at_the_table(store).get(row_id)
        game.fixture_id = fixture.id if fixture else None  # format 1 let its scheduled game be removed
    return game


def _fate(store: Store, row_id: int, fixture_id: int, score_by_team: dict[int, int]) -> str:
    try:
        fixture = store.fixtures.get(fixture_id)
    except Refusal:  # it was reset, and then taken off the schedule
        return RESET
    if fixture.how not in ("played", "typed") or store.games.id_for(fixture) != row_id:
        return RESET
    counted = [fixture.seen_by(team_id).scored for team_id in score_by_team]
    if counted == list(score_by_team.values()):
        return ""
    return f"corrected to {counted[0]}–{counted[1]}"
