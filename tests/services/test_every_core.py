import subprocess
import sys
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest

from helpers import DAY, everything
from sideline.rules.refusal import Refusal
from sideline.services.calendar import auto_games, days
from sideline.services.engine import workers

KILLED = """
import os, time
from sideline.services.engine import workers
pool = workers.Workers(2)
pid = os.getpid()
while pid == os.getpid():
    result = pool.start(os.getpid)
    time.sleep(0.002)
    pid = result()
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

    def submit_and_wait(pool, job):
        sent.append(submit(pool, job))
        sent[-1].result()
        return sent[-1]

    monkeypatch.setattr(ProcessPoolExecutor, "submit", submit_and_wait)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setattr(workers, "JOBS_BEFORE_STARTING", 1)
    with days.on_every_core(shared_out):
        list(days.advance(shared_out, how_many, as_suggested=True, plays="all"))
    monkeypatch.setattr(auto_games, "are_independent", lambda _: False)
    list(days.advance(in_turn, how_many, as_suggested=True, plays="all"))
    assert len(sent) == len(in_turn.store.boxes.all()) > 0
    assert everything(shared_out) == everything(in_turn)


@pytest.mark.parametrize("fate", ["never answers", "is ended", "was ended"])
def test_every_job_is_done_here_if_the_other_process_fails(monkeypatch, fate):
    def submit(pool, job):
        future = Future()
        if fate == "was ended":
            raise BrokenProcessPool
        if fate == "is ended":
            future.set_exception(BrokenProcessPool())
        return future

    monkeypatch.setattr(ProcessPoolExecutor, "submit", submit)
    monkeypatch.setattr(workers, "JOBS_BEFORE_STARTING", 1)
    with closing(workers.Workers(2)) as pool:
        results = [pool.start(partial(pow, number, 2)) for number in range(6)]
        assert [result() for result in results] == [0, 1, 4, 9, 16, 25]


def test_the_window_gets_a_turn_after_each_job_that_is_done_here(monkeypatch):
    monkeypatch.setattr(ProcessPoolExecutor, "submit", lambda pool, job: Future())
    monkeypatch.setattr(workers, "JOBS_BEFORE_STARTING", 1)
    told = []
    with closing(workers.Workers(2)) as pool:
        first, *_ = [pool.start(partial(told.append, number), partial(told.append, "turn")) for number in range(3)]
        first()
    assert told == [2, "turn", 1, "turn", 0, "turn"]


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
