"""Free play: no turns, and anything can be dragged anywhere."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from sideline.rules.tlachtli import options
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.options import BALL, MOVE
from sideline.services.engine.command import Command
from sideline.services.engine.runner import Done
from sideline.services.league import sheets
from sideline.services.sports.tlachtli import (
    arena,
    courts,
    free_play,
    free_play_clicks,
    option_rows,
    turn_order,
)
from sideline.services.sports.tlachtli.clicks import Click
from sideline.services.sports.tlachtli.option_rows import Prompt
from sideline.services.sports.tlachtli.pilot_card import pilot_card
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.board_card import SIGNS
from sideline_ui.sports.tlachtli.court.editor import CourtEditor
from sideline_ui.sports.tlachtli.court.play_pane import PlayPane
from sideline_ui.sports.tlachtli.court.scene import token_of
from sideline_ui.widgets.basics import Elided, allow, button, column, literal, offer, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker
from sideline_ui.widgets.play_by_play import PlayByPlay


class FreePlay(PlayPane):
    match_wanted = Signal()
    replay_wanted = Signal()

    _position: free_play_clicks.Position

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge, "Set up")
        self.store = bridge.store
        self._arena: Arena | None = None  # in which it is the chosen pilot's turn
        self._chosen: int | None = None
        self._is_acting = False  # the armed option is being made, and is put away when it is over
        self.pilot = Picker("Pilot")
        self.pilot.setProperty("look", "small")
        self.pilot.picked.connect(self.show_player)
        self.swap = button("", self._swap, "small")
        self.panel.add_above(row(self.pilot, self.swap, spacing=6, grows=self.pilot))
        self.box.go.clicked.connect(self._go)
        self.plays = PlayByPlay("court", "injury")
        plays_card = self.plays.in_card()
        play = button("Play a match…", self.match_wanted.emit, "primary")
        side = column(play, self._contest_card, self.panel, self.box, plays_card, spacing=6, grows=plays_card)
        side.setStretchFactor(self._contest_card, 3)
        self._lay_out(side, plays_card)
        bridge.finished.connect(self._on_finished)

    @property
    def _state(self) -> free_play_clicks.State:
        return free_play_clicks.State(
            self._position, self._roll, self._chosen, arena=self._arena, option=self._option, picked=self._picked
        )

    def _arena_in_use(self) -> Arena | None:
        return self._arena

    def show_player(self, player_id: int) -> None:
        if player_id != self._chosen:
            self._chosen = player_id
            self._armed = MOVE
        self.refresh()

    def _select(self, player_id: int) -> None:
        self.show_player(player_id)

    def show_board(self) -> None:
        position = self._position = free_play_clicks.load_position(self.store)
        self._board = position.board
        if rolling := free_play_clicks.action_being_rolled(self._roll):
            self._is_acting = True
            self._chosen = rolling.player_id
            self._armed = options.key_of(rolling.act)
        if self._chosen not in position.pilots:
            self._chosen = free_play_clicks.first_pilot(position)
            self._armed = MOVE
        self.card.show_score(position.team_names, position.board.score, f"Free play · {position.court.name}")
        self._offer_pilots()
        damage = {piece.player_id: piece.damage for piece in position.board.pieces}
        tokens = {key: token_of(sheet, damage.get(key, 0)) for key, sheet in position.pilots.items()}
        self.view.show_position(position.court, position.board, tokens, self._chosen)

    def refresh(self) -> None:
        self.show_board()
        self._arena = free_play.arena_for(self.store, self._chosen) if self._chosen else None
        self._options = options.options(self._arena) if self._arena else []
        self._badges = turn_order.badges(self.store, self._arena.match) if self._arena else {}
        self._arm(self._armed)
        self.plays.refresh(self.store)

    def _offer_pilots(self) -> None:
        choices = []
        for sign, squad in zip(SIGNS, self._position.squads, strict=True):
            for sheet in squad:
                off = "" if self._board.piece(sheet.player.id) else " (off)"
                choices.append((sheet.player.id, f"{sign} {sheet.player.numbered_name}{off}"))
        self.pilot.offer(choices)
        self.pilot.show_value(self._chosen)
        pilot = self._position.pilots.get(self._chosen or 0)
        is_on_court = self._board.piece(self._chosen or 0) is not None
        nobody = None if pilot else "Neither side has players."
        self.swap.setText("Take off" if is_on_court else "Bring on")
        allow(self.pilot, nobody)
        allow(self.swap, pilot.why_unavailable() if pilot and not is_on_court else nobody)

    def _show_choices(self) -> None:
        card = pilot_card(self._arena, self._badges[self._chosen]) if self._arena and self._chosen else None
        self.panel.show_pilot(card, self._options, self._armed, self._why_no_pick())
        self.box.show_prompt(self._prompt())
        self._show_contest(self._roll if free_play_clicks.action_being_rolled(self._roll) else None)
        self._show_marks(free_play_clicks.highlights(self._state), self._chosen)

    def _why_no_pick(self) -> str | None:
        return "Finish the roll in the dice tray, or cancel it." if self._roll else None

    @property
    def _is_down(self) -> bool:
        piece = self._board.piece(self._chosen or 0)
        return piece is not None and piece.tripped

    def _prompt(self) -> Prompt:
        if not self._arena:
            return Prompt("Free play", "Add players on the Roster screen, then choose teams under “Set up”.")
        if self._roll and free_play_clicks.action_being_rolled(self._roll):
            return option_rows.roll_prompt(self._arena, self._roll)
        if self._is_down:
            return Prompt("Tripped", "The suit is down, and must spend an action to get up.", "Get up")
        return option_rows.prompt(self._arena, self._options, self._option, self._picked)

    def _on_hover(self, spot: Hex | None) -> None:
        carried = self.view.carried
        if carried is None:
            preview = free_play_clicks.preview(self._state, spot, self._lit)
        else:
            preview = free_play_clicks.preview_drop(self._state, None if carried == BALL else carried, spot)
        self.view.court.show_aim(preview.line)
        self.view.say(preview.words)
        self.view.viewport().setCursor(self._cursor_at(spot))

    def _cursor_at(self, spot: Hex | None) -> Qt.CursorShape:
        if spot in self._lit.hexes or spot in self._lit.suits:
            return Qt.CursorShape.PointingHandCursor
        if spot is not None and (spot == self._board.ball or self._board.piece_at(spot)):
            return Qt.CursorShape.OpenHandCursor
        return Qt.CursorShape.ArrowCursor

    def _command_for(self, act: Act) -> Command:
        return free_play.FreeAction(self._chosen or 0, act)

    def _meaning_of_click(self, spot: Hex) -> Click:
        return free_play_clicks.click(self._state, spot)

    def _meaning_of_typing(self, spot: Hex) -> Click:
        """With nothing armed, a free hex is where the chosen suit goes."""
        if self._chosen and not self._option and not self._board.piece_at(spot):
            return free_play_clicks.drop(self._chosen, spot)
        return self._meaning_of_click(spot)

    def _meaning_of_drop(self, player_id: int | None, spot: Hex) -> Click:
        return free_play_clicks.drop(player_id, spot)

    def _on_accepted(self, command: Command) -> None:
        super()._on_accepted(command)
        self._is_acting = isinstance(command, free_play.FreeAction)
        if isinstance(command, free_play.MoveSuit) and command.player_id != self._chosen:
            self.show_player(command.player_id)

    def _go(self) -> None:
        if act := self.box.prompt.act:
            self._act(act)
        elif answer := self.box.prompt.answer:
            self._bridge.answered.emit(answer)
        elif self._chosen and self._is_down:
            self._bridge.send(free_play.GetUp(self._chosen))

    def _swap(self) -> None:
        if self._chosen:
            self._bridge.send(free_play_clicks.swap(self._board, self._chosen))

    def _on_finished(self, done: Done) -> None:
        if self._is_acting and not self._roll:
            self._is_acting = False
            self._arm(MOVE)
        if isinstance(done.result, free_play.Played) and self.isVisible():
            self.view.fly(done.result.path, lingers=done.result.scored)
            self.view.say("Goal!" if done.result.scored else "")

    def _letters(self) -> dict[str, Callable[[], object]]:
        return super()._letters() | {"G": self._go}

    def _offer(self, menu: QMenu) -> None:
        board = self._position.board
        offer(
            menu,
            "Line up again, keeping the score",
            lambda: self._bridge.send(free_play.SetUpCourt(board.court, board.teams, True)),
        )
        offer(menu, "Another court or teams…", self._new_game)
        offer(menu, "Set the score…", self._set_score)
        for piece in board.pieces:
            if piece.damage:
                name = literal(self._position.pilots[piece.player_id].player.name)
                offer(menu, f"Repair the suit of {name}", partial(self._bridge.send, free_play.Repair(piece.player_id)))
        menu.addSeparator()
        offer(menu, "Draw a court…", lambda: CourtEditor(self.window(), self._bridge, board.court).open())
        why_not = None if arena.matches(self.store) else "No match has been played yet."
        offer(menu, "Earlier matches", self.replay_wanted.emit, why_not)

    def _transcript(self) -> str:
        board = self._position.board
        first, second = self._position.team_names
        lines = [f"{first} {board.score[0]} : {board.score[1]} {second}"]
        lines += [line.text() for line in reversed(self.plays.shown)]
        lines.append(f"The ball: {board.ball}")
        for piece in board.pieces:
            lines.append(f"{SIGNS[piece.side]} {self._position.pilots[piece.player_id].player.name}: {piece.hex}")
        return "\n".join(lines)

    def _new_game(self) -> None:
        place = Picker("Court", [(key, drawn.name) for key, drawn in courts.maps(self.store).items()])
        place.show_value(self._position.board.court)
        teams = [*sheets.team_names(self.store).items(), (None, "No team")]
        first = Picker("First side", teams)
        second = Picker("Second side", teams)

        def submit() -> None:
            form.send(self._bridge, free_play.SetUpCourt(place.value, (first.value, second.value)))

        form = Form(self.window(), "Free play", "Set up", submit)
        form.add("Court", place)
        for sign, picker, team_id in zip(SIGNS, (first, second), self._position.board.teams, strict=True):
            picker.show_value(team_id)
            form.add(f"{sign} {picker.accessibleName()}", picker)
        form.open()

    def _set_score(self) -> None:
        first, second = (
            NumberBox(side.whole, 0, 999, goals)
            for side, goals in zip(self.card.sides, self._position.board.score, strict=True)
        )

        def submit() -> None:
            form.send(self._bridge, free_play.SetScore((first.value(), second.value())))

        form = Form(self.window(), "Set the score", "Save", submit)
        for box in (first, second):
            form.add("", row(box, Elided(box.accessibleName()), None))
        form.open()
