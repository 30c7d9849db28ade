"""Saving a table for a spreadsheet or another program."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from sideline.rules.refusal import Refusal
from sideline.services.files import folders
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import menu_button, offer
from sideline_ui.widgets.dialogs import Report, ask_to_save
from sideline_ui.widgets.fields import finish_typing

TITLES = {
    "roster": "Roster",
    "injuries": "Injuries",
    "schedule": "Schedule",
    "standings": "Standings",
    "stats": "Statistics",
    "log": "Log",
    "template": "Empty roster template",
}
_FORMATS = {"xlsx": "Excel", "csv": "CSV", "json": "JSON"}


def export_button(
    bridge: Bridge, *tables: str, look: str = "", season: Callable[[], int | None] = lambda: None
) -> QPushButton:
    def fill(menu: QMenu) -> None:
        offer_exports(menu, export.window(), bridge, tables, season())

    export = menu_button("Export", fill, look)
    return export


def offer_exports(
    menu: QMenu, parent: QWidget, bridge: Bridge, tables: Sequence[str] = tuple(TITLES), season: int | None = None
) -> None:
    for table in tables:
        if not menu.isEmpty():
            menu.addSeparator()
        for file_format, name in _FORMATS.items():
            if (table, file_format) != ("template", "json"):
                offer(menu, f"{TITLES[table]} as {name}…", partial(_export, parent, bridge, table, file_format, season))


def _export(parent: QWidget, bridge: Bridge, table: str, file_format: str, season: int | None) -> None:
    from sideline.services.files import exporting  # here, to keep start-up quick

    finish_typing()
    settings = Settings()
    title = TITLES[table].lower()
    stem = folders.file_stem(bridge.store.campaign.name)
    name = f"{stem} season {season} {table}.{file_format}" if season else f"{stem} {table}.{file_format}"
    suggested = Path(settings.text("roster_folder", str(Path.home()))) / name
    path = ask_to_save(parent, f"Export the {title}", suggested, _FORMATS[file_format])
    if not path:
        return
    settings.keep("roster_folder", str(path.parent))
    try:
        with bridge.store.snapshot() as store:  # another Sideline may be advancing it
            exporting.export_file(store, table, file_format, path, season)
    except Refusal as refusal:
        Report(parent, "Not exported", str(refusal)).open()
    else:
        bridge.told.emit(f"Exported the {title} to {path}.")
