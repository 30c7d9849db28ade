"""The Share menu. Sideline only writes text and files: people send them."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from sideline_ui.bridge import Bridge
from sideline_ui.sports.registry import find_plugin
from sideline_ui.widgets.basics import offer


def fill_menu(menu: QMenu, window: QWidget, bridge: Bridge) -> None:
    offer(menu, "Recap…", partial(_open_recap, window, bridge))
    offer(menu, "League site…", partial(_publish_site, window, bridge))
    for item in find_plugin(bridge.store.campaign.sport.key).share_menu:
        offer(menu, item.text, partial(item.on_chosen, window, bridge))


def _open_recap(window: QWidget, bridge: Bridge) -> None:
    from sideline_ui.window.sharing.recap import RecapDialog  # here, so that the menu opens at once

    RecapDialog(window, bridge).open()


def _publish_site(window: QWidget, bridge: Bridge) -> None:
    from sideline_ui.window.sharing import league_site  # here, so that the menu opens at once

    league_site.open_form(window, bridge)
