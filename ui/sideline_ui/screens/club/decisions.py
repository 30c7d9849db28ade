"""What waits for the manager: a line for each, with a button that deals with it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sideline.services.reports import game_day, squad
from sideline.services.reports.links import Names, every_name
from sideline.services.sports.protocol import Note
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Chip, Label, Rows, button, caption, card, column, frame, row, scrolled
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.links import Sentence
from sideline_ui.widgets.moves.offers import OfferLine

_SIGNS = {"serious": "✚", "nagging": "▲", "plain": "●"}
_LINES_THAT_FIT = 3
_LINE_HEIGHT = 31


class Decision(NamedTuple):
    tone: str  # serious, nagging or plain
    text: str
    action: str = ""  # on its button, if it has one
    on_pressed: Callable[[], object] | None = None


class DecisionLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._decision = Decision("plain", "")
        self.sign = Chip()
        self.text = Sentence()
        self.action = button("", self._press, "small")
        ignore_double_clicks(self.action)
        self.setLayout(row(self.sign, self.text, self.action, grows=self.text))

    def show_decision(self, decision: Decision, names: Names) -> None:
        self._decision = decision
        self.sign.say(_SIGNS[decision.tone], decision.tone)
        self.text.say(decision.text, names)
        self.action.setText(decision.action)
        self.action.setAccessibleDescription(decision.text)
        self.action.setVisible(decision.on_pressed is not None)

    def _press(self) -> None:
        if self._decision.on_pressed:
            self._decision.on_pressed()


class DecisionsCard(QWidget):
    change_wanted = Signal(int)  # the id of the player whose place in the plan is in question

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self.lines = Rows(DecisionLine, spacing=4)
        self.nothing = Label("Nothing. The plan stands for the next game.", "muted")
        self.offers = Rows(partial(OfferLine, bridge))
        self.total = Label(look="muted")
        self.listing = scrolled(frame(column(self.offers, self.lines, self.nothing, None, spacing=4)))
        head = row(caption("Needs a decision"), None, self.total)
        self.setLayout(row(card("", head, self.listing, grows=self.listing)))

    def show_team(self, team_id: int) -> None:
        notes = list(game_day.plan(self._bridge.store, team_id).notes)
        offers = squad.injury_offers(self._bridge.store, team_id)
        self.nothing.setVisible(not notes and not offers)
        for offer_line, offer in zip(self.offers.take(len(offers)), offers, strict=True):
            offer_line.show_offer(offer)
            # One line for a player is enough, and the plan's says who steps in.
            note = next((note for note in notes if note.player_id == offer.player_id and not note.remedy), None)
            if note:
                notes.remove(note)
                if not offer.is_fit:
                    offer_line.words.setText(note.text)
        decisions = [self._about_the_plan(note) for note in notes]
        for line, decision in zip(self.lines.take(len(decisions)), decisions, strict=True):
            line.show_decision(decision, every_name(self._bridge.store))
        total = len(offers) + len(decisions)
        self.total.setText(f"{total} in all" if total > _LINES_THAT_FIT else "")
        self.listing.setMinimumHeight(_LINE_HEIGHT * min(max(total, 1), _LINES_THAT_FIT))

    def _about_the_plan(self, note: Note) -> Decision:
        if note.remedy:
            return Decision(note.tone, note.text, note.remedy.title, partial(self._bridge.send, note.remedy.command))
        if note.player_id is not None:
            return Decision(note.tone, note.text, "Change…", partial(self.change_wanted.emit, note.player_id))
        return Decision(note.tone, note.text)
