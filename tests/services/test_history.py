"""The past never changes: trades, renames, removals and late teams, in both sports."""

import json
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

import pytest

from helpers import DAY, table, tamper
from past_reports import past_reports
from sideline.rules.campaign import Archive
from sideline.rules.injuries import Injury
from sideline.rules.players import shirt_order
from sideline.rules.refusal import Refusal
from sideline.rules.season import standings as rules
from sideline.rules.stat_tables import thousandths
from sideline.rules.typed_lines import TypedLines, TypedRow
from sideline.rules.wording import decimal, rounded
from sideline.services.calendar import days, schedule, seasons
from sideline.services.calendar.joining import AddTeam
from sideline.services.calendar.scores import EnterScore
from sideline.services.files import checking, exporting
from sideline.services.league.archives import players_on_the_day
from sideline.services.league.awards import GiveAward
from sideline.services.league.hall_of_fame import Induct
from sideline.services.league.injuries import CheckEnd, ClearInjury, SaveInjury
from sideline.services.league.moves import RemovePlayers
from sideline.services.league.players import AddPlayer, EditPlayer, MoveToTeam, Release
from sideline.services.league.teams import EditTeam, RemoveTeam
from sideline.services.reports import infirmary, outlook, roster, season_end, today
from sideline.services.reports.leaders import leaders
from sideline.services.reports.player_history import career
from sideline.services.reports.standings import left_out, standings

both_sports = pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
NEXT_YEAR = DAY + timedelta(365)


def play_out(runner):
    while runner.store.fixtures.any_unplayed():
        list(days.advance(runner, 1, as_suggested=True, plays="all"))


def exported(runner, name, season):
    return json.loads(exporting.export(runner.store, name, "json", season))


def regular_of(runner, team_id):
    """Returns a player who is fit, and who has played in every game."""
    hurt = {injury.player_id for injury in runner.store.injuries.all()}
    rows = [row for row in leaders(runner.store, None, team_id).rows if row.player.id not in hurt]
    return max(rows, key=lambda row: (row.figures["games"], row.figures.get("hits", 0))).player


@both_sports
def test_nothing_done_later_changes_a_past_season(new, sport):
    runner = new(sport, teams=2, games=2)
    store = runner.store
    play_out(runner)
    runner.run(seasons.StartPlayoffs(2, 1))
    play_out(runner)
    star = regular_of(runner, 1)
    reserves = runner.run(AddTeam("Reserves", players=2)).result
    runner.run_at_once(CheckEnd(store.players.of(reserves)[0].id, "AGY"), ("20", "1"))
    lasting = Injury(star.id, "serious", store.campaign.today, back_on=NEXT_YEAR + timedelta(9))
    injury_id = runner.run(SaveInjury(lasting)).result
    before = {name: table(runner, name) for name in ("schedule", "standings", "stats")}
    runner.run(seasons.NextSeason(NEXT_YEAR))
    assert {name: exported(runner, name, 1) for name in before} == before
    past = past_reports(store)
    for command in (
        MoveToTeam(star.id, 2),
        ClearInjury(injury_id),
        EditPlayer(star.id, "name", "Vi Zephyr"),
        EditPlayer(star.id, "number", "99"),
        EditTeam(1, "Zebras", at_table=False),
        EditTeam(reserves, "Seconds", at_table=False),
        AddTeam("Latecomers"),
        MoveToTeam(star.id, reserves),
        Release(star.id),
        RemoveTeam(reserves),
    ):
        runner.run(command)
        assert past_reports(store) == past, command
    assert "Zebras" in [row["team"] for row in table(runner, "standings")]
    assert checking.problems(store) == []


