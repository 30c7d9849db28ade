from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from helpers import Scripted, dump, id_of, injure, sheet_of, start_a_game
from sideline.rules import pools
from sideline.rules.baseball import aftermath, play_by_play, table_options
from sideline.rules.cards import FULL_DECK
from sideline.rules.challenges import TraitAsk
from sideline.rules.pools import Pool
from sideline.rules.refusal import Refusal
from sideline.rules.story_cards import modifier_of
from sideline.rules.tlachtli import actions
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.contact import dodge_parts
from sideline.rules.tlachtli.court import Hex
from sideline.rules.traits import BENNIE, Trait, parse_traits
from sideline.services.league import challenges, sheets, story_cards
from sideline.services.league.challenges import Challenge, Entrant
from sideline.services.league.players import EditPlayer
from sideline.services.league.settings import SetHouseRule
from sideline.services.league.story_cards import DealStoryCard, EditStoryCard
from sideline.services.league.traits import EndPlaySession, StartPlaySession
from sideline.services.reports import player_story
from sideline.services.reports import story_cards as report
from sideline.services.sports.baseball import ballpark, scoring
from sideline.services.sports.protocol import Matchup
from sideline.services.sports.registry import plugin_for
from sideline.services.sports.tlachtli import arena, free_play

ROSA = "Rosa Pinwheel"
IZEL = "Izel Twinhoop"
SPEND = f"trait:{BENNIE}"


def deal(runner, who, card):
    """Makes a player character of someone, given by name or id, who then volunteers."""
    player_id = id_of(runner, who) if isinstance(who, str) else who
    runner.run(EditPlayer(player_id, "played_by", "Sam"))
    runner.run(DealStoryCard(player_id, card))
    return player_id


def steal(runner):
    return Entrant(id_of(runner, ROSA), "Base Stealing"), Entrant(pool=Pool(4, 8))


def test_the_effect_of_every_rank():
    by_rank = [0, 0, 0, 0, 0, 1, -1, 1, -1, 2, -2, 2, -2]
    diamonds = [0, 0, 0, 0, 0, 0, -1, 0, -1, 0, -2, 0, -2]
    assert [modifier_of(card) for card in FULL_DECK] == by_rank * 3 + diamonds


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_every_card_has_its_own_prompt_and_a_real_skill(new, sport):
    prompts = story_cards.prompts(sport)
    ratings = new(sport).store.campaign.ratings
    assert len({prompts[card].text for card in FULL_DECK}) == 52
    assert all(bool(ratings.find_skill(prompts[card].skill)) == bool(modifier_of(card)) for card in FULL_DECK)


def test_it_needs_the_house_rule_and_a_player_character(herons):
    with pytest.raises(Refusal, match="nobody has “Played by”"):
        herons.run(DealStoryCard())
    deal(herons, ROSA, "2s")
    with pytest.raises(Refusal, match="Only a player character"):
        herons.run(DealStoryCard(id_of(herons, "Dell Oxbow")))
    herons.run(SetHouseRule("story_card", False))
    assert story_cards.characters(herons.store) == []


def test_a_deal_is_one_undo_step_and_a_random_one_earns_no_bennie(herons):
    deal(herons, ROSA, "6s")
    before = dump(herons)
    herons.run(DealStoryCard())
    first, second = (row.story for row in report.of_player(herons.store, id_of(herons, ROSA)))
    assert (first.is_in_play, second.is_in_play, second.has_bennie) == (False, True, False)
    herons.undo(by_die=True)
    assert dump(herons) == before


def test_the_deck_remembers_and_is_shuffled(herons):
    deal(herons, ROSA, "6s")
    with pytest.raises(Refusal, match="6♠ is in the story deck's discard pile"):
        herons.run(DealStoryCard(card="6s"))
    herons.run(DealStoryCard(card="6s", shuffles=True))
    for _ in range(51):
        herons.run(DealStoryCard())
    assert not story_cards.deck(herons.store).left
    herons.run(DealStoryCard())
    assert len(story_cards.deck(herons.store).left) == 51
    assert herons.store.draws.all() == []


@pytest.mark.parametrize("ending", [EndPlaySession(), StartPlaySession()])
def test_a_pool_is_changed_and_labelled_until_the_session_ends(herons, ending):
    deal(herons, ROSA, "6s")
    contest = challenges.contest_for(herons.store, *steal(herons))
    assert contest.hands[0].parts == ("Base Stealing +2 at AGY 13", "story card 6♠ +1")
    assert contest.odds == pools.odds(Pool(3, 14), Pool(4, 8))
    sheet = sheet_of(herons, ROSA)
    assert sheet.roll(sheet.ratings.parse_skill("Base Stealing")) == "3 dice at 14 (6♠)"
    assert sheet.roll(sheet.ratings.parse_skill("Fielding")).endswith("at 13")
    herons.run(ending)
    hand = challenges.contest_for(herons.store, *steal(herons)).hands[0]
    assert (hand.pool, hand.traits) == (Pool(3, 13), sheet.player.traits)


