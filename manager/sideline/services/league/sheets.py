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


def teams(store: Store) -> list[Team]:
    return sorted(store.teams.all(), key=lambda team: fold(team.name))


def team_names(store: Store) -> dict[int, str]:
    return {team.id: team.name for team in teams(store)}


def sheets(store: Store, team_id: int | None = None, *, day: date | None = None, released: bool = False) -> list[Sheet]:
    """The sheets of a team, or of the whole league, in the order that the players were signed."""
    campaign = store.campaign
    day = day or campaign.today
    active = _active(store, day, team_id)
    players = (player for player in store.players.of(team_id) if released or not player.released)
    return [Sheet(player, campaign.ratings, day, tuple(active.get(player.id, ()))) for player in players]


def sheets_for_a_game(store: Store, team_ids: Iterable[int], appeared: Iterable[int]) -> dict[int, Sheet]:
    """Both squads, and anyone who has appeared but has since been released or traded."""
    squads = {each.player.id: each for team_id in team_ids for each in sheets(store, team_id)}
    return squads | {each.id: sheet(store, each.id) for each in store.players.among(set(appeared) - set(squads))}


def hurt(store: Store) -> list[Sheet]:
    """The sheets of everyone in the league who has an injury today."""
    campaign = store.campaign
    active = _active(store, campaign.today, None)
    players = (player for player in store.players.among(active) if not player.released)
    return [Sheet(player, campaign.ratings, campaign.today, tuple(active[player.id])) for player in players]


def hurt_by_team(store: Store) -> dict[int, tuple[int, int]]:
    """How many nagging injuries each team has, and how many players sidelined."""
    active, found = _active(store, store.campaign.today, None), dict[int, tuple[int, int]]()
    for player_id, team_id in store.players.teams_of(active):
        kinds, (nagging, out) = [each.kind for each in active[player_id]], found.get(team_id, (0, 0))
        found[team_id] = (nagging + kinds.count("nagging"), out + ("serious" in kinds))
    return found


def _active(store: Store, day: date, team_id: int | None) -> dict[int, list[Injury]]:
    found = defaultdict(list)
    for injury in store.injuries.not_over_before(day, team_id):
        if injury.is_active(day):
            found[injury.player_id].append(injury)
    return found


def by_team(store: Store, team_id: int | None = None) -> list[Sheet]:
    """Sheets in the order that they are listed and printed: team by team, alphabetically."""
    place = {team.id: index for index, team in enumerate(teams(store))}
    return sorted(sheets(store, team_id), key=lambda each: place[each.player.team_id])


def sheet(store: Store, player_id: int) -> Sheet:
    campaign = store.campaign
    active = tuple(injury for injury in store.injuries.of_player(player_id) if injury.is_active(campaign.today))
    return Sheet(store.players.get(player_id), campaign.ratings, campaign.today, active)


def told_apart(players: Iterable[Player]) -> dict[int, str]:
    """Each player's name, with the number where two on a team share it."""
    every = list(players)
    shared = Counter((player.team_id, player.name) for player in every)
    return {each.id: each.name + (f" ({each.number})" if shared[each.team_id, each.name] > 1 else "") for each in every}


def find_team(store: Store, name: str) -> Team:
    every = teams(store)
    found = [team for team in every if team.name == name] or [team for team in every if _is(team.name, name)]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f"“{name}” could be {_some((team.name for team in found), 'or')}.")
    there = f"The teams are {_some(team.name for team in every)}." if every else "This campaign has no teams yet."
    raise Refusal(f"There is no team called “{name}”. {there}")


def find_player(store: Store, name: str, team: str | None = None, number: str | None = None) -> Player:
    """The one player of this name. Case and accents count only where they tell two players apart."""
    players = store.players.of(None if team is None else find_team(store, team).id)
    players = [player for player in players if not player.released and number in (None, player.number)]
    found = [player for player in players if player.name.casefold() == name.casefold()]
    found = found or [player for player in players if _is(player.name, name)]
    if len(found) == 1:
        return found[0]
    if found:
        names = team_names(store)
        each = (f"number {player.number or 'none'} of {names[player.team_id]}" for player in found)
        raise Refusal(f"“{name}” could be {_some(each, 'or')}. Narrow it with --team or --number.")
    where = ("" if number is None else f" with number {number}") + ("" if team is None else f" on {team}")
    like = [player.name for player in players if name.strip() and fold(name.strip()) in fold(player.name)]
    raise Refusal(
        f"There is no player called “{name}”{where}." + (f" Did you mean {_some(like, 'or')}?" if like else "")
    )


def _is(name: str, typed: str) -> bool:
    return fold(name) == fold(" ".join(typed.split()))


def _some(names: Iterable[str], last: str = "and") -> str:
    every = list(names)
    return listed(every if len(every) <= 8 else [*every[:6], f"{len(every) - 6} more"], last)
