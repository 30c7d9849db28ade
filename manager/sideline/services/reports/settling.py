"""How a scheduled game can be settled today: played at the table, auto-played, or given a typed score."""

from typing import NamedTuple

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Store
from sideline.services.league import fixtures, results


class Options(NamedTuple):
    """Each reason is empty when that way is open."""

    why_not_play: str = ""
    why_not_auto_play: str = ""
    why_not_enter_score: str = ""
    has_result: bool = False
    is_under_way: bool = False


def options(store: Store, fixture: Fixture | None) -> Options:
    if fixture is None:
        no_game = "Choose a game first."
        return Options(no_game, no_game, no_game)
    if fixture.is_played:
        played = f"{results.title(store, fixture)} has a result."
        return Options(played, played, has_result=True)
    if results.is_at_the_table(store, fixture):
        busy = "It is being played at the table."
        why_not_auto_play = "" if store.campaign.sport.sets_games_aside else busy
        return Options("", why_not_auto_play, busy, is_under_way=True)
    not_today = fixtures.why_not_today(store, fixture) or ""
    other_game = "Another game is still being played at the table. Finish it or call it off first."
    is_table_busy = store.games.is_unfinished() and not store.campaign.sport.sets_games_aside
    is_team_busy = any(store.games.holds_up(team_id) for team_id in fixture.teams)
    if is_team_busy and store.campaign.sport.sets_games_aside:
        other_game += " A friendly can be set aside instead."
    return Options(
        why_not_play=not_today or (other_game if is_table_busy else ""),
        why_not_auto_play=not_today or (other_game if is_team_busy else ""),
        why_not_enter_score=fixture.why_not_due(store.campaign.today) or "",
    )
