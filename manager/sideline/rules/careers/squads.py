"""How a club keeps itself whole: whom it drafts, keeps, lets go, signs and starts."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from sideline.rules.careers.development import Development
from sideline.rules.chance import Luck, pick
from sideline.rules.moves import can_cover
from sideline.rules.players import Player
from sideline.rules.sports import Sport

_EMPTY_PLACE = -2.0  # the worth of nobody, so that a club drafts for its gaps first
_BLOCKED = 9.0  # that of a place which is not on offer


class Places(NamedTuple):
    """A squad, set against the sport's usual one."""

    held: list[tuple[str, Player]]
    vacant: list[str]
    spare: list[Player]  # the best first


class Pick(NamedTuple):
    number: int  # in the whole draft, from 1
    team_id: int
    player: Player


class Signing(NamedTuple):
    team_id: int
    position: str
    player: Player | None  # None where no free agent fits, and one is made up


class Market(NamedTuple):
    released: list[Player]
    signings: list[Signing]
    giving_up: list[Player]  # the free agents who retire, because there are too many


def fits(sport: Sport, position: str, place: str) -> bool:
    if position == place or position not in sport.positions:
        return True
    if position not in sport.squad:
        return can_cover(sport, position, place)
    return any(position in starting and place in starting for starting in sport.lineup)


class Scout:
    """Makes every club's choices. It rolls nothing, so what it says it will do is what it does."""

    def __init__(self, development: Development) -> None:
        self._development = development
        self._sport = development.sport
        self._worth: dict[int, float] = {}
        self._fits = cache(lambda position, place: fits(self._sport, position, place))

    @property
    def rounds(self) -> int:
        return max(1, len(self._sport.squad) // self._development.rules.places_a_round)

    def worth(self, player: Player) -> float:
        if player.id not in self._worth:
            self._worth[player.id] = self._development.worth(player)
        return self._worth[player.id]

    def best_first(self, players: Iterable[Player]) -> list[Player]:
        return sorted(players, key=lambda player: (-self.worth(player), player.id))

    def places(self, squad: Iterable[Player], kept: Collection[int] = ()) -> Places:
        """Gives out the places: first to player characters and those `kept`, and to each their own position first."""
        waiting = self.best_first(squad)
        waiting.sort(key=lambda player: not player.played_by and player.id not in kept)
        vacant = list(self._sport.squad)
        held = []
        out_of_place = []
        for player in waiting:
            if player.position in vacant:
                vacant.remove(player.position)
                held.append((player.position, player))
            else:
                out_of_place.append(player)
        spare = []
        for player in out_of_place:
            if place := next((place for place in vacant if self._fits(player.position, place)), None):
                vacant.remove(place)
                held.append((place, player))
            else:
                spare.append(player)
        return Places(held, vacant, spare)

    def class_positions(self, luck: Luck, squads: Collection[Sequence[Player]]) -> list[str]:
        """Returns the positions of a class of rookies: those that the clubs lack, and others up to its size."""
        picks = self.rounds * len(squads)
        size = picks + max(2, picks // 4)
        positions = [place for squad in squads for place in self.places(squad).vacant[: self.rounds]]
        return positions + [pick(luck, self._sport.squad) for _ in range(size - len(positions))]

    def ranked_for(self, squad: Iterable[Player], rookies: Iterable[Player], drafted: Collection[int]) -> list[Player]:
        """Returns the rookies by how much each would improve on whoever has their place."""
        places = self.places(squad, drafted)
        to_beat = dict.fromkeys(places.vacant, _EMPTY_PLACE)
        for place, player in places.held:
            if not player.played_by and player.id not in drafted:
                to_beat[place] = min(to_beat.get(place, _BLOCKED), self.worth(player))
        return sorted(rookies, key=lambda rookie: to_beat.get(rookie.position, _BLOCKED) - self.worth(rookie))

    def draft(
        self, squads: Mapping[int, Sequence[Player]], rookies: Sequence[Player], drafted: Collection[int]
    ) -> list[Pick]:
        """Returns the picks that remain. `squads` are in the order that they pick."""
        growing = {team_id: list(squad) for team_id, squad in squads.items()}
        left = list(rookies)
        taken = set(drafted)
        turns = list(enumerate(list(squads) * self.rounds, 1))
        picks = []
        for number, team_id in turns[len(drafted) :][: len(left)]:
            player = self.ranked_for(growing[team_id], left, taken)[0]
            left.remove(player)
            taken.add(player.id)
            growing[team_id].append(player)
            picks.append(Pick(number, team_id, player))
        return picks

    def market(
        self,
        squads: Mapping[int, Sequence[Player]],
        free_agents: Sequence[Player],
        drafted: Collection[int],
        at_table: Collection[int],
        teams: int,
    ) -> Market:
        """Returns the moves that bring these squads to the usual one. No player character has a part in them."""
        released = []
        vacancies = []
        for team_id, squad in squads.items():
            starters = [player.id for player in squad if player.starter and team_id in at_table]
            places = self.places(squad, {*drafted, *starters})
            spare = [player for player in places.spare if not player.played_by and player.id not in drafted]
            if team_id in at_table:
                # It may be large on purpose, so it only makes room for those who come in.
                coming = len(places.vacant) + sum(player.id in drafted for player in squad)
                ordinary = [player for player in spare if not player.starter and player.rating == "standard"]
                spare = ordinary[::-1][:coming]
            released += spare
            vacancies += [(team_id, place) for place in places.vacant]
        pool = self.best_first(player for player in (*free_agents, *released) if not player.played_by)
        signings = []
        for team_id, place in vacancies:
            player = next((player for player in pool if player.position == place), None)
            if player:
                pool.remove(player)
            signings.append(Signing(team_id, place, player))
        return Market(released, signings, pool[self.rounds * teams :])

    def starters(self, squad: Sequence[Player], staying: Sequence[Player]) -> set[int]:
        """Returns who starts: those `staying`, and the ablest at each position that is left."""
        able = [player for player in squad if player.is_active and not player.played_by and player not in staying]
        able.sort(key=self._development.ability, reverse=True)
        in_order = []
        for position in self._sport.squad:
            if best := next((player for player in able if player.position == position), None):
                able.remove(best)
                in_order.append(best)
        chosen = list(staying)
        for player in (*in_order, *able):
            if self._sport.has_lineup_room(player.position, (starter.position for starter in chosen)):
                chosen.append(player)
        return {player.id for player in chosen}
