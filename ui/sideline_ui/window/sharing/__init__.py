"""The Share menu. Sideline only writes text and files: people send them."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from sideline_ui.bridge import Bridge
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import offer


def fill_menu(menu: QMenu, window: QWidget, bridge: Bridge) -> None:
    for item in find_plugin(bridge.store.campaign.sport.key).share_menu:
        offer(menu, item.text, partial(item.on_chosen, window, bridge))
