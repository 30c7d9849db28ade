"""The window's side of long work: it stays alive, with progress and Stop. `sideline.pulse` is the work's side."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import ClassVar, TypeVar

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton, QWidget

from sideline import pulse
from sideline.pulse import Stopped
from sideline_ui import theme

__all__ = ["Stopped", "in_background", "is_at_work", "is_busy", "long_work", "progress"]

T = TypeVar("T")
_NEVER = 10**9
_STEPS = 1000  # of the bar
_UNNOTICED_SECONDS = 0.4  # shorter work shows no dialog
_SECONDS_BETWEEN_TURNS = 0.04


class _Meter:
    """Gives the event loop a turn now and then, and shows a dialog once the work has proved to be long."""

    at_work: ClassVar[list[QWidget | None]] = []  # the window or dialog that started each

    def __init__(self, parent: QWidget | None, doing: str) -> None:
        self._began = self._last_turn = time.monotonic()
        self._share: float | None = None
        self._dialog = QProgressDialog(doing, "Stop", 0, 0, _outermost(parent) if parent else None)
        self._dialog.reset()  # or Qt would show it by its own timer
        if not parent:  # as Sideline starts
            theme.style(self._dialog)
        self._dialog.setMinimumWidth(340)
        self._dialog.setWindowTitle("Sideline")
        self._dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        self._dialog.rejected.connect(self._dialog.cancel)
        self._is_stopped = False
        self._owner = parent.window() if parent else None
        _Meter.at_work.append(self._owner)

    def hear(self, share: float | None) -> bool:
        if share is not None:
            self._share = max(share, self._share or 0)  # a later part of the work may count from 0 again
        if time.monotonic() - self._last_turn >= _SECONDS_BETWEEN_TURNS:
            self._take_turn()
        return not self._is_stopped

    def goes_on(self, share: float) -> bool:
        """Does as `hear`, for work that looks at the answer itself."""
        with pulse.stoppable():
            return self.hear(share)

    def close(self) -> None:
        _Meter.at_work.remove(self._owner)
        self._dialog.reset()
        self._dialog.deleteLater()

    def _take_turn(self) -> None:
        if time.monotonic() - self._began >= _UNNOTICED_SECONDS and not self._dialog.wasCanceled():
            self._show()
        # Unless the dialog shields the window, clicks and keys wait, and so does a request to close it.
        is_shielded = QApplication.activeModalWidget() is self._dialog
        flags = QEventLoop.ProcessEventsFlag
        QApplication.processEvents(flags.AllEvents if is_shielded else flags.ExcludeUserInputEvents)
        self._is_stopped = self._dialog.wasCanceled()
        self._last_turn = time.monotonic()

    def _show(self) -> None:
        for stop in self._dialog.findChildren(QPushButton):
            stop.setEnabled(pulse.can_stop())
        self._dialog.show()
        if self._share is not None:
            self._dialog.setMaximum(_STEPS + 1)  # never reached, or Qt would close it
            self._dialog.setValue(round(self._share * _STEPS))


def is_busy() -> bool:
    """Says whether long work is under way. A timer must then leave the store alone: it may be half changed."""
    return bool(_Meter.at_work)


def is_at_work(dialog: QWidget) -> bool:
    """Says whether long work that a dialog started is under way."""
    return dialog in _Meter.at_work


def _outermost(widget: QWidget) -> QWidget:
    """Returns the main window, since a form can be closed and deleted before its work has ended."""
    while parent := widget.parentWidget():
        widget = parent
    return widget


@contextmanager
def _without_full_collections() -> Iterator[None]:
    """Each would walk everything that the work has read so far, with no beat. Young garbage is still collected."""
    young, middle, full = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, full)


@contextmanager
def long_work(parent: QWidget | None, doing: str) -> Iterator[None]:
    """Keeps the window alive at each beat of the block. Stop works in the parts of it that are `pulse.stoppable`."""
    if pulse.is_heard():  # it is a part of longer work
        yield
        return
    with closing(_Meter(parent, doing)) as meter, pulse.listening(meter.hear), _without_full_collections():
        yield


def in_background(parent: QWidget, doing: str, work: Callable[[Callable[[float], None]], T]) -> T:
    """Returns what `work` returns on another thread. It must touch neither a widget nor the store.

    It is given a function to call with the share that is done. Stop ends it there, and raises `Stopped` here.
    """
    with long_work(parent, doing), pulse.stoppable():
        return pulse.aside(lambda: work(pulse.beat))


@contextmanager
def progress(parent: QWidget, doing: str, total: int) -> Iterator[Callable[[int], bool]]:
    """For work that chooses where to stop. Yields a function that takes how much is done, and is False after Stop."""
    with closing(_Meter(parent, doing)) as meter:
        yield lambda done: meter.goes_on(done / max(total, 1))
