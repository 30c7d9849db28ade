"""The newest entries in the log, for the screen that they happened on."""

from PySide6.QtWidgets import QFrame

from sideline.rules.log import LogKind
from sideline.services.engine.command import Store
from sideline.services.reports import log_entries
from sideline_ui.widgets.basics import Label, Rows, card, scrolled, tip

MOST_SHOWN = 25


def _make_line() -> Label:
    line = Label(wraps=True)
    line.setObjectName("ruled")
    line.setContentsMargins(0, 5, 0, 5)
    line.setIndent(0)
    return line


class PlayByPlay(Rows[Label]):
    def __init__(self, *kinds: LogKind) -> None:
        super().__init__(_make_line)
        self._kinds: tuple[LogKind, ...] = (*kinds, "dice")

    def in_card(self) -> QFrame:
        listing = scrolled(self)
        listing.setMinimumHeight(40)
        return card("Play by play", listing, grows=listing)

    def refresh(self, store: Store, log_from: int = 0) -> None:
        """Shows a game's entries, given the id of its first, or else today's."""
        entries = log_entries.latest(store, MOST_SHOWN, self._kinds, log_from)
        plays = [(entry.text, entry.dice) for entry in entries]
        if not plays:
            plays = [("Nothing has happened today.", "")]
        for line, (text, dice) in zip(self.take(len(plays)), plays, strict=True):
            line.setText(text)
            line.setToolTip(tip(dice))
