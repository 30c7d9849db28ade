"""Files that cannot be used, cannot be written to, or are in use."""

import os
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from helpers import dump, injure, start_a_game, tamper
from sideline.rules.refusal import Refusal
from sideline.services.calendar import days
from sideline.services.files import campaigns, checking, error_log
from sideline.services.league import players
from sideline.store import tables
from sideline_ui.cli.main import main
from system_limits import moves_an_open_file, needs_links


def overwritten(at, new):
    return lambda data: data[:at] + new + data[at + len(new) :]


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:50], "cut short"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (overwritten(0, b"XXXX"), "damaged"),
        (overwritten(16, b"\0\3"), "damaged"),
        (overwritten(4096 * 3, b"\xff" * 4096), "damaged"),
        (overwritten(68, b"ELSE"), "not a Sideline campaign"),
        (lambda data: b"Name,Number\n" * 20, "not a Sideline campaign"),
        (overwritten(60, (tables.FORMAT_VERSION + 1).to_bytes(4)), "newer Sideline"),
    ],
    ids=range(10),
)
@pytest.mark.parametrize("command", ["check", "advance"])
def test_a_bad_file_is_told_apart_left_alone_and_offered_its_backup(herons, capsys, spoil, why, command):
    path = herons.store.path
    herons.store.close()
    path.write_bytes(data := spoil(path.read_bytes()))
    assert main([command, str(path)]) == 1
    said = capsys.readouterr().err
    assert why in said
    assert "Its latest sound backup was made on" in said
    assert path.read_bytes() == data
    assert [each.name for each in path.parent.glob("*.sideline*")] == [path.name]


@pytest.mark.parametrize(
    ("sql", "why"),
    [
        ("UPDATE player SET attributes = json_set(attributes, '$.AGY', 99)", "Rosa Pinwheel: AGY runs from 1 to 20"),
        ("UPDATE player SET traits = json_set(traits, '$[0].points', 4) WHERE id = 1", "these have 8"),
        ("UPDATE player SET team_id = 9 WHERE id = 2", "Row 2 of the player table belongs to a team that is missing"),
        ("UPDATE player SET name = 'Dell Oxbow', number = '00'", "same number"),
        ("UPDATE campaign SET house_rules = json_set(house_rules, '$.innings', 0)", "Innings can be"),
        ("UPDATE campaign SET today = 'soon'", "campaign table"),
        ("DELETE FROM campaign", "settings are missing"),
        ("UPDATE injury SET day = '2030-01-01'", "dated after today"),
        ("UPDATE draw SET card = '[14, \"d\"]'", "not in the deck"),
        ("UPDATE draw SET card = '[1, \"s\"]'", "one card twice"),
        ('UPDATE step SET images = \'[["player", {"id": 1}, null]]\'', "undo history"),
        ("DROP TABLE frame", "frame table is missing"),
        ("CREATE TRIGGER t AFTER INSERT ON log BEGIN DELETE FROM player; END", "triggers"),
    ],
)
def test_the_check_names_each_fault_in_a_sentence(herons, capsys, sql, why):
    injure(herons, "Rosa Pinwheel", "AGY")
    list(days.advance(herons, 2, as_suggested=True))
    assert main(["check", str(herons.store.path)]) == 0
    tamper(herons, sql)
    assert main(["check", str(herons.store.path)]) == 1
    assert why in capsys.readouterr().err


@pytest.mark.parametrize(
    ("sport", "sql", "why"),
    [
        ("baseball", "UPDATE fixture SET home_score = home_score + 50 WHERE id = 1", "do not add up"),
        ("baseball", "UPDATE game SET value = json_set(value, '$.sides[0].runs', 3)", "does not balance"),
        ("baseball", "UPDATE game SET value = json_set(value, '$.bases[0]', 999)", "runner is not in the game"),
        ("tlachtli", "UPDATE game SET value = json_set(value, '$.board.ball[0]', 90)", "off the court"),
    ],
)
def test_the_check_reads_games_and_results(new, sport, sql, why):
    list(days.advance(runner := new(sport, teams=2, games=2), 1, as_suggested=True, plays="all"))
    start_a_game(runner)
    assert checking.problems(runner.store) == []
    tamper(runner, sql)
    assert why in " ".join(checking.problems(runner.store))


