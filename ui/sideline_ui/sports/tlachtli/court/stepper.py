"""Playing a match back on the board: by itself, step by step, or goal by goal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QPen, QShortcut
from PySide6.QtWidgets import QFrame, QPushButton, QSlider, QWidget

from sideline.rules.tlachtli.court import parse_court
from sideline.rules.tlachtli.match import Step
from sideline.services.sports.tlachtli.match_story import Goal, MatchStory, sign_of
from sideline.services.sports.tlachtli.since import trails_of
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.board_card import BoardCard
from sideline_ui.sports.tlachtli.court.transcript import transcript
from sideline_ui.widgets.basics import Label, allow, button, column, restyle, row
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.thrown_dice import ThrownDice

_SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Fastest"}
_MOVE_TIME = 800  # how long a step stays up at normal speed, in milliseconds
_ROLL_TIME = 1700
_GOAL_TIME = 3200
_END = 10  # the room at each end of the scrubber, in pixels


class Scrubber(QSlider):
    """A click goes straight to that moment. Each goal is marked with its scorer's sign."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.story: MatchStory | None = None
        self.setAccessibleName("Step through the match")
        self.setAccessibleDescription("Space plays or pauses. Page Up and Page Down go to the goals.")
        self.setFixedHeight(30)

    def point_of(self, at: int) -> QPointF:
        return QPointF(_END + (self.width() - 2 * _END) * at / max(1, self.maximum()), 21)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.sliderPressed.emit()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.setValue(round(self.maximum() * (event.position().x() - _END) / (self.width() - 2 * _END)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.story:
            return
        colours = theme.colours()
        now = self.point_of(self.value())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, end in ((colours.edge, self.point_of(self.maximum())), (colours.accent, now)):
                painter.setPen(QPen(QColor(colour), 5, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(self.point_of(0), end)
            for goal in self.story.goals:
                self._paint_goal(painter, self.story, goal)
            painter.setPen(QPen(QColor(colours.ink if self.hasFocus() else colours.accent), 2))
            painter.setBrush(QColor(colours.card))
            painter.drawEllipse(now, 7, 7)

    def _paint_goal(self, painter: QPainter, story: MatchStory, goal: Goal) -> None:
        at = self.point_of(goal.at)
        painter.setPen(QPen(QColor(theme.colours().readable(story.colour_of(goal.player_id))), 2))
        painter.drawLine(QPointF(at.x(), 13), at)
        painter.drawText(
            QRectF(at.x() - 10, 0, 20, 13), Qt.AlignmentFlag.AlignCenter, sign_of(story.match, goal.player_id)
        )


class Stepper(QFrame):
    """The controls, and the board that they move, which the caller lays out as `card`."""

    _story: MatchStory

    def __init__(self, bridge: Bridge, *tools: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self._store = bridge.store
        self.card = BoardCard(bridge, self._transcript, *tools)
        self.slider = Scrubber()
        self.words = Label(wraps=True)
        self.dice = ThrownDice()
        self.count = Label(look="muted")
        self.speed = Picker("Speed", _SPEEDS.items(), 7)
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._play_on)
        self.slider.valueChanged.connect(self._on_moved)
        self.slider.sliderPressed.connect(self.pause)
        self.slider.actionTriggered.connect(self.pause)  # the arrows, Home and End
        self.speed.show_value(1.0)
        self.speed.picked.connect(self._change_speed)
        self._make_buttons()
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.words.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self.dice.setFixedSize(250, self.words.height())
        self.count.setMinimumWidth(self.fontMetrics().horizontalAdvance("000 of 000"))
        buttons = (self.last_goal, self.back, self.play_button, self.on, self.next_goal)
        controls = row(*buttons, self.slider, self.count, self.speed, spacing=5, grows=self.slider)
        layout = column(controls, row(self.words, self.dice, grows=self.words), spacing=6)
        layout.setContentsMargins(10, 8, 10, 4)
        self.setLayout(layout)

    def _make_buttons(self) -> None:
        self.last_goal = self._control("« Goal", "Previous goal", self._to_last_goal)
        self.back = self._control("‹", "Back a step", partial(self._step_by, -1))
        self.play_button = self._control("Play", "Play or pause", self._play_or_pause)
        self.on = self._control("›", "On a step", partial(self._step_by, 1))
        self.next_goal = self._control("Goal »", "Next goal", self._to_next_goal)
        self.play_button.setMinimumWidth(self.fontMetrics().horizontalAdvance("Pause") + 24)
        keys = {"Space": self.play_button, "PgUp": self.last_goal, "PgDown": self.next_goal}
        for key, control in keys.items():
            for widget in (self.slider, self.card.view):
                shortcut = QShortcut(QKeySequence(key), widget, context=Qt.ShortcutContext.WidgetShortcut)
                shortcut.activated.connect(control.click)

    def _control(self, text: str, name: str, pressed: Callable[[], object]) -> QPushButton:
        control = button(text, pressed, "small")
        control.setAccessibleName(name)
        control.clicked.connect(lambda: self.slider.setFocus())  # so that the keys go on working
        return control

    def show_story(self, story: MatchStory, at: int) -> None:
        self.pause()
        self._story = story
        self.slider.story = story
        no_goals = None if story.goals else "Nobody scored."
        allow(self.last_goal, no_goals, "Watch the previous goal (Page Up)")
        allow(self.next_goal, no_goals, "Watch the next goal (Page Down)")
        self.slider.setRange(0, len(story.steps) - 1)
        self.slider.setValue(at)
        self.slider.update()
        self.show_step()

    @property
    def is_playing(self) -> bool:
        return self.timer.isActive()

    def play_from(self, at: int) -> None:
        self.slider.setValue(at)
        if at < self.slider.maximum():
            self.play_button.setText("Pause")
            self.timer.start(round(_time_for(self._story.steps[at]) / self.speed.value))
        else:
            self.pause()

    def watch(self, at: int) -> None:
        """Plays from a step that was chosen elsewhere, and takes the keys."""
        self.play_from(at)
        self.slider.setFocus()

    def pause(self) -> None:
        self.timer.stop()
        self.play_button.setText("Play")

    def hideEvent(self, event: QHideEvent) -> None:
        self.pause()

    def _play_or_pause(self) -> None:
        at = self.slider.value()
        if self.is_playing:
            self.pause()
        else:
            self.play_from(at + 1 if at < self.slider.maximum() else 0)

    def _play_on(self) -> None:
        self.play_from(self.slider.value() + 1)

    def _change_speed(self) -> None:
        if self.is_playing:
            self.play_from(self.slider.value())

    def _step_by(self, steps: int) -> None:
        self.pause()
        self.slider.setValue(self.slider.value() + steps)

    def _to_last_goal(self) -> None:
        self.play_from(self._story.goal_before(self.slider.value()).build_up)

    def _to_next_goal(self) -> None:
        self.play_from(self._story.goal_after(self.slider.value()).build_up)

    def _transcript(self) -> str:
        return transcript(self._story.match, self._story.steps[: self.slider.value() + 1])

    def _on_moved(self) -> None:
        self.show_step()
        step = self._story.steps[self.slider.value()]
        self.card.view.fly(step.flight or [step.board.ball], lingers=step.is_goal)

    def show_step(self) -> None:
        at = self.slider.value()
        match = self._story.match
        step = self._story.steps[at]
        court = parse_court(match.court)
        # After a goal the ball is back on its spot, but here it is left in the hoop.
        board = replace(step.board, ball=step.flight[-1]) if step.is_goal and step.flight else step.board
        self.card.view.show_position(court, board, self._story.tokens_at(at), step.player_id)
        self.card.view.court.show_trails(trails_of(court, self._story.steps[max(0, at - 1)].board, step))
        when = f"Friendly · Round {step.round}" if match.is_friendly else f"Round {step.round}"
        if match.is_free_for_all:
            when += f" · {self._story.scorers_by(at) or 'no goals'}"
        self.card.show_match(match, step.board, when)
        self.words.setText(step.text)
        restyle(self.words, "look", "bold" if step.is_goal else "")
        self.dice.show_dice(step.dice)
        self.count.setText(f"{at + 1} of {len(self._story.steps)}")
        allow(self.back, None if at else "This is the start.", "Back a step (Left arrow)")
        allow(self.on, None if at < self.slider.maximum() else "This is the end.", "On a step (Right arrow)")


def _time_for(step: Step) -> int:
    if step.is_goal:
        return _GOAL_TIME
    return _ROLL_TIME if step.dice else _MOVE_TIME
