"""What the playoffs and the next season could be, before they are started."""

from datetime import date
from typing import NamedTuple

from sideline.services.calendar import seasons
from sideline.services.calendar.season_state import is_in_off_season, why_no_playoffs
from sideline.services.engine.command import Store
from sideline.services.league.archives import season_teams


def playoff_sizes(store: Store) -> list[int]:
    """Returns the sizes of playoffs that the season has enough teams for."""
    teams = len(season_teams(store, store.campaign.season.number))
    return [size for size in seasons.PLAYOFF_SIZES if size <= teams]


def offers_off_season(store: Store) -> bool:
    """The playoffs are optional, so it is also offered when they could start."""
    return is_in_off_season(store) or why_no_playoffs(store) is None


def regular_games(store: Store, team_id: int | None) -> int:
    """Returns how many games a team has in this season, not counting the playoffs."""
    fixtures = store.fixtures.of(store.campaign.season.number)
    return sum(team_id in fixture.teams and not fixture.is_playoff for fixture in fixtures)


class OffSeason(NamedTuple):
    healed_in_league: int
    healed_on_team: tuple[tuple[str, str], ...]  # each player's name, and the injury
    still_out: tuple[tuple[str, date], ...]  # in the whole league: each player's name, and the day of return
    dropped_games: int
    has_playoffs: bool


def off_season(store: Store, team_id: int | None, start: date) -> OffSeason:
    """Returns what would change if the next season started on this day."""
    season = store.campaign.season
    healed, lasting = seasons.over_the_break(store, start)
    names = {player.id: player.name for player in store.players.of(team_id)}
    return OffSeason(
        healed_in_league=len(healed),
        healed_on_team=tuple((names[injury.player_id], injury.title) for injury in healed if injury.player_id in names),
        still_out=tuple(
            (store.players.get(injury.player_id).name, injury.back_on) for injury in lasting if injury.back_on
        ),
        dropped_games=sum(not fixture.is_played for fixture in store.fixtures.of(season.number)),
        has_playoffs=bool(season.seeds),
    )
