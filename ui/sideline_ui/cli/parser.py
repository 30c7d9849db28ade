"""The commands and their flags. These names are public: see docs/command-line.md."""

import argparse
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path

from sideline.rules.registry import SPORT_KEYS
from sideline.services.files.exporting import FORMATS, TABLES, TEMPLATE
from sideline_ui.cli import commands, desktop, figures
from sideline_ui.screens import TITLES

PAGES = ("sheets", "cards", "roster", "injuries", "lineup", "scoresheet", "court", "reference", "standings", "pack")
Handler = Callable[[argparse.Namespace], None]


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import, and rarely wanted

        print(f"Sideline {version('sideline')}")
        parser.exit()


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"“{text}” is not a date such as 2028-02-25") from None


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\d{1,4})[x×](\d{1,4})", text.lower())):
        raise argparse.ArgumentTypeError(f"“{text}” is not a size such as 1366x768")
    return int(found[1]), int(found[2])


def build() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sideline",
        usage="sideline [FILE]\n       sideline COMMAND FILE ...",
        description="With no command, opens the window on FILE, on the last campaign, or on a sample.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    each = parser.add_subparsers(title="commands", metavar="COMMAND", required=True, prog="sideline")

    def command(name: str, run: Handler, does: str) -> argparse.ArgumentParser:
        # No abbreviations: a script that used one would break when a later flag began the same way.
        added = each.add_parser(name, help=does, description=does, allow_abbrev=False)
        added.add_argument("file", metavar="FILE", type=Path, help="the campaign")
        added.add_argument("--seed", type=int, metavar="N", help="make the run repeatable")
        added.set_defaults(run=run, usage_error=added.error)
        return added

    def choose_player(added: argparse.ArgumentParser, *, required: bool) -> None:
        added.add_argument("--player", metavar="NAME", required=required)
        added.add_argument("--team", metavar="NAME")
        added.add_argument("--number", help="the player's number, where two share a name")

    new = command("new", commands.new, "make an empty, sample or generated campaign")
    new.add_argument("--sport", choices=SPORT_KEYS, required=True, type=str.lower)
    filling = new.add_mutually_exclusive_group()
    filling.add_argument("--sample", action="store_true", help="a league in mid-season")
    filling.add_argument("--teams", type=int, metavar="N", help="generate this many teams")
    new.add_argument("--players", type=int, metavar="N", help="players in each generated team")
    new.add_argument("--games", type=int, metavar="N", help="games for each team, which makes the schedule")
    new.add_argument("--start", type=_date, metavar="YYYY-MM-DD", help="the first day")

    bring_in = command("import", commands.import_roster, "add or update players: all rows or none")
    bring_in.add_argument("roster", metavar="ROSTER", help="a CSV, TSV, xlsx, JSON or Retrosheet .ROS file")
    bring_in.add_argument("--team", metavar="NAME", help="the team for rows that name none")
    bring_in.add_argument("--sheet", metavar="NAME", help="a workbook's sheet; by default the most like a roster")
    bring_in.add_argument("--encoding", metavar="NAME", help="such as cp1251; by default it is worked out")
    bring_in.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")

    export = command("export", commands.export, "write a table, by default as CSV to standard output")
    export.add_argument("table", choices=(*TABLES, TEMPLATE))
    export.add_argument("--format", choices=FORMATS, help="by default, the ending of OUT, or else csv")
    export.add_argument("-o", "--output", metavar="OUT", type=Path)

    injure = command("injure", commands.injure, "make an END check")
    choose_player(injure, required=True)
    injure.add_argument("--attribute", metavar="ATTR", required=True, help="what a nagging injury would lower")
    injure.add_argument("--roll", nargs="+", metavar="D20", default=[], help="the table's dice")

    advance = command("advance", commands.advance, "start the next day or days, healing as suggested")
    how_far = advance.add_mutually_exclusive_group()
    how_far.add_argument("--days", type=int, default=1, metavar="N")
    how_far.add_argument("--to-end", action="store_true", help="to the end of the regular season")
    advance.add_argument("--play", action="store_true", help="auto-play the games on the way, instead of stopping")
    advance.add_argument("--card", help="the first new day's card, such as 8d")
    advance.add_argument("--team", metavar="NAME", help="whose card it is")

    command("undo", commands.undo, "take back the last step")
    command("redo", commands.redo, "take the undone step again")
    command("check", commands.check, "check the file and its rules' invariants; exit 1 if anything is wrong")

    pages = command("print", commands.print_pages, "write a PDF")
    pages.add_argument("pages", choices=PAGES)
    pages.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
    choose_player(pages, required=False)
    pages.add_argument("--blank", action="store_true", help="a sheet or scoresheet to fill in by hand")
    pages.add_argument("--tiled", action="store_true", help="the court over several pages, for miniatures")
    pages.add_argument("--court", metavar="NAME", help="by default, the one in use")
    pages.add_argument("--paper", choices=["a4", "letter"], type=str.lower, help="by default, your region's")

    picture = command("picture", commands.picture, "save a picture of the window on one screen")
    picture.add_argument("screen", choices=list(TITLES))
    picture.add_argument("-o", "--output", metavar="OUT.png", type=Path, required=True)
    picture.add_argument("--size", type=_size, default=(1366, 768), metavar="1366x768")
    picture.add_argument("--theme", choices=["light", "dark"], default="light")
    _add_odds_and_simulate(each)
    does = "put Sideline in your desktop's menu, and let it open .sideline files"
    each.add_parser("register", help=does, description=does).set_defaults(run=desktop.register)
    return parser


def _add_odds_and_simulate(each: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    odds = each.add_parser("odds", help="exact odds").add_subparsers(metavar="KIND", required=True)
    challenge = odds.add_parser("challenge", help="one pool against another", allow_abbrev=False)
    challenge.add_argument("challenger", metavar="DICE@ATTRIBUTE", help="the challenger's pool, such as 3@9")
    challenge.add_argument("defender", metavar="DICE@ATTRIBUTE", help="the defender's")
    challenge.set_defaults(run=figures.challenge_odds)

    check = odds.add_parser("check", help="d10 + bonus against a difficulty", allow_abbrev=False)
    goal = odds.add_parser("goal", help="a close attack on the ball, and then the hoop", allow_abbrev=False)
    for added, flag, means in (
        (check, "--bonus", "what is added to the d10"),
        (check, "--difficulty", "the total to reach"),
        (goal, "--attack", "the attack's bonus"),
        (goal, "--athletics", "REF + Athletics"),
        (goal, "--range", "hexes from the hoop, 0 to 3"),
    ):
        added.add_argument(flag, type=int, required=True, metavar="N", help=means)
    check.set_defaults(run=figures.check_odds)
    goal.set_defaults(run=figures.goal_odds)

    simulate = each.add_parser("simulate", help="play generated teams in memory, and report rates", allow_abbrev=False)
    simulate.add_argument("--sport", choices=SPORT_KEYS, required=True, type=str.lower)
    simulate.add_argument("--games", type=int, required=True, metavar="N")
    simulate.add_argument("--seed", type=int, metavar="N", help="make the run repeatable")
    simulate.add_argument(
        "--opponent", choices=["computer", "simple", "random"], default="computer", help="the second side"
    )
    simulate.add_argument("--rules", type=Path, metavar="FILE", help="a campaign whose house rules to use")
    simulate.set_defaults(run=figures.simulate)
    for added in (challenge, check, goal, simulate):
        added.add_argument("--json", action="store_true")
