"""Making and opening campaigns."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from sideline.rules.campaign import Campaign, Season
from sideline.rules.dates import check_date
from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import Refusal, check_range, parse_line
from sideline.rules.registry import find_sport
from sideline.services.engine.runner import Runner
from sideline.services.files import backups, folders
from sideline.services.league import bundled
from sideline.services.league.teams import MOST_TEAMS, AddTeam
from sideline.store.errors import Damaged
from sideline.store.file import Store
from sideline.store.opening import in_memory, open_file

_TO_BE_READ = "It was opened only to be read."
_CHECKED_AT_ONCE = 4_000_000  # bytes, which take about a hundredth of a second


def open_campaign(path: Path, seed: int | None = None, *, to_view: bool = False, defer_check: bool = False) -> Runner:
    """One that cannot be written to opens for viewing. In a hurry, a large file's check is left to its first backup."""
    try:
        own, why_read_only = backups.backups_of(path), _TO_BE_READ * to_view
        if folders.backups().resolve() in own.campaign.parents:
            why_read_only = "It is a backup. Restore it, or save a copy."
        is_large = defer_check and path.stat().st_size > _CHECKED_AT_ONCE
    except (OSError, RuntimeError, ValueError):
        raise Damaged(f"There is no campaign file at {path}.") from None
    store = open_file(path, lambda: own.make("before an upgrade"), why_read_only=why_read_only, checks=not is_large)
    try:
        store.teams.all()
        if not is_large:
            store.players.all()
            store.fixtures.of(store.campaign.season.number)
        return Runner(store, seed)
    except BaseException:
        store.close()
        raise


def open_to_check(path: Path) -> Store:
    """Reading as little as it can, so that the check finds every fault and not only the first."""
    return open_file(path, lambda: None, why_read_only=_TO_BE_READ, checks=False)


def open_to_change(path: Path, seed: int | None = None) -> Runner:
    """For a command, which has no use for a campaign that it can only view."""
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
    strength: int = 0,
    seed: int | None = None,
) -> None:
    """An empty campaign, or one with generated teams: the table's `own`, and others of some `strength`.

    With no word of its own teams, the table has the first.
    """
    with _making(path, sport, path.stem if name is None else name, start or date.today(), seed) as runner:
        size = len(find_sport(sport).squad) if players is None else players
        for team in own or ():
            runner.run_at_once(AddTeam(team, size, at_table=True))
        for _ in range(check_range("The number of teams", teams, 0, MOST_TEAMS)):
            runner.run_at_once(AddTeam(None, size, strength, at_table=None if own is None else False))
        if games:
            from sideline.services.calendar.schedule import MakeSchedule  # it brings both games' rules

            runner.run_at_once(MakeSchedule(games))


def create_sample(
    path: Path,
    sport: str,
    *,
    start: date | None = None,
    seed: int | None = None,
    card_to_use: bool = False,
    each_day: Callable[[], object] = lambda: None,
) -> None:
    """A league in mid-season. With `card_to_use`, today's card waits for the manager to choose who heals."""
    from sideline.services import samples  # it uses most other services, which a start need not wait for

    league = bundled.sample(sport)
    with _making(path, sport, league.name, start or samples.START, samples.SEED if seed is None else seed) as runner:
        samples.play(runner, league, card_to_use=card_to_use, each_day=each_day)


@contextmanager
def _making(path: Path, sport: str, name: str, start: date, seed: int | None) -> Iterator[Runner]:
    name = parse_line("A campaign's name", name, required=True)
    campaign = Campaign(name, sport, (Season(1, check_date(start)),), start, find_sport(sport).ratings, HouseRules())
    with closing(in_memory(campaign)) as store:
        yield Runner(store, seed)
        store.journal.clear()
        store.save_as(path)
