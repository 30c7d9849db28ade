"""What the Diamond offers the table: challenges, trait dice, substitutes and changes to a lineup."""

from dataclasses import replace
from random import Random

from diamond import lineup, park, start
from sideline.rules.baseball import lineups, scorebook, table_options
from sideline.rules.baseball.calls import Call
from sideline.rules.baseball.game import Spot
from sideline.services.engine.answers import Unasked
from sideline.services.sports.baseball import ballpark, scoring
from sideline.services.sports.baseball.bench import bench_for


def test_the_table_is_offered_only_the_calls_of_its_own_side():
    made = park()
    made.automatic = [False, True]
    made.enter("single")
    after = replace(made, game=scorebook.as_it_stands(made.game))
    assert [call.kind for call in table_options.calls_on_the_play(made)] == ["stretch"]
    assert [call.kind for call in table_options.calls_before_the_pitch(made, after)] == ["steal"]


def test_a_preview_names_no_fielder_until_the_table_does():
    made = park()
    made.enter("single")
    assert table_options.preview(made, Call("catch", 0, "")).challenger is None
    named = table_options.preview(made, Call("catch", 0, "CF"))
    assert named.challenger.id == made.game.fielding.field_at["CF"]
    assert named.challenges_left == 2
    assert named.worst_odds == named.best_odds == named.contest.odds.win


def test_a_trait_die_is_offered_only_to_the_tables_players():
    made = park(has_traits=True)
    made.automatic = [False, True]
    made.roll_at_bat(Unasked(Random(1)))
    skills = [boost.skill for boost in table_options.boosts(made)]
    assert "Hitting" in skills
    assert "Pitching" not in skills


def test_the_likely_substitution_is_the_pitcher_unless_the_computer_fields():
    made = park()
    assert table_options.likely_substitution(made) == (1, 9)
    made.automatic = [False, True]
    assert table_options.likely_substitution(made) == (0, 0)


def test_the_bench_is_judged_by_what_the_newcomer_will_do_first(ballclubs):
    start(ballclubs).run(scoring.EnterResult("walk"))
    made = ballpark.load(ballclubs.store)
    assert bench_for(ballclubs.store, made, 0, 0).skill.name == "Base Running"
    assert bench_for(ballclubs.store, made, 0, 1).skill.name == "Hitting"
    bullpen = bench_for(ballclubs.store, made, 1, 9)
    assert bullpen.skill.name == "Pitching"
    assert bullpen.suggested == 24


def test_choosing_a_player_or_a_position_that_is_taken_swaps_the_two():
    assert lineups.with_player(lineup(1), 0, 2)[:2] == (Spot(2, "1B"), Spot(1, "C"))
    assert lineups.with_player(lineup(1), 0, 11)[:2] == (Spot(11, "C"), Spot(2, "1B"))
    assert lineups.with_position(lineup(1), 0, "1B")[:2] == (Spot(1, "1B"), Spot(2, "C"))
