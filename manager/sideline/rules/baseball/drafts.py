"""A play as the scorer describes it in a correction, and the play that the description comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sideline.rules.baseball import calls, fielders, scorebook
from sideline.rules.baseball.game import FIELD, Game
from sideline.rules.baseball.plays import FREE_PASSES, HITS, RUNNING, Kind, Place, Play, usual_play, written_play
from sideline.rules.refusal import check_range, require

_UNBATTED = frozenset({*RUNNING, *FREE_PASSES, "strikeout"})
_HIT_OR_ERROR = frozenset({"single", "double", "triple", "error"})


@dataclass(frozen=True)
class Draft:
    kind: Kind
    places: tuple[Place, ...] = ()  # a runner who has none goes as usual
    fielders: str = ""  # the scorer's numbers, in the order in which they handled the ball: "6-4-3"
    errors: int | None = None  # None is as many as this kind of play usually has
    blamed: str = ""  # the position that made them
    batted_in: int | None = None  # None leaves it to the usual rule


def draft_of(play: Play, game: Game) -> Draft:
    """Describes a play, given the game as it stands before it."""
    field_at = game.fielding.field_at
    blamed = next((position for position in FIELD if field_at[position] in play.blamed[:1]), "")
    draft = Draft(play.kind, _places(play), fielders.as_written(play), play.errors, blamed, play.batted_in)
    return without_the_usual(draft, game.bases)


def _places(play: Play) -> tuple[Place, ...]:
    return tuple(Place(move.start, move.end, move.out > 0) for move in play.moves)


def without_the_usual(draft: Draft, bases: Sequence[int]) -> Draft:
    """Leaves unplaced whoever goes as usual, so that the draft still fits if an earlier edit moves them."""
    usual = _places(usual_play(draft.kind, 0, bases))
    return replace(draft, places=tuple(place for place in draft.places if place not in usual))


def every_place(draft: Draft, bases: Sequence[int]) -> tuple[Place, ...]:
    """Returns where each runner ends, the front one first."""
    placed = {place.start: place for place in draft.places}
    return tuple(placed.get(usual.start, usual) for usual in _places(usual_play(draft.kind, 0, bases)))


def with_result(old: Draft | None, kind: Kind, bases: tuple[int, ...]) -> Draft:
    """Returns the likeliest draft for another result. Between a hit and an error, the runners go as they went."""
    if old and old.kind == kind:
        return old
    usual = usual_play(kind, 0, bases)
    if old is None or old.kind in _UNBATTED or kind in _UNBATTED:
        return Draft(kind, errors=usual.errors)
    is_rescored = "error" in (kind, old.kind) and {kind, old.kind} <= _HIT_OR_ERROR
    places = every_place(old, bases)
    if not is_rescored or places[-1].end < HITS.get(kind, 1):
        places = ()
    could_field = [str(FIELD.index(position) + 1) for position in calls.could_field(usual)]
    fielder = old.fielders[:1] if old.fielders[:1] in could_field else ""
    if kind in ("ground_out", "sacrifice"):  # where one number would be an unassisted out
        fielder = ""
    return Draft(kind, places, fielder, usual.errors)


def play_of(draft: Draft, game: Game, hitter: int, old: Play | None) -> Play:
    """Returns the drafted play, or refuses an impossible one. It keeps whatever of `old` the draft leaves alone."""
    was = draft_of(old, game) if old else None
    draft = without_the_usual(draft, game.bases)
    is_placed = {place.start for place in draft.places} <= {place.start for place in every_place(draft, game.bases)}
    require(is_placed, "The runners are no longer where they were when you placed them. Choose its result again.")
    if old and was and (draft.kind, draft.places) == (was.kind, was.places):
        play = replace(old, moves=[replace(move) for move in old.moves])
    else:
        play = written_play(draft.kind, hitter, game.bases, game.outs, draft.places)
        was = None
    if was is None or draft.fielders != was.fielders:
        _name_fielders(play, draft.fielders, game, old)
    least_errors = usual_play(draft.kind, hitter, game.bases).errors
    errors = least_errors if draft.errors is None else draft.errors
    if was is None or errors != was.errors:
        _count_errors(play, check_range("The number of errors on this play", errors, least_errors, 4), game)
    # Whoever fielded the ball made the error, unless the scorer names another.
    blamed = draft.blamed or (play.fielder if play.kind == "error" else "")
    if was is None or (errors, draft.fielders, draft.blamed) != (was.errors, was.fielders, was.blamed):
        _blame(play, blamed, game)
    if was is None or draft.batted_in != was.batted_in:
        if draft.batted_in is not None:
            runs = len(scorebook.runs_on(game, play)) if play.hitter else 0
            check_range("Runs batted in on this play", draft.batted_in, 0, runs)
        play.batted_in = draft.batted_in
    return play


def _name_fielders(play: Play, text: str, game: Game, old: Play | None) -> None:
    play.fielder = ""
    for move in play.moves:
        move.fielders = ""
    # A rolled at-bat says who fielded the ball, which is not to say that they made the out alone.
    is_as_rolled = old and text == fielders.as_written(old) and not any(move.fielders for move in old.moves)
    if old and is_as_rolled:
        play.fielder = old.fielder
    elif text.strip():
        fielders.name_fielders(game, play, text)


def _count_errors(play: Play, errors: int, game: Game) -> None:
    play.errors = errors
    play.misplays = ()
    for move in play.moves:
        move.on_error = False
        move.was_spared = False
    calls.note_errors(play, game.bases)


def _blame(play: Play, position: str, game: Game) -> None:
    """Gives the first error to a position, and with it any other that the same fielder had."""
    require(position in ("", *FIELD), "An error is made by one of the nine fielders.")
    if not position:
        play.blamed = []
    elif len(play.blamed) == play.errors:
        first = play.blamed[:1]
        play.blamed = [game.fielding.field_at[position] if blamed in first else blamed for blamed in play.blamed]
    else:
        play.blamed = [game.fielding.field_at[position]] * play.errors
    play.misplays = tuple(
        misplay._replace(fielder=position) if not position or misplay.fielder == play.misplays[0].fielder else misplay
        for misplay in play.misplays
    )
