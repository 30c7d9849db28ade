"""The menu bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.sports import SPORTS
from sideline.services.squads.cards import Shuffle
from sideline_ui import theme
from sideline_ui.bridge import Bridge
from sideline_ui.screens import TITLES
from sideline_ui.widgets import exports, team_forms
from sideline_ui.widgets.basics import allow, live_menu, offer
from sideline_ui.widgets.dialogs import Report
from sideline_ui.widgets.fields import finish_typing
from sideline_ui.window import files, safety

if TYPE_CHECKING:
    from sideline_ui.window.main import MainWindow

Keys = QKeySequence.StandardKey
CREDITS = (
    "The baseball rules are those of The Tools of Ignorance, by clash bowley (Flying Mice Games). "
    "Tlachtli is a fan-written game for Mekton. Sideline is unofficial, and is not endorsed by their makers."
)
KEYS = """Ctrl+1, Ctrl+2, …\tGo to a screen
Ctrl+D\tNext day
Ctrl+F\tFind a player
F6\tGo to the dice tray

In the dice tray
Enter\tUse what you typed, or roll if the box is empty
20 3\tSeveral dice on one line
3 9 17, or 2s\tA pool, or only its successes
8d, 10♦, qh\tA card
1, 2, 3, …\tMake a choice
Esc\tCancel the roll

On the diamond
1, 2, 3, 4\tSingle, double, triple, home run
W, K, G, F\tWalk, strikeout, ground out, fly out
Space, D\tRoll the at-bat, or type its dice
C, L, R, I\tCatch, lead runner, relay, infield hit
T, B, P, Q\tStretch or tag up, steal, pick-off, free challenge
O, S, X\tOther play, substitute, box score
A, H\tAuto-play the at-bat, or the half-inning
Enter\tAccept the play

On the court
Arrows\tMove the cursor
Enter\tChoose the suit there, or aim at that hex
Space, B\tPick up or put down the suit, or the ball
A, G\tNext attack; try for goal or fire
M, H, E\tIn a match: move, hint, end the turn
+, −, 0\tZoom in, out, to fit
Esc\tPut away the attack"""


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
    for sport in SPORTS.values():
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
    menu.addSeparator()
    looks = QActionGroup(menu)
    for key, title in theme.CHOICES.items():
        action = looks.addAction(_add(menu, f"&{title}", partial(window.use_theme, key)))
        action.setCheckable(True)
        action.setChecked(key == window.settings.text("theme", "system"))

    menu = bar.addMenu("&Help")
    _add(menu, "&Keys", lambda: _keys(window), Keys.HelpContents)
    _add(menu, "&About Sideline", lambda: _about(window)).setMenuRole(QAction.MenuRole.AboutRole)


def _shuffle(bridge: Bridge) -> None:
    if team_id := bridge.team_id:
        bridge.send(Shuffle(team_id))
    else:
        bridge.refused.emit("There is no team yet, and so no deck.")


def _keys(window: QWidget) -> None:
    report = Report(window, "Keys", KEYS)
    report.text.setTabStopDistance(150)
    report.open()


def _about(window: QWidget) -> None:
    from importlib.metadata import version  # slow to import, and rarely wanted

    text = f"An offline campaign manager for two tabletop sports games.\n\n{CREDITS}"
    Report(window, f"Sideline {version('sideline')}", text).open()
