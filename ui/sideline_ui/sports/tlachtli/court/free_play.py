"""Free play: no turns, and anything can be dragged anywhere."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.players import Sheet
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.court import Hex
from sideline.rules.wording import hexes
from sideline.services.engine.runner import Done, OpenRoll
from sideline.services.league import sheets
from sideline.services.sports.tlachtli import arena, courts, free_play
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.board_card import SIGNS, BoardCard
from sideline_ui.sports.tlachtli.court.editor import CourtEditor
from sideline_ui.sports.tlachtli.court.pilot import PilotPanel, heat_of, heat_words
from sideline_ui.sports.tlachtli.court.scene import token_of
from sideline_ui.sports.tlachtli.court.view import BALL
from sideline_ui.widgets.basics import Elided, button, card, column, frame, menu_button, offer, row
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker
from sideline_ui.widgets.play_by_play import PlayByPlay


class FreePlay(QWidget):
    match_wanted = Signal()
    replay_wanted = Signal()

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge, self.store = bridge, bridge.store
        self._pilots: dict[int, Sheet] = {}
        self._aims: list[Aim] = []
        self._chosen: int | None = None
        self._armed = ""
        self.set_up = menu_button("Set up", self._offer_set_up, "small")
        self.card = BoardCard(bridge, self._recap, self.set_up)
        self.view, self.panel = self.card.view, PilotPanel()
        self.view.clicked.connect(self._on_click)
        self.view.hovered.connect(self._on_hover)
        self.view.dropped.connect(self._on_drop)
        self.panel.pilot.picked.connect(self.show_player)
        self.panel.attack_picked.connect(lambda name: self._arm("" if name == self._armed else name))
        self.panel.swap.clicked.connect(self._swap)
        self.panel.go.clicked.connect(self._go)
        self.plays = PlayByPlay("court", "injury")
        told, play = self.plays.in_card(), button("Play a match…", self.match_wanted.emit, "primary")
        side = frame(column(play, card("Free play", self.panel), told, spacing=8, grows=told))
        side.setFixedWidth(350)
        self.setLayout(row(self.card, side, spacing=10, grows=self.card))
        bridge.asked.connect(self._on_asked)
        bridge.finished.connect(self._on_finished)

    @property
    def _aim(self) -> Aim | None:
        return next((aim for aim in self._aims if aim.attack.name == self._armed), None)

    @property
    def _hex_ask(self) -> HexAsk | None:
        roll = self.bridge.runner.open_roll
        return roll.ask if roll and isinstance(roll.ask, HexAsk) else None

    @property
    def _rolling(self) -> free_play.AttackBall | None:
        roll = self.bridge.runner.open_roll
        return roll.command if roll and isinstance(roll.command, free_play.AttackBall) else None

    def show_player(self, player_id: int) -> None:
        if player_id != self._chosen:
            self._chosen, self._armed = player_id, ""
        self.refresh()

    def refresh(self) -> None:
        self._court, self._board = free_play.position(self.store)
        board, names = self._board, sheets.team_names(self.store)
        squads = [sheets.sheets(self.store, team_id) if team_id else [] for team_id in board.teams]
        self._pilots = {each.player.id: each for squad in squads for each in squad}
        if rolling := self._rolling:
            self._chosen, self._armed = rolling.player_id, rolling.attack
        if self._chosen not in self._pilots:
            self._chosen, self._armed = (
                (board.pieces[0].player_id if board.pieces else next(iter(self._pilots), None)),
                "",
            )
        first, second = self._names = tuple(names.get(team_id or 0, "No team") for team_id in board.teams)
        self.card.show_score((first, second), board.score, self._court.name)
        choices = [
            (each.player.id, f"{sign} {each.player.numbered_name}" + ("" if board.piece(each.player.id) else " (off)"))
            for sign, squad in zip(SIGNS, squads, strict=True)
            for each in sorted(squad, key=lambda each: not board.piece(each.player.id))
        ]
        self.panel.pilot.offer(choices)
        self.panel.pilot.show_value(self._chosen)
        self.view.show_position(
            self._court, board, {key: token_of(each) for key, each in self._pilots.items()}, self._chosen
        )
        self._aims = free_play.aims(self.store, self._pilots[self._chosen]) if self._chosen else []
        self._arm(self._armed)
        self.plays.refresh(self.store)

    def _arm(self, attack: str) -> None:
        self._armed = attack
        aim, ask, is_on = self._aim, self._hex_ask, self._board.piece(self._chosen or 0) is not None
        self.panel.show_pilot(self._pilots.get(self._chosen or 0), self._aims, aim, is_on_court=is_on)
        self.view.court.light(
            ask.legal if ask else aim.targets() if aim else (), heat=heat_of(aim) if aim and not ask else None
        )
        self._on_hover(self.view.spot)

    def _on_hover(self, spot: Hex | None) -> None:
        board, rolling, is_lit = self._board, self._rolling, spot in self.view.court.lit
        if rolling and not self._hex_ask:
            self._show_line(rolling.target)
        else:
            self._show_line(spot if is_lit and self.view.carried is None else None)
        self.view.say(self._describe(spot) if spot and spot in self._court.hexes else "")
        can_drag = spot is not None and (spot == board.ball or board.piece_at(spot) is not None)
        shape = (
            Qt.CursorShape.PointingHandCursor
            if is_lit
            else Qt.CursorShape.OpenHandCursor
            if can_drag
            else Qt.CursorShape.ArrowCursor
        )
        self.view.viewport().setCursor(shape)

    def _show_line(self, target: Hex | None) -> None:
        ball, piece = self._board.ball, self._board.piece(self._chosen or 0)
        self.view.court.show_aim([piece.hex if piece and target == ball else ball, target] if target else [])

    def _describe(self, spot: Hex) -> str:
        board, carried, aim = self._board, self.view.carried, self._aim
        if carried is not None:
            piece = board.piece(carried)
            suit = self._pilots[carried].player.suit if piece else None
            away = hexes(self._court.distance(piece.hex if piece else board.ball, spot))
            return f"To {spot}: {away}" + (f" (MA {suit.ma})" if suit else "")
        if ask := self._hex_ask:
            return ask.why_not(spot) or f"Land the ball in {spot}"
        if self._rolling:
            return ""
        if (piece := board.piece_at(spot)) and not (aim and spot in aim.targets()):
            pilot = self._pilots[piece.player_id]
            return pilot.why_unavailable() or pilot.player.numbered_name
        if aim and not aim.why_not():
            return heat_words(aim, spot, self.view.court.heat)
        scorers = [name for name, hoop in zip(self._names, self._court.hoops, strict=True) if hoop == spot]
        return f"{' and '.join(scorers)} score here" if scorers else ""

    def _on_click(self, spot: Hex) -> None:
        aim, piece = self._aim, self._board.piece_at(spot)
        if self._hex_ask:
            if spot in self._court.hexes:
                self.bridge.answered.emit(str(spot))
        elif piece and not (aim and spot in aim.targets()):
            self.show_player(piece.player_id)
        elif aim:
            self.bridge.send(free_play.AttackBall(aim.sheet.player.id, aim.attack.name, spot))
        elif spot in self._court.hexes:
            self.bridge.told.emit("Drag a suit or the ball to move it. To hit the ball, pick an attack first.")

    def _on_drop(self, what: int, spot: Hex) -> None:
        if what != BALL and what != self._chosen:
            self.show_player(what)
        self.bridge.send(free_play.MoveBall(spot) if what == BALL else free_play.MoveSuit(what, spot))

    def _go(self) -> None:
        if aim := self._aim:
            self.bridge.send(free_play.AttackBall(aim.sheet.player.id, aim.attack.name, aim.usual_target))

    def _swap(self) -> None:
        if self._chosen:
            self.bridge.send(
                (free_play.TakeOff if self._board.piece(self._chosen) else free_play.MoveSuit)(self._chosen)
            )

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
            self._arm(names[(names.index(self._armed) + 1) % len(names) if self._armed in names else 0])
        elif event.key() == Qt.Key.Key_G:
            self._go()
        else:
            super().keyPressEvent(event)

    def _offer_set_up(self, menu: QMenu) -> None:
        board = self._board
        offer(
            menu,
            "Line up again, keeping the score",
            lambda: self.bridge.send(free_play.SetUpCourt(board.court, board.teams, True)),
        )
        offer(menu, "Another court or teams…", self._new_game)
        offer(menu, "Set the score…", self._set_score)
        menu.addSeparator()
        offer(menu, "Draw a court…", lambda: CourtEditor(self.window(), self.bridge, board.court).open())
        none = None if arena.matches(self.store) else "No match has been played yet."
        offer(menu, "Earlier matches", self.replay_wanted.emit, none)

    def _recap(self) -> str:
        where = (
            f"{SIGNS[each.side]} {self._pilots[each.player_id].player.name}: {each.hex}" for each in self._board.pieces
        )
        head = "{} {} : {} {}".format(self._names[0], *self._board.score, self._names[1])
        return "\n".join(
            (head, *(line.text() for line in reversed(self.plays.shown)), f"The ball: {self._board.ball}", *where)
        )

    def _new_game(self) -> None:
        place = Picker("Court", [(key, each.name) for key, each in courts.maps(self.store).items()])
        place.show_value(self._board.court)
        teams = [*sheets.team_names(self.store).items(), (None, "No team")]
        first, second = Picker("First side", teams), Picker("Second side", teams)

        def submit() -> None:
            form.send(self.bridge, free_play.SetUpCourt(place.value, (first.value, second.value)))

        form = Form(self.window(), "Free play", "Set up", submit)
        form.add("Court", place)
        for sign, picker, team_id in zip(SIGNS, (first, second), self._board.teams, strict=True):
            picker.show_value(team_id)
            form.add(f"{sign} {picker.accessibleName()}", picker)
        form.open()

    def _set_score(self) -> None:
        first, second = (
            NumberBox(side.whole, 0, 999, goals) for side, goals in zip(self.card.sides, self._board.score, strict=True)
        )

        def submit() -> None:
            form.send(self.bridge, free_play.SetScore((first.value(), second.value())))

        form = Form(self.window(), "Set the score", "Save", submit)
        for box in (first, second):
            form.add("", row(box, Elided(box.accessibleName()), None))
        form.open()
