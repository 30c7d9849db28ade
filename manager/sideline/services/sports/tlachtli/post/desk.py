"""What the GM has to hand for a round by post: the matches to choose from, and how the orders stand."""

import zlib
from dataclasses import replace
from typing import NamedTuple

from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.match import Match
from sideline.rules.wording import count, listed
from sideline.services.engine.command import Store
from sideline.services.sports.tlachtli import arena
from sideline.services.sports.tlachtli.post import report, wording
from sideline.services.sports.tlachtli.post.reader import Reading


class Tally(NamedTuple):
    summary: str
    missing: str  # the suits that have no orders, if there are any
    needs_attention: bool


def matches(store: Store) -> list[Match]:
    """Returns the match on the court, those set aside, and the last to end if it was played by post."""
    waiting = sorted(arena.unfinished(store), key=lambda match: (match.is_set_aside, -match.id))
    ended = [match for match in arena.matches(store, most=2) if match.is_over]
    return waiting + [match for match in ended[:1] if match.post]


def tally(position: Arena, reading: Reading) -> Tally:
    match = position.match
    table = [key for squad in match.squads for key in squad if not position.is_automatic(key)]
    if not table:
        return Tally(
            "The computer flies every suit.", "To take orders, hand suits to the table in the Match menu.", True
        )
    to_act = [key for key in table if not report.why_no_turn(match, key)]
    ordered = {suit.player_id for suit in reading.orders if any(order.kind != "start" for order in suit.orders)}
    without = [report.pilot_name(match, key) for key in to_act if key not in ordered]
    summary = f"Orders for {len(to_act) - len(without)} of {count(len(to_act), 'suit')}."
    refused = sum(line.kind == "refused" for line in reading.lines)
    if refused:
        summary += f" {count(refused, 'line changes', 'lines change')} nothing."
    replacing = sorted({line.number for line in reading.lines if line.replaces})
    if len(replacing) == 1:
        summary += f" Check line {replacing[0]}, which replaces an earlier order."
    elif replacing:
        summary += f" Check the {len(replacing)} lines that replace earlier orders."
    if reading.taken_starts:
        lines = listed(f"line {number}" for number in reading.taken_starts)
        summary += f" The starting hex is taken on {lines}."
    missing = f"With no orders, the computer will play {listed(without)}." if without else ""
    if len(without) == len(to_act):
        missing = "The computer plays any suit that has none."
    return Tally(summary, missing, bool(refused or replacing or reading.taken_starts))


def state(match: Match) -> str:
    if match.is_over:
        return f"Match {match.id} is over. {match.result}"
    when = replace(match, round=wording.round_number(match)).when
    return f"Match {match.id} · {when} · {match.score}"


def choice(match: Match) -> str:
    return f"Match {match.id}: {match.title}, {'over' if match.is_over else f'round {wording.round_number(match)}'}"


def position_mark(match: Match) -> str:
    """Returns a short text that changes whenever a page of this round would show another board."""
    position = (match.board, match.damage, match.order, match.turn, match.actions, match.is_placing)
    return f"{zlib.crc32(repr(position).encode()):08x}"
