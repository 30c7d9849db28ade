"""A season's standings, schedule, leaders, statistics, injuries and moves."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from markupsafe import Markup

from sideline.rules.injuries import Injury
from sideline.rules.stat_tables import StatTable
from sideline.rules.wording import MONTHS
from sideline.services.files.site import addresses, grids
from sideline.services.files.site.grids import Cell, Grid, columns, dated
from sideline.services.files.site.site import File, Site, Tab
from sideline.services.reports import honours, schedule, standings
from sideline.services.reports.injury_history import InjuryRecord, injury_records
from sideline.services.reports.leaders import leaders
from sideline.services.reports.links import Link
from sideline.services.reports.schedule import ScheduledGame
from sideline.services.reports.statistics import Part
from sideline.services.reports.transactions import TransactionRow, transactions


class Month(NamedTuple):
    title: str
    days: dict[date, list[ScheduledGame]]
    is_open: bool


class Series(NamedTuple):
    row: standings.SeriesRow
    games: list[ScheduledGame]


def _page(site: Site, season: int | None, name: str, template: str, title: str, section: str, **values: object) -> File:
    return site.page(
        addresses.in_season(season, name),
        template,
        f"{title} · {site.season_title(season)}",
        section,
        heading=title,
        seasons=site.season_tabs(name, with_careers=section == "Leaders"),
        **values,
    )


def standings_page(site: Site, season: int) -> File:
    table = standings.standings(site.store, season)
    return _page(
        site,
        season,
        "standings",
        "standings",
        "Standings",
        "Standings",
        grids=grids.standings_grids(site, table),
        tie_breaks=table.tie_breaks,
        rounds=playoff_rounds(site, season),
        awards=honours.season_awards(site.store, season),
    )


def playoff_rounds(site: Site, season: int) -> dict[str, list[Series]]:
    bracket = standings.bracket(site.store, site.campaign.seasons[season - 1])
    if not bracket:
        return {}
    games = [game for game in schedule.scheduled_games(site.store, season) if game.fixture.is_playoff]
    rounds = defaultdict(list)
    for row in bracket.series:
        teams = {row.higher.team_id, row.lower.team_id}
        played = [game for game in games if game.fixture.is_played and set(game.fixture.teams) == teams]
        rounds[row.title].append(Series(row, played))
    return dict(rounds)


def schedule_page(site: Site, season: int) -> File:
    """The month that today is nearest to stands open."""
    by_month: dict[date, dict[date, list[ScheduledGame]]] = defaultdict(dict)
    for day, games in schedule.games_by_day(site.store, season).items():
        by_month[day.replace(day=1)][day] = games
    today = site.campaign.today
    nearest = max((first for first in by_month if first <= today), default=min(by_month, default=today))
    months = [
        Month(f"{MONTHS[first.month - 1]} {first.year}", days, first == nearest) for first, days in by_month.items()
    ]
    so_far = [day for day in by_month.get(nearest, ()) if day <= today and season == site.season]
    latest = max(so_far, default=None)
    return _page(site, season, "schedule", "schedule", "Schedule", "Schedule", months=months, latest=latest)


def _statistics_name(table: StatTable, part: Part) -> str:
    return f"{table.key}-playoffs" if part == "playoffs" else table.key


def _statistics_tabs(site: Site, season: int | None) -> list[Tab]:
    tabs = [Tab("Leaders", addresses.in_season(season, "leaders"))]
    tables = site.campaign.sport.tables
    tabs += [Tab(table.title, addresses.in_season(season, table.key)) for table in tables]
    for table in tables:
        tabs.append(Tab(f"Playoff {table.title.lower()}", addresses.in_season(season, f"{table.key}-playoffs")))
    return tabs


def leaders_page(site: Site, season: int | None) -> File:
    boards = leaders(site.store, season).boards()
    tabs = _statistics_tabs(site, season)
    return _page(site, season, "leaders", "leaders", "Leaders", "Leaders", boards=boards, tabs=tabs)


def statistics_page(site: Site, season: int | None, table: StatTable, part: Part) -> File:
    report = leaders(site.store, season, part=part)
    teams = Grid("Teams", [*columns("Team"), *grids.measure_columns(table.columns)])
    for team in report.teams:
        teams.rows.append(
            [site.crested(team.team_id, team.name), *grids.figure_cells(table, table.columns, team.figures)]
        )
    return _page(
        site,
        season,
        _statistics_name(table, part),
        "tables",
        f"Playoff {table.title.lower()}" if part == "playoffs" else table.title,
        "Leaders",
        tabs=_statistics_tabs(site, season),
        grids=[grids.statistics_grid(site, report, table, season, title="Players", with_teams=True), teams],
        if_empty="No playoff game has statistics." if part == "playoffs" else "No game has statistics yet.",
    )


def injuries_page(site: Site, season: int) -> File:
    records = injury_records(site.store, season)[::-1]
    tables = []
    if season == site.season:
        tables.append(injuries_grid(site, "Hurt now", season, hurt_now(site)))
        records = [record for record in records if not record.is_active or record.player.released]
    tables.append(injuries_grid(site, "Earlier this season" if tables else "Injuries", season, records))
    if_empty = "Nobody has been hurt."
    return _page(site, season, "injuries", "tables", "Injuries", "Injuries", tabs=[], grids=tables, if_empty=if_empty)


def hurt_now(site: Site) -> list[InjuryRecord]:
    """Returns today's injuries, the serious first and then the newest."""

    def read() -> list[InjuryRecord]:
        records = [
            record for record in injury_records(site.store, None) if record.is_active and not record.player.released
        ]
        return sorted(records, key=lambda record: (record.injury.kind, record.injury.day), reverse=True)

    return site.store.remembered("hurt now", {"campaign", "injury", "player"}, read)


