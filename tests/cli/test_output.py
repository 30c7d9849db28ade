"""Output that is closed, full or a link."""

import errno
import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from openpyxl import load_workbook

from helpers import table
from sideline_ui.cli.main import main

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX links, permissions and pipes")


class Failing(io.BytesIO):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def write(self, data):
        raise OSError(self.number, os.strerror(self.number))


def stream(number):
    return io.TextIOWrapper(Failing(number)) if number else None


@pytest.fixture
def league(new):
    return new(teams=2, games=3)


@pytest.mark.parametrize("number", [errno.EPIPE, errno.ENOSPC, None])
def test_a_change_runs_to_its_end_whatever_becomes_of_its_report(league, monkeypatch, number):
    monkeypatch.setattr(sys, "stdout", stream(number))
    monkeypatch.setattr(sys, "stderr", stream(number))
    path = str(league.store.path)
    assert main(["advance", path, "--to-end", "--play"]) == 0
    assert None not in [game["home_score"] for game in table(league, "schedule")]
    assert main(["undo", path]) == 0
    assert main(["undo", path]) == 1


@pytest.mark.parametrize(("number", "status"), [(errno.EPIPE, 0), (errno.ENOSPC, 1), (None, 1)])
@pytest.mark.parametrize("line", ["export FILE roster", "odds check --bonus 1 --difficulty 5"])
def test_lost_output_fails_a_command_that_only_prints(league, capsys, monkeypatch, line, number, status):
    monkeypatch.setattr(sys, "stdout", stream(number))
    assert main([str(league.store.path) if word == "FILE" else word for word in line.split()]) == status
    assert ("could not be written" in capsys.readouterr().err) == bool(status)


def test_a_real_closed_pipe_is_quiet_to_the_last(league):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "sideline_ui", "advance", league.store.path, "--to-end", "--play"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert None not in [game["home_score"] for game in table(league, "schedule")]


def test_what_is_sent_to_the_null_device_does_not_come_out_of_a_pipe(league):
    command = [sys.executable, "-m", "sideline_ui", "export", league.store.path, "standings", "-o", os.devnull]
    assert b"team,wins" not in subprocess.run(command, capture_output=True, check=True).stdout


def test_a_dash_is_standard_output(league, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["export", str(league.store.path), "standings", "-o", "-"]) == 0
    assert (capsys.readouterr().out[:9], Path("-").exists()) == ("team,wins", False)


@posix
def test_a_link_is_written_through_but_never_onto_a_campaign(league, tmp_path, capsys):
    target = tmp_path / "kept.csv"
    target.touch()
    target.chmod(0o640)
    export = ["export", str(league.store.path), "standings", "-o"]
    for name, to, status in (("a.csv", target, 0), ("b.csv", league.store.path, 1), ("c.csv", "c.csv", 1)):
        (tmp_path / name).symlink_to(to)
        assert main([*export, str(tmp_path / name)]) == status
        assert (tmp_path / name).is_symlink()
    assert ("team,wins" in target.read_text(encoding="utf-8"), target.stat().st_mode & 0o777) == (True, 0o640)
    assert "will not be overwritten" in capsys.readouterr().err


@posix
def test_standard_output_by_name_is_added_to_and_not_replaced(league, tmp_path):
    kept = tmp_path / "kept.txt"
    kept.write_bytes(b"before\n")
    command = [sys.executable, "-m", "sideline_ui", "export", league.store.path, "standings", "-o", "/dev/stdout"]
    with kept.open("ab") as appending:
        subprocess.run(command, stdout=appending, check=True)
    assert kept.read_bytes().startswith(b"before\nteam,wins")


@posix
@pytest.mark.parametrize(("words", "start"), [("export standings", b"team,wins"), ("print standings", b"%PDF")])
def test_a_descriptor_keeps_its_place_and_gets_nothing_but_the_output(league, tmp_path, capsys, qapp, words, start):
    verb, what = words.split()
    with (tmp_path / "out").open("wb", buffering=0) as out:
        out.write(b"<")
        assert main([verb, str(league.store.path), what, "-o", f"/dev/fd/{out.fileno()}"]) == 0
        out.write(b">")
    written = (tmp_path / "out").read_bytes()
    assert (written.startswith(b"<" + start), written[-1:], capsys.readouterr().out) == (True, b">", "")


@posix
def test_a_named_pipe_is_written_through(league, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert main(["export", str(league.store.path), "standings", "-o", str(pipe)]) == 0
        assert (reader.read()[:9], pipe.is_fifo()) == (b"team,wins", True)


def test_a_workbook_needs_no_temporary_folder(league, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert main(["export", str(league.store.path), "standings", "-o", str(tmp_path / "out.xlsx")]) == 0
    sheet = load_workbook(tmp_path / "out.xlsx").active
    assert (sheet.max_row, sheet.freeze_panes) == (3, "A2")
