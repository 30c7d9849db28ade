from sideline.services.calendar.days import NextDay
from sideline.services.calendar.schedule import AddGame
from sideline.services.league.settings import SetHouseRule
from sideline.services.sports.tlachtli import arena, match
from sideline_ui.screens.today.next_game import NextGame

SIDES = (match.TeamPilots(1, (1,)), match.TeamPilots(2, (3,)))


def test_a_pilot_is_given_to_the_computer_in_the_dialog_and_taken_back_in_the_match(jaguars, open_window):
    app = open_window(jaguars)
    app.go("court")
    app.click("Play a match…")
    ours = app.dialog.sides[0]
    app.pick(ours.seats[1].controller, "The computer, easy")
    assert ours.manager.currentText() == "Pilot by pilot"
    app.click("Go to the court")
    assert arena.load(app.bridge.store).automatic == {2, 3}
    app.choose(app.screens["court"].pane.menu, "Who runs Jaguars", "Who flies Atl", "The table")
    assert arena.load(app.bridge.store).automatic == {3}


def test_the_medium_level_is_chosen_in_the_dialog_and_in_the_match(jaguars, open_window):
    app = open_window(jaguars)
    app.go("court")
    app.click("Play a match…")
    app.pick(app.dialog.sides[1].manager, "The computer, medium")
    app.click("Go to the court")
    assert arena.load(app.bridge.store).match.controller_of(3) == "computer"
    app.choose(app.screens["court"].pane.menu, "Who runs Jaguars", "Who flies Atl", "The computer, medium")
    assert arena.load(app.bridge.store).match.controller_of(2) == "computer"


def test_a_campaign_with_one_team_is_offered_its_own_trial(new, open_window):
    app = open_window(new("tlachtli", teams=1))
    app.go("court")
    app.click("Play a match…")
    app.click("Go to the court")
    trial = arena.match_in_progress(app.bridge.store)
    assert trial.is_free_for_all
    assert len(trial.board.pieces) == 6


def test_matches_are_resumed_from_today_and_one_begun_days_ago_ends_in_its_report(jaguars, open_window):
    jaguars.run(SetHouseRule("rounds", 5))
    for court in ("practice", "short", "temple"):
        jaguars.run(match.StartMatch(court, SIDES))
    jaguars.run_at_once(NextDay((), as_suggested=True))
    app = open_window(jaguars)
    app.go("today")
    app.click(app.screens["today"].unfinished.lines.shown[2].resume)
    court = app.screens["court"]
    assert court.isVisible()
    assert arena.match_in_progress(app.bridge.store).court.name == "One-hoop court"
    app.click(court.set_aside.lines.shown[0].call_off)
    app.choose(court.pane.menu, "Auto-play")
    assert court.pane is court.replay
    assert court.replay.result.text() == arena.get(app.bridge.store, 1).result
    assert [each.court.name for each in arena.unfinished(app.bridge.store)] == ["Short court"]


def test_the_home_court_is_chosen_on_the_club_screen_and_offered_for_a_match(jaguars, open_window):
    app = open_window(jaguars)
    app.go("club")
    app.pick(app.field("Home court"), "Short court")
    app.go("court")
    app.click("Play a match…")
    assert app.dialog.court.value == "short"


def test_a_whole_trial_is_handed_to_the_computer_at_once(new, open_window):
    app = open_window(new("tlachtli", teams=1))
    app.go("court")
    app.click("Play a match…")
    app.pick("All are flown by", match.MANAGERS["simple"])
    app.pick("Pilot 1 is flown by", match.MANAGERS["table"])
    assert app.dialog.entrants.manager.currentText() == "Pilot by pilot"
    app.click("Go to the court")
    controllers = arena.match_in_progress(app.bridge.store).controllers
    assert list(controllers.values()) == ["table"] + ["simple"] * 5


def test_today_says_that_a_league_match_is_under_way_and_auto_plays_it(jaguars, open_window):
    jaguars.run(SetHouseRule("rounds", 5))
    jaguars.run(AddGame(jaguars.store.campaign.today, 2, 1))
    jaguars.run(match.StartMatch("practice", SIDES))
    jaguars.run_at_once(NextDay((), as_suggested=True))
    app = open_window(jaguars)
    card = app.go("today").findChild(NextGame)
    assert card.when.whole == "GAME · UNDER WAY"
    app.click(card.settle.auto)
    court = app.screens["court"]
    assert court.pane is court.replay
    assert [fixture.how for fixture in app.bridge.store.fixtures.all()] == ["played"]
