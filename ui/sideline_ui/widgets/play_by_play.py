"""The newest entries in the log, for the screen that they happened on."""

from PySide6.QtWidgets import QFrame

from sideline.rules.log import LogKind
from sideline.services.engine.command import Store
from sideline.services.reports import log_entries
from sideline.services.reports.links import every_name
from sideline_ui.widgets.basics import Rows, card, scrolled, tip
from sideline_ui.widgets.links import Sentence

MOST_SHOWN = 25


def _make_line() -> Sentence:
    line = Sentence()
    line.is_tab_stop = False  # the Log has the same lines, and these would stand between the game's controls
    line.setObjectName("ruled")
    line.setContentsMargins(0, 5, 0, 5)
    line.setIndent(0)
    return line


class PlayByPlay(Rows[Sentence]):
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
        plays = [(entry.text, entry.dice, entry.player_id) for entry in entries]
        if not plays:
            plays = [("Nothing has happened today.", "", None)]
        for line, (text, dice, player_id) in zip(self.take(len(plays)), plays, strict=True):
            line.say(text, every_name(store), player_id)
            line.setToolTip(tip(dice))