def test_any_flipped_bytes_give_an_answer_and_never_an_unforeseen_error(new, tmp_path, capsys, home):
    list(days.advance(runner := new(teams=2, games=2, players=10), 2, as_suggested=True, plays="all"))
    sound, luck, path = runner.store.path.read_bytes(), Random(1), tmp_path / "flipped.sideline"
    used = [at for at, byte in enumerate(sound) if byte]
    for _ in range(60):
        data = bytearray(sound)
        for at in luck.sample(used, 3):
            data[at] ^= 1 << luck.randrange(8)
        path.write_bytes(data)
        assert main(["check", str(path)]) in (0, 1)
        assert "did not expect" not in capsys.readouterr().err, (home / "errors.log").read_text()
        assert path.read_bytes() == data


def test_a_read_only_file_opens_for_viewing(herons, reopen, capsys):
    (path := herons.store.path).chmod(0o444)
    viewer, before = reopen(path), path.read_bytes()
    assert len(viewer.store.players.all()) == 3
    for attempt in (viewer.undo, lambda: viewer.run(players.SetStarter(1, False)), lambda: viewer.run(days.NextDay())):
        with pytest.raises(Refusal, match=r"viewing only.*read-only"):
            attempt()
    assert (main(["export", str(path), "roster"]), main(["advance", str(path)])) == (0, 1)
    assert "read-only" in capsys.readouterr().err
    assert path.read_bytes() == before


def test_a_second_writer_is_told_and_a_crash_leaves_no_lock(herons, capsys):
    path = herons.store.path
    script = "import sys, pathlib; from sideline.services.files import campaigns as c; "
    script += "held = c.open_campaign(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        assert (main(["advance", str(path)]), main(["export", str(path), "log"]), main(["check", str(path)])) == (
            1,
            0,
            0,
        )
        assert "open in another Sideline window" in capsys.readouterr().err
        first.kill()
    assert list(path.parent.glob(".*.lock"))
    assert main(["advance", str(path)]) == 0
    assert not list(path.parent.glob(".*.lock"))


@needs_links
def test_the_lock_holds_within_one_process_and_through_a_link(herons, tmp_path):
    (link := tmp_path / "link.sideline").symlink_to(herons.store.path)
    with closing(campaigns.open_to_change(herons.store.path).store), pytest.raises(Refusal, match="another Sideline"):
        campaigns.open_to_change(link)


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on file size")
def test_a_write_that_the_system_refuses_leaves_the_last_whole_action(herons, tmp_path):
    path, before = herons.store.path, dump(herons)
    (roster := tmp_path / "many.csv").write_text("Name\n" + "\n".join(f"Extra{index}" for index in range(500)))
    script = f"import resource, sys; resource.setrlimit(resource.RLIMIT_FSIZE, ({path.stat().st_size},) * 2); "
    script += "from sideline_ui.cli.main import main; sys.exit(main())"
    done = subprocess.run([sys.executable, "-Bc", script, "import", path, roster], capture_output=True, text=True)
    assert (done.returncode, "nothing was changed: the disk" in done.stderr) == (1, True), done.stderr
    assert (dump(herons), checking.problems(herons.store)) == (before, [])


@moves_an_open_file
def test_a_file_that_is_deleted_while_open_can_still_be_saved_as_a_copy(herons, reopen, tmp_path):
    before = dump(herons)
    herons.store.path.unlink()
    with pytest.raises(Refusal, match="moved or deleted"):
        herons.run(players.SetStarter(1, False))
    herons.store.save_as(tmp_path / "rescued.sideline")
    assert dump(reopen(tmp_path / "rescued.sideline")) == before


def test_an_unforeseen_error_on_the_command_line_names_the_log(herons, monkeypatch, capsys, home):
    before = dump(herons)
    monkeypatch.setattr(days, "_welcome_back", lambda action: 1 / 0)
    assert main(["advance", str(herons.store.path)]) == 1
    said = capsys.readouterr().err
    assert (str(home / "errors.log") in said, "Traceback" in said) == (True, False)
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    assert dump(herons) == before


def test_a_full_error_log_is_set_aside_and_one_that_cannot_be_written_is_told_in_full(home):
    home.mkdir()
    (home / "errors.log").write_text("x" * 1_000_000)
    error_log.explain(ValueError("100% new"))
    assert "ValueError: 100% new" in (home / "errors.log").read_text()
    assert (home / "errors.log.1").stat().st_size == 1_000_000
    (home / "errors.log").unlink()
    (home / "errors.log").mkdir()
    assert "ValueError: lost" in str(error_log.explain(ValueError("lost")))
