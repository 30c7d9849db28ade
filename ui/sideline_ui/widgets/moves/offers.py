"""What a manager can do about a long injury, or a player who is fit again, in one click."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from sideline.services.reports.links import Link
from sideline.services.reports.squad import Offer
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Chip, button, literal, menu_button, note, offer, row, tip
from sideline_ui.widgets.double_click import ignore_double_clicks
from sideline_ui.widgets.links import LinkLabel

_TO_THE_LIST = "{name} goes on the injured list."


class OfferLine(QFrame):
    """The suggested choice is a button, and the others are in a menu beside it."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._offer: Offer | None = None
        self.chip = Chip()
        self.words = LinkLabel()
        self.suggested = button("", self._take_the_first, "small")
        self.others = menu_button("Others", self._offer_choices, "small")
        ignore_double_clicks(self.suggested)
        layout = row(self.chip, self.words, self.suggested, self.others, grows=self.words)
        layout.setContentsMargins(0, 4, 0, 4)
        self.setLayout(layout)

    def show_offer(self, shown: Offer) -> None:
        self._offer = shown
        first = shown.choices[0]
        if shown.is_fit:
            self.chip.say("✓", "good")
            self.suggested.setToolTip("")
        else:
            self.chip.say("✚", "serious")
            self.suggested.setToolTip(tip(f"{first.detail}\n{_TO_THE_LIST.format(name=shown.name)}"))
        self.words.setText(f"{shown.name} {shown.news}")
        self.words.lead_to(Link("player", shown.player_id, shown.name))
        self.suggested.setText(literal(first.text, 44))
        self.suggested.setAccessibleName(f"{shown.name}: {first.text}")
        self.others.setAccessibleName(f"Other choices for {shown.name}")
        self.others.setVisible(len(shown.choices) > 1 or shown.dismissal is not None)

    def _take_the_first(self) -> None:
        if self._offer:
            self._bridge.send(self._offer.choices[0].command)

    def _offer_choices(self, menu: QMenu) -> None:
        if not self._offer:
            return
        if not self._offer.is_fit:
            note(menu, _TO_THE_LIST.format(name=self._offer.name))
        for choice in self._offer.choices:
            text = f"{choice.text} ({choice.detail})" if choice.detail else choice.text
            offer(menu, literal(text, 120), partial(self._bridge.send, choice.command))
        if self._offer.dismissal:
            menu.addSeparator()
            offer(menu, "No replacement: leave the team as it is", partial(self._bridge.send, self._offer.dismissal))
