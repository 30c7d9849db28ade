from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from helpers import dump, import_text, injure, tamper
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days
from sideline.services.files import backups, campaigns, recovery
from sideline.store import backup_maker
from sideline.store.backups import Backup, backups_to_keep


def made(runner):
    return backups.backups_of(runner.store.path).all()


def test_an_import_and_a_long_advance_leave_the_state_before_them(herons, reopen):
    before = dump(herons)
    list(days.advance(herons, 7, as_suggested=True))
    list(days.advance(herons, 2, as_suggested=True))
    import_text(herons, "Name\nAbe Inkwell")
    assert [(each.why, each.contents().today) for each in made(herons)] == [
        ("before an import", date(2028, 3, 5)),
        ("before an advance", date(2028, 2, 25)),
        ("before an import", date(2028, 2, 25)),
    ]
    copy = reopen(made(herons)[1].path)
    assert (dump(copy), "backup" in copy.store.why_read_only) == (before, True)


def test_an_unchanged_campaign_is_not_backed_up_twice_and_play_is_only_now_and_then(herons, monkeypatch):
    for _ in range(3):
        herons.backup_maker.back_up("on opening", in_background=True)
    injure(herons, "Rosa Pinwheel", "AGY")
    herons.backup_maker.back_up_if_due("in play")
    assert [each.why for each in made(herons)] == ["on opening", "before an import"]
    monkeypatch.setattr(backup_maker, "EVERY", timedelta())
    herons.backup_maker.back_up_if_due("in play")
    assert made(herons)[0].why == "in play"


def test_thinning_keeps_the_recent_and_the_first_of_each_day_and_week():
    monday = datetime(2028, 1, 3, 19)
    every = [
        Backup(Path(), monday + timedelta(day, minutes=15 * each), "in play")
        for day in range(140)
        for each in range(12)
    ]
    upgrade = Backup(Path(), monday + timedelta(minutes=1), "before an upgrade")
    kept = backups_to_keep([upgrade, *every])
    assert kept == {upgrade, *every[-8:], *every[::12][-7:], *every[:: 12 * 7][-12:]}


def test_the_folder_is_thinned_as_it_goes(herons):
    for _ in range(12):
        injure(herons, "Rosa Pinwheel", "AGY")
        herons.backup_maker.back_up("in play")
    assert 9 <= len(made(herons)) <= 10  # the eight newest and the day's first, or two days' at midnight


def test_restoring_keeps_the_current_file_so_that_it_can_be_taken_back(herons, reopen):
    path, early = herons.store.path, dump(herons)
    herons.backup_maker.back_up("in play")
    injure(herons, "Rosa Pinwheel", "AGY")
    late = dump(herons)
    herons.store.close()
    for wanted in (early, late):
        backups.restore(path, made(herons)[0])
        with closing((runner := reopen(path)).store):
            assert dump(runner) == wanted


def test_a_campaign_that_is_open_elsewhere_is_not_replaced(herons):
    with closing(campaigns.open_campaign(herons.store.path).store), pytest.raises(Refusal, match="another Sideline"):
        backups.restore(herons.store.path, made(herons)[0])


def test_damage_in_a_large_file_is_found_before_anything_is_written(herons, monkeypatch):
    path, had = herons.store.path, made(herons)
    (page,) = herons.store._database.execute_sql("SELECT rootpage FROM sqlite_master WHERE name = 'frame'").fetchone()
    herons.store.close()
    data = bytearray(path.read_bytes())
    data[(page - 1) * int.from_bytes(data[16:18])] = 0x77
    path.write_bytes(data)
    monkeypatch.setattr(campaigns, "_CHECKED_AT_ONCE", 0)
    with closing((runner := campaigns.open_campaign(path, defer_check=True)).store):
        runner.backup_maker.back_up("on opening", in_background=True)
        with pytest.raises(Refusal, match="damaged"):
            injure(runner, "Rosa Pinwheel", "AGY")
    assert (path.read_bytes(), made(herons)) == (data, had)


def test_a_backup_that_cannot_be_made_stops_nothing_and_is_reported(new, home):
    home.write_text("a file where the folder should be")
    import_text(runner := new(), "Name\nAbe Inkwell")
    assert len(runner.store.players.all()) == 1
    assert "No backup could be made" in str(runner.backup_maker.take_error())


def test_looking_through_the_backups_by_restoring_them_loses_no_state(herons):
    path = herons.store.path
    list(days.advance(herons, 8, as_suggested=True))
    herons.store.close()
    before = set(made(herons))
    for _ in range(12):
        backups.restore(path, made(herons)[-1])
        campaigns.open_to_change(path).store.close()
    assert before < set(made(herons))
    assert date(2028, 3, 4) in [each.contents().today for each in made(herons)]


def test_a_backup_of_the_fault_itself_is_passed_over(herons):
    herons.backup_maker.back_up("in play")
    tamper(herons, "UPDATE log SET kind = 'rumour'")
    herons.backup_maker.back_up("in play")
    assert recovery.latest_sound(herons.store.path) == made(herons)[1]
