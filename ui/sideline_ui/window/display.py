"""The table display: a second window for a television, with the game and the last roll in large type."""

import re
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sideline.rules.baseball import box_score, narration, scorebook
from sideline.rules.baseball.game import Game
from sideline.rules.challenges import describe_dice
from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, parse_court
from sideline.rules.wording import weekday_date
from sideline.services.league import sheets
from sideline.services.sports.baseball import ballpark
from sideline.services.sports.tlachtli import arena, free_play
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.diamond.field import Field, LineScore
from sideline_ui.sports.tlachtli.court.board_card import SIGNS
from sideline_ui.sports.tlachtli.court.scene import CourtScene, token_of
from sideline_ui.widgets.contest import contest_in

# Laid out once at this size, and scaled to the window.
_WIDTH, _HEIGHT = 1280, 720
_PLAY, _SIDE = QRectF(24, 132, 860, 564), QRectF(904, 132, 352, 564)
_FIELD_SCALE = 1.5
_LEFT, _RIGHT, _CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


class TableDisplay(QWidget):
    """It only reads. A double click or F11 fills the screen."""

    def __init__(self, bridge: Bridge, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Table display (double-click to fill the screen) – Sideline")
        self.resize(960, 540)
        self._bridge = bridge
        self._scene: CourtScene | None = None
        self._field, self._line = Field(), LineScore()
        self._field.resize((_PLAY.size() / _FIELD_SCALE).toSize().width(), 296)
        self._line.resize(self._field.width() - 20, self._line.height())
        self._has_game = False
        self.teams, self.score, self.when = ("", ""), "", ""
        self.dice, self.news, self.waiting = "", "", ""
        bridge.asked.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        store, roll = self._bridge.store, self._bridge.runner.open_roll
        team_id = None if store.games.is_unfinished() else self._bridge.team_id  # not every other team's daily card
        last = next((each for each in store.log.newest(30, team_id=team_id) if each.dice), None)
        self.dice, self.news = (last.dice, last.text) if last else ("", "Nothing has been rolled yet.")
        if store.campaign.sport.has_suits:
            self._show_court()
        else:
            self._show_diamond(roll.result if roll and isinstance(roll.result, Game) else ballpark.last_game(store))
        self.waiting = roll.ask.title if roll else ""
        if (contest := contest_in(roll)) and describe_dice(contest):
            self.dice, self.news = describe_dice(contest), contest.verdict if contest.is_rolled else contest.title
        elif roll and roll.shown:
            asked, self.dice, successes = roll.shown[-1]
            self.news = f"{asked}: {successes}" if successes else asked
        self.waiting = "" if self.waiting == self.news else self.waiting
        if self._scene:
            self._scene.light(roll.ask.legal if roll and isinstance(roll.ask, HexAsk) else ())
        self.setAccessibleName(f"{self.teams[0]} {self.score} {self.teams[1]}. {self.when}. {self.dice}. {self.news}")
        self.update()

    def _show_diamond(self, game: Game | None) -> None:
        campaign = self._bridge.store.campaign
        self._has_game = game is not None and (not game.is_over or game.day == campaign.today)
        if not game or not self._has_game:
            self.teams, self.score, self.when = ("", ""), campaign.name, weekday_date(campaign.today)
            return
        (self.when, *_), away, home = box_score.line_score(game)
        self.teams, self.score = (away[0], home[0]), f"{away[-3]} : {home[-3]}"
        self._field.show_game(game, {each.id: each.number for each in self._bridge.store.players.among(game.names)})
        self._line.show_game(game)
        self._line.rows[0][0] = ""  # the inning is in the heading
        if play := game.play:  # it reaches the log only when it is accepted
            self.dice = describe_dice(play.contests[-1]) if play.contests else narration.dice_of(play)
            is_third = game.outs + play.outs == 3
            self.news = narration.describe(play, scorebook.runs_on(game, play), game.names, ends_inning=is_third)

    def _show_court(self) -> None:
        store = self._bridge.store
        match, names = next(iter(arena.matches(store)), None), sheets.team_names(store)
        # A finished match stays up until something else happens on the court.
        if match and match.is_over and [each.text for each in store.log.newest(1, kinds=["court"])] != [match.result]:
            match = None
        court, board = (parse_court(match.court), match.board) if match else free_play.position(store)
        first, second = match.teams if match else (names.get(key or 0, "No team") for key in board.teams)
        self.teams, self.score = (f"{SIGNS[0]} {first}", f"{second} {SIGNS[1]}"), "{} : {}".format(*board.score)
        self.when = court.name if not match else match.result if match.is_over else match.when
        if match and match.is_free_for_all:
            self.teams, self.score, self.when = ("", ""), "Free-for-all", f"{self.when} · {match.score}"
        self._place(court, board, match.damage if match else {}, match.acting if match else 0)

    def _place(self, court: Court, board: Board, damage: dict[int, int], acting: int) -> None:
        store = self._bridge.store
        if not self._scene or (self._scene.court, self._scene.colours) != (court, theme.colours()):
            if self._scene:
                self._scene.deleteLater()
            self._scene = CourtScene(court, self)
        there = [each.id for each in store.players.among(piece.player_id for piece in board.pieces)]
        tokens = {key: token_of(sheets.sheet(store, key), damage.get(key, 0)) for key in there}
        self._scene.show_position(
            replace(board, pieces=tuple(each for each in board.pieces if each.player_id in tokens)), tokens, acting
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, scale = theme.colours(), min(self.width() / _WIDTH, self.height() / _HEIGHT)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.ground))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - scale * _WIDTH) / 2, (self.height() - scale * _HEIGHT) / 2)
            painter.scale(scale, scale)
            painter.setPen(QColor(colours.line))
            painter.setBrush(QColor(colours.card))
            for area in (_PLAY, _SIDE):
                painter.drawRoundedRect(area, 12, 12)
            middle = 260 if any(self.teams) else _WIDTH - 48
            _write(painter, QRectF((_WIDTH - middle) / 2, 10, middle, 78), self.score, 64, colours.ink, _CENTRE)
            for side, (left, align) in enumerate(((24, _RIGHT), (780, _LEFT))):
                _write(painter, QRectF(left, 24, 476, 60), self.teams[side], 42, colours.side(side), align)
            _write(painter, QRectF(24, 88, _WIDTH - 48, 36), self.when, 26, colours.muted, _CENTRE, bold=False)
            self._paint_roll(painter)
            self._paint_play(painter)

    def _paint_roll(self, painter: QPainter) -> None:
        colours, left, width = theme.colours(), _SIDE.left() + 20, _SIDE.width() - 40
        _write(painter, QRectF(left, 148, width, 26), "THE LAST ROLL", 18, colours.muted)
        high = _write(painter, QRectF(left, 178, width, 220), _in_lines(self.dice), 96, colours.good)
        _write(painter, QRectF(left, 190 + high, width, 380 - high), self.news, 28, colours.ink, bold=False)
        if self.waiting:
            _write(painter, QRectF(left, 578, width, 26), "NOW", 18, colours.muted)
            _write(painter, QRectF(left, 604, width, 82), self.waiting, 24, colours.nagging)

    def _paint_play(self, painter: QPainter) -> None:
        if self._scene:
            whole, area = self._scene.sceneRect(), _PLAY.adjusted(10, 10, -10, -10)
            fitted = QRectF(area.topLeft(), whole.size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
            fitted.moveCenter(area.center())
            self._scene.render(painter, fitted, whole)
        elif self._has_game:
            painter.translate(_PLAY.topLeft())
            painter.scale(_FIELD_SCALE, _FIELD_SCALE)
            painter.translate(10, 2)
            self._line.draw(painter)
            painter.translate(-10, self._line.height() + 2)
            self._field.draw(painter)
        else:
            _write(
                painter,
                _PLAY.adjusted(0, 250, 0, 0),
                "The game will show here.",
                30,
                theme.colours().muted,
                _CENTRE,
                bold=False,
            )

    def mouseDoubleClickEvent(self, event: QMouseEvent | None) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.mouseDoubleClickEvent(None)


def _in_lines(dice: str) -> str:
    """A line for each roll. Where a pool's successes are given, its faces would only crowd them."""
    return re.sub(r"s \([\d ]+\)", "", dice).replace(", ", "\n").replace(" against ", "\nagainst\n")


def _write(
    painter: QPainter,
    area: QRectF,
    text: str,
    pixels: int,
    colour: str,
    align: Qt.AlignmentFlag = _LEFT,
    *,
    bold: bool = True,
) -> float:
    """As large as fits, up to this size. Returns the height that it took."""
    font, flags = theme.font(bold=bold), align | Qt.TextFlag.TextWordWrap
    for size in range(pixels, 9, -2):
        font.setPixelSize(size)
        painter.setFont(font)
        needed = painter.boundingRect(area, flags, text)
        if needed.height() <= area.height() and needed.width() <= area.width():
            break
    painter.setPen(QColor(colour))
    painter.drawText(area, flags, text)
    return min(area.height(), needed.height()) if text else 0
