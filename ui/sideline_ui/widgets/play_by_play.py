"""The newest entries in the log, for the screen that they happened on."""

from PySide6.QtWidgets import QFrame

from sideline.rules.log import LogKind
from sideline.services.engine.command import Store
from sideline_ui.widgets.basics import Label, Rows, card, scrolled, tip

MOST_SHOWN = 25


def _make_line() -> Label:
    made = Label(wraps=True)
    made.setObjectName("ruled")
    made.setContentsMargins(0, 5, 0, 5)
    made.setIndent(0)
    return made


class PlayByPlay(Rows[Label]):
    def __init__(self, *kinds: LogKind) -> None:
        super().__init__(_make_line)
        self._kinds = kinds

    def in_card(self) -> QFrame:
        listing = scrolled(self)
        listing.setMinimumHeight(40)
        return card("Play by play", listing, grows=listing)

    def refresh(self, store: Store, log_from: int = 0) -> None:
        """A game's entries, from its first, or else today's."""
        found = store.log.newest(MOST_SHOWN, day=None if log_from else store.campaign.today, kinds=self._kinds)
        entries = [each for each in found if each.id >= log_from]
        plays = [(each.text, each.dice) for each in entries] or [("Nothing has happened today.", "")]
        for line, (text, dice) in zip(self.take(len(plays)), plays, strict=True):
            line.setText(text)
            line.setToolTip(tip(dice))
