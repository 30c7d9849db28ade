"""The list of screens, with the campaign and team switcher above it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from sideline.services.league import crests, sheets
from sideline_ui.bridge import Bridge
from sideline_ui.screens import group_of, screen_shortcut
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets import team_forms
from sideline_ui.widgets.basics import (
    Elided,
    Label,
    button,
    caption,
    column,
    frame,
    literal,
    menu_button,
    offer,
    row,
    scrolled,
    tip,
)
from sideline_ui.widgets.crest import Crest, crest_icon
from sideline_ui.widgets.icons import icon_pixmap

Shortcuts = Sequence[tuple[str, Callable[[], object]]]
_ICONS = {  # a sport's game screen has the sport's icon
    "today": "sun",
    "roster": "users",
    "club": "list-ordered",
    "infirmary": "cross",
    "challenge": "dices",
    "print": "printer",
    "season": "calendar",
    "history": "trophy",
    "log": "scroll-text",
    "house-rules": "book-open",
}
_ICON_COLOUR = "#e3eaeb"


def _add_badge(screen_button: QPushButton) -> Label:
    """Puts a label for a count at the right end of a button, and returns it."""
    badge = Label()
    badge.setObjectName("badge")
    layout = row(None, badge)
    screen_button.setLayout(layout)
    layout.setContentsMargins(0, 0, 8, 0)
    layout.setAlignment(badge, Qt.AlignmentFlag.AlignVCenter)
    return badge


def _heading(text: str) -> QWidget:
    heading = caption(text)
    heading.setContentsMargins(10, 10, 0, 3)
    return heading


def _spaced_icon(name: str) -> QIcon:
    """Returns an icon with room at its right, since a style sheet cannot move a button's text away from its icon."""
    drawn = icon_pixmap(name, _ICON_COLOUR)
    spaced = QPixmap(drawn.width() * 4 // 3, drawn.height())
    spaced.fill(Qt.GlobalColor.transparent)
    with QPainter(spaced) as painter:
        painter.drawPixmap(0, 0, drawn)
    return QIcon(spaced)


class Sidebar(QFrame):
    def __init__(
        self, bridge: Bridge, screens: dict[str, str], files: Shortcuts, recent: Callable[[QMenu], None]
    ) -> None:
        super().__init__()
        self._bridge = bridge
        self._offer_recent = recent
        self.setObjectName("screens")
        self.setFixedWidth(188)
        self.campaign = Elided(look="muted")
        self.team = Elided(look="bold")
        self.crest = Crest(28)
        self.switcher = self._make_switcher()
        self.buttons: dict[str, QPushButton] = {}
        self.files = [button(text, pressed, "small") for text, pressed in files]
        lists = column(*self._make_groups(screens), None, _heading("Campaigns"), *self.files, spacing=1)
        self.badge = _add_badge(self.buttons["infirmary"])
        area = scrolled(frame(lists))  # so that a low window is not held open by the sidebar
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        title = frame(row(Label("Sideline", "title")), margins=(10, 3))
        layout = column(title, self.switcher, area, spacing=5, grows=area)
        layout.setContentsMargins(10, 8, 10, 8)
        self.setLayout(layout)
        bridge.changed.connect(self._refresh)
        self._refresh(frozenset({"team"}))

    def _make_groups(self, screens: dict[str, str]) -> list[QWidget]:
        """Makes a button for each screen, and returns them with the groups' headings among them."""
        sport_icon = find_plugin(self._bridge.store.campaign.sport.key).icon
        parts: list[QWidget] = []
        group_before = ""
        for number, (key, title) in enumerate(screens.items(), 1):
            if group_of(key) != group_before:
                group_before = group_of(key)
                parts.append(_heading(group_before))
            show = partial(self._bridge.screen_wanted.emit, key, None)
            self.buttons[key] = button(title, show, why=screen_shortcut(number))
            self.buttons[key].setCheckable(True)
            self.buttons[key].setIcon(_spaced_icon(_ICONS.get(key, sport_icon)))
            self.buttons[key].setIconSize(QSize(24, 18))
            parts.append(self.buttons[key])
        return parts

    def _make_switcher(self) -> QPushButton:
        switcher = menu_button("", self._fill_switcher)
        switcher.setObjectName("switcher")
        switcher.setAccessibleName("Switch team or campaign")
        names = column(self.team, self.campaign, spacing=0)
        layout = row(self.crest, names, spacing=6, grows=names)
        switcher.setLayout(layout)
        layout.setContentsMargins(7, 6, 18, 6)
        switcher.setMinimumHeight(2 * self.fontMetrics().height() + 14)
        return switcher

    def mark(self, screen: str) -> None:
        """Highlights the button of the screen that is showing."""
        for key, screen_button in self.buttons.items():
            screen_button.setChecked(key == screen)

    def _refresh(self, tables: frozenset[str]) -> None:
        if not tables & {"campaign", "team", "player", "injury"}:
            return
        store = self._bridge.store
        team_id = self._bridge.team_id
        self.campaign.setText(store.campaign.name)
        self.team.setText(store.teams.get(team_id).name if team_id else "No teams yet")
        self.crest.show_look(crests.look_of(store, team_id) if team_id else None)
        injuries = sum(len(sheet.injuries) for sheet in sheets.sheets(store, team_id))
        self.badge.setText(str(injuries))
        self.badge.setToolTip(tip(f"Injuries on this team: {injuries}"))
        self.badge.setVisible(injuries > 0)

    def fill_menu(self, menu: QMenu) -> None:
        """Fills a menu with the sidebar's choices, for a window that is too narrow to show the sidebar."""
        for screen_button in self.buttons.values():
            offer(menu, screen_button.text(), screen_button.click)
        menu.addSeparator()
        self._fill_switcher(menu.addMenu(f"Team: {literal(self.team.whole)}"))

    def _fill_switcher(self, menu: QMenu) -> None:
        shown = self._bridge.team_id
        for team in sheets.teams(self._bridge.store):
            action = offer(menu, literal(team.name), partial(self._bridge.show_team, team.id))
            action.setIcon(crest_icon(crests.look_of(self._bridge.store, team.id)))
            action.setIconVisibleInMenu(True)
            if team.id == shown:
                menu.setDefaultAction(action)  # which is drawn in bold
        menu.addSeparator()
        if shown:
            offer(menu, "Name, colours and crest…", lambda: team_forms.edit_team(self.window(), self._bridge, shown))
        offer(menu, "New team…", lambda: team_forms.add_team(self.window(), self._bridge))
        menu.addSeparator()
        self._offer_recent(menu.addMenu("Other campaigns"))
