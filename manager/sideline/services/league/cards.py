"""Each team's deck, its daily card, and what the card heals."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sideline.rules import healing
from sideline.rules.campaign import Team
from sideline.rules.cards import Card, Deck
from sideline.rules.healing import Draw
from sideline.rules.injuries import Injury
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.wording import nagging_injuries
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league.injuries import heal
from sideline.services.league.sheets import sheets


@dataclass(frozen=True)
class Healing:
    """One of today's cards that has healing left, and the injuries that it could go to, as suggested."""

    draw: Draw
    candidates: tuple[Injury, ...]

    @property
    def suggested(self) -> tuple[Injury, ...]:
        return self.candidates[: self.draw.left]


def deck(store: Store, team: Team) -> Deck:
    return Deck(frozenset(draw.card for draw in store.draws.since_shuffle(team)))


def waiting(store: Store) -> list[Healing]:
    """Returns the cards that wait for a manager to choose who heals."""
    # Most have nobody to heal, which is quicker to see from a team's injuries than from its sheets.
    unused = [draw for draw in store.draws.on(store.campaign.today) if draw.left and _has_nagging(store, draw)]
    choices = [_healing(store, draw) for draw in unused]
    return [choice for choice in choices if choice.candidates]


def _has_nagging(store: Store, draw: Draw) -> bool:
    hurt = store.injuries.not_over_before(draw.day, draw.team_id)
    return any(injury.kind == "nagging" and not injury.healed_on for injury in hurt)


def _healing(store: Store, draw: Draw) -> Healing:
    return Healing(draw, tuple(healing.candidates(draw, sheets(store, draw.team_id))))


def use(action: Action, draw: Draw, injuries: tuple[Injury, ...]) -> None:
    for injury in injuries:
        heal(action, injury, str(draw.card))
    action.store.draws.put(replace(draw, used=draw.used + len(injuries)))


def shuffle(store: Store, team: Team) -> Team:
    drawn = store.draws.since_shuffle(team)
    return store.teams.put(replace(team, shuffled_after=drawn[-1].id)) if drawn else team


class Dealt(NamedTuple):
    holder: Player | None  # set where each hurt player has a card of their own
    card: Card
    was_shuffled: bool


def turn_cards(action: Action, team: Team, hand: Sequence[Dealt], *, is_asked: bool, as_suggested: bool) -> None:
    """Turns a team's card for the day that has just begun, or one for each of its hurt players."""
    rules = action.campaign.house_rules
    if rules.shuffle_daily:
        team = shuffle(action.store, team)
    for player, card, was_shuffled in hand:
        who = player.name if player else team.name
        if was_shuffled:
            team = shuffle(action.store, team)
        player_id = player.id if player else None
        draw = action.store.draws.add(Draw(team.id, action.today, card, healing.heals(card, rules), player_id))
        source = " from a shuffled deck" if was_shuffled else ""
        effect = f"heals up to {nagging_injuries(draw.heals)}" if draw.heals else "heals nothing"
        is_news = team.at_table or is_asked
        text = f"{who}: {card}{source}, which {effect}."
        action.log("card", text, player, team_id=team.id, dice=str(card), quietly=not is_news)
        if draw.heals and _has_nagging(action.store, draw):
            choice = _healing(action.store, draw)
            if as_suggested or len(choice.candidates) <= draw.heals:
                use(action, draw, choice.suggested)


@dataclass(frozen=True)
class Heal(Command):
    draw_id: int
    injury_ids: tuple[int, ...]

    command_key = "squads.cards.Heal"
    undo_name = "healing"

    def run(self, action: Action) -> None:
        draw = action.store.draws.get(self.draw_id)
        if draw.day != action.today:
            raise Refusal("A card heals only on the day that it is turned.")
        chosen = tuple(injury for injury in _healing(action.store, draw).candidates if injury.id in self.injury_ids)
        if not chosen or len(chosen) != len(self.injury_ids):
            raise Refusal(f"Choose among the nagging injuries that {draw.card} can heal.")
        if len(chosen) > draw.left:
            raise Refusal(f"{draw.card} can heal {nagging_injuries(draw.left)}, and {len(chosen)} are chosen.")
        use(action, draw, chosen)


@dataclass(frozen=True)
class Shuffle(Command):
    team_id: int

    command_key = "squads.cards.Shuffle"
    undo_name = "shuffle"

    def run(self, action: Action) -> None:
        team = shuffle(action.store, action.store.teams.get(self.team_id))
        action.log("card", f"{team.name}: the deck is shuffled.", team_id=team.id)
