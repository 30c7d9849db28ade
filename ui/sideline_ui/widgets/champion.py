"""A season's champion: the road there, the deciding game and its stars."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from sideline.services.league import crests
from sideline.services.league.portraits import face_of
from sideline.services.reports.championship import Championship, Star, Step
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Rows, caption, column, row
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.icons import icon_pixmap
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.portrait import Portrait

_BAND = 6


class StepLine(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.crest = Crest(30)
        self.result = Elided()
        self.games: list[LinkLabel] = []
        self._scores = row(None, spacing=6)
        words = column(self.result, self._scores, spacing=0)
        self.setLayout(row(self.crest, words, grows=words))

    def show_step(self, step: Step) -> None:
        self.crest.show_look(crests.look_of(self._bridge.store, step.opponent_id, step.opponent))
        self.result.setText(f"{step.title}: {step.result}")
        while len(self.games) < len(step.games):
            self.games.append(LinkLabel(look="good"))
            self._scores.insertWidget(len(self.games) - 1, self.games[-1])
        for index, link in enumerate(self.games):
            link.setVisible(index < len(step.games))
        for link, (fixture_id, score) in zip(self.games, step.games, strict=False):
            link.show_name("game", score, fixture_id, "Open this game")


class StarLine(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.portrait = Portrait(30)
        self.name = LinkLabel(look="bold")
        self.line = Elided(look="muted")
        self.setLayout(row(self.portrait, self.name, self.line, grows=self.line))

    def show_star(self, star: Star) -> None:
        self.portrait.show_face(face_of(self._bridge.store, star.player_id), star.name)
        self.name.show_name("player", star.name, star.player_id)
        self.line.setText(star.line)


class ChampionCard(QFrame):
    def __init__(self, bridge: Bridge, *buttons: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self._bridge = bridge
        self.crest = Crest(76)
        self.title = Elided(look="caption")
        self.team = LinkLabel(look="headline")
        self.summary = Elided(look="muted")
        self.road = Rows(lambda: StepLine(bridge), spacing=6)
        self.when = Elided(look="caption")
        self.decider = LinkLabel(look="title")
        self.stars = Rows(lambda: StarLine(bridge), spacing=4)
        trophy = QLabel()
        cup = icon_pixmap("trophy", theme.colours().nagging_bar, 112).copy()
        cup.setDevicePixelRatio(2)
        trophy.setPixmap(cup)
        words = column(None, self.title, self.team, self.summary, None, spacing=0)
        top = row(self.crest, words, *buttons, trophy, spacing=14, grows=words)
        road = column(caption("The road to the title"), self.road, spacing=6, grows=self.road)
        game = column(self.when, self.decider, self.stars, spacing=4, grows=self.stars)
        halves = row(road, game, spacing=20)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        layout = column(top, halves, spacing=10)
        layout.setContentsMargins(14, 10 + _BAND, 14, 10)
        self.setLayout(layout)

    def show_championship(self, won: Championship) -> None:
        self.crest.show_look(crests.look_of(self._bridge.store, won.team_id, won.team))
        self.title.setText(f"CHAMPIONS OF SEASON {won.season}")
        self.team.show_name("team", won.team, won.team_id)
        self.summary.setText(won.summary)
        for line, step in zip(self.road.take(len(won.road)), won.road, strict=True):
            line.show_step(step)
        self.when.setText(won.decider_when.upper())
        self.decider.show_name("game", won.decider_score, won.decider.id)
        for star_line, star in zip(self.stars.take(len(won.stars)), won.stars, strict=True):
            star_line.show_star(star)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.crest.look:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setClipRect(0, 0, self.width(), _BAND)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.colours().readable(self.crest.look.colour)))
                painter.drawRoundedRect(QRectF(self.rect()), 8, 8)
