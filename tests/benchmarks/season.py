"""Ten saved seasons of 30 teams, beside the same games in memory. It leaves the first and the tenth in a folder."""

import statistics
import sys
import time
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from measuring import peak_mebibytes, report, timed

from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.house_rules import rules_for_a_new_campaign
from sideline.services.calendar import days, schedule, seasons
from sideline.services.files import campaigns, folders
from sideline.services.sports.baseball.simulation import simulate

LEFT_TO_PLAY = 30  # days, in the copies that are kept


def play(runner, how_many):
    """How long each day took."""
    times = [time.perf_counter()]
    for _ in days.advance(runner, how_many, as_suggested=True, plays="all"):
        times.append(time.perf_counter())
    return [after - before for before, after in pairwise(times)]


if __name__ == "__main__":
    campaigns.create(path := folders.free_path("League"), "baseball", teams=30, start=date(2028, 4, 1), seed=1)
    runner, medians = campaigns.open_campaign(path, seed=1), []
    for number in range(1, 11):
        runner.run(schedule.MakeSchedule(162))
        times = play(runner, days.days_to_the_end(runner.store) - LEFT_TO_PLAY)
        if number in (1, 10):
            (kept := Path(sys.argv[1]) / f"{number}.sideline").unlink(missing_ok=True)
            runner.store.save_as(kept)
            print(f"Season {number}: the file has {kept.stat().st_size / 1e6:.0f} MB")
        times += play(runner, LEFT_TO_PLAY)
        medians.append(statistics.median(times) * 1000)
        if number == 1:
            (kept := Path(sys.argv[1]) / "whole.sideline").unlink(missing_ok=True)
            runner.store.save_as(kept)
            print(f"Peak memory: {peak_mebibytes():.0f} MiB")
            in_memory = timed(lambda: simulate(2430, 1, "computer", rules_for_a_new_campaign(), BASEBALL.ratings))
            report("A saved season, against its games in memory", sum(times), in_memory, "s")
        runner.run(seasons.NextSeason(runner.store.campaign.today + timedelta(170)))
    report("A day of the tenth season, against one of the first", medians[-1], medians[0], "ms", 1.2)
