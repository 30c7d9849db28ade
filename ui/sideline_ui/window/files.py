"""The window's dealings with files: samples, renaming and imports."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from sideline.services.files import campaigns, folders
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.dialogs import Form
from sideline_ui.widgets.fields import TextBox, finish_typing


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
