import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta

import pytest

from helpers import DAY, everything
from sideline.rules.refusal import Refusal
from sideline.services.calendar import auto_games, days
from sideline.services.engine import workers

KILLED = """
import os, time
from sideline.services.engine import workers
pool = workers.Workers(2)
while pool.start(os.getpid)() == os.getpid():
    time.sleep(0.001)
print("shared out", flush=True)
time.sleep(60)
"""


@pytest.mark.parametrize(("sport", "how_many"), [("baseball", 4), ("tlachtli", 1)])
def test_a_seed_gives_the_same_days_in_turn_and_on_other_cores(new, reopen, tmp_path, monkeypatch, sport, how_many):
    shared_out = new(sport, teams=4, games=6)
    shared_out.store.save_as(tmp_path / "copy.sideline")
    in_turn = reopen(tmp_path / "copy.sideline")
    sent = []
    submit = ProcessPoolExecutor.submit
    monkeypatch.setattr(ProcessPoolExecutor, "submit", lambda pool, job: sent.append(job) or submit(pool, job))
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setattr(workers, "JOBS_BEFORE_STARTING", 1)
    monkeypatch.setattr(workers.Workers, "are_ready", lambda _: True)
    with days.on_every_core(shared_out):
        list(days.advance(shared_out, how_many, as_suggested=True, plays="all"))
    monkeypatch.setattr(auto_games, "are_independent", lambda _: False)
    list(days.advance(in_turn, how_many, as_suggested=True, plays="all"))
    assert len(set(sent)) == len(in_turn.store.boxes.all()) > 0
    assert everything(shared_out) == everything(in_turn)


def test_no_process_outlives_a_kill():
    with subprocess.Popen([sys.executable, "-c", KILLED], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert parent.stdout.readline().strip() == b"shared out"
        parent.kill()
        # The pipe ends only when every process that inherited it has.
        assert parent.communicate(timeout=30)[0] == b""


def test_stop_in_the_middle_of_a_days_games_changes_nothing(new):
    runner = new(teams=4, games=6)
    before = everything(runner)
    runner.on_progress = lambda share: share < 0.5
    with pytest.raises(Refusal, match="Stopped, with nothing changed"):
        runner.run_at_once(days.NextDay(plays_own=True))
    assert everything(runner) == before
    runner.on_progress = None
    runner.run_at_once(days.NextDay(plays_own=True))
    assert runner.store.campaign.today == DAY + timedelta(1)