def test_a_target_stays_on_the_die(herons):
    deal(herons, ROSA, "6s")
    sheet = sheet_of(herons, ROSA)
    skill = sheet.ratings.parse_skill("Base Stealing")
    for agility, modifier, target in ((20, 2, 20), (2, -2, 1)):
        player = sheet.player.with_attribute("AGY", agility)
        assert replace(sheet, player=player, story=replace(sheet.story, modifier=modifier)).pool(skill).target == target


def test_an_even_diamond_heals_the_oldest_and_the_table_may_choose_another(herons):
    for attribute in ("AGY", "STR", "COOR"):
        injure(herons, ROSA, attribute)
    injure(herons, "Dell Oxbow", "AGY")
    deal(herons, ROSA, "4d")

    def hurt():
        return [injury.attribute for sheet in sheets.hurt(herons.store) for injury in sheet.nagging]

    assert hurt() == ["COOR", "AGY"]
    with pytest.raises(Refusal, match="can heal 2 nagging injuries, and 3"):
        herons.run(EditStoryCard("Soup.", healed_ids=(1, 2, 3)))
    herons.run(EditStoryCard("Soup.", healed_ids=(1, 3)))
    herons.run(EndPlaySession())
    assert hurt() == ["STR", "AGY"]


def test_the_gm_edits_the_card(herons):
    deal(herons, ROSA, "2s")
    herons.run(EditStoryCard(" A  heckler. ", "base stealing", -3))
    assert report.in_play(herons.store).story.prompt == "A heckler."
    assert challenges.contest_for(herons.store, *steal(herons)).hands[0].pool == Pool(3, 10)
    for bad, why in ((EditStoryCard(""), "cannot be empty"), (EditStoryCard("x", "", 1), "Choose the skill")):
        with pytest.raises(Refusal, match=why):
            herons.run(bad)


def test_a_card_is_part_of_the_players_story(herons):
    rosa = deal(herons, ROSA, "6s")
    herons.run(EndPlaySession())
    (entry,) = (entry for entry in player_story.story(herons.store, rosa) if entry.kind == "card")
    assert entry.text.startswith("The radio gives you a nickname")
    assert "taken unseen for a bennie" in entry.text
    assert entry.detail == "Story card 6♠, taken unseen for a bennie. Base Stealing +1."


def test_no_trait_can_be_taken_for_the_bennie():
    assert parse_traits([Trait(BENNIE, 3), Trait("Calm", 2), Trait("Vain", 2)])[0].name != BENNIE


def test_a_bennie_is_one_die_or_one_challenge_in_each_game(herons):
    deal(herons, ROSA, "2s")
    traits = sheet_of(herons, ROSA).player.traits
    challenge = Challenge(*steal(herons))
    herons.run(challenge)
    ask = herons.answer("1s 1s").ask
    assert isinstance(ask, TraitAsk)
    assert (ask.offers[0].key, ask.offers[0].win, ask.offers[0].harm) == (SPEND, Fraction(13, 20), 0)
    herons.answer(SPEND)
    assert herons.answer("13").result.is_won  # and no END check is asked for
    assert sheet_of(herons, ROSA).player.traits == traits
    herons.run(challenges.NextPlay())
    herons.run_at_once(challenge, ("2s", "0s"))
    with pytest.raises(Refusal, match="has none left"):
        herons.run(challenge)

    herons.run(challenges.NewGame())
    for _ in range(3):
        done = herons.run_at_once(challenge, ("1s", "0s"))
    assert f"{ROSA} ({BENNIE} challenge)" in done.said[0]
    assert done.result.hands[0].traits == traits
    with pytest.raises(Refusal, match="has none left"):
        herons.run(challenge)


def test_an_at_bat_has_the_effect_and_keeps_the_bennie(ballclubs):
    start_a_game(ballclubs)
    hitter = ballpark.load(ballclubs.store).game.batting.hitter
    plain = ballpark.load(ballclubs.store).at_bat_ask("Hitting").pool
    deal(ballclubs, hitter, "2s")
    ballclubs.run(EditStoryCard("Rumours.", "Hitting", -2))
    ask = ballpark.load(ballclubs.store).at_bat_ask("Hitting")
    assert ask.pool == Pool(plain.dice, plain.target - 2)
    assert "story card 2♠ −2" in ask.detail
    ballclubs.run_at_once(scoring.RollAtBat(by_table=True), ("0s", "0s", "1"))
    ballclubs.run_at_once(scoring.BoostAtBat("Hitting", BENNIE), (str(plain.target - 1),))
    story = table_options.at_bat_story(ballpark.load(ballclubs.store))
    assert story == f"story card 2♠: Hitting −2 · {BENNIE}: Hitting +1 die"
    with pytest.raises(Refusal):
        ballclubs.run_at_once(scoring.BoostAtBat("Hitting", BENNIE))
    ballclubs.run_at_once(scoring.AcceptPlay())
    play = ballpark.load(ballclubs.store).game.entries[-1].play
    assert (play.at_bat.bennie, play.at_bat.pools["Hitting"].successes, play.checks) == ("Hitting", 0, [])


