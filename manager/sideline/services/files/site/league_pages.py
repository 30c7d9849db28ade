"""The front page, and the league's history."""

from collections.abc import Sequence

from markupsafe import Markup

from sideline.rules.players import Player
from sideline.rules.wording import weekday_date
from sideline.services.files.site import addresses, grids, season_pages
from sideline.services.files.site.grids import Cell, Column, Grid, columns
from sideline.services.files.site.site import File, Site
from sideline.services.reports import hall_of_fame, honours, league_history, records, schedule, standings
from sideline.services.reports.championship import champions
from sideline.services.reports.leaders import leaders
from sideline.services.reports.recap import report, scopes
from sideline.services.reports.recap.items import Recap
from sideline.services.reports.schedule import ScheduledGame
from sideline.services.reports.season_so_far import SeasonSoFar

_FEW_ITEMS = 9
_FEW_TEAMS = 14  # their standings are no taller than the news beside them
_FEW_GAMES = 6
_FEW_BOARDS = 6
_FEW_INJURIES = 6
_FEW_HOLDERS = 3


def front_page(below: Site) -> File:
    store = below.store
    site = Site(store, with_journal=below.with_journal, root="")
    games = schedule.scheduled_games(store, site.season)
    boards = [board for board in leaders(store, site.season).boards() if board.places]
    tables = site.campaign.sport.tables
    by_table = [[board for board in boards if board.table is table] for table in tables]
    crowned = champions(store).get(site.season)
    return site.page(
        addresses.FRONT,
        "front",
        "",
        "Home",
        today=weekday_date(site.campaign.today),
        champion_id=crowned.team_id if crowned else None,
        news=_news(site),
        has_long_table=len(site.team_ids) > _FEW_TEAMS,
        latest=_whole_days([game for game in reversed(games) if game.fixture.is_played]),
        to_come=_whole_days([game for game in games if not game.fixture.is_played]),
        standings=grids.standings_grids(site, standings.standings(store, site.season), ("W", "L", "D", "Pct", "GB")),
        rounds=season_pages.playoff_rounds(site, site.season),
        boards=[board for its_boards in by_table for board in its_boards[: _FEW_BOARDS // len(tables)]],
        characters=_characters(site),
        out=[record for record in season_pages.hurt_now(site) if record.injury.kind == "serious"][:_FEW_INJURIES],
    )


def _news(site: Site) -> Recap:
    """Returns the week's weightiest items. The page shows the standings and the next games in its own way."""
    week = report.recap(site.store, scopes.last_days(site.store))
    news = [item for item in week.items if not item.is_background] or list(week.items)
    kept = sorted(news, key=lambda item: -item.weight)[:_FEW_ITEMS]
    return week._replace(items=tuple(item for item in news if item in kept))


def _characters(site: Site) -> list[tuple[Player, str]]:
    """Returns the group's own players, each with their season so far."""
    so_far = SeasonSoFar.of(site.store)
    characters = [player for player in site.store.players.signed() if player.played_by]
    return [(player, next((line.text for line in so_far.lines(player)), "")) for player in characters]


def _whole_days(games: Sequence[ScheduledGame]) -> list[ScheduledGame]:
    """Returns the first few games, and the rest of their days' games."""
    days = {game.fixture.day for game in games[:_FEW_GAMES]}
    return [game for game in games if game.fixture.day in days]


def history_page(site: Site) -> File:
    rows = records.records(site.store)
    books = [
        _records(site, title, [row for row in rows if row.section == section])
        for section, title in records.SECTIONS.items()
    ]
    return site.page(
        addresses.HISTORY,
        "history",
        "History",
        "History",
        seasons=[
            (row, addresses.in_season(row.season, "standings"), honours.season_awards(site.store, row.season))
            for row in league_history.seasons(site.store)
        ],
        clubs=_clubs(site),
        books=[book for book in books if book.rows],
        plaques=hall_of_fame.members(site.store),
    )


def _clubs(site: Site) -> Grid:
    titles = [*columns("Team", "Titles"), Column("W", "Wins"), Column("L", "Losses", lowest_first=True)]
    allows_draws = site.campaign.sport.allows_draws
    grid = Grid("The clubs, all time", [*titles, Column("D", "Draws")] if allows_draws else titles)
    for club in league_history.all_time(site.store):
        won_in = ", ".join(site.season_names[season] for season in club.titles)
        record = club.record
        figures = [record.wins, record.losses, record.draws] if allows_draws else [record.wins, record.losses]
        titles_won = Cell(str(len(club.titles)), note=won_in)
        grid.rows.append([site.crested(club.team_id, club.team), titles_won, *map(str, figures)])
    return grid


def _records(site: Site, title: str, rows: Sequence[records.RecordRow]) -> Grid:
    grid = Grid(f"Records: {title.lower()}", columns("Record", "Held by", "Mark"), 2, look="prose")
    for row in rows:
        holders = [_holder(site, holder) for holder in row.holders[:_FEW_HOLDERS]]
        if others := len(row.holders[_FEW_HOLDERS:]):
            holders.append(Markup("<small>and {} more</small>").format(others))
        grid.rows.append([row.title, Markup("<br>").join(holders), Cell(row.text, float(row.value), look="led")])
    return grid


def _holder(site: Site, holder: records.Holder) -> Markup:
    is_a_team = holder.player_id is None and holder.name == holder.team
    name = site.team(holder.team_id, holder.name) if is_a_team else site.player(holder.player_id, holder.name)
    when = site.game(holder.fixture, holder.when) if holder.fixture else holder.when
    return Markup("{} <small>{}</small>").format(name, when)
