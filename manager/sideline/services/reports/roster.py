"""Who is listed in each view of the roster, and finding players in the list."""

from collections.abc import Sequence
from typing import Literal

from sideline.rules.players import Player, Sheet
from sideline.rules.wording import fold
from sideline.services.engine.command import Store
from sideline.services.league import sheets

View = Literal["team", "lineup", "bench", "league", "released"]
LEAGUE_VIEWS = ("league", "released")  # those that list every team


def listed(store: Store, view: View, team_id: int | None) -> list[Sheet]:
    """Returns the sheets in a view, team by team, each team's starters first. Those with no team lead the list."""
    if view in LEAGUE_VIEWS:
        team_id = None
    candidates = sheets.sheets(store, team_id, released=view == "released")
    in_view = [sheet for sheet in candidates if _is_in(view, sheet.player)]
    team_order = {team.id: place for place, team in enumerate(sheets.teams(store))}
    return sorted(in_view, key=lambda sheet: (team_order.get(sheet.player.team_id or 0, -1), not sheet.player.starter))


def _is_in(view: View, player: Player) -> bool:
    if view == "lineup":
        return player.starter
    if view == "bench":
        return not player.starter
    if view == "released":
        return player.released
    return True


class PlayerSearch:
    """Finds players as a search is typed. Their text is folded once, since a league can have thousands."""

    def __init__(self, players: Sequence[Player]) -> None:
        self._ids = [player.id for player in players]
        self._names = [fold(_names_of(player)) for player in players]
        self._numbers = [fold(player.number) for player in players]
        self._positions = [fold(player.position) for player in players]

    def matching(self, typed: str) -> list[int]:
        """Returns the ids of the players who match every word, in the order given.

        A word matches any part of a name or a trait, the whole of a number, or the start of a position.
        """
        places: Sequence[int] = range(len(self._ids))
        for word in search_words(typed):
            places = [
                place
                for place in places
                if word in self._names[place] or word == self._numbers[place] or self._positions[place].startswith(word)
            ]
        return [self._ids[place] for place in places]


def search_words(typed: str) -> list[str]:
    return fold(typed).split()


def _names_of(player: Player) -> str:
    trait_names = [trait.name for trait in player.traits]
    return " ".join([player.name, player.played_by, *trait_names])
