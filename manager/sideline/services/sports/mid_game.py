"""Tells a game in progress of an edit that changes it, whichever command made the edit."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from sideline.rules.campaign import Campaign
from sideline.rules.house_rules import OPTIONS
from sideline.rules.players import Player
from sideline.rules.sports import Ratings
from sideline.rules.suits import Suit
from sideline.rules.wording import listed
from sideline.services.engine.command import Action, Store
from sideline.services.league.sheets import team_names


@contextmanager
def noting_edits(action: Action) -> Iterator[None]:
    """Compares the rules and the players of the game in progress before and after a command."""
    store = action.store
    if not store.games.is_unfinished():
        yield
        return
    from sideline.services.sports.registry import plugin_for  # here, to keep start-up quick

    campaign = store.campaign
    plugin = plugin_for(campaign.sport)
    before = {player.id: player for player in store.players.among(plugin.players_in_game(store))}
    old_names = _names(store, before)
    yield
    if not store.games.is_unfinished():
        return
    if _names(store, before) != old_names:
        plugin.follow_names(store)
    if changes := list(_rule_changes(campaign, store.campaign)):
        plugin.note_edit(action, "; ".join(changes), None)
    for player in store.players.among(before):
        old = before[player.id]
        if changes := list(_player_changes(old, player, campaign.ratings)):
            plugin.note_edit(action, f"{player.name}'s {', '.join(changes)}", old)


def _names(store: Store, player_ids: Iterable[int]) -> object:
    return team_names(store), {player.id: (player.name, player.number) for player in store.players.among(player_ids)}


def _rule_changes(old: Campaign, new: Campaign) -> Iterator[str]:
    for key, option in OPTIONS.items():
        value = getattr(new.house_rules, key)
        if value != getattr(old.house_rules, key):
            yield f"the house rule “{option.name}” is now “{option.label(value)}”"
    old_attributes = {skill.name: skill.attribute for skill in old.ratings.skills}
    for skill in new.ratings.skills:
        if old_attributes.get(skill.name, skill.attribute) != skill.attribute:
            yield f"{skill.name} now rolls against {skill.attribute}"


def _player_changes(old: Player, new: Player, ratings: Ratings) -> Iterator[str]:
    if old == new:
        return
    for attribute in ratings.attributes:
        yield from _change(attribute, old.base(attribute), new.base(attribute))
    for skill in ratings.skills:
        yield from _change(skill.name, old.rank(skill.name), new.rank(skill.name))
    if _written_traits(old) != _written_traits(new):
        yield f"traits (now {_written_traits(new)})"
    else:
        for was, trait in zip(old.traits, new.traits, strict=True):
            if trait.left > was.left:  # spending a point is play, and no edit
                yield from _change(f"{trait.name} points left", was.left, trait.left)
    if old.suit and new.suit and (changes := ", ".join(_suit_changes(old.suit, new.suit))):
        yield f"suit ({changes})"


def _written_traits(player: Player) -> str:
    return ", ".join(f"{trait.name} {trait.points}" for trait in player.traits) or "none"


def _suit_changes(old: Suit, new: Suit) -> Iterator[str]:
    yield from _change("name", old.name, new.name)
    yield from _change("MA", old.ma, new.ma)
    yield from _change("maneuver", old.maneuver, new.maneuver)
    yield from _change("frame", old.frame, new.frame)
    if old.attacks != new.attacks:
        yield f"attacks: {listed(_attack_changes(old, new)) or 'their order'}"


def _attack_changes(old: Suit, new: Suit) -> Iterator[str]:
    old_names = [attack.name for attack in old.attacks]
    new_names = [attack.name for attack in new.attacks]
    for attack in new.attacks:
        if attack not in old.attacks:
            yield f"{attack.name} {'changed' if attack.name in old_names else 'added'}"
    for name in old_names:
        if name not in new_names:
            yield f"{name} removed"


def _change(what: str, old: object, new: object) -> Iterator[str]:
    if old != new:
        yield f"{what} {old} → {new}"
