"""What a match and free play share: picking an option, and making it by mouse, by keyboard or by a typed hex."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import options
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena, BlockAsk
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.options import BALL, MOVE, Option, Target
from sideline.rules.tlachtli.threats import threats_to
from sideline.services.engine.command import Command
from sideline.services.engine.runner import OpenRoll
from sideline.services.sports.tlachtli import clicks, typed_hexes
from sideline.services.sports.tlachtli.clicks import Click, Highlights
from sideline.services.sports.tlachtli.pilot_card import pilot_card
from sideline.services.sports.tlachtli.turn_order import Badge
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.sports.tlachtli.court.board_card import BoardCard
from sideline_ui.sports.tlachtli.court.hex_box import HexBox
from sideline_ui.sports.tlachtli.court.option_table import KEYS, PilotPanel
from sideline_ui.sports.tlachtli.court.pilot import SuitCard
from sideline_ui.sports.tlachtli.court.prompt_box import PromptBox
from sideline_ui.sports.tlachtli.court.switch import kept_switch
from sideline_ui.widgets.basics import frame, menu_button, row, scrolled
from sideline_ui.widgets.contest import ContestPanel, contest_in
from sideline_ui.widgets.tray import DiceTray

Refuse = Callable[[str], None]
_SIDE_WIDTH = 360
_OPTION_KEYS = {letter: key for key, letter in KEYS.items()}


class PlayPane(QWidget):
    _board: Board

    def __init__(self, bridge: Bridge, menu_title: str, *tools: QWidget) -> None:
        super().__init__()
        self._bridge = bridge
        self._settings = Settings()
        self._badges: dict[int, Badge] = {}
        self._options: list[Option] = []
        self._armed = MOVE  # an option's key
        self._picked: int | None = None  # the target of a maneuver's first click
        self._lit = Highlights()
        self._threatened: int | None = None  # whose opponents the threats come from
        self._lent_spot: Hex | None = None  # where the cursor was put for the user, and not by them
        self._has_refused = False  # and the dice tray still says so
        self.menu = menu_button(menu_title, self._offer, "small")
        self.card = BoardCard(bridge, self._transcript, self.menu, *tools)
        self.view = self.card.view
        self.panel = PilotPanel(bridge)
        self.box = PromptBox()
        self.contest = ContestPanel(bridge, has_bars=False)
        self._contest_card = frame(row(scrolled(frame(row(self.contest), margins=(11, 6)))), "card", (1, 4))
        self.suit_card = SuitCard(bridge)
        self.hex_box = HexBox()
        switch = partial(kept_switch, self._settings, on_change=self._show_choices)
        self.threats = switch("Threats", "Hatch the hexes that opponents could reach and strike next turn (X)")
        self.follow = switch("Follow the ball", "Keep the ball in the middle while zoomed in (F)")
        self.card.add_tools(self.threats)
        self.card.add_after_words(self.follow)
        self.card.add_before_words(self.hex_box)
        self.view.clicked.connect(self._on_click)
        self.view.hovered.connect(self._on_hover)
        self.view.dropped.connect(self._on_drop)
        self.suit_card.changed.connect(self._show_threats)
        self.panel.picked.connect(self._pick)
        self.box.target_picked.connect(self._pick_target)
        self.hex_box.refused.connect(self.card.show_error)
        self.hex_box.textEdited.connect(self._on_typing)
        self.hex_box.returnPressed.connect(self._on_typed)
        self.hex_box.given_up.connect(self._back_to_the_board)
        bridge.asked.connect(self._on_asked)

    # What each kind of play says for itself.

    def _offer(self, menu: QMenu) -> None:
        raise NotImplementedError

    def _transcript(self) -> str:
        raise NotImplementedError

    def _command_for(self, act: Act) -> Command:
        raise NotImplementedError

    def _meaning_of_click(self, spot: Hex) -> Click:
        raise NotImplementedError

    def _meaning_of_drop(self, player_id: int | None, spot: Hex) -> Click:
        raise NotImplementedError

    def _meaning_of_typing(self, spot: Hex) -> Click:
        return self._meaning_of_click(spot)

    def _select(self, player_id: int) -> None:
        raise NotImplementedError

    def _show_choices(self) -> None:
        raise NotImplementedError

    def _on_hover(self, spot: Hex | None) -> None:
        raise NotImplementedError

    def _why_no_pick(self) -> str | None:
        raise NotImplementedError

    def _arena_in_use(self) -> Arena | None:
        raise NotImplementedError

    # The board.

    def _lay_out(self, side: QLayout, log: QWidget) -> None:
        column = scrolled(frame(side))  # in a short window it scrolls, and the whole board stays in sight
        column.setFixedWidth(_SIDE_WIDTH)
        self.suit_card.lay_over(log)
        self.setLayout(row(self.card, column, spacing=8, grows=self.card))

    @property
    def _roll(self) -> OpenRoll | None:
        return self._bridge.runner.open_roll

    @property
    def _option(self) -> Option | None:
        return options.find(self._options, self._armed)

    def _show_marks(self, lit: Highlights, threatened: int | None) -> None:
        """Marks the board, for the pilot whose opponents' reach is of interest."""
        for switch in (self.threats, self.follow):
            switch.setChecked(bool(self._settings.text(switch.text())))
        if self.follow.isChecked() != self.view.follows_ball:
            self.view.follow_ball(self.follow.isChecked())
        self._lit = lit
        scene = self.view.court
        scene.light(lit.hexes, lit.suits, lit.heat)
        scene.show_intent(clicks.intended_hex(self._roll))
        self._threatened = threatened
        if player_id := self.suit_card.player_id:
            self.show_suit(player_id)
        self._show_threats()
        self._on_hover(self.view.spot)

    def _show_threats(self) -> None:
        """While an opponent's card is open, they are that suit's alone."""
        arena = self._arena_in_use()
        spots: frozenset[Hex] = frozenset()
        if arena and self._threatened and self.threats.isChecked():
            shown = self.suit_card.player_id
            is_opponent = shown and arena.match.are_opponents(self._threatened, shown)
            spots = threats_to(arena, self._threatened, shown if is_opponent else None).struck
        self.view.court.show_threats(spots)

    def _show_contest(self, roll: OpenRoll | None) -> bool:
        """Shows the block that is being contested in place of the pilot's card. Returns whether there is one."""
        contest = roll.ask.contest if roll and isinstance(roll.ask, BlockAsk) else contest_in(roll)
        if contest:
            self.contest.show_contest(contest)
        self._contest_card.setVisible(contest is not None)
        self.panel.setVisible(contest is None)
        self.box.setVisible(contest is None)
        return contest is not None

    def show_suit(self, player_id: int) -> None:
        arena = self._arena_in_use()
        if not arena or player_id not in self._badges:
            self.suit_card.put_away()
            return
        self.suit_card.show_card(pilot_card(arena, self._badges[player_id]))

    def _on_asked(self) -> None:
        if self.isVisible() and self.view.scene():
            self._show_choices()

    # Picking.

    def _forget_picks(self) -> None:
        """Clears all that the last pick left behind, so that none of it meets the next."""
        self._picked = None
        if self._lent_spot and self._lent_spot == self.view.spot:
            self.view.hide_cursor()
        self._lent_spot = None
        self.hex_box.wipe()
        if self.hex_box.hasFocus():
            self.view.setFocus()  # or the empty box would swallow the next letter
        self._withdraw_refusal()

    def _withdraw_refusal(self) -> None:
        if self._has_refused and not self._roll:
            self._bridge.refusal_withdrawn.emit()
        self._has_refused = False

    def _refuse(self, reason: str) -> None:
        self._has_refused = True
        self._bridge.refused.emit(reason)

    def _pick(self, key: str) -> None:
        """Arms an option, or puts away the armed one. One that needs no target is made at once."""
        option = options.find(self._options, key)
        if reason := self._why_no_pick():
            self._show_choices()
            self._refuse(reason)
        elif option and option.act:
            self._act(option.act)
        else:
            self._arm(MOVE if key == self._armed else key)

    def _arm(self, key: str) -> None:
        self._forget_picks()
        self._armed = key
        self._show_choices()

    def _pick_target(self, target: Target) -> None:
        if target.act:
            self._act(target.act)
        else:
            self._carry_out(clicks.PickTarget(target.player_id), self._refuse)

    def _key_to_arm(self, act: Act) -> str:
        option = options.find(self._options, options.key_of(act))
        return option.key if option and option.aim else MOVE

    def _act(self, act: Act) -> None:
        self._arm(self._key_to_arm(act))
        self._carry_out(self._command_for(act), self._refuse)

    def _carry_out(self, click: Click, refuse: Refuse) -> None:
        if isinstance(click, clicks.Select):
            self._select(click.player_id)
        elif isinstance(click, clicks.PickTarget):
            self._forget_picks()
            self._picked = click.player_id
            self._show_choices()
        elif isinstance(click, clicks.Answer):
            self._bridge.answered.emit(click.text)
        elif isinstance(click, clicks.Tip):
            self._bridge.told.emit(click.text)
        elif isinstance(click, clicks.Refused):
            refuse(click.reason)
        elif click is not None:
            self._bridge.send(click, lambda _: self._on_accepted(click), refuse)

    def _on_accepted(self, command: Command) -> None:
        self._withdraw_refusal()
        self.suit_card.put_away()

    # The mouse.

    def _on_click(self, spot: Hex) -> None:
        """A click on a suit shows its card, unless it means something else."""
        self.suit_card.put_away()
        click = self._meaning_of_click(spot)
        piece = self._board.piece_at(spot)
        if piece and isinstance(click, clicks.Refused | clicks.Tip):
            self.show_suit(piece.player_id)
            if not self._option:
                return
        self._carry_out(click, self._refuse)

    def _on_drop(self, carried: int, spot: Hex) -> None:
        self._carry_out(self._meaning_of_drop(None if carried == BALL else carried, spot), self._refuse)

    # Typed hexes.

    def _read_typing(self) -> typed_hexes.Typed:
        return typed_hexes.read(self.hex_box.text(), self.view.court.court, self._board)

    def _on_typing(self) -> None:
        """Points at the hex as soon as it can be read, so that its odds show before Enter."""
        self._withdraw_refusal()
        try:
            typed = self._read_typing()
        except Refusal:
            self.view.hide_cursor()  # or the odds of the last hex that could be read would stay up
            return
        self._lend_cursor(typed.to)
        arena = self._arena_in_use()
        if arena and typed.names_a_piece and not self._roll:
            self.view.say(typed_hexes.describe(arena, self._option, typed))

    def _on_typed(self) -> None:
        if not self.hex_box.text().strip():
            self._back_to_the_board()
            return
        try:
            click = self._meaning_of_entry(self._read_typing())
        except Refusal as refusal:
            click = clicks.Refused(str(refusal))
        if isinstance(click, clicks.Tip):
            click = clicks.Refused(click.text)
        text = self.hex_box.text()
        self.hex_box.wipe()
        self._back_to_the_board()  # first, because a roll takes the keyboard and gives it back
        self._carry_out(click, lambda reason: self._refuse_typing(text, reason))

    def _meaning_of_entry(self, typed: typed_hexes.Typed) -> Click:
        if ask := clicks.hex_ask(self._roll):
            ask.parse(str(typed.to))
            return clicks.Answer(str(typed.to))
        if not typed.names_a_piece:
            return self._meaning_of_typing(typed.to)
        option = self._option
        if not option:
            return self._meaning_of_drop(typed.suit, typed.to)
        return self._command_for(typed_hexes.act_of(option, typed))

    def _refuse_typing(self, text: str, reason: str) -> None:
        self.hex_box.start_with(text)
        self.hex_box.refuse(reason)

    def _back_to_the_board(self) -> None:
        self.view.hide_cursor()
        self.view.setFocus()

    # The keyboard.

    def _lend_cursor(self, spot: Hex) -> None:
        self._lent_spot = spot
        self.view.step_to(spot)

    def _point_at_next_target(self) -> None:
        """Goes round what the armed option can be made on, or with none armed, round the suits."""
        spots = [piece.hex for piece in self._board.pieces]
        if option := self._option:
            spots = [target.hex for target in (option.ball, *option.suits) if target and not target.why_not]
        if spots:
            place = spots.index(self.view.spot) + 1 if self.view.spot in spots else 0
            self._lend_cursor(spots[place % len(spots)])
            self.view.setFocus()

    def _arm_next_attack(self) -> None:
        usable = [option.key for option in self._options if option.key not in KEYS and not option.why_not]
        if not usable:
            self._refuse("No attack can reach the ball or a suit from here.")
        elif (key := clicks.next_attack(usable, self._armed)) != self._armed:
            self._pick(key)

    def _pick_by_key(self, key: str) -> None:
        if key == MOVE or options.find(self._options, key):
            self._pick(key)
        if self._option and self._option.aim and key == self._armed:
            self._point_at_next_target()

    def _show_card_at_cursor(self) -> None:
        piece = self._board.piece_at(self.view.spot) if self.view.spot else None
        if piece and piece.player_id != self.suit_card.player_id:
            self.show_suit(piece.player_id)
        else:
            self.suit_card.put_away()

    def _attack_nearest_suit(self) -> None:
        if self._option and self._option.legal_suits and not self._why_no_pick():
            self._pick_target(self._option.legal_suits[0])

    def _escape(self) -> None:
        if self.suit_card.isVisible():
            self.suit_card.put_away()
        else:
            self._arm(self._armed if self._picked is not None else MOVE)

    def _letters(self) -> dict[str, Callable[[], object]]:
        return {
            "A": self._arm_next_attack,
            "C": self._show_card_at_cursor,
            "F": self.follow.click,
            "N": self._point_at_next_target,
            "S": self._attack_nearest_suit,
            "X": self.threats.click,
        }

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.text().upper()
        tray = self.window().findChild(DiceTray)
        if key.isdecimal() and tray and self._roll and not clicks.hex_ask(self._roll):
            tray.take_key(event)
        elif key.isdecimal():
            self.hex_box.start_with(key)
        elif event.key() == Qt.Key.Key_Escape and (self.suit_card.isVisible() or not self._roll):
            self._escape()
        elif event.isAutoRepeat():
            event.ignore()  # a key that is held down must not play a whole round
        elif key in _OPTION_KEYS:
            self._pick_by_key(_OPTION_KEYS[key])
        elif pressed := self._letters().get(key):
            pressed()
        else:
            super().keyPressEvent(event)
