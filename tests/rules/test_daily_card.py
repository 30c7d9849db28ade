from datetime import timedelta
from fractions import Fraction

import pytest

from helpers import DAY, Scripted
from sideline.rules import healing
from sideline.rules.baseball.sport import SPORT as BASEBALL
from sideline.rules.cards import FULL_DECK, Deck, parse_card, turn_card
from sideline.rules.house_rules import OPTIONS, HouseRules
from sideline.rules.injuries import Injury
from sideline.rules.options import parse_heals
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "card"),
    [("8d", "8♦"), ("10♦", "10♦"), (" QD ", "Q♦"), ("td", "10♦"), ("queen of hearts", "Q♥"), ("1s", "A♠")],
)
def test_cards_are_read_as_people_type_them(typed, card):
    assert str(parse_card(typed)) == card


@pytest.mark.parametrize("typed", ["", "d", "8", "14d", "8x", "8d 9d", "joker"])
def test_what_is_not_a_card_is_refused(typed):
    with pytest.raises(Refusal, match="is not a card"):
        parse_card(typed)


def test_only_even_diamonds_heal_and_a_deck_heals_21():
    worth = {str(card): many for card in FULL_DECK if (many := healing.heals(card, HouseRules()))}
    assert worth == {"2♦": 1, "4♦": 2, "6♦": 3, "8♦": 4, "10♦": 5, "Q♦": 6}
    assert healing.healed_by_a_deck(HouseRules()) == 21
    assert healing.healed_by_a_deck(HouseRules(all_suits=True)) == 84


def test_tomorrows_chance_follows_the_deck():
    deck = Deck(frozenset(map(parse_card, ("2d", "3d"))))
    assert healing.chance_to_heal(deck, HouseRules()) == Fraction(5, 50)
    assert healing.next_deck(deck, HouseRules(shuffle_daily=True)) == Deck()
    assert healing.next_deck(Deck(frozenset(FULL_DECK)), HouseRules()) == Deck()


def test_a_discarded_card_offers_a_reshuffle_or_another_card():
    deck = Deck(frozenset({parse_card("8d")}))
    assert turn_card(Scripted("8d", "reshuffle"), deck, "", "") == (parse_card("8d"), True)
    assert turn_card(Scripted("8d", "another", "9d"), deck, "", "") == (parse_card("9d"), False)


def test_the_suggestion_is_starters_first_then_the_oldest_and_never_a_serious_injury():
    def hurt(player_id, starter, *ages, kind="nagging"):
        own = tuple(Injury(player_id, kind, DAY - timedelta(age), "AGY") for age in ages)
        return Sheet(Player(1, "", starter=starter, id=player_id), BASEBALL.ratings, DAY, own)

    team = [hurt(1, False, 9), hurt(2, True, 2, 0), hurt(3, True, 5), hurt(4, True, 7, kind="serious")]
    found = healing.candidates(healing.Draw(1, DAY, parse_card("qd"), 6), team)
    assert [(injury.player_id, (DAY - injury.day).days) for injury in found] == [(3, 5), (2, 2), (1, 9)]


@pytest.mark.parametrize(
    ("typed", "why"),
    [("1 2 3", "six numbers"), ("0 1 2 3 4 5", "cannot be 0"), ("2 1 3 4 5 6", "cannot heal less"), ("a", "whole")],
)
def test_the_amounts_must_keep_the_core_rule(typed, why):
    with pytest.raises(Refusal, match=why):
        parse_heals(typed)


@pytest.mark.parametrize(
    "option", [option for option in OPTIONS.values() if option.choices], ids=lambda option: option.key
)
def test_a_house_rule_takes_its_declared_choices_and_no_others(option):
    for value, _ in option.choices:
        assert getattr(HouseRules().changed(option.key, value), option.key) == value
    with pytest.raises(Refusal, match="can be"):
        HouseRules().changed(option.key, "never heard of it")
