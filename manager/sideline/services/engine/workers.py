"""Other processes, among which a long advance shares out its games. They are given no store, and write nothing."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from sideline.rules.refusal import Refusal

T = TypeVar("T")
JOBS_BEFORE_STARTING = 100  # fewer would be over before the processes were ready
_MOST_PROCESSES = 4  # more would only wait for the games to be saved
_LOST = "One of the processes that play the games was ended from outside, so nothing was changed."


class Workers:
    """Until the processes are ready, each job is done here, so nobody waits for them to start."""

    def __init__(self, cores: int) -> None:
        self._how_many = min(cores, _MOST_PROCESSES)
        self._jobs = 0
        self._pool: ProcessPoolExecutor | None = None
        self._warm_ups: list[Future[Any]] = []

    def start(self, job: Callable[[], T]) -> Callable[[], T]:
        """Returns a function that gives the job's result. A job may be done twice, so it must change nothing."""
        self._jobs += 1
        try:
            if self._jobs == JOBS_BEFORE_STARTING and self._how_many > 1:
                # Spawned on every system, since a fork would share the campaign's lock and Qt's threads.
                self._pool = ProcessPoolExecutor(self._how_many, multiprocessing.get_context("spawn"), _follow_parent)
                self._warm_ups = [self._pool.submit(job) for _ in range(self._how_many)]
            if self._pool and self.are_ready():
                return partial(_result_of, self._pool.submit(job))
        except BrokenProcessPool as error:
            raise Refusal(_LOST) from error
        return job

    def are_ready(self) -> bool:
        return all(future.done() for future in self._warm_ups)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


def _result_of(future: Future[T]) -> T:
    try:
        return future.result()
    except BrokenProcessPool as error:
        raise Refusal(_LOST) from error


def _follow_parent() -> None:
    """Leaves Ctrl+C to the parent, and ends this process with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
