"""The list of teams, each team today, and each of its seasons."""

from markupsafe import Markup

from sideline.rules.players import Sheet, shirt_order
from sideline.rules.wording import ordinal
from sideline.services.files.site import addresses, grids, season_pages
from sideline.services.files.site.grids import Cell, Column, Grid, columns
from sideline.services.files.site.site import File, Site, Tab
from sideline.services.league import archives, results, sheets
from sideline.services.reports import league_history, schedule
from sideline.services.reports.careers import age_of
from sideline.services.reports.leaders import leaders
from sideline.services.reports.schedule import ScheduledGame
from sideline.services.reports.season_so_far import SeasonSoFar
from sideline.services.reports.statistics import Part
from sideline.services.reports.transactions import TransactionRow, transactions

_FEW_GAMES = 5
_FEW_MOVES = 8
_LISTS = {"injured": "Injured list", "reserve": "Reserves"}


def teams_page(site: Site) -> File:
    teams = [(team, _standing(site, team.id)) for team in sheets.teams(site.store)]
    return site.page(addresses.TEAMS, "teams", "Teams", "Teams", teams=teams)


def _standing(site: Site, team_id: int) -> str:
    """Returns "12–8, 2nd of 6", or nothing before a team's first result."""
    table = results.table(site.store, site.season)
    for place, record in enumerate(table, 1):
        if record.team_id == team_id and record.wins + record.losses + record.draws:
            return f"{record.text}, {ordinal(place)} of {len(table)}"
    return ""


def _games(site: Site, team_id: int, season: int) -> list[ScheduledGame]:
    games = site.store.remembered(
        ("scheduled games", season), {"fixture", "team"}, lambda: schedule.scheduled_games(site.store, season)
    )
    return [game for game in games if team_id in game.fixture.teams]


def _moves(site: Site, team_id: int) -> list[TransactionRow]:
    rows = site.store.remembered("this season's moves", {"move"}, lambda: transactions(site.store, site.season))
    return [row for row in rows if any(team_id in (move.from_id, move.to_id) for move in row.moves)]


def teams_in(site: Site, season: int) -> list[int]:
    """Returns the teams that have a page for a season."""

    def read() -> list[int]:
        return [team_id for team_id in archives.season_teams(site.store, season) if team_id in site.team_ids]

    return site.store.remembered(("teams with a page", season), {"fixture", "team"}, read)


def _tabs(site: Site, team_id: int) -> list[Tab]:
    seasons = [season for season in reversed(site.season_names) if team_id in teams_in(site, season)]
    tabs = [site.season_tab(season, addresses.team_season(team_id, season)) for season in seasons]
    return [Tab("Club", addresses.team(team_id)), *tabs]


def team_page(site: Site, team_id: int) -> File:
    games = _games(site, team_id, site.season)
    played = [game for game in reversed(games) if game.fixture.is_played]
    to_come = [game for game in games if not game.fixture.is_played]
    years = league_history.club_years(site.store, team_id)
    titles = [site.season_names[year.season] for year in reversed(years) if year.is_champion]
    name = site.team_names[site.season][team_id]
    return site.page(
        addresses.team(team_id),
        "team",
        name,
        "Teams",
        team_id=team_id,
        name=name,
        line=_standing(site, team_id),
        chips=[f"★ Champions {', '.join(titles)}"] if titles else [],
        tabs=_tabs(site, team_id),
        main=[_roster(site, team_id), _years(site, team_id, years)],
        side=[
            grids.games_grid(site, "Latest results", team_id, played[:_FEW_GAMES]),
            grids.games_grid(site, "Next games", team_id, to_come[:_FEW_GAMES]),
            season_pages.moves_grid(site, "Latest moves", _moves(site, team_id)[::-1][:_FEW_MOVES]),
        ],
    )


def _roster(site: Site, team_id: int) -> Grid:
    """Player characters come first."""
    titles = [
        Column("Player"),
        Column("No.", "Shirt number"),
        Column("Pos", "Position"),
        *columns("Age", "This season"),
    ]
    grid = Grid("Roster", titles, len(titles))
    so_far = SeasonSoFar.of(site.store)
    squad = sheets.sheets(site.store, team_id)
    for sheet in sorted(squad, key=lambda sheet: (not sheet.player.played_by, shirt_order(sheet.player.number))):
        player = sheet.player
        age = age_of(site.campaign, player)
        lines = so_far.lines(player)
        name = site.portrait(player.id) + site.player(player.id, player.name)
        if chips := status_chips(sheet):
            name += Markup('<div class="chips">{}</div>').format(Markup(" ").join(chips))
        grid.rows.append(
            [
                name,
                player.number,
                Cell(player.position, note=site.campaign.sport.positions.get(player.position, "")),
                "" if age is None else str(age),
                lines[0].text if lines else "",
            ]
        )
    return grid


def status_chips(sheet: Sheet) -> list[Markup]:
    player = sheet.player
    chips = []
    if player.played_by:
        chips.append(Markup('<span class="chip good">Played by <bdi>{}</bdi></span>').format(player.played_by))
    if player.status in _LISTS:
        chips.append(Markup('<span class="chip">{}</span>').format(_LISTS[player.status]))
    return chips + [season_pages.injury_chip(injury) for injury in (*sheet.serious[:1], *sheet.nagging)]


def _years(site: Site, team_id: int, years: list[league_history.ClubYear]) -> Grid:
    titles = [*columns("Season", "Place", "Playoffs", "Best player", "Record"), Column("Pct", "Winning percentage")]
    grid = Grid("Year by year", titles, 4)
    for year in years:
        season = site.season_tab(year.season, addresses.team_season(team_id, year.season))
        has_page = team_id in teams_in(site, year.season)
        grid.rows.append(
            [
                Cell(site.link(season.address, season.title) if has_page else season.title, year.season),
                year.place,
                year.playoffs,
                Cell(site.player(year.star_id, year.star), note=year.star_line),
                year.record.text,
                year.percentage,
            ]
        )
    return grid


def team_season_page(site: Site, team_id: int, season: int) -> File:
    tables = []
    parts: tuple[Part, ...] = ("regular", "playoffs")
    for part in parts:
        report = leaders(site.store, season, team_id, part)
        for table in site.campaign.sport.tables:
            title = f"Playoff {table.title.lower()}" if part == "playoffs" else table.title
            tables.append(grids.statistics_grid(site, report, table, season, title=title, with_teams=False))
    year = league_history.club_year(site.store, season, team_id)
    line = [site.season_title(season)]
    if year and year.record.wins + year.record.losses + year.record.draws:
        line.append(f"{year.record.text}, {year.place}")
    name = site.team_names[season][team_id]
    return site.page(
        addresses.team_season(team_id, season),
        "team",
        f"{name} · {site.season_title(season)}",
        "Teams",
        team_id=team_id,
        name=name,
        line=" · ".join(line),
        chips=[year.playoffs] if year and year.playoffs else [],
        tabs=_tabs(site, team_id),
        main=[*tables, grids.games_grid(site, "Games", team_id, _games(site, team_id, season))],
        side=[],
    )
