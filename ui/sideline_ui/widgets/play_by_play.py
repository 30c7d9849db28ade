"""Today's newest entries in the log, for the screen that they happened on."""

from PySide6.QtWidgets import QFrame

from sideline.rules.log import LogKind
from sideline.services.action import Store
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

    def refresh(self, store: Store) -> None:
        entries = store.log.newest(MOST_SHOWN, day=store.campaign.today, kinds=self._kinds)
        plays = [(each.text, each.dice) for each in entries] or [("Nothing has happened today.", "")]
        for line, (text, dice) in zip(self.take(len(plays)), plays, strict=True):
            line.setText(text)
            line.setToolTip(tip(dice))
