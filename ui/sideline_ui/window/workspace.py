"""One open campaign: its sidebar, top bar, screens and dice tray."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QScrollArea, QStackedWidget, QWidget

from sideline.services.engine.runner import Runner
from sideline_ui.bridge import Bridge
from sideline_ui.screens import screen_titles
from sideline_ui.sports.protocol import SportPlugin
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.background import long_work, progress
from sideline_ui.widgets.basics import column, give_viewport, order_tabs, row
from sideline_ui.widgets.screen import BaseScreen
from sideline_ui.widgets.tray import RESTING_HEIGHT, DiceTray
from sideline_ui.window.navigator import Navigator
from sideline_ui.window.sidebar import Shortcuts, Sidebar
from sideline_ui.window.topbar import TopBar

_LEAST_WIDTH = 940
_WIDTH_FOR_DAY = 1080
_WIDTH_FOR_SIDEBAR = 1258


def _screen_class(key: str, plugin: SportPlugin) -> type[BaseScreen]:
    """Imports a screen when it is first shown, to keep start-up quick."""
    if plugin.game_screen and key == plugin.game_screen.key:
        return plugin.game_screen.load_class()
    match key:
        case "today":
            from sideline_ui.screens.today.screen import TodayScreen

            return TodayScreen
        case "roster":
            from sideline_ui.screens.roster.screen import RosterScreen

            return RosterScreen
        case "player":
            from sideline_ui.screens.player.screen import PlayerScreen

            return PlayerScreen
        case "club":
            from sideline_ui.screens.club.screen import ClubScreen

            return ClubScreen
        case "infirmary":
            from sideline_ui.screens.infirmary.screen import InfirmaryScreen

            return InfirmaryScreen
        case "challenge":
            from sideline_ui.screens.challenge import ChallengeScreen

            return ChallengeScreen
        case "season":
            from sideline_ui.screens.season.screen import SeasonScreen

            return SeasonScreen
        case "history":
            from sideline_ui.screens.history.screen import HistoryScreen

            return HistoryScreen
        case "print":
            from sideline_ui.screens.printing import PrintScreen

            return PrintScreen
        case "log":
            from sideline_ui.screens.log import LogScreen

            return LogScreen
    from sideline_ui.screens.house_rules import HouseRulesScreen

    return HouseRulesScreen


class _ScreenArea(QScrollArea):
    """Holds the screens. In a window too small for them they scroll, and are never crushed."""

    def __init__(self, screens: QStackedWidget) -> None:
        super().__init__()
        self._screens = screens
        give_viewport(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(screens)

    def fit(self) -> None:
        self._screens.resize(self.size_for(self._screens.currentWidget(), self.viewport().width()))

    def size_for(self, screen: QWidget | None, width: int) -> QSize:
        height = 0
        if isinstance(screen, BaseScreen):
            height = max(screen.least_height, screen.minimumSizeHint().height())
        return QSize(width, self.viewport().height()).expandedTo(QSize(_LEAST_WIDTH, height))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.fit()
        return super().viewportEvent(event)


class Workspace(QFrame):
    screen_shown = Signal(str)

    def __init__(self, runner: Runner, files: Shortcuts, recent: Callable[[QMenu], None]) -> None:
        super().__init__()
        self.setObjectName("workspace")
        self.bridge = Bridge(runner, self)
        self.bridge.show_progress = partial(progress, self, "Working…")
        self.bridge.long_work = partial(long_work, self)
        self._plugin = find_plugin(runner.store.campaign.sport.key)
        self.titles = screen_titles([self._plugin])
        self.keys = list(self.titles)
        self.screens: dict[str, BaseScreen] = {}
        self.sidebar = Sidebar(self.bridge, self.titles, files, recent)
        self.navigator = Navigator(self, self.bridge, self.titles, self._display)
        self.topbar = TopBar(self.bridge, self.navigator, self.open_finder, self.sidebar.fill_menu)
        self._stack = QStackedWidget()
        self.tray = DiceTray(self.bridge)
        self._area = _ScreenArea(self._stack)
        self._below = QGridLayout()
        self._below.setSpacing(0)
        self._below.addWidget(self._area, 0, 0)
        self._below.setRowStretch(0, 1)
        self._below.setRowMinimumHeight(1, RESTING_HEIGHT)
        # A tray that grows lies over the screen's foot, and so moves nothing.
        self._below.addWidget(self.tray, 0, 0, 2, 1, Qt.AlignmentFlag.AlignBottom)
        self.tray.raise_()
        main = column(self.topbar, self._below, spacing=0, grows=self._below)
        self.setLayout(row(self.sidebar, main, spacing=0, grows=main))
        self.bridge.screen_wanted.connect(self.show_screen)
        self.tray.done_with_keyboard.connect(self._give_back_keyboard)

    def show_first_screen(self, last: str) -> None:
        roll = self.bridge.runner.open_roll
        if roll and roll.command.screen in self.keys:
            self.show_screen(roll.command.screen)
        elif last in self.keys:
            self.show_screen(last)
        else:
            self.show_screen("today")
        QTimer.singleShot(0, self, self.tray.take_focus)  # after the screen, which takes it as it is first shown

    def show_screen(self, key: str, player_id: int | None = None) -> None:
        self.navigator.show_screen(key, player_id)

    def open_finder(self) -> None:
        from sideline_ui.window.finder import FinderDialog  # here, to keep start-up quick

        FinderDialog(self.window(), self.bridge, self.titles).open()

    def screen_for(self, key: str) -> BaseScreen:
        """Returns a screen, which is made when it is first wanted."""
        if key not in self.screens:
            screen_class = _screen_class(key, self._plugin)
            self.screens[key] = screen_class(self.bridge)
            self._stack.addWidget(self.screens[key])
        return self.screens[key]

    def fit_while_hidden(self, screen: BaseScreen) -> None:
        """Gives a screen the size that it will have, whether or not the one on show needs a scroll bar."""
        if screen.isHidden():
            screen.resize(self._area.size_for(screen, self._area.maximumViewportSize().width()))

    def _display(self, key: str, player_id: int | None = None) -> BaseScreen:
        self._stack.setCurrentWidget(self.screen_for(key))
        self._area.fit()
        self._area.ensureVisible(0, 0)
        self.sidebar.mark(key if key in self.keys else "roster")
        self.topbar.show_screen_title(self.titles.get(key, key.title()))
        self.screen_shown.emit(key)
        if not self.tray.isAncestorOf(self.focusWidget() or self):
            self.screens[key].take_focus()
        if player_id is not None:
            self.screens[key].show_player(player_id)
        return self.screens[key]

    def showEvent(self, event: QShowEvent) -> None:
        self.window().windowHandle().installEventFilter(self.navigator)

    def _give_back_keyboard(self) -> None:
        screen = self._stack.currentWidget()
        if isinstance(screen, BaseScreen):
            screen.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the sidebar gives way to a menu."""
        has_room = self.width() >= _WIDTH_FOR_SIDEBAR
        self.sidebar.setVisible(has_room)
        self.topbar.screens.setVisible(not has_room)
        for extra in (self.topbar.day, self.topbar.forward, self.topbar.finder):
            extra.setVisible(self.width() >= _WIDTH_FOR_DAY)

    def focusNextPrevChild(self, is_next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(is_next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.bridge.runner.open_roll:
            self.bridge.cancelled.emit()
        else:
            super().keyPressEvent(event)
