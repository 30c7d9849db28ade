"""What can be done with the players who are selected, each as one undo step."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from sideline.rules.players import Player, SquadList
from sideline.services.league import moves
from sideline.services.reports import choices
from sideline_ui.bridge import Bridge
from sideline_ui.widgets.basics import allow, literal, offer
from sideline_ui.widgets.moves.opening import open_trade

_TO_LIST: dict[SquadList, str] = {"active": "Active players", "injured": "Injured list", "reserve": "Reserves"}


def offer_moves(menu: QMenu, parent: QWidget, bridge: Bridge, players: Sequence[Player]) -> None:
    ids = tuple(player.id for player in players)
    if all(player.released for player in players):
        _offer_signing(menu, bridge, players)
    else:
        lists = menu.addMenu("Move to")
        lists.setToolTipsVisible(True)
        for squad_list, title in _TO_LIST.items():
            is_there = all(player.status == squad_list for player in players)
            change = partial(bridge.send, moves.ChangeList(ids, squad_list))
            offer(lists, title, change, "On this list already." if is_there else None)
        _offer_trade(menu, parent, bridge, players)
        offer(menu, "Release", partial(bridge.send, moves.ReleasePlayers(ids)))
    retired = "Retired already." if all(player.retired for player in players) else None
    offer(menu, "Retire", partial(bridge.send, moves.ReleasePlayers(ids, retires=True)), retired)
    offer(menu, "Remove from the campaign\tDel", partial(bridge.send, moves.RemovePlayers(ids)))


def _offer_signing(menu: QMenu, bridge: Bridge, players: Sequence[Player]) -> None:
    ids = tuple(player.id for player in players)
    teams = choices.teams_to_join(bridge.store, players[0])
    signings = menu.addMenu("Sign for")
    allow(signings.menuAction(), None if teams else "There is no team.")
    for team in teams:
        offer(signings, literal(team.name), partial(bridge.send, moves.SignPlayers(team.id, ids)))


def _offer_trade(menu: QMenu, parent: QWidget, bridge: Bridge, players: Sequence[Player]) -> None:
    ids = [player.id for player in players]
    team_id = players[0].team_id or 0
    teams = choices.teams_to_join(bridge.store, players[0])
    trades = menu.addMenu("Trade to")
    if any(player.team_id != team_id for player in players):
        allow(trades.menuAction(), "Choose players of one team. The other team's are chosen in the trade.")
    elif not teams:
        allow(trades.menuAction(), "There is no other team.")
    for team in teams:
        offer(trades, f"{literal(team.name)}…", partial(open_trade, parent, bridge, team_id, ids, team.id))
