"""The commands and their flags. These names are public: see docs/command-line.md."""

import argparse
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TypeAlias

from sideline.rules.registry import SPORT_KEYS
from sideline.services.files.exporting import FORMATS, TABLES, TEMPLATE, statistics_tables
from sideline_ui.cli import commands, desktop, figures
from sideline_ui.screens import screen_titles
from sideline_ui.sports.registry import all_plugins

PAGES = (
    "sheets",
    "cards",
    "roster",
    "injuries",
    "lineup",
    "scoresheet",
    "court",
    "counters",
    "reference",
    "standings",
    "statistics",
    "yearbook",
    "pack",
)
Handler = Callable[[argparse.Namespace], None]
Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # here, to keep start-up quick

        print(f"Sideline {version('sideline')}")
        parser.exit()


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"“{text}” is not a date such as 2028-02-25") from None


def _file_or_dash(text: str) -> Path | None:
    return None if text == "-" else Path(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,4})[x×](\d{1,4})", text.lower())
    if not match:
        raise argparse.ArgumentTypeError(f"“{text}” is not a size such as 1366x768")
    return int(match[1]), int(match[2])


def build() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sideline",
        usage="sideline [FILE]\n       sideline COMMAND FILE ...",
        description="With no command, opens the window on FILE, on the last campaign, or on a sample.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    # A command whose whole job is its standard output sets this, and then fails if that cannot be written.
    parser.set_defaults(only_prints=False)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True, prog="sideline")
    _add_new(subparsers)
    _add_import(subparsers)
    _add_export(subparsers)
    _add_event_files(subparsers)
    _add_publish(subparsers)
    _add_trade(subparsers)
    _add_injure(subparsers)
    _add_advance(subparsers)
    _add_next_season(subparsers)
    _add_command(subparsers, "undo", commands.undo, "take back the last step")
    _add_command(subparsers, "redo", commands.redo, "take the undone step again")
    _add_command(
        subparsers, "check", commands.check, "check the file and its rules' invariants; exit 1 if anything is wrong"
    )
    _add_recap(subparsers)
    _add_print(subparsers)
    _add_picture(subparsers)
    _add_odds(subparsers)
    _add_simulate(subparsers)
    _add_register(subparsers)
    return parser


def _add_command(subparsers: Subparsers, name: str, run: Handler, summary: str) -> argparse.ArgumentParser:
    """Adds a command that works on a campaign file."""
    # No abbreviations: a script that used one would break when a later flag began the same way.
    command = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
    command.add_argument("file", metavar="FILE", type=Path, help="the campaign")
    command.add_argument("--seed", type=int, metavar="N", help="make the run repeatable")
    command.set_defaults(run=run, usage_error=command.error)
    return command


def _add_player_flags(command: argparse.ArgumentParser, *, required: bool) -> None:
    command.add_argument("--player", metavar="NAME", required=required)
    command.add_argument("--team", metavar="NAME")
    command.add_argument("--number", help="the player's number, where two share a name")


def _add_new(subparsers: Subparsers) -> None:
    new = _add_command(subparsers, "new", commands.new, "make an empty, sample or generated campaign")
    new.add_argument("--sport", choices=SPORT_KEYS, required=True, type=str.lower)
    filling = new.add_mutually_exclusive_group()
    filling.add_argument("--sample", action="store_true", help="a league in mid-season")
    filling.add_argument("--teams", type=int, metavar="N", help="generate this many teams")
    new.add_argument("--players", type=int, metavar="N", help="players in each generated team")
    new.add_argument("--games", type=int, metavar="N", help="games for each team, which makes the schedule")
    new.add_argument("--start", type=_date, metavar="YYYY-MM-DD", help="the first day")


def _add_import(subparsers: Subparsers) -> None:
    command = _add_command(subparsers, "import", commands.import_roster, "add or update players: all rows or none")
    command.add_argument("roster", metavar="ROSTER", help="a CSV, TSV, xlsx, xls, ods, JSON or Retrosheet .ROS file")
    command.add_argument("--team", metavar="NAME", help="the team for rows that name none")
    command.add_argument("--sheet", metavar="NAME", help="a workbook's sheet; by default the most like a roster")
    command.add_argument("--encoding", metavar="NAME", help="such as cp1251; by default it is worked out")
    command.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")


