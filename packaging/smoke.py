"""Tries an installed `sideline` as a manager would use it, outside the checkout and with an empty home folder."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROSTER = "Team,Name,Number,AGY,END\nHerons,Rosa Pinwheel,12,13,9\nHerons,Inés Hayloft,00,14,10\n"
_WAIT = 90  # seconds


def _expect(condition: object, failure: str) -> None:
    if not condition:
        sys.exit(f"The smoke test failed: {failure}")


@contextmanager
def _display() -> Iterator[dict[str, str]]:
    """Starts a virtual screen on Linux, so that the window disturbs nobody. Yields the variables that point to it."""
    if sys.platform != "linux":
        yield {}
        return
    _expect(shutil.which("Xvfb"), "it needs Xvfb (on Debian: sudo apt-get install xvfb).")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            yield {"DISPLAY": f":{number}"}
        finally:
            server.terminate()


def _managers_day(program: Path, folder: Path, environment: Mapping[str, str]) -> None:
    def run(*words: str) -> str:
        done = subprocess.run([program, *words], cwd=folder, env=environment, capture_output=True, encoding="utf-8")
        _expect((done.returncode, done.stderr) == (0, ""), f"sideline {' '.join(words)} said: {done.stderr}")
        return done.stdout

    def agility() -> int:
        players = json.loads(run("export", "a.sideline", "roster", "--format", "json"))
        return int(players[0]["current"]["AGY"])

    (folder / "roster.csv").write_text(ROSTER, encoding="utf-8")
    _expect(run("--version").startswith("Sideline "), "it does not know its version.")
    run("new", "a.sideline", "--sport", "baseball")
    run("import", "a.sideline", "roster.csv")
    run("injure", "a.sideline", "--player", "Rosa Pinwheel", "--attribute", "AGY", "--roll", "19")
    _expect(agility() == 12, "the injury did not lower AGY.")
    run("advance", "a.sideline", "--card", "2d")
    _expect(agility() == 13, "the card did not heal.")
    run("export", "a.sideline", "roster", "-o", "roster.xlsx")
    _expect("2 unchanged" in run("import", "a.sideline", "roster.xlsx"), "the workbook did not come back whole.")
    run("print", "a.sideline", "pack", "-o", "pack.pdf")
    _expect(b"/FontFile" in (folder / "pack.pdf").read_bytes(), "the PDF has no text.")
    run("new", "b.sideline", "--sport", "tlachtli", "--teams", "2", "--games", "2")
    run("advance", "b.sideline", "--play")
    run("picture", "b.sideline", "court", "-o", "court.png")
    _expect((folder / "court.png").stat().st_size > 50_000, "the picture of the court is blank.")
    run("publish", "b.sideline", "-o", "site")
    for name in ("index.html", "assets/site.css", "assets/site.js", "portraits/1.svg", "teams/1.html"):
        _expect((folder / "site" / name).stat().st_size > 1000, f"the league site has no {name}.")
    run("check", "b.sideline")
    run("new", "c.sideline", "--sport", "baseball", "--teams", "12", "--games", "60")
    run("advance", "c.sideline", "--play", "--to-end")  # long enough to start other processes


def _window_opens(program: Path, folder: Path, environment: Mapping[str, str]) -> None:
    """Checks that the window opens, by waiting for the backup that it makes once it shows."""
    home = Path(environment["SIDELINE_HOME"])
    shutil.rmtree(home, ignore_errors=True)

    def has_backup() -> bool:
        return any(home.rglob("*on opening.sideline"))

    with subprocess.Popen([program, "b.sideline"], cwd=folder, env=environment, stderr=subprocess.PIPE) as window:
        deadline = time.monotonic() + _WAIT
        while window.poll() is None and time.monotonic() < deadline and not has_backup():
            time.sleep(0.1)
        is_open = window.poll() is None and has_backup()
        window.terminate()
        _, stderr = window.communicate()
        said = stderr.decode(errors="replace")
    _expect(is_open and not (home / "errors.log").exists(), f"the window did not open. {said}")


def smoke_test(program: Path) -> None:
    with tempfile.TemporaryDirectory() as name, _display() as display:
        folder = Path(name)
        # No PATH on Linux, so that it cannot lean on a Python that a user would not have.
        inherited: dict[str, str] = {}
        if sys.platform != "linux":
            inherited = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        environment = {**inherited, **display, "HOME": name, "SIDELINE_HOME": str(folder / "home"), "LANG": "C.UTF-8"}
        _managers_day(program, folder, environment)
        for launcher in (program, program.with_stem("sideline-window")):
            _window_opens(launcher, folder, environment)
    print(f"{program} passed the smoke test.")
