"""The campaign's own suit designs. A pilot wears a design for as long as their suit is exactly the same."""

from dataclasses import dataclass, replace
from itertools import count as count_from

from sideline.rules.players import Player
from sideline.rules.refusal import Refusal, require
from sideline.rules.suit_costs import check_cap, cost_of, over_cap, why_too_dear
from sideline.rules.suits import LONGEST_NAME, Suit, SuitDesign, parse_suit
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import bundled


def designs(store: Store) -> list[SuitDesign]:
    return sorted(store.designs.all(), key=lambda design: design.suit.name.casefold())


def on_offer(store: Store) -> list[Suit]:
    """Returns the campaign's designs, and then the presets. No two have the same name."""
    return [*(design.suit for design in designs(store)), *bundled.suits()]


def find_by_name(store: Store, name: str) -> Suit | None:
    return next((suit for suit in on_offer(store) if suit.name.casefold() == name.casefold()), None)


def pilots(store: Store) -> list[Player]:
    """Returns everyone who can be given a suit. The retired keep the one in which they last played."""
    return [player for player in store.players.all() if not player.retired]


def wearers(store: Store, suit: Suit) -> list[Player]:
    return [player for player in pilots(store) if player.suit == suit]


def over_the_cap(store: Store) -> list[Player]:
    cap = store.campaign.house_rules.suit_cap
    return [player for player in pilots(store) if player.suit and over_cap(player.suit, cap)]


def free_name(store: Store, name: str) -> str:
    """Returns the name, numbered if a design or a preset has it."""
    if not find_by_name(store, name):
        return name
    stem, _, last_word = name.rpartition(" ")
    if not (stem and last_word.isdecimal()):
        stem = name
    numbered = (f"{stem[: LONGEST_NAME - 5]} {number}" for number in count_from(2))
    return next(candidate for candidate in numbered if not find_by_name(store, candidate))


def _require_suits(action: Action) -> None:
    sport = action.campaign.sport
    require("suit" in sport.player_fields, f"{sport.title} players have no suits.")


@dataclass(frozen=True)
class SaveDesign(Command):
    """Keeps a new design, or changes one and the suit of everyone who wears it. Its id is the action's result."""

    suit: Suit
    design_id: int | None = None

    command_key = "suits.SaveDesign"
    undo_name = "suit design"

    def run(self, action: Action) -> None:
        _require_suits(action)
        store = action.store
        old = None if self.design_id is None else store.designs.get(self.design_id).suit
        suit = check_cap(parse_suit(self.suit), action.campaign.house_rules.suit_cap, old)
        namesake = find_by_name(store, suit.name)
        if namesake and namesake != old:
            kind = "preset" if namesake in bundled.suits() else "design"
            raise Refusal(f"There is already a {kind} called {namesake.name}. Give this one another name.")
        if old and self.design_id:
            action.result = self.design_id
            if suit != old:
                _change(action, SuitDesign(suit, self.design_id), old)
        else:
            action.result = store.designs.add(SuitDesign(suit)).id
            action.log("roster", f"New suit design: {suit.name}, which costs {cost_of(suit)}.")


def _change(action: Action, design: SuitDesign, old: Suit) -> None:
    suit = action.store.designs.put(design).suit
    changed = wearers(action.store, old)
    for player in changed:
        action.store.players.put(replace(player, suit=suit))
    news = []
    if suit.name != old.name:
        news.append(f"is now called {suit.name}")
    if replace(suit, name=old.name) != old:
        news.append(f"has been changed, and costs {cost_of(suit)}")
    whose = f" That goes for the {count(len(changed), 'pilot')} in it too." if changed else ""
    action.log("roster", f"The suit design {old.name} {', '.join(news)}.{whose}")


@dataclass(frozen=True)
class DeleteDesign(Command):
    """Those who wear it keep their suits."""

    design_id: int

    command_key = "suits.DeleteDesign"
    undo_name = "deleting a design"

    def run(self, action: Action) -> None:
        suit = action.store.designs.get(self.design_id).suit
        action.store.designs.remove(self.design_id)
        worn = len(wearers(action.store, suit))
        kept = f" The suit stays with {count(worn, 'pilot')}." if worn else ""
        action.log("roster", f"Deleted the suit design {suit.name}.{kept}")


@dataclass(frozen=True)
class GiveSuit(Command):
    """Gives one suit to pilots of any team: to all of them, or to none."""

    suit: Suit
    player_ids: tuple[int, ...]

    command_key = "suits.GiveSuit"
    undo_name = "giving a suit"

    def run(self, action: Action) -> None:
        _require_suits(action)
        require(self.player_ids, "Choose at least one pilot.")
        suit = parse_suit(self.suit)
        chosen = [action.store.players.get(player_id) for player_id in dict.fromkeys(self.player_ids)]
        changed = [player for player in chosen if player.suit != suit]
        for player in changed:
            require(not player.retired, f"{player.name} has retired.")
            if reason := why_too_dear(suit, action.campaign.house_rules.suit_cap, player.suit):
                raise Refusal(f"{player.name} cannot have it. {reason}")
            action.store.players.put(replace(player, suit=suit))
            action.log("roster", f"{player.name}: suit changed ({suit.name}).", player, quietly=True)
        if changed:
            action.said.append(f"Gave {suit.name} to {count(len(changed), 'pilot')}.")