def _add_export(subparsers: Subparsers) -> None:
    export = _add_command(subparsers, "export", commands.export, "write a table, by default as CSV to standard output")
    export.add_argument("table", choices=(*TABLES, *statistics_tables(), TEMPLATE))
    export.add_argument("--format", choices=FORMATS, help="by default, the ending of OUT, or else csv")
    export.add_argument("--season", type=int, metavar="N", help="one season's table, counted from 1")
    export.add_argument("--playoffs", action="store_true", help="the playoffs' statistics, not the regular season's")
    export.add_argument("-o", "--output", metavar="OUT", type=_file_or_dash, help="a file, or - for standard output")
    export.set_defaults(only_prints=True)


def _add_event_files(subparsers: Subparsers) -> None:
    summary = "add the games of Retrosheet event files, with their teams and players: all or none"
    command = _add_command(subparsers, "import-games", commands.import_games, summary)
    command.add_argument("events", metavar="EVENTS", type=Path, nargs="+", help="event files, or folders of them")
    command.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")
    command = _add_command(subparsers, "export-games", commands.export_games, "write Retrosheet event files")
    command.add_argument("-o", "--output", metavar="FOLDER", type=Path, required=True, help="it is made if missing")
    command.add_argument("--season", type=int, metavar="N", help="counted from 1; by default the current one")


def _add_publish(subparsers: Subparsers) -> None:
    command = _add_command(subparsers, "publish", commands.publish, "write the league's web pages into a folder")
    summary = "a new or empty one, or the one that holds this campaign's site"
    command.add_argument("-o", "--output", metavar="FOLDER", type=Path, required=True, help=summary)
    command.add_argument("--journal", action="store_true", help="include journal notes, but never GM-only ones")
    command.add_argument("--replace", action="store_true", help="replace another campaign's site in that folder")


def _add_trade(subparsers: Subparsers) -> None:
    trade = _add_command(subparsers, "trade", commands.trade, "move a player to another team, or sign a released one")
    _add_player_flags(trade, required=True)
    trade.add_argument("--to", metavar="TEAM", required=True, help="the new team")


def _add_injure(subparsers: Subparsers) -> None:
    injure = _add_command(subparsers, "injure", commands.injure, "make an END check")
    _add_player_flags(injure, required=True)
    injure.add_argument("--attribute", metavar="ATTR", required=True, help="what a nagging injury would lower")
    injure.add_argument("--roll", nargs="+", metavar="D20", default=[], help="the table's dice")


def _add_advance(subparsers: Subparsers) -> None:
    advance = _add_command(subparsers, "advance", commands.advance, "start the next day or days, healing as suggested")
    how_far = advance.add_mutually_exclusive_group()
    how_far.add_argument("--days", type=int, default=1, metavar="N")
    how_far.add_argument("--to-end", action="store_true", help="to the end of the regular season")
    advance.add_argument("--play", action="store_true", help="auto-play the games on the way, instead of stopping")
    advance.add_argument("--card", help="the first new day's card, such as 8d")
    advance.add_argument("--team", metavar="NAME", help="whose card it is")


def _add_next_season(subparsers: Subparsers) -> None:
    summary = "run the off-season as suggested, and start the next season"
    command = _add_command(subparsers, "next-season", commands.next_season, summary)
    command.add_argument("--start", type=_date, metavar="YYYY-MM-DD", help="by default, a year after this season's")
    command.add_argument("--games", type=int, metavar="N", help="for each team; by default as many as this season")


def _add_recap(subparsers: Subparsers) -> None:
    command = _add_command(subparsers, "recap", commands.recap, "tell the last days' news, for a group chat")
    command.add_argument("--days", type=int, default=7, metavar="N", help="by default 7")
    command.add_argument("--team", metavar="NAME", help="one team's news; by default the league's")
    command.add_argument("--format", choices=["text", "markdown"], default="text", type=str.lower)
    command.set_defaults(only_prints=True)


