"""The window's dealings with files: new campaigns, samples and imports."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QRadioButton, QWidget

from sideline.rules.campaign import MOST_TEAMS
from sideline.rules.registry import all_sports
from sideline.services.files import campaigns, folders
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.background import long_work
from sideline_ui.widgets.basics import Elided, Label, button, column, frame, row
from sideline_ui.widgets.dialogs import Form, ask_to_save
from sideline_ui.widgets.fields import DateBox, NumberBox, Picker, TextBox, finish_typing

_STRENGTHS = [(0, "Even with ours"), (-2, "Weaker"), (2, "Stronger"), (4, "Much stronger")]


def sample_path(sport: str) -> Path:
    """Returns the path of a sport's sample league, making it the first time. It keeps what the user does to it."""
    from sideline.services.league import bundled  # here, to keep start-up quick

    name = f"{bundled.sample(sport).name} sample"
    path = folders.campaigns() / f"{name}{folders.SUFFIX}"
    if not path.exists():
        for earlier in folders.earlier_campaigns():
            if earlier.name == path.name:
                return earlier
        make_sample(folders.free_path(name), sport)
    return path


def make_sample(path: Path, sport: str) -> None:
    if campaigns.bundled_sample(sport).exists():
        campaigns.copy_bundled_sample(path, sport)
    else:  # a sport that is still being written
        from sideline.services import samples  # here, to keep start-up quick

        samples.create_sample(path, sport, card_to_use=True)


def new_campaign(
    parent: QWidget,
    sport_key: str,
    on_created: Callable[[Path], object],
    import_players: Callable[[], object],
    paste_players: Callable[[], object],
) -> None:
    """Opens the form, on a sport. After `on_created`, it asks for the players in the way that the user chose."""
    name = TextBox("Campaign name", "Our league")
    start = DateBox("First day", date.today())
    sport = Picker("Sport", [(sport.key, sport.title) for sport in all_sports()])
    sport.show_value(sport_key)
    teams = NumberBox("Generated opponents", 0, MOST_TEAMS)
    place = Elided(str(folders.campaigns()), "muted")
    our_teams = TextBox("Our teams", "Your club's name. Several take commas between them.")
    imports = QRadioButton("Import them from my spreadsheet")
    pastes = QRadioButton("Type or paste them")
    generates = QRadioButton("Generate them")
    stays_empty = QRadioButton("Leave it empty for now")
    imports.setChecked(True)
    our_players = frame(column(imports, pastes, generates, stays_empty, spacing=6), margins=(0, 6))
    games = NumberBox("Games for each team", 0, 300)
    strength = Picker("Their strength", _STRENGTHS, 12)
    schedule = row(games, Label("0 leaves the schedule for later", "muted"), None)
    chosen_path: Path | None = None

    def title() -> str:
        return name.text().strip() or name.placeholderText()

    def choose_path() -> None:
        nonlocal chosen_path
        suggested = Path.home() / f"{folders.file_stem(title())}{folders.SUFFIX}"
        if path := ask_to_save(form, "Where to keep the campaign", suggested, "Sideline campaign", replaces=False):
            chosen_path = path
            place.setText(str(path))

    def own_names() -> list[str]:
        return [team for team in our_teams.text().split(",") if team.strip()]

    def ask_what_applies() -> None:
        has_opponents = teams.cleanText() not in ("", "0")  # its value waits until the box is left
        form.fields.setRowVisible(our_players, bool(own_names()))
        form.fields.setRowVisible(schedule, has_opponents or len(own_names()) > 1)
        strength.setVisible(has_opponents)

    def submit() -> None:
        wants_import = bool(own_names()) and imports.isChecked()
        wants_paste = bool(own_names()) and pastes.isChecked()
        path = chosen_path or folders.free_path(title())
        with long_work(form, "Making the league…"):
            campaigns.create(
                path,
                sport.value,
                name=title(),
                start=start.day,
                teams=teams.value(),
                games=games.value() if games.isVisible() else 0,
                own=own_names(),
                fills_own=generates.isChecked(),
                strength=strength.value,
            )
        form.accept()
        on_created(path)
        if wants_import:
            QTimer.singleShot(0, parent, import_players)  # once the form has gone
        elif wants_paste:
            QTimer.singleShot(0, parent, paste_players)

    form = Form(parent, "New campaign", "Create", submit)
    form.add("Our teams", our_teams)
    form.add("Our players", our_players)
    form.add("Generated opponents", row(teams, strength, None))
    form.add("Games for each team", schedule)
    form.add("Campaign name", name)
    form.add("Sport", sport)
    form.add("First day", start)
    ask_what_applies()
    our_teams.textChanged.connect(ask_what_applies)
    teams.lineEdit().textChanged.connect(ask_what_applies)
    teams.valueChanged.connect(ask_what_applies)
    form.setMinimumWidth(560)
    place.setMaximumWidth(260)
    form.add("Kept in", row(place, button("Change…", choose_path), grows=place))
    form.open()


def rename_campaign(window: QWidget, bridge: Bridge) -> None:
    from sideline.services.league.settings import RenameCampaign  # here, to keep start-up quick

    name = TextBox("Name", text=bridge.store.campaign.name)
    form = Form(window, "Rename the campaign", "Rename", lambda: form.send(bridge, RenameCampaign(name.text())))
    form.add("Name", name)
    form.open()


def import_roster(parent: QWidget, bridge: Bridge, path: Path | None) -> None:
    """Opens the import dialog on a file, or on pasted rows if there is no path."""
    from sideline_ui.window.import_dialog import ImportDialog  # here, to keep start-up quick

    finish_typing()
    ImportDialog(parent, bridge, path).open()
