"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from sideline.rules.registry import all_sports
from sideline.services.league.cards import Shuffle
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.screens import screen_shortcut
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets import exports, team_forms
from sideline_ui.widgets.basics import allow, live_menu, offer
from sideline_ui.widgets.fields import finish_typing
from sideline_ui.window import files, rules_and_keys
from sideline_ui.window.workspace import Workspace

Keys = QKeySequence.StandardKey


class WindowActions(Protocol):
    """What the menus ask the main window to do."""

    @property
    def theme_choice(self) -> str: ...
    def new_campaign(self) -> None: ...
    def ask_to_open(self) -> None: ...
    def offer_recent(self, menu: QMenu) -> None: ...
    def open_sample(self, sport_key: str) -> None: ...
    def save_a_copy(self) -> None: ...
    def ask_to_restore(self) -> None: ...
    def check_campaign(self) -> None: ...
    def ask_to_import(self) -> None: ...
    def find_player(self) -> None: ...
    def show_display(self) -> None: ...
    def use_theme(self, choice: str) -> None: ...


def build(bar: QMenuBar, workspace: Workspace, actions: WindowActions) -> None:
    """Fills the bar with menus for this workspace, in place of any that it had."""
    for old_menu in bar.findChildren(QMenu):
        old_menu.deleteLater()
    bar.clear()
    _add_file_menu(bar, workspace, actions)
    _add_edit_menu(bar, workspace.bridge, actions)
    _add_campaign_menu(bar, workspace)
    _add_view_menu(bar, workspace, actions)
    _add_help_menu(bar, workspace.bridge)


def _add_file_menu(bar: QMenuBar, workspace: Workspace, actions: WindowActions) -> None:
    window = bar.window()
    bridge = workspace.bridge
    menu = bar.addMenu("&File")
    _add(menu, "&New campaign…", actions.new_campaign, Keys.New)
    _add(menu, "&Open…", actions.ask_to_open, Keys.Open)
    menu.addMenu(live_menu(menu, actions.offer_recent, "Open &recent"))
    for sport in all_sports():
        _add(menu, f"Open the {sport.title} sample", partial(actions.open_sample, sport.key))
    menu.addSeparator()
    _add(menu, "&Save a copy…", actions.save_a_copy, "Ctrl+Shift+S")
    _add(menu, "Restore a &backup…", actions.ask_to_restore)
    _add(menu, "&Check this campaign", actions.check_campaign)
    menu.addSeparator()
    _add(menu, "&Import a roster…", actions.ask_to_import, "Ctrl+I")
    _add(menu, "Paste p&layers…", bridge.paste_wanted.emit, "Ctrl+Shift+V")
    menu.addMenu(live_menu(menu, partial(_offer_exports, window, workspace), "&Export"))
    for item in find_plugin(bridge.store.campaign.sport.key).file_menu:
        _add(menu, item.text, partial(item.on_chosen, window, bridge))
    menu.addMenu(live_menu(menu, workspace.topbar.offer_sharing, "S&hare"))
    _add(menu, "&Print…", lambda: workspace.show_screen("print"), Keys.Print)
    menu.addSeparator()
    _add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)


def _offer_exports(window: QWidget, workspace: Workspace, menu: QMenu) -> None:
    season_screen = workspace.screens.get("season")
    season = season_screen.season_on_show if season_screen and season_screen.isVisible() else None
    exports.offer_every_export(menu, window, workspace.bridge, season)


def _add_edit_menu(bar: QMenuBar, bridge: Bridge, actions: WindowActions) -> None:
    menu = bar.addMenu("&Edit")
    undo = _add(menu, "&Undo", bridge.undo, Keys.Undo)
    redo = _add(menu, "&Redo", bridge.redo, Keys.Redo)
    menu.addSeparator()
    _add(menu, "&Find a player", actions.find_player, Keys.Find)

    def name_steps() -> None:
        _name_step(undo, "Undo", bridge.runner.step_name(redo=False))
        _name_step(redo, "Redo", bridge.runner.step_name(redo=True))

    bridge.asked.connect(name_steps)
    name_steps()


def _add_campaign_menu(bar: QMenuBar, workspace: Workspace) -> None:
    window = bar.window()
    bridge = workspace.bridge
    menu = bar.addMenu("&Campaign")
    _add(menu, "Next &day", workspace.topbar.start_next_day, "Ctrl+D")
    menu.addMenu(live_menu(menu, workspace.topbar.offer_many_days, "&Advance"))
    _add(menu, "Start &play session", workspace.topbar.start_play_session)
    end = _add(menu, "&End play session", workspace.topbar.end_play_session)
    menu.aboutToShow.connect(lambda: end.setVisible(bridge.store.story_cards.in_play() is not None))
    _add(menu, "&Shuffle this team's deck", lambda: _shuffle(bridge))
    menu.addSeparator()
    _add(menu, "New &team…", lambda: team_forms.add_team(window, bridge))
    _add(menu, "&Rename the campaign…", lambda: files.rename_campaign(window, bridge))


def _add_view_menu(bar: QMenuBar, workspace: Workspace, actions: WindowActions) -> None:
    menu = bar.addMenu("&View")
    _add(menu, "&Go to…", workspace.open_finder, "Ctrl+K")
    back = _add(menu, "&Back", workspace.navigator.back, "Alt+Left")
    forward = _add(menu, "F&orward", workspace.navigator.forward, "Alt+Right")

    def allow_steps() -> None:
        back.setEnabled(workspace.topbar.back.isEnabled())
        forward.setEnabled(workspace.topbar.forward.isEnabled())

    workspace.navigator.moved.connect(allow_steps)
    workspace.bridge.asked.connect(allow_steps)
    allow_steps()
    menu.addSeparator()
    for number, key in enumerate(workspace.keys, 1):
        _add(
            menu,
            workspace.titles[key],
            partial(workspace.bridge.screen_wanted.emit, key, None),
            screen_shortcut(number),
        )
    _add(menu, "Dice &tray", workspace.tray.take_focus, "F6")
    _add(menu, "Table displa&y", actions.show_display, "Ctrl+T")
    menu.addSeparator()
    themes = QActionGroup(menu)
    for choice, title in theme.CHOICES.items():
        action = _add(menu, f"&{title}", partial(actions.use_theme, choice))
        themes.addAction(action)
        action.setCheckable(True)
        action.setChecked(choice == actions.theme_choice)


def _add_help_menu(bar: QMenuBar, bridge: Bridge) -> None:
    window = bar.window()
    menu = bar.addMenu("&Help")
    _add(menu, "&Rules and keys", lambda: rules_and_keys.RulesAndKeys(window, bridge.store.campaign).open(), "F1")
    _add(menu, "&About Sideline", lambda: rules_and_keys.about(window)).setMenuRole(QAction.MenuRole.AboutRole)


def _add(menu: QMenu, text: str, on_chosen: Callable[[], object], keys: Keys | str = "") -> QAction:
    """Adds an item that saves whatever is being typed before it acts."""

    def choose() -> None:
        finish_typing()
        on_chosen()

    action = offer(menu, text, choose)
    if isinstance(keys, str):
        action.setShortcut(keys)
    else:
        action.setShortcuts(keys)
    return action


def _name_step(action: QAction, verb: str, step_name: str | None) -> None:
    action.setText(f"&{verb} {step_name or ''}".strip())
    allow(action, None if step_name else f"There is nothing to {verb.lower()}.")


def _shuffle(bridge: Bridge) -> None:
    if team_id := bridge.team_id:
        bridge.send(Shuffle(team_id))
    else:
        bridge.refused.emit("There is no team yet, and so no deck.")
