"""The table display: a second window for a television, with the game and the last roll in large type."""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from sideline.rules.challenge_text import describe_dice
from sideline.rules.direction import left_to_right
from sideline.services.league.challenges import counters
from sideline.services.reports import story_cards
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.contest import contest_in
from sideline_ui.widgets.crest import paint_crest
from sideline_ui.widgets.story.drawing import paint_story_card
from sideline_ui.widgets.thrown_dice import paint_dice

# Laid out once at this size, and scaled to the window.
_WIDTH = 1280
_HEIGHT = 720
_GAME_AREA = QRectF(24, 132, 860, 564)
_ROLL_AREA = QRectF(904, 132, 352, 564)
_LEFT = Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignRight
_CENTRE = Qt.AlignmentFlag.AlignHCenter


class TableDisplay(QWidget):
    """It only reads, and passes keys on to the main window. A double click or F11 fills the screen."""

    def __init__(self, bridge: Bridge, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Table display (double-click to fill the screen) – Sideline")
        height = min(540, self.screen().availableSize().height() - 50)  # leaving room for the title bar
        self.resize(height * _WIDTH // _HEIGHT, height)
        self._bridge = bridge
        self._workspace = parent
        view_class = find_plugin(bridge.store.campaign.sport.key).game_view_class()
        self._view = view_class(bridge, _GAME_AREA, self)
        self._view.moved.connect(self.update)
        bridge.asked.connect(self.refresh)
        self.refresh()

    def place_on(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.move(screen.availableGeometry().topLeft())
        if QApplication.platformName().startswith("wayland"):  # where only a full-screen window may choose its screen
            self.setWindowState(Qt.WindowState.WindowFullScreen)

    def refresh(self) -> None:
        scoreboard = self._view.refresh()
        self.teams = scoreboard.teams
        self.score = scoreboard.score
        self.when = scoreboard.when
        self.dice, self.news = self._roll_in_progress() or scoreboard.last_roll or self._last_logged_roll()
        roll = self._bridge.runner.open_roll
        self.waiting = roll.ask.heading if roll and roll.ask.heading != self.news else ""
        self.setAccessibleName(f"{self.teams[0]} {self.score} {self.teams[1]}. {self.when}. {self.dice}. {self.news}")
        tally = scoreboard.tally or counters(self._bridge.store).tally
        self.story_card = story_cards.in_play(self._bridge.store, tally)
        self.setAccessibleDescription(self.story_card.summary if self.story_card else "")
        self.update()

    def _roll_in_progress(self) -> tuple[str, str] | None:
        """Returns the open roll's newest dice, and what they are for."""
        roll = self._bridge.runner.open_roll
        contest = contest_in(roll)
        if contest and describe_dice(contest):
            news = contest.verdict if contest.is_rolled else contest.title
            return describe_dice(contest), news
        if roll and roll.shown:
            asked, dice, successes = roll.shown[-1]
            news = f"{asked}: {successes}" if successes else asked
            return dice, news
        return None

    def _last_logged_roll(self) -> tuple[str, str]:
        store = self._bridge.store
        team_id = None if store.games.holds_up() else self._bridge.team_id
        entries = store.log.newest(30, team_id=team_id)
        if self._view.has_game:  # which may be over, and have ended on the other side's roll
            entries += store.log.newest(30, day=store.campaign.today, kinds=("game", "court", "injury"))
        for entry in sorted(entries, key=lambda entry: -entry.id):
            is_another_teams_card = entry.kind == "card" and entry.team_id != self._bridge.team_id
            if entry.dice and not is_another_teams_card:
                return entry.dice, self._view.headline(entry.text)
        return "", "Nothing has been rolled yet."

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.ground))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - scale * _WIDTH) / 2, (self.height() - scale * _HEIGHT) / 2)
            painter.scale(scale, scale)
            painter.setPen(QColor(colours.line))
            painter.setBrush(QColor(colours.card))
            roll_area = QRectF(_ROLL_AREA)
            roll_area.setBottom(self._view.area.bottom())
            for area in (self._view.area, roll_area):
                painter.drawRoundedRect(area, 12, 12)
            self._paint_score(painter)
            self._paint_roll(painter)
            self._paint_game(painter)

    def _paint_score(self, painter: QPainter) -> None:
        colours = theme.colours()
        width = 260 if any(self.teams) else _WIDTH - 48
        _write(painter, QRectF((_WIDTH - width) / 2, 10, width, 78), self.score, 64, colours.ink, _CENTRE)
        sides = self._view.sides
        _write(painter, QRectF(24, 24, 408, 60), self.teams[0], 42, colours.readable(sides.colours[0]), _RIGHT)
        _write(painter, QRectF(848, 24, 408, 60), self.teams[1], 42, colours.readable(sides.colours[1]), _LEFT)
        if sides.looks and any(self.teams):
            for left, look in zip((444, 776), sides.looks, strict=True):
                paint_crest(painter, left, 50, 60, look)
        _write(painter, QRectF(24, 88, _WIDTH - 48, 36), self.when, 26, colours.muted, _CENTRE, bold=False)

    def _paint_roll(self, painter: QPainter) -> None:
        colours = theme.colours()
        left = _ROLL_AREA.left() + 20
        width = _ROLL_AREA.width() - 40
        bottom = self._view.area.bottom() - 12
        if self.waiting:
            bottom -= 108
            _write(painter, QRectF(left, bottom + 4, width, 26), "NOW", 18, colours.muted)
            _write(painter, QRectF(left, bottom + 30, width, 78), self.waiting, 26, colours.nagging)
        # What came of the roll is the headline. Its faces are not its totals, so they are only ever drawn as dice.
        _write(painter, QRectF(left, 148, width, 26), "THE LAST ROLL", 18, colours.muted)
        headline = re.sub(r"(?<=\d) against (?=[\d−])", "\xa0against\xa0", self.news)  # on one line
        top = 192 + _write(painter, QRectF(left, 178, width, 0.65 * (bottom - 178)), headline, 38, colours.ink)
        paint_dice(painter, QRectF(left, top, width, bottom - top), self.dice, 72)

    def _paint_game(self, painter: QPainter) -> None:
        if self._view.has_game:
            if self.story_card:
                foot = QRectF(24, _GAME_AREA.bottom(), _WIDTH - 48, _HEIGHT - _GAME_AREA.bottom())
                _write(painter, foot, self.story_card.summary, 20, theme.colours().ink, _CENTRE)
            self._view.paint(painter)
        elif self.story_card:
            _paint_story(painter, self.story_card)
        else:
            area = _GAME_AREA.adjusted(0, 250, 0, 0)
            _write(painter, area, "The game will show here.", 30, theme.colours().muted, _CENTRE, bold=False)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._bridge.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._bridge.redo()
        else:
            main_window = self._workspace.window()
            QApplication.sendEvent(main_window.focusWidget() or main_window, event)


def _paint_story(painter: QPainter, dealt: story_cards.StoryCardRow) -> None:
    colours = theme.colours()
    story = dealt.story
    paint_story_card(painter, QRectF(56, 190, 320, 448), story)
    _write(painter, QRectF(408, 190, 450, 72), dealt.headline, 28, colours.muted)
    _write(painter, QRectF(408, 266, 450, 260), story.prompt, 38, colours.ink, bold=False)
    effect = f"{story.effect}\n{dealt.bennie}" if dealt.bennie else story.effect
    _write(painter, QRectF(408, 544, 450, 94), effect, 34, colours.nagging if story.modifier < 0 else colours.good)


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
    """Draws the text as large as fits, up to `pixels`. Returns the height that it took."""
    text = left_to_right(text)
    font = theme.font(bold=bold)
    flags = align | Qt.TextFlag.TextWordWrap
    for size in range(pixels, 9, -2):
        font.setPixelSize(size)
        painter.setFont(font)
        needed = painter.boundingRect(area, flags, text)
        if needed.height() <= area.height() and needed.width() <= area.width():
            break
    painter.setPen(QColor(colour))
    painter.drawText(area, flags, text)
    return min(area.height(), needed.height()) if text else 0