@both_sports
def test_a_traded_player_has_a_row_for_each_team_and_the_playoffs_are_apart(new, sport):
    runner = new(sport, teams=2, games=1)
    store = runner.store
    play_out(runner)
    star = regular_of(runner, 1)
    for rival in store.players.of(2):
        if rival.position == star.position or sport == "tlachtli":
            runner.run(Release(rival.id))
    runner.run(EditPlayer(star.id, "played_by", "Someone"))  # whom the computer never sits out
    runner.run(MoveToTeam(star.id, 2))
    runner.run(schedule.AddGame(store.campaign.today, 1, 2))
    play_out(runner)
    runner.run(seasons.StartPlayoffs(2, 1))
    play_out(runner)

    first, second = (store.teams.get(team_id).name for team_id in (1, 2))
    rows = [row for row in leaders(store, 1).rows if row.player.id == star.id]
    assert [(row.team, row.figures["games"], row.ranked_by["games"]) for row in rows] == [
        ("2 teams", 2, 2),
        (first, 1, 2),
        (second, 1, 2),
    ]
    (in_playoffs,) = [row for row in leaders(store, 1, part="playoffs").rows if row.player.id == star.id]
    assert [(row["team"], row["games"]) for row in table(runner, "stats") if row["name"] == star.name] == [
        (first, 1),
        (second, 1 + in_playoffs.figures["games"]),
    ]
    assert [row.team for row in career(store, star.id).rows] == ["2 teams", first, second]
    assert career(store, star.id).total == rows[0].figures
    assert [row.team for row in career(store, star.id, "playoffs").rows] == [second]
    credited = Counter()
    for row in leaders(store, 1).rows:
        credited[row.team] += row.figures[store.campaign.sport.score_statistic]
    assert all(credited[row.team] == row.scored for row in standings(store, 1).rows)


@both_sports
def test_removing_a_team_leaves_a_career_as_a_free_agent(new, sport):
    runner = new(sport, teams=2, games=1)
    store = runner.store
    play_out(runner)
    star = regular_of(runner, 1)
    stats = table(runner, "stats")
    everyone = len(store.players.all())
    short_lived = runner.run(AddTeam("Mayflies")).result
    runner.run(MoveToTeam(star.id, short_lived))
    runner.run(RemoveTeam(runner.run(AddTeam("Nobodies", players=2)).result))
    assert "Kept 1 player" in runner.run(RemoveTeam(short_lived)).said[0]
    assert (table(runner, "stats"), len(store.players.all()), checking.problems(store)) == (stats, everyone, [])
    assert [(sheet.player.id, sheet.player.team_id) for sheet in roster.listed(store, "released", 1)] == [
        (star.id, None)
    ]
    runner.run_at_once(CheckEnd(star.id, "AGY"), ("20", "1"))
    runner.run(seasons.NextSeason(NEXT_YEAR))
    assert "signs for" in runner.run(MoveToTeam(star.id, 1)).said[0]
    assert exported(runner, "injuries", 1)[-1]["team"] is None


def test_a_trade_into_a_taken_number_gives_the_lowest_free_one(new):
    runner = new(teams=2, players=2)
    for player_id, number in ((1, "7"), (2, "07"), (3, "7"), (4, "1")):
        runner.run(EditPlayer(player_id, "number", number))
    assert runner.run(MoveToTeam(1, 2)).said[0].endswith("Number 7 is taken, so the new shirt is number 2.")
    runner.run(MoveToTeam(2, 2))
    assert [player.number for player in runner.store.players.of(2)] == ["2", "07", "7", "1"]


def test_signing_again_in_another_shirt_leaves_the_old_one_in_past_games(new):
    runner = new(teams=2, games=1)
    play_out(runner)
    (game,) = runner.store.fixtures.all()
    player, mate = runner.store.players.of(1)[:2]
    runner.run(Release(player.id))
    runner.run(EditPlayer(mate.id, "number", player.number))
    assert "is taken" in runner.run(MoveToTeam(player.id, 1)).said[0]
    numbers = {then.id: then.number for then in players_on_the_day(runner.store, game)}
    assert numbers[player.id] == player.number


