"""The computer's slowest action, 200 matches beside the first release's, and the computer against each lower level."""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from board import large_court
from measuring import PROJECT, environment_for, first_release, report

from sideline.computer.tlachtli import pilots
from sideline.rules.house_rules import HouseRules, rules_for_a_new_campaign
from sideline.rules.tlachtli.sport import SPORT as TLACHTLI
from sideline.services.sports.mirrored_teams import QuickLuck, mirrored_squads
from sideline.services.sports.tlachtli import assembly, bundled_courts, simulation

MATCHES = 200
SEED = 1


def new_match(luck, drawn, rules):
    return simulation.set_up(mirrored_squads(luck, TLACHTLI, TLACHTLI.ratings), drawn, rules)


def slowest_action(drawn, level):
    """In milliseconds. As in the window, each action is planned by a new player, which remembers nothing."""
    luck = QuickLuck(SEED)
    arena = new_match(luck, drawn, rules_for_a_new_campaign())
    slowest = 0
    while not arena.match.is_over:
        began = time.process_time()
        both = assembly.seat(arena, luck, (level, level))
        pilots.take_a_step(arena, both, both)
        slowest = max(slowest, time.process_time() - began)
    return slowest * 1000


def simulate_with(tree):
    """Runs the command of this source tree, and returns its rates and its processor time."""
    line = f"-m sideline_ui simulate --sport tlachtli --games {MATCHES} --seed {SEED} --json"
    environment = environment_for(tree)
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    done = subprocess.run([sys.executable, *line.split()], env=environment, check=True, capture_output=True)
    return json.loads(done.stdout), resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def simulate_with_the_release():
    with tempfile.TemporaryDirectory() as folder:
        return simulate_with(first_release(Path(folder)))


def record_against(level, rules):
    """Returns the default level's wins, losses and draws, taking each side in turn."""
    luck = QuickLuck(SEED)
    margins = []
    for index in range(MATCHES):
        arena = new_match(luck, bundled_courts.court_map("temple"), rules)
        side = index % 2
        score = assembly.play_out(arena, luck, (level, "expert") if side else ("expert", level)).board.score
        margins.append(score[side] - score[1 - side])
    return sum(margin > 0 for margin in margins), sum(margin < 0 for margin in margins), margins.count(0)


if __name__ == "__main__":
    for drawn in (bundled_courts.court_map("temple"), large_court()):
        hard = slowest_action(drawn, "expert")
        report(f"{drawn.name}: the slowest action, against medium's", hard, slowest_action(drawn, "computer"), "ms")
    rates, seconds = simulate_with(PROJECT)
    print(rates)
    report(f"{MATCHES} matches, against the release's", seconds, simulate_with_the_release()[1], "s", 1.5)
    print("Against medium, won, lost and drawn:", record_against("computer", rules_for_a_new_campaign()))
    print("The same, under the release's rules:", record_against("computer", HouseRules()))
    print("Against easy:", record_against("simple", rules_for_a_new_campaign()))
    print("Against one that only attacks suits:", record_against("brawler", rules_for_a_new_campaign()))
