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
        "Ctrl+,": "Go to House rules",
        "Ctrl+K": "Go to any player, team, game or screen",
        "Alt+←, Alt+→": "Back and Forward, as the mouse's side buttons do",
        "Ctrl+Enter": "In a table, open the chosen row's player, team or game",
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
Topics = dict[str, list[tuple[str, str]]]  # under each heading, a mark or a key and its words


def _rule_topics(campaign: Campaign) -> Topics:
    return {topic: rulebook.as_played(topic, campaign.house_rules) for topic in rulebook.topics(campaign.sport)}


def _key_topics(campaign: Campaign) -> Topics:
    control = "⌘" if sys.platform == "darwin" else "Ctrl+"
    topics = {}
    for heading, keys in {**_KEYS, **find_plugin(campaign.sport.key).keys}.items():
        topics[heading] = [(key.replace("Ctrl+", control), does) for key, does in keys.items()]
    return topics


class _Line(QWidget):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.heading = Label(look="title")
        self.mark = Label(look="bold")
        self.words = Label(wraps=True)
        self.mark.setFixedWidth(width)
        self.heading.setContentsMargins(0, 8, 0, 2)
        self.setLayout(column(self.heading, row(column(self.mark, None), self.words, grows=self.words), spacing=2))


class RulesAndKeys(Dialog):
    def __init__(self, parent: QWidget, campaign: Campaign) -> None:
        super().__init__(parent, "Rules and keys")
        letter = self.fontMetrics().horizontalAdvance("0")
        self.rules = Rows(lambda: _Line(2 * letter), spacing=4)
        self.keys = Rows(lambda: _Line(13 * letter), spacing=4)
        self._rule_topics = _rule_topics(campaign)
        self._key_topics = _key_topics(campaign)
        self.search = TextBox("Search", "Search the rules and keys")
        self.search.textChanged.connect(self._show)
        self.none = Label("Nothing matches.", "muted")
        rules_area = _scroll_area(self.rules, "The rules")
        keys_area = _scroll_area(self.keys, "The keys")
        both = row(
            card("The rules", Label(rulebook.KEY, "muted", wraps=True), rules_area, grows=rules_area),
            card("Keys", keys_area, grows=keys_area),
            spacing=12,
        )
        both.setStretch(0, 3)
        both.setStretch(1, 2)
        foot = row(self.none, None, button("Close", self.accept, "primary"))
        self.arrange(column(self.search, both, foot, spacing=10, grows=both))
        self.resize(parent.size() * 0.82)
        self.search.setFocus()
        self._show()

    def _show(self) -> None:
        words = fold(self.search.text()).split()
        _show_matches(self.rules, self._rule_topics, words)
        _show_matches(self.keys, self._key_topics, words)
        self.none.setVisible(not self.rules.shown and not self.keys.shown)


def _scroll_area(rows: Rows[_Line], name: str) -> QWidget:
    area = scrolled(rows)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setAccessibleName(name)
    return area


def _show_matches(rows: Rows[_Line], topics: Topics, words: list[str]) -> None:
    """Shows the lines that hold all of these words, each heading only above its first."""
    matches = []
    for topic, lines in topics.items():
        for mark, text in lines:
            searched = fold(f"{topic} {mark} {text}")
            if all(word in searched for word in words):
                matches.append((topic, mark, text))
    last_topic = ""
    for line, (topic, mark, text) in zip(rows.take(len(matches)), matches, strict=True):
        line.heading.setText(topic)
        line.heading.setVisible(topic != last_topic)
        line.mark.setText(mark)
        line.words.setText(text)
        last_topic = topic


def about(window: QWidget) -> None:
    from importlib.metadata import version  # here, to keep start-up quick

    text = f"An offline campaign manager for two tabletop sports games.\n\n{CREDITS}"
    Report(window, f"Sideline {version('sideline')}", text).open()