def test_a_bennie_buys_a_third_challenge_on_the_diamond(ballclubs):
    start_a_game(ballclubs)
    hitter = deal(ballclubs, ballpark.load(ballclubs.store).game.batting.hitter, "2s")
    park = ballpark.load(ballclubs.store)
    park.game.tally.started[hitter] = 2
    park.chances = [Scripted("1s"), Scripted("0s", "stand", "no")]
    park.enter("single")
    park.accept()
    (call,) = (call for call in park.legal_calls() if call.kind == "steal")
    without_the_steal = deepcopy(park.game)
    contest = park.challenge(call)
    park.accept()
    told = play_by_play._challenge(park.game.entries[-1].play.contests[0], park.game.names)
    assert f"{BENNIE} challenge" in told.text
    assert contest.is_won
    assert not [call for call in park.legal_calls() if call.kind == "steal"]
    assert f"{park.game.names[hitter]} gets the bennie back." in aftermath.settle(park.game, without_the_steal)
    assert (without_the_steal.tally.bennies, without_the_steal.tally.started) == ({}, {hitter: 2})


def test_a_check_adds_the_effect_and_a_bennie_rolls_it_again(jaguars):
    jaguars.run(SetHouseRule("court_traits", False))
    izel = deal(jaguars, IZEL, "Kc")
    jaguars.run(free_play.MoveSuit(izel, Hex(15, 5)))
    jaguars.run(free_play.MoveBall(Hex(15, 6)))
    kick = free_play.arena_for(jaguars.store, id_of(jaguars, IZEL)).aims()[0]
    assert str(kick.check) == "d10 + 11 (REF 8, suit −1, Fighting 6, story card K♣ −2) against 15"
    assert kick.check.odds(kick.rules) == Fraction(7, 10)
    assert kick.describe(Hex(15, 7)).endswith("70% · story card K♣: Fighting −2")
    attack = free_play.AttackBall(izel, "Kick", Hex(15, 7))
    jaguars.run(attack)
    assert [choice.key for choice in jaguars.answer("3").ask.choices] == ["stand", SPEND]
    jaguars.answer(SPEND)
    assert f"with {BENNIE}" in jaguars.answer("4").said[0]
    assert len(sheet_of(jaguars, IZEL).player.traits) == 3
    jaguars.run(free_play.MoveBall(Hex(15, 6)))
    jaguars.run(attack)
    jaguars.answer("3")
    assert jaguars.open_roll is None
    jaguars.run(EditStoryCard("Dizzy.", "Piloting", -1))
    assert dodge_parts(sheet_of(jaguars, IZEL))[-1] == ("story card K♣", -1)


def test_a_bennie_buys_one_more_block(jaguars):
    start_a_game(jaguars)
    yaotl = deal(jaguars, "Yaotl Starfall", "2s")
    court = arena.load(jaguars.store)
    izel = id_of(jaguars, IZEL)
    court.match.order = [izel]
    court.match.is_placing = False
    court.match.tally.started[yaotl] = 2
    court.put(replace(court.piece(izel), hex=Hex(15, 5)))
    court.put(replace(court.piece(yaotl), hex=Hex(15, 7)))
    court.match.board = replace(court.match.board, ball=Hex(15, 6))
    court.chances = [Scripted(9, "0s", "stand"), Scripted("block", "1s")]
    actions.take(court, Act("ball", Hex(14, 6), "Kick"))
    assert court.chances[1].asked[0].choices[1].label == f"Block with the {BENNIE}"
    assert court.match.board.ball == Hex(15, 6)
    assert court.moments[1].deed.block.traits[0] == (f"{BENNIE} challenge",)
    assert court.blockers() == []


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_the_computer_spends_a_bennie_at_most_once_in_each_game(new, sport):
    runner = new(sport, teams=2, games=2)
    store = runner.store
    campaign = store.campaign
    plugin = plugin_for(campaign.sport)
    starter = next(player for player in store.players.of(1) if player.starter and player.position in ("SS", "Striker"))
    deal(runner, starter.id, "6s")
    matchup = Matchup(
        campaign.today, campaign.ratings, campaign.house_rules, (plugin.squad_for(store, 1), plugin.squad_for(store, 2))
    )
    assert matchup.sheets_by_id()[starter.id].story.modifier == 1
    spent = [repr(plugin.play_fixture(matchup, Random(seed)).result.record).count("Bennie") for seed in range(16)]
    assert max(spent) == 1
    assert sum(spent) > 1
