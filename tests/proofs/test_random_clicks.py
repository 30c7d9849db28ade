"""Random clicks and keys in the real window. pytest-qt fails the test on any exception or Qt warning."""

import ctypes
import gc
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QDesktopServices, QPixmapCache
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QGraphicsView,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QProgressDialog,
    QWidget,
)

from driver import LEFT, Key
from helpers import IS_LONG, long_size, start_a_game
from sideline.services.calendar import days
from sideline.services.files import checking
from sideline.services.sports.tlachtli import arena, match
from sideline.services.sports.tlachtli.post import wording
from sideline_ui.sports.tlachtli.post import play_by_post
from sideline_ui.widgets.background import is_busy

KEYS = [
    *"1234wkgfdosqclritbpxahmenuvy ",
    *[Key.Key_Return] * 5,
    Key.Key_Up,
    Key.Key_Down,
    Key.Key_Left,
    Key.Key_Escape,
    Key.Key_Tab,
]
PATIENT_KEYS = [key for key in KEYS if key != Key.Key_Escape]
SHORTCUTS = [*map(Key, range(Key.Key_1, Key.Key_9 + 1)), *[Key.Key_4] * 6, Key.Key_Z, Key.Key_Z, Key.Key_D, Key.Key_F]
TEXTS = ["3", "0", "99", "a<b>&", "3 Mar", "2@9", " ", "20", "19", "1s", "qd"]
LEAVES = ("Quit", "sample", "Open", "New campaign", "New…", "Other campaigns")  # the campaign, or the program


def megabytes():
    gc.collect()
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


class Heap(ctypes.Structure):
    """What glibc's mallinfo2 returns."""

    names = ("arena", "ordblks", "smblks", "hblks", "hblkhd", "usmblks", "fsmblks", "uordblks", "fordblks", "keepcost")
    _fields_ = [(name, ctypes.c_size_t) for name in names]


