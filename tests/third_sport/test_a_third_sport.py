"""A new sport needs only its own folders and its key in the registry. The folders beside this file are such a sport."""

import json
from pathlib import Path

import pytest

from published import crawl
from sideline import rules
from sideline.rules.registry import SPORT_KEYS
from sideline.services import sports
from sideline.services.league import bundled
from sideline_resources import resource
from sideline_ui import sports as ui_sports
from sideline_ui.cli.main import main

HERE = Path(__file__).parent


@pytest.fixture
def league(monkeypatch, tmp_path):
    for package, folder in ((rules, "rules"), (sports, "services"), (ui_sports, "ui")):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(HERE / folder)])

    def with_skittles(*parts):
        return HERE.joinpath("resources", *parts) if parts[0] == "skittles" else resource(*parts)

    monkeypatch.setattr(bundled, "resource", with_skittles)
    SPORT_KEYS.append("skittles")
    path = tmp_path / "inn.sideline"
    try:
        assert main(["new", str(path), "--sport", "skittles", "--sample"]) == 0
        yield path
    finally:
        SPORT_KEYS.remove("skittles")


def test_it_plays_a_season_and_exports_prints_and_checks_it(league, tmp_path, capsys, qapp):
    def run(command, *words):
        capsys.readouterr()
        assert main([command, str(league), *words]) == 0, capsys.readouterr().err
        return capsys.readouterr().out

    run("advance", "--to-end", "--play")
    assert " pins" in run("recap").partition("WHO DID WHAT")[2]
    standings = json.loads(run("export", "standings", "--format", "json"))
    stats = json.loads(run("export", "stats", "--format", "json"))
    assert [row["wins"] + row["losses"] + row["draws"] for row in standings] == [30, 30]
    assert sum(row["pins"] for row in stats) == sum(row["scored"] for row in standings)
    bowling = json.loads(run("export", "bowling", "--format", "json"))
    assert [row["pins"] for row in bowling] == [row["pins"] for row in stats]
    assert "is sound" in run("check")
    for pages in ("pack", "standings", "statistics", "scoresheet"):
        assert run("print", pages, "-o", str(tmp_path / "out.pdf")).startswith("Wrote")
    assert "The draft is over" in run("next-season")
    run("publish", "-o", str(tmp_path / "site"))
    assert "season-1/bowling.html" in crawl(tmp_path / "site")
    assert "Pins" in (tmp_path / "site/games/1.html").read_text()
    assert "is sound" in run("check")


def test_every_shared_screen_opens_on_it(league, reopen, open_window):
    app = open_window(reopen(league))
    assert not {"diamond", "court"} & set(app.sidebar.buttons)
    for screen in app.sidebar.buttons:
        assert app.go(screen).isVisible()
