"""What the workshop shows: the designs, who can be given one, and whom a change would reach."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sideline.rules.players import Player
from sideline.rules.suit_costs import cost_of, over_cap, why_too_dear
from sideline.rules.suits import Attack, Suit
from sideline.rules.tlachtli.art.silhouettes import silhouette_of
from sideline.rules.wording import count, listed
from sideline.services.engine.command import Store
from sideline.services.league import sheets, suit_designs
from sideline.services.sports.registry import plugin_for

BARE_SUIT = Suit("", 4, -2, 6, (Attack("Punch", "fight", 1),))
_MOST_NAMED = 6


class DesignRow(NamedTuple):
    suit: Suit
    design_id: int | None  # a preset has none
    cost: int
    over_cap: int
    wearers: int


class PilotRow(NamedTuple):
    player: Player
    team: str
    wears_it: bool
    why_not: str | None  # they cannot be given it


def design_rows(store: Store) -> list[DesignRow]:
    """Returns the campaign's designs, and then the presets."""
    cap = store.campaign.house_rules.suit_cap
    ids = {design.suit: design.id for design in store.designs.all()}
    worn = Counter(player.suit for player in suit_designs.pilots(store))
    return [
        DesignRow(suit, ids.get(suit), cost_of(suit), over_cap(suit, cap), worn[suit])
        for suit in suit_designs.on_offer(store)
    ]


def copy_of(suit: Suit, name: str) -> Suit:
    """Returns the suit under another name. It keeps its look whatever it is called, though a name can choose one."""
    return replace(suit, name=name, silhouette=silhouette_of(suit))


def starting_points(store: Store, team_id: int) -> list[tuple[Suit, str]]:
    """Returns what a design can start from, each without its name: a design, a preset, a pilot's suit or nothing."""
    titles = {suit: suit.name for suit in suit_designs.on_offer(store)}
    for player in sorted(suit_designs.pilots(store), key=lambda player: player.team_id != team_id):
        if player.suit:
            titles.setdefault(player.suit, f"{player.name}'s {player.suit.name}")
    titles[BARE_SUIT] = "Nothing: a bare frame"
    return [(copy_of(suit, ""), title) for suit, title in titles.items()]


def pilot_rows(store: Store, suit: Suit, first_team_id: int) -> list[PilotRow]:
    """Returns every pilot, by team: this team first, and the free agents last."""
    names = sheets.team_names(store)
    cap = store.campaign.house_rules.suit_cap
    rows = []
    for player in suit_designs.pilots(store):
        team = "Free agents" if player.released else names[player.team_id or 0]
        rows.append(PilotRow(player, team, player.suit == suit, why_too_dear(suit, cap, player.suit)))
    return sorted(rows, key=lambda row: (row.player.released, row.player.team_id != first_team_id, row.team))


def reach_of_a_change(store: Store, suit: Suit) -> str:
    """Says whose suits would change with a design."""
    wearers = suit_designs.wearers(store, suit)
    if not wearers:
        return "Nobody wears this design yet."
    reach = f"Saving changes the suit of {count(len(wearers), 'pilot')}: {_named(wearers)}."
    return f"{reach} {mid_match_warning(store, wearers)}".strip()


def mid_match_warning(store: Store, pilots: Sequence[Player]) -> str:
    playing_ids = set(plugin_for(store.campaign.sport).players_in_game(store))
    playing = [player for player in pilots if player.id in playing_ids]
    if not playing:
        return ""
    return f"In an unfinished match: {_named(playing)}. It counts there at once; damage and spent shots stay."


def _named(pilots: Sequence[Player]) -> str:
    names = [player.name for player in pilots]
    if len(names) > _MOST_NAMED:
        others = len(names) - _MOST_NAMED + 1
        names = [*names[: _MOST_NAMED - 1], f"{others} others"]
    return listed(names)
