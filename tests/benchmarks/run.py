"""Every benchmark, each in a process of its own: run.py [NAME ...]. See docs/performance.md."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

# The site and the window are measured on the leagues that the season benchmark plays.
NAMES = (
    "baseball",
    "realism",
    "win_chance",
    "board",
    "tlachtli",
    "round_page",
    "paper",
    "saved_season",
    "season",
    "careers",
    "player_page",
    "importing",
    "league_site",
    "window",
    "next_day",
    "first_use",
    "stalls",
)
ON_LEAGUES = {"league_site", "window", "next_day", "stalls"}

if __name__ == "__main__":
    chosen = sys.argv[1:] or NAMES
    if unknown := set(chosen) - set(NAMES):
        sys.exit(f"There is no benchmark called {min(unknown)}. Choose among {', '.join(NAMES)}.")
    with tempfile.TemporaryDirectory() as scratch:
        leagues = Path(os.environ.get("SIDELINE_LEAGUES", scratch))
        leagues.mkdir(parents=True, exist_ok=True)
        needs_leagues = ON_LEAGUES & set(chosen) and not (leagues / "10.sideline").exists()
        for name in NAMES:
            if name in chosen or (name == "season" and needs_leagues):
                print(f"\n{name.upper()}", flush=True)
                environment = os.environ | {"SIDELINE_HOME": tempfile.mkdtemp(dir=scratch)}
                subprocess.run(
                    [sys.executable, Path(__file__).with_name(f"{name}.py"), leagues], env=environment, check=True
                )
