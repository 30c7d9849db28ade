"""Where a season stands. The window's first screen asks, so this imports little and reads no whole schedule."""

from sideline.rules.wording import count, ordinal
from sideline.services.engine.command import Store
from sideline.services.league.results import champion_of, table
from sideline.services.league.sheets import team_names
from sideline.services.league.upcoming import teams_with_games


def is_scheduled(store: Store, team_id: int) -> bool:
    return team_id in teams_with_games(store, store.campaign.season.number)


def state(store: Store, team_id: int) -> str:
    """Says where the season stands, for a team with no game to come."""
    season = store.campaign.season
    names = team_names(store)
    if season.seeds:
        champion = champion_of(store, season.number)
        return f"{names[champion]} are the champions. Start the next season." if champion else "The playoffs go on."
    scheduled = teams_with_games(store, season.number)
    if not scheduled:
        return "There is no schedule yet."
    if team_id not in scheduled:
        return "This team is not on the schedule."
    place = _place(store, team_id)
    if not store.fixtures.count_unplayed(season.number):
        return f"You finished {place}. Start the playoffs, or the next season."
    return f"No games left. You stand {place}."


def _place(store: Store, team_id: int) -> str:
    ranked = [record.team_id for record in table(store)]
    for name, team_ids in store.campaign.season.divisions:
        if team_id in team_ids:
            rivals = [other for other in ranked if other in team_ids]
            return f"{ordinal(rivals.index(team_id) + 1)} in {name}"
    return ordinal(ranked.index(team_id) + 1)


def why_no_playoffs(store: Store) -> str | None:
    season = store.campaign.season
    if season.seeds:
        return "The playoffs have begun."
    if season.off_season_steps:
        return "The off-season has begun."
    if not teams_with_games(store, season.number):
        return "No game has been played."
    left = store.fixtures.count_unplayed(season.number)
    return f"The league has {count(left, 'game')} to go." if left else None


def is_in_off_season(store: Store) -> bool:
    """Says whether the season has its champion, or the table has begun the off-season without one."""
    season = store.campaign.season
    return season.off_season_steps > 0 or champion_of(store, season.number) is not None
