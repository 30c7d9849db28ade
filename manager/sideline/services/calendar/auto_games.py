"""Auto-playing a scheduled game with the real rules. It is played in memory, and only what it comes to is saved.

The collector is paused meanwhile: a game makes thousands of objects, which it would search again and again.
"""

from collections.abc import Callable, Sequence
from functools import partial

from sideline.pulse import collector_paused
from sideline.rules.season.fixtures import Fixture
from sideline.services.engine.command import Action, Store
from sideline.services.league import fixtures, results
from sideline.services.league.injuries import record_check
from sideline.services.league.trait_usage import count_challenges, count_use
from sideline.services.sports.mirrored_teams import QuickLuck
from sideline.services.sports.protocol import AutoPlayed, Matchup, SportPlugin
from sideline.services.sports.registry import plugin_for
from sideline.store.records import packed


def why_not(store: Store, fixture: Fixture) -> str | None:
    if any(store.games.holds_up(team_id) for team_id in fixture.teams):
        return "It cannot be auto-played while one of its teams is in a game at the table."
    return fixtures.why_not_today(store, fixture)


def play(action: Action, fixture: Fixture) -> None:
    """Plays a game that `why_not` has nothing against."""
    with collector_paused():
        _save(action, fixture, _set_up(action, fixture)())


def are_independent(games: Sequence[Fixture]) -> bool:
    """Says whether no game can change another. A playoff game changes the calendar."""
    teams = {team_id for game in games for team_id in game.teams}
    return len(teams) == 2 * len(games) and not any(game.is_playoff for game in games)


def play_together(action: Action, games: Sequence[Fixture]) -> None:
    """Plays independent games, on other cores if it can. They come to the same as if each were played in turn."""
    with collector_paused():
        started = []
        for fixture in games:
            game = _set_up(action, fixture)
            started.append(action.share_out(game, partial(action.tick, 0)) if action.share_out else game)
            action.tick(0)
        for done, (fixture, outcome) in enumerate(zip(games, started, strict=True), 1):
            _save(action, fixture, outcome())
            action.tick(done / len(games))


def _set_up(action: Action, fixture: Fixture) -> Callable[[], AutoPlayed]:
    """Returns the game, ready to be played in any process. It has dice of its own."""
    store = action.store
    campaign = action.campaign
    action.has_auto_played = True
    plugin = plugin_for(campaign.sport)
    squads = (plugin.squad_for(store, fixture.away_id), plugin.squad_for(store, fixture.home_id))
    matchup = Matchup(action.today, campaign.ratings, campaign.house_rules, squads, fixture.is_playoff)
    return partial(_play_in_memory, plugin, matchup, action.luck.random())


def _play_in_memory(plugin: SportPlugin, matchup: Matchup, seed: float) -> AutoPlayed:
    """Returns no more than will be saved, since it may have to be sent to another process."""
    with collector_paused():
        result, end_checks, contests = plugin.play_fixture(matchup, QuickLuck(seed))
        if result.record:
            result = result._replace(record=packed(result.record))
    with_traits = tuple(contest for contest in contests if any(hand.spent for hand in contest.hands))
    return AutoPlayed(result, end_checks, with_traits)


def _save(action: Action, fixture: Fixture, played: AutoPlayed) -> None:
    store = action.store
    results.record(action, fixture, played.result, "auto-played")
    count_challenges(store, played.contests)
    for checked in played.end_checks:
        count_use(store, checked.player_id, checked.trait)
        is_stand_in = checked.player_id < 0
        if checked.injury and not is_stand_in:
            player = store.players.get(checked.player_id)
            at_table = store.teams.get(player.team_id or 0).at_table
            record_check(action, player, checked.check, checked.injury, fixture.id, quietly=not at_table)
