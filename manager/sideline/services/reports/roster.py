"""Who is listed in each view of the roster, and finding players in the list."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from sideline.rules import moves, wording
from sideline.rules.players import Player, Sheet, Status
from sideline.rules.wording import fold
from sideline.services.engine.command import Store
from sideline.services.league import sheets

View = Literal["team", "lineup", "bench", "injured", "reserve", "league", "released"]
LEAGUE_VIEWS = ("league", "released")  # those that list every team
_LIST_VIEWS = ("injured", "reserve")
_STATUSES = get_args(Status)
_MOST_NAMED = 4


def views(store: Store, team_id: int | None) -> list[View]:
    """Returns the views to offer. A team that does not use a list is not shown it."""
    used = {player.status for player in store.players.of(team_id)}
    return [view for view in get_args(View) if view not in _LIST_VIEWS or view in used]


def listed(store: Store, view: View, team_id: int | None) -> list[Sheet]:
    """Returns the sheets in a view, team by team: player characters, starters, the bench, and then the other lists."""
    if view in LEAGUE_VIEWS:
        team_id = None
    candidates = sheets.sheets(store, team_id, released=view == "released")
    in_view = [sheet for sheet in candidates if _is_in(view, sheet.player)]
    team_order = {team.id: place for place, team in enumerate(sheets.teams(store))}

    def order(sheet: Sheet) -> tuple[int, bool, int, bool]:
        player = sheet.player
        team_place = 0 if player.released else team_order.get(player.team_id or 0, 0)
        return team_place, not player.played_by, _STATUSES.index(player.status), not player.starter

    return sorted(in_view, key=order)


def free_agents(store: Store) -> list[Sheet]:
    """Returns the free agents position by position, the best first."""
    sport = store.campaign.sport
    places = {position: place for place, position in enumerate(sport.positions)}
    by_strength = sorted(sheets.free_agents(store), key=lambda sheet: -moves.strength(sport, sheet))
    return sorted(by_strength, key=lambda sheet: places.get(sheet.player.position, len(places)))


def shared_numbers(players: Iterable[Player]) -> dict[int, str]:
    """Returns a sentence, by id, for each player who has the same shirt number as a team-mate."""
    wearers = defaultdict(list)
    for player in players:
        if player.number and not player.released:
            wearers[player.team_id, player.number].append(player)
    sentences = {}
    for same in wearers.values():
        if len(same) == 1:
            continue
        for player in same:
            others = [other.name for other in same[:_MOST_NAMED] if other is not player]
            sentences[player.id] = f"Number {player.number} is also worn by {wording.listed(others)}."
    return sentences


def _is_in(view: View, player: Player) -> bool:
    if view == "lineup":
        return player.starter
    if view == "bench":
        return player.is_active and not player.starter
    if view in _LIST_VIEWS:
        return player.status == view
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
