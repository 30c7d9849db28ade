"""The menu bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from sideline.rules.registry import all_sports
from sideline.services.league.cards import Shuffle
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.screens import TITLES
from sideline_ui.widgets import exports, team_forms
from sideline_ui.widgets.basics import allow, live_menu, offer
from sideline_ui.widgets.fields import finish_typing
from sideline_ui.window import files, rules_and_keys, safety

if TYPE_CHECKING:
    from sideline_ui.window.main import MainWindow

Keys = QKeySequence.StandardKey


def _add(menu: QMenu, text: str, chosen: Callable[[], object], keys: Keys | str = "") -> QAction:
    def choose() -> None:
        finish_typing()
        chosen()

    action = offer(menu, text, choose)
    if isinstance(keys, str):
        action.setShortcut(keys)
    else:
        action.setShortcuts(keys)
    return action


def build(window: "MainWindow") -> None:
    bar, space = window.menuBar(), window.workspace
    bridge = space.bridge
    for old in bar.findChildren(QMenu):
        old.deleteLater()
    bar.clear()

    menu = bar.addMenu("&File")
    _add(menu, "&New campaign…", window.new_campaign, Keys.New)
    _add(menu, "&Open…", window.ask_to_open, Keys.Open)
    menu.addMenu(live_menu(menu, window.offer_recent, "Open &recent"))
    for sport in all_sports():
        _add(menu, f"Open the {sport.title} sample", partial(window.open_sample, sport.key))
    menu.addSeparator()
    _add(menu, "&Save a copy…", lambda: safety.save_a_copy(window), "Ctrl+Shift+S")
    _add(menu, "Restore a &backup…", lambda: safety.RestoreDialog(window, bridge.store.path or Path()).open())
    _add(menu, "&Check this campaign", lambda: safety.check(window))
    menu.addSeparator()
    _add(menu, "&Import a roster…", window.ask_to_import, "Ctrl+I")
    _add(menu, "Paste p&layers…", bridge.paste_wanted.emit, "Ctrl+Shift+V")
    menu.addMenu(live_menu(menu, lambda tables: exports.offer_exports(tables, window, bridge), "&Export"))
    _add(menu, "&Print…", lambda: space.show_screen("print"), Keys.Print)
    menu.addSeparator()
    _add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    menu = bar.addMenu("&Edit")
    undo, redo = _add(menu, "&Undo", bridge.undo, Keys.Undo), _add(menu, "&Redo", bridge.redo, Keys.Redo)
    menu.addSeparator()
    _add(menu, "&Find a player", window.find_player, Keys.Find)

    def name_steps() -> None:
        for action, verb, is_redo in ((undo, "Undo", False), (redo, "Redo", True)):
            name = bridge.runner.step_name(redo=is_redo)
            action.setText(f"&{verb} {name or ''}".strip())
            allow(action, None if name else f"There is nothing to {verb.lower()}.")

    bridge.asked.connect(name_steps)
    name_steps()

    menu = bar.addMenu("&Campaign")
    _add(menu, "Next &day", space.topbar.start_next_day, "Ctrl+D")
    menu.addMenu(live_menu(menu, space.topbar.offer_many_days, "&Advance"))
    _add(menu, "Start &play session", space.topbar.start_play_session)
    _add(menu, "&Shuffle this team's deck", lambda: _shuffle(bridge))
    menu.addSeparator()
    _add(menu, "New &team…", lambda: team_forms.add_team(window, bridge))
    _add(menu, "&Rename the campaign…", lambda: files.rename_campaign(window, bridge))

    menu = bar.addMenu("&View")
    for number, key in enumerate(space.keys, 1):
        _add(menu, TITLES[key], partial(bridge.screen_wanted.emit, key, None), f"Ctrl+{number}")
    _add(menu, "Dice &tray", space.tray.take_focus, "F6")
    _add(menu, "Table displa&y", window.show_display, "Ctrl+T")
    menu.addSeparator()
    looks = QActionGroup(menu)
    for key, title in theme.CHOICES.items():
        action = looks.addAction(_add(menu, f"&{title}", partial(window.use_theme, key)))
        action.setCheckable(True)
        action.setChecked(key == window.settings.text("theme", "system"))

    menu = bar.addMenu("&Help")
    _add(menu, "&Rules and keys", lambda: rules_and_keys.RulesAndKeys(window, bridge.store.campaign).open(), "F1")
    _add(menu, "&About Sideline", lambda: rules_and_keys.about(window)).setMenuRole(QAction.MenuRole.AboutRole)


def _shuffle(bridge: Bridge) -> None:
    if team_id := bridge.team_id:
        bridge.send(Shuffle(team_id))
    else:
        bridge.refused.emit("There is no team yet, and so no deck.")
