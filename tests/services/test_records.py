"""Awards, records and the hall of fame, on games whose figures are given."""

from dataclasses import dataclass, replace
from datetime import timedelta

import pytest

from helpers import everything, table
from made_up_games import bats, pitches
from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture, Line
from sideline.services.calendar import days
from sideline.services.calendar.scores import ResetGame
from sideline.services.calendar.seasons import NextSeason, StartPlayoffs
from sideline.services.engine.command import Command
from sideline.services.files import past_totals
from sideline.services.league import results
from sideline.services.league.awards import GiveAward, GiveAwards, TakeBackAward
from sideline.services.league.hall_of_fame import Induct, RemoveFromHall
from sideline.services.league.moves import ReleasePlayers
from sideline.services.reports import hall_of_fame, marks
from sideline.services.reports.championship import championship
from sideline.services.reports.honours import awards_and_suggestions, honours, season_awards
from sideline.services.reports.league_history import club_years
from sideline.services.reports.recap.latest import todays_news
from sideline.services.reports.records import records
from sideline.services.sports.trades import Trade


@dataclass(frozen=True)
class Play(Command):
    """Settles a game with the first team at home: a new one, or one that is named."""

    lines: tuple = ()
    score: tuple = (1, 0)
    unknown: tuple = ()
    times: int = 1
    fixture: Fixture | None = None

    command_key = "tests.Play"
    undo_name = "game"

    def run(self, action):
        lines = tuple(Line(*line) for line in self.lines)
        result = results.GameResult({1: self.score[0], 2: self.score[1]}, lines, unknown=self.unknown)
        for _ in range(self.times):
            new = Fixture(action.campaign.season.number, action.today, 1, 2)
            fixture = self.fixture or action.store.fixtures.add(new)
            if fixture.is_played:
                results.correct(action, fixture, result)
            else:
                results.record(action, fixture, result, "typed")


@pytest.fixture
def league(new):
    """Players 1 to 4 are on the first team, and 5 to 8 on the second."""
    return new(teams=2, players=4)


def play(runner, *lines, **more):
    """Returns the records that are announced."""
    return [line for line in runner.run_at_once(Play(lines, **more)).said if "record" in line]


def next_season(runner):
    runner.run_at_once(NextSeason(runner.store.campaign.today + timedelta(365)))


def record(runner, section, title):
    for row in records(runner.store):
        if (row.section, row.title) == (section, title):
            return row.text, [holder.player_id or holder.name for holder in row.holders]
    return None


def name(runner, player_id):
    return runner.store.players.get(player_id).name


def test_a_record_follows_corrections_undo_and_trades_in_this_season_and_past_ones(league):
    play(league, bats(1, 5, 4), bats(5, 4, 2, 2))
    play(league, bats(1, 4, 1), bats(5, 4, 3, 2))
    first, second = league.store.fixtures.all()
    assert record(league, "game", "Hits") == ("4", [1])
    assert sorted(record(league, "season", "Hits")[1]) == [1, 5]
    league.run_at_once(ResetGame(first.id))
    assert record(league, "game", "Hits") == ("3", [5])
    league.undo()
    league.run_at_once(Trade(1, (1,), 2, (6,)))
    play(league, bats(1, 4, 2, 2))
    assert record(league, "season", "Hits") == ("7", [1])
    assert records(league.store)[0].holders[0].team_id == 1
    next_season(league)
    assert len(league.store.bests.all()) == 1
    play(league, bats(5, 4, 3, 2))
    assert record(league, "career", "Hits") == ("8", [5])
    play(league, bats(1, 6, 1), bats(5, 6, 6, 2), fixture=second)
    assert [record(league, span, "Hits") for span in ("game", "season", "career")] == [
        ("6", [5]),
        ("8", [5]),
        ("11", [5]),
    ]
    league.undo()
    assert [record(league, span, "Hits") for span in ("game", "season")] == [("4", [1]), ("7", [1])]


