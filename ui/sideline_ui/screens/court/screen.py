"""The board, the pilot and the play by play, and what a click on the board means."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from sideline.rules.players import Sheet
from sideline.rules.tlachtli.attacks import Aim
from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.court import Hex
from sideline.rules.wording import hexes
from sideline.services import court, sheets, stock
from sideline.services.runner import Done, OpenRoll
from sideline_ui.bridge import Bridge
from sideline_ui.screens.court.pilot import PilotPanel
from sideline_ui.screens.court.view import BALL, BoardView
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    button,
    card,
    column,
    frame,
    menu_button,
    offer,
    row,
)
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import NumberBox, Picker
from sideline_ui.widgets.play_by_play import PlayByPlay
from sideline_ui.widgets.screen import BaseScreen

_SIGNS = ("●", "■")


class CourtScreen(BaseScreen):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._pilots: dict[int, Sheet] = {}
        self._aims: list[Aim] = []
        self._chosen: int | None = None
        self._armed = ""
        self.view, self.panel = BoardView(), PilotPanel()
        self.view.clicked.connect(self._on_click)
        self.view.hovered.connect(self._on_hover)
        self.view.dropped.connect(self._on_drop)
        self.panel.pilot.picked.connect(self.show_player)
        self.panel.attack_picked.connect(lambda name: self._arm("" if name == self._armed else name))
        self.panel.swap.clicked.connect(self._swap)
        self.panel.go.clicked.connect(self._go)
        self.sides, self.score = (Elided(look="first"), Elided(look="second")), Label(look="title")
        self.set_up = menu_button("Set up", self._offer_set_up, "small")
        zooms = []
        for text, name, factor in (("−", "Zoom out", 0.8), ("+", "Zoom in", 1.25), ("Fit", "Show the whole court", 0)):
            zooms.append(button(text, look="small", why=name))
            zooms[-1].setAccessibleName(name)
            zooms[-1].clicked.connect(lambda _=False, by=factor: self.view.zoom(by))
        head = row(self.set_up, None, self.sides[0], self.score, self.sides[1], None, *zooms, spacing=6)
        board = frame(column(head, self.view, spacing=2, grows=self.view), "card", (8, 8))
        self.plays = PlayByPlay("court", "injury")
        told = self.plays.in_card()
        side = frame(column(card("Free play", self.panel), told, spacing=12, grows=told))
        side.setFixedWidth(320)
        self.arrange(row(board, side, spacing=12, grows=board))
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
    def _rolling(self) -> court.AttackBall | None:
        roll = self.bridge.runner.open_roll
        return roll.command if roll and isinstance(roll.command, court.AttackBall) else None

    def take_focus(self) -> None:
        self.view.setFocus()

    def show_player(self, player_id: int) -> None:
        if player_id != self._chosen:
            self._chosen, self._armed = player_id, ""
        self.refresh()

    def refresh(self) -> None:
        self._court, self._board = court.position(self.store)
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
        first, second = (names.get(team_id or 0, "No team") for team_id in board.teams)
        self.sides[0].setText(f"{_SIGNS[0]} {first}")
        self.sides[1].setText(f"{second} {_SIGNS[1]}")
        self.score.setText(f" {board.score[0]} : {board.score[1]} ")
        choices = [
            (each.player.id, f"{sign} {each.player.numbered_name}" + ("" if board.piece(each.player.id) else " (off)"))
            for sign, squad in zip(_SIGNS, squads, strict=True)
            for each in sorted(squad, key=lambda each: not board.piece(each.player.id))
        ]
        self.panel.pilot.offer(choices)
        self.panel.pilot.show_value(self._chosen)
        self.view.show_position(self._court, board, self._pilots, self._chosen)
        self._aims = court.aims(self.store, self._pilots[self._chosen]) if self._chosen else []
        self._arm(self._armed)
        self.plays.refresh(self.store)

    def _arm(self, attack: str) -> None:
        self._armed = attack
        aim, ask, is_on = self._aim, self._hex_ask, self._board.piece(self._chosen or 0) is not None
        self.panel.show_pilot(self._pilots.get(self._chosen or 0), self._aims, aim, is_on_court=is_on)
        self.view.court.light(ask.legal if ask else aim.targets() if aim else ())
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
        self.view.court.show_aim(piece.hex if piece and target == ball else ball, target)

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
            return aim.describe(spot)
        scorers = [
            label.whole.strip("●■ ") for label, hoop in zip(self.sides, self._court.hoops, strict=True) if hoop == spot
        ]
        return f"{' and '.join(scorers)} score here" if scorers else ""

    def _on_click(self, spot: Hex) -> None:
        aim, piece = self._aim, self._board.piece_at(spot)
        if self._hex_ask:
            if spot in self._court.hexes:
                self.bridge.answered.emit(str(spot))
        elif piece and not (aim and spot in aim.targets()):
            self.show_player(piece.player_id)
        elif aim:
            self.bridge.send(court.AttackBall(aim.sheet.player.id, aim.attack.name, spot))
        elif spot in self._court.hexes:
            self.bridge.told.emit("Drag a suit or the ball to move it. To hit the ball, pick an attack first.")

    def _on_drop(self, what: int, spot: Hex) -> None:
        if what != BALL and what != self._chosen:
            self.show_player(what)
        self.bridge.send(court.MoveBall(spot) if what == BALL else court.MoveSuit(what, spot))

    def _go(self) -> None:
        if aim := self._aim:
            target = aim.hoop if aim.attack.is_close else self._board.ball
            self.bridge.send(court.AttackBall(aim.sheet.player.id, aim.attack.name, target))

    def _swap(self) -> None:
        if self._chosen:
            self.bridge.send((court.TakeOff if self._board.piece(self._chosen) else court.MoveSuit)(self._chosen))

    def _on_asked(self, roll: OpenRoll | None) -> None:
        if self.view.scene():
            self._arm(self._armed)

    def _on_finished(self, done: Done) -> None:
        if isinstance(done.result, court.Played) and self.isVisible():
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
            lambda: self.bridge.send(court.SetUpCourt(board.court, board.teams, True)),
        )
        offer(menu, "New game: court and teams…", self._new_game)
        offer(menu, "Set the score…", self._set_score)

    def _new_game(self) -> None:
        place = Picker("Court", [(key, stock.court(key).name) for key in stock.COURTS])
        place.show_value(self._board.court)
        teams = [*sheets.team_names(self.store).items(), (None, "No team")]
        first, second = Picker("First side", teams), Picker("Second side", teams)

        def submit() -> None:
            form.send(self.bridge, court.SetUpCourt(place.value, (first.value, second.value)))

        form = Form(self.window(), "New game", "Set up", submit)
        form.add("Court", place)
        for sign, picker, team_id in zip(_SIGNS, (first, second), self._board.teams, strict=True):
            picker.show_value(team_id)
            form.add(f"{sign} {picker.accessibleName()}", picker)
        form.open()

    def _set_score(self) -> None:
        first, second = (
            NumberBox(side.whole, 0, 999, goals) for side, goals in zip(self.sides, self._board.score, strict=True)
        )

        def submit() -> None:
            form.send(self.bridge, court.SetScore((first.value(), second.value())))

        form = Form(self.window(), "Set the score", "Save", submit)
        for box in (first, second):
            form.add("", row(box, Elided(box.accessibleName()), None))
        form.open()
