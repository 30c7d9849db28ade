from datetime import timedelta

import pytest

from helpers import DAY, everything, injure
from sideline.rules.cards import FULL_DECK, Deck, parse_card
from sideline.rules.season.card_row import TypedCard, read_row
from sideline.services.calendar import auto_games, days
from sideline.services.league import cards
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.teams import EditTeam
from sideline.services.reports import card_rows


def typed(text):
    return [slot.typed for slot in read_row(text, Deck(), None, shuffles_daily=False)]


def advance(runner, how_many, row, **options):
    return len(list(days.advance(runner, how_many, rows={1: row}, **{"as_suggested": False, **options})))


def turned(runner):
    return [str(draw.card) for draw in runner.store.draws.all() if draw.team_id == 1]


def faults(text, deck, most=9, shuffles_daily=False):
    return [slot.fault and slot.fault.label for slot in read_row(text, deck, most, shuffles_daily=shuffles_daily)]


def test_each_fault_is_found_at_its_card():
    deck = Deck(frozenset({parse_card("9h")}))
    found = faults("3s, 9H\tzz - 3♠\n8 of diamonds 2c", deck, most=6)
    assert found == [None, "Already turned", "Not a card", None, "Already turned", None, "Too many"]
    assert faults("3s /9h 3s", deck) == faults("9h 9h 9h", deck, shuffles_daily=True) == [None] * 3


def test_a_deck_that_runs_out_is_shuffled_and_blanks_use_it_up():
    deck = Deck(frozenset(FULL_DECK[2:]))
    assert faults("- 2s 9h 9h", deck) == [None, None, None, "Already turned"]
    assert faults("- 9h", deck) == [None, "Already turned"]


def test_a_blank_is_never_a_card_that_is_typed_for_later(herons):
    advance(herons, 52, [TypedCard(None), *map(TypedCard, FULL_DECK[:-1])])
    assert turned(herons) == [str(card) for card in (FULL_DECK[-1], *FULL_DECK[:-1])]
    assert herons.store.teams.get(1).shuffled_after == 0


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_typed_days_are_one_undo_and_the_blanks_are_told(new, sport):
    runner = new(sport, teams=2, games=2)
    before = everything(runner)
    row = typed("3s - 2d")
    assert advance(runner, 4, row, plays="all") == 4
    first, second, third, fourth = turned(runner)
    assert (first, third) == ("3♠", "2♦")
    (news,) = card_rows.deck_news(runner.store, card_rows.TypedRow(1, DAY, row))
    assert news.startswith(f"Sideline drew {second} {fourth} for ")
    runner.undo()
    assert everything(runner) == before


def test_a_choice_of_healing_stops_the_days_and_keeps_the_later_cards(herons):
    for _ in range(3):
        injure(herons, "Rosa Pinwheel", "AGY")
    row = typed("3s 2d 9h / 3s")
    assert advance(herons, 7, row, plays="all") == 2
    assert len(cards.waiting(herons.store)) == 1
    assert card_rows.cards_not_turned(herons.store, card_rows.TypedRow(1, DAY, row)) == typed("9h / 3s")
    assert card_rows.cards_not_turned(herons.store, card_rows.TypedRow(1, DAY, typed("4s 2d 9h"))) == ()


def test_after_a_shuffle_the_table_is_told_its_whole_discard_pile(herons):
    row = typed("3s 9h / 3s")
    advance(herons, 4, row)
    (news,) = card_rows.deck_news(herons.store, card_rows.TypedRow(1, DAY, row))
    assert news.endswith(f"Your discards should now be 3♠ {turned(herons)[-1]}.")


def test_with_a_card_for_each_hurt_player_the_row_runs_on_through_the_days(herons):
    herons.run(SetHouseRule("card_per_player", True))
    for player in herons.store.players.all()[:2]:
        injure(herons, player.name, "AGY")
    advance(herons, 2, typed("3s 9h 5c 7c"))
    assert turned(herons) == ["3♠", "9♥", "5♣", "7♣"]


def test_a_days_games_are_played_once_however_many_cards_are_typed(new, monkeypatch):
    runner = new(teams=4, games=2)
    for team in runner.store.teams.all():
        runner.run(EditTeam(team.id, team.name, True))
    played = []
    set_up = auto_games._set_up
    monkeypatch.setattr(auto_games, "_set_up", lambda action, game: played.append(game.id) or set_up(action, game))
    runner.run(days.NextDay(plays_own=True))
    for card in ("3s", "9h", "2d", "kc"):
        runner.answer(card)
    assert (played, runner.store.campaign.today) == ([1, 2], DAY + timedelta(1))
