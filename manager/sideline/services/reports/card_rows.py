"""A row of typed cards before an advance, and what became of the deck after it."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from sideline.rules import healing
from sideline.rules.cards import Card
from sideline.rules.healing import Draw
from sideline.rules.season.card_row import Slot, TypedCard, read_row
from sideline.rules.wording import WEEKDAYS, short_date
from sideline.services.engine.command import Store
from sideline.services.league import cards, results


class DayCard(NamedTuple):
    when: str  # its day, or with a card for each hurt player its turn
    card: Card | None
    effect: str  # what it heals, or what is wrong with it
    heals: bool = False
    slot: Slot | None = None  # None until something is typed for it


def card_row(store: Store, team_id: int, text: str, days: int, fewest_shown: int) -> list[DayCard]:
    """Returns what a typed row comes to, and after it some of the days that are left to Sideline."""
    campaign = store.campaign
    rules = campaign.house_rules
    deck = healing.next_deck(cards.deck(store, store.teams.get(team_id)), rules)
    most = None if rules.card_per_player else days  # nobody knows yet how many will be hurt
    slots = read_row(text, deck, most, shuffles_daily=rules.shuffle_daily)
    row = []
    for place in range(max(len(slots), min(days, max(fewest_shown, len(slots) + 1)))):
        when = ""
        if rules.card_per_player:
            when = f"Card {place + 1}"
        elif place < days:
            day = campaign.today + timedelta(place + 1)
            when = f"{WEEKDAYS[day.weekday()][:3]} {short_date(day)}"
        slot = slots[place] if place < len(slots) else None
        card = slot.typed.card if slot else None
        if slot and slot.fault:
            row.append(DayCard(when, card, slot.fault.label, slot=slot))
        elif card:
            heals = healing.heals(card, rules)
            row.append(DayCard(when, card, f"Heals {heals}" if heals else "No healing", heals > 0, slot))
        else:
            row.append(DayCard(when, None, "Sideline draws", slot=slot))
    return row


def early_stop(store: Store, before: date, *, plays_own: bool) -> str:
    """Says which of the table's games would stop an advance short of this day. It is empty if none would."""
    if store.games.holds_up():
        return f"A game is still being played. {results.how_to_go_on(store)}"
    if plays_own:
        return ""
    coming = (store.fixtures.next_for(team.id) for team in store.teams.all() if team.at_table)
    fixture = min((game for game in coming if game and game.day < before), key=lambda game: game.day, default=None)
    if not fixture:
        return ""
    title = results.title(store, fixture)
    if fixture.day <= store.campaign.today:
        return f"{title} is due today. Play it first, or have it auto-played."
    return f"It will stop on {short_date(fixture.day)}, for {title}. Later cards are kept for the next advance."


class TypedRow(NamedTuple):
    """The cards that were typed for a team's advance from a day."""

    team_id: int
    since: date
    cards: Sequence[TypedCard]


def _turned(store: Store, row: TypedRow) -> list[Draw]:
    return store.draws.after(row.team_id, row.since)


def cards_not_turned(store: Store, row: TypedRow) -> Sequence[TypedCard]:
    """Returns the cards that the days have not reached, unless the deck has gone another way since."""
    turned = _turned(store, row)
    has_followed = all(typed.card in (None, draw.card) for typed, draw in zip(row.cards, turned, strict=False))
    return row.cards[len(turned) :] if has_followed and row.since <= store.campaign.today else ()


def deck_news(store: Store, row: TypedRow) -> list[str]:
    """Says what to do with the real deck after an advance, so that it matches Sideline's."""
    team = store.teams.get(row.team_id)
    turned = _turned(store, row)
    drawn = [draw for place, draw in enumerate(turned) if place >= len(row.cards) or not row.cards[place].card]
    discarded = [draw for draw in turned if draw.id > team.shuffled_after]
    news = []
    if drawn and store.campaign.house_rules.shuffle_daily:
        news.append(f"Sideline drew {_faces(drawn)} for {team.name}.")
    elif drawn and len(discarded) < len(turned):
        news.append(f"Sideline drew for {team.name}, and shuffled. Your discards should now be {_faces(discarded)}.")
    elif drawn:
        advice = "Take that out of your deck." if len(drawn) == 1 else "Take those out of your deck."
        news.append(f"Sideline drew {_faces(drawn)} for {team.name}. {advice}")
    if kept := cards_not_turned(store, row):
        news.append(f"Kept for the next advance of {team.name}: {' '.join(map(str, kept))}.")
    return news


def _faces(draws: Sequence[Draw]) -> str:
    return " ".join(str(draw.card) for draw in draws)
