"""Baseball games between generated teams, played in memory, to see what a set of house rules does."""

from collections import Counter
from random import Random

from sideline.computer.baseball import autoplay, managers
from sideline.rules.baseball import lineups
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import Game, Side, Spot
from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.harm import Checked
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.refusal import check_range
from sideline.rules.sports import Ratings
from sideline.services.engine.answers import Unasked
from sideline.services.league import bundled
from sideline.services.sports.mirrored_teams import DAY, MOST_GAMES, TWIN, QuickLuck, mirrored_squads

GAMES_PER_TEAM = 4
_COUNTED = ("at_bats", "hits", "runs", "doubles", "home_runs", "strikeouts", "walks", "sacrifice_flies", "trait_uses")


def set_up(sheets: dict[int, Sheet], lineup: tuple[Spot, ...], rules: HouseRules, *, first_is_home: bool) -> Ballpark:
    twins = tuple(Spot(player_id + TWIN, position) for player_id, position in lineup)
    first, second = Side(1, "First", lineup), Side(2, "Second", twins)
    game = lineups.begin(DAY, (second, first) if first_is_home else (first, second), sheets, rules.innings)
    return Ballpark(game, dict(sheets), sheets[1].ratings, rules, bundled.at_bat_tables(), automatic=[True, True])


def play(park: Ballpark, luck: Random, opponent: str = "computer", rested: frozenset[int] = frozenset()) -> Game:
    dice = Unasked(luck)

    def manager(side: int) -> managers.Simple:
        kind = opponent if park.game.sides[side].team_id == 2 else "computer"
        if kind == "random":
            return managers.Random(park, side, dice, luck=luck)
        return (managers.Computer if kind == "computer" else managers.Simple)(park, side, dice, rested)

    both = [manager(0), manager(1)]
    park.chances = list(both)
    while not park.game.is_over:
        autoplay.play_one(park, both, dice)
    return park.game


def simulate(games: int, seed: int | None, opponent: str, rules: HouseRules, ratings: Ratings) -> dict[str, float]:
    """The keys are public: see docs/command-line.md."""
    luck, total = QuickLuck(seed), Counter[str]()
    for index in range(check_range("The number of games", games, 1, MOST_GAMES)):
        if index % GAMES_PER_TEAM == 0:
            sheets = mirrored_squads(luck, BASEBALL, ratings)
            squad = [each for each in sheets.values() if each.player.team_id == 1]
            lineup = lineups.suggest(squad, rules.designated_hitter, ())
            rotation = [each.player.id for each in squad if each.player.position == "P"][:5]
        starter = rotation[index // 2 % len(rotation)]
        today = tuple(Spot(starter, "P") if spot.position == "P" else spot for spot in lineup)
        park = set_up(sheets, today, rules, first_is_home=index % 2 == 1)
        game = play(park, luck, opponent)
        total[f"wins {max(game.sides, key=lambda side: side.runs).team_id}"] += 1
        total["injuries"] += sum(isinstance(each, Checked) and each.injury is not None for each in park.events)
        lines = [line for side in game.sides for line in side.batting.values()]
        total["challenges"] += sum([line.challenges_won + line.challenges_lost for line in lines])
        for key in _COUNTED:
            total[key] += sum([getattr(line, key) for line in lines])
    on_base, came_up = total["hits"] + total["walks"], total["at_bats"] + total["walks"] + total["sacrifice_flies"]
    each_game = ("challenges", "trait_uses", "injuries", "runs", "doubles", "home_runs", "strikeouts", "walks")
    return {
        "games": games,
        "first_side_wins": total["wins 1"],
        "second_side_wins": total["wins 2"],
        "draws": games - total["wins 1"] - total["wins 2"],
        "average": round(total["hits"] / total["at_bats"], 4),
        "on_base": round(on_base / came_up, 4),
        **{key: round(total[key] / (2 * games), 4) for key in each_game},
    }
