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
_JOBS_IN_HAND = 3  # for each process, so that it has work while this one is busy with a job of its own


class _Job(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self.work = work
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
        self._unsent: list[_Job[Any]] = []
        self._sent: list[Future[Any]] = []

    def start(self, work: Callable[[], T]) -> Callable[[], T]:
        """Returns a function that gives the work's result. It may be done twice, so it must change nothing."""
        self._started += 1
        if self._started == JOBS_BEFORE_STARTING and self._how_many:
            # Spawned on every system, since a fork would share the campaign's lock and Qt's threads.
            self._pool = ProcessPoolExecutor(self._how_many, multiprocessing.get_context("spawn"), _follow_parent)
        if not self._pool:
            return work
        job = _Job(work)
        self._unsent.append(job)
        self._send(self._pool)
        return partial(self._result_of, job, self._pool)

    def _send(self, pool: ProcessPoolExecutor) -> None:
        self._sent = [future for future in self._sent if not future.done()]
        with suppress(BrokenProcessPool):  # one was ended from outside, so all the rest is done here
            while self._unsent and len(self._sent) < _JOBS_IN_HAND * self._how_many:
                job = self._unsent[0]
                job.future = pool.submit(job.work)
                self._sent.append(job.future)
                self._unsent.remove(job)

    def _result_of(self, job: _Job[T], pool: ProcessPoolExecutor) -> T:
        self._send(pool)
        while self._unsent and not job.future.done():
            self._unsent.pop().do_here()
            self._send(pool)
            pulse.beat()
        if not job.future.done() or job.future.exception():  # the others are still starting, or slow, or gone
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