def _add_print(subparsers: Subparsers) -> None:
    pages = _add_command(subparsers, "print", commands.print_pages, "write a PDF")
    pages.add_argument("pages", choices=PAGES)
    pages.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
    _add_player_flags(pages, required=False)
    pages.add_argument("--blank", action="store_true", help="a sheet or scoresheet to fill in by hand")
    pages.add_argument("--tiled", action="store_true", help="the court over several pages, for miniatures")
    pages.add_argument("--court", metavar="NAME", help="by default, the one in use")
    pages.add_argument("--season", type=int, metavar="N", help="one season's statistics or yearbook, counted from 1")
    pages.add_argument("--playoffs", action="store_true", help="the playoffs' statistics, not the regular season's")
    pages.add_argument("--paper", choices=["a4", "letter"], type=str.lower, help="by default, your region's")


def _add_picture(subparsers: Subparsers) -> None:
    picture = _add_command(subparsers, "picture", commands.picture, "save a picture of the window on one screen")
    picture.add_argument("screen", choices=[*screen_titles(all_plugins()), "player"])
    _add_player_flags(picture, required=False)
    picture.add_argument("-o", "--output", metavar="OUT.png", type=Path, required=True)
    picture.add_argument("--size", type=_size, default=(1366, 768), metavar="1366x768")
    picture.add_argument("--theme", choices=["light", "dark"], default="light")


def _add_odds(subparsers: Subparsers) -> None:
    odds = subparsers.add_parser("odds", help="exact odds").add_subparsers(metavar="KIND", required=True)
    challenge = odds.add_parser("challenge", help="one pool against another", allow_abbrev=False)
    challenge.add_argument("challenger", metavar="DICE@ATTRIBUTE", help="the challenger's pool, such as 3@9")
    challenge.add_argument("defender", metavar="DICE@ATTRIBUTE", help="the defender's")
    challenge.set_defaults(run=figures.challenge_odds)

    check = odds.add_parser("check", help="d10 + bonus against a difficulty", allow_abbrev=False)
    goal = odds.add_parser("goal", help="a close attack on the ball, and then the hoop", allow_abbrev=False)
    for command, flag, summary in (
        (check, "--bonus", "what is added to the d10"),
        (check, "--difficulty", "the total to reach"),
        (goal, "--attack", "the attack's bonus"),
        (goal, "--athletics", "REF + Athletics"),
        (goal, "--range", "hexes from the hoop, 0 to 3"),
    ):
        command.add_argument(flag, type=int, required=True, metavar="N", help=summary)
    check.set_defaults(run=figures.check_odds)
    goal.set_defaults(run=figures.goal_odds)
    for command in (challenge, check, goal):
        command.add_argument("--json", action="store_true")
        command.set_defaults(only_prints=True)


def _add_simulate(subparsers: Subparsers) -> None:
    summary = "play generated teams in memory, and report rates"
    simulate = subparsers.add_parser("simulate", help=summary, allow_abbrev=False)
    simulate.add_argument("--sport", choices=SPORT_KEYS, required=True, type=str.lower)
    simulate.add_argument("--games", type=int, required=True, metavar="N")
    simulate.add_argument("--seed", type=int, metavar="N", help="make the run repeatable")
    simulate.add_argument(
        "--opponent",
        choices=["computer", "medium", "simple", "random"],
        default="computer",
        help="the second side (medium is for Tlachtli only)",
    )
    simulate.add_argument("--rules", type=Path, metavar="FILE", help="a campaign whose house rules to use")
    simulate.add_argument("--json", action="store_true")
    simulate.set_defaults(run=figures.simulate, only_prints=True)


def _add_register(subparsers: Subparsers) -> None:
    summary = "put Sideline in your desktop's menu, and let it open .sideline files"
    subparsers.add_parser("register", help=summary, description=summary).set_defaults(run=desktop.register)
