"""Saving a table for a spreadsheet or another program."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.services.files import folders
from sideline_ui.bridge import Bridge
from sideline_ui.settings import Settings
from sideline_ui.widgets.background import long_work
from sideline_ui.widgets.basics import menu_button, offer
from sideline_ui.widgets.dialogs import Form, Report, ask_to_save
from sideline_ui.widgets.fields import Picker, finish_typing

_SEASON_TITLES = {
    "standings": "Standings",
    "schedule": "Schedule",
    "stats": "Statistics",
    "injuries": "Injuries",
    "log": "Log",
    "transactions": "Transactions",
    "awards": "Awards",
}
_OTHER_TITLES = {
    "roster": "Roster",
    "players": "All players",
    "records": "Records",
    "template": "Empty roster template",
}
_SPAN_SEASONS = ("injuries", "log", "transactions", "awards")  # the tables that can hold every season at once
_FORMATS = {"xlsx": "Excel", "csv": "CSV", "json": "JSON"}


def _own_titles(bridge: Bridge) -> dict[str, str]:
    return {table.key: table.title for table in bridge.store.campaign.sport.tables}


def _title(bridge: Bridge, table: str, *, playoffs: bool) -> str:
    title = (_own_titles(bridge) | _SEASON_TITLES | _OTHER_TITLES)[table]
    return f"Playoff {title.lower()}" if playoffs else title


def export_button(bridge: Bridge, *tables: str, look: str = "") -> QPushButton:
    def fill(menu: QMenu) -> None:
        offer_exports(menu, export.window(), bridge, tables)

    export = menu_button("Export", fill, look)
    return export


def offer_exports(
    menu: QMenu,
    parent: QWidget,
    bridge: Bridge,
    tables: Sequence[str],
    season: int | None = None,
    *,
    playoffs: bool = False,
) -> None:
    for table in tables:
        if not menu.isEmpty():
            menu.addSeparator()
        for file_format, name in _FORMATS.items():
            if (table, file_format) != ("template", "json"):
                export = partial(_export, parent, bridge, table, file_format, season, playoffs=playoffs)
                offer(menu, f"{_title(bridge, table, playoffs=playoffs)} as {name}…", export)


def offer_export_form(menu: QMenu, parent: QWidget, bridge: Bridge, season: int | None) -> None:
    offer(menu, "Another table or season…", partial(_ask_what_to_export, parent, bridge, None, season))


def offer_every_export(menu: QMenu, parent: QWidget, bridge: Bridge, season: int | None) -> None:
    """A table that has seasons asks which, starting from this one."""
    for table, title in (_own_titles(bridge) | _SEASON_TITLES).items():
        offer(menu, f"{title}…", partial(_ask_what_to_export, parent, bridge, table, season))
    offer_exports(menu, parent, bridge, tuple(_OTHER_TITLES))


def _ask_what_to_export(parent: QWidget, bridge: Bridge, first_table: str | None, first_season: int | None) -> None:
    own_titles = _own_titles(bridge)
    seasons = [(season.number, season.title) for season in bridge.store.campaign.seasons]
    table = Picker("Table", (own_titles | _SEASON_TITLES).items())
    season = Picker("Season")
    games = Picker("Games", [(False, "Regular season"), (True, "Playoffs")])
    file_format = Picker("Format", _FORMATS.items())

    def fit_the_table() -> None:
        every = [(None, "Every season")] if table.value in _SPAN_SEASONS else []
        season.offer([*every, *reversed(seasons)])
        form.fields.setRowVisible(games, table.value in own_titles)

    def submit() -> None:
        export = partial(_export, parent, bridge, table.value, file_format.value, season.value)
        is_playoffs = table.value in own_titles and games.value
        form.accept()
        export(playoffs=is_playoffs)

    form = Form(parent, "Export", "Export…", submit)
    for picker in (table, season, games, file_format):
        form.add(picker.accessibleName(), picker)
    table.show_value(first_table)
    table.picked.connect(fit_the_table)
    fit_the_table()
    season.show_value(first_season)
    form.open()


def _export(
    parent: QWidget, bridge: Bridge, table: str, file_format: str, season: int | None, *, playoffs: bool
) -> None:
    from sideline.services.files import exporting  # here, to keep start-up quick

    finish_typing()
    settings = Settings()
    title = _title(bridge, table, playoffs=playoffs).lower()
    stem = folders.file_stem(bridge.store.campaign.name)
    if season:
        stem += f" season {season}"
    if playoffs:
        stem += " playoff"
    suggested = Path(settings.text("roster_folder", str(Path.home()))) / f"{stem} {table}.{file_format}"
    path = ask_to_save(parent, f"Export the {title}", suggested, _FORMATS[file_format])
    if not path:
        return
    settings.keep("roster_folder", str(path.parent))
    typed_format = path.suffix.lower().removeprefix(".")
    if typed_format in _FORMATS:  # a workbook called .csv would open in nothing
        file_format = typed_format
    try:
        with (
            long_work(parent, f"Exporting the {title}…"),
            pulse.stoppable("Stopped, with nothing written."),
            bridge.store.snapshot() as store,  # another Sideline may be advancing it
        ):
            exporting.export_file(store, table, file_format, path, season, playoffs=playoffs)
    except pulse.Stopped as stopped:
        bridge.told.emit(str(stopped))
    except Refusal as refusal:
        Report(parent, "Not exported", str(refusal)).open()
    else:
        bridge.told.emit(f"Exported the {title} to {path}.")
