"""Finding the suit, attack or trait that some words name."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.match import Match
from sideline.services.sports.tlachtli.post import wording
from sideline.services.sports.tlachtli.post.words import KEYWORDS, Cursor, Words, is_plain, words_of

T = TypeVar("T")
NOBODY = 0  # in place of a pilot's id


class Names(Generic[T]):
    """What each name could mean. The longest name that fits is the one that is meant."""

    def __init__(self, *ranks: Iterable[tuple[Words, T]]) -> None:
        """A name in an earlier rank hides the same name in a later one."""
        self._meanings: dict[Words, list[T]] = {}
        for rank in ranks:
            found: dict[Words, list[T]] = {}
            for words, meaning in rank:
                if words and meaning not in found.setdefault(words, []):
                    found[words].append(meaning)
            self._meanings = found | self._meanings
        self._lengths = sorted({len(words) for words in self._meanings}, reverse=True)

    def take(self, cursor: Cursor) -> list[T]:
        """Passes the name that comes next, and returns what it could mean."""
        for length in self._lengths:
            if meanings := self._meanings.get(cursor.rest[:length]):
                cursor.advance(length)
                return meanings
        return []

    def ending(self, words: Words) -> Words:
        """Returns the name that these words end with, or nothing."""
        return next((words[-length:] for length in self._lengths if words[-length:] in self._meanings), ())


def _parts(name: str) -> list[Words]:
    """Returns each word that could stand for a longer name."""
    return [(word,) for word in words_of(name) if word.isalpha() and len(word) > 1 and word not in KEYWORDS]


def _forms(name: str) -> list[Words]:
    return [words_of(name), *_parts(name)]


def on_a_card(names: Sequence[str], kind: str) -> Names[str]:
    """Returns attacks or traits: by their place on the card, as in "weapon 2", by name, or by one word of the name."""
    return Names(
        (((kind, str(place)), name) for place, name in enumerate(names, 1)),
        ((words_of(name), name) for name in names),
        ((part, name) for name in names for part in _parts(name)),
    )


def teams(match: Match) -> Names[int]:
    sides = [] if match.is_free_for_all else list(enumerate(match.teams))
    return Names(
        ((words_of(team), side) for side, team in sides),
        ((part, side) for side, team in sides for part in _parts(team)),
    )


def suits(match: Match) -> Names[int]:
    pilots = match.figures.items()
    team_names = [[] if match.is_free_for_all else _forms(team) for team in match.teams]
    own_names = {key: _forms(pilot.name) if is_plain(pilot.name) else [] for key, pilot in pilots}
    numbered = [(key, pilot.side, words_of(pilot.number)) for key, pilot in pilots if words_of(pilot.number)]
    return Names(
        ((words_of(wording.suit_name(match, key)), key) for key, _ in pilots),
        ((("entrant", str(place)), key) for place, key in enumerate(match.figures, 1)),
        ((number, key) for key, _, number in numbered),
        ((words_of(pilot.name), key) for key, pilot in pilots),
        (((*team, *number), key) for key, side, number in numbered for team in team_names[side]),
        (((*name, *number), key) for key, _, number in numbered for name in own_names[key]),
        (((*number, *name), key) for key, _, number in numbered for name in own_names[key]),
        ((part, key) for key, pilot in pilots for part in _parts(pilot.name)),
        # The other team's name before a number must not be dropped as if it were a sender's.
        (((*team, *number), NOBODY) for _, side, number in numbered for team in team_names[1 - side]),
    )


def only(match: Match, could_be: Sequence[int]) -> int:
    """Returns the one suit that is meant, or refuses."""
    if NOBODY in could_be:
        raise Refusal("That team has no suit with that number in this match.")
    if len(could_be) > 1:
        choices = " or ".join(f"“{wording.suit_name(match, key)}”" for key in could_be)
        raise Refusal(f"That could be more than one suit. Write {choices}.")
    return could_be[0]
