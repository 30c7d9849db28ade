"""Where a name leads, and which names a sentence holds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from sideline.rules.players import Player
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store

Kind = Literal["player", "team", "game"]
_WORD = re.compile(r"\w+")


class Link(NamedTuple):
    kind: Kind
    id: int  # a game's is its fixture's
    name: str


class Span(NamedTuple):
    start: int
    end: int
    link: Link


def to_player(player: Player) -> Link:
    return Link("player", player.id, player.name)


def to_team(team_id: int | None, name: str) -> list[Link]:
    """Returns the link to a team, or none for a row that is not one team's."""
    return [Link("team", team_id, name)] if team_id else []


def to_game(fixture: Fixture, name: str) -> list[Link]:
    """Returns the link to a game, or none until it has a result."""
    return [Link("game", fixture.id, name)] if fixture.is_played else []


def why_gone(store: Store, link: Link) -> str | None:
    rows = {"player": store.players.find, "team": store.teams.find, "game": store.fixtures.find}
    if rows[link.kind](link.id):
        return None
    return f"{'That game' if link.kind == 'game' else link.name} is no longer in the campaign."


class Names:
    """Finds names in sentences. A name that two share leads nowhere, unless the sentence is known to be about one."""

    def __init__(self, links: Iterable[Link]) -> None:
        self._by_first_word: dict[str, list[Link]] = defaultdict(list)
        for link in links:
            if word := _WORD.search(link.name):
                self._by_first_word[word[0]].append(link)

    def spans(self, text: str, player_id: int | None = None) -> list[Span]:
        """Returns where each name stands, in order. Of two that start together, the longer counts."""
        found: list[Span] = []
        for word in _WORD.finditer(text):
            if found and word.start() < found[-1].end:
                continue
            candidates = [span for link in self._by_first_word.get(word[0], ()) if (span := _span(text, word, link))]
            end = max((span.end for span in candidates), default=0)
            longest = {span for span in candidates if span.end == end}
            if len(longest) > 1:
                longest = {span for span in longest if span.link.kind == "player" and span.link.id == player_id}
            found += longest
        return found

    def within(self, text: str, player_id: int | None = None) -> list[Link]:
        return list(dict.fromkeys(span.link for span in self.spans(text, player_id)))

    def first_in(self, text: str) -> Link | None:
        return next(iter(self.within(text)), None)


def _span(text: str, word: re.Match[str], link: Link) -> Span | None:
    start = word.start() - link.name.index(word[0])  # a name may begin with a quotation mark
    end = start + len(link.name)
    is_there = start >= 0 and text.startswith(link.name, start) and not text[end : end + 1].isalnum()
    return Span(start, end, link) if is_there else None


def spans(text: str, links: Sequence[Link]) -> list[Span]:
    """Returns where the links stand in a text. One that is alone, and not named in it, takes the whole text."""
    found = Names(links).spans(text)
    if not found and len(links) == 1 and text:
        return [Span(0, len(text), links[0])]
    return found


def every_name(store: Store) -> Names:
    """Returns the names of all the teams and players, as they are today."""

    def read() -> Names:
        teams = [Link("team", team.id, team.name) for team in store.teams.all()]
        players = [Link("player", player.id, player.name) for player in store.directory.players()]
        return Names([*teams, *players])

    return store.remembered("every name", {"team", "player"}, read)
