"""The Match menu: who flies each pilot, and what becomes of the match."""

from functools import partial

from PySide6.QtWidgets import QMenu

from sideline.rules.tlachtli.arena import Arena
from sideline.services.sports.tlachtli import match, match_setup
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import literal, offer


def fill_match_menu(menu: QMenu, bridge: Bridge, arena: Arena) -> None:
    now = arena.match
    if now.is_free_for_all:
        for player_id in now.figures:
            if any(player_id in squad for squad in now.squads):
                _offer_pilot(menu, bridge, arena, player_id)
    else:
        for side, name in enumerate(now.teams):
            _offer_side(menu.addMenu(f"Who runs {literal(name)}"), bridge, arena, side)
    menu.addSeparator()
    offer(menu, "Start another match…", partial(bridge.game_wanted.emit, None))
    offer(menu, "Set the match aside", partial(bridge.send, match.SetAside(match_id=now.id)))
    offer(menu, "Auto-play to the end", partial(bridge.send, match.PlayToTheEnd(match_id=now.id)))
    offer(menu, "Call the match off", partial(bridge.send, match.CallOff(match_id=now.id)))


def _offer_side(menu: QMenu, bridge: Bridge, arena: Arena, side: int) -> None:
    now = arena.match
    controllers = {now.controller_of(player_id) for player_id in now.squads[side]}
    for manager, title in match.MANAGERS.items():
        action = offer(menu, title, partial(bridge.send, match.HandOver(side, manager, match_id=now.id)))
        action.setCheckable(True)
        action.setChecked(controllers == {manager})
    menu.addSeparator()
    for player_id in now.squads[side]:
        _offer_pilot(menu, bridge, arena, player_id)


def _offer_pilot(menu: QMenu, bridge: Bridge, arena: Arena, player_id: int) -> None:
    now = arena.match
    player = arena.sheets[player_id].player
    choices = menu.addMenu(f"Who flies {literal(player.name)}")
    for manager, title in match_setup.controller_names(player.played_by).items():
        action = offer(choices, title, partial(bridge.send, match.HandOverPilot(player_id, manager, match_id=now.id)))
        action.setCheckable(True)
        action.setChecked(manager == now.controller_of(player_id))
