"""How long work keeps a window alive, without knowing of one.

The work calls `beat` often, as the store does at every statement and row. A window that is `listening` takes those
moments to draw itself and to look for Stop. With no listener, as on the command line, nothing here does anything.
"""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sideline.rules.refusal import Refusal

T = TypeVar("T")
Listener = Callable[[float | None], bool]  # told the share that is done, if that is known. False after Stop
_POLL_SECONDS = 0.01
_TURN_SECONDS = 0.0005  # a repaint waits for hundreds of turns at the interpreter, and Python's own are 5 ms


class Stopped(Refusal):
    """The user has pressed Stop."""


class _Unwinding(BaseException):
    """Carries Stop out to `stoppable`, past any code that would take a refusal for a wrong row or a damaged file."""


class _State(threading.local):
    listener: Listener | None = None
    can_stop = False


_state = _State()


def is_heard() -> bool:
    return _state.listener is not None


def can_stop() -> bool:
    return _state.can_stop


def goes_on(share: float | None = None) -> bool:
    """Gives the listener a turn, and returns False after Stop."""
    listener = _state.listener
    if listener is None:
        return True
    _state.listener = None  # what the window reads in its turn is no part of the work
    try:
        return listener(share)
    finally:
        _state.listener = listener


def beat(share: float | None = None) -> None:
    """Gives the listener a turn. After Stop, it leaves the `stoppable` block that it is in, if there is one."""
    if _state.listener and not goes_on(share) and _state.can_stop:
        raise _Unwinding


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    before = _state.listener, _state.can_stop
    _state.listener = listener
    _state.can_stop = False
    try:
        yield
    finally:
        _state.listener, _state.can_stop = before


@contextmanager
def stoppable(message: str = "Stopped, with nothing changed.") -> Iterator[None]:
    """Marks work that can be dropped at any beat with nothing left half done. Stop makes it raise `Stopped`."""
    is_outermost = not _state.can_stop
    _state.can_stop = True
    try:
        yield
    except _Unwinding:
        if is_outermost:
            raise Stopped(message) from None
        raise
    finally:
        _state.can_stop = not is_outermost


def aside(work: Callable[[], T]) -> T:
    """Returns what `work` returns, beating while another thread does it. It is for a long call that cannot beat.

    The work must touch neither a widget nor the open campaign's store. It is always waited for, even after Stop.
    """
    if not is_heard():
        return work()
    from concurrent.futures import ThreadPoolExecutor, wait  # here, to keep start-up quick

    share_done: float | None = None
    is_wanted = True
    may_stop = _state.can_stop

    def hear(share: float | None) -> bool:
        nonlocal share_done
        if share is not None:
            share_done = share
        return is_wanted

    def run() -> T:
        with listening(hear):
            _state.can_stop = may_stop
            return work()

    with _beside_a_window(), ThreadPoolExecutor(1) as pool:
        future = pool.submit(run)
        while wait([future], _POLL_SECONDS).not_done:
            is_wanted = goes_on(share_done)
        return future.result()


@contextmanager
def collector_paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def _beside_a_window() -> Iterator[None]:
    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(_TURN_SECONDS)
    try:
        with collector_paused():  # a collection on the other thread could delete a widget there, which crashes Qt
            yield
    finally:
        sys.setswitchinterval(usual_turn)
