"""Free play: no turns, and anything can be dragged anywhere."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.court import Hex
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.league import sheets
from sideline.services.sports.tlachtli import arena, clicks, courts, free_play, free_play_clicks
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.board_card import SIGNS, BoardCard
from sideline_ui.sports.tlachtli.court.clicks import carry_out
from sideline_ui.sports.tlachtli.court.editor import CourtEditor
from sideline_ui.sports.tlachtli.court.pilot import PilotPanel
from sideline_ui.sports.tlachtli.court.scene import token_of
from sideline_ui.sports.tlachtli.court.view import BALL
from sideline_ui.widgets.basics import Elided, button, card, column, frame, menu_button, offer, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker
from sideline_ui.widgets.play_by_play import PlayByPlay


class FreePlay(QWidget):
    match_wanted = Signal()
    replay_wanted = Signal()

    _position: free_play_clicks.Position

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.store = bridge.store
        self._lit = clicks.Highlights()
        self._aims: list[Aim] = []
        self._chosen: int | None = None
        self._armed = ""
        self.set_up = menu_button("Set up", self._offer_set_up, "small")
        self.card = BoardCard(bridge, self._recap, self.set_up)
        self.view = self.card.view
        self.panel = PilotPanel()
        self.view.clicked.connect(self._on_click)
        self.view.hovered.connect(self._on_hover)
        self.view.dropped.connect(self._on_drop)
        self.panel.pilot.picked.connect(self.show_player)
        self.panel.attack_picked.connect(lambda name: self._arm("" if name == self._armed else name))
        self.panel.swap.clicked.connect(self._swap)
        self.panel.go.clicked.connect(self._go)
        self.plays = PlayByPlay("court", "injury")
        plays_card = self.plays.in_card()
        play = button("Play a match…", self.match_wanted.emit, "primary")
        side = frame(column(play, card("Free play", self.panel), plays_card, spacing=8, grows=plays_card))
        side.setFixedWidth(350)
        self.setLayout(row(self.card, side, spacing=10, grows=self.card))
        bridge.asked.connect(self._on_asked)
        bridge.finished.connect(self._on_finished)

    @property
    def _aim(self) -> Aim | None:
        return next((aim for aim in self._aims if aim.attack.name == self._armed), None)

    @property
    def _state(self) -> free_play_clicks.State:
        return free_play_clicks.State(self._position, self.bridge.runner.open_roll, self._chosen, self._aim)

    def show_player(self, player_id: int) -> None:
        if player_id != self._chosen:
            self._chosen = player_id
            self._armed = ""
        self.refresh()

    def refresh(self) -> None:
        position = self._position = free_play_clicks.load_position(self.store)
        if rolling := free_play_clicks.attack_being_rolled(self.bridge.runner.open_roll):
            self._chosen = rolling.player_id
            self._armed = rolling.attack
        if self._chosen not in position.pilots:
            self._chosen = free_play_clicks.first_pilot(position)
            self._armed = ""
        self.card.show_score(position.team_names, position.board.score, position.court.name)
        self._offer_pilots()
        tokens = {player_id: token_of(sheet) for player_id, sheet in position.pilots.items()}
        self.view.show_position(position.court, position.board, tokens, self._chosen)
        self._aims = free_play.aims(self.store, position.pilots[self._chosen]) if self._chosen else []
        self._arm(self._armed)
        self.plays.refresh(self.store)

    def _offer_pilots(self) -> None:
        choices = []
        for sign, squad in zip(SIGNS, self._position.squads, strict=True):
            for sheet in squad:
                off = "" if self._position.board.piece(sheet.player.id) else " (off)"
                choices.append((sheet.player.id, f"{sign} {sheet.player.numbered_name}{off}"))
        self.panel.pilot.offer(choices)
        self.panel.pilot.show_value(self._chosen)

    def _arm(self, attack: str) -> None:
        self._armed = attack
        pilot = self._position.pilots.get(self._chosen or 0)
        is_on_court = self._position.board.piece(self._chosen or 0) is not None
        self.panel.show_pilot(pilot, self._aims, self._aim, is_on_court=is_on_court)
        self._lit = free_play_clicks.highlights(self._state)
        self.view.court.light(self._lit.hexes, heat=self._lit.heat)
        self._on_hover(self.view.spot)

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
        board = self._position.board
        if spot in self._lit.hexes:
            return Qt.CursorShape.PointingHandCursor
        if spot is not None and (spot == board.ball or board.piece_at(spot)):
            return Qt.CursorShape.OpenHandCursor
        return Qt.CursorShape.ArrowCursor

    def _on_click(self, spot: Hex) -> None:
        click = free_play_clicks.click(self._state, spot)
        if isinstance(click, clicks.Select):
            self.show_player(click.player_id)
        else:
            carry_out(self.bridge, click)

    def _on_drop(self, carried: int, spot: Hex) -> None:
        player_id = None if carried == BALL else carried
        if player_id is not None and player_id != self._chosen:
            self.show_player(player_id)
        self.bridge.send(free_play_clicks.drop(player_id, spot))

    def _go(self) -> None:
        if aim := self._aim:
            self.bridge.send(free_play_clicks.attack(aim, aim.usual_target))

    def _swap(self) -> None:
        if self._chosen:
            self.bridge.send(free_play_clicks.swap(self._position.board, self._chosen))

    def _on_asked(self, roll: OpenRoll | None) -> None:
        if self.isVisible():
            self._arm(self._armed)

    def _on_finished(self, done: Done) -> None:
        if isinstance(done.result, free_play.Played) and self.isVisible():
            self._arm("")
            self.view.fly(done.result.path, lingers=done.result.scored)
            self.view.say("Goal!" if done.result.scored else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        names = [aim.attack.name for aim in self._aims if not aim.why_not()]
        if event.key() == Qt.Key.Key_Escape and not self.bridge.runner.open_roll:
            self._arm("")
        elif event.key() == Qt.Key.Key_A and names:
            self._arm(clicks.next_attack(names, self._armed))
        elif event.key() == Qt.Key.Key_G:
            self._go()
        else:
            super().keyPressEvent(event)

    def _offer_set_up(self, menu: QMenu) -> None:
        board = self._position.board
        offer(
            menu,
            "Line up again, keeping the score",
            lambda: self.bridge.send(free_play.SetUpCourt(board.court, board.teams, True)),
        )
        offer(menu, "Another court or teams…", self._new_game)
        offer(menu, "Set the score…", self._set_score)
        menu.addSeparator()
        offer(menu, "Draw a court…", lambda: CourtEditor(self.window(), self.bridge, board.court).open())
        why_not = None if arena.matches(self.store) else "No match has been played yet."
        offer(menu, "Earlier matches", self.replay_wanted.emit, why_not)

    def _recap(self) -> str:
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
            form.send(self.bridge, free_play.SetUpCourt(place.value, (first.value, second.value)))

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
            form.send(self.bridge, free_play.SetScore((first.value(), second.value())))

        form = Form(self.window(), "Set the score", "Save", submit)
        for box in (first, second):
            form.add("", row(box, Elided(box.accessibleName()), None))
        form.open()
