"""The manual says what the program does."""

import re
import shlex
import subprocess
import sys
from itertools import chain
from pathlib import Path

import pytest

from sideline.rules.house_rules import OPTIONS
from sideline.rules.rulebook import RULES
from sideline_ui.cli.main import main

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


def test_every_example_runs(tmp_path, monkeypatch, qapp, capsys):
    monkeypatch.chdir(tmp_path)
    Path("example.csv").write_text(blocks("files.md", "csv")[0], encoding="utf-8")
    pages = sorted(PAGES, key=lambda page: (page != "command-line.md", page))  # it makes the campaign that others use
    lines = [line for page in pages for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("sideline ")]
    assert len(commands) > 10
    for words in (*commands, ["import", "league.sideline", "example.csv"]):
        assert main(words) == 0, capsys.readouterr().err


def test_every_command_and_flag_is_documented_and_no_other(capsys):
    def help_of(*words):
        with pytest.raises(SystemExit):
            main([*words, "--help"])
        return capsys.readouterr().out

    names = re.findall(r"^    ([a-z][a-z-]+)\s", help_of(), re.MULTILINE)
    assert set(names) == set(re.findall(r"`sideline ([a-z][a-z-]+)", PAGES["command-line.md"]))
    helps = [help_of(name) for name in names] + [help_of("odds", kind) for kind in ("challenge", "check", "goal")]
    assert set(re.findall(r"--[a-z-]+", " ".join(helps))) - {"--help"} == set(
        re.findall(r"--[a-z][a-z-]+", PAGES["command-line.md"])
    )


def test_the_rules_page_has_every_rule_under_its_right_name():
    for rule in chain.from_iterable(RULES.values()):
        assert f"| {'**Core**' if rule.core else 'House'} | {rule.text} |" in PAGES["rules.md"]
    for option in OPTIONS.values():
        assert f"{option.name} (*{option.label(option.default)}*)" in PAGES["rules.md"]


def test_every_link_and_picture_is_there():
    for page, text in PAGES.items():
        for target in re.findall(r"\]\(([^)#]+)", text):
            assert (ROOT / ("" if page == "README.md" else "docs") / target).exists(), (page, target)


def test_the_pictures_can_be_made_again(tmp_path):
    subprocess.run([sys.executable, ROOT / "packaging/screenshots.py", tmp_path], check=True)
    assert {path.name for path in tmp_path.glob("*.png")} == {path.name for path in (ROOT / "docs/pictures").iterdir()}
