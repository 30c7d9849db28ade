"""Reading the line that says which match, round and team the orders below it are for."""

from typing import NamedTuple

from sideline.rules.tlachtli.match import Match
from sideline.services.sports.tlachtli.post import wording
from sideline.services.sports.tlachtli.post.names import Names
from sideline.services.sports.tlachtli.post.words import Cursor, Words

_MOST_PARTS = 14
_SMALL_WORDS = ("orders", "order", "for", "my", "our", "the", "here", "are", "team", ",")


class Heading(NamedTuple):
    match_id: int | None = None
    round: int | None = None
    side: int | None = None

    def why_not(self, match: Match) -> str | None:
        if self.match_id not in (None, match.id):
            return f"It is for match {self.match_id}, and this is match {match.id}."
        if self.round not in (None, wording.round_number(match)):
            return f"It is for round {self.round}, and this is round {wording.round_number(match)}."
        return None


def find(words: Words, teams: Names[int]) -> tuple[Heading, Words] | None:
    """Returns a line's heading and the words after it. Talk of "round 2" in the middle of a sentence is none."""
    for place, word in enumerate(words):
        is_start = place == 0 or words[place - 1] == ":"
        if is_start or word in ("orders", "match"):
            heading, rest, is_closed = _read(words[place:], teams)
            is_whole = heading.match_id is not None and heading.round is not None
            is_numbered = heading.match_id is not None or heading.round is not None
            is_team_alone = is_start and heading.side is not None and not rest
            if is_whole or (is_numbered and is_closed) or is_team_alone:
                return heading, rest
    return None


def _read(words: Words, teams: Names[int]) -> tuple[Heading, Words, bool]:
    """Also returns whether a colon or the line's end comes after its numbers."""
    cursor = Cursor(words)
    heading = Heading()
    is_closed = False
    for _ in range(_MOST_PARTS):
        ahead = Cursor(cursor.rest)
        if heading.match_id is None and ahead.take("match") and (number := ahead.number()) is not None:
            heading = heading._replace(match_id=number)
        elif heading.round is None and ahead.take("round", "rd", "r") and (number := ahead.number()) is not None:
            heading = heading._replace(round=number)
        else:
            ahead = Cursor(cursor.rest)
            if heading.side is None and len(sides := teams.take(ahead)) == 1:
                heading = heading._replace(side=sides[0])
            elif heading != Heading() and ahead.take(":"):
                is_closed = True
            elif not ahead.take(*_SMALL_WORDS):
                break
        cursor = ahead
    return heading, cursor.rest, is_closed or not cursor.rest
