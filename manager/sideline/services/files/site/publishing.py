"""Publishing a campaign as a site, one file after another."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sideline.exchange.web import templates
from sideline.rules.crest_drawing import crest_svg
from sideline.services.engine.command import Store
from sideline.services.files import campaigns
from sideline.services.files.site import addresses, game_pages, league_pages, player_pages, season_pages, team_pages
from sideline.services.files.site.folder import Manifest, replacing_site
from sideline.services.files.site.site import File, Site
from sideline.services.reports import schedule, statistics
from sideline_resources import resource

Job = Callable[[], File]


class Published(NamedTuple):
    front_page: Path
    pages: int


def publish(
    campaign: Path,
    folder: Path,
    *,
    with_journal: bool = False,
    replaces_another: bool = False,
    tick: Callable[[float], None] = lambda _: None,
) -> Published:
    """Publishes a campaign as it is at this moment. It reads a copy of its own, so any thread may call it.

    `tick` is told the share that is done. If it raises, the old site stays as it was.
    """
    with closing(campaigns.open_campaign(campaign, to_view=True).store) as store:
        with replacing_site(folder, _owner(store), replaces_another=replaces_another) as draft:
            jobs = []
            for job in _jobs(Site(store, with_journal=with_journal)):
                jobs.append(job)
                tick(0)
            for done, job in enumerate(jobs):
                draft.write(*job())
                tick(done / len(jobs))
        return Published(folder / addresses.FRONT, sum(address.endswith(".html") for address in draft.addresses))


def _owner(store: Store) -> Manifest:
    campaign = store.campaign
    # A copy that was upgraded in memory has been given a uid that the file knows nothing of.
    return Manifest(campaign.name, campaign.sport_key, "" if store.was_upgraded else store.uid)


def _jobs(site: Site) -> Iterator[Job]:
    """They go season by season, so that only one season's games are in memory at a time."""
    yield _style_sheet
    yield partial(File, "assets/site.js", resource("web", "site", "site.js").read_bytes())
    yield partial(File, "assets/icon.svg", resource("icons", "sideline.svg").read_bytes())
    for team_id, look in site.looks.items():
        yield partial(File, addresses.crest(team_id), crest_svg(look).encode())
    seasons_of: dict[int, list[int]] = defaultdict(list)  # it is full before any job runs
    for season in site.season_names:
        yield from _season_jobs(site, season)
        played = {stint.player_id for stint in statistics.totals(site.store, season)}
        for player_id in sorted(played & site.player_ids):
            seasons_of[player_id].append(season)
            yield partial(player_pages.game_log_page, site, player_id, season, seasons_of[player_id])
    if site.season > 1:
        yield from _statistics_jobs(site, None)
    for team_id in sorted(site.team_ids):
        yield partial(team_pages.team_page, site, team_id)
    for player_id in sorted(site.player_ids):
        yield partial(player_pages.portrait, site, player_id)
        yield partial(player_pages.page_of, site, player_id, seasons_of[player_id])
    for page in (team_pages.teams_page, player_pages.players_page, league_pages.history_page, league_pages.front_page):
        yield partial(page, site)


def _season_jobs(site: Site, season: int) -> Iterator[Job]:
    for game in schedule.scheduled_games(site.store, season):
        if game.fixture.is_played:
            yield partial(game_pages.game_page, site, game)
    yield partial(season_pages.standings_page, site, season)
    yield partial(season_pages.schedule_page, site, season)
    yield partial(season_pages.injuries_page, site, season)
    yield partial(season_pages.moves_page, site, season)
    yield from _statistics_jobs(site, season)
    for team_id in team_pages.teams_in(site, season):
        yield partial(team_pages.team_season_page, site, team_id, season)


def _statistics_jobs(site: Site, season: int | None) -> Iterator[Job]:
    yield partial(season_pages.leaders_page, site, season)
    for table in site.campaign.sport.tables:
        yield partial(season_pages.statistics_page, site, season, table, "regular")
        yield partial(season_pages.statistics_page, site, season, table, "playoffs")


def _style_sheet() -> File:
    def icon(name: str) -> str:
        return b64encode(resource("icons", "lucide", f"{name}.svg").read_bytes()).decode()

    return File("assets/site.css", templates().get_template("site/site.css").render(icon=icon).encode())
