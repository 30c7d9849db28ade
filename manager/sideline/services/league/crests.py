"""How each team looks, alone and against another."""

from collections.abc import Sequence
from typing import NamedTuple

from sideline.rules.colours import colour_against
from sideline.rules.crest_drawing import TeamLook
from sideline.rules.crests import usual_design
from sideline.services.engine.command import Store
from sideline.services.league import archives, pictures


class Sides(NamedTuple):
    """The two sides of a game."""

    colours: tuple[str, str] = ("#b04a19", "#2758a8")  # what they wear. These are for sides that are not two teams
    looks: tuple[TeamLook, TeamLook] | None = None


def look_of(store: Store, team_id: int, name: str = "") -> TeamLook:
    """Returns a team's look, even if it has been removed. `name` is what it was called then, in a past season."""
    team = store.teams.find(team_id)
    if not team:
        return TeamLook(name, usual_design(team_id))
    return TeamLook(name or team.name, team.design, pictures.png_of(store, team.picture_id))


def looks_in(store: Store, season: int) -> dict[int, TeamLook]:
    """Returns every team's look by its id, under the name that it had in a season."""
    names = archives.team_names_in(store, season)
    return {team_id: look_of(store, team_id, name) for team_id, name in names.items()}


def sides(store: Store, team_ids: Sequence[int | None], home: int, names: Sequence[str] = ("", "")) -> Sides:
    """Returns how a game's two sides look. For a clash the side at index `home` keeps its colour."""
    first_id, second_id = team_ids
    if not first_id or not second_id:
        return Sides()
    looks = (look_of(store, first_id, names[0]), look_of(store, second_id, names[1]))
    kept = looks[home].colour
    visitor = looks[1 - home].design
    worn = colour_against(kept, visitor.main, visitor.trim)
    return Sides((worn, kept) if home else (kept, worn), looks)
