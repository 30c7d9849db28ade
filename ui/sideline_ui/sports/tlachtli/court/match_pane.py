"""A match in progress: what a click on the board means, and the computer's pace."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.tlachtli import referee
from sideline.rules.tlachtli.arena import Arena, BlockAsk
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.match import ACTIONS, Step
from sideline.rules.tlachtli.referee import Act
from sideline.rules.wording import hexes
from sideline.services.engine.runner import Done
from sideline.services.sports.tlachtli import arena, match
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.sports.tlachtli.court.board_card import SIGNS, BoardCard
from sideline_ui.sports.tlachtli.court.pilot import heat_of, heat_words
from sideline_ui.sports.tlachtli.court.replay import recap
from sideline_ui.sports.tlachtli.court.scene import token_of
from sideline_ui.sports.tlachtli.court.turn_panel import TurnPanel
from sideline_ui.sports.tlachtli.court.view import BALL
from sideline_ui.widgets.basics import Label, button, column, frame, literal, menu_button, offer, row, scrolled
from sideline_ui.widgets.contest import ContestPanel, contest_in
from sideline_ui.widgets.fields import Picker
from sideline_ui.widgets.play_by_play import PlayByPlay

PACES = {"Step by step": 0, "Slow": 1800, "Steady": 900, "Quick": 250}  # milliseconds between the computer's actions


class MatchPane(QWidget):
    _arena: Arena

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge, self._settings = bridge, Settings()
        self._armed, self._placing, self._moment = "", 0, object()
        self._hinted: Act | None = None
        self._aims: list[Aim] = []
        self._is_cheering = False
        self.menu, self.gm = (
            menu_button("Match", self._offer, "small"),
            button(
                "GM",
                self._show_choices,
                "small",
                "While this is on, drag any suit or the ball anywhere. The log says so.",
            ),
        )
        self.gm.setCheckable(True)
        self.card = BoardCard(bridge, lambda: recap(self._arena.match, arena.replay(bridge.store)), self.menu, self.gm)
        self.view, self.panel, self.contest = self.card.view, TurnPanel(), ContestPanel(bridge, has_bars=False)
        self.view.clicked.connect(self._on_click)
        self.view.hovered.connect(self._on_hover)
        self.view.dropped.connect(self._on_drop)
        self.panel.armed.connect(self._arm)
        self.panel.acted.connect(self._act)
        self.panel.go.clicked.connect(self._go)
        self.panel.hint.clicked.connect(self._hint)
        self.heading, self.banner = Label(look="caption"), Label(wraps=True)
        self.proceed = button("", self._proceed, "primary")
        self.proceed.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board
        self.cheer = Label(look="verdict", wraps=True)
        self.view.flight.finished.connect(self._after_the_flight)
        self.pace = Picker("The computer's pace", [(name, name) for name in PACES])
        self.pace.show_value(self._settings.text("pace", "Steady"))
        self.pace.picked.connect(self._on_pace)
        self.order, self.plays = Label(wraps=True), PlayByPlay("court", "injury")
        doing = column(self.heading, self.cheer, self.banner, self.proceed, self.panel, self.contest, None, spacing=5)
        self._pace_row = frame(row(Label("The computer's pace", "muted"), None, self.pace))
        self._plays_card = self.plays.in_card()
        right = column(
            frame(row(scrolled(frame(doing, margins=(11, 6)))), "card", (1, 4)),
            frame(column(self.order, self._pace_row, spacing=4), "card", (12, 6)),
            self._plays_card,
            spacing=8,
        )
        right.setStretch(0, 5)
        right.setStretch(2, 2)
        (side := frame(right)).setFixedWidth(350)
        self.setLayout(row(self.card, side, spacing=10, grows=self.card))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._let_the_computer_act)
        bridge.asked.connect(self._on_asked)
        bridge.finished.connect(self._on_finished)

    @property
    def _aim(self) -> Aim | None:
        return next((aim for aim in self._aims if aim.attack.name == self._armed), None)

    @property
    def _is_computers_turn(self) -> bool:
        now, automatic = self._arena.match, self._arena.automatic
        return all(automatic) if now.is_placing else automatic[now.side_of(now.acting)]

    @property
    def _own_suits(self) -> list[int]:
        pieces = sorted(self._arena.match.board.pieces, key=lambda piece: piece.side)
        return [piece.player_id for piece in pieces if not self._arena.automatic[piece.side]]

    def refresh(self) -> None:
        own = self._arena = arena.load(self._bridge.store)
        now = own.match
        if self._moment != (moment := (now.round, now.turn, now.actions, now.is_placing)):
            self._moment, self._armed = moment, ""
        if (roll := self._bridge.runner.open_roll) and isinstance(roll.command, match.TakeAction):
            self._armed = roll.command.act.attack
        self._is_cheering, self._hinted, self._aims = False, None, own.aims() if now.acting else []
        if self._placing not in self._own_suits:
            self._placing = next(iter(self._own_suits), 0)
        self._show_board(now.board, now.damage)
        self.card.show_match(now, now.board, now.when)

        def named(keys: Iterable[int]) -> str:
            each = ((SIGNS[now.side_of(key)], now.figures[key]) for key in keys)
            return "   ".join(f"{sign}\u00a0{one.number}\u00a0{one.name.split()[0]}" for sign, one in each)

        coming = named(key for key in now.order[now.turn + 1 :] if now.acting and now.board.piece(key))
        out = named(key for squad in now.squads for key in squad if not now.board.piece(key))
        self.order.setText(f"Next:  {coming or 'a new round'}" + (f"\nKnocked out:  {out}" if out else ""))
        self._pace_row.setVisible(any(own.automatic))
        self.plays.refresh(self._bridge.store, now.log_from)
        self._show_choices()

    def _show_choices(self) -> None:
        own, now, roll = self._arena, self._arena.match, self._bridge.runner.open_roll
        roll = roll if roll and isinstance(roll.command, match.MatchStep) else None
        contest = roll.ask.contest if roll and isinstance(roll.ask, BlockAsk) else contest_in(roll)
        leaving, is_waiting = referee.must_leave(own), self._is_computers_turn and not roll
        # After an undo the computer must not just take the step again.
        is_paused = not PACES[self.pace.value] or bool(self._bridge.runner.step_name(redo=True))
        if leaving:
            banner, verb = leaving[0][1], "Bring on a substitute"
        elif now.is_placing and not self._is_computers_turn:
            banner, verb = (
                f"Click a lit hex for {now.figures[self._placing].name}, or drag any of your suits.",
                "Start play  ⏎",
            )
        else:
            banner, verb = "", "The computer's next action  ⏎" if is_waiting and is_paused else ""
        self.heading.setText(
            "PLACING THE SUITS" if now.is_placing else f"ACTING · {now.actions} OF {ACTIONS} ACTIONS LEFT"
        )
        for part, text in ((self.banner, banner), (self.proceed, "" if roll else verb)):
            part.setText(text)
            part.setVisible(bool(text))
        self.contest.setVisible(contest is not None)
        self._plays_card.setVisible(contest is None)
        self.cheer.setText(f"Goal! {now.score}." if now.is_placing and now.round else "")
        self.cheer.setVisible(bool(self.cheer.text()))
        self.panel.setVisible(bool(now.acting) and not contest and not leaving)
        if contest:
            self.contest.show_contest(contest)
        elif now.acting:
            self.panel.show_turn(own, self._aims, self._aim, is_the_tables=not self._is_computers_turn)
        self._light()
        self._timer.stop()
        if is_waiting and not is_paused and not leaving and not self.gm.isChecked():
            self._timer.start(PACES[self.pace.value])

    def _light(self) -> None:
        own, roll, aim, light = self._arena, self._bridge.runner.open_roll, self._aim, self.view.court.light
        if roll and isinstance(roll.ask, HexAsk):
            light(roll.ask.legal)
        elif self._is_computers_turn or self.gm.isChecked() or (roll and roll.answers):
            light(())
        elif own.match.is_placing:
            light(own.court.zones[own.match.side_of(self._placing)])
        elif aim:
            light(aim.targets(), (each.piece.hex for each in own.contacts(aim) if not each.why_not()), heat_of(aim))
        else:
            light(own.moves())
        self._on_hover(self.view.spot)

    def _arm(self, attack: str) -> None:
        self._armed, self._hinted = attack, None
        self._show_choices()

    def _meaning(self, spot: Hex) -> tuple[Act | None, str]:
        """The action that a click on this hex would be, with its odds, or else why it is none."""
        own, aim = self._arena, self._aim
        if not aim:
            if reason := own.why_not_move(spot):
                return None, reason
            return Act("move", spot), f"Move {hexes(len(own.path(spot)) - 1)} to {spot}"
        contact = next((each for each in own.contacts(aim) if each.piece.hex == spot), None)
        if contact and spot not in aim.targets():
            words = contact.describe(own.frame_left(contact.piece.player_id))
            return None if contact.why_not() else Act("suit", spot, aim.attack.name), words
        return Act("ball", spot, aim.attack.name) if spot in aim.targets() else None, heat_words(
            aim, spot, self.view.court.heat
        )

    def _on_hover(self, spot: Hex | None) -> None:
        own, roll = self._arena, self._bridge.runner.open_roll
        act, words, piece = self._hinted, "", own.match.board.piece_at(spot) if spot else None
        if spot is None or spot not in own.court.hexes:
            pass
        elif roll and isinstance(roll.ask, HexAsk):
            words = roll.ask.why_not(spot) or f"Land the ball in {spot}"
        elif piece and (not self._aim or roll):
            key, suit = piece.player_id, own.suit(piece.player_id)
            words = f"{own.sheets[key].player.numbered_name} · {suit.name}, MA {suit.ma}, frame {own.frame_left(key)}"
        elif own.match.acting and not (roll or self._is_computers_turn or self.gm.isChecked()):
            act, words = self._meaning(spot)
            if self.view.court.heat and not act and not piece and spot not in self.view.court.heat:
                words = ""  # so that the map can be read
            act = act or self._hinted
        if roll and isinstance(roll.command, match.TakeAction):
            act = roll.command.act
        self.view.court.show_aim(self._way_of(act) if act and own.match.acting else ())
        self.view.say(words)

    def _way_of(self, act: Act) -> list[Hex]:
        own = self._arena
        if act.kind in ("move", "end"):
            return own.path(act.hex) if act.hex in own.reach() else []
        ball = own.match.board.ball
        return [ball if act.kind == "ball" and act.hex != ball else own.piece(own.match.acting).hex, act.hex]

    def _on_click(self, spot: Hex) -> None:
        own, roll = self._arena, self._bridge.runner.open_roll
        piece = own.match.board.piece_at(spot)
        if spot not in own.court.hexes:
            return
        if roll and isinstance(roll.ask, HexAsk):
            self._bridge.answered.emit(str(spot))
        elif self.gm.isChecked():
            self._bridge.told.emit("Drag a suit or the ball. Switch GM off to play on.")
        elif self._is_computers_turn:
            self._bridge.refused.emit("It is the computer's turn.")
        elif not own.match.is_placing:
            act, words = self._meaning(spot)
            self._act(act) if act else self._bridge.refused.emit(words)
        elif piece and piece.player_id in self._own_suits:
            self._placing = piece.player_id
            self.refresh()
        else:
            self._bridge.send(match.PlaceSuit(self._placing, spot), lambda _: self._place_the_next())

    def _place_the_next(self) -> None:
        own = self._own_suits
        self._placing = own[(own.index(self._placing) + 1) % len(own)]

    def _on_drop(self, what: int, spot: Hex) -> None:
        now = self._arena.match
        if self.gm.isChecked():
            self._bridge.send(match.GmMove(None if what == BALL else what, spot))
        elif now.is_placing and what in self._own_suits:
            self._bridge.send(match.PlaceSuit(what, spot))
        elif what == now.acting != BALL:
            self._act(Act("move", spot))
        else:
            self._bridge.refused.emit("Only the acting suit can move. Switch GM on to move anything.")

    def _act(self, act: Act) -> None:
        self._bridge.send(match.TakeAction(act))

    def _go(self) -> None:
        if aim := self._aim:
            self._act(Act("ball", aim.usual_target, aim.attack.name))

    def _hint(self) -> None:
        plan = match.hint(self._arena)
        self._arm(plan.act.attack)
        self._hinted = plan.act
        self.panel.words.setText(f"Hint: {f'{plan.act.attack}. ' if plan.act.attack else ''}{plan.why}")
        if plan.act.kind != "end":
            self.view.step_to(plan.act.hex)
        self.view.setFocus()

    def _proceed(self) -> None:
        if referee.must_leave(self._arena):
            self._bridge.send(match.ReplaceUnfit())
        else:
            self._bridge.send(match.ComputerActs() if self._is_computers_turn else match.StartPlay())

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
        if isinstance(step := done.result, Step) and self.isVisible():
            if step.is_goal:
                # The suits stay where they were until the ball has gone through.
                self._show_board(step.board, step.damage)
            self._is_cheering = step.is_goal
            self.view.fly(step.flight, lingers=step.is_goal)

    def _after_the_flight(self) -> None:
        if self._is_cheering and self.isVisible():
            self.refresh()

    def _show_board(self, board: Board, damage: dict[int, int]) -> None:
        own = self._arena
        tokens = {key: token_of(own.sheets[key], damage.get(key, 0)) for key in own.match.figures}
        self.view.show_position(own.court, board, tokens, own.match.acting or self._placing)

    def showEvent(self, event: object) -> None:
        if self.view.scene():
            self._show_choices()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, own = event.text().upper(), self._arena
        usable = [
            aim.attack.name
            for aim in self._aims
            if not aim.why_not() or any(not each.why_not() for each in own.contacts(aim))
        ]
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        pressed = self.proceed if is_enter else {"G": self.panel.go, "H": self.panel.hint, "E": self.panel.end}.get(key)
        if pressed and pressed.isVisible():
            pressed.click()
        elif key == "A" and usable:
            self._arm(usable[(usable.index(self._armed) + 1) % len(usable) if self._armed in usable else 0])
        elif key == "M" or (event.key() == Qt.Key.Key_Escape and not self._bridge.runner.open_roll):
            self._arm("")
        else:
            super().keyPressEvent(event)

    def _offer(self, menu: QMenu) -> None:
        now, send = self._arena.match, self._bridge.send
        for side, name in enumerate(now.teams):
            choices = menu.addMenu(f"Who runs {literal(name)}")
            for manager, title in match.MANAGERS.items():
                action = offer(choices, title, partial(send, match.HandOver(side, manager)))
                action.setCheckable(True)
                action.setChecked(manager == now.managers[side])
        menu.addSeparator()
        offer(menu, "Auto-play to the end", partial(send, match.PlayToTheEnd()))
        offer(menu, "Call the match off", partial(send, match.CallOff()))
