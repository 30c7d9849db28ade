"""The last round, step by step, for the round's page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sideline.rules.dice_text import throws_in
from sideline.rules.tlachtli.art.svg import INK
from sideline.rules.tlachtli.deeds import Deed, Rolled
from sideline.rules.tlachtli.match import Match, Step
from sideline.rules.tlachtli.orders import How, Outcome
from sideline.rules.wording import count
from sideline.services.sports.tlachtli.post import report
from sideline.services.sports.tlachtli.post.page_board import BoardArt
from sideline.services.sports.tlachtli.since import trails_of
from sideline.services.sports.tlachtli.turn_order import Badge

_EXACT = ("start", "move", "ball", "goal", "suit", "aim", "guard")


class Dice(NamedTuple):
    label: str  # what they were rolled for
    sides: int
    faces: tuple[int | str, ...]
    outcome: str = ""


class Note(NamedTuple):
    words: str
    how: How


class Told(NamedTuple):
    text: str
    round: int
    drawn: dict[str, Any]  # for the page's script
    player_id: int
    is_goal: bool
    dice: Sequence[Dice]
    notes: Sequence[Note]


def last_round(match: Match, steps: Sequence[Step], art: BoardArt, badges: Mapping[int, Badge]) -> list[Told]:
    """Returns the steps to show. The first moves nothing, so it is the position that the rest start from."""
    first = _first_to_show(match, steps)
    notes = _notes(match, steps)
    told = []
    for index in range(first, len(steps)):
        step = steps[index]
        trails = trails_of(art.court, steps[index - 1].board, step) if index > first else ()
        dice = dice_of(match, step)
        board = step.board
        if step.is_goal and step.flight:
            board = replace(board, ball=step.flight[-1])  # in the hoop, and not yet back on its spot
        drawn = {
            "position": art.position(board, step.damage, goals_after(match, steps[: index + 1])),
            "player_id": step.player_id,
            "is_goal": step.is_goal,
            "has_dice": bool(dice),
            "trails": [
                {
                    "kind": trail.kind,
                    "hexes": [str(spot) for spot in trail.hexes],
                    "colour": badges[trail.player_id].colour if trail.player_id else INK,
                }
                for trail in trails
            ],
        }
        told.append(Told(step.text, step.round, drawn, step.player_id, step.is_goal, dice, notes.get(index, ())))
    return told


def news(told: Sequence[Told], badges: Mapping[int, Badge]) -> str:
    """Returns what most needs to be known of those steps."""
    items = [f"{badges[step.player_id].short_name} scored." for step in told if step.is_goal]
    if fell_back := sum(note.how == "fell back" for step in told for note in step.notes):
        items.append(f"{count(fell_back, 'order')} could not be done.")
    return " ".join(items)


def goals_after(match: Match, steps: Sequence[Step]) -> dict[int, int]:
    """Returns each side's goals, or each pilot's in a free-for-all."""
    if match.is_free_for_all:
        return {pilot: sum(step.is_goal and step.player_id == pilot for step in steps) for pilot in match.figures}
    return dict(enumerate(steps[-1].board.score if steps else match.board.score))


def _notes(match: Match, steps: Sequence[Step]) -> dict[int, list[Note]]:
    """Returns how each order went, by the index of the step that it is told beside."""
    notes: dict[int, list[Note]] = {}
    if post := match.post:
        last = post.first_step + post.steps - 1
        for outcome in filter(_is_news, post.outcomes):
            index = min(outcome.first_step, last)
            is_own_step = index >= 0 and steps[index].player_id == outcome.player_id
            words = report.tell(match, outcome) if is_own_step else _words(match, outcome)
            notes.setdefault(index, []).append(Note(words, outcome.how))
    return notes


def not_reached(match: Match, told: Sequence[Told]) -> list[str]:
    """Returns the orders of the shown round whose turn never came."""
    if not match.post or match.post.round not in {step.round for step in told}:
        return []
    return [_words(match, outcome) for outcome in match.post.outcomes if outcome.how == "not reached"]


def _words(match: Match, outcome: Outcome) -> str:
    return f"{match.figures[outcome.player_id].name}: {report.tell(match, outcome)}"


def _is_news(outcome: Outcome) -> bool:
    """The steps themselves tell an exact order that was done."""
    if outcome.how == "not reached":
        return False  # those are listed after the steps
    return outcome.how != "done" or not outcome.order or outcome.order.kind not in _EXACT


def _first_to_show(match: Match, steps: Sequence[Step]) -> int:
    """Returns the index at which the last round that anyone acted in begins, or `len(steps)` before there is one."""
    acted = [step.round for step in steps if step.player_id and step.round]
    if not acted:
        return len(steps)
    last = acted[-1]
    if match.acting and last == match.round:
        last -= 1  # this round has only begun, so the whole of the one before is news too
    first = next(index for index, step in enumerate(steps) if step.round >= last)
    if match.post and match.post.round >= last:
        return min(first, match.post.first_step)
    return first


def dice_of(match: Match, step: Step) -> list[Dice]:
    deed = step.deed
    if not deed:
        return [Dice(thrown.label, 0, thrown.faces) for thrown in throws_in(step.dice)]
    if deed.ball:
        return _on_the_ball(deed)
    if deed.suit:
        defence = "Parry" if deed.suit.is_parried else "Dodge"
        return [*_check(deed.suit.attack, deed.suit.hit), *_check(defence, deed.suit.dodge)]
    if deed.block:
        return _block(match, deed, step.dice)
    if deed.end_roll:
        return [Dice("END check", 20, deed.end_roll.dice)]
    return [Dice(match.figures[roll.player_id].name, 10, (roll.face,), _total(roll.total)) for roll in deed.initiative]


def _on_the_ball(deed: Deed) -> list[Dice]:
    assert deed.ball
    dice = _check(deed.ball.attack, deed.ball.hit)
    if deed.ball.goal:
        dice += _check("Athletics", deed.ball.goal)
    if flight := deed.ball.flight:
        dice.append(Dice("Flight", 10, (flight.face,)))
        if flight.direction:
            dice.append(Dice("Direction", 6, (flight.direction,)))
    return dice


def _check(label: str, roll: Rolled) -> list[Dice]:
    """Each roll after the first is named for the trait that bought it."""
    if len(roll.faces) == 1:
        return [Dice(label, 10, roll.faces[0], _total(roll.total))]
    return [Dice(name, 10, faces) for name, faces in zip((label, *roll.traits), roll.faces, strict=True)]


def _block(match: Match, deed: Deed, thrown: str) -> list[Dice]:
    assert deed.block
    hands = zip((deed.player_id, deed.other_id), thrown.split(" against "), deed.block.successes, strict=True)
    dice = []
    for player_id, hand, successes in hands:
        faces = tuple(face for throw in throws_in(hand) for face in throw.faces)
        dice.append(Dice(match.figures[player_id].name, 20, faces, count(successes, "success", "successes")))
    return dice


def _total(total: int) -> str:
    return f"total {total}".replace("-", "−")
