"""Stop, at beats from the first of a long job to its last, leaves nothing half done."""

import shutil
import threading
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import pytest

from helpers import dump, injure
from sideline import pulse
from sideline.services.calendar import days
from sideline.services.calendar.off_season.commands import FinishOffSeason
from sideline.services.files import backups, campaigns, checking, exporting
from sideline.services.reports import statistics

FORMATS = Path(__file__).parents[1] / "store" / "formats"


@contextmanager
def stopped_after(last):
    beats = count()
    with suppress(pulse.Stopped), pulse.listening(lambda _: next(beats) < last):
        yield


def stop_later_and_later(job, check_untouched):
    """Stops the job after 0, 2, 8, 26… beats, until it ends first. Returns how often it was stopped."""
    stops = 0
    while True:
        with stopped_after(3**stops - 1):
            job()
            return stops
        check_untouched()
        stops += 1


def stop_on(runner, job):
    before = dump(runner), runner.step_name(redo=False)

    def check():
        assert (dump(runner), runner.step_name(redo=False)) == before

    return stop_later_and_later(job, check)


@pytest.fixture
def played(new):
    runner = new(teams=2, games=2)
    list(days.advance(runner, days.days_to_the_end(runner.store), as_suggested=True, plays="all"))
    return runner


def test_the_off_season_and_its_undo_and_redo(played):
    before = dump(played)
    assert stop_on(played, lambda: played.run_at_once(FinishOffSeason())) > 3
    after = dump(played)
    assert played.store.campaign.season.number == 2
    assert stop_on(played, played.undo) > 3
    assert dump(played) == before
    assert stop_on(played, played.redo) > 3
    assert dump(played) == after


def test_a_stopped_check_finds_no_fault(played):
    found = []
    assert stop_on(played, lambda: found.append(checking.problems(played.store))) > 3
    assert found == [[]]


def test_totals_that_were_stopped_half_way_come_out_right(played):
    store = played.store
    with store.snapshot() as fresh:
        expected = {stint: figures["AB"] for stint, figures in statistics.totals(fresh, 1).items()}
    for last in range(12):
        with store.snapshot() as copy:
            with stopped_after(last), pulse.stoppable():
                statistics.totals(copy, 1)
            assert {stint: figures["AB"] for stint, figures in statistics.totals(copy, 1).items()} == expected


def test_files_are_not_begun(herons, tmp_path):
    (folder := tmp_path / "out").mkdir()

    def write():
        with pulse.stoppable():
            exporting.export_file(herons.store, "roster", "xlsx", folder / "file")

    def copy():
        with pulse.stoppable():
            herons.store.save_as(folder / "file")

    def check():
        assert not list(folder.iterdir())

    for job in (write, copy, lambda: campaigns.create(folder / "file", "baseball", teams=1, players=2)):
        assert stop_later_and_later(job, check)
        (folder / "file").unlink()


def test_an_upgrade_leaves_the_old_file(tmp_path):
    path = Path(shutil.copy(FORMATS / "tlachtli-1.sideline", tmp_path / "old.sideline"))
    before = path.read_bytes()

    def check():
        assert path.read_bytes() == before

    assert stop_later_and_later(lambda: campaigns.open_campaign(path).store.close(), check) > 3
    assert path.read_bytes() != before


def test_a_restore_leaves_the_campaign(herons, monkeypatch):
    herons.backup_maker.back_up("in play")
    injure(herons, "Rosa Pinwheel", "AGY")
    path = herons.store.path
    herons.store.close()
    before = path.read_bytes()
    listed = backups.backups_of(path).all()
    monkeypatch.setattr(pulse, "aside", lambda work: work())  # so that Stop is heard at once
    with pytest.raises(pulse.Stopped), pulse.listening(lambda _: False):
        backups.restore(path, listed[0])
    assert path.read_bytes() == before
    assert backups.backups_of(path).all() == listed


def test_stop_is_not_heard_where_work_cannot_be_dropped(herons):
    with pulse.listening(lambda _: False):
        assert herons.store.players.all()


def test_work_aside_is_on_another_thread_only_for_a_listener():
    assert pulse.aside(threading.current_thread) is threading.current_thread()
    with pulse.listening(lambda _: True):
        assert pulse.aside(threading.current_thread) is not threading.current_thread()
