"""The form that makes a campaign."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QRadioButton, QWidget

from sideline.rules.campaign import MOST_TEAMS
from sideline.rules.registry import all_sports
from sideline.services.files import campaigns, folders
from sideline_ui.widgets.background import long_work
from sideline_ui.widgets.basics import Elided, Label, button, column, frame, row
from sideline_ui.widgets.dialogs import Form, ask_to_save
from sideline_ui.widgets.fields import DateBox, NumberBox, Picker, TextBox

_STRENGTHS = [(0, "Even with ours"), (-2, "Weaker"), (2, "Stronger"), (4, "Much stronger")]


class NewCampaignForm(Form):
    """After `on_created`, it asks for the players in the way that the user chose."""

    def __init__(
        self,
        parent: QWidget,
        sport_key: str,
        on_created: Callable[[Path], object],
        import_players: Callable[[], object],
        paste_players: Callable[[], object],
    ) -> None:
        super().__init__(parent, "New campaign", "Create", self._create)
        self._window = parent
        self._on_created = on_created
        self._import_players = import_players
        self._paste_players = paste_players
        self._chosen_path: Path | None = None
        self.our_teams = TextBox("Our teams", "Your club's name. Several take commas between them.")
        self.imports = QRadioButton("Import them from my spreadsheet")
        self.pastes = QRadioButton("Type or paste them")
        self.generates = QRadioButton("Generate them")
        self.opponents = NumberBox("Generated opponents", 0, MOST_TEAMS)
        self.strength = Picker("Their strength", _STRENGTHS, 12)
        self.games = NumberBox("Games for each team", 0, 300)
        self.name = TextBox("Campaign name", "Our league")
        self.sport = Picker("Sport", [(sport.key, sport.title) for sport in all_sports()])
        self.start = DateBox("First day", date.today())
        self.place = Elided(str(folders.campaigns()), "muted")
        self.imports.setChecked(True)
        self.sport.show_value(sport_key)
        self._lay_out()
        self._show_what_applies()
        self.our_teams.textChanged.connect(self._show_what_applies)
        self.opponents.lineEdit().textChanged.connect(self._show_what_applies)
        self.opponents.valueChanged.connect(self._show_what_applies)

    def _lay_out(self) -> None:
        ways = (self.imports, self.pastes, self.generates, QRadioButton("Leave it empty for now"))
        self._players_row = frame(column(*ways, spacing=6), margins=(0, 6))
        self._games_row = row(self.games, Label("0 leaves the schedule for later", "muted"), None)
        self.place.setMaximumWidth(260)
        self.add("Our teams", self.our_teams)
        self.add("Our players", self._players_row)
        self.add("Generated opponents", row(self.opponents, self.strength, None))
        self.add("Games for each team", self._games_row)
        self.add("Campaign name", self.name)
        self.add("Sport", self.sport)
        self.add("First day", self.start)
        self.add("Kept in", row(self.place, button("Change…", self._choose_path), grows=self.place))
        self.setMinimumWidth(560)

    @property
    def _campaign_name(self) -> str:
        return self.name.text().strip() or self.name.placeholderText()

    @property
    def _own_names(self) -> list[str]:
        return [team for team in self.our_teams.text().split(",") if team.strip()]

    def _show_what_applies(self) -> None:
        has_opponents = self.opponents.cleanText() not in ("", "0")  # its value waits until the box is left
        self.fields.setRowVisible(self._players_row, bool(self._own_names))
        self.fields.setRowVisible(self._games_row, has_opponents or len(self._own_names) > 1)
        self.strength.setVisible(has_opponents)

    def _choose_path(self) -> None:
        suggested = Path.home() / f"{folders.file_stem(self._campaign_name)}{folders.SUFFIX}"
        if path := ask_to_save(self, "Where to keep the campaign", suggested, "Sideline campaign", replaces=False):
            self._chosen_path = path
            self.place.setText(str(path))

    def _create(self) -> None:
        # These are read now, since the form may be deleted while the campaign opens.
        wants_import = bool(self._own_names) and self.imports.isChecked()
        wants_paste = bool(self._own_names) and self.pastes.isChecked()
        path = self._chosen_path or folders.free_path(self._campaign_name)
        with long_work(self, "Making the league…"):
            campaigns.create(
                path,
                self.sport.value,
                name=self._campaign_name,
                start=self.start.day,
                teams=self.opponents.value(),
                games=self.games.value() if self.games.isVisible() else 0,
                own=self._own_names,
                fills_own=self.generates.isChecked(),
                strength=self.strength.value,
            )
        self.accept()
        self._on_created(path)
        if wants_import:
            QTimer.singleShot(0, self._window, self._import_players)  # once the form has gone
        elif wants_paste:
            QTimer.singleShot(0, self._window, self._paste_players)
