"""Auto-playing a scheduled game with the real rules. It is played in memory, and only what it comes to is saved."""

from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Action, Store
from sideline.services.league import fixtures, results
from sideline.services.league.injuries import record_check
from sideline.services.league.trait_usage import count_challenges, count_use
from sideline.services.sports.mirrored_teams import QuickLuck
from sideline.services.sports.protocol import Matchup
from sideline.services.sports.registry import plugin_for


def why_not(store: Store, fixture: Fixture) -> str | None:
    if any(store.games.holds_up(team_id) for team_id in fixture.teams):
        return "It cannot be auto-played while one of its teams is in a game at the table."
    return fixtures.why_not_today(store, fixture)


def play(action: Action, fixture: Fixture) -> None:
    """Plays a game that `why_not` has nothing against."""
    store = action.store
    campaign = action.campaign
    action.has_auto_played = True
    plugin = plugin_for(campaign.sport)
    squads = (plugin.squad_for(store, fixture.away_id), plugin.squad_for(store, fixture.home_id))
    matchup = Matchup(action.today, campaign.ratings, campaign.house_rules, squads, fixture.is_playoff)
    played = plugin.play_fixture(matchup, QuickLuck(action.luck.random()))
    results.record(action, fixture, played.result, "auto-played")
    count_challenges(store, played.contests)
    for checked in played.end_checks:
        count_use(store, checked.player_id, checked.trait)
        is_stand_in = checked.player_id < 0
        if checked.injury and not is_stand_in:
            player = store.players.get(checked.player_id)
            at_table = store.teams.get(player.team_id or 0).at_table
            record_check(action, player, checked.check, checked.injury, fixture.id, quietly=not at_table)
