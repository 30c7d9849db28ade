"""What has happened in a match since a player last had a turn, as rows to draw."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sideline.rules.tlachtli.art.rows import Trail
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, parse_court
from sideline.rules.tlachtli.match import Match, Step
from sideline.services.sports.tlachtli.turn_order import Badge


class Happening(NamedTuple):
    pilot: Badge | None  # who did it, if it was one pilot's doing
    text: str  # with short names
    named: tuple[Badge, ...]  # the pilots whose names those may be
    step: Step
    trails: tuple[Trail, ...]  # of whatever it moved


class Since(NamedTuple):
    title: str
    happenings: tuple[Happening, ...] = ()  # the oldest first
    before: Step | None = None  # the position that they started from


def trails_to_draw(happenings: Sequence[Happening]) -> list[Trail]:
    """A goal puts everything back in its place, so the trails from before it lead nowhere once play goes on."""
    trails: list[Trail] = []
    for happening in happenings:
        trails += happening.trails
        if happening.step.is_goal and happening is not happenings[-1]:
            trails = []
    return trails


def since_your_turn(match: Match, steps: Sequence[Step], badges: Mapping[int, Badge]) -> Since:
    """Returns the steps since the acting pilot's player last had a turn. On the computer's turn, that is the table."""
    yours = _your_pilots(match, badges)
    start = _end_of_last_turn(match, steps, yours)
    if start and steps[start - 1].player_id in yours and steps[start - 1].dice:
        start -= 1  # a turn's last roll would otherwise be gone before it is read
    court = parse_court(match.court)
    named = tuple(badges.values())
    happenings = []
    for index in range(start, len(steps)):
        step = steps[index]
        trails = trails_of(court, steps[index - 1].board, step) if index else ()
        happenings.append(Happening(badges.get(step.player_id), _shortened(step.text, badges), named, step, trails))
    title = "Since your last turn" if yours else "The latest"
    return Since(title, tuple(happenings), steps[start - 1] if start else None)


def _your_pilots(match: Match, badges: Mapping[int, Badge]) -> set[int]:
    """A pilot with no named player is flown by whoever flies the rest of that side."""
    at_table = {player_id for player_id in badges if match.controller_of(player_id) == "table"}
    if match.acting not in at_table:
        return at_table
    person = badges[match.acting].flown_by
    theirs = {player_id for player_id in at_table if badges[player_id].flown_by == person}
    return {player_id for player_id in theirs if not match.are_opponents(match.acting, player_id)}


def _end_of_last_turn(match: Match, steps: Sequence[Step], yours: set[int]) -> int:
    """Returns the index of the first step after it. A turn can be ended without a step, so the order is asked too."""
    gone = match.order[: match.turn] if match.acting else []
    last_place = max((place for place, player_id in enumerate(gone) if player_id in yours), default=None)
    for index in reversed(range(len(steps))):
        step = steps[index]
        if step.round < match.round - 1:
            return index + 1
        if step.round < match.round:
            if last_place is not None or step.player_id in yours:
                return index + 1
        elif not match.acting:
            if step.player_id in yours and not step.is_goal:
                return index + 1
        elif last_place is not None and step.player_id in gone[: last_place + 1]:
            return index + 1
    return 0


def _shortened(text: str, badges: Mapping[int, Badge]) -> str:
    for badge in sorted(badges.values(), key=lambda badge: -len(badge.name)):
        text = text.replace(badge.name, badge.short_name)
    return text


def trails_of(court: Court, before: Board, step: Step) -> tuple[Trail, ...]:
    """A suit's trail is a shortest way, since only where it went is kept."""
    if not step.player_id:
        return ()  # nobody ran to the starting zones
    trails = []
    for piece in step.board.pieces:
        old = before.piece(piece.player_id)
        if old and old.hex != piece.hex:
            trails.append(Trail("move", (old.hex, *court.route(old.hex, piece.hex)), piece.player_id))
    if len(step.flight) > 1:
        trails.append(Trail("ball", step.flight))
    actor = step.board.piece(step.player_id)
    if actor and step.flight and court.distance(actor.hex, step.flight[0]) > 1:
        trails.append(Trail("fire", (actor.hex, step.flight[0]), step.player_id))
    return tuple(trails)