def test_kept_career_sums_follow_a_correction_of_any_past_season_and_its_undo(league):
    store = league.store
    play(league, bats(1, 5, 4), bats(5, 4, 2, 2))
    (first,) = store.fixtures.all()
    next_season(league)
    play(league, bats(1, 4, 1), bats(5, 4, 2, 2))
    next_season(league)

    def kept_hits():
        return marks.kept_careers(store).counts["batting.hits"]

    assert [bool(store.bests.of(season).careers) for season in (1, 2)] == [False, True]
    assert (kept_hits(), record(league, "career", "Hits")) == ({1: 5, 5: 4}, ("5", [1]))
    play(league, bats(1, 6, 1), bats(5, 6, 6, 2), fixture=first)
    assert (kept_hits(), record(league, "career", "Hits")) == ({1: 2, 5: 8}, ("8", [5]))
    league.undo()
    assert (kept_hits(), record(league, "career", "Hits")) == ({1: 5, 5: 4}, ("5", [1]))
    assert not list(past_totals.faults(store))
    latest = store.bests.of(2)
    with store.transaction():
        store.bests.put(replace(latest, careers=latest.careers._replace(seasons={})))
    assert "career records" in next(past_totals.faults(store))


def test_unknown_figures_stand_ins_and_unfinished_rates_set_no_record(league):
    play(league, bats(1, 4, 1), bats(-1, 9, 9), pitches(2, 27), unknown=("steals", "pitching_earned_runs"))
    for span in ("game", "season", "career"):
        assert record(league, span, "Stolen bases") is None
        assert record(league, span, "Hits") == ("1", [1])
    assert record(league, "season", "Earned run average") is None
    assert record(league, "season", "Batting average") == (".250", [1])
    league.run_at_once(Play())
    league.run_at_once(ResetGame(league.store.fixtures.all()[-1].id))
    assert record(league, "season", "Batting average") is None


def test_a_record_is_announced_once_as_it_falls_but_not_in_the_first_weeks(league):
    assert play(league, bats(1, 4, 1), times=20) == []
    assert play(league, bats(1, 4, 2), score=(3, 0)) == []
    list(days.advance(league, 28, as_suggested=True))
    assert play(league, bats(2, 4, 2)) == []
    news = f"{name(league, 2)} sets the single-game record for hits: 3. It stood at 2."
    assert play(league, bats(2, 4, 3)) == [news]
    (told,) = (item.text for item in todays_news(league.store, 2).items if item.section == "honours")
    assert told == news.replace(" sets ", f" ({league.store.teams.get(1).name}) set ")
    league.undo()
    assert not league.store.log.since(league.store.campaign.season.start, "record")
    league.rehearse(Play((bats(3, 9, 9),)))
    assert play(league, bats(2, 4, 3)) == [news]
    team = league.store.teams.get(2).name
    assert play(league, score=(2, 4)) == [f"{team} set the record for the most runs in a game: 4. It stood at 3."]
    next_season(league)
    assert play(league, bats(5, 4, 2, 2), score=(0, 1), times=11) == []
    assert play(league, bats(5, 4, 1, 2)) == [f"{name(league, 5)} sets the season record for hits: 23. It stood at 22."]
    assert play(league, bats(5, 4, 1, 2)) == []
    next_season(league)
    assert play(league, bats(1, 4, 2)) == []
    assert play(league, bats(1, 4, 1)) == [f"{name(league, 1)} sets the career record for hits: 25. It stood at 24."]


def test_a_record_is_no_longer_news_once_its_game_is_reset_or_corrected(league):
    def told():
        return [
            item.text.partition(" record for ")[2]
            for item in todays_news(league.store, 1).items
            if item.section == "honours"
        ]

    play(league, bats(1, 4, 1), times=21)
    list(days.advance(league, 28, as_suggested=True))
    play(league, bats(2, 4, 3))
    play(league, score=(0, 9))
    other, *_, three_hits, rout = league.store.fixtures.all()
    assert len(told()) == 3
    league.run_at_once(ResetGame(other.id))
    assert len(told()) == 3
    league.run_at_once(ResetGame(rout.id))
    assert told() == ["hits: 3. It stood at 1."]
    play(league, bats(2, 4, 2), fixture=three_hits)
    assert told() == []
    league.undo()
    play(league, bats(3, 4, 4))
    league.run_at_once(ResetGame(league.store.fixtures.all()[1].id))
    assert told() == ["hits: 4. It stood at 3.", "hits: 3. It stood at 1."]


def test_the_teams_records(league):
    for score in ((2, 1), (5, 0), (3, 3), (1, 0), (6, 7)):
        play(league, score=score)
    first, second = (team.name for team in league.store.teams.all())
    assert [(row.title, row.text, row.holders[0].name) for row in records(league.store)] == [
        ("Most runs in a game", "7", second),
        ("Widest win", "5", first),
        ("Most wins running", "3", first),
        ("Most wins in a season", "3", first),
        ("Most runs in a season", "17", first),
    ]


