"""The box that everyone's orders are pasted into."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QColor, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from sideline.services.sports.tlachtli.post import reader
from sideline.services.sports.tlachtli.post.chat import PASTE_BREAK
from sideline.services.sports.tlachtli.post.order_book import Line
from sideline_ui import theme

_EXAMPLE = (
    "Paste each message here, chat and all, or type orders:\n\n"
    "7: move 1408, kick 1403\n"
    "9: go to the ball, shoot at 30% or better\n"
    "4: attack 2, never block"
)


class OrdersBox(QPlainTextEdit):
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Orders")
        self.setTabChangesFocus(True)
        self.setPlaceholderText(_EXAMPLE)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """A message goes at the end, apart from the last one. A word or a hex goes where the cursor is."""
        text = source.text()
        cursor = self.textCursor()
        kept = len(self.toPlainText()) - len(cursor.selectedText())
        if reason := reader.why_too_long(kept + len(text)):
            self.refused.emit(f"Nothing was pasted. {reason}")
            return
        text = "\n".join(text.splitlines())
        if (":" in text or "\n" in text) and not cursor.hasSelection():
            cursor.movePosition(QTextCursor.MoveOperation.End)
            before = self.toPlainText()
            gap = "" if before.endswith("\n") else "\n"
            text = f"{gap}{PASTE_BREAK}\n{text.strip()}\n" if before.strip() else f"{text.strip()}\n"
        cursor.insertText(text)
        self.setTextCursor(cursor)

    def wipe(self) -> None:
        """Empties the box in a way that Ctrl+Z takes back."""
        self.selectAll()
        self.textCursor().removeSelectedText()
        self.setFocus()

    def mark(self, lines: Sequence[Line]) -> None:
        """Colours the lines that change nothing, and those that replace an earlier order."""
        colours = theme.colours()
        washes = {line.number: colours.nagging_wash for line in lines if line.replaces}
        washes |= {line.number: colours.serious_wash for line in lines if line.kind == "refused"}
        marks = []
        for number, wash in washes.items():
            mark = QTextEdit.ExtraSelection()
            mark.cursor = self._line(number)
            mark.format.setBackground(QColor(wash))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)

    def go_to(self, line_number: int) -> None:
        cursor = self._line(line_number)
        cursor.clearSelection()
        self.setTextCursor(cursor)
        self.setFocus()

    def _line(self, number: int) -> QTextCursor:
        cursor = QTextCursor(self.document().findBlockByNumber(number - 1))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor
