"""F1: the rules as this campaign plays them, the keys, and the credits."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sideline.rules import rulebook
from sideline.rules.campaign import Campaign
from sideline.rules.wording import fold
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import Label, Rows, button, card, column, row, scrolled
from sideline_ui.widgets.dialogs import Dialog, Report
from sideline_ui.widgets.fields import TextBox

CREDITS = (
    "The baseball rules are those of The Tools of Ignorance, by clash bowley (Flying Mice Games). "
    "Tlachtli is a fan-written game for Mekton. Sideline is unofficial, and is not endorsed by their makers."
)
_KEYS = {
    "Anywhere": {
        "Ctrl+1, 2, …": "Go to a screen",
        "Ctrl+D": "Next day",
        "Ctrl+Z": "Undo",
        "Ctrl+F": "Find a player",
        "Ctrl+I": "Import a roster",
        "Ctrl+P": "Print",
        "Ctrl+T": "The table display, for a television",
        "F6": "Go to the dice tray",
    },
    "In the dice tray": {
        "Enter": "Use what you typed, or roll if the box is empty",
        "20 3": "Several dice on one line",
        "3 9 17, or 2s": "A pool, or only its successes",
        "8d, 10♦, qh": "A card",
        "1, 2, 3, …": "Make a choice",
        "Esc": "Cancel the roll",
    },
}
Topics = dict[str, list[tuple[str, str]]]


class _Line(QWidget):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.heading, self.mark, self.words = Label(look="title"), Label(look="bold"), Label(wraps=True)
        self.mark.setFixedWidth(width)
        self.heading.setContentsMargins(0, 8, 0, 2)
        self.setLayout(column(self.heading, row(column(self.mark, None), self.words, grows=self.words), spacing=2))


class RulesAndKeys(Dialog):
    def __init__(self, parent: QWidget, campaign: Campaign) -> None:
        super().__init__(parent, "Rules and keys")
        command, letter = "⌘" if sys.platform == "darwin" else "Ctrl+", self.fontMetrics().horizontalAdvance("0")
        self.rules, self.keys = Rows(lambda: _Line(2 * letter), spacing=4), Rows(lambda: _Line(13 * letter), spacing=4)
        keys = _KEYS | dict(find_plugin(campaign.sport.key).keys)
        self._topics: dict[Rows[_Line], Topics] = {
            self.rules: {
                topic: rulebook.as_played(topic, campaign.house_rules) for topic in rulebook.topics(campaign.sport)
            },
            self.keys: {
                topic: [(key.replace("Ctrl+", command), does) for key, does in own.items()]
                for topic, own in keys.items()
            },
        }
        self.search, self.none = TextBox("Search", "Search the rules and keys"), Label("Nothing matches.", "muted")
        self.search.textChanged.connect(self._show)
        areas = [scrolled(each) for each in self._topics]
        for area, name in zip(areas, ("The rules", "The keys"), strict=True):
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            area.setAccessibleName(name)
        both = row(
            card("The rules", Label(rulebook.KEY, "muted", wraps=True), areas[0], grows=areas[0]),
            card("Keys", areas[1], grows=areas[1]),
            spacing=12,
        )
        both.setStretch(0, 3)
        both.setStretch(1, 2)
        self.arrange(
            column(
                self.search, both, row(self.none, None, button("Close", self.accept, "primary")), spacing=10, grows=both
            )
        )
        self.resize(parent.size() * 0.82)
        self.search.setFocus()
        self._show()

    def _show(self) -> None:
        words = fold(self.search.text()).split()
        for rows, topics in self._topics.items():
            every = ((topic, *line) for topic, lines in topics.items() for line in lines)
            found, last = [each for each in every if all(word in fold(" ".join(each)) for word in words)], ""
            for line, (topic, mark, text) in zip(rows.take(len(found)), found, strict=True):
                line.heading.setText(topic)
                line.heading.setVisible(topic != last)
                line.mark.setText(mark)
                line.words.setText(text)
                last = topic
        self.none.setVisible(not self.rules.shown and not self.keys.shown)


def about(window: QWidget) -> None:
    from importlib.metadata import version  # slow to import, and rarely wanted

    text = f"An offline campaign manager for two tabletop sports games.\n\n{CREDITS}"
    Report(window, f"Sideline {version('sideline')}", text).open()
