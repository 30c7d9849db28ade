"""The list of players, each player's page, and their game logs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from sideline.rules.players import Player
from sideline.rules.stat_tables import Measure, StatTable
from sideline.rules.statistics import Figures
from sideline.rules.wording import fold, short_date
from sideline.services.files.site import addresses, charts, grids
from sideline.services.files.site.grids import Cell, Column, Grid, columns
from sideline.services.files.site.site import File, Site, Tab
from sideline.services.files.site.team_pages import status_chips
from sideline.services.league import archives, portraits
from sideline.services.reports import player_history, player_page, player_story, statistics
from sideline.services.reports.careers import age_of
from sideline.services.reports.player_history import Career, GameLine, SeasonRow

_FEW_GAMES = 5
_SETTLED = 5  # a rate's first few days swing so far that they would flatten the rest of its chart
_STATUSES = {
    "active": "Active",
    "injured": "Injured list",
    "reserve": "Reserves",
    "free_agent": "Free agent",
    "retired": "Retired",
}


class Told(NamedTuple):
    entry: player_story.StoryEntry
    text: Markup
    game: Markup


def players_page(site: Site) -> File:
    titles = [*columns("Player", "Team"), Column("Pos", "Position"), *columns("Status", "Age")]
    grid = Grid("Everyone", titles, 4)
    teams = site.team_names[site.season]
    for player in sorted(site.store.players.all(), key=lambda player: (player.released, fold(player.name))):
        age = age_of(site.campaign, player)
        team_id = None if player.released else player.team_id
        grid.rows.append(
            [
                site.portrait(player.id) + site.player(player.id, player.name),
                site.badge(team_id, teams.get(team_id or 0, "")),
                Cell(player.position, note=site.campaign.sport.positions.get(player.position, "")),
                _STATUSES[player.status],
                "" if age is None else str(age),
            ]
        )
    values = {"heading": "Players", "seasons": [], "tabs": [], "grids": [grid], "if_empty": "There are no players yet."}
    return site.page(addresses.PLAYERS, "tables", "Players", "Players", **values)


def portrait(site: Site, player_id: int) -> File:
    face = portraits.face_of(site.store, player_id)
    return File(site.portrait_address(player_id), portraits.portrait_file(face).data)


def _tabs(site: Site, player_id: int, seasons: Sequence[int]) -> list[Tab]:
    tabs = [Tab("Profile", addresses.player(player_id))]
    for season in sorted(seasons, reverse=True):
        title, address = site.season_tab(season, addresses.game_log(player_id, season))
        tabs.append(Tab(f"{title} games", address))
    return tabs


def page_of(site: Site, player_id: int, seasons: Sequence[int]) -> File:
    """`seasons` are those in which the player has a game."""
    store = site.store
    statistics.read_ahead(store, site.season)
    profile = player_page.profile(store, player_id)
    player = profile.sheet.player
    career = player_history.career(store, player_id, with_titles=True)
    playoffs = player_history.career(store, player_id, "playoffs")
    tables = [_career_grid(site, _title(site, table, is_playoff=False), table, career) for table in career.tables]
    tables += [_career_grid(site, _title(site, table, is_playoff=True), table, playoffs) for table in playoffs.tables]
    chart = None
    if career.tables and site.season in seasons:
        main = career.tables[0]
        games = player_history.game_log(store, player_id, site.season)
        latest = [game for game in games if game.figures[main.games]][:_FEW_GAMES]
        tables.append(_log_grid(site, "Last games", main, main.measures(main.game_keys), latest))
        chart = _chart(player_page.course(store, player_id, main, site.season))
    return site.page(
        addresses.player(player_id),
        "player",
        player.name,
        "Players",
        player=player,
        team_id=None if player.released else player.team_id,
        line=site.sentence(profile.line),
        chips=_chips(profile),
        tabs=_tabs(site, player_id, seasons),
        ratings=player_page.ratings(store, profile.sheet),
        traits=player_page.traits(store, player).rows,
        honours=player_page.honour_lines(store, player_id),
        grids=tables,
        chart=chart,
        story=_story(site, player),
    )


def _title(site: Site, table: StatTable, *, is_playoff: bool) -> str:
    if len(site.campaign.sport.tables) == 1:
        return "Playoffs" if is_playoff else "Regular season"
    return f"Playoff {table.title.lower()}" if is_playoff else table.title


def _chips(profile: player_page.Profile) -> list[Markup]:
    player = profile.sheet.player
    chips = status_chips(profile.sheet)
    if player.released:
        chips.append(Markup('<span class="chip">{}</span>').format(_STATUSES[player.status]))
    if profile.status.is_on and player.rating != "standard":
        chips.append(Markup('<span class="chip good">★ {}</span>').format(profile.status.rating))
    return chips


def _story(site: Site, player: Player) -> list[Told]:
    """The report leaves out the notes that are GM only."""
    told = []
    for entry in player_story.story(site.store, player.id):
        if entry.note and not site.with_journal:
            continue
        outcome = player_story.game_of(site.store, entry)
        game = site.link(addresses.game(entry.fixture_id), outcome) if entry.fixture_id and outcome else Markup()
        told.append(Told(entry, site.sentence(entry.text, player_id=player.id), game))
    return told


def _career_grid(site: Site, title: str, table: StatTable, career: Career) -> Grid:
    measures = table.measures(table.career_keys)
    grid = Grid(title, [*columns("Season", "Team"), *grids.measure_columns(measures)], 2)
    for row in career.rows:
        if row.figures[table.games]:
            season = Cell(site.season_names[row.season], row.season)
            cells = (_career_cell(table, measure, row) for measure in measures)
            grid.rows.append([season, site.badge(row.team_id, row.team), *cells])
    if len(grid.rows) > 1:
        grid.totals.append(["Career", "", *grids.figure_cells(table, measures, career.total)])
    if any(row.leads(table, measure) for row in career.rows for measure in measures):
        grid.remark = "Bold led the league."
    return grid


def _career_cell(table: StatTable, measure: Measure, row: SeasonRow) -> str | Cell:
    entry = table.entry(measure, row.figures)
    return grids.entry_cell(entry, "led", "Led the league") if row.leads(table, measure) else grids.entry_cell(entry)


def _chart(course: player_page.Course) -> charts.Chart | None:
    points = course.points[_SETTLED:] if len(course.points) > 3 * _SETTLED else course.points
    if len(points) < 2:
        return None
    values = [value for _, value in points]
    if course.league is not None:
        values.append(course.league)
    low = min(values, key=float)
    high = max(values, key=float)
    write = course.measure.write
    first_day, _ = points[0]
    last_day, last_value = points[-1]
    line = charts.polyline([(day.toordinal(), float(value)) for day, value in points], float(low), float(high))
    level = None
    remark = f"Now {write(last_value)}."
    if course.league is not None:
        level = charts.height_of(float(course.league), float(low), float(high))
        remark += f" The dashed line is the league's {write(course.league)}."
    title = f"{course.title} this season"
    return charts.Chart(
        title, line, level, write(high), write(low), short_date(first_day), short_date(last_day), remark
    )


def game_log_page(site: Site, player_id: int, season: int, seasons: Sequence[int]) -> File:
    statistics.read_ahead(site.store, season)
    games = player_history.game_log(site.store, player_id, season)
    tables = []
    for is_playoff in (True, False):
        part = [game for game in games if game.fixture.is_playoff == is_playoff]
        total = Figures.sum(game.figures for game in part)
        for table in statistics.tables_for(site.campaign.sport, total):
            title = _title(site, table, is_playoff=is_playoff)
            measures = table.measures(table.game_keys)
            grid = _log_grid(site, title, table, measures, (game for game in part if game.figures[table.games]))
            grid.totals.append(["Total", "", "", *grids.figure_cells(table, measures, total)])
            tables.append(grid)
    player = archives.players_in(site.store, season, [player_id])[player_id]
    team_id = games[0].team_id
    return site.page(
        addresses.game_log(player_id, season),
        "game_log",
        f"{player.name} · {site.season_title(season)}",
        "Players",
        player=player,
        team_id=team_id,
        line=Markup("{} · {}").format(site.season_title(season), site.team(team_id, site.team_names[season][team_id])),
        chips=[],
        tabs=_tabs(site, player_id, seasons),
        grids=tables,
    )


def _log_grid(site: Site, title: str, table: StatTable, measures: Sequence[Measure], games: Iterable[GameLine]) -> Grid:
    grid = Grid(title, [*columns("Date", "Against", "Result"), *grids.measure_columns(measures)], 3)
    for game in games:
        fixture = game.fixture
        opponent_id = fixture.away_id if game.is_home else fixture.home_id
        grid.rows.append(
            [
                grids.dated(fixture.day),
                grids.against(site.badge(opponent_id, game.opponent), is_home=game.is_home),
                Cell(site.game(fixture, grids.result_text(game.scored, game.allowed)), game.scored - game.allowed),
                *grids.figure_cells(table, measures, game.figures),
            ]
        )
    return grid
