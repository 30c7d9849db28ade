import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from helpers import dump, tamper
from sideline.services.calendar import days
from sideline.services.calendar.scores import EnterScore
from sideline.services.calendar.seasons import NextSeason
from sideline.services.files import checking
from sideline.services.reports import statistics
from sideline.services.reports.leaders import leaders
from sideline.services.reports.player_history import career
from sideline.store.repositories import Boxes


def reports(store):
    careers = [career(store, player.id, with_titles=True) for player in store.players.all()]
    counts = sorted(statistics.bare_counts(store, 1, ("hits", "pitching_wins")))
    league = statistics.league_total(store, 1)
    return league, statistics.totals(store, 1), statistics.games_played(store, 1, "regular"), careers, counts


@pytest.fixture
def played(new):
    runner = new(teams=2, games=3)
    while runner.store.fixtures.any_unplayed():
        list(days.advance(runner, 5, as_suggested=True, plays="all"))
    return runner


def next_season(runner):
    runner.run_at_once(NextSeason(runner.store.campaign.today + timedelta(200)))


def test_a_past_season_reads_the_same_without_its_box_scores(played, monkeypatch):
    store = played.store
    before = reports(store)
    assert any(row.led for history in before[3] for row in history.rows)
    next_season(played)
    monkeypatch.setattr(Boxes, "with_starters", lambda *_: pytest.fail("A box score was read."))
    monkeypatch.setattr(Boxes, "of", lambda _, season, player: [] if season == 2 else pytest.fail("It was read."))
    assert reports(store) == before


def test_a_correction_changes_the_totals_and_undo_brings_them_back(played):
    store = played.store
    next_season(played)
    before = dump(played)
    played.run_at_once(EnterScore(store.fixtures.of(1)[0].id, 9, 0, drops_lines=True))
    assert statistics.fresh_summary(store, 1, playoffs=False)
    assert {games["games"] for games in statistics.games_played(store, 1, "regular").by_team.values()} == {2}
    assert max(row.figures["games"] for row in leaders(store, 1).rows) == 2
    assert checking.problems(store) == []
    played.undo()
    assert dump(played) == before
    assert max(row.figures["games"] for row in leaders(store, 1).rows) == 3


def test_check_finds_wrong_totals_and_stale_ones_are_not_read(played):
    store = played.store
    right = statistics.totals(store, 1)
    next_season(played)
    tamper(played, "UPDATE total SET counts = json_set(counts, '$[0][1].walks', 99) WHERE id = 1")
    assert checking.problems(store) == ["The totals that are kept for season 1 do not match its box scores."]
    tamper(played, "UPDATE summary SET stamp = '[1,1]'")
    assert statistics.totals(store, 1) == right


@pytest.mark.parametrize("sport", ["baseball", "tlachtli"])
def test_an_upgrade_totals_every_past_season_and_takes_no_undo_step(sport, tmp_path, reopen):
    path = shutil.copy(Path(__file__).parents[1] / f"store/formats/{sport}-1.sideline", tmp_path)
    store = reopen(Path(path)).store
    past = range(1, store.campaign.season.number)
    assert past
    assert all(statistics.fresh_summary(store, season, playoffs=False) for season in past)
    assert not store._database.execute_sql("""SELECT 1 FROM step WHERE images LIKE '%"summary"%'""").fetchall()
    assert checking.problems(store) == []
