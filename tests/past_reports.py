"""Every report that nothing but a correction may change."""

from sideline.services.files import exporting
from sideline.services.league import archives
from sideline.services.reports import outlook, standings
from sideline.services.reports.box_score import box_score
from sideline.services.reports.leaders import leaders
from sideline.services.reports.player_history import career, game_log


def past_reports(store):
    """Returns each past season's reports under ("season", number), and each finished game's under ("game", id)."""
    reports = {}
    for season in store.campaign.seasons:
        games = [fixture for fixture in store.fixtures.of(season.number) if fixture.is_played]
        for fixture in games:
            reports["game", fixture.id] = _game(store, fixture)
        if season != store.campaign.season:
            reports["season", season.number] = _season(store, season, games)
    return reports


def shirt_numbers(store):
    """Returns the number in each statistics row and each game's line, by player, team, season and game or None."""
    numbers = {}
    for season in store.campaign.seasons:
        for row in leaders(store, season.number, part="both").rows:
            if row.team_id:
                numbers[row.player.id, row.team_id, season.number, None] = row.player.number
        for box in store.boxes.of(season.number):
            listed = {line.player_id for line in box.lines}
            for player in archives.players_on_the_day(store, store.fixtures.get(box.fixture_id)):
                if player.id in listed:
                    numbers[player.id, player.team_id, season.number, box.fixture_id] = player.number
    return numbers


def _game(store, fixture):
    """Leaves out the names, since a rename shows at once in the current season."""
    tables = box_score(store, fixture).tables
    lines = [(line.player_id, line.team_id, line.entries) for table in tables for line in table.lines]
    players = [player.id for player in store.players.among(player_id for player_id, _, _ in lines)]
    hurt = [(injury.player_id, injury.title, injury.team_id) for injury in store.injuries.from_game(fixture.id)]
    return fixture, lines, players, hurt


def _season(store, season, games):
    number = season.number
    table = standings.standings(store, number)
    rows = [row for part in ("regular", "playoffs") for row in leaders(store, number, part=part).rows]
    return {
        "standings": table,
        "race": standings.race(store, number),
        "bracket": standings.bracket(store, season),
        "leaders": [(row.name, row.player.number, row.team, row.figures) for row in rows],
        "histories": [career(store, row.player.id, season=number) for row in rows[:2]],
        "game logs": [game_log(store, row.player.id, number) for row in rows[:2]],
        "leader boards": leaders(store, number).boards(),
        "box scores": [box_score(store, fixture) for fixture in games],
        "days lost": [outlook.days_lost(store, row.team_id, season) for row in table.rows],
        **{f"{name} export": exporting.export(store, name, "json", number) for name in exporting.SEASON_TABLES},
    }
