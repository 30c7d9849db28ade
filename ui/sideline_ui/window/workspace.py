"""One open campaign: its sidebar, top bar, screens and dice tray."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QMenu, QStackedWidget

from sideline.services.runner import Runner
from sideline_ui.bridge import Bridge
from sideline_ui.screens import TITLES
from sideline_ui.widgets.basics import column, row
from sideline_ui.widgets.fields import finish_typing
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.tray import DiceTray
from sideline_ui.window.sidebar import Shortcuts, Sidebar
from sideline_ui.window.topbar import TopBar


def _screen_class(key: str) -> type[BaseScreen]:
    """Imported when it is first shown, which keeps the start quick."""
    match key:
        case "today":
            from sideline_ui.screens.today import TodayScreen

            return TodayScreen
        case "roster":
            from sideline_ui.screens.roster.screen import RosterScreen

            return RosterScreen
        case "infirmary":
            from sideline_ui.screens.infirmary.screen import InfirmaryScreen

            return InfirmaryScreen
        case "court":
            from sideline_ui.screens.court.screen import CourtScreen

            return CourtScreen
        case "print":
            from sideline_ui.screens.printing import PrintScreen

            return PrintScreen
        case "log":
            from sideline_ui.screens.log import LogScreen

            return LogScreen
    from sideline_ui.screens.house_rules import HouseRulesScreen

    return HouseRulesScreen


class Workspace(QFrame):
    def __init__(self, runner: Runner, files: Shortcuts, recent: Callable[[QMenu], None]) -> None:
        super().__init__()
        self.setObjectName("workspace")
        self.bridge = Bridge(runner, self)
        self.keys = [key for key in TITLES if key != "court" or runner.store.campaign.sport.has_suits]
        self.screens: dict[str, BaseScreen] = {}
        self.sidebar = Sidebar(self.bridge, self.keys, files, recent)
        self.topbar, self._stack, self.tray = TopBar(self.bridge), QStackedWidget(), DiceTray(self.bridge)
        main = column(self.topbar, self._stack, self.tray, spacing=0, grows=self._stack)
        self.setLayout(row(self.sidebar, main, spacing=0, grows=main))
        self.bridge.screen_wanted.connect(self.show_screen)

    def show_first_screen(self) -> None:
        roll = self.bridge.runner.open_roll
        self.show_screen(roll.command.screen if roll and roll.command.screen in self.keys else "today")
        self.sidebar.buttons["today"].setFocus()
        self.tray.take_focus()

    def show_screen(self, key: str, player_id: int | None = None) -> None:
        finish_typing()
        if key not in self.screens:
            self.screens[key] = _screen_class(key)(self.bridge)
            self._stack.addWidget(self.screens[key])
        self._stack.setCurrentWidget(self.screens[key])
        self.sidebar.mark(key)
        if player_id is not None:
            self.screens[key].show_player(player_id)
