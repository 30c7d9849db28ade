"""Works the real window by mouse and keyboard."""

import sys

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from sideline.rules.tlachtli.court import parse_hex

LEFT = Qt.MouseButton.LeftButton
Key = Qt.Key


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        window.showNormal()
        window.resize(1366, 768)
        self.runner.luck.seed(1)
        self.settle()
        self.activate(self.dialog or window)

    def __getattr__(self, name):
        """The workspace's parts: tray, topbar, sidebar, bridge."""
        return getattr(self.window.workspace, name)

    @property
    def runner(self):
        return self.bridge.runner

    @property
    def dialog(self):
        shown = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return shown[-1] if shown else None

    def activate(self, window):
        window.activateWindow()
        self.qtbot.waitUntil(window.isActiveWindow)
        self.settle()

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def quit(self):
        if self.window:
            self.window.quit_unsaved()
            self.bridge.store.close()
            self.window.deleteLater()
            self.window = None
            self.settle()

    def go(self, screen):
        self.click(self.sidebar.buttons[screen])
        return self.screens[screen]

    def click(self, widget):
        if isinstance(widget, str):
            within = self.dialog or self.window
            (widget,) = (
                each for each in within.findChildren(QAbstractButton) if each.isVisible() and each.text() == widget
            )
        assert widget.isVisible() and widget.isEnabled(), widget.toolTip()
        self._front(widget)
        at = QPoint(8, widget.height() // 2) if isinstance(widget, QCheckBox | QRadioButton) else widget.rect().center()
        self.qtbot.mouseClick(widget, LEFT, pos=at)
        self.settle()
        self._front(self.dialog or self.window)

    def _front(self, widget):
        if not widget.window().isActiveWindow():
            self.activate(widget.window())

    def field(self, name):
        within = self.dialog or self.window
        named = (each for each in within.findChildren(QWidget) if each.accessibleName() == name)
        return next(each for each in named if each.isVisible() and not isinstance(each, QLabel))

    def fill(self, box, text, then=Key.Key_Tab):
        box = self.field(box) if isinstance(box, str) else box
        self._front(box)
        box.setFocus()
        self.key(Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        if not text:
            self.key(Key.Key_Delete)
        self.qtbot.keyClicks(QApplication.focusWidget(), text)
        if then:
            self.key(then)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self._front(self.dialog or self.window)
        self.qtbot.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        self.settle()

    def shortcut(self, key):
        self.key(key, Qt.KeyboardModifier.ControlModifier)

    def dice(self, *lines):
        """Type into whatever has the focus, which must be the dice tray."""
        self._front(self.window)
        for line in lines:
            assert QApplication.focusWidget() is self.tray.entry
            self.qtbot.keyClicks(self.tray.entry, line)
            self.key(Key.Key_Return)

    def pick(self, picker, text):
        picker = self.field(picker) if isinstance(picker, str) else picker
        index = picker.findText(text, Qt.MatchFlag.MatchContains)
        assert index >= 0, text
        self._front(picker)
        picker.setFocus()
        while (at := picker.currentIndex()) != index:
            self.key(Key.Key_Down if at < index else Key.Key_Up)
            assert picker.currentIndex() != at

    def choose(self, menu, *texts):
        """Open a menu, or a button's, and click through it."""
        menu = menu.menu() if isinstance(menu, QAbstractButton) else menu
        menu.popup(self.window.geometry().center())
        for text in texts:
            action = next(each for each in menu.actions() if each.text().replace("&", "").startswith(text))
            assert action.isEnabled(), action.toolTip()
            menu.setActiveAction(action)
            self.qtbot.keyClick(menu, Key.Key_Return)
            menu = menu.menuInAction(action) if text != texts[-1] else None
        self.settle()
        self._front(self.dialog or self.window)

    def menu(self, title, *texts):
        bar = self.window.menuBar()
        self.choose(next(each.menu() for each in bar.actions() if each.text() == f"&{title}"), *texts)

    def select(self, table, words):
        line = next(index for index, cells in enumerate(table.lines) if words in " ".join(cells))
        index = table.model().index(line, min(1, table.model().columnCount() - 1))
        table.scrollTo(index)
        self._front(table)
        area = table.visualRect(index)
        beside_the_name = QPoint(area.left() + 2, area.center().y())
        at = beside_the_name if table.links.at(table, area.center()) else area.center()
        self.qtbot.mouseClick(table.viewport(), LEFT, pos=at)
        self.settle()

    def will_answer(self, answer, kind=QDialog):
        """Work the dialog that is about to block. It is closed whatever happens, so that a failure cannot hang."""

        def work():
            dialog = self.dialog
            if not isinstance(dialog, kind):
                QTimer.singleShot(5, self.window, work)
                return
            try:
                answer(dialog)
            finally:
                if dialog.isVisible():
                    dialog.reject()

        QTimer.singleShot(0, work)

    def will_choose_file(self, path):
        def answer(dialog):
            box = dialog.findChild(QLineEdit, "fileNameEdit")
            box.setText(str(path))
            self.qtbot.keyClick(box, Key.Key_Return)

        self.will_answer(answer, QFileDialog)  # long work may let timers run while a form is still open

    def will_print_to(self, path):
        """Answers Print with a file: in Linux's print dialog, or where the others offer a PDF."""

        def answer(dialog):
            dialog.done(QDialog.DialogCode.Accepted)
            dialog.printer().setOutputFileName(str(path))

        if sys.platform == "linux":
            self.will_answer(answer)
        else:
            self.will_choose_file(path)

    def _at(self, spot):
        return self.screens["court"].pane.card.view.point_of(parse_hex(spot))

    def hover_hex(self, spot):
        view = self.screens["court"].pane.card.view
        self.qtbot.mouseMove(view.viewport(), self._at(spot) + QPoint(1, 1))
        self.qtbot.mouseMove(view.viewport(), self._at(spot))
        self.qtbot.waitUntil(lambda: view.spot == parse_hex(spot))
        return view.bubble

    def click_hex(self, spot):
        self.qtbot.mouseClick(self.screens["court"].pane.card.view.viewport(), LEFT, pos=self._at(spot))
        self.settle()

    def drag(self, start, end):
        port = self.screens["court"].pane.card.view.viewport()
        self.qtbot.mousePress(port, LEFT, pos=self._at(start))
        self.qtbot.mouseMove(port, self._at(end))
        self.qtbot.mouseRelease(port, LEFT, pos=self._at(end))
        self.settle()
