"""The window's dealings with files: new campaigns, samples and imports.

Services that a start does not need are imported where they are used.
"""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication, QWidget

from sideline.rules.registry import all_sports, find_sport
from sideline.services.files import campaigns, folders
from sideline.services.league import bundled
from sideline.services.league.teams import MOST_TEAMS
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import Elided, Label, button, row
from sideline_ui.widgets.dialogs import Form, ask_to_save
from sideline_ui.widgets.fields import DateBox, NumberBox, Picker, TextBox, finish_typing


def sample_path(sport: str) -> Path:
    """The sample league in the default folder. It is made once, and then keeps what the user does to it."""
    name = f"{bundled.sample(sport).name} sample"
    path = folders.campaigns() / f"{name}{folders.SUFFIX}"
    if not path.exists():
        notice = Label(f"Playing the first weeks of the {find_sport(sport).title} sample…", "title")
        notice.setWindowFlags(Qt.WindowType.SplashScreen)
        notice.setContentsMargins(40, 30, 40, 30)
        notice.show()
        try:
            campaigns.create_sample(folders.free_path(name), sport, card_to_use=True, each_day=_keep_painting)
        finally:
            notice.close()
    return path


def _keep_painting() -> None:
    QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def new_campaign(parent: QWidget, opened: Callable[[Path], object]) -> None:
    name, start = TextBox("Name", "Our league"), DateBox("First day", date.today())
    sport = Picker("Sport", [(each.key, each.title) for each in all_sports()])
    teams, place = NumberBox("Generated opponents", 0, MOST_TEAMS), Elided(str(folders.campaigns()), "muted")
    own, games = (
        TextBox("Our teams", "Names, with commas between. Empty if you will import."),
        NumberBox("Games for each team", 0, 300),
    )
    strength = Picker(
        "Their strength", [(0, "Even with ours"), (-2, "Weaker"), (2, "Stronger"), (4, "Much stronger")], 12
    )
    chosen: list[Path] = []

    def title() -> str:
        return name.text().strip() or name.placeholderText()

    def choose() -> None:
        suggested = Path.home() / f"{folders.file_stem(title())}{folders.SUFFIX}"
        if path := ask_to_save(form, "Where to keep the campaign", suggested, "Sideline campaign", replaces=False):
            chosen.append(path)
            place.setText(str(path))

    def submit() -> None:
        path = chosen[-1] if chosen else folders.free_path(title())
        campaigns.create(
            path,
            sport.value,
            name=title(),
            start=start.day,
            teams=teams.value(),
            games=games.value(),
            own=[each for each in own.text().split(",") if each.strip()],
            strength=strength.value,
        )
        form.accept()
        opened(path)

    form = Form(parent, "New campaign", "Create", submit)
    form.add("Name", name)
    form.add("Sport", sport)
    form.add("First day", start)
    form.add("Our teams", own)
    form.add("Generated opponents", row(teams, strength, None))
    form.add("Games for each team", row(games, Label("0 leaves the schedule for later", "muted"), None))
    form.setMinimumWidth(560)
    place.setMaximumWidth(260)
    form.add("Kept in", row(place, button("Change…", choose), grows=place))
    form.open()


def rename_campaign(window: QWidget, bridge: Bridge) -> None:
    from sideline.services.league.settings import RenameCampaign

    name = TextBox("Name", text=bridge.store.campaign.name)
    form = Form(window, "Rename the campaign", "Rename", lambda: form.send(bridge, RenameCampaign(name.text())))
    form.add("Name", name)
    form.open()


def import_roster(parent: QWidget, bridge: Bridge, path: Path | None) -> None:
    """With no path, from pasted rows."""
    from sideline_ui.window.import_dialog import ImportDialog

    finish_typing()
    ImportDialog(parent, bridge, path).open()
