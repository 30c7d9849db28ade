"""The court, on the table display."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from sideline.rules.tlachtli import narration
from sideline.rules.tlachtli.art.kits import SIGNS, Kit
from sideline.rules.tlachtli.ball import HexAsk
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, parse_court
from sideline.rules.tlachtli.match import Match
from sideline.services.engine.runner import Done
from sideline.services.league import sheets
from sideline.services.sports.tlachtli import arena, clicks, free_play
from sideline.services.sports.tlachtli.match_story import own_kits
from sideline.services.sports.tlachtli.turn_order import turn_order
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.sports.tlachtli.court.scene import CourtScene, sides_of, token_of
from sideline_ui.sports.tlachtli.court.turn_order import TurnOrder
from sideline_ui.widgets.game_view import GameView, Scoreboard

_STRIP = QRectF(24, 622, 1232, 70)  # for the turn order, under the court and the last roll
_STRIP_SCALE = 2  # it is laid out large, and drawn as large as fits on one line
_PLACE_WIDTH = 7.2  # in heights of its text
_NAME_SCALE = 2.0


class TlachtliView(GameView):
    """Shows the match, or else free play."""

    def __init__(self, bridge: Bridge, area: QRectF, parent: QObject) -> None:
        super().__init__(bridge, area, parent)
        self._whole_area = area
        self.scene: CourtScene | None = None
        self.turns = TurnOrder(_STRIP_SCALE)
        self._match: Match | None = None
        self._goals: int | None = None  # in the match that was last shown
        bridge.finished.connect(self._cheer_in_free_play)

    def refresh(self) -> Scoreboard:
        self.has_game = True
        self.area = QRectF(self._whole_area)
        self._match = self._match_to_show()
        if self._match:
            return self._show_match(self._match)._replace(tally=self._match.tally)
        return self._show_free_play()

    def headline(self, logged: str) -> str:
        return narration.headline(logged, self._match) if self._match else logged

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
        self._show_position(parse_court(match.court), match.board, match.damage, match.acting, own_kits(match))
        self._show_turns(match)
        self._cheer_a_new_goal(match)
        when = match.result if match.is_over else match.when
        if match.is_free_for_all:
            return Scoreboard(("", ""), "Free-for-all", f"{when} · {match.score}")
        first, second = match.teams
        return _scoreboard(first, second, match.board, when)

    def _show_turns(self, match: Match) -> None:
        turns = [] if match.is_over else turn_order(self.bridge.store, match)
        place = _PLACE_WIDTH * QFontMetrics(theme.font(_STRIP_SCALE)).height()
        self.turns.setFixedWidth(round(place * len(turns)))
        self.turns.show_turns(turns)
        if turns:
            self.area.setBottom(_STRIP.top() - 6)

    def _cheer_a_new_goal(self, match: Match) -> None:
        goals = sum(match.board.score)
        if self.scene and self._goals is not None and goals > self._goals:
            scored = [step for step in arena.replay(self.bridge.store) if step.is_goal]
            if scored and scored[-1].flight:
                self.scene.celebrate(scored[-1].flight[-1])
        self._goals = goals

    def _cheer_in_free_play(self, done: Done) -> None:
        if self.scene and isinstance(done.result, free_play.Played) and done.result.scored:
            self.scene.celebrate(done.result.path[-1])

    def _show_free_play(self) -> Scoreboard:
        self.turns.show_turns([])
        self._goals = None
        court, board = free_play.position(self.bridge.store)
        damage = {piece.player_id: piece.damage for piece in board.pieces}
        self._show_position(court, board, damage, acting=0, kits={})
        names = sheets.team_names(self.bridge.store)
        first, second = (names.get(team_id or 0, "No team") for team_id in board.teams)
        return _scoreboard(first, second, board, court.name)

    def _show_position(
        self, court: Court, board: Board, damage: dict[int, int], acting: int, kits: dict[int, Kit]
    ) -> None:
        store = self.bridge.store
        # A piece's player may have been removed since.
        players = store.players.among(piece.player_id for piece in board.pieces)
        tokens = {}
        for player in players:
            tokens[player.id] = token_of(sheets.sheet(store, player.id), damage.get(player.id, 0), kits.get(player.id))
        pieces = tuple(piece for piece in board.pieces if piece.player_id in tokens)
        self.sides = sides_of(store, board)
        scene = self._scene_for(court)
        scene.show_position(replace(board, pieces=pieces), tokens, acting)
        roll = self.bridge.runner.open_roll
        scene.light(roll.ask.legal if roll and isinstance(roll.ask, HexAsk) else ())
        scene.show_intent(clicks.intended_hex(roll))

    def _scene_for(self, court: Court) -> CourtScene:
        if self.scene and self.scene.is_drawn_for(court, self.sides):
            return self.scene
        if self.scene:
            self.scene.deleteLater()
        self.scene = CourtScene(court, self.sides, self)
        self.scene.name_scale = _NAME_SCALE
        self.scene.cheering.valueChanged.connect(self.moved)
        return self.scene

    def paint(self, painter: QPainter) -> None:
        if self.scene:
            whole = self.scene.sceneRect()
            area = self.area.adjusted(4, 4, -4, -4)
            fitted = QRectF(area.topLeft(), whole.size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
            fitted.moveCenter(area.center())
            self.scene.render(painter, fitted, whole)
        if self.turns.shown:
            self._paint_turns(painter)

    def _paint_turns(self, painter: QPainter) -> None:
        scale = min(_STRIP.width() / self.turns.width(), _STRIP.height() / self.turns.height())
        picture = QPixmap(self.turns.size())
        picture.fill(Qt.GlobalColor.transparent)
        self.turns.render(picture, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        area = QRectF(0, 0, scale * picture.width(), scale * picture.height())
        area.moveCenter(_STRIP.center())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(area, picture, QRectF(picture.rect()))


def _scoreboard(first: str, second: str, board: Board, when: str) -> Scoreboard:
    teams = (f"{SIGNS[0]} {first}", f"{second} {SIGNS[1]}")
    return Scoreboard(teams, f"{board.score[0]} : {board.score[1]}", when)
