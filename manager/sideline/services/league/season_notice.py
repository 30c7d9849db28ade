"""Everybody's Notice in a season."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sideline.rules.careers.notice import notice_parts
from sideline.rules.players import Part
from sideline.rules.statistics import GAMES, Figures
from sideline.services.engine.command import Store
from sideline.services.league.box_figures import figures_in
from sideline.services.league.upcoming import games_of


class Noticed(NamedTuple):
    parts: tuple[Part, ...] = ()
    games: int = 0  # in the regular season

    @property
    def total(self) -> int:
        return sum(part.value for part in self.parts)


def season_length(store: Store, season: int, *, played_only: bool = False) -> int:
    """Returns the most games that a team has in a regular season."""

    def read() -> int:
        regular = [fixture for fixture in games_of(store, season) if not fixture.is_playoff]
        if played_only:
            regular = [fixture for fixture in regular if fixture.is_played]
        return max(Counter(team_id for fixture in regular for team_id in fixture.teams).values(), default=0)

    return store.remembered(("season length", season, played_only), {"fixture"}, read)


def final_notice(store: Store) -> dict[int, Noticed]:
    """Returns, by id, the Notice of all who played this season or were given some, if it ended with no more games."""
    return store.remembered("final notice", {"campaign", "fixture", "box", "career"}, lambda: _add_up(store))


def _add_up(store: Store) -> dict[int, Noticed]:
    campaign = store.campaign
    season = campaign.season.number
    regular = figures_in(store, store.boxes.ids_of(season, playoffs=False))
    playoffs = figures_in(store, store.boxes.ids_of(season, playoffs=True))
    length = season_length(store, season, played_only=True)
    gifts = defaultdict(list)
    for event in store.career_events.of_season(season, "notice"):
        gifts[event.player_id].append(event)
    found = {}
    for player_id in {*regular, *playoffs, *gifts}:
        in_season = regular[player_id].figures if player_id in regular else Figures()
        in_playoffs = playoffs[player_id].figures if player_id in playoffs else Figures()
        parts = notice_parts(campaign.sport, campaign.house_rules, in_season, in_playoffs, length, gifts[player_id])
        found[player_id] = Noticed(parts, in_season[GAMES])
    return found
