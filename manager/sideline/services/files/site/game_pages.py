"""A played game's page. Its sport tells it, and otherwise it is the tables of the box score."""

from base64 import b64encode

from markupsafe import Markup

from sideline.rules.wording import weekday_date
from sideline.services.files.site import addresses, charts
from sideline.services.files.site.grids import Column, Grid, entry_cell, measure_columns
from sideline.services.files.site.site import File, Site
from sideline.services.league import crests
from sideline.services.reports.box_score import box_score
from sideline.services.reports.links import Link, Names
from sideline.services.reports.recap.report import game_report
from sideline.services.reports.schedule import ScheduledGame
from sideline.services.sports.accounts import Account, AccountTable, SideAccount, account_of


def game_page(site: Site, game: ScheduledGame) -> File:
    fixture = game.fixture
    # Every play of a big league's other games would double the site's size and time, and nobody would read them.
    is_followed = fixture.how == "played" or fixture.is_playoff or not site.table_team_ids.isdisjoint(fixture.teams)
    account = account_of(site.store, fixture, with_every_play=is_followed)
    teams = {fixture.away_id: game.away, fixture.home_id: game.home}
    links = [Link("team", team_id, name) for team_id, name in teams.items()]
    if account:
        links += [Link("player", player_id, name) for player_id, name in account.players.items()]
        grids = {side.team_id: [_told_grid(site, table) for table in side.tables] for side in account.sides}
    else:
        account, grids = _from_the_box_score(site, game)
    scores = [(fixture.away_id, fixture.away_score), (fixture.home_id, fixture.home_score)]
    if account.scoring and account.sides[0].team_id == fixture.home_id:
        scores.reverse()  # to match the running score beside each goal
    return site.page(
        addresses.game(fixture.id),
        "game",
        game.in_words,
        "Schedule",
        game=game,
        day=weekday_date(fixture.day),
        teams=teams,
        scores=scores,
        news=game_report(site.store, fixture) if is_followed else [],
        account=account,
        grids=grids,
        names=Names(links) if account.players else None,
        colours=dict(zip(teams, crests.sides(site.store, list(teams), home=1).colours, strict=True)),
        picture=b64encode(account.picture.encode()).decode(),
        chart=_chart(account, teams),
        schedule=addresses.in_season(fixture.season, "schedule"),
    )


def _told_grid(site: Site, table: AccountTable) -> Grid:
    grid = Grid("", [Column(table.title), *(Column(title, meaning) for title, meaning in table.columns)])
    for line in table.lines:
        indent = '<span class="substitute" title="Substitute">↳</span> ' if line.is_substitute else ""
        name = Markup(f"{indent}{site.player(line.player_id, line.name)} <small>{Markup.escape(line.note)}</small>")
        grid.rows.append([name, *line.figures])
    if table.totals:
        grid.totals.append(["Total", *table.totals])
    return grid


def _from_the_box_score(site: Site, game: ScheduledGame) -> tuple[Account, dict[int, list[Grid]]]:
    fixture = game.fixture
    box = box_score(site.store, fixture)
    grids: dict[int, list[Grid]] = {}
    for team_id in (fixture.away_id, fixture.home_id):
        for table in box.tables:
            grid = Grid("", [Column(table.title), *measure_columns(table.measures)])
            for line in table.lines:
                if line.team_id == team_id:
                    grid.rows.append([site.player(line.player_id, line.name), *map(entry_cell, line.entries)])
            if grid.rows:
                grids.setdefault(team_id, []).append(grid)
    remark = "" if box.has_lines else "Only the score of this game was kept."
    return Account({}, tuple(SideAccount(team_id) for team_id in grids), remark=remark, hurt=box.hurt), grids


def _chart(account: Account, teams: dict[int, str]) -> charts.Chart | None:
    if not account.chances:
        return None
    first, second = (teams[side.team_id] for side in account.sides)
    points = charts.polyline(list(enumerate(account.chances)), 0, 1)
    return charts.Chart("Chance of winning", points, 50, second, first, "Start", "End")
