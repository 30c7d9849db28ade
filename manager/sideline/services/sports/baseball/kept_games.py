"""Finding a baseball game wherever it is kept, saving it back there, and proving it against its box lines.

A game that was played at the table is kept whole. Any other is kept as a scorecard, and replayed.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from sideline import pulse
from sideline.rules.baseball import scorebook, scorecard
from sideline.rules.baseball.game import Game
from sideline.rules.baseball.scorecard import Scorecard, scorecard_of
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import long_date
from sideline.services.engine.command import Action, Store
from sideline.services.league import results, table_games
from sideline.services.sports.baseball import assembly


@dataclass(frozen=True)
class GameRef:
    """Names a game by one of these."""

    fixture_id: int | None = None  # a scheduled game
    row_id: int | None = None  # a game at the table, such as a friendly or the one in progress


def at_the_table(store: Store) -> list[GameRef]:
    """Returns the games that were played at the table, the newest first. That one may be in progress."""
    if store.campaign.sport_key != "baseball":
        return []
    return [GameRef(row_id=row_id) for row_id in reversed(store.games.ids())]


def find(store: Store, ref: GameRef) -> Game | None:
    """Returns the game, or None if only its score or its box lines were kept.

    A game that was begun at the table in format 1 is found, but its `has_every_play` is False.
    """
    if store.campaign.sport_key != "baseball":
        return None
    if row_id := _row_of(store, ref):
        return table_games.get(store, row_id, Game)
    card = store.records.of_game(ref.fixture_id, Scorecard) if ref.fixture_id else None
    if card is None:
        return None
    game = _replay(card)
    game.fixture_id = ref.fixture_id
    return game


def save(action: Action, ref: GameRef, game: Game) -> None:
    """Puts a changed game in the place of the one that was found, with its fixture's score and box lines in step."""
    store = action.store
    old = find(store, ref)
    if old is None:
        raise Refusal("The plays of that game were not kept.")
    if old.is_over and not game.is_over:
        raise Refusal("That would leave a finished game unfinished.")
    game.fixture_id = old.fixture_id
    game.fate = ""
    row_id = _row_of(store, ref)
    if row_id:
        store.games.put(row_id, game)
    if not game.is_over:
        return
    result = assembly.result_of(game)
    if not old.is_over:
        if fixture := store.fixtures.unplayed(game.fixture_id):
            results.record(action, fixture, result, "played")
    elif fixture := counts_as(store, ref):
        results.correct(action, fixture, result._replace(record=None if row_id else scorecard_of(game)))


def counts_as(store: Store, ref: GameRef) -> Fixture | None:
    """Returns the played fixture whose result this game is. A friendly has none, nor has a game that was reset."""
    if ref.fixture_id:
        fixture = store.fixtures.get(ref.fixture_id)
        return fixture if fixture.is_played else None
    game = find(store, ref)
    if game is None:
        return None
    for fixture in store.fixtures.played_since(game.day):
        if fixture.id == game.fixture_id and _row_for(store, fixture) == ref.row_id:
            return fixture
    return None


def _row_of(store: Store, ref: GameRef) -> int | None:
    if ref.fixture_id:
        return _row_for(store, store.fixtures.get(ref.fixture_id))
    return ref.row_id


def _row_for(store: Store, fixture: Fixture) -> int | None:
    if fixture.how == "played" or fixture.id in store.games.fixtures_in_progress():
        return store.games.id_for(fixture)
    return None


def _replay(card: Scorecard) -> Game:
    try:
        return scorecard.replay(card)
    except (LookupError, ValueError, StopIteration) as error:
        raise Refusal(f"The plays of the game of {long_date(card.day)} are damaged, and cannot be replayed.") from error


def faults(store: Store) -> Iterator[str]:
    """Replays every game whose plays are kept, and yields a sentence for each that comes to other figures."""
    for ref in at_the_table(store):
        game = find(store, ref)
        if game and game.has_every_play and not game.play:
            replayed = _replay(scorecard_of(game))
            if assembly.result_of(replayed) != assembly.result_of(game):
                yield f"The plays of {game.title} on {long_date(game.day)} do not come to its box score."
    fixtures = store.fixtures.all()
    for done, fixture in enumerate(fixtures):
        pulse.beat(done / len(fixtures))
        game = find(store, GameRef(fixture.id)) if fixture.has_box_score else None
        if game and game.has_every_play and not _is_result_of(store, fixture, game):
            title = results.title(store, fixture)
            yield f"The plays of {title} on {long_date(fixture.day)} do not come to its players' figures."


def _is_result_of(store: Store, fixture: Fixture, game: Game) -> bool:
    result = assembly.result_of(game)
    scores = {fixture.home_id: fixture.home_score, fixture.away_id: fixture.away_score}
    is_sound = game.is_over and not scorebook.imbalance(game)
    return is_sound and result.scores == scores and list(result.lines) == store.boxes.of_game(fixture.id)
