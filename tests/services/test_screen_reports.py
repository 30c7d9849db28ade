"""What the roster, the infirmary and the forms list, and in what order."""

from dataclasses import replace
from datetime import timedelta

import pytest

from sideline.rules.injuries import Injury
from sideline.services.reports import choices, infirmary, roster


@pytest.fixture
def store(herons):
    return herons.store


def change(store, player, **fields):
    return store.players.put(replace(player, **fields))


def sideline(store, player, days):
    today = store.campaign.today
    back_on = today + timedelta(days) if days else None
    with store.transaction():
        injury = store.injuries.add(Injury(player.id, "serious", today, back_on=back_on))
        store.journal.record("injury")
    return injury


def test_each_view_of_the_roster_lists_its_own_players_with_starters_first(store):
    benched, released, *others = [change(store, player, starter=True) for player in store.players.all()]
    change(store, benched, starter=False)
    change(store, released, released=True)
    starters = [player.id for player in others]

    def listed(view):
        return [sheet.player.id for sheet in roster.listed(store, view, benched.team_id)]

    assert listed("team") == [*starters, benched.id]
    assert listed("lineup") == starters
    assert listed("bench") == [benched.id]
    assert listed("released") == [released.id]


@pytest.mark.parametrize(
    ("typed", "ids"),
    [("", [1, 2]), ("JOSE", [1]), ("7", [2]), ("c", [1]), ("f", []), ("ruiz 17", [1]), ("ruiz", [1, 2])],
)
def test_a_search_matches_part_of_a_name_a_whole_number_or_the_start_of_a_position(store, typed, ids):
    blank = replace(store.players.all()[0], traits=(), played_by="")
    jose = replace(blank, id=1, name="José Ruiz", number="17", position="CF")
    ana = replace(blank, id=2, name="Ana Ruiz", number="7", position="SS")
    assert roster.PlayerSearch([jose, ana]).matching(typed) == ids


def test_the_history_adds_released_players_and_lists_healed_injuries_last(store):
    first, second, third, *_ = store.players.all()
    active = sideline(store, first, 7)
    of_the_released = sideline(store, second, 7)
    change(store, second, released=True)
    healed = store.injuries.put(replace(sideline(store, third, 7), healed_on=store.campaign.today))
    assert [row.injury for row in infirmary.injury_rows(store, None)] == [active]
    history = infirmary.injury_rows(store, None, with_history=True)
    assert [row.injury for row in history] == [of_the_released, active, healed]


def test_the_timeline_puts_the_longest_absence_first_and_runs_past_the_last_return(store):
    week, season, month, *_ = store.players.all()
    sideline(store, week, 7)
    sideline(store, season, None)
    latest = sideline(store, month, 30)
    timeline = infirmary.timeline(store, None)
    assert [row.name for row in timeline.rows] == [season.name, month.name, week.name]
    assert timeline.last == latest.back_on + timedelta(10)


def test_a_sidelined_player_is_fit_on_the_day_of_return(store):
    player = store.players.all()[0]
    back_on = sideline(store, player, 7).back_on
    assert infirmary.fitness(store, None, back_on - timedelta(1)).sidelined == ((player.id, player.name, back_on),)
    assert infirmary.fitness(store, None, back_on).fit == len(store.players.all())


def test_a_challenge_offers_a_sidelined_player_last(store):
    team_id = store.teams.all()[0].id
    first = choices.sheets_for_a_challenge(store, team_id)[0].player
    sideline(store, first, 7)
    assert choices.sheets_for_a_challenge(store, team_id)[-1].player == first


def test_only_a_released_player_can_join_their_own_team(store):
    player = store.players.all()[0]
    team = store.teams.get(player.team_id)
    assert team not in choices.teams_to_join(store, player)
    assert team in choices.teams_to_join(store, replace(player, released=True))
