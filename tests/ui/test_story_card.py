from helpers import id_of, injure, sheet_of, start_a_game
from sideline.rules.pools import Pool
from sideline.rules.story_cards import bennie_buys
from sideline.rules.traits import BENNIE
from sideline.services.league.challenges import Challenge, Entrant
from sideline.services.league.players import EditPlayer
from sideline.services.league.story_cards import DealStoryCard
from sideline.services.sports.baseball import ballpark, scoring
from sideline_ui.window.display import TableDisplay

ROSA = "Rosa Pinwheel"


def with_a_character(herons):
    herons.run(EditPlayer(id_of(herons, ROSA), "played_by", "Sam"))
    return herons


def test_a_table_with_no_player_characters_never_meets_it(herons, open_window):
    user = open_window(herons)
    user.click("Start play session")
    assert user.dialog is None
    assert user.tray.news.text().startswith("A play session starts")


def test_the_card_can_be_skipped(herons, open_window):
    user = open_window(with_a_character(herons))
    user.click("Start play session")
    user.click("Start without a card")
    assert user.tray.news.text().startswith("A play session starts")
    assert user.runner.store.story_cards.all() == []


def test_a_volunteer_takes_a_real_card_and_the_gm_edits_it(herons, open_window):
    user = open_window(with_a_character(herons))
    today = user.go("today")
    user.click("Start play session")
    user.pick("Who takes it", ROSA)
    user.fill("A real card", "6x")
    user.click("Turn the card")
    assert "“6x” is not a card" in user.dialog.notice.text()
    user.fill("A real card", "6s")
    user.click("Turn the card")
    assert user.dialog.effect.text() == "Base Stealing +1"
    user.click("Edit…")
    user.fill("Prompt", "A <b>heckler</b>.")
    user.pick("Effect", "−2")
    user.pick("Skill", "Base Running")
    user.click("Save")
    user.click("Play on")
    (strip,) = today.story.shown
    assert (strip.prompt.text(), strip.effect.text()) == ("A <b>heckler</b>.", "Base Running −2")
    assert strip.bennie.isVisible()
    display = TableDisplay(user.bridge, user.window.workspace)
    assert display.accessibleDescription() == "Story card 6♠ · Rosa Pinwheel · Base Running −2 · ★ Bennie"
    assert not display.grab().isNull()
    user.click("End play session")
    assert not strip.isVisible()
    assert display.accessibleDescription() == ""


def test_the_table_chooses_what_a_diamond_heals(herons, open_window):
    injure(with_a_character(herons), ROSA, "AGY")
    injure(herons, ROSA, "STR")
    herons.run(DealStoryCard(card="2d"))
    user = open_window(herons)
    user.go("today")
    user.click("Story card…")
    user.click("Edit…")
    for tick in user.dialog.ticks.values():
        user.click(tick)
    user.click("Save")
    assert [injury.attribute for injury in sheet_of(user.runner, ROSA).nagging] == ["AGY"]


def on_the_display(user):
    return TableDisplay(user.bridge, user.window.workspace).accessibleDescription()


def test_the_display_knows_of_a_bennie_spent_on_a_challenge(herons, open_window):
    rosa = id_of(with_a_character(herons), ROSA)
    herons.run(DealStoryCard(rosa, "2s"))
    herons.run(Challenge(Entrant(rosa, "Base Stealing"), Entrant(pool=Pool(4, 8))))
    for answer in ("1s 1s", f"trait:{BENNIE}", "13"):
        herons.answer(answer)
    assert on_the_display(open_window(herons)).endswith("Bennie spent in this game")


def test_the_display_knows_of_a_bennie_spent_on_an_at_bat(ballclubs, open_window):
    start_a_game(ballclubs)
    hitter = ballpark.load(ballclubs.store).game.batting.hitter
    ballclubs.run(EditPlayer(hitter, "played_by", "Sam"))
    ballclubs.run(DealStoryCard(hitter, "2s"))
    ballclubs.run_at_once(scoring.RollAtBat(by_table=True), ("0s", "0s", "1"))
    ballclubs.run_at_once(scoring.BoostAtBat("Hitting", BENNIE), ("20",))
    assert on_the_display(open_window(ballclubs)).endswith("Bennie spent in this game")


def test_a_volunteer_hears_of_the_d10_only_where_there_is_one(herons, jaguars):
    assert "d10" in bennie_buys(jaguars.store.campaign.ratings)
    assert "d10" not in bennie_buys(herons.store.campaign.ratings)