def megabytes_allocated():
    """Leaves out the caches that have a bound, and the heap's gaps, which make the resident size wander."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("sideline") else ():
            if hasattr(value, "cache_info") and value.cache_info().maxsize:
                value.cache_clear()
    QPixmapCache.clear()
    QApplication.clipboard().clear()
    gc.collect()
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = Heap
    heap = mallinfo2()
    return (heap.uordblks + heap.hblkhd) / 2**20


def is_a_way_out(control):
    return isinstance(control, QAbstractButton) and control.text() in ("Close", "Cancel")


class Monkey:
    """A timer takes each step, so that it goes on inside a menu or a dialog that blocks."""

    def __init__(self, window, seed, *, is_patient=False):
        self.is_patient = is_patient  # it seldom leaves a dialog or a screen
        self.avoided = LEAVES
        self.window, self.luck, self.loop, self.left = window, Random(seed), QEventLoop(), 0

    def play(self, steps):
        self.left = steps
        QTimer.singleShot(0, self.step)
        self.loop.exec()

    def step(self):
        popup, top = QApplication.activePopupWidget(), QApplication.activeModalWidget() or self.window
        if self.left <= 0 and not popup and top is self.window and not is_busy():
            self.loop.quit()
            return
        QTimer.singleShot(0, self.step)
        if is_busy() and not isinstance(top, QProgressDialog):  # a user's clicks wait too
            return
        self.left -= 1
        if self.left < 0 or isinstance(top, QFileDialog | QPrintDialog):
            (popup or top).close()
        elif popup:
            self.choose(popup)
        elif not top.isActiveWindow() and self.luck.random() < 0.9:
            top.activateWindow()
            self.left += 1
        else:
            self.act(top)

    def choose(self, popup):
        is_menu = isinstance(popup, QMenu)
        items = [each for each in popup.actions() if each.isEnabled() and each.text()] if is_menu else []
        items = [each for each in items if not any(word in each.text().replace("&", "") for word in self.avoided)]
        if items and self.luck.random() < 0.9:
            popup.setActiveAction(self.luck.choice(items))
            QTest.keyClick(popup, Key.Key_Return)
        elif view := popup.findChild(QAbstractItemView) if not is_menu else None:
            view.setCurrentIndex(view.model().index(self.luck.randrange(max(1, view.model().rowCount())), 0))
            QTest.keyClick(view, Key.Key_Return)
        else:
            popup.close()

    def act(self, top):
        chance, focus, pick = self.luck.random(), QApplication.focusWidget() or top, self.luck.choice
        if self.is_patient:
            chance *= 0.9  # which leaves out the shortcuts and the menu bar
        if top is not self.window and chance < (0.05 if self.is_patient else 0.25):
            QTest.keyClick(focus, pick((Key.Key_Return, Key.Key_Return, Key.Key_Escape)))
        elif top is self.window and self.window.workspace.bridge.runner.open_roll and chance < 0.7:
            tray = self.window.workspace.tray
            QTest.mouseClick(pick(tray.choices or [tray.roll if tray.roll.isVisible() else tray.cancel]), LEFT)
        elif top is self.window and chance > 0.93:
            QTest.keyClick(focus, pick(SHORTCUTS), Qt.KeyboardModifier.ControlModifier)
        elif top is self.window and chance > 0.915:
            bar = self.window.menuBar()
            QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(pick(bar.actions())).center())
        elif chance > 0.65:
            QTest.keyClick(focus, pick(PATIENT_KEYS if self.is_patient else KEYS))
        elif controls := self.controls(top):
            self.click(pick(controls))

    def controls(self, top):
        kinds = QAbstractButton | QComboBox | QLineEdit | QPlainTextEdit | QAbstractItemView | QGraphicsView
        found = [each for each in top.findChildren(QWidget) if each.isVisible() and each.isEnabled()]
        found = [each for each in found if isinstance(each, kinds) and each.window() is top]
        found = [each for each in found if not self.window.workspace.sidebar.isAncestorOf(each)]
        if self.is_patient:
            topbar = self.window.workspace.topbar
            found = [each for each in found if not is_a_way_out(each) and not topbar.isAncestorOf(each)]
        return found + 8 * [each for each in found if isinstance(each, QGraphicsView)]

    def click(self, control):
        pick = self.luck.choice
        if isinstance(control, QLineEdit | QPlainTextEdit):
            control.setFocus()
            control.selectAll()
            QTest.keyClicks(control, pick(TEXTS))
        elif isinstance(control, QAbstractButton | QComboBox):
            QTest.mouseClick(control, LEFT, pos=QPoint(8, control.height() // 2))
        else:
            port = control.viewport()
            start, end = (
                QPoint(*(self.luck.randrange(max(2, each)) or 1 for each in port.size().toTuple())) for _ in "ab"
            )
            if isinstance(control, QGraphicsView) and hasattr(control, "court"):
                scene = control.court
                start = control.mapFromScene(pick([*scene.suits.values(), scene.ball]).pos())
                end = control.point_of(pick(sorted(scene.lit))) if scene.lit else end
            QTest.mousePress(port, LEFT, pos=pick((start, end, end)))
            QTest.mouseMove(port, end)
            QTest.mouseRelease(port, LEFT, pos=end)


@pytest.fixture(autouse=True)
def nothing_outside(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: False)


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_random_clicks_and_keys_break_nothing(new, open_window, sport):
    app = open_window(new(sport, teams=4, games=6))
    monkey = Monkey(app.window, seed=1)
    steps = long_size(1000) if IS_LONG else 24
    resident, allocated, blocks = [], [], []
    for tenth in range(1, 11):
        if tenth == 3:  # a restore makes the screens again, so from here on it would hide growth, or pass for it
            monkey.avoided = (*LEAVES, "Restore")
            for screen in app.keys:  # each is built once, which is not growth
                app.window.workspace.show_screen(screen)
        monkey.play(steps)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if IS_LONG:
            resident.append(round(megabytes()))
            allocated.append(round(megabytes_allocated()))
            blocks.append(sys.getallocatedblocks())  # Python's small objects, which are not on that heap
    assert checking.problems(app.bridge.store) == []
    if IS_LONG:
        print(f"{sport}, after each {steps} clicks and keys: {resident=}, {allocated=}, {blocks=}")
        # The least of three, since a zoomed court or a preview that happens to be open takes several megabytes.
        assert min(allocated[7:]) - min(allocated[3:6]) < 15
        assert blocks[9] - blocks[4] < 100_000


def to_a_match(app):
    while len(arena.unfinished(app.runner.store)) < 2:
        start_a_game(app.runner)
        app.bridge.send(match.StartPlay())
    app.go("court")


def to_the_post(app):
    to_a_match(app)
    play_by_post(app.window, app.bridge)
    now = arena.match_in_progress(app.runner.store)
    app.dialog.box.setPlainText("\n".join(wording.line(now, pilot, ["go to the ball, shoot"]) for pilot in now.figures))


def to_the_workshop(app):
    app.go("club")
    app.click("New design…")


def to_the_off_season(app):
    list(days.advance(app.runner, 12, as_suggested=True, plays="all"))
    app.go("season")
    app.bridge.next_season_wanted.emit()


@pytest.mark.parametrize(
    ("sport", "lead"),
    [
        ("tlachtli", to_a_match),
        ("tlachtli", to_the_post),
        ("tlachtli", to_the_workshop),
        ("baseball", to_the_off_season),
    ],
)
def test_random_use_breaks_nothing_in_places_that_chance_seldom_reaches(new, open_window, sport, lead):
    sent = Counter()
    for seed in range(1, 1 + (long_size(40) if IS_LONG else 1)):
        app = open_window(new(sport, teams=2, games=2))
        lead(app)
        app.bridge.requested.connect(lambda request: sent.update([type(request.command).__name__]))
        Monkey(app.window, seed, is_patient=True).play(60 if IS_LONG else 25)
        assert checking.problems(app.bridge.store) == []
        app.quit()
    print(f"{lead.__name__}: {dict(sent)}")
