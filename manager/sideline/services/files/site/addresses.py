"""Where each page is. Only numbers that never change go into an address, and never a user's text."""

FRONT = "index.html"
TEAMS = "teams/index.html"
PLAYERS = "players/index.html"
HISTORY = "history/index.html"


def player(player_id: int) -> str:
    return f"players/{player_id}.html"


def team(team_id: int) -> str:
    return f"teams/{team_id}.html"


def game(fixture_id: int) -> str:
    return f"games/{fixture_id}.html"


def crest(team_id: int) -> str:
    return f"crests/{team_id}.svg"


def portrait(player_id: int, *, is_picture: bool) -> str:
    return f"portraits/{player_id}.{'png' if is_picture else 'svg'}"


def in_season(season: int | None, page: str) -> str:
    """With no season, it is the page for whole careers."""
    return f"season-{season}/{page}.html" if season else f"careers/{page}.html"


def game_log(player_id: int, season: int) -> str:
    return in_season(season, f"player-{player_id}")


def team_season(team_id: int, season: int) -> str:
    return in_season(season, f"team-{team_id}")
