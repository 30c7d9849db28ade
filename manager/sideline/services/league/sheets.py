"""Finding teams and players, and how they stand on a day."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from sideline.rules.campaign import Team
from sideline.rules.injuries import Injury
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.wording import fold, listed
from sideline.store.file import Store

SHEET_TABLES = {"campaign", "player", "injury", "story"}  # all that a sheet is read from


def teams(store: Store) -> list[Team]:
    return sorted(store.teams.all(), key=lambda team: fold(team.name))


def team_names(store: Store) -> dict[int, str]:
    return {team.id: team.name for team in teams(store)}


def sheets(store: Store, team_id: int | None = None, *, day: date | None = None, released: bool = False) -> list[Sheet]:
    """Returns the sheets of a team, or of the whole league, in the order that the players were signed."""
    day = day or store.campaign.today
    if team_id is None or released:
        return _read_sheets(store, team_id, day, released=released)
    # Every part of a screen asks for the squad.
    squad = store.remembered(("squad", team_id, day), SHEET_TABLES, lambda: _read_sheets(store, team_id, day))
    return list(squad)


def _read_sheets(store: Store, team_id: int | None, day: date, *, released: bool = False) -> list[Sheet]:
    active = _active(store, day, team_id)
    if released:
        players = store.players.of(team_id)
    elif team_id is None:
        players = store.players.signed()
    else:
        players = store.players.signed_by(team_id)
    return _sheets_of(store, players, active, day)


def sheets_for_a_game(store: Store, team_ids: Iterable[int], appeared: Iterable[int]) -> dict[int, Sheet]:
    """Returns both squads, and anyone who has appeared but has since been released or traded."""
    by_id = {member.player.id: member for team_id in team_ids for member in sheets(store, team_id)}
    for player in store.players.among(set(appeared) - set(by_id)):
        by_id[player.id] = sheet(store, player.id)
    return by_id


def hurt(store: Store) -> list[Sheet]:
    """Returns the sheets of everyone in the league who has an injury today."""
    active = _active(store, store.campaign.today, None)
    return _sheets_of(store, (player for player in store.players.among(active) if not player.released), active)


def sidelined(store: Store) -> list[Sheet]:
    """Returns the sheets of everyone on a team who has a serious injury today."""
    active = _active(store, store.campaign.today, None)
    out = [player_id for player_id, hurts in active.items() if any(injury.kind == "serious" for injury in hurts)]
    return _sheets_of(store, (player for player in store.players.among(out) if not player.released), active)


def free_agents(store: Store) -> list[Sheet]:
    return _sheets_of(store, store.players.free_agents(), _active(store, store.campaign.today, None))


def _sheets_of(
    store: Store, players: Iterable[Player], active: dict[int, list[Injury]], day: date | None = None
) -> list[Sheet]:
    campaign = store.campaign
    day = day or campaign.today
    story = store.story_cards.in_play()
    stories = {story.player_id: story} if story else {}
    return [
        Sheet(player, campaign.ratings, day, tuple(active.get(player.id, ())), stories.get(player.id))
        for player in players
    ]


def hurt_by_team(store: Store) -> dict[int, tuple[int, int]]:
    """Returns how many nagging injuries each team has, and how many players sidelined."""
    active = _active(store, store.campaign.today, None)
    nagging = Counter[int]()
    sidelined = Counter[int]()
    for player_id, team_id in store.players.teams_of(active):
        kinds = [injury.kind for injury in active[player_id]]
        nagging[team_id] += kinds.count("nagging")
        if "serious" in kinds:
            sidelined[team_id] += 1
    return {team_id: (nagging[team_id], sidelined[team_id]) for team_id in nagging}


def _active(store: Store, day: date, team_id: int | None) -> dict[int, list[Injury]]:
    """Returns the injuries that are active on a day, by player."""
    by_player = defaultdict(list)
    for injury in store.injuries.not_over_before(day, team_id):
        if injury.is_active(day):
            by_player[injury.player_id].append(injury)
    return by_player


def by_team(store: Store, team_id: int | None = None) -> list[Sheet]:
    """Returns sheets in the order that they are listed and printed: team by team, alphabetically."""
    place = {team.id: index for index, team in enumerate(teams(store))}
    return sorted(sheets(store, team_id), key=lambda member: place[member.player.team_id or 0])


def sheet(store: Store, player_id: int) -> Sheet:
    known: dict[int, Sheet] = store.remembered("single sheets", SHEET_TABLES, dict)
    if player_id not in known:
        known[player_id] = _read_sheet(store, player_id)
    return known[player_id]


def _read_sheet(store: Store, player_id: int) -> Sheet:
    campaign = store.campaign
    active = [injury for injury in store.injuries.of_player(player_id) if injury.is_active(campaign.today)]
    return _sheets_of(store, [store.players.get(player_id)], {player_id: active})[0]


def told_apart(players: Iterable[Player]) -> dict[int, str]:
    """Returns each player's name, with the number where two on a team share it."""
    players = list(players)
    namesakes = Counter((player.team_id, player.name) for player in players)
    return {
        player.id: player.name_among_namesakes if namesakes[player.team_id, player.name] > 1 else player.name
        for player in players
    }


def find_team(store: Store, name: str) -> Team:
    """Returns the one team of this name. Case and accents count only where they tell two teams apart."""
    league = teams(store)
    matches = [team for team in league if team.name == name]
    if not matches:
        matches = [team for team in league if _is_typed_as(team.name, name)]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise Refusal(f"“{name}” could be {_short_list((team.name for team in matches), 'or')}.")
    if not league:
        raise Refusal(f"There is no team called “{name}”. This campaign has no teams yet.")
    raise Refusal(f"There is no team called “{name}”. The teams are {_short_list(team.name for team in league)}.")


def find_player(
    store: Store, name: str, team: str | None = None, number: str | None = None, *, or_released: bool = False
) -> Player:
    """Returns the one player of this name. Case and accents count only where they tell two players apart.

    With `or_released`, it looks among the released players when nobody on a roster has the name.
    """
    team_id = None if team is None else find_team(store, team).id
    candidates = [player for player in store.players.of(team_id) if number in (None, player.number)]
    players = [player for player in candidates if not player.released]
    matches = _called(players, name)
    if or_released and not matches:
        players = candidates
        matches = _called(players, name)
    if len(matches) == 1:
        return matches[0]
    if matches:
        names = team_names(store)
        choices = (
            f"number {player.number or 'none'} of {names.get(player.team_id or 0, 'no team')}" for player in matches
        )
        raise Refusal(f"“{name}” could be {_short_list(choices, 'or')}. Narrow it with --team or --number.")
    message = f"There is no player called “{name}”"
    if number is not None:
        message += f" with number {number}"
    if team is not None:
        message += f" on {team}"
    message += "."
    part = fold(name.strip())
    if part and (similar := [player.name for player in players if part in fold(player.name)]):
        message += f" Did you mean {_short_list(similar, 'or')}?"
    raise Refusal(message)


def _called(players: list[Player], name: str) -> list[Player]:
    exact = [player for player in players if player.name.casefold() == name.casefold()]
    return exact or [player for player in players if _is_typed_as(player.name, name)]


def _is_typed_as(name: str, typed: str) -> bool:
    return fold(name) == fold(" ".join(typed.split()))


def _short_list(names: Iterable[str], last: str = "and") -> str:
    shown = list(names)
    if len(shown) > 8:
        shown = [*shown[:6], f"{len(shown) - 6} more"]
    return listed(shown, last)
