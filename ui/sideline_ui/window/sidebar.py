"""The list of screens, with the campaign and team switcher above it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from sideline.services.league import sheets
from sideline_ui.bridge import Bridge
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
    tip,
)

Shortcuts = Sequence[tuple[str, Callable[[], object]]]


def _add_badge(screen_button: QPushButton) -> Label:
    """Puts a label for a count at the right end of a button, and returns it."""
    badge = Label()
    badge.setObjectName("badge")
    layout = row(None, badge)
    screen_button.setLayout(layout)
    layout.setContentsMargins(0, 0, 8, 0)
    layout.setAlignment(badge, Qt.AlignmentFlag.AlignVCenter)
    return badge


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
        self.switcher = self._make_switcher()
        self.buttons: dict[str, QPushButton] = {}
        for number, key in enumerate(screens, 1):
            self.buttons[key] = button(
                screens[key], partial(bridge.screen_wanted.emit, key, None), why=f"Ctrl+{number}"
            )
            self.buttons[key].setCheckable(True)
        self.badge = _add_badge(self.buttons["infirmary"])
        self.files = [button(text, pressed, "small") for text, pressed in files]
        layout = column(
            frame(row(Label("Sideline", "title")), margins=(10, 8)),
            self.switcher,
            frame(column(*self.buttons.values(), spacing=2), margins=(0, 10)),
            None,
            frame(row(caption("Campaigns")), margins=(10, 4)),
            *self.files,
            spacing=2,
        )
        layout.setContentsMargins(10, 8, 10, 12)
        self.setLayout(layout)
        bridge.changed.connect(self._refresh)
        self._refresh(frozenset({"team"}))

    def _make_switcher(self) -> QPushButton:
        switcher = menu_button("", self._fill_switcher)
        switcher.setObjectName("switcher")
        switcher.setAccessibleName("Switch team or campaign")
        names = column(self.campaign, self.team, spacing=1)
        switcher.setLayout(names)
        names.setContentsMargins(10, 6, 22, 6)
        switcher.setMinimumHeight(2 * self.fontMetrics().height() + 18)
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
            action.setCheckable(True)
            action.setChecked(team.id == shown)
        offer(menu, "New team…", lambda: team_forms.add_team(self.window(), self._bridge))
        menu.addSeparator()
        self._offer_recent(menu.addMenu("Other campaigns"))
