"""Random clicks and keys in the real window. pytest-qt fails the test on any exception or Qt warning."""

import gc
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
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
    QWidget,
)

from driver import LEFT, Key
from helpers import IS_LONG
from sideline.services.files import checking

KEYS = [
    *"1234wkgfdosqclritbpxahme ",
    *[Key.Key_Return] * 5,
    Key.Key_Up,
    Key.Key_Down,
    Key.Key_Left,
    Key.Key_Escape,
    Key.Key_Tab,
]
SHORTCUTS = [*map(Key, range(Key.Key_1, Key.Key_9 + 1)), *[Key.Key_4] * 6, Key.Key_Z, Key.Key_Z, Key.Key_D, Key.Key_F]
TEXTS = ["3", "0", "99", "a<b>&", "3 Mar", "2@9", " ", "20", "19", "1s", "qd"]
LEAVES = ("Quit", "sample", "Open", "New campaign", "New…", "Other campaigns")  # the campaign, or the program


def megabytes():
    gc.collect()
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


class Monkey:
    """A timer takes each step, so that it goes on inside a menu or a dialog that blocks."""

    def __init__(self, window, seed):
        self.window, self.luck, self.loop, self.left = window, Random(seed), QEventLoop(), 0

    def play(self, steps):
        self.left = steps
        QTimer.singleShot(0, self.step)
        self.loop.exec()

    def step(self):
        popup, top = QApplication.activePopupWidget(), QApplication.activeModalWidget() or self.window
        if self.left <= 0 and not popup and top is self.window:
            self.loop.quit()
            return
        QTimer.singleShot(0, self.step)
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
        items = [each for each in items if not any(word in each.text().replace("&", "") for word in LEAVES)]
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
        if top is not self.window and chance < 0.25:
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
            QTest.keyClick(focus, pick(KEYS))
        elif controls := self.controls(top):
            self.click(pick(controls))

    def controls(self, top):
        kinds = QAbstractButton | QComboBox | QLineEdit | QPlainTextEdit | QAbstractItemView | QGraphicsView
        found = [each for each in top.findChildren(QWidget) if each.isVisible() and each.isEnabled()]
        found = [each for each in found if isinstance(each, kinds) and each.window() is top]
        found = [each for each in found if not self.window.workspace.sidebar.isAncestorOf(each)]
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


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_random_clicks_and_keys_break_nothing(new, open_window, sport, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    app, marks = open_window(new(sport, teams=4, games=6)), []
    for screen in app.keys:  # each is built once, which is not growth
        app.go(screen)
    monkey = Monkey(app.window, seed=1)
    for _ in range(10):
        monkey.play(1000 if IS_LONG else 30)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        marks += [round(megabytes())] if IS_LONG else []
    assert checking.problems(app.bridge.store) == []
    if IS_LONG:
        print(f"{sport}: megabytes after each 1,000 clicks and keys: {marks}")
        assert marks[-1] - marks[4] < 15
