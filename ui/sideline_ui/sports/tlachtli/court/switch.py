"""A button of the board's that stays down, and is remembered between runs."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from sideline_ui.settings import Settings
from sideline_ui.widgets.basics import button


def kept_switch(settings: Settings, name: str, why: str, on_change: Callable[[], None]) -> QPushButton:
    switch = button(name, look="small", why=why)
    switch.setCheckable(True)
    switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the keyboard stays on the board

    def keep(is_on: bool) -> None:
        settings.keep(name, "on" if is_on else "")
        on_change()

    switch.clicked.connect(keep)
    return switch
