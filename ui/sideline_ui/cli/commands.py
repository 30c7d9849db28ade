"""What each command does."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sideline import pulse
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count, weekday_date
from sideline.services import samples
from sideline.services.calendar import days
from sideline.services.engine.command import Store
from sideline.services.engine.runner import Done, OpenRoll, Runner
from sideline.services.files import backups, campaigns, exporting
from sideline.services.files.importing import ImportRoster, Source
from sideline.services.files.output import is_stream
from sideline.services.league import sheets
from sideline.services.league.injuries import CheckEnd
from sideline.services.league.players import MoveToTeam
from sideline_ui import system


@contextmanager
def _opened(arguments: Namespace, *, to_view: bool = False) -> Iterator[Runner]:
    """Opens the command's campaign, and closes it afterwards. A backup that failed is reported as a warning."""
    if to_view:
        runner = campaigns.open_campaign(arguments.file, arguments.seed, to_view=True)
    else:
        runner = campaigns.open_to_change(arguments.file, arguments.seed)
    if runner.store.opening_notice:
        print(runner.store.opening_notice, file=sys.stderr)
    with closing(runner.store):
        yield runner
    if error := runner.backup_maker.take_error():
        print(error, file=sys.stderr)


def _print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def new(arguments: Namespace) -> None:
    path = arguments.file
    sport = arguments.sport
    start = arguments.start
    seed = arguments.seed
    if arguments.teams is None and (arguments.players is not None or arguments.games is not None):
        arguments.usage_error("--players goes with --teams, and so does --games")
    if arguments.games is not None and arguments.games < 1:
        raise Refusal(f"A schedule needs at least one game for each team, not {arguments.games}.")
    if arguments.sample:
        samples.create_sample(path, sport, start=start, seed=seed)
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
        teams = count(len(store.teams.all()), "team")
        players = count(len(store.players.all()), "player")
        print(f"Made {path}, with {teams} and {players}. Today is {weekday_date(store.campaign.today)}.")


def import_roster(arguments: Namespace) -> None:
    source = Source(arguments.roster, sheet=arguments.sheet, encoding=arguments.encoding)
    command = ImportRoster(source, arguments.team)
    with _opened(arguments, to_view=arguments.dry_run) as runner:
        if arguments.dry_run:
            arguments.only_prints = True
            _print_lines(runner.rehearse(command).said)
            print("This was a dry run: nothing was changed.")
        else:
            _print_lines(runner.run_at_once(command).said)


def export(arguments: Namespace) -> None:
    out = arguments.output
    ending = out.suffix.lower().removeprefix(".") if out else ""
    if ending in ("xls", "ods", "tsv"):
        raise Refusal(f"Sideline writes CSV, JSON and xlsx, not {ending}. Any spreadsheet opens an .xlsx file.")
    file_format = arguments.format or (ending if ending in exporting.FORMATS else "csv")
    with _opened(arguments, to_view=True) as runner:
        if out:
            exporting.export_file(
                runner.store, arguments.table, file_format, out, arguments.season, playoffs=arguments.playoffs
            )
        elif file_format == "xlsx" and sys.stdout.isatty():
            raise Refusal("A workbook cannot be shown here. Name a file for it with -o.")
        else:
            data = exporting.export(
                runner.store, arguments.table, file_format, arguments.season, playoffs=arguments.playoffs
            )
            sys.stdout.buffer.write(data)


def recap(arguments: Namespace) -> None:
    from sideline.services.reports.recap import chat, report, scopes  # here, to keep start-up quick

    with _opened(arguments, to_view=True) as runner:
        store = runner.store
        team_id = None if arguments.team is None else sheets.find_team(store, arguments.team).id
        news = report.recap(store, scopes.last_days(store, arguments.days), team_id)
        print(chat.message(news, arguments.format))


def import_games(arguments: Namespace) -> None:
    from sideline.services.files.games import importing  # here, to keep start-up quick

    with _opened(arguments, to_view=arguments.dry_run) as runner:
        filed = importing.read(runner.store.campaign.sport, arguments.events)
        if arguments.dry_run:
            arguments.only_prints = True
            _print_lines(importing.Plan(runner.store, filed).summary())
            print("This was a dry run: nothing was changed.")
        else:
            _print_lines(runner.run_at_once(importing.ImportGames(filed)).said)


