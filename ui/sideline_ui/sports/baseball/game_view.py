"""The diamond, the line score and the chance of winning, on the table display."""

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPainter

from sideline.rules.baseball import box_score, narration, scorebook
from sideline.rules.baseball.game import Game
from sideline.rules.challenge_text import describe_dice
from sideline.services.sports.baseball import ballpark
from sideline_ui.bridge import Bridge
from sideline_ui.sports.baseball.diamond.field import Field
from sideline_ui.sports.baseball.diamond.scoreboard import LineScore, WinChart, sides_of
from sideline_ui.widgets.game_view import GameView, Scoreboard

_SCALE = 1.5
_CHART_WIDTH = 176
_RUNS = -3  # a line score's row ends with runs, hits and errors


class BaseballView(GameView):
    def __init__(self, bridge: Bridge, area: QRectF, parent: QObject) -> None:
        super().__init__(bridge, area, parent)
        self._field = Field()
        self._field.resize(round(area.width() / _SCALE), 284)
        self._line = LineScore()
        self._chart = WinChart()
        self._chart.resize(_CHART_WIDTH, 76)
        self._line.resize(self._field.width() - 20, self._line.height())

    def refresh(self) -> Scoreboard:
        game = self._game_to_show()
        self.has_game = game is not None
        if not game:
            return super().refresh()
        players = self.bridge.store.players.among(game.names)
        self.sides = sides_of(self.bridge.store, game)
        for view in (self._field, self._line, self._chart):
            view.sides = self.sides
        self._field.show_game(game, {player.id: player.number for player in players})
        self._line.show_game(game)
        self._chart.show_game(game)
        titles, away, home = box_score.line_score(game)
        score = f"{away[_RUNS]} : {home[_RUNS]}"
        return Scoreboard((away[0], home[0]), score, titles[0], _pending_play(game), game.tally)

    def _game_to_show(self) -> Game | None:
        """Returns the game in progress, or one that ended today."""
        store = self.bridge.store
        roll = self.bridge.runner.open_roll
        game = roll.result if roll and isinstance(roll.result, Game) else ballpark.last_game(store)
        if game and game.is_over and not ballpark.is_todays(store, game):
            return None
        return game

    def paint(self, painter: QPainter) -> None:
        painter.translate(self.area.topLeft())
        painter.scale(_SCALE, _SCALE)
        painter.translate(10, 2)
        self._line.draw(painter)
        painter.translate(-10, self._line.height() + 2)
        self._field.draw(painter)
        painter.translate(self._field.width() - _CHART_WIDTH - 10, self._field.height() - self._chart.height())
        self._chart.draw(painter)


def _pending_play(game: Game) -> tuple[str, str] | None:
    """Returns the dice and the story of a play that has not been accepted, and so is not in the log."""
    play = game.play
    if not play:
        return None
    dice = describe_dice(play.contests[-1]) if play.contests else narration.dice_of(play)
    ends_inning = game.outs + play.outs == 3
    return dice, narration.describe(play, scorebook.runs_on(game, play), game.names, ends_inning=ends_inning)
