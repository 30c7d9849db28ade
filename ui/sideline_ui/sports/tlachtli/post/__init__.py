"""Tlachtli by post: the GM's side."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from sideline_ui.bridge import Bridge


def play_by_post(window: "QWidget", bridge: "Bridge") -> None:
    from sideline_ui.sports.tlachtli.post.dialog import open_dialog  # here, to keep start-up quick

    open_dialog(window, bridge)
