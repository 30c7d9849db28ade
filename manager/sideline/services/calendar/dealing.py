"""Taking tomorrow's cards off a team's deck. Nothing is saved, so they can be asked for before any game is played."""

from collections.abc import Sequence
from datetime import date

from sideline.rules import healing
from sideline.rules.campaign import Team
from sideline.rules.cards import Deck, turn_card
from sideline.rules.chance import Chance
from sideline.rules.players import Player
from sideline.rules.season.card_row import TypedCard, without_cards_to_come
from sideline.rules.wording import weekday_date
from sideline.services.engine.command import Action
from sideline.services.league import cards
from sideline.services.league.sheets import sheets


def deal(action: Action, team: Team, day: date, chance: Chance, typed: Sequence[TypedCard]) -> list[cards.Dealt]:
    """Returns a team's card for a day, or one for each of its hurt players. Cards that were `typed` come first."""
    rules = action.campaign.house_rules
    holders: list[Player | None] = [None]
    if rules.card_per_player:
        holders = [sheet.player for sheet in sheets(action.store, team.id, day=day) if sheet.nagging]
    deck = Deck() if rules.shuffle_daily else cards.deck(action.store, team)
    hand = []
    for place, player in enumerate(holders):
        card, was_shuffled = typed[place] if place < len(typed) else TypedCard(None)
        if was_shuffled or not deck.left or card in deck.discards:
            was_shuffled = True
            deck = Deck()
        if card is None:
            later = () if rules.shuffle_daily else typed[place + 1 :]
            holder = player.name if player else team.name
            title = f"Today's card for {holder}"
            heading = f"Card for {holder}, {weekday_date(day)}"
            odds = healing.describe_deck(deck, rules)
            card, is_reshuffled = turn_card(chance, without_cards_to_come(deck, later), title, odds, heading)
            if is_reshuffled:
                was_shuffled = True
                deck = Deck()
        deck = Deck(deck.discards | {card})
        hand.append(cards.Dealt(player, card, was_shuffled))
    return hand
