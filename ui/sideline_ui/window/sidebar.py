"""The list of screens, with the campaign and team switcher above it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from sideline.services.league import sheets
from sideline_ui.bridge import Bridge
from sideline_ui.screens import TITLES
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


class Sidebar(QFrame):
    def __init__(
        self, bridge: Bridge, screens: Sequence[str], files: Shortcuts, recent: Callable[[QMenu], None]
    ) -> None:
        super().__init__()
        self._bridge, self._recent = bridge, recent
        self.setObjectName("screens")
        self.setFixedWidth(188)
        self.campaign, self.team = Elided(look="muted"), Elided(look="bold")
        self.switcher = menu_button("", self._fill_switcher)
        self.switcher.setObjectName("switcher")
        self.switcher.setAccessibleName("Switch team or campaign")
        self.switcher.setLayout(names := column(self.campaign, self.team, spacing=1))
        names.setContentsMargins(10, 6, 22, 6)
        self.switcher.setMinimumHeight(2 * self.fontMetrics().height() + 18)
        self.buttons: dict[str, QPushButton] = {}
        for number, key in enumerate(screens, 1):
            made = self.buttons[key] = button(
                TITLES[key], partial(bridge.screen_wanted.emit, key, None), why=f"Ctrl+{number}"
            )
            made.setCheckable(True)
        self.badge = Label()
        self.badge.setObjectName("badge")
        self.buttons["infirmary"].setLayout(beside := row(None, self.badge))
        beside.setContentsMargins(0, 0, 8, 0)
        beside.setAlignment(self.badge, Qt.AlignmentFlag.AlignVCenter)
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

    def mark(self, screen: str) -> None:
        for key, each in self.buttons.items():
            each.setChecked(key == screen)

    def _refresh(self, tables: frozenset[str]) -> None:
        if not tables & {"campaign", "team", "player", "injury"}:
            return
        store, team_id = self._bridge.store, self._bridge.team_id
        self.campaign.setText(store.campaign.name)
        self.team.setText(store.teams.get(team_id).name if team_id else "No teams yet")
        hurt = sum(len(each.injuries) for each in sheets.sheets(store, team_id))
        self.badge.setText(str(hurt))
        self.badge.setToolTip(tip(f"Injuries on this team: {hurt}"))
        self.badge.setVisible(hurt > 0)

    def fill_menu(self, menu: QMenu) -> None:
        """All that it holds, for a window too narrow to show it."""
        for each in self.buttons.values():
            offer(menu, each.text(), each.click)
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
        self._recent(menu.addMenu("Other campaigns"))
