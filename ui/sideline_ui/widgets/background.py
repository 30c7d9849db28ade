"""Long reading on another thread, so that the window stays alive."""

import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from sideline.rules.refusal import Refusal

T = TypeVar("T")
STEPS = 1000  # of a progress bar
_UNNOTICED_SECONDS = 0.1
_POLL_MS = 50


class Stopped(Refusal):
    """The user has pressed Stop."""


def in_background(parent: QWidget, doing: str, work: Callable[[Callable[[float], None]], T]) -> T:
    """Returns what `work` returns, with progress and Stop meanwhile. It must touch neither a widget nor the store.

    It is given a function to call with the share that is done, which raises `Stopped` after Stop.
    """
    is_stopped = Event()
    share_done = 0.0

    def tick(share: float) -> None:
        nonlocal share_done
        share_done = share
        if is_stopped.is_set():
            raise Stopped("Stopped, with nothing changed.")

    gc.disable()  # a collection on the other thread could delete a widget there, which crashes Qt
    try:
        with ThreadPoolExecutor(1) as pool:
            future = pool.submit(work, tick)
            if wait([future], _UNNOTICED_SECONDS).not_done:
                _show_progress(parent, doing, lambda: share_done, future.done)
                is_stopped.set()
                while wait([future], _POLL_MS / 1000).not_done:  # it may have something to clear away
                    QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            return future.result()
    finally:
        gc.enable()


def _show_progress(parent: QWidget, doing: str, share_done: Callable[[], float], is_done: Callable[[], bool]) -> None:
    """Returns when the work is done, or Stop is pressed."""
    dialog = QProgressDialog(doing, "Stop", 0, STEPS + 1, parent)
    dialog.setWindowTitle("Sideline")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    loop = QEventLoop()

    def poll() -> None:
        if is_done() or not dialog.isVisible():
            loop.quit()
        else:
            dialog.setValue(round(share_done() * STEPS))

    dialog.canceled.connect(loop.quit)  # at once, since a second Esc would close the parent, and delete the timer
    dialog.finished.connect(loop.quit)
    timer = QTimer(dialog)
    timer.timeout.connect(poll)
    timer.start(_POLL_MS)
    dialog.show()
    loop.exec()
    timer.stop()
    dialog.reset()
    dialog.deleteLater()
