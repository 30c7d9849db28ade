"""The court, on the table display."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, parse_court
from sideline.rules.tlachtli.match import Match
from sideline.services.league import sheets
from sideline.services.sports.tlachtli import arena, free_play
from sideline_ui.sports.tlachtli.court.board_card import SIGNS
from sideline_ui.sports.tlachtli.court.scene import CourtScene, sides_of, token_of
from sideline_ui.widgets.game_view import GameView, Scoreboard


class TlachtliView(GameView):
    """Shows the match, or else free play."""

    _scene: CourtScene | None = None

    def refresh(self) -> Scoreboard:
        self.has_game = True
        if match := self._match_to_show():
            return self._show_match(match)._replace(tally=match.tally)
        return self._show_free_play()

    def _match_to_show(self) -> Match | None:
        """Returns the newest match. A finished one stays up until something else happens on the court."""
        store = self.bridge.store
        match = next(iter(arena.matches(store)), None)
        if match and match.is_over:
            newest = store.log.newest(1, kinds=["court"])
            if not newest or not match.result.startswith(newest[0].text):
                return None
        return match

    def _show_match(self, match: Match) -> Scoreboard:
        self._show_position(parse_court(match.court), match.board, match.damage, match.acting)
        when = match.result if match.is_over else match.when
        if match.is_free_for_all:
            return Scoreboard(("", ""), "Free-for-all", f"{when} · {match.score}")
        first, second = match.teams
        return _scoreboard(first, second, match.board, when)

    def _show_free_play(self) -> Scoreboard:
        court, board = free_play.position(self.bridge.store)
        self._show_position(court, board, damage={}, acting=0)
        names = sheets.team_names(self.bridge.store)
        first, second = (names.get(team_id or 0, "No team") for team_id in board.teams)
        return _scoreboard(first, second, board, court.name)

    def _show_position(self, court: Court, board: Board, damage: dict[int, int], acting: int) -> None:
        store = self.bridge.store
        # A piece's player may have been removed since.
        players = store.players.among(piece.player_id for piece in board.pieces)
        tokens = {player.id: token_of(sheets.sheet(store, player.id), damage.get(player.id, 0)) for player in players}
        pieces = tuple(piece for piece in board.pieces if piece.player_id in tokens)
        self.sides = sides_of(store, board)
        scene = self._scene_for(court)
        scene.show_position(replace(board, pieces=pieces), tokens, acting)
        roll = self.bridge.runner.open_roll
        scene.light(roll.ask.legal if roll and isinstance(roll.ask, HexAsk) else ())

    def _scene_for(self, court: Court) -> CourtScene:
        if self._scene and self._scene.is_drawn_for(court, self.sides):
            return self._scene
        if self._scene:
            self._scene.deleteLater()
        self._scene = CourtScene(court, self.sides, self)
        return self._scene

    def paint(self, painter: QPainter) -> None:
        if self._scene:
            whole = self._scene.sceneRect()
            area = self.area.adjusted(10, 10, -10, -10)
            fitted = QRectF(area.topLeft(), whole.size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
            fitted.moveCenter(area.center())
            self._scene.render(painter, fitted, whole)


def _scoreboard(first: str, second: str, board: Board, when: str) -> Scoreboard:
    teams = (f"{SIGNS[0]} {first}", f"{second} {SIGNS[1]}")
    return Scoreboard(teams, f"{board.score[0]} : {board.score[1]}", when)
