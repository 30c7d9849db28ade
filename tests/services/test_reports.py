from datetime import timedelta

import pytest

from helpers import DAY, id_of, injure
from sideline.services.calendar import days, schedule, scores, seasons
from sideline.services.calendar.joining import AddTeam
from sideline.services.league.settings import SetHouseRule
from sideline.services.reports import outlook, season_end, today
from sideline.services.reports.box_score import box_score
from sideline.services.reports.leaders import leaders
from sideline.services.reports.player_history import career, game_log
from sideline.services.reports.schedule import games_by_day, why_no_new_game
from sideline.services.reports.season_so_far import SeasonSoFar
from sideline.services.reports.standings import bracket, race, standings

_AFTER_THE_RECORD = ["Pct", "GB", "For", "Agst", "Diff", "L10", "Strk"]
both_sports = pytest.mark.parametrize("sport", ["baseball", "tlachtli"])


def advance(runner, how_many, plays="none"):
    list(days.advance(runner, how_many, as_suggested=True, plays=plays))


def play_today(runner):
    """Auto-plays a new game between the first two teams."""
    runner.run(schedule.AddGame(runner.store.campaign.today, 1, 2))
    runner.run(scores.AutoPlayGames())
    return runner.store.fixtures.all()[-1]


def type_score(runner, home_score, away_score):
    """Types the score of a new game, with the first team at home."""
    runner.run(schedule.AddGame(runner.store.campaign.today, 1, 2))
    runner.run(scores.EnterScore(runner.store.fixtures.all()[-1].id, home_score, away_score))


@pytest.fixture
def two_teams(new):
    def make(sport="baseball"):
        runner = new(sport, teams=2)
        runner.run(SetHouseRule("rounds", 5))
        return runner

    return make


@pytest.mark.parametrize(
    ("sport", "titles", "second"),
    [
        ("baseball", ["W", "L", *_AFTER_THE_RECORD], ["0", "1", ".000", "1", "2", "5", "−3", "0–1", "L1"]),
        ("tlachtli", ["W", "L", "D", *_AFTER_THE_RECORD], ["0", "1", "0", ".000", "1", "2", "5", "−3", "0–1", "L1"]),
    ],
)
def test_the_standings_have_a_column_for_draws_only_where_the_sport_has_them(two_teams, sport, titles, second):
    runner = two_teams(sport)
    type_score(runner, 2, 5)
    table = standings(runner.store, 1)
    assert [(row.place, row.team_id) for row in table.rows] == [(1, 2), (2, 1)]
    assert table.titles == titles
    assert table.figures(table.rows[0])[titles.index("GB")] == "–"
    assert table.figures(table.rows[1]) == second


def test_the_race_has_one_point_for_a_doubleheader_and_none_for_the_playoffs(two_teams):
    runner = two_teams()
    assert race(runner.store, 1) is None
    type_score(runner, 1, 0)
    type_score(runner, 1, 0)
    advance(runner, 2)
    type_score(runner, 0, 1)
    runner.run(seasons.StartPlayoffs(2, 1))
    advance(runner, 1)
    runner.run(scores.AutoPlayGames())
    chart = race(runner.store, 1)
    assert (chart.first_day, chart.days, chart.widest_lead) == (DAY, 3, 2)
    assert [line.points for line in chart.lines] == [((0, 0), (1, 2), (3, 1)), ((0, 0), (1, -2), (3, -1))]


def test_the_bracket_follows_a_series_to_its_champion(two_teams):
    runner = two_teams()
    store = runner.store
    type_score(runner, 1, 0)
    assert bracket(store, store.campaign.season) is None
    runner.run(seasons.StartPlayoffs(2, 3))
    advance(runner, 1)
    runner.run(scores.EnterScore(store.fixtures.next_for(1).id, 0, 1))
    assert bracket(store, store.campaign.season).champion is None
    assert [today.next_game(store, team_id).series for team_id in (1, 2)] == ["Final, 0–1", "Final, 1–0"]
    advance(runner, 1)
    runner.run(scores.EnterScore(store.fixtures.next_for(1).id, 1, 0))
    playoffs = bracket(store, store.campaign.season)
    (final,) = playoffs.series
    assert playoffs.champion == store.teams.get(2).name
    assert (final.higher.seed, final.higher.wins, final.higher.has_won) == (1, 0, False)
    assert (final.lower.seed, final.lower.wins, final.lower.has_won) == (2, 2, True)


@both_sports
def test_a_box_score_agrees_with_its_score_and_with_the_leaders(two_teams, sport):
    runner = two_teams(sport)
    store = runner.store
    fixture = play_today(runner)
    box = box_score(store, fixture)
    assert (
        box.score == f"{store.teams.get(2).name} {fixture.away_score}, {store.teams.get(1).name} {fixture.home_score}"
    )
    by_player = {row.player.id: row.figures for row in leaders(store, 1).rows}
    assert {line.player_id for table in box.tables for line in table.lines} == set(by_player)
    for table in box.tables:
        for line in table.lines:
            expected = [measure.value(by_player[line.player_id]) for measure in table.measures]
            assert [entry.value for entry in line.entries] == expected
    first = box.tables[0]
    score_column = [measure.key for measure in first.measures].index(store.campaign.sport.score_statistic)
    assert sum(line.entries[score_column].value for line in first.lines if line.team_id == 1) == fixture.home_score