def injuries_grid(site: Site, title: str, season: int, records: Iterable[InjuryRecord]) -> Grid:
    names = site.team_names[season]
    grid = Grid(title, columns("Player", "Team", "Injury", "Hurt", "Ends", "Cause"), 6)
    for injury, player, team_id, _ in records:
        fixture = site.store.fixtures.find(injury.fixture_id) if injury.fixture_id else None
        day = site.with_year(injury.day)
        grid.rows.append(
            [
                site.player(player.id, player.name),
                site.badge(team_id, names.get(team_id or 0, "No team")),
                injury_chip(injury),
                dated(injury.day, site.game(fixture, day) if fixture else day),
                _until(site, injury),
                Cell(site.sentence(injury.story), look="wraps"),
            ]
        )
    return grid


def injury_chip(injury: Injury) -> Markup:
    text = f"▲ {injury.title}" if injury.kind == "nagging" else "✚ Out"
    return Markup('<span class="chip {}">{}</span>').format(injury.kind, text)


def _until(site: Site, injury: Injury) -> Cell:
    if injury.ends:
        cure = f", by {injury.cure}" if injury.cure and injury.ends == injury.healed_on else ""
        return dated(injury.ends, site.with_year(injury.ends) + cure)
    return dated(date.max, "Not healed yet" if injury.kind == "nagging" else "With the season")


def moves_page(site: Site, season: int) -> File:
    tables = [moves_grid(site, "Transactions", transactions(site.store, season)[::-1])]
    if_empty = "There have been no trades, signings or other moves."
    return _page(site, season, "moves", "tables", "Moves", "Moves", tabs=[], grids=tables, if_empty=if_empty)


def moves_grid(site: Site, title: str, rows: Sequence[TransactionRow]) -> Grid:
    grid = Grid(title, columns("Date", "Move"), 2, look="prose")
    for row in rows:
        links = set()
        for move in row.moves:
            links.add(Link("player", move.player_id, move.name))
            for team_id, team in ((move.from_id, move.from_team), (move.to_id, move.to_team)):
                if team_id and team:
                    links.add(Link("team", team_id, team))
        grid.rows.append([dated(row.day, site.with_year(row.day)), site.sentence_about(row.text, links)])
    return grid