def test_a_newcomer_who_is_typed_into_a_past_season_keeps_that_name_and_number_there(new):
    runner = new("tlachtli", teams=2, games=1)
    play_out(runner)
    (game,) = runner.store.fixtures.all()
    runner.run(seasons.NextSeason(NEXT_YEAR, games=0))
    runner.run(AddPlayer(game.home_id, "Vi Zephyr", "77"))
    newcomer = runner.store.players.all()[-1]
    lines = TypedLines((TypedRow(game.home_id, 0, newcomer.id, {"goals": 2}),))
    runner.run(EnterScore(game.id, 2, 0, lines=lines, drops_plays=True))
    runner.run(EditPlayer(newcomer.id, "number", "78"))
    runner.run(EditPlayer(newcomer.id, "name", "Vi Tempest"))
    assert [(row["name"], row["number"]) for row in exported(runner, "stats", 1)] == [("Vi Zephyr", "77")]


def test_a_past_seasons_award_to_a_newcomer_on_a_new_team_keeps_both_names(new):
    runner = new("tlachtli", teams=2, games=1)
    play_out(runner)
    runner.run(seasons.NextSeason(NEXT_YEAR, games=0))
    runner.run(AddTeam("Owls", 1))
    newcomer = runner.store.players.all()[-1]
    runner.run(GiveAward(1, "Best mascot", newcomer.id))
    runner.run(EditPlayer(newcomer.id, "name", "Vi Tempest"))
    runner.run(EditTeam(newcomer.team_id, "Larks", at_table=False))
    awards = {row["award"]: (row["name"], row["team"]) for row in exported(runner, "awards", 1)}
    assert awards["Best mascot"] == (newcomer.name, "Owls")


@pytest.mark.parametrize("removal", [RemoveTeam(1), RemovePlayers((1, 2))])
def test_a_player_with_an_honour_and_no_game_outlives_a_removal(new, removal):
    runner = new(teams=2, players=2)
    runner.run(GiveAward(1, "Best mascot", 1))
    runner.run(Release(2, retires=True))
    runner.run(Induct(2))
    runner.run(removal)
    assert [award.player_id for award in runner.store.awards.all()] == [1]
    assert runner.store.inductions.of_player(2)


def test_an_injury_that_is_over_stays_with_its_team_and_an_active_one_follows(new):
    runner = new(teams=2, players=1)
    store = runner.store
    runner.run(SaveInjury(Injury(1, "serious", DAY, back_on=DAY + timedelta(2))))
    runner.run(SaveInjury(Injury(1, "serious", DAY, back_on=DAY + timedelta(30))))
    list(days.advance(runner, 3, as_suggested=True, plays="all"))
    runner.run(MoveToTeam(1, 2))
    runner.run(SaveInjury(replace(store.injuries.get(1), cause="A fall", team_id=None)))
    assert [row["team"] for row in table(runner, "injuries")] == [team.name for team in store.teams.all()]
    for team_id in (1, 2):
        assert [row.injury.id for row in infirmary.injury_rows(store, team_id, with_history=True)] == [team_id]
        assert [row.injuries[0].id for row in infirmary.timeline(store, team_id).rows] == [team_id]
    lost = [outlook.days_lost(store, team_id, store.campaign.season).by_player for team_id in (1, 2)]
    assert lost == [((store.players.get(1).name, 3),), ()]


def test_a_team_that_is_not_on_the_schedule_is_not_in_the_standings_or_the_playoffs(new):
    runner = new(teams=3, games=2, players=0)
    store = runner.store
    play_out(runner)
    late = runner.run(AddTeam("Latecomers")).result
    assert late not in [row.team_id for row in standings(store, 1).rows]
    assert "Latecomers. Make the schedule again" in left_out(store, 1)
    assert (today.league_today(store)[-1].team.id, season_end.playoff_sizes(store)) == (late, [2])
    with pytest.raises(Refusal, match="of the 3 teams"):
        runner.run(seasons.StartPlayoffs(4, 1))
    runner.run(seasons.NextSeason(NEXT_YEAR))
    assert [len(standings(store, season).rows) for season in (1, 2)] == [3, 4]
    assert left_out(store, 1) == left_out(store, 2) == ""


