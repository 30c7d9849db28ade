"""Auto-playing a scheduled game with the real rules. It is played in memory, and only what it comes to is saved."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from sideline.computer.tlachtli import pilots
from sideline.rules.baseball import lineups
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import Side
from sideline.rules.generation import generate
from sideline.rules.harm import Checked
from sideline.rules.players import Player, Sheet, first_choice
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli import referee
from sideline.rules.tlachtli.arena import Arena
from sideline.services.engine.command import Action
from sideline.services.league import bundled, results
from sideline.services.league.injuries import record_check
from sideline.services.league.sheets import sheets
from sideline.services.sports import box_scores
from sideline.services.sports.baseball import simulation
from sideline.services.sports.baseball.lineups import tired_starters
from sideline.services.sports.mirrored_teams import QuickLuck
from sideline.services.sports.tlachtli import match_simulation

TOO_HURT = 2  # with this many nagging injuries a player sits out, if somebody else can play


def play(action: Action, fixture: Fixture) -> None:
    store = action.store
    if any(map(store.games.is_unfinished, fixture.teams)):
        raise Refusal(
            f"{results.title(store, fixture)} cannot be auto-played while one of them is in a game at the table."
        )
    luck, squads = (
        QuickLuck(action.luck.random()),
        [sheets(store, team_id) for team_id in (fixture.away_id, fixture.home_id)],
    )
    (_match if action.campaign.sport.has_suits else _game)(action, fixture, squads, luck)


def _fit(squad: Sequence[Sheet], needed: int) -> list[Sheet]:
    able = [each for each in squad if not each.why_unavailable()]
    fresh = [each for each in able if len(each.injuries) < TOO_HURT]
    return fresh if len(fresh) >= needed else able


def _game(action: Action, fixture: Fixture, squads: list[list[Sheet]], luck: Random) -> None:
    campaign, everyone = action.campaign, {each.player.id: each for squad in squads for each in squad}
    rules, tired, sides = campaign.house_rules, tired_starters(action.store, everyone), []
    for team_id, squad in zip((fixture.away_id, fixture.home_id), squads, strict=True):
        lineup = lineups.suggest(_fit(squad, 16), rules.designated_hitter, tired)
        sides.append(Side(team_id, action.store.teams.get(team_id).name, lineup))
    game = lineups.begin(action.today, (sides[0], sides[1]), everyone, rules.innings)
    park = Ballpark(game, everyone, campaign.ratings, rules, bundled.at_bat_tables(), automatic=[True, True])
    simulation.play(park, luck, rested=frozenset(tired))
    box_scores.record_game(action, fixture, game, at_table=False)
    _record_injuries(action, fixture, park.events, park.sheets)


def _match(action: Action, fixture: Fixture, squads: list[list[Sheet]], luck: Random) -> None:
    campaign, everyone = action.campaign, {each.player.id: each for squad in squads for each in squad}
    rules, chosen, teams = campaign.house_rules, [], []
    for team_id, squad in zip((fixture.away_id, fixture.home_id), squads, strict=True):
        fit = first_choice(_fit(squad, rules.suits_a_side), rules.suits_a_side)
        if not fit:
            player = generate(
                luck, Player(team_id, "Stand-in", id=-team_id), campaign.ratings, bundled.recipe("tlachtli")
            )
            fit = [everyone.setdefault(player.id, Sheet(replace(player, traits=()), campaign.ratings, action.today))]
        chosen.append([each.player.id for each in fit])
        teams.append((team_id, action.store.teams.get(team_id).name))
    match = referee.begin(action.today, bundled.court_map(bundled.COURTS[0]), teams, chosen, everyone, rules)
    arena = Arena(match, bundled.court(bundled.COURTS[0]), everyone, rules, automatic=[True, True])
    both = match_simulation.seat(arena, luck, ("computer", "computer"))
    while not match.is_over:
        pilots.take_a_step(arena, both, both)
    box_scores.record_match(action, fixture, match, at_table=False)
    _record_injuries(action, fixture, arena.events, arena.sheets)


def _record_injuries(action: Action, fixture: Fixture, events: Iterable[object], everyone: dict[int, Sheet]) -> None:
    for event in events:
        if isinstance(event, Checked) and event.injury and event.player_id > 0:
            player = everyone[event.player_id].player
            is_ours = action.store.teams.get(player.team_id).at_table
            record_check(action, player, event.check, event.injury, fixture.id, quietly=not is_ours)
