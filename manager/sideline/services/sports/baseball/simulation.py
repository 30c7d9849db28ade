"""Baseball games between generated teams, played in memory, to see what a set of house rules does."""

from collections import Counter
from fractions import Fraction

from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.game import NOBODY, Side, Spot
from sideline.rules.baseball.plan import Bullpen, Plan
from sideline.rules.baseball.sport import SPORT
from sideline.rules.baseball.suggestion import suggest_plan
from sideline.rules.harm import Checked
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.sports import Ratings
from sideline.rules.wording import rounded
from sideline.services.sports.baseball import assembly
from sideline.services.sports.mirrored_teams import DAY, MIRROR_OFFSET, MOST_GAMES, QuickLuck, mirrored_squads

GAMES_PER_TEAM = 4
_PER_TEAM_PER_GAME = ("challenges", "trait_uses", "injuries", "runs", "doubles", "home_runs", "strikeouts", "walks")


def set_up(sheets: dict[int, Sheet], lineup: tuple[Spot, ...], rules: HouseRules, *, first_is_home: bool) -> Ballpark:
    """Returns a new game between team 1, with this lineup, and its mirror."""
    mirrored = tuple(Spot(player_id + MIRROR_OFFSET, position) for player_id, position in lineup)
    away = Side(1, "First", lineup, is_computer=True)
    home = Side(2, "Second", mirrored, is_computer=True)
    if first_is_home:
        away, home = home, away
    return assembly.new_game(DAY, away, home, dict(sheets), sheets[1].ratings, rules)


def _bullpen(plan: Plan, side: Side) -> Bullpen:
    """Returns a side's bullpen, in which everyone is rested."""
    offset = 0 if side.team_id == 1 else MIRROR_OFFSET
    roles = {player_id + offset: role for player_id, role in plan.bullpen}
    return Bullpen(roles, held_back=frozenset(player_id + offset for player_id in plan.rotation))


def simulate(games: int, seed: int | None, opponent: str, rules: HouseRules, ratings: Ratings) -> dict[str, float]:
    """Plays so many games, and returns their rates. The keys are public: see docs/command-line.md."""
    check_range("The number of games", games, 1, MOST_GAMES)
    if opponent == "medium":
        raise Refusal("Only Tlachtli has a medium level. Choose computer, simple or random.")
    luck = QuickLuck(seed)
    totals = Counter[str]()
    wins = Counter[int]()
    for index in range(games):
        if index % GAMES_PER_TEAM == 0:
            sheets = mirrored_squads(luck, SPORT, ratings)
            squad = [sheet for sheet in sheets.values() if sheet.player.team_id == 1]
            plan = suggest_plan(squad, rules)
            usual_lineup = (*plan.with_dh, Spot(NOBODY, "P")) if rules.designated_hitter else plan.without_dh
        starter = plan.rotation[index // 2 % len(plan.rotation)]
        lineup = tuple(Spot(starter, "P") if spot.position == "P" else spot for spot in usual_lineup)
        first_is_home = index % 2 == 1
        park = set_up(sheets, lineup, rules, first_is_home=first_is_home)
        away, home = (_bullpen(plan, side) for side in park.game.sides)
        park.bullpens = (away, home)
        levels = (opponent, "computer") if first_is_home else ("computer", opponent)
        game = assembly.play_out(park, luck, levels)
        winner = max(game.sides, key=lambda side: side.runs)
        wins[winner.team_id] += 1
        totals["injuries"] += sum(1 for event in park.events if isinstance(event, Checked) and event.injury)
        for line in assembly.result_of(game).lines:
            totals.update(line.figures)
    totals["challenges"] = totals["challenges_won"] + totals["challenges_lost"]
    times_on_base = totals["hits"] + totals["walks"] + totals["hit_by_pitch"]
    times_up = totals["at_bats"] + totals["walks"] + totals["hit_by_pitch"] + totals["sacrifice_flies"]
    return {
        "games": games,
        "first_side_wins": wins[1],
        "second_side_wins": wins[2],
        "draws": games - wins.total(),
        "average": rounded(Fraction(totals["hits"], totals["at_bats"]), 4),
        "on_base": rounded(Fraction(times_on_base, times_up), 4),
        **{key: rounded(Fraction(totals[key], 2 * games), 4) for key in _PER_TEAM_PER_GAME},
    }