def test_an_archive_that_is_left_over_is_ignored_and_replaced_and_a_missing_one_is_survived(new):
    runner = new(teams=2, games=1, players=0)
    store = runner.store
    play_out(runner)
    before = table(runner, "standings")
    tamper(runner, """INSERT INTO archive VALUES (1, 1, '{"1": "Stale"}', '{}', '{}')""")
    assert table(runner, "standings") == before
    runner.run(seasons.NextSeason(NEXT_YEAR))
    assert store.archives.all() == [Archive(1, {team.id: team.name for team in store.teams.all()}, {}, {}, id=2)]
    tamper(runner, "DELETE FROM archive")
    assert exported(runner, "standings", 1) == before


def test_a_seasons_log_and_injuries_are_its_own(new):
    runner = new(teams=1, players=1)
    runner.run_at_once(CheckEnd(1, "AGY"), ("20", "20"))
    runner.run(seasons.NextSeason(NEXT_YEAR))
    runner.run_at_once(CheckEnd(1, "AGY"), ("20", "1"))
    for name in ("log", "injuries"):
        assert exported(runner, name, 1) + exported(runner, name, 2) == table(runner, name)
    assert [row["cure"] for row in exported(runner, "injuries", 1)] == ["the off-season"]


@pytest.mark.parametrize(
    ("name", "season", "reason"),
    [("stats", 2, "only season 1"), ("log", 0, "no season 0"), ("roster", 1, "roster has no seasons")],
)
def test_a_season_that_cannot_be_exported_is_refused(new, name, season, reason):
    with pytest.raises(Refusal, match=reason):
        exported(new(), name, season)


@both_sports
@pytest.mark.parametrize(
    ("sql", "fault"),
    [
        ("UPDATE fixture SET home_score = home_score + 50", "do not add up"),
        ("UPDATE box SET lines = '[]'", "but the team has"),
        ("UPDATE box SET lines = json_set(lines, '$[0][1]', 9)", "a team that did not play"),
        ("UPDATE box SET lines = json_set(lines, '$[0][0]', 999)", "a player who is not in the campaign"),
    ],
)
def test_check_finds_figures_that_are_wrong(new, sport, sql, fault):
    runner = new(sport, teams=2, games=1)
    play_out(runner)
    tamper(runner, sql)
    assert fault in " ".join(checking.problems(runner.store))


def test_check_passes_the_lines_of_a_player_whom_format_1_lost(new):
    runner = new(teams=2, games=1)
    play_out(runner)
    tamper(runner, "UPDATE box SET lines = json_set(lines, '$[0][0]', 999)")
    tamper(runner, "INSERT INTO legacy VALUES (1, 999)")
    tamper(runner, "DELETE FROM record")  # format 1 kept no plays
    assert checking.problems(runner.store) == []


def test_equal_shares_rank_by_wins_less_losses_and_nobody_is_ahead_of_the_leader():
    names = dict(enumerate("ABCD", 1))
    ranked = rules.standings(names, [(1, 3, 9, 0), (2, 4, 1, 0), (2, 4, 1, 0)])
    assert [(record.text, record.games_behind(ranked[0])) for record in ranked] == [
        ("2–0", 0),
        ("1–0", 0.5),
        ("0–1", 1.5),
        ("0–2", 2),
    ]
    assert rules.Record(2, wins=5, losses=1).games_behind(rules.Record(1, wins=1)) == 0


def test_a_half_is_rounded_up():
    assert thousandths(Fraction(5, 16)) == ".313"
    assert (decimal(Fraction(25, 4), 1), rounded(Fraction(1, 32), 4)) == ("6.3", 0.0313)


def test_shirts_sort_as_a_fan_expects():
    shirts = ["00", "0", "01", "1", "9", "10", "100", "", "7A"]
    assert sorted(["7A", "10", "0", "", "100", "1", "00", "9", "01"], key=shirt_order) == shirts
