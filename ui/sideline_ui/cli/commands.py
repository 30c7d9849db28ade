"""What each command does."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager

from sideline.rules.refusal import Refusal
from sideline.rules.wording import count, weekday_date
from sideline.services.calendar import days
from sideline.services.engine.runner import Done, OpenRoll, Runner
from sideline.services.files import backups, campaigns, exporting
from sideline.services.files.importing import ImportRoster, Source
from sideline.services.league import sheets
from sideline.services.league.injuries import CheckEnd
from sideline_ui import system


@contextmanager
def _opened(arguments: Namespace, *, to_view: bool = False) -> Iterator[Runner]:
    path, seed = arguments.file, arguments.seed
    runner = campaigns.open_campaign(path, seed, to_view=True) if to_view else campaigns.open_to_change(path, seed)
    with closing(runner.store):
        yield runner
    if trouble := runner.backup_maker.take_error():
        print(trouble, file=sys.stderr)


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def new(arguments: Namespace) -> None:
    path, sport, start, seed = arguments.file, arguments.sport, arguments.start, arguments.seed
    if arguments.teams is None and (arguments.players, arguments.games) != (None, None):
        arguments.usage_error("--players goes with --teams, and so does --games")
    if arguments.games is not None and arguments.games < 1:
        raise Refusal(f"A schedule needs at least one game for each team, not {arguments.games}.")
    if arguments.sample:
        campaigns.create_sample(path, sport, start=start, seed=seed)
    else:
        campaigns.create(
            path,
            sport,
            start=start,
            teams=arguments.teams or 0,
            players=arguments.players,
            games=arguments.games or 0,
            seed=seed,
        )
    with _opened(arguments, to_view=True) as runner:
        store = runner.store
        held = f"{count(len(store.teams.all()), 'team')} and {count(len(store.players.all()), 'player')}"
        print(f"Made {path}, with {held}. Today is {weekday_date(store.campaign.today)}.")


def import_roster(arguments: Namespace) -> None:
    command = ImportRoster(Source(arguments.roster, sheet=arguments.sheet, encoding=arguments.encoding), arguments.team)
    with _opened(arguments, to_view=arguments.dry_run) as runner:
        if arguments.dry_run:
            _say((*runner.rehearse(command).said, "This was a dry run: nothing was changed."))
        else:
            _say(runner.run_at_once(command).said)


def export(arguments: Namespace) -> None:
    out = arguments.output
    ending = out.suffix.lower().removeprefix(".") if out else ""
    if ending in ("xls", "ods", "tsv"):
        raise Refusal(f"Sideline writes CSV, JSON and xlsx, not {ending}. Any spreadsheet opens an .xlsx file.")
    form = arguments.format or (ending if ending in exporting.FORMATS else "csv")
    with _opened(arguments, to_view=True) as runner:
        if out:
            exporting.export_file(runner.store, arguments.table, form, out)
        elif form == "xlsx" and sys.stdout.isatty():
            raise Refusal("A workbook cannot be shown here. Name a file for it with -o.")
        else:
            sys.stdout.buffer.write(exporting.export(runner.store, arguments.table, form))


def injure(arguments: Namespace) -> None:
    with _opened(arguments) as runner:
        player = sheets.find_player(runner.store, arguments.player, arguments.team, arguments.number)
        _say(runner.run_at_once(CheckEnd(player.id, arguments.attribute), tuple(arguments.roll)).said)


def advance(arguments: Namespace) -> None:
    if arguments.team is not None and arguments.card is None:
        arguments.usage_error("--team goes with --card")
    with _opened(arguments) as runner:
        store, team_id = runner.store, None
        if arguments.team is not None:
            team_id = sheets.find_team(store, arguments.team).id
        elif arguments.card is not None:
            teams = store.teams.all()
            if len(teams) != 1:
                which = "Say whose it is with --team." if teams else "Import a roster first."
                raise Refusal(f"A card belongs to one team, and the campaign has {len(teams)}. {which}")
            team_id = teams[0].id
        wanted, gone = days.days_to_the_end(store) if arguments.to_end else arguments.days, 0
        plays: days.Plays = "all" if arguments.play else "none"
        if arguments.to_end and not wanted:
            print("The regular season is over already.")
            return
        for day in days.advance(runner, wanted, as_suggested=True, plays=plays, card=arguments.card, team_id=team_id):
            gone += 1
            _say((weekday_date(store.campaign.today), *(f"  {line}" for line in day.said)))
        if gone < wanted:
            why = days.why_stop(store, as_suggested=True, plays=plays)
            print(
                f"Stopped after {gone} of {count(wanted, 'day')}: {why}"
                + " Use --play to auto-play games." * (not arguments.play)
            )


def _report(outcome: Done | OpenRoll) -> None:
    _say(outcome.said if isinstance(outcome, Done) else [f"Took back an entry. Waiting for: {outcome.ask.title}."])


def undo(arguments: Namespace) -> None:
    with _opened(arguments) as runner:
        _report(runner.undo())


def redo(arguments: Namespace) -> None:
    with _opened(arguments) as runner:
        _report(runner.redo())


def print_pages(arguments: Namespace) -> None:
    for flag, is_given, goes_with, is_there in (
        ("--number", arguments.number is not None, "--player", arguments.player is not None),
        ("--blank", arguments.blank, "sheets or scoresheet", arguments.pages in ("sheets", "scoresheet")),
        ("--player", arguments.player is not None, "sheets or cards", arguments.pages in ("sheets", "cards")),
        ("--tiled", arguments.tiled, "court", arguments.pages == "court"),
        ("--court", arguments.court is not None, "court", arguments.pages == "court"),
    ):
        if is_given and not is_there:
            arguments.usage_error(f"{flag} goes with {goes_with}")
    with _opened(arguments, to_view=True) as runner:
        store, team_id, player_id = runner.store, None, None
        if arguments.player is not None:
            player = sheets.find_player(store, arguments.player, arguments.team, arguments.number)
            team_id, player_id = player.team_id, player.id
        elif arguments.team is not None:
            team_id = sheets.find_team(store, arguments.team).id
        system.prepare_drawing()
        from sideline_ui import app
        from sideline_ui.paper import job, kit

        app.application()
        key = f"{'blank ' * arguments.blank}{'tiled ' * arguments.tiled}{arguments.pages}"
        title, documents = kit.choose(kit.Wanted(store, team_id, player_id), key, arguments.court)
        printed = job.save_pdf(job.job_of(title, documents, arguments.paper), arguments.output)
        print(f"Wrote {count(printed.pages, 'page')} to {arguments.output}.")
        if printed.warning:
            print(printed.warning, file=sys.stderr)


def picture(arguments: Namespace) -> None:
    with _opened(arguments, to_view=True) as runner:
        system.prepare_drawing()
        from sideline_ui import app

        app.save_picture(runner, arguments.screen, arguments.output, arguments.size, arguments.theme)


def check(arguments: Namespace) -> None:
    from sideline.services.files import checking  # it brings both games' rules

    with closing(campaigns.open_to_check(arguments.file)) as store:
        if found := checking.problems(store):
            raise backups.Damaged("\n".join((f"{arguments.file.name} has faults:", *found)))
        print(checking.all_is_well(store))