def export_games(arguments: Namespace) -> None:
    from sideline.services.files.games import exporting  # here, to keep start-up quick

    if arguments.output == Path("-"):
        raise Refusal("The games go into several files, so -o needs the name of a folder.")
    with _opened(arguments, to_view=True) as runner:
        exported = exporting.export_games(runner.store, arguments.output, arguments.season)
    _print_lines((exported.headline, *exported.left_out))


def publish(arguments: Namespace) -> None:
    from sideline.services.files.site import folder, publishing  # here, to keep start-up quick

    if arguments.output == Path("-"):
        raise Refusal("A site is many files, so -o needs the name of a folder.")
    try:
        published = publishing.publish(
            arguments.file, arguments.output, with_journal=arguments.journal, replaces_another=arguments.replace
        )
    except folder.AnotherSite as refusal:
        raise Refusal(f"{refusal} Choose another folder, or add --replace.") from refusal
    print(f"Published {count(published.pages, 'page')}. Open {published.front_page}")


def trade(arguments: Namespace) -> None:
    with _opened(arguments) as runner:
        store = runner.store
        player = sheets.find_player(store, arguments.player, arguments.team, arguments.number, or_released=True)
        team = sheets.find_team(store, arguments.to)
        if player.team_id == team.id and not player.released:
            raise Refusal(f"{player.name} plays for {team.name} already.")
        _print_lines(runner.run_at_once(MoveToTeam(player.id, team.id)).said)


def injure(arguments: Namespace) -> None:
    with _opened(arguments) as runner:
        player = sheets.find_player(runner.store, arguments.player, arguments.team, arguments.number)
        done = runner.run_at_once(CheckEnd(player.id, arguments.attribute), tuple(arguments.roll))
        _print_lines(done.said)


def advance(arguments: Namespace) -> None:
    if arguments.team is not None and arguments.card is None:
        arguments.usage_error("--team goes with --card")
    with _opened(arguments) as runner, days.on_every_core(runner):
        store = runner.store
        team_id = _card_team_id(runner, arguments)
        wanted = days.days_to_the_end(store) if arguments.to_end else arguments.days
        if arguments.to_end and not wanted:
            print("The regular season is over already.")
            return
        plays: days.Plays = "all" if arguments.play else "none"
        days_done = 0
        for day in days.advance(runner, wanted, as_suggested=True, plays=plays, card=arguments.card, team_id=team_id):
            days_done += 1
            print(weekday_date(store.campaign.today))
            _print_lines(f"  {line}" for line in day.said)
        if days_done < wanted:
            reason = days.why_stop(store, as_suggested=True, plays=plays)
            advice = "" if arguments.play else " Use --play to auto-play games."
            print(f"Stopped after {days_done} of {count(wanted, 'day')}: {reason}{advice}")


def _card_team_id(runner: Runner, arguments: Namespace) -> int | None:
    """Returns the team that --card is for: the one that --team names, or else the campaign's only team."""
    if arguments.card is None:
        return None
    if arguments.team is not None:
        return sheets.find_team(runner.store, arguments.team).id
    teams = runner.store.teams.all()
    if len(teams) != 1:
        advice = "Say whose it is with --team." if teams else "Import a roster first."
        raise Refusal(f"A card belongs to one team, and the campaign has {len(teams)}. {advice}")
    return teams[0].id


def next_season(arguments: Namespace) -> None:
    from sideline.services.calendar.off_season.commands import FinishOffSeason  # here, to keep start-up quick

    if arguments.games is not None and arguments.games < 1:
        raise Refusal(f"A schedule needs at least one game for each team, not {arguments.games}.")
    with _opened(arguments) as runner:
        _print_lines(runner.run_at_once(FinishOffSeason(arguments.start, arguments.games)).said)


