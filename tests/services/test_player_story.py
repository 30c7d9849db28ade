from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

import pytest

from helpers import tamper, tiny_png
from sideline.rules.challenges import Contest, Hand
from sideline.rules.pools import Pool
from sideline.rules.typed_lines import TypedLines, TypedRow
from sideline.services.calendar import days
from sideline.services.calendar.scores import EnterScore
from sideline.services.calendar.seasons import NextSeason
from sideline.services.files import checking
from sideline.services.league import notes, portraits, sheets, teams, trait_usage
from sideline.services.league.injuries import CheckEnd
from sideline.services.reports import player_page
from sideline.services.reports.player_history import career
from sideline.services.reports.player_story import game_of, story


def test_a_gm_only_note_is_told_only_when_it_is_asked_for(herons):
    today = herons.store.campaign.today
    herons.run(notes.AddNote(1, today, "Open"))
    herons.run(notes.AddNote(1, today + timedelta(1), "Secret", is_gm_only=True))
    assert [entry.text for entry in story(herons.store, 1) if entry.note] == ["Open"]
    assert [entry.text for entry in story(herons.store, 1, with_gm_notes=True) if entry.note] == ["Secret", "Open"]


def test_a_trait_counts_its_uses_wins_and_injuries(herons):
    store = herons.store
    trait = store.players.get(1).traits[0].name
    for dice in (("1",), ("19",), ("20", "1")):
        herons.run_at_once(CheckEnd(1, "AGY", trait, "stealing second"), dice)
    hand = Hand("A", Pool(1, 10), player_id=1, spent=(trait, trait))
    other = Hand("B", Pool(1, 10))
    with store.transaction():
        # A tie goes to the defender.
        trait_usage.count_challenges(store, [Contest("", (hand, other)), *[Contest("", (other, hand))] * 2])
    report = player_page.traits(store, store.players.get(1))
    assert (report.rows[0].text, report.caveat) == ("3 uses · won 2 of 3 challenges · hurt twice", "")
    assert [entry.text for entry in story(store, 1)][:2] == [
        f"Seriously hurt using {trait} (stealing second): out for 7 days.",
        f"Hurt using {trait} (stealing second): AGY −1.",
    ]
    tamper(herons, "DELETE FROM usage")  # as in an upgraded campaign
    assert "did not record" in player_page.traits(store, store.players.get(1)).caveat


@pytest.mark.parametrize(("sport", "games"), [("baseball", 20), ("tlachtli", 4)])
def test_auto_played_games_count_as_many_uses_as_their_box_scores(sport, games, new):
    runner = new(sport, teams=2, games=games)
    store = runner.store
    while store.fixtures.any_unplayed():
        list(days.advance(runner, 5, as_suggested=True, plays="all"))
    in_boxes = sum(line.figures.get("trait_uses", 0) for box in store.boxes.all() for line in box.lines)
    assert sum(usage.uses for usage in store.usages.all()) == in_boxes > 0


def test_milestones_count_across_seasons_and_follow_a_correction(new):
    runner = new("tlachtli", teams=2, games=1)
    store = runner.store

    def score(fixture, goals):
        lines = TypedLines((TypedRow(1, 0, 1, {"goals": goals}),))
        home, away = (goals, 0) if fixture.home_id == 1 else (0, goals)
        runner.run_at_once(EnterScore(fixture.id, home, away, lines=lines))

    def milestones():
        return [(entry.text, entry.fixture_id) for entry in story(store, 1) if "career goal" in entry.text]

    (first,) = store.fixtures.of(1)
    score(first, 7)
    runner.run_at_once(NextSeason(store.campaign.today + timedelta(300), 1))
    (second,) = store.fixtures.of(2)
    score(second, 3)
    assert milestones() == [("10th career goal.", second.id), ("First career goal.", first.id)]
    honour, milestone, *_ = story(store, 1)
    assert honour.text == "Led the league in goals (3) and goals per game (3.00)."
    assert game_of(store, milestone).startswith("won 3–0")
    assert ("2 × Led the league: goals", "1, 2") in [line[:2] for line in player_page.honour_lines(store, 1)]
    assert ["pilots.goals" in row.led for row in career(store, 1, with_titles=True).rows] == [True, True]
    score(first, 12)
    assert milestones() == [("10th career goal.", first.id), ("First career goal.", first.id)]
    assert checking.problems(store) == []


def test_a_skill_is_ranked_among_those_who_have_it(new):
    store = new(teams=1, players=4).store
    with store.transaction():
        for player, rank in zip(store.players.all(), (2, 2, 1, 0), strict=True):
            store.players.put(replace(player.with_attribute("COOR", 10), skills={"Hitting": rank}))
    report = player_page.ratings(store, sheets.sheet(store, 1))
    assert (report.skills[0].name, report.skills[0].standing) == ("Hitting", Fraction(3, 4))
    assert next(row.league for row in report.attributes if row.name == "COOR") == "10.0"


def test_a_picture_goes_when_its_player_is_removed(herons):
    herons.run(portraits.SetPortrait(1, 1, tiny_png(2)))
    herons.run(teams.RemoveTeam(1))
    assert herons.store.pictures.all() == []
    herons.undo()
    assert portraits.face_of(herons.store, 1).picture == tiny_png(2)