def test_awards_are_suggested_and_given_only_on_request(league):
    play(league, bats(1, 4, 4, home_runs=3), bats(2, 4, 1), pitches(5, 21, 2, runs=1, earned_runs=1))
    next_season(league)
    play(league, bats(1, 4, 4), bats(3, 4, 2))
    assert not league.store.awards.all()
    suggested = {row.award.title: row.award.player_id for row in awards_and_suggestions(league.store, 2)}
    assert suggested == {"Most valuable player": 1, "Best hitter": 1, "Rookie of the year": 3}
    before = everything(league)
    league.run_at_once(GiveAward(1, "best HITTER", 2, "Never missed a bus"))
    league.run_at_once(GiveAwards(1))
    league.run_at_once(GiveAward(1, "Best moustache", 8))
    assert [(row.award.title, row.award.player_id, row.reason) for row in season_awards(league.store, 1)] == [
        ("Most valuable player", 1, "1.000 AVG, 3 HR, 0 RBI, 4.250 OPS"),
        ("Best hitter", 2, "Never missed a bus"),
        ("Best pitcher", 5, "0-0, 1.29 ERA, 7.0 IP, 0 SO"),
        ("Best moustache", 8, ""),
    ]
    assert [row["name"] for row in table(league, "awards")] == [name(league, key) for key in (1, 2, 5, 8)]
    assert table(league, "records")[0] | {"name": "", "team": ""} == {
        **{"span": "game", "record": "Hits", "value": 4, "text": "4"},
        **{"name": "", "team": "", "season": 1, "date": "2028-02-25"},
    }
    for command, why in ((GiveAwards(1), "no more"), (GiveAwards(3), "season"), (GiveAward(1, " ", 1), "name")):
        with pytest.raises(Refusal, match=why):
            league.run_at_once(command)
    league.run_at_once(TakeBackAward(league.store.awards.all()[0].id))
    assert len(league.store.awards.all()) == 3
    for _ in range(4):
        league.undo()
    assert everything(league) == before


def test_a_championship_goes_to_those_who_were_there(league):
    play(league, bats(1, 4, 2), bats(2, 4, 1))
    league.run_at_once(Trade(1, (2,), 2, (6,)))
    list(days.advance(league, 1, as_suggested=True))
    league.run_at_once(StartPlayoffs(2, 1))
    assert championship(league.store, 1) is None
    play(league, bats(1, 4, 3, home_runs=1), bats(3, 4, 0), score=(4, 2), fixture=league.store.fixtures.all()[-1])
    list(days.advance(league, 2, as_suggested=True))
    league.run_at_once(Trade(1, (4,), 2, (7,)))
    won = championship(league.store, 1)
    assert (won.team_id, won.stars, won.road[0].games[0][1]) == (1, ((1, name(league, 1), "3 hits, 1 HR"),), "W 4–2")
    champions = [key for key in range(1, 9) if "Champion" in (honour.title for honour in honours(league.store, key))]
    assert champions == [1, 3, 4, 6]
    assert ("title", "Led the league: batting average", 1, ".500") in honours(league.store, 1)
    assert [club_years(league.store, key)[0].playoffs for key in (1, 2)] == ["Champions", "Lost the final"]


def test_the_hall_suggests_great_retired_players_and_takes_anyone(league):
    for _ in range(3):
        play(league, bats(1, 4, 4), bats(2, 4, 2), pitches(5, 9, 2))
        next_season(league)
    assert not hall_of_fame.suggested(league.store)
    league.run_at_once(ReleasePlayers((1, 2, 5), retires=True))
    assert [plaque.player.id for plaque in hall_of_fame.suggested(league.store)] == [1, 5]
    for player_id in (1, 8):
        league.run_at_once(Induct(player_id))
    with pytest.raises(Refusal, match="already"):
        league.run_at_once(Induct(1))
    league.run_at_once(RemoveFromHall(8))
    (plaque,) = hall_of_fame.members(league.store)
    assert plaque.teams == f"Seasons 1–3 with {league.store.teams.get(1).name}"
    assert honours(league.store, 1)[0].title == "Hall of fame"
