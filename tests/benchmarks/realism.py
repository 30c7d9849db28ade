"""A saved season of 30 teams, read as a fan would read it: realism.py [FOLDER] [SEED ...]."""

import statistics
import sys
import time
from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple

from sideline.rules.baseball.lineups import PITCHERS
from sideline.services.calendar import days, schedule
from sideline.services.files import campaigns, folders

TEAMS = 30
GAMES = 162
# Per team per game in the major leagues of 2000 to 2019, from the Baseball Databank.
REAL = {
    "doubles": 1.77,
    "triples": 0.18,
    "home_runs": 1.07,
    "strikeouts": 7.19,
    "walks": 3.22,
    "hit_by_pitch": 0.35,
    "sacrifice_flies": 0.27,
    "steals": 0.57,
    "errors": 0.62,
    "double_plays": 0.91,
}


class Measure(NamedTuple):
    what: str
    value: float
    lowest: float
    highest: float


def play_a_season(seed):
    campaigns.create(path := folders.free_path("League"), "baseball", teams=TEAMS, start=date(2028, 4, 1), seed=seed)
    runner = campaigns.open_campaign(path, seed=seed)
    runner.run(schedule.MakeSchedule(GAMES))
    list(days.advance(runner, days.days_to_the_end(runner.store), as_suggested=True, plays="all"))
    return runner.store


def totals_of(store):
    """Returns each player's season, and each team's wins."""
    players = defaultdict(Counter)
    wins = Counter()
    for box in store.boxes.of(None, None):
        for line in box.lines:
            figures = players[line.player_id]
            figures.update(line.figures)
            figures["played"] += 1
            wins[line.team_id] += line.figures.get("pitching_wins", 0)
    return players, wins


def most(players, key):
    return max(figures[key] for figures in players)


def targets(players, pitchers, averages, per_game):
    relievers = [figures for figures in pitchers if not figures["pitching_starts"]]
    return [
        Measure("Most games by a pitcher", most(pitchers, "played"), 0, 90),
        Measure("Most innings by a pitcher", most(pitchers, "pitching_outs") / 3, 0, 260),
        Measure("Most innings by a pure reliever", most(relievers, "pitching_outs") / 3, 0, 110),
        Measure("Players in all 162 games", sum(figures["played"] >= GAMES for figures in players), 0, 20),
        Measure("Hitters with 502 plate appearances", len(averages), 120, 210),
        Measure("Their lowest average", min(averages), 0.180, 1),
        Measure("Their highest average", max(averages), 0.320, 0.385),
        Measure("Its standard deviation", statistics.stdev(averages), 0, 0.033),
        Measure("Most home runs", most(players, "home_runs"), 38, 64),
        Measure("Most steals", most(players, "steals"), 35, 90),
        Measure("Runs per team per game", per_game["runs"], 4.57 * 0.93, 4.57 * 1.07),
    ]


def beside_real(pitchers, averages, per_game, wins):
    qualified = [figures for figures in pitchers if figures["pitching_outs"] >= 3 * GAMES]
    times_up = per_game["at_bats"] + per_game["walks"] + per_game["hit_by_pitch"] + per_game["sacrifice_flies"]
    return [
        ("Average", per_game["hits"] / per_game["at_bats"], 0.260),
        ("On base", (per_game["hits"] + per_game["walks"] + per_game["hit_by_pitch"]) / times_up, 0.327),
        ("Average of those with 502", statistics.mean(averages), 0.277),
        (
            "Best ERA",
            min(27 * figures["pitching_earned_runs"] / figures["pitching_outs"] for figures in qualified),
            2.18,
        ),
        ("Most wins", most(pitchers, "pitching_wins"), 21),
        ("Most saves", most(pitchers, "pitching_saves"), 50),
        ("Most starts", most(pitchers, "pitching_starts"), 35),
        ("Share of runs that are unearned", 1 - per_game["pitching_earned_runs"] / per_game["runs"], 0.079),
        ("Pitchers per team per game", per_game["pitching_games"], 4.2),
        ("Teams' share of wins, standard deviation", statistics.stdev(wins.values()) / GAMES, 0.073),
        (
            "Share of steals that are safe",
            per_game["steals"] / (per_game["steals"] + per_game["caught_stealing"]),
            0.72,
        ),
        *((key.replace("_", " ").capitalize(), per_game[key], real) for key, real in REAL.items()),
    ]


def judge(store):

    by_id, wins = totals_of(store)
    players = list(by_id.values())
    pitchers = [by_id[player.id] for player in store.players.all() if player.position in PITCHERS]
    averages = [figures["hits"] / figures["at_bats"] for figures in players if figures["appearances"] >= 502]
    per_game = {key: total / TEAMS / GAMES for key, total in sum(players, Counter()).items()}
    for what, value, lowest, highest in targets(players, pitchers, averages, per_game):
        verdict = "met" if lowest <= value <= highest else "MISSED"
        print(f"{what:44}{value:7.3g}   {lowest:.3g} to {highest:.3g}: {verdict}")
    for what, value, real in beside_real(pitchers, averages, per_game, wins):
        print(f"{what:44}{value:7.3g}   real {real}")
    print(f"Best and worst team: {max(wins.values())} and {min(wins.values())} wins")


if __name__ == "__main__":
    for seed in [int(word) for word in sys.argv[1:] if word.isdecimal()] or [101]:
        began = time.process_time()
        season = play_a_season(seed)
        print(f"Seed {seed}: {time.process_time() - began:.0f} s of CPU")
        judge(season)
