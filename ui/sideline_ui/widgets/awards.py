"""A season's awards, and the suggestions for those that have not been given."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from sideline.services.league import crests
from sideline.services.league.awards import GiveAward, GiveAwards, TakeBackAward
from sideline.services.league.portraits import face_of
from sideline.services.reports.honours import AwardRow, award_advice, award_choices, awards_and_suggestions
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Chip, Elided, Label, Rows, button, caption, card, column, row, scrolled
from sideline_ui.widgets.crest import Crest
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import Picker, TextBox
from sideline_ui.widgets.links import LinkLabel
from sideline_ui.widgets.portrait import Portrait


def ask_who_wins(parent: QWidget, bridge: Bridge, season: int, shown: AwardRow | None = None) -> None:
    """Asks for another winner of an award, or without one for a new award."""
    award = shown.award if shown else None
    titles = [kind.title for kind in bridge.store.campaign.sport.history.awards]
    earlier = dict.fromkeys([*titles, *(given.title for given in bridge.store.awards.all())])
    title = TextBox("Award", "Heart of the club", award.title if award else "", earlier)
    player = Picker("Winner", award_choices(bridge.store, season, award.title if award else ""), 44)
    reason = TextBox("Reason", "The season's figures, if you leave this empty", award.reason if award else "")

    def submit() -> None:
        form.send(bridge, GiveAward(season, title.text(), player.value or 0, reason.text()))

    form = Form(parent.window(), f"{award.title if award else 'An award'}, season {season}", "Give it", submit)
    if award:
        player.show_value(award.player_id)
    else:
        form.add("Award", title)
    form.add("Winner", player)
    form.add("Reason", reason)
    form.open()


class AwardLine(QFrame):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.setObjectName("ruled")
        self._bridge = bridge
        self.portrait = Portrait(64)
        self.title = Elided(look="caption")
        self.suggested = Chip("Suggested", "nagging")
        self.name = LinkLabel(look="title")
        self.crest = Crest(20)
        self.team = Elided(look="muted")
        self.reason = Elided()
        self.change = button("Choose another…", self._change, "small")
        self.take_back = button("Take back", self._take_back, "small")
        words = column(
            None,
            row(self.title, self.suggested, None),
            row(self.name, self.crest, self.team, None, spacing=6),
            self.reason,
            None,
            spacing=1,
        )
        layout = row(self.portrait, words, self.change, self.take_back, spacing=12, grows=words)
        layout.setContentsMargins(0, 8, 0, 8)
        self.setLayout(layout)

    def show_award(self, shown: AwardRow) -> None:
        store = self._bridge.store
        award = shown.award
        self._shown = shown
        self.portrait.show_face(face_of(store, award.player_id), shown.name)
        self.title.setText(award.title.upper())
        self.suggested.setVisible(not award.id)
        self.name.show_name("player", shown.name, award.player_id)
        self.crest.show_look(crests.look_of(store, award.team_id, shown.team) if award.team_id else None)
        self.team.setText(shown.team)
        self.reason.setText(shown.reason)
        self.take_back.setVisible(bool(award.id))
        self.change.setAccessibleName(f"Choose another: {award.title}")
        self.take_back.setAccessibleName(f"Take back: {award.title}")

    def _change(self) -> None:
        ask_who_wins(self, self._bridge, self._shown.award.season, self._shown)

    def _take_back(self) -> None:
        self._bridge.send(TakeBackAward(self._shown.award.id))


class AwardsPage(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._season = 1
        self.heading = caption("")
        self.advice = Label(look="muted", wraps=True)
        self.give = button("Give the suggested awards", lambda: bridge.send(GiveAwards(self._season)), "primary")
        self.add = button("Add an award…", lambda: ask_who_wins(self, bridge, self._season))
        self.lines = Rows(partial(AwardLine, bridge))
        listing = scrolled(self.lines)
        top = row(self.heading, None, self.give, self.add)
        self.setLayout(column(card("", top, self.advice, listing, grows=listing)))

    def refresh(self, season: int) -> None:
        self._season = season
        rows = awards_and_suggestions(self._bridge.store, season)
        self.heading.setText(f"THE AWARDS OF SEASON {season}")
        self.advice.setText(award_advice(self._bridge.store, season, rows))
        self.advice.setVisible(bool(self.advice.text()))
        self.give.setVisible(any(not shown.award.id for shown in rows))
        for line, shown in zip(self.lines.take(len(rows)), rows, strict=True):
            line.show_award(shown)
