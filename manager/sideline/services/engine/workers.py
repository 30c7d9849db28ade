"""Other processes, among which a long advance shares out its games. They are given no store, and write nothing."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any, Generic, TypeVar

from sideline import pulse

T = TypeVar("T")
JOBS_BEFORE_STARTING = 100  # fewer would be over before the processes were ready
_MOST_PROCESSES = 4  # more would only wait for the games to be saved
_JOBS_IN_HAND = 2  # for each process, so that it has work while this one is busy with a job of its own


class _Job(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self.work = work
        self.is_sent = False
        self.future: Future[T] = Future()

    def do_here(self) -> None:
        self.future = Future()
        self.future.set_result(self.work())


class Workers:
    """The others take jobs from the front of the line, and this process from the back, so that it never waits."""

    def __init__(self, cores: int) -> None:
        self._how_many = min(cores - 1, _MOST_PROCESSES)
        self._started = 0
        self._pool: ProcessPoolExecutor | None = None
        self._line: list[_Job[Any]] = []
        self._in_hand: list[Future[Any]] = []  # what the others have been sent

    def start(self, work: Callable[[], T], between_jobs: Callable[[], None] = pulse.beat) -> Callable[[], T]:
        """Returns a function that gives the work's result, and may do other jobs first.

        Work may be done twice, so it must change nothing.
        """
        self._started += 1
        if self._started == JOBS_BEFORE_STARTING and self._how_many:
            # Spawned on every system, since a fork would share the campaign's lock and Qt's threads.
            self._pool = ProcessPoolExecutor(self._how_many, multiprocessing.get_context("spawn"), _follow_parent)
        if not self._pool:
            return work
        job = _Job(work)
        self._line.append(job)
        self._send(self._pool)
        return partial(self._result_of, job, self._pool, between_jobs)

    def _send(self, pool: ProcessPoolExecutor) -> None:
        self._in_hand = [future for future in self._in_hand if not future.done()]
        room = _JOBS_IN_HAND * self._how_many - len(self._in_hand)
        untouched = [job for job in self._line if not job.is_sent and not job.future.done()]
        with suppress(BrokenProcessPool):  # one was ended from outside, so all the rest is done here
            for job in untouched[:room]:
                job.future = pool.submit(job.work)
                job.is_sent = True
                self._in_hand.append(job.future)

    def _result_of(self, job: _Job[T], pool: ProcessPoolExecutor, between_jobs: Callable[[], None]) -> T:
        self._send(pool)
        for last in reversed(self._line):
            if job.future.done():
                break
            if not last.future.done():
                last.do_here()
                self._send(pool)
                between_jobs()
        self._line.remove(job)
        if job.future.exception():  # its process has gone. A fault of the job's own is raised again here
            job.do_here()
        return job.future.result()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


def _follow_parent() -> None:
    """Leaves Ctrl+C to the parent, and ends this process with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
