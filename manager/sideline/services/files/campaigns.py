"""Making and opening campaigns."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

from sideline import pulse
from sideline.rules.campaign import MOST_TEAMS, Campaign, Season
from sideline.rules.dates import check_date
from sideline.rules.house_rules import rules_for_a_new_campaign
from sideline.rules.refusal import Refusal, check_range, parse_line
from sideline.rules.registry import find_sport
from sideline.services.engine.command import Action
from sideline.services.engine.runner import Runner
from sideline.services.files import backups, folders
from sideline.services.sports.mid_game import noting_edits
from sideline.services.sports.starting_places import keeping_places_filled
from sideline.store import copying, identity, opening
from sideline.store.backup_maker import BackupMaker
from sideline.store.errors import Damaged
from sideline.store.file import Store
from sideline_resources import resource

_CHECKED_AT_ONCE = 4_000_000  # bytes, which take about a hundredth of a second


@contextmanager
def _watching(action: Action) -> Iterator[None]:
    """Adds to a command's step what follows from it, whichever command it is."""
    before = _state_of_the_past(action.store)
    with noting_edits(action), keeping_places_filled(action):
        yield
    if _state_of_the_past(action.store) != before:
        _total_the_past(action.store)
    if action.settled:
        from sideline.services.files import record_news  # here, to keep start-up quick

        record_news.announce(action)


def _state_of_the_past(store: Store) -> object:
    season = store.campaign.season.number
    return season > 1 and (season, store.summaries.stamp_without(season))


def _total_the_past(store: Store) -> None:
    from sideline.services.files import past_totals, record_news  # here, to keep start-up quick

    past_totals.bring_up_to_date(store)
    record_news.keep_past_marks(store)


def _total_an_upgraded_past(store: Store) -> None:
    """It is no undo step. If it cannot be done, the reports read the box scores, which is only slower."""
    if store.campaign.season.number > 1 and not store.why_read_only and store.was_upgraded:
        with suppress(Refusal), store.transaction():
            _total_the_past(store)
            store.journal.leave_out()


def open_campaign(path: Path, seed: int | None = None, *, to_view: bool = False, defer_check: bool = False) -> Runner:
    """Opens a campaign, for viewing only if it cannot be written to.

    With `to_view`, it is a snapshot of one moment.
    With `defer_check`, the check of a large file is left to its first backup.
    """
    try:
        its_backups = backups.backups_of(path)
        why_read_only = ""
        if folders.is_backup(its_backups.campaign):
            why_read_only = "It is a backup. Restore it, or save a copy."
        checks = not defer_check or path.stat().st_size <= _CHECKED_AT_ONCE
    except (OSError, RuntimeError, ValueError):
        raise Damaged(f"There is no campaign file at {path}.") from None
    if to_view:
        store = opening.open_snapshot(path, checks=checks)
    else:
        store = opening.open_file(path, its_backups, why_read_only=why_read_only, checks=checks)
    try:
        # Reading rows validates them.
        store.teams.all()
        if checks:
            store.players.all()
            store.fixtures.of(store.campaign.season.number)
        if store.lock:
            its_backups = backups.backups_of(path, store.uid)  # an upgrade may have given it its uid
            its_backups.note_seen()
            _total_an_upgraded_past(store)
        return Runner(store, BackupMaker(store, its_backups), _watching, seed)
    except BaseException:
        store.close()
        raise


def needs_upgrade(path: Path) -> bool:
    return opening.needs_upgrade(path)


def open_to_check(path: Path) -> Store:
    """Opens a campaign while reading as little as it can, so that the check finds every fault, not only the first."""
    return opening.open_snapshot(path, checks=False)


def open_to_change(path: Path, seed: int | None = None) -> Runner:
    """Opens a campaign for a command that will change it, and refuses one that can only be viewed."""
    runner = open_campaign(path, seed)
    if why := runner.store.why_read_only:
        runner.store.close()
        raise Refusal(f"{path.name} cannot be changed. {why}")
    runner.backup_maker.back_up_if_due("on opening")
    return runner


def create(
    path: Path,
    sport: str,
    *,
    name: str | None = None,
    start: date | None = None,
    teams: int = 0,
    players: int | None = None,
    games: int = 0,
    own: Sequence[str] | None = None,
    fills_own: bool = True,
    strength: int = 0,
    seed: int | None = None,
) -> None:
    """Makes a campaign with the table's `own` teams, and so many generated `teams` of some `strength`.

    If `own` is not given, the first generated team is the table's. Without `fills_own`, those have no players.
    """
    from sideline.services.calendar.joining import AddTeam  # here, to keep start-up quick
    from sideline.services.calendar.schedule import MakeSchedule  # here, to keep start-up quick

    if name is None:
        name = path.stem
    if players is None:
        players = len(find_sport(sport).squad)
    with (
        pulse.stoppable("Stopped, with nothing made."),
        making(path, sport, name, start or date.today(), seed) as runner,
    ):
        for team_name in own or ():
            runner.run_at_once(AddTeam(team_name, players if fills_own else 0, at_table=True))
        for _ in range(check_range("The number of teams", teams, 0, MOST_TEAMS)):
            runner.run_at_once(AddTeam(None, players, strength, at_table=None if own is None else False))
        if games:
            runner.run_at_once(MakeSchedule(games))


def bundled_sample(sport: str) -> Path:
    """Returns where a sport's sample league is kept ready played, which `packaging/play_samples.py` sees to."""
    return resource(sport, "sample.sideline")


def copy_bundled_sample(path: Path, sport: str) -> None:
    with closing(copying.connect_without_journal(bundled_sample(sport))) as source:
        copying.write_copy(source, path, uid=identity.new_uid())
    backups.backups_of(path).note_seen()


@contextmanager
def making(path: Path, sport: str, name: str, start: date, seed: int | None) -> Iterator[Runner]:
    """Yields an empty campaign in memory, and saves it at `path` once it has been filled."""
    name = parse_line("A campaign's name", name, required=True)
    rules = rules_for_a_new_campaign()
    campaign = Campaign(name, sport, (Season(1, check_date(start)),), start, find_sport(sport).ratings, rules)
    with closing(opening.in_memory(campaign)) as store:
        yield Runner(store, BackupMaker(store, None), _watching, seed)
        store.journal.clear()
        store.save_as(path)
    backups.backups_of(path).note_seen()
