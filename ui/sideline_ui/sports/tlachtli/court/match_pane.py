"""A match in progress: the board, the turn order, the acting pilot, and the computer's pace."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QMenu

from sideline.computer.tlachtli.planner import Plan
from sideline.rules.tlachtli import options, referee
from sideline.rules.tlachtli.acts import NO_HEX, Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.art.kits import pilot_kit
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.match import Step
from sideline.rules.tlachtli.options import BALL, MOVE
from sideline.services.engine.command import Command
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.sports.tlachtli import arena, clicks, match, match_clicks, option_rows, turn_order, turns
from sideline.services.sports.tlachtli.clicks import Click, Highlights
from sideline.services.sports.tlachtli.option_rows import Prompt
from sideline.services.sports.tlachtli.pilot_card import pilot_card
from sideline.services.sports.tlachtli.post.report import awaits_orders
from sideline.services.sports.tlachtli.since import Happening, since_your_turn, trails_to_draw
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.match_menu import fill_match_menu
from sideline_ui.sports.tlachtli.court.play_pane import PlayPane
from sideline_ui.sports.tlachtli.court.scene import token_of
from sideline_ui.sports.tlachtli.court.since_card import SinceCard
from sideline_ui.sports.tlachtli.court.transcript import transcript
from sideline_ui.sports.tlachtli.court.turn_order import TurnOrder
from sideline_ui.sports.tlachtli.post_drafts import SavedPages
from sideline_ui.widgets.background import is_busy
from sideline_ui.widgets.basics import Label, allow, button, column, offer
from sideline_ui.widgets.links import ENTER
from sideline_ui.widgets.rolls import EndChecks

PACES = {"Step by step": 0, "Slow": 1800, "Steady": 900, "Quick": 250}  # milliseconds between the computer's actions
_TYPE_BOTH = "Type what moves and where it goes, such as 1304 1408 or ball 1408."


class MatchPane(PlayPane):
    _arena: Arena

    def __init__(self, bridge: Bridge) -> None:
        gm = button("GM", look="small", why="While this is on, drag any suit or the ball anywhere. The log says so.")
        super().__init__(bridge, "Match", gm)
        self._placing = 0  # the suit that a click places
        self._moment = object()  # the point of the match that was last shown
        self._hint: Plan | None = None
        self._is_cheering = False
        self._awaits_orders = False
        self.gm = gm
        self.gm.setCheckable(True)
        self.gm.clicked.connect(self._on_gm)
        self.order = TurnOrder()
        self.order.chosen.connect(self._on_portrait)
        self.card.add_above_board(self.order)
        self.hint = button("Hint", self._give_hint)
        self.end = button("End", lambda: self._act(Act("end")))
        self.end.setAccessibleName("End the turn")
        self.box.add_buttons(self.hint, self.end)
        self.box.go.clicked.connect(self._go)
        self.checks = EndChecks(bridge)
        self.cheer = Label(look="verdict", wraps=True)
        self.since = SinceCard()
        self.since.replayed.connect(self._show_replayed)
        self.since.replay_ended.connect(self.refresh)
        self.view.flight.finished.connect(self._after_the_flight)
        side = column(self.cheer, self._contest_card, self.panel, self.checks, self.box, self.since, spacing=6)
        side.setStretchFactor(self._contest_card, 3)
        side.setStretchFactor(self.since, 1)
        self._lay_out(side, self.since)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._on_timer)
        bridge.finished.connect(self._on_finished)

    @property
    def _state(self) -> match_clicks.State:
        hinted = self._hint.act if self._hint else None
        return match_clicks.State(
            self._arena,
            self._roll,
            placing=self._placing,
            hinted=hinted,
            is_gm=self.gm.isChecked(),
            option=self._option,
            picked=self._picked,
        )

    @property
    def _own_roll(self) -> OpenRoll | None:
        return self._roll if self._roll and isinstance(self._roll.command, match.MatchStep) else None

    @property
    def _pace(self) -> str:
        pace = self._settings.text("pace")
        return pace if pace in PACES else "Steady"

    def _arena_in_use(self) -> Arena:
        return self._arena

    def show_board(self) -> None:
        self._arena = arena.load(self._bridge.store)
        self._placing = turns.suit_to_place(self._arena, self._placing)
        self._show_position(self._arena.match.board, self._arena.match.damage)

    def refresh(self) -> None:
        store = self._bridge.store
        self.show_board()
        now = self._arena.match
        moment = (now.id, now.round, now.turn, now.actions, now.is_placing, now.board)
        if moment != self._moment:
            self._moment = moment
            self._armed = MOVE
            self._forget_picks()
        if act := match_clicks.action_being_rolled(self._roll):
            self._armed = options.key_of(act)
        self._is_cheering = False
        self._hint = None
        self._options = options.options(self._arena)
        self._badges = turn_order.badges(store, now)
        self.card.show_match(now, now.board, now.when)
        self.order.show_turns(turn_order.turn_order(store, now))
        steps = arena.replay(store)
        self._awaits_orders = awaits_orders(now, len(steps))
        self.since.show_since(since_your_turn(now, steps, self._badges))
        self.since.plays.refresh(store, now.log_from)
        self._keep_the_pilot_in_view()
        self._show_trails(() if now.is_placing else self.since.since.happenings)
        self.cheer.setText(f"Goal! {now.score}." if now.is_placing and now.round else "")
        self.cheer.setVisible(bool(self.cheer.text()))
        self._show_choices()

    def _show_position(self, board: Board, damage: dict[int, int], chosen: int | None = None) -> None:
        now = self._arena.match
        tokens = {}
        for player_id in now.figures:
            kit = pilot_kit(now.colour_index(player_id)) if now.is_free_for_all else None
            tokens[player_id] = token_of(self._arena.sheets[player_id], damage.get(player_id, 0), kit)
        self._board = board
        self.view.show_position(self._arena.court, board, tokens, chosen or now.acting or self._placing)

    def _keep_the_pilot_in_view(self) -> None:
        piece = self._board.piece(self._arena.match.acting or self._placing)
        self.view.keep_in_view(piece.hex if piece and not turns.is_computers_turn(self._arena) else None)

    def _show_trails(self, happenings: Sequence[Happening]) -> None:
        self.view.court.show_trails(trails_to_draw(happenings))

    def _show_choices(self) -> None:
        if self.since.is_replaying:
            self.since.stop()  # which reads the match again, and comes back here
            return
        now = self._arena.match
        pilot = now.acting or self._placing
        card = pilot_card(self._arena, self._badges[pilot]) if pilot else None
        why_not = self._why_no_pick()
        self.panel.show_pilot(card, self._options, self._armed, why_not)
        self.box.show_prompt(self._prompt())
        is_choosing = bool(now.acting) and not turns.is_computers_turn(self._arena)
        for control, does in ((self.hint, "What the computer would do (H)"), (self.end, "End the turn (E)")):
            control.setVisible(is_choosing and not self._own_roll and not referee.must_leave(self._arena))
            allow(control, why_not, does)
        if not self._show_contest(self._own_roll):
            self.panel.setVisible(card is not None)
        self._show_marks(self._highlights(), pilot if is_choosing else self._placing or pilot)
        self._timer.stop()
        if self._computer_plays_on():
            self._timer.start(PACES[self._pace])

    def _highlights(self) -> Highlights:
        lit = match_clicks.highlights(self._state)
        act = self._hint.act if self._hint else None
        if act and (spot := act.to or act.hex) != NO_HEX:
            return Highlights(lit.hexes, (spot,), lit.heat)
        return lit

    def _computer_plays_on(self) -> bool:
        is_held_up = self._roll or referee.must_leave(self._arena) or self.gm.isChecked()
        return turns.is_computers_turn(self._arena) and not is_held_up and not self._is_paused()

    def _is_paused(self) -> bool:
        # After an undo the computer must not just take the step again, nor change a board that has been posted.
        is_posted = self._awaits_orders or SavedPages(self._bridge.store.uid).shows(self._arena.match)
        return not PACES[self._pace] or bool(self._bridge.runner.step_name(redo=True)) or is_posted

    def _why_no_pick(self) -> str | None:
        if self._roll:
            return "Finish the roll in the dice tray, or cancel it."
        if self.gm.isChecked():
            return "Switch GM off to play on."
        if turns.is_computers_turn(self._arena):
            return "It is the computer's turn."
        return "Start play first." if self._arena.match.is_placing else None

    def _prompt(self) -> Prompt:
        now = self._arena.match
        if roll := self._own_roll:
            return option_rows.roll_prompt(self._arena, roll)
        if leaving := referee.must_leave(self._arena):
            return Prompt("A substitute", leaving[0].reason, "Bring on a substitute")
        if self.gm.isChecked():
            return Prompt("The GM's hand", f"Drag a suit or the ball anywhere. {_TYPE_BOTH}")
        if turns.is_computers_turn(self._arena):
            words = f"The computer is flying {now.figures[now.acting].name}." if now.acting else "The suits line up."
            return Prompt("The computer's turn", words, "The computer's next action  ⏎" if self._is_paused() else "")
        if now.is_placing:
            words = f"Click or type a lit hex for {now.figures[self._placing].name}, or drag any of your suits."
            return Prompt("Placing the suits", words, "Start play  ⏎")
        if self._hint:
            return option_rows.hint_prompt(self._options, self._hint.act, self._hint.why)
        return option_rows.prompt(self._arena, self._options, self._option, self._picked)

    def _command_for(self, act: Act) -> Command:
        return match.TakeAction(act, match_id=self._arena.match.id)

    def _meaning_of_click(self, spot: Hex) -> Click:
        if self.since.is_replaying:
            self.since.stop()
            return None
        return match_clicks.click(self._state, spot, self._lit.heat)

    def _meaning_of_typing(self, spot: Hex) -> Click:
        self.since.stop()
        return clicks.Refused(_TYPE_BOTH) if self.gm.isChecked() else self._meaning_of_click(spot)

    def _meaning_of_drop(self, player_id: int | None, spot: Hex) -> Click:
        self.since.stop()
        return match_clicks.drop(self._state, player_id, spot)

    def _on_hover(self, spot: Hex | None) -> None:
        if not self.since.is_replaying:
            preview = match_clicks.preview(self._state, spot, self._lit.heat)
            self.view.court.show_aim(preview.line)
            self.view.say(preview.words)

    def _select(self, player_id: int) -> None:
        self._placing = player_id
        self.refresh()

    def _on_portrait(self, player_id: int) -> None:
        if player_id == self.suit_card.player_id:
            self.suit_card.put_away()
        else:
            self.show_suit(player_id)

    def _on_accepted(self, command: Command) -> None:
        super()._on_accepted(command)
        if isinstance(command, match.PlaceSuit) and command.player_id == self._placing:
            self._placing = turns.next_to_place(self._arena, self._placing)

    def _on_gm(self) -> None:
        self._arm(MOVE)
        self.view.setFocus()

    def _forget_picks(self) -> None:
        self._hint = None
        super()._forget_picks()

    def _pick(self, key: str) -> None:
        if self._hint:
            self._armed = MOVE  # the hint armed it, so picking the same must not put it away
        super()._pick(key)

    def _give_hint(self) -> None:
        self.since.stop()
        plan = match.hint(self._arena)
        self._forget_picks()
        self.suit_card.put_away()
        self.view.hide_cursor()  # so that Enter takes the hint
        self._armed = self._key_to_arm(plan.act)
        if plan.act.to:
            thrown = self._board.piece_at(plan.act.hex)
            self._picked = thrown.player_id if thrown else BALL
        self._hint = plan
        self._show_choices()
        self.view.setFocus()

    def _go(self) -> None:
        if act := self.box.prompt.act:
            self._act(act)
        elif answer := self.box.prompt.answer:
            self._bridge.answered.emit(answer)
        else:
            self._bridge.send(turns.next_step(self._arena))

    def _try_for_goal(self) -> None:
        """Does what the main button would with no hint up."""
        if self._why_no_pick():
            return
        prompt = option_rows.prompt(self._arena, self._options, self._option, self._picked)
        if prompt.act:
            self._act(prompt.act)
        else:
            self._refuse(prompt.why_not or prompt.words)

    def _let_the_computer_act(self) -> None:
        if self.isVisible() and not self._roll:
            self._bridge.send(match.ComputerActs(match_id=self._arena.match.id))

    def _on_timer(self) -> None:
        if is_busy():
            self._timer.start()
        elif self._is_paused():  # the round's page has been saved meanwhile
            self._show_choices()
        else:
            self._let_the_computer_act()

    def _set_pace(self, pace: str) -> None:
        self._settings.keep("pace", pace)
        self._show_choices()

    def _show_replayed(self, step: Step, happenings: Sequence[Happening]) -> None:
        self._timer.stop()
        self.view.keep_in_view(None)
        self._show_position(step.board, step.damage, step.player_id)
        self._show_trails(happenings)
        scene = self.view.court
        scene.light(())
        scene.show_threats(())
        scene.show_aim(())
        self.view.say(step.text if happenings else "")
        self.view.fly(step.flight, lingers=step.is_goal)

    def _on_finished(self, done: Done) -> None:
        step = done.result
        if isinstance(step, Step) and self.isVisible():
            if step.is_goal:
                # The suits stay where they were until the ball has gone through.
                self.view.keep_in_view(None)
                self._show_position(step.board, step.damage, step.player_id)
            self._is_cheering = step.is_goal
            self.view.fly(step.flight, lingers=step.is_goal)

    def _after_the_flight(self) -> None:
        if self._is_cheering and self.isVisible():
            self.refresh()

    def showEvent(self, event: object) -> None:
        if self.view.scene():
            self._show_choices()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _escape(self) -> None:
        if self.since.is_replaying:
            self.since.stop()
        else:
            super()._escape()

    def _letters(self) -> dict[str, Callable[[], object]]:
        return super()._letters() | {
            "E": self.end.click,
            "G": self._try_for_goal,
            "H": self.hint.click,
            "L": self.since.whole.click,
            "Y": self.since.replay.click,
        }

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter takes a hint or moves the match on. It never tries for goal, which could be one Enter too many."""
        prompt = self.box.prompt
        if event.key() in ENTER and self.box.go.isVisible() and (self._hint or not (prompt.act or prompt.answer)):
            self.box.go.click()
        else:
            super().keyPressEvent(event)

    def _transcript(self) -> str:
        return transcript(self._arena.match, arena.replay(self._bridge.store))

    def _offer(self, menu: QMenu) -> None:
        paces = menu.addMenu("The computer's pace")
        for pace in PACES:
            action = offer(paces, pace, partial(self._set_pace, pace))
            action.setCheckable(True)
            action.setChecked(pace == self._pace)
        menu.addSeparator()
        fill_match_menu(menu, self._bridge, self._arena)
