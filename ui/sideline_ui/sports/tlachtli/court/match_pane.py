"""A match in progress: the board, the acting suit's panel, and the computer's pace."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.tlachtli import referee
from sideline.rules.tlachtli.arena import Arena, BlockAsk
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.match import ACTIONS, Match, Step
from sideline.rules.tlachtli.referee import Act
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.sports.tlachtli import arena, clicks, match, match_clicks, turns
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.sports.tlachtli.court.board_card import SIGNS, BoardCard
from sideline_ui.sports.tlachtli.court.clicks import carry_out
from sideline_ui.sports.tlachtli.court.match_menu import fill_match_menu
from sideline_ui.sports.tlachtli.court.recap import recap
from sideline_ui.sports.tlachtli.court.scene import token_of
from sideline_ui.sports.tlachtli.court.turn_panel import TurnPanel
from sideline_ui.sports.tlachtli.court.view import BALL
from sideline_ui.widgets.basics import Label, button, column, frame, menu_button, row, scrolled
from sideline_ui.widgets.contest import ContestPanel, contest_in
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.play_by_play import PlayByPlay
from sideline_ui.widgets.rolls import EndChecks

PACES = {"Step by step": 0, "Slow": 1800, "Steady": 900, "Quick": 250}  # milliseconds between the computer's actions


def _short_names(now: Match, player_ids: Iterable[int]) -> str:
    names = []
    for player_id in player_ids:
        pilot = now.figures[player_id]
        names.append(f"{SIGNS[pilot.side]}\u00a0{pilot.number}\u00a0{pilot.name.split()[0]}")
    return "   ".join(names)


class MatchPane(QWidget):
    _arena: Arena

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._settings = Settings()
        self._armed = ""  # an attack's name, or nothing for a move
        self._placing = 0  # the suit that a click places
        self._moment = object()  # the point of the match that was last shown
        self._hinted: Act | None = None
        self._aims: list[Aim] = []
        self._is_cheering = False
        self.menu = menu_button("Match", self._offer, "small")
        self.gm = button(
            "GM",
            self._show_choices,
            "small",
            "While this is on, drag any suit or the ball anywhere. The log says so.",
        )
        self.gm.setCheckable(True)
        self.card = BoardCard(bridge, lambda: recap(self._arena.match, arena.replay(bridge.store)), self.menu, self.gm)
        self.view = self.card.view
        self.panel = TurnPanel()
        self.contest = ContestPanel(bridge, has_bars=False)
        self.checks = EndChecks(bridge)
        self.view.clicked.connect(self._on_click)
        self.view.hovered.connect(self._on_hover)
        self.view.dropped.connect(self._on_drop)
        self.panel.armed.connect(self._arm)
        self.panel.acted.connect(self._act)
        self.panel.go.clicked.connect(self._go)
        self.panel.hint.clicked.connect(self._hint)
        self.heading = Label(look="caption")
        self.banner = Label(wraps=True)
        self.proceed = button("", self._proceed, "primary")
        self.proceed.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board
        self.cheer = Label(look="verdict", wraps=True)
        self.view.flight.finished.connect(self._after_the_flight)
        self.pace = Picker("The computer's pace", [(name, name) for name in PACES])
        self.pace.show_value(self._settings.text("pace", "Steady"))
        self.pace.picked.connect(self._on_pace)
        self.order = Label(wraps=True)
        self.plays = PlayByPlay("court", "injury")
        self._pace_row = frame(row(Label("The computer's pace", "muted"), None, self.pace))
        self._plays_card = self.plays.in_card()
        self._lay_out()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._let_the_computer_act)
        bridge.asked.connect(self._on_asked)
        bridge.finished.connect(self._on_finished)

    def _lay_out(self) -> None:
        turn = column(
            self.heading, self.cheer, self.banner, self.proceed, self.checks, self.panel, self.contest, None, spacing=5
        )
        right = column(
            frame(row(scrolled(frame(turn, margins=(11, 6)))), "card", (1, 4)),
            frame(column(self.order, self._pace_row, spacing=4), "card", (12, 6)),
            self._plays_card,
            spacing=8,
        )
        right.setStretch(0, 5)
        right.setStretch(2, 2)
        side = frame(right)
        side.setFixedWidth(350)
        self.setLayout(row(self.card, side, spacing=10, grows=self.card))

    @property
    def _aim(self) -> Aim | None:
        return next((aim for aim in self._aims if aim.attack.name == self._armed), None)

    @property
    def _state(self) -> match_clicks.State:
        return match_clicks.State(
            self._arena, self._bridge.runner.open_roll, self._aim, self._placing, self._hinted, self.gm.isChecked()
        )

    def refresh(self) -> None:
        self._arena = arena.load(self._bridge.store)
        now = self._arena.match
        moment = (now.round, now.turn, now.actions, now.is_placing)
        if moment != self._moment:
            self._moment = moment
            self._armed = ""
        if act := match_clicks.action_being_rolled(self._bridge.runner.open_roll):
            self._armed = act.attack
        self._is_cheering = False
        self._hinted = None
        self._aims = self._arena.aims() if now.acting else []
        self._placing = turns.suit_to_place(self._arena, self._placing)
        self._show_board(now.board, now.damage)
        self.card.show_match(now, now.board, now.when)
        self._show_order(now)
        self._pace_row.setVisible(any(self._arena.automatic))
        self.plays.refresh(self._bridge.store, now.log_from)
        self._show_choices()

    def _show_order(self, now: Match) -> None:
        text = f"Next:  {_short_names(now, turns.still_to_act(now)) or 'a new round'}"
        if knocked_out := turns.knocked_out(now):
            text += f"\nKnocked out:  {_short_names(now, knocked_out)}"
        self.order.setText(text)

    def _show_choices(self) -> None:
        roll = self._bridge.runner.open_roll
        if roll and not isinstance(roll.command, match.MatchStep):
            roll = None
        leaving = referee.must_leave(self._arena)
        is_computers_turn = turns.is_computers_turn(self._arena)
        # After an undo the computer must not just take the step again.
        is_paused = not PACES[self.pace.value] or bool(self._bridge.runner.step_name(redo=True))
        banner = ""
        verb = ""
        if leaving:
            banner = leaving[0].reason
            verb = "Bring on a substitute"
        elif self._arena.match.is_placing and not is_computers_turn:
            name = self._arena.match.figures[self._placing].name
            banner = f"Click a lit hex for {name}, or drag any of your suits."
            verb = "Start play  ⏎"
        elif is_computers_turn and is_paused:
            verb = "The computer's next action  ⏎"
        self._show_banner(banner, "" if roll else verb)
        self._show_turn(roll, must_substitute=bool(leaving))
        lit = match_clicks.highlights(self._state)
        self.view.court.light(lit.hexes, lit.suits, lit.heat)
        self._on_hover(self.view.spot)
        self._timer.stop()
        if is_computers_turn and not (roll or is_paused or leaving or self.gm.isChecked()):
            self._timer.start(PACES[self.pace.value])

    def _show_banner(self, banner: str, verb: str) -> None:
        now = self._arena.match
        self.heading.setText(
            "PLACING THE SUITS" if now.is_placing else f"ACTING · {now.actions} OF {ACTIONS} ACTIONS LEFT"
        )
        cheer = f"Goal! {now.score}." if now.is_placing and now.round else ""
        for part, text in ((self.banner, banner), (self.proceed, verb), (self.cheer, cheer)):
            part.setText(text)
            part.setVisible(bool(text))

    def _show_turn(self, roll: OpenRoll | None, *, must_substitute: bool) -> None:
        """Shows the block that is being contested, or else the acting suit."""
        acting = self._arena.match.acting
        contest = roll.ask.contest if roll and isinstance(roll.ask, BlockAsk) else contest_in(roll)
        self.contest.setVisible(contest is not None)
        self._plays_card.setVisible(contest is None)
        self.panel.setVisible(bool(acting) and not contest and not must_substitute)
        if contest:
            self.contest.show_contest(contest)
        elif acting:
            is_the_tables = not turns.is_computers_turn(self._arena)
            self.panel.show_turn(self._arena, self._aims, self._aim, is_the_tables=is_the_tables)

    def _arm(self, attack: str) -> None:
        self._armed = attack
        self._hinted = None
        self._show_choices()

    def _on_hover(self, spot: Hex | None) -> None:
        preview = match_clicks.preview(self._state, spot, self.view.court.heat)
        self.view.court.show_aim(preview.line)
        self.view.say(preview.words)

    def _on_click(self, spot: Hex) -> None:
        click = match_clicks.click(self._state, spot, self.view.court.heat)
        if isinstance(click, clicks.Select):
            self._placing = click.player_id
            self.refresh()
        elif isinstance(click, match.PlaceSuit):
            self._bridge.send(click, lambda _: self._place_the_next())
        else:
            carry_out(self._bridge, click)

    def _place_the_next(self) -> None:
        self._placing = turns.next_to_place(self._arena, self._placing)

    def _on_drop(self, carried: int, spot: Hex) -> None:
        player_id = None if carried == BALL else carried
        carry_out(self._bridge, match_clicks.drop(self._state, player_id, spot))

    def _act(self, act: Act) -> None:
        self._bridge.send(match.TakeAction(act))

    def _go(self) -> None:
        if aim := self._aim:
            self._act(Act("ball", aim.usual_target, aim.attack.name))

    def _hint(self) -> None:
        plan = match.hint(self._arena)
        self._arm(plan.act.attack)
        self._hinted = plan.act
        attack = f"{plan.act.attack}. " if plan.act.attack else ""
        self.panel.words.setText(f"Hint: {attack}{plan.why}")
        if plan.act.kind != "end":
            self.view.step_to(plan.act.hex)
        self.view.setFocus()

    def _proceed(self) -> None:
        self._bridge.send(turns.next_step(self._arena))

    def _let_the_computer_act(self) -> None:
        if self.isVisible() and not self._bridge.runner.open_roll:
            self._bridge.send(match.ComputerActs())

    def _on_pace(self, pace: str) -> None:
        self._settings.keep("pace", pace)
        self._show_choices()

    def _on_asked(self) -> None:
        if self.isVisible():
            self._show_choices()

    def _on_finished(self, done: Done) -> None:
        step = done.result
        if isinstance(step, Step) and self.isVisible():
            if step.is_goal:
                # The suits stay where they were until the ball has gone through.
                self._show_board(step.board, step.damage)
            self._is_cheering = step.is_goal
            self.view.fly(step.flight, lingers=step.is_goal)

    def _after_the_flight(self) -> None:
        if self._is_cheering and self.isVisible():
            self.refresh()

    def _show_board(self, board: Board, damage: dict[int, int]) -> None:
        now = self._arena.match
        sheets = self._arena.sheets
        tokens = {player_id: token_of(sheets[player_id], damage.get(player_id, 0)) for player_id in now.figures}
        self.view.show_position(self._arena.court, board, tokens, now.acting or self._placing)

    def showEvent(self, event: object) -> None:
        if self.view.scene():
            self._show_choices()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.text().upper()
        usable = turns.usable_attacks(self._arena, self._aims)
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        shortcuts = {"G": self.panel.go, "H": self.panel.hint, "E": self.panel.end}
        pressed = self.proceed if is_enter else shortcuts.get(key)
        if pressed and pressed.isVisible():
            pressed.click()
        elif key == "A" and usable:
            self._arm(clicks.next_attack(usable, self._armed))
        elif key == "M" or (event.key() == Qt.Key.Key_Escape and not self._bridge.runner.open_roll):
            self._arm("")
        else:
            super().keyPressEvent(event)

    def _offer(self, menu: QMenu) -> None:
        fill_match_menu(menu, self._bridge, self._arena)
