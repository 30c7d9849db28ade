"""Who and what can be chosen in a form, in the order that they are offered."""

from collections.abc import Iterable

from sideline.rules.campaign import Team
from sideline.rules.players import Player, Sheet, shirt_order
from sideline.rules.season.fixtures import Fixture
from sideline.rules.sports import Skill
from sideline.rules.wording import fold
from sideline.services.engine.command import Store
from sideline.services.league import archives, sheets

NamedPlayer = tuple[int, str]  # a player's id, and the text to choose them by


def player_label(player: Player, team_name: str = "") -> str:
    return " · ".join(part for part in (player.name, player.number, team_name) if part)


def players_in(store: Store, fixture: Fixture) -> list[NamedPlayer]:
    """Returns the players who could have been hurt in a game: the away squad, then the home squad."""
    teams = archives.team_names_in(store, fixture.season)
    everyone = _by_name(archives.players_on_the_day(store, fixture))
    named = []
    for team_id in (fixture.away_id, fixture.home_id):
        for player in everyone:
            if player.team_id == team_id and not player.released:
                named.append((player.id, player_label(player, teams[team_id])))
    return named


def players_for_an_injury(players: Iterable[Player]) -> list[NamedPlayer]:
    """Returns these players in order of name, and then of number."""
    in_order = sorted(players, key=lambda player: (fold(player.name), shirt_order(player.number)))
    return [(player.id, player_label(player)) for player in in_order]


def teammates(store: Store, player_id: int) -> list[Player]:
    """Returns everyone on this player's team, with the player and those who were released."""
    player = store.players.get(player_id)
    return store.players.of(player.team_id) if player.team_id else [player]


def players_in_the_log(store: Store, team_id: int | None) -> list[NamedPlayer]:
    """Returns the players of a team or the league by name. Released players keep their history, so they are listed."""
    return list(sheets.told_apart(_by_name(store.players.of(team_id))).items())


def sheets_for_an_end_check(store: Store, team_id: int | None) -> list[Sheet]:
    """Returns the sheets of a team or the league, by name."""
    return sorted(sheets.by_team(store, team_id), key=lambda sheet: fold(sheet.player.name))


def sheets_for_a_challenge(store: Store, team_id: int) -> list[Sheet]:
    """Returns a team's sheets by name, with player characters first, then starters, and those who cannot play last."""

    def order(sheet: Sheet) -> tuple[bool, bool, bool, str]:
        player = sheet.player
        return bool(sheet.why_unavailable()), not player.played_by, not player.starter, fold(player.name)

    return sorted(sheets.sheets(store, team_id), key=order)


def skills_for_a_challenge(sheet: Sheet) -> list[Skill]:
    """Returns the skills that roll a pool, which a challenge needs."""
    return [skill for skill in sheet.ratings.skills if not skill.is_check]


def first_opponent(store: Store, team_id: int | None) -> int | None:
    """Returns the id of the first other team by name, if there is one."""
    for team in sheets.teams(store):
        if team.id != team_id:
            return team.id
    return None


def teams_to_join(store: Store, player: Player) -> list[Team]:
    """Returns the teams that a player can be traded to. A released player can be signed by the old team too."""
    return [team for team in sheets.teams(store) if player.released or team.id != player.team_id]


def _by_name(players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: fold(player.name))
