"""Boxes to type in. Each keeps what was typed when it is refused, and none changes under a passing wheel."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from PySide6.QtCore import QCoreApplication, QDate, QElapsedTimer, QEvent, QLocale, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QIcon, QKeyEvent, QKeySequence, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QCalendarWidget,
    QComboBox,
    QCompleter,
    QLineEdit,
    QListView,
    QMenu,
    QPlainTextEdit,
    QSpinBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStylePainter,
    QToolTip,
    QWidget,
    QWidgetAction,
)

from sideline.rules.dates import parse_date
from sideline.rules.direction import left_to_right
from sideline.rules.refusal import Refusal
from sideline.rules.wording import fold, short_date
from sideline_resources import resource
from sideline_ui.widgets.basics import restyle, shortened, tip

MARK_CHANGED = QEvent.Type(QEvent.registerEventType())  # tells a window that a box became wrong, or right again


def finish_typing() -> None:
    """Saves whatever is being typed, as if the user had left the box."""
    if box := QApplication.focusWidget():
        box.clearFocus()
        box.setFocus()


def mark_wrong(box: QWidget, is_wrong: bool) -> None:
    if bool(box.property("wrong")) != is_wrong:
        QCoreApplication.postEvent(box.window(), QEvent(MARK_CHANGED))
    restyle(box, "wrong", is_wrong)


def _is_campaign_undo(event: QEvent, is_typing: bool) -> bool:
    """Says whether this is an Undo or Redo for the campaign. A text box would claim it even with nothing typed."""
    if is_typing or event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


class TextBox(QLineEdit):
    committed = Signal(str)

    def __init__(self, name: str, hint: str = "", text: str = "", suggestions: Iterable[str] = ()) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.editingFinished.connect(self._commit)
        if words := list(suggestions):
            completer = QCompleter(words, self)
            self.setCompleter(completer)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)

    def show_value(self, text: str) -> None:
        if not self.property("wrong") and not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        is_typing = self.isModified() and bool(self.text())
        if _is_campaign_undo(event, is_typing):
            return False
        return super().event(event)

    def _commit(self) -> None:
        self.setModified(False)
        self.committed.emit(self.text())


class NotesBox(QPlainTextEdit):
    committed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Notes")
        self.setTabChangesFocus(True)
        self.setFixedHeight(96)

    def show_value(self, text: str) -> None:
        if not self.property("wrong") and not self.document().isModified() and text != self.toPlainText():
            self.setPlainText(text)

    def event(self, event: QEvent) -> bool:
        is_typing = event.type() == QEvent.Type.ShortcutOverride and self.document().isModified()
        if _is_campaign_undo(event, is_typing):
            return False
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified():
            self.document().setModified(False)
            self.committed.emit(self.toPlainText())


class NumberBox(QSpinBox):
    """Its arrows stop at the limits, but any number can be typed, so that a wrong one is explained, not clipped."""

    def __init__(self, name: str, low: int, high: int, value: int = 0) -> None:
        super().__init__()
        self.limits = (low, high)
        self.setAccessibleName(name)
        self.setRange(-9999, 9999)
        self.setValue(value)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        digits = max(2, len(str(high)))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * digits) + 38)

    def show_value(self, value: int) -> None:
        if not self.property("wrong") and value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def stepBy(self, steps: int) -> None:
        self.interpretText()
        low, high = self.limits
        self.setValue(min(high, max(low, self.value() + steps)))
        self.selectAll()

    def event(self, event: QEvent) -> bool:
        if _is_campaign_undo(event, is_typing=False):
            return False
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Choices(QListView):
    """A list in which typing finds any word of a choice, so that a surname will do."""

    def __init__(self) -> None:
        super().__init__()
        self._typed = ""
        self._since_last_key = QElapsedTimer()

    def keyboardSearch(self, search: str) -> None:
        if not self._since_last_key.isValid() or self._since_last_key.elapsed() > 1500:
            self._typed = ""
        self._typed += fold(search)
        self._since_last_key.start()
        for line in range(self.model().rowCount()):
            index = self.model().index(line, 0)
            if f" {self._typed}" in f" {fold(index.data())}":
                self.setCurrentIndex(index)
                return


class _ChoiceDelegate(QStyledItemDelegate):
    def displayText(self, value: str, locale: QLocale | QLocale.Language) -> str:
        return left_to_right(value)


class Picker(QComboBox):
    """A choice among values, each with its text. Only the user's own choice emits `picked`."""

    picked = Signal(object)

    def __init__(self, name: str, choices: Iterable[tuple[Any, str]] = (), letters: int = 8) -> None:
        super().__init__()
        self._choices: list[tuple[Any, str]] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setView(_Choices())
        self.setItemDelegate(_ChoiceDelegate(self))  # the stock one ignores the style sheet's padding
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.activated.connect(lambda: self.picked.emit(self.value))
        self.offer(choices)

    @property
    def value(self) -> Any:
        if self.currentIndex() < 0:
            return None
        value, _ = self._choices[self.currentIndex()]
        return value

    def offer(self, choices: Iterable[tuple[Any, str]]) -> None:
        """Replaces the choices. The one that was picked stays picked, if it is among them."""
        new = list(choices)
        if new == self._choices:
            return
        had_choices = bool(self._choices)
        picked = self.value
        self._choices = new
        self.clear()
        self.addItems([text for _, text in new])
        if had_choices:
            self.show_value(picked)
        else:
            self.setCurrentIndex(0)

    def show_value(self, value: object) -> None:
        """Shows the choice that has this value, or else the first."""
        values = [choice for choice, _ in self._choices]
        self.setCurrentIndex(values.index(value) if value in values else 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self.isEnabled():
            # The choice comes first, since the box may have cut it short.
            QToolTip.showText(event.globalPos(), tip(self.currentText()) + self.toolTip(), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paints as Qt does, except that a long choice ends in an ellipsis and not in half a letter."""
        option = QStyleOptionComboBox()
        box = QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(box, option, QStyle.SubControl.SC_ComboBoxEditField, self).width()
        painter = QStylePainter(self)
        with painter:
            option.currentText = shortened(painter, option.currentText, room)
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(600, self.view().sizeHintForColumn(0) + 24))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class DateBox(TextBox):
    """A date that is typed freely, stepped with the arrow keys, or picked from a calendar."""

    changed = Signal()

    def __init__(self, name: str, day: date) -> None:
        super().__init__(name)
        self.last_day = day  # the last one that could be read
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("30 May 2028") + 48)
        calendar = self.addAction(QIcon(str(resource("icons", "down.svg"))), QLineEdit.ActionPosition.TrailingPosition)
        calendar.setText("Calendar")
        calendar.triggered.connect(self._open_calendar)
        self.committed.connect(self._read)
        self.show_day(day)

    @property
    def day(self) -> date:
        """Returns the typed date, and refuses what is not one."""
        return parse_date(self.text(), self.last_day.year)

    def show_day(self, day: date) -> None:
        self.last_day = day
        self.setText(f"{short_date(day)} {day.year}")
        self.setToolTip("")
        mark_wrong(self, False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._read()
            step = 1 if event.key() == Qt.Key.Key_Up else -1
            self._pick(self.last_day + timedelta(days=step))
        else:
            super().keyPressEvent(event)

    def _read(self) -> None:
        try:
            self._pick(self.day)
        except Refusal as refusal:
            mark_wrong(self, True)
            self.setToolTip(tip(str(refusal)))
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)

    def _pick(self, day: date) -> None:
        is_new = day != self.last_day
        self.show_day(day)
        if is_new:
            self.changed.emit()

    def _open_calendar(self) -> None:
        menu = QMenu(self)
        calendar = QCalendarWidget()
        day = self.last_day
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        calendar.setSelectedDate(QDate(day.year, day.month, day.day))
        for signal in (calendar.clicked, calendar.activated):
            signal.connect(lambda picked: self._pick(picked.toPython()))
            signal.connect(menu.close)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(calendar)
        menu.addAction(holder)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
