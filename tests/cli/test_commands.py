import json
import os
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage

from helpers import HERONS
from sideline.rules.tlachtli.court import Hex
from sideline.services.files import campaigns
from sideline.services.league.settings import SetHouseRule
from sideline.services.sports.tlachtli import free_play
from sideline_ui import system
from sideline_ui.cli.main import main
from sideline_ui.screens import screen_titles
from sideline_ui.sports.registry import all_plugins


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run_one(line, code=0):
        try:
            assert main(shlex.split(line)) == code
        except SystemExit as stop:
            assert stop.code == code
        said = capsys.readouterr()
        return said.err if code else said.out

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", os.environ["QT_QPA_PLATFORM"])
    Path("herons.csv").write_text(HERONS, encoding="utf-8")
    run_one("new c.sideline --sport baseball --start 2028-02-25")
    run_one("import c.sideline herons.csv")
    return run_one


def test_a_managers_day(run, qapp):
    assert "AGY −1" in run("injure c.sideline --player 'Rosa Pinwheel' --attribute AGY --roll 19")
    assert "back 3 March 2028" in run("injure c.sideline --player 'Dell Oxbow' --attribute AGY --roll 20 3")
    assert "Rosa Pinwheel: AGY −1 healed by 2♦" in run("advance c.sideline --card 2d")
    assert run("undo c.sideline") == "Undone: next day.\n"
    rosa, dell, _ = json.loads(run("export c.sideline roster --format json"))
    assert (rosa["current"]["AGY"], dell["out_until"], dell["number"]) == (12, "2028-03-03", "00")
    assert run("redo c.sideline") == "Redone: next day.\n"
    run("print c.sideline sheets -o c.pdf")
    assert len(PdfReader("c.pdf").pages) == 3


