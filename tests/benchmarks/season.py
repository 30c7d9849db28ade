"""A saved season beside the same games in memory, and a late day beside an early one. See docs/performance.md."""

import resource
import statistics
import tempfile
import time
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

from sideline.rules.house_rules import HouseRules
from sideline.rules.sports import BASEBALL
from sideline.services import campaigns, days, schedule, seasons
from sideline.services.simulation import simulate


def play_a_season(runner, games):
    """How long each day took."""
    runner.run(schedule.MakeSchedule(games))
    times = [time.perf_counter()]
    for _ in days.advance(runner, days.days_to_the_end(runner.store), as_suggested=True, plays="all"):
        times.append(time.perf_counter())
    return [after - before for before, after in pairwise(times)]


def league(folder, teams):
    campaigns.create(path := Path(folder) / f"{teams}.sideline", "baseball", teams=teams, seed=1)
    return campaigns.open_campaign(path, seed=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        saved = sum(play_a_season(league(folder, 30), 162))
        peak, began = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, time.perf_counter()
        simulate(2430, 1, "computer", HouseRules(), BASEBALL.ratings)
        in_memory = time.perf_counter() - began
        print(
            f"saved {saved:.0f} s in {peak:.0f} MiB, in memory {in_memory:.0f} s, ratio {saved / in_memory:.1f}",
            flush=True,
        )
        runner, medians = league(folder, 4), []
        for _ in range(10):
            medians.append(statistics.median(play_a_season(runner, 60)) * 1000)
            runner.run(seasons.NextSeason(runner.store.campaign.today + timedelta(200)))
        print(
            f"a day: first season {medians[0]:.0f} ms, tenth {medians[-1]:.0f} ms, ratio {medians[-1] / medians[0]:.2f}"
        )
