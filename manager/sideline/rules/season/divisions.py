"""Groups of teams that play each other more, and have standings and playoff places of their own."""

from collections.abc import Iterable, Sequence

from sideline.rules.campaign import Division
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.wording import count, fold

MOST_DIVISIONS = 8


def check_divisions(divisions: Sequence[Division], team_ids: Iterable[int]) -> tuple[Division, ...]:
    """Returns typed divisions with their names tidied, or says what is wrong with them. Having none is fine."""
    if not divisions:
        return ()
    if not 2 <= len(divisions) <= MOST_DIVISIONS:
        raise Refusal(f"A league has 2 to {MOST_DIVISIONS} divisions, or none.")
    checked: dict[str, Division] = {}
    for division in divisions:
        name = parse_line("A division's name", division.name, required=True, limit=30)
        if fold(name) in checked:
            raise Refusal(f"Two divisions are called {name}.")
        if len(division.team_ids) < 2:
            raise Refusal(f"{name} has {count(len(division.team_ids), 'team')}, and a division needs at least two.")
        checked[fold(name)] = Division(name, division.team_ids)
    if sorted(team_id for division in divisions for team_id in division.team_ids) != sorted(team_ids):
        raise Refusal("Every team must be in exactly one division.")
    return tuple(checked.values())


def fit_divisions(divisions: Sequence[Division], team_ids: Sequence[int]) -> tuple[Division, ...]:
    """Returns the divisions for these teams. A newcomer, or the last team of a division, joins the smallest."""
    staying = {name: [team_id for team_id in old if team_id in team_ids] for name, old in divisions}
    members = {name: teams for name, teams in staying.items() if len(teams) >= 2}
    if len(members) < 2:
        return ()
    placed = {team_id for teams in members.values() for team_id in teams}
    for team_id in team_ids:
        if team_id not in placed:
            min(members.values(), key=len).append(team_id)
    return tuple(Division(name, tuple(teams)) for name, teams in members.items())


def playoff_seeds(ranked: Sequence[int], divisions: Sequence[Division], places: int) -> tuple[int, ...]:
    """Returns the playoff teams, given the whole league's order: the divisions' winners, then the best of the rest."""
    winners = {
        min(contenders, key=ranked.index)
        for division in divisions
        if (contenders := set(division.team_ids) & set(ranked))
    }
    return tuple(sorted(ranked, key=lambda team_id: team_id not in winners)[:places])