@pytest.mark.parametrize(
    ("line", "code", "why"),
    [
        ("new c.sideline --sport baseball", 1, "never overwrites"),
        ("new d.sideline --sport baseball --teams -1", 1, "cannot be -1"),
        ("new d.sideline --sport baseball --players 3", 2, "goes with --teams"),
        ("new d.sideline --sport baseball --start 2027-02-29", 2, "not a date"),
        ("new nowhere/d.sideline --sport baseball", 1, "cannot be made"),
        ("gone.sideline", 1, "no campaign file"),
        ("dance c.sideline", 2, "invalid choice"),
        ("import c.sideline gone.csv", 1, "cannot be read"),
        ("injure c.sideline --player Rosa --attribute AGY", 1, "Did you mean Rosa Pinwheel?"),
        ("injure c.sideline --player 'Dell Oxbow' --number 0 --attribute AGY", 1, "with number 0"),
        ("injure c.sideline --player 'Dell Oxbow' --attribute REF", 1, "not an attribute"),
        ("injure c.sideline --player 'Dell Oxbow' --attribute AGY --roll 19 3", 1, "3 cannot be used"),
        ("injure c.sideline --player 'Dell Oxbow' --attribute AGY --roll 0", 1, "1 to 20"),
        ("advance c.sideline --card 1x --days 3", 1, "not a card"),
        ("advance c.sideline --card 2d --team Foxes", 1, "no team called"),
        ("advance c.sideline --days 0", 1, "cannot be 0"),
        ("odds challenge 3@9 101@8", 1, "cannot be 101"),
        ("odds challenge 3 4@8", 1, "not a pool"),
        ("simulate --sport baseball --games 0", 1, "cannot be 0"),
        ("odds goal --attack 13 --athletics 14 --range 4", 1, "0 to 3"),
        ("simulate --sport tlachtli --games 1 --rules c.sideline", 1, "no rules for tlachtli"),
        ("advance c.sideline --to-end", 1, "no schedule"),
        ("new d.sideline --sport baseball --teams 3 --games 3", 1, "left over"),
        ("redo c.sideline", 1, "nothing to redo"),
        ("export c.sideline roster -o c.sideline", 1, "will not be overwritten"),
        ("print c.sideline sheets -o c.sideline", 1, "will not be overwritten"),
        ("print c.sideline sheets -o nowhere/c.pdf", 1, "cannot be written"),
        ("picture c.sideline court -o c.png", 1, "no court screen"),
        ("picture c.sideline today -o c.png --size 10x10", 1, "cannot be smaller"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(run, qapp, line, code, why):
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    assert why in run(line, code)
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


def test_a_20_alone_rolls_the_second_die(run):
    run("injure c.sideline --player 'Dell Oxbow' --attribute AGY --roll 20")
    assert len(json.loads(run("export c.sideline injuries --format json"))[0]["dice"].split()) == 2


def test_a_dry_run_changes_nothing(run):
    Path("more.csv").write_text("Name\nAbe Inkwell\n")
    before = Path("c.sideline").read_bytes()
    assert "1 added" in run("import c.sideline more.csv --dry-run")
    assert Path("c.sideline").read_bytes() == before


def test_a_seed_makes_a_run_repeatable(run):
    def season(name, seed):
        run(f"new {name} --sport tlachtli --teams 2 --players 4 --start 2028-01-01 --seed {seed}")
        run(f"advance {name} --days 5 --seed {seed}")
        return run(f"export {name} roster"), run(f"export {name} log")

    assert season("a", 4) == season("b", 4) != season("d", 5)


def test_every_screen_has_a_picture_in_both_themes(run, qapp):
    run("new t.sideline --sport tlachtli --teams 2 --games 2")
    run("new b.sideline --sport baseball --teams 2")
    for look in ("dark", "light"):
        for screen in screen_titles(all_plugins()):
            run(f"picture {'b' if screen == 'diamond' else 't'}.sideline {screen} -o p.png --theme {look}")
            picture = QImage("p.png")
            assert (picture.width(), picture.height()) == (1366, 768)
            assert (picture.pixelColor(700, 26).lightness() < 128) == (look == "dark")


def start(*words, code="-m sideline_ui"):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and key != "QT_QPA_PLATFORM"}
    command = [sys.executable, *shlex.split(code), *words]
    return subprocess.run(command, env=bare | {"LC_ALL": "C"}, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_window_says_what_to_do_and_printing_still_works(run):
    window = start()
    assert (window.returncode, window.stderr.count("\n")) == (1, 1)
    assert "no display" in window.stderr
    printed = start("print", "c.sideline", "sheets", "-o", "c.pdf")
    assert (printed.returncode, printed.stderr) == (0, "")


def test_commands_that_do_not_draw_do_not_load_qt(run):
    script = "import sys; from sideline_ui.cli.main import main; main(); print('PySide6' in sys.modules)"
    assert start("advance", "c.sideline", "--card", "2d", code=f'-c "{script}"').stdout.endswith("injury.\nFalse\n")


@pytest.mark.parametrize(
    ("tool", "command"),
    [
        ("apt-get", "sudo apt-get install libxcb-icccm4"),
        ("dnf", "sudo dnf install 'libxcb-icccm.so.4()(64bit)'"),
        ("pacman", "sudo pacman -S xcb-util-wm"),
    ],
)
def test_a_missing_library_comes_with_its_install_command(run, monkeypatch, tool, command):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", "never reached")
    monkeypatch.setattr(system, "_loads", lambda library: "icccm" not in library)
    monkeypatch.setattr("shutil.which", lambda name: name == tool)
    assert run("c.sideline", 1).endswith(f"    {command}\n")


def test_a_new_process_finds_the_roll_that_was_left_open(jaguars):
    jaguars.run(free_play.MoveSuit(1, Hex(14, 9)))
    jaguars.run(free_play.AttackBall(1, "Gun", Hex(14, 8)))
    jaguars.answer("6")
    assert start("undo", str(jaguars.store.path)).stdout == "Took back an entry. Waiting for: Gun at the ball.\n"


def test_the_odds_of_a_challenge(run):
    assert json.loads(run("odds challenge 3@9 4@8 --json")) == {"win": 0.286497, "tie": 0.292167, "lose": 0.421336}
    assert "28.6497%" in run("odds challenge 3@9 4@8")


def test_a_simulation_is_repeatable_and_takes_a_campaigns_rules(run, reopen):
    line = "simulate --sport baseball --games 8 --seed 2 --json"
    usual = json.loads(run(line))
    assert usual == json.loads(run(f"{line} --rules c.sideline"))
    assert usual["first_side_wins"] + usual["second_side_wins"] == usual["games"] == 8
    reopen(Path("c.sideline")).run(SetHouseRule("innings", 3))
    assert json.loads(run(f"{line} --rules c.sideline"))["strikeouts"] < usual["strikeouts"] * 0.7


def test_the_odds_of_a_check_and_a_goal_and_a_simulated_match(run):
    assert json.loads(run("odds check --bonus 14 --difficulty 20 --json")) == {"win": 0.5}
    assert json.loads(run("odds goal --attack 13 --athletics 14 --range 1 --json"))["win"] == 0.45
    found = json.loads(run("simulate --sport tlachtli --games 3 --seed 1 --opponent random --json"))
    assert (found["games"], found["first_side_wins"], found["goals"]) == (3, 3, 3)


def test_only_tlachtli_simulates_a_medium_opponent(run):
    found = json.loads(run("simulate --sport tlachtli --games 1 --seed 1 --opponent medium --json"))
    assert found != json.loads(run("simulate --sport tlachtli --games 1 --seed 1 --json"))
    assert "Only Tlachtli has a medium level" in run("simulate --sport baseball --games 1 --opponent medium", 1)


def test_a_season_on_the_command_line(run):
    run("new s.sideline --sport baseball --teams 3 --games 2 --seed 1")
    assert "has not been played. Use --play" in run("advance s.sideline --to-end")
    run("advance s.sideline --to-end --play")
    games, ranked, stats = (
        json.loads(run(f"export s.sideline {name} --format json")) for name in ("schedule", "standings", "stats")
    )
    runs = sum(game["home_score"] + game["away_score"] for game in games)
    assert runs == sum(team["scored"] for team in ranked) == sum(player["runs"] for player in stats)


def test_a_trade_and_a_seasons_export(run):
    Path("owls.csv").write_text("Team,Name,Number\nOwls,Abe Inkwell,12\n", encoding="utf-8")
    run("import c.sideline owls.csv")
    assert "new shirt is number 1" in run("trade c.sideline --player 'rosa pinwheel' --to owls")
    assert "plays for Owls already" in run("trade c.sideline --player 'Rosa Pinwheel' --to Owls", 1)
    assert "no team called" in run("trade c.sideline --player 'Rosa Pinwheel' --to Foxes", 1)
    assert "is traded to Owls" in run("export c.sideline log --season 1")
    assert "There is no season 2" in run("export c.sideline stats --season 2 -o stats.csv", 1)
    assert not Path("stats.csv").exists()
    assert run("undo c.sideline") == "Undone: trade.\n"


def test_a_recap_is_printed_while_the_campaign_is_open_elsewhere(run):
    run("injure c.sideline --player 'Dell Oxbow' --attribute AGY --roll 20 3")
    with closing(campaigns.open_to_change(Path("c.sideline")).store):
        assert run("recap c.sideline").startswith("Dell Oxbow out until 3 Mar\nc · Friday 25 February 2028\n")
        assert run("recap c.sideline --days 1 --team herons --format markdown").startswith("## Dell Oxbow out")
    assert "no team called “Owls”" in run("recap c.sideline --team Owls", 1)
    assert "number of days" in run("recap c.sideline --days 0", 1)
