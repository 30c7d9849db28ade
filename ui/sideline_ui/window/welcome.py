"""The question on first use: which sport?"""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QPushButton

from sideline.rules.registry import all_sports
from sideline.rules.sports import Sport
from sideline_ui import theme
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import Label, button, column, row
from sideline_ui.widgets.icons import icon_pixmap

_ICON_SIDE = 64


class Welcome(QDialog):
    def __init__(self, sport_key: str) -> None:
        """`sport_key` is the answer if the user closes it without choosing."""
        super().__init__()
        theme.style(self)
        self.sport_key = sport_key
        self.setWindowTitle("Sideline")
        self.choices = {sport.key: self._make_choice(sport) for sport in all_sports()}
        words = (
            Label("Welcome to Sideline", "headline"),
            Label("Which sport does your table play?", "title"),
            Label("You start in a sample league, where you can try anything. Every sport stays a click away.", "muted"),
        )
        for label in words:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        headline, question, promise = words
        layout = column(headline, question, row(*self.choices.values(), spacing=16), promise, spacing=18)
        layout.setContentsMargins(36, 30, 36, 28)
        self.setLayout(layout)

    def _make_choice(self, sport: Sport) -> QPushButton:
        plugin = find_plugin(sport.key)
        choice = button("", partial(self._choose, sport.key), "choice")
        choice.setAutoDefault(True)  # so that Enter takes the one that has the focus
        choice.setAccessibleName(sport.title)
        choice.setAccessibleDescription(plugin.blurb)
        choice.setMinimumSize(270, 120 + 5 * self.fontMetrics().height())
        picture = QLabel()
        picture.setPixmap(icon_pixmap(plugin.icon, theme.colours().good, 3 * _ICON_SIDE))
        picture.setScaledContents(True)
        picture.setFixedSize(_ICON_SIDE, _ICON_SIDE)
        title = Label(sport.title, "title")
        blurb = Label(plugin.blurb, "muted", wraps=True)
        for label in (title, blurb):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = column(row(None, picture, None), title, blurb, None, spacing=10)
        layout.setContentsMargins(20, 28, 20, 12)
        choice.setLayout(layout)
        return choice

    def _choose(self, sport_key: str) -> None:
        self.sport_key = sport_key
        self.accept()