def _report(outcome: Done | OpenRoll, verb: str) -> None:
    if isinstance(outcome, Done):
        _print_lines(outcome.said)
    else:
        print(f"{verb} an entry. Waiting for: {outcome.ask.heading}.")


def undo(arguments: Namespace) -> None:
    with _opened(arguments) as runner:
        _report(runner.undo(), "Took back")


def redo(arguments: Namespace) -> None:
    with _opened(arguments) as runner:
        _report(runner.redo(), "Brought back")


def _check_print_flags(arguments: Namespace) -> None:
    if arguments.number is not None and arguments.player is None:
        arguments.usage_error("--number goes with --player")
    if arguments.blank and arguments.pages not in ("sheets", "scoresheet"):
        arguments.usage_error("--blank goes with sheets or scoresheet")
    if arguments.player is not None and arguments.pages not in ("sheets", "cards"):
        arguments.usage_error("--player goes with sheets or cards")
    if arguments.tiled and arguments.pages != "court":
        arguments.usage_error("--tiled goes with court")
    if arguments.court is not None and arguments.pages != "court":
        arguments.usage_error("--court goes with court")
    if arguments.season is not None and arguments.pages not in ("statistics", "yearbook"):
        arguments.usage_error("--season goes with statistics or yearbook")
    if arguments.playoffs and arguments.pages != "statistics":
        arguments.usage_error("--playoffs goes with statistics")


def _print_kit_key(arguments: Namespace) -> str:
    if arguments.blank:
        return f"blank {arguments.pages}"
    if arguments.tiled:
        return f"tiled {arguments.pages}"
    return str(arguments.pages)


def print_pages(arguments: Namespace) -> None:
    _check_print_flags(arguments)
    with _opened(arguments, to_view=True) as runner:
        store = runner.store
        team_id = None
        player_id = None
        if arguments.player is not None:
            player = sheets.find_player(store, arguments.player, arguments.team, arguments.number)
            team_id = player.team_id
            player_id = player.id
        elif arguments.team is not None:
            team_id = sheets.find_team(store, arguments.team).id
        system.prepare_drawing()
        from sideline_ui import app  # here, to keep start-up quick, and to load Qt only after its libraries' check
        from sideline_ui.paper import job, kit  # here, to keep start-up quick

        app.application()
        key = _print_kit_key(arguments)
        wanted = kit.Wanted(store, team_id, player_id, arguments.season, arguments.playoffs)
        title, documents = kit.choose(wanted, key, arguments.court)
        printed = job.save_pdf(job.job_of(title, documents, arguments.paper), arguments.output)
        report_to = sys.stderr if is_stream(arguments.output) else sys.stdout  # or it could end up in the PDF
        print(f"Wrote {count(printed.pages, 'page')} to {arguments.output}.", file=report_to)
        if printed.warning:
            print(printed.warning, file=sys.stderr)


def picture(arguments: Namespace) -> None:
    with pulse.collector_paused(), _opened(arguments, to_view=True) as runner:
        player_id = _pictured_player(runner.store, arguments)
        system.prepare_drawing()
        from sideline_ui import app  # here, to keep start-up quick, and to load Qt only after its libraries' check

        app.save_picture(runner, arguments.screen, arguments.output, arguments.size, arguments.theme, player_id)


def _pictured_player(store: Store, arguments: Namespace) -> int | None:
    from sideline.services.reports.player_page import first_player  # here, to keep start-up quick

    if arguments.screen != "player":
        if arguments.player or arguments.team or arguments.number:
            raise Refusal("--player, --team and --number are only for the player screen.")
        return None
    if arguments.player:
        return sheets.find_player(store, arguments.player, arguments.team, arguments.number, or_released=True).id
    team_id = sheets.find_team(store, arguments.team).id if arguments.team else None
    return first_player(store, team_id, arguments.number).id


def check(arguments: Namespace) -> None:
    from sideline.services.files import checking  # here, to keep start-up quick

    with closing(campaigns.open_to_check(arguments.file)) as store:
        if problems := checking.problems(store):
            raise backups.Damaged("\n".join((f"{arguments.file.name} has faults:", *problems)))
        print(checking.all_is_well(store))