@pytest.mark.parametrize(("sport", "key"), [("baseball", "hits"), ("tlachtli", "goals")])
def test_the_leaders_come_in_the_sports_own_order(two_teams, sport, key):
    runner = two_teams(sport)
    play_today(runner)
    counts = [row.figures[key] for row in leaders(runner.store, 1).rows_of(runner.store.campaign.sport.tables[0])]
    assert counts == sorted(counts, reverse=True)
    assert {row.team_id for row in leaders(runner.store, 1, team_id=2).rows} == {2}


def test_the_leaders_rows_are_frozen_and_a_new_report_follows_an_undo(two_teams):
    runner = two_teams()
    play_today(runner)
    first = leaders(runner.store, 1)
    play_today(runner)
    assert max(row.figures["games"] for row in leaders(runner.store, 1).rows) == 2
    assert {row.figures["games"] for row in first.rows} == {1}
    with pytest.raises(TypeError):
        first.rows[0].figures["hits"] = 99
    runner.undo()
    assert [row.figures for row in leaders(runner.store, 1).rows] == [row.figures for row in first.rows]


def test_a_players_history_lists_one_season_and_totals_them_all(two_teams):
    runner = two_teams()
    store = runner.store
    first = play_today(runner)
    runner.run(seasons.NextSeason(DAY + timedelta(365)))
    play_today(runner)
    veteran = next(row for row in leaders(store, None, team_id=2).rows if row.figures["games"] == 2)
    history = career(store, veteran.player.id)
    assert [(row.season, row.figures["games"]) for row in history.rows] == [(1, 1), (2, 1)]
    assert history.total == veteran.figures
    (game,) = game_log(store, veteran.player.id, 1)
    assert (game.opponent, game.is_home, game.scored) == (store.teams.get(1).name, False, first.away_score)
    assert [row.season for row in career(store, veteran.player.id, season=1).rows] == [1]


def test_a_sheets_summary_is_the_same_looked_up_singly_or_with_everyone(two_teams):
    runner = two_teams()
    play_today(runner)
    players = runner.store.players.all()
    shared = SeasonSoFar(runner.store)
    summaries = [shared.lines(player) for player in players]
    assert summaries == [SeasonSoFar(runner.store).lines(player) for player in players]
    assert {line.title for summary in summaries for line in summary} == {"Batting", "Pitching"}


def test_the_calendar_groups_games_by_day_and_closes_with_its_season(two_teams):
    runner = two_teams()
    store = runner.store
    type_score(runner, 2, 5)
    runner.run(schedule.AddGame(DAY + timedelta(3), 2, 1))
    scores = {day: [game.score for game in games] for day, games in games_by_day(store, 1).items()}
    assert scores == {DAY: ["5–2"], DAY + timedelta(3): [""]}
    assert outlook.next_game_day(store, 1) == DAY + timedelta(3)
    start = seasons.suggested_start(store)
    assert season_end.off_season(store, 1, start).dropped_games == 1
    runner.run(seasons.NextSeason(start))
    assert (why_no_new_game(store, 1), why_no_new_game(store, 2)) == ("This season is over.", None)


def test_the_outlook_puts_the_costliest_injury_first(herons):
    injure(herons, "Dell Oxbow", "STR")
    injure(herons, "Rosa Pinwheel", "AGY")
    losses = [row.chance_lost for row in outlook.injury_costs(herons.store, 1)]
    assert len(losses) == 2
    assert losses[0] > losses[1] > 0


def test_a_sidelined_player_is_absent_today_and_loses_days(herons):
    store = herons.store
    injure(herons, "Dell Oxbow", "AGY", 20, 15)
    advance(herons, 2)
    assert [sheet.player.id for sheet in today.team_day(store, 1).absent] == [id_of(herons, "Dell Oxbow")]
    assert [row.sidelined for row in today.league_today(store)] == [1]
    assert outlook.days_lost(store, 1, store.campaign.season).by_player == (("Dell Oxbow", 2),)
    assert len(outlook.forecast(store, 1, DAY + timedelta(3)).sidelined) == 1
    assert outlook.forecast(store, 1, DAY + timedelta(300)).sidelined == ()


def test_today_leads_a_new_league_to_its_first_game(herons):
    store = herons.store
    assert today.next_step(store, 1) == ("There is nobody to play yet.", "add an opponent")
    herons.run(AddTeam("Otters"))
    assert today.next_step(store, 1) == ("There is no schedule yet.", "make a schedule")
    assert today.next_game(store, 1) is None
    herons.run(schedule.AddGame(DAY + timedelta(2), 2, 1))
    game = today.next_game(store, 1)
    assert (game.opponent, game.is_home, game.days_away) == ("Otters", False, 2)
