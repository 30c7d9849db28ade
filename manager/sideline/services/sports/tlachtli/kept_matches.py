"""Finding a scheduled match wherever it is kept, and proving it against its box lines.

A match that was played at the table is kept whole, with its frames. An auto-played one is kept as a card, and replayed.
"""

from collections.abc import Iterator

from sideline import pulse
from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli import match_card
from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.tlachtli.match_card import MatchCard, Replay
from sideline.rules.wording import long_date
from sideline.services.engine.command import Store
from sideline.services.league import results
from sideline.services.sports.tlachtli import assembly


def find(store: Store, fixture: Fixture) -> Replay | None:
    """Returns a played match, or None if only its score or its lines were kept."""
    if fixture.how == "played":
        return _from_the_table(store, fixture)
    card = store.records.of_game(fixture.id, MatchCard)
    return match_card.replay(card, fixture.id) if card else None


def _from_the_table(store: Store, fixture: Fixture) -> Replay | None:
    row_id = store.games.id_for(fixture)
    match = store.games.get(row_id, Match) if row_id else None
    if not row_id or not match or not match.is_over:
        return None
    steps = store.games.frames(row_id, Step)
    return Replay(match, steps) if steps else None


def faults(store: Store) -> Iterator[str]:
    fixtures = store.fixtures.all()
    for done, fixture in enumerate(fixtures):
        pulse.beat(done / len(fixtures))
        if kept := find(store, fixture):
            result = assembly.result_of(kept.match)
            scores = {fixture.home_id: fixture.home_score, fixture.away_id: fixture.away_score}
            if result.scores != scores or list(result.lines) != store.boxes.of_game(fixture.id):
                title = results.title(store, fixture)
                yield f"The moves of {title} on {long_date(fixture.day)} do not come to its pilots' figures."
