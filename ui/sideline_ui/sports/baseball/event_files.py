"""The File menu's import and export of Retrosheet event files."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from sideline import pulse
from sideline.rules.refusal import Refusal, require
from sideline.rules.wording import count
from sideline.services.files import folders
from sideline.services.files.games import exporting, importing
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.widgets.background import Stopped, long_work
from sideline_ui.widgets.basics import Label, button, row
from sideline_ui.widgets.dialogs import Form, Report
from sideline_ui.widgets.fields import Picker, TextBox

_KINDS = "Event files (*.EV? *.ev?);;All files (*)"
_FOLDER_SETTING = "event_folder"


def import_games(window: QWidget, bridge: Bridge) -> None:
    if paths := _choose(window, "Import games", QFileDialog.FileMode.ExistingFiles):
        import_files(window, bridge, paths)


def import_files(window: QWidget, bridge: Bridge, paths: list[Path]) -> None:
    sport = bridge.store.campaign.sport
    try:
        with long_work(window, "Reading the games…"), pulse.stoppable():
            filed = pulse.aside(lambda: importing.read(sport, paths, pulse.beat))
            plan = importing.Plan(bridge.store, filed)
    except Stopped as stopped:
        bridge.told.emit(str(stopped))
    except Refusal as refusal:
        Report(window, "Nothing was imported", str(refusal)).open()
    else:
        if plan.games.new:
            _offer_import(window, bridge, plan)
        else:
            Report(window, "Nothing was imported", "\n".join(plan.summary())).open()


def _offer_import(window: QWidget, bridge: Bridge, plan: importing.Plan) -> None:
    def submit() -> None:
        with long_work(form, "Importing the games…"):
            form.send(bridge, importing.ImportGames(plan.filed))

    headline, *details = plan.summary()
    form = Form(window, "Import games", f"Import {count(len(plan.games.new), 'game')}", submit)
    form.add("", Label(headline, "title", wraps=True))
    for line in details:
        form.add("", Label(line, wraps=True))
    form.add("", Label("One Undo takes it all back.", "muted"))
    form.setMinimumWidth(620)
    form.open()
    form.ok.setFocus()  # there is no field to fill in


def export_games(window: QWidget, bridge: Bridge) -> None:
    campaign = bridge.store.campaign
    seasons = [(season.number, season.title) for season in campaign.seasons]
    season = Picker("Season", seasons[::-1])
    folder = TextBox("Folder", text=str(Path.home() / f"{folders.file_stem(campaign.name)} games"))

    def browse() -> None:
        for chosen in _choose(form, "Export games into", QFileDialog.FileMode.Directory):
            folder.setText(str(chosen))

    def submit() -> None:
        require(folder.text().strip(), "Name a folder for the files.")
        path = Path.home() / folder.text().strip().removeprefix("~/")
        exported = _export(form, bridge, path, season.value)
        form.accept()
        bridge.told.emit(exported.headline)
        if exported.left_out:
            Report(window, "Exported", "\n".join((exported.headline, *exported.left_out))).open()

    form = Form(window, "Export games", "Export", submit)
    form.add("Season", season)
    form.add("Folder", row(folder, button("Choose…", browse), grows=folder))
    form.add("", Label("Retrosheet event files, with a roster for each team and a TEAM file.", "muted"))
    form.setMinimumWidth(620)
    form.open()


def _export(parent: QWidget, bridge: Bridge, folder: Path, season: int) -> exporting.Exported:
    with (
        long_work(parent, "Writing the games…"),
        pulse.stoppable("Stopped, with nothing written."),
        bridge.store.snapshot() as store,
    ):
        return exporting.export_games(store, folder, season, pulse.beat)


def _choose(parent: QWidget, title: str, mode: QFileDialog.FileMode) -> list[Path]:
    settings = Settings()
    dialog = QFileDialog(parent, title, settings.text(_FOLDER_SETTING, str(Path.home())))
    dialog.setFileMode(mode)
    if mode != QFileDialog.FileMode.Directory:
        dialog.setNameFilter(_KINDS)
    dialog.resize(820, 480)
    chosen = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if chosen:
        settings.keep(_FOLDER_SETTING, str(chosen[0].parent))
    return chosen
