"""What has happened since your last turn, and the playing back of it."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame

from sideline.services.reports.links import Link, Names
from sideline.services.sports.tlachtli.since import Happening, Since
from sideline_ui import theme
from sideline_ui.widgets.basics import Elided, Label, Rows, allow, button, column, frame, restyle, row, scrolled, tip
from sideline_ui.widgets.links import Sentence
from sideline_ui.widgets.play_by_play import PlayByPlay

_STEP_TIME = 850  # milliseconds


class HappeningLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("happening")
        self.sign = Label()
        self.sign.setFixedWidth(12)
        self.sign.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.words = Sentence()
        self.words.is_tab_stop = False  # these would stand between the game's controls
        layout = row(self.sign, self.words, spacing=3, grows=self.words)
        layout.setContentsMargins(0, 1, 0, 1)
        self.setLayout(layout)

    def show_happening(self, happening: Happening) -> None:
        pilot = happening.pilot
        self.sign.setText(pilot.sign if pilot else "")
        style = f"QLabel {{ color: {theme.colours().readable(pilot.colour)}; }}" if pilot else ""
        if style != self.sign.styleSheet():
            self.sign.setStyleSheet(style)
        links = [Link("player", badge.player_id, badge.short_name) for badge in happening.named]
        self.words.say(happening.text, Names(links))
        self.setToolTip(tip(f"{happening.step.text}\n{happening.step.dice}".strip()))


class SinceCard(QFrame):
    replayed = Signal(object, object)  # the Step to show, and the Happenings up to it
    replay_ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.since = Since("")
        self._shown = 0  # how many of the happenings have been played back
        self.title = Elided(look="caption")
        self.whole = button("Whole log", self._show_list, "link", "Every line of this match, the newest first (L)")
        self.whole.setCheckable(True)
        self.replay = button("▶ Replay", self._start_or_stop, "link")
        for control in (self.whole, self.replay):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board
        self.lines = Rows(HappeningLine)
        self.nothing = Label("Nothing yet.", "muted")
        self.plays = PlayByPlay("court", "injury")
        self._listing = scrolled(frame(column(self.nothing, self.lines, self.plays, None, spacing=0)))
        self._listing.verticalScrollBar().rangeChanged.connect(self._scroll_to_the_newest)
        head = row(self.title, self.whole, self.replay, spacing=4, grows=self.title)
        layout = column(head, self._listing, spacing=3, grows=self._listing)
        layout.setContentsMargins(12, 6, 6, 6)
        self.setLayout(layout)
        self.timer = QTimer(self, interval=_STEP_TIME)
        self.timer.timeout.connect(self._play_on)

    @property
    def is_replaying(self) -> bool:
        return self.timer.isActive()

    def show_since(self, since: Since) -> None:
        self._halt()
        self.since = since
        for line, happening in zip(self.lines.take(len(since.happenings)), since.happenings, strict=True):
            line.show_happening(happening)
        allow(self.replay, None if since.happenings else "Nothing has happened since.", "Show these on the board (Y)")
        self._show_list()

    def _show_list(self) -> None:
        is_whole = self.whole.isChecked()
        self.title.setText("PLAY BY PLAY" if is_whole else self.since.title.upper())
        self.plays.setVisible(is_whole)
        self.lines.setVisible(not is_whole)
        self.nothing.setVisible(not is_whole and not self.since.happenings)
        self._scroll_to_the_newest()

    def _scroll_to_the_newest(self) -> None:
        bar = self._listing.verticalScrollBar()
        bar.setValue(0 if self.whole.isChecked() else bar.maximum())

    def _start_or_stop(self) -> None:
        if self.is_replaying:
            self.stop()
            return
        self.whole.setChecked(False)
        self._show_list()
        self.replay.setText("■ Stop")
        self._shown = 0
        self.timer.start()
        if self.since.before:
            self.replayed.emit(self.since.before._replace(flight=(), is_goal=False), ())
        else:
            self._play_on()

    def _play_on(self) -> None:
        happenings = self.since.happenings
        if self._shown == len(happenings):
            self.stop()
            return
        self._light(self.lines.shown[self._shown])
        self._shown += 1
        self.replayed.emit(happenings[self._shown - 1].step, happenings[: self._shown])

    def stop(self) -> None:
        if self.is_replaying:
            self._halt()
            self.replay_ended.emit()

    def _halt(self) -> None:
        self.timer.stop()
        self.replay.setText("▶ Replay")
        self._light(None)

    def _light(self, lit: HappeningLine | None) -> None:
        for line in self.lines.shown:
            restyle(line, "look", "lit" if line is lit else "")
        if lit:
            self._listing.ensureWidgetVisible(lit, 0, 0)
