"""The board with its score line, the words about the hex that is pointed at, its zoom buttons and its picture menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QSizePolicy, QWidget

from sideline.rules.direction import left_to_right
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.match import Match
from sideline.services.files.output import replacing
from sideline.services.league.crests import Sides
from sideline.services.reports.links import every_name
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.scene import sides_of
from sideline_ui.sports.tlachtli.court.view import BoardView
from sideline_ui.widgets.basics import Elided, Label, button, column, menu_button, offer, restyle, row
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.dialogs import ask_to_save
from sideline_ui.widgets.links import LinkLabel

SIGNS = ("●", "■")
_WIDTH = 1600  # of a saved picture, in pixels
_HEAD = 64  # the height of its score line


class BoardCard(QFrame):
    def __init__(self, bridge: Bridge, transcript: Callable[[], str], *tools: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self._bridge = bridge
        self._transcript = transcript
        self.view = BoardView(partial(sides_of, bridge.store))
        self.view.sides_shown.connect(self._show_sides)
        self.crests = (Crest(26), Crest(26))
        self.sides = (LinkLabel(look="title"), LinkLabel(look="title"))
        self.score = Label(look="headline")
        self.when = Elided(look="muted")
        # Below the board, where they cover nothing. Their length must never resize it.
        self.words = Label()
        self.words.setWordWrap(True)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.words.setFixedHeight(2 * self.words.fontMetrics().lineSpacing())
        self.error = ""  # of what was typed. It takes the words' place until it is put right
        self.view.said.connect(self._show_words)
        self.share = menu_button("Export", self._offer_pictures, "small")
        zooms = []
        for text, name, factor in (("−", "Zoom out", 0.8), ("+", "Zoom in", 1.25), ("Fit", "Show the whole court", 0)):
            zoom = button(text, partial(self.view.zoom_smoothly, factor), "small", name)
            zoom.setAccessibleName(name)
            zooms.append(zoom)
        self.when.setAlignment(Qt.AlignmentFlag.AlignCenter)
        names = row(None, self.crests[0], self.sides[0], self.score, self.sides[1], self.crests[1], None, spacing=6)
        self._tools = row(*tools, self.when, self.share, spacing=5, grows=self.when)
        top = column(names, self._tools, spacing=0)  # the names have a line to themselves, so they are seldom cut
        self._foot = row(self.words, *zooms, spacing=5, grows=self.words)
        self._column = column(top, self.view, self._foot, spacing=2, grows=self.view)
        self.setLayout(self._column)
        self._column.setContentsMargins(8, 3, 8, 4)

    def add_tools(self, *tools: QWidget) -> None:
        """Puts buttons beside Export."""
        for tool in tools:
            self._tools.insertWidget(self._tools.indexOf(self.share), tool)

    def add_above_board(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.indexOf(self.view), widget)

    def add_before_words(self, widget: QWidget) -> None:
        self._foot.insertWidget(0, widget)

    def add_after_words(self, widget: QWidget) -> None:
        self._foot.insertWidget(self._foot.indexOf(self.words) + 1, widget)

    def show_error(self, error: str) -> None:
        self.error = error
        restyle(self.words, "look", "error" if error else "")
        self._show_words(self.view.bubble)

    def _show_words(self, words: str) -> None:
        self.words.setText(self.error or words.replace("\n", " · "))

    def _show_sides(self, sides: Sides) -> None:
        for index, label in enumerate(self.sides):
            style = f"QLabel {{ color: {theme.colours().readable(sides.colours[index])}; }}"
            if style != label.styleSheet():
                label.setStyleSheet(style)
            self.crests[index].show_look(sides.looks[index] if sides.looks else None)

    def show_score(self, teams: tuple[str, str], score: tuple[int, int], when: str) -> None:
        self.sides[0].setText(f"{SIGNS[0]} {teams[0]}")
        self.sides[1].setText(f"{teams[1]} {SIGNS[1]}")
        for side, team in zip(self.sides, teams, strict=True):
            side.lead_to(every_name(self._bridge.store).first_in(team))
        self.score.setText(f" {score[0]} : {score[1]} ")
        self.when.setText(when)

    def show_match(self, match: Match, board: Board, when: str) -> None:
        if not match.is_free_for_all:
            self.show_score(match.teams, board.score, when)
            return
        for side in self.sides:
            side.setText("")
            side.lead_to(None)
        for crest in self.crests:
            crest.show_look(None)
        self.score.setText("Free-for-all")
        leaders = f" · {match.score}" if any(board.score) and not match.is_over else ""
        self.when.setText(f"{when}{leaders}")

    def _offer_pictures(self, menu: QMenu) -> None:
        offer(menu, "Copy the board as a picture", self._copy)
        offer(menu, "Copy every move as text", self._copy_transcript)
        menu.addSeparator()
        for kind in ("png", "svg"):
            offer(menu, f"Save the board as {kind.upper()}…", partial(self._save, kind))

    @property
    def _heading(self) -> str:
        return f"{self.sides[0].whole} {self.score.text()} {self.sides[1].whole}   {self.when.whole}"

    @property
    def _size(self) -> QSize:
        whole = self.view.court.sceneRect()
        return QSize(_WIDTH, _HEAD + min(4 * _WIDTH, int(_WIDTH * whole.height() / whole.width())))

    def _draw(self, device: QPaintDevice) -> None:
        scene = self.view.court
        size = self._size
        font = theme.font(bold=True)
        was_pointing = scene.cursor.isVisible()
        scene.cursor.hide()
        self.view.rest()
        with QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(0, 0, size.width(), size.height(), QColor(scene.colours.card))
            scene.render(painter, QRectF(0, _HEAD, size.width(), size.height() - _HEAD), scene.sceneRect())
            font.setPixelSize(28)
            painter.setFont(font)
            painter.setPen(QColor(scene.colours.ink))
            head = painter.fontMetrics().elidedText(self._heading, Qt.TextElideMode.ElideMiddle, _WIDTH - 20)
            painter.drawText(QRectF(0, 0, _WIDTH, _HEAD), Qt.AlignmentFlag.AlignCenter, left_to_right(head))
        scene.cursor.setVisible(was_pointing)

    def _picture(self) -> QImage:
        image = QImage(self._size, QImage.Format.Format_RGB32)
        self._draw(image)
        return image

    def _copy(self) -> None:
        QApplication.clipboard().setImage(self._picture())
        self._bridge.told.emit("Copied the board as a picture.")

    def _copy_transcript(self) -> None:
        QApplication.clipboard().setText(self._transcript())
        self._bridge.told.emit("Copied every move, with where everyone stands.")

    def _save(self, kind: str) -> None:
        path = ask_to_save(self.window(), "Save the board", Path.home() / f"board.{kind}", kind.upper())
        if not path:
            return
        try:
            with replacing(path) as scratch:
                if kind == "svg":
                    scratch.write_text(self.view.court.as_svg(left_to_right(self._heading)), encoding="utf-8")
                elif not QPixmap.fromImage(self._picture()).save(str(scratch), "PNG"):
                    raise Refusal(f"{path} could not be written.")
        except Refusal as refusal:
            self._bridge.refused.emit(str(refusal))
        else:
            self._bridge.told.emit(f"Saved the board to {path}.")
