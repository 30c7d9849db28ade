"""The top of a player's page, in the team's colours."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from sideline.rules.colours import ink_on
from sideline.rules.players import RATING_TITLES
from sideline.rules.wording import count, signed
from sideline.services.league.portraits import Face, SetPortrait
from sideline.services.reports.careers import CareerStatus
from sideline.services.reports.links import Link
from sideline.services.reports.player_page import Profile
from sideline_ui.bridge import Bridge
from sideline_ui.screens.player import forms
from sideline_ui.widgets import status
from sideline_ui.widgets.basics import Chip, Elided, Label, button, column, frame, menu_button, offer, row, tip
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.improvements import SpendPointsDialog
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.portrait import PortraitButton, offer_faces

_NO_TEAM = ("#46585e", "#87979b")  # the main colour and the trim
_STARS = {"star": "★", "superstar": "★★"}
_NOTICE_WIDTH = 230


class NoticeBar(QWidget):
    """The figures are always written beside it."""

    def __init__(self) -> None:
        super().__init__()
        self.share = 0.0
        self.ink = "#ffffff"
        self.setFixedHeight(8)

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QColor(self.ink)
        track.setAlpha(70)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1.0, track), (self.share, QColor(self.ink))):
                painter.setBrush(colour)
                painter.drawRoundedRect(QRectF(0, 0, share * self.width(), self.height()), 4, 4)


class Banner(QFrame):
    _profile: Profile

    def __init__(
        self, bridge: Bridge, offer_printing: Callable[[QMenu], object], refused: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._bridge = bridge
        self._refused = refused
        self._colours = _NO_TEAM
        self.portrait = PortraitButton(88, self._offer_faces)
        self.name = Elided(look="headline")
        self.crest = Crest(20)
        self.line = LinkLabel()
        self.played_by = Chip()
        self.rating = Chip()
        self.state = Chip()
        self.notice = Label(look="bold")
        self.goal = Label()
        self.bar = NoticeBar()
        self.spend = button("", self._spend, "small")
        self.edit = menu_button("Edit", self._offer_edits)
        self.print = menu_button("Print", offer_printing)
        self.career = frame(column(row(self.notice, None, self.goal), self.bar, row(self.spend, None), spacing=5))
        self.career.setFixedWidth(_NOTICE_WIDTH)
        chips = row(self.played_by, self.rating, self.state, None, spacing=5)
        words = column(None, self.name, row(self.crest, self.line, None, spacing=6), chips, None, spacing=3)
        career = column(None, self.career, None)
        layout = row(self.portrait, words, career, row(self.edit, self.print), spacing=16, grows=words)
        layout.setContentsMargins(14, 8, 16, 11)
        self.setLayout(layout)

    def show_profile(self, profile: Profile) -> None:
        self._profile = profile
        player = profile.sheet.player
        self._colours = (profile.team.design.main, profile.team.design.trim) if profile.team else _NO_TEAM
        ink = ink_on(self._colours[0])
        if ink != self.bar.ink or not self.styleSheet():
            self.bar.ink = ink
            self.setStyleSheet(f".Label, .Elided, .LinkLabel:!focus {{ color: {ink}; }}")
        self.portrait.show_face(profile.face, player.name)
        self.name.setText(player.numbered_name)
        self.crest.show_look(profile.team)
        self.line.setText(profile.line)
        team = profile.team
        self.line.lead_to(Link("team", player.team_id, team.name) if team and player.team_id else None)
        self.played_by.say(f"Played by {player.played_by[:30]}" if player.played_by else "")
        stars = _STARS.get(player.rating) if profile.status.is_on else None
        self.rating.say(f"{stars} {profile.status.rating}" if stars else "", "good")
        self.state.say(*status.state_tag(profile.sheet))
        self.career.setVisible(profile.status.is_on and not player.retired)
        self._show_notice(profile.status)
        self.update()

    def _show_notice(self, career: CareerStatus) -> None:
        threshold = career.next_threshold
        self.notice.setText(f"Notice {career.notice}")
        lines = [f"{signed(part.value)}  {part.label}" for part in career.parts] or ["No Notice yet this season."]
        if threshold:
            goal = RATING_TITLES[threshold.rating]
            if goal == career.rating:
                goal = f"Stays a {goal}"
            elif threshold.is_held:
                goal = f"Still a {goal}"
            self.goal.setText(f"{goal} at {threshold.notice}")
            self.bar.share = max(0, career.notice) / max(1, threshold.notice)
            lines.append(f"It takes {threshold.text}.")
        else:
            self.goal.setText("Superstar next season")
            self.bar.share = 1
        self.career.setToolTip(tip("\n".join(lines)))
        self.spend.setText(f"Spend {count(career.points, 'improvement point')}…")
        self.spend.setVisible(career.points > 0)

    def _offer_faces(self, menu: QMenu) -> None:
        offer_faces(menu, self.window(), self._profile.face, self._keep_face, self._refused)

    def _keep_face(self, face: Face) -> None:
        self._bridge.send(SetPortrait(self._profile.sheet.player.id, face.seed, face.picture), on_refusal=self._refused)

    def _spend(self) -> None:
        SpendPointsDialog(self.window(), self._bridge, self._profile.sheet.player.id).open()

    def _offer_edits(self, menu: QMenu) -> None:
        player = self._profile.sheet.player
        offer(menu, "Ratings, traits and name", partial(self._bridge.screen_wanted.emit, "roster", player.id))
        offer(menu, "Birth date…", partial(forms.ask_for_birth_date, self.window(), self._bridge, player))
        if self._profile.status.is_on:
            offer(menu, "Give Notice…", partial(forms.ask_for_notice, self.window(), self._bridge, player))
            offer(menu, "Improvement points…", self._spend)
        self._offer_faces(menu.addMenu("Portrait"))

    def paintEvent(self, event: QPaintEvent) -> None:
        main, trim = self._colours
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 8, 8)
        foot = QPainterPath()
        foot.addRect(QRectF(0, self.height() - 4, self.width(), 4))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, QColor(main))
            painter.fillPath(outline.intersected(foot), QColor(trim))
