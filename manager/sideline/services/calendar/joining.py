"""A new team joins the league, and its schedule."""

from dataclasses import dataclass

from sideline.rules.campaign import MOST_GENERATED, MOST_TEAMS, Team
from sideline.rules.naming import made_up_name
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.sports import highest
from sideline.services.calendar import schedule
from sideline.services.engine.command import Action, Command
from sideline.services.league import bundled, teams


def join_league(action: Action, name: str, *, at_table: bool | None = None) -> Team:
    """Adds a team. Unless `at_table` says otherwise, it is the table's own when the table has none yet."""
    others = action.store.teams.all()
    if len(others) >= MOST_TEAMS:
        raise Refusal(f"A campaign holds at most {MOST_TEAMS} teams, so there is no room for {name}.")
    is_the_first = not any(team.at_table for team in others)
    team = teams.add_team(action, name, at_table=is_the_first if at_table is None else at_table)
    if team.at_table and is_the_first and action.store.fixtures.any_unplayed():
        schedule.make_room(action)
    return team


@dataclass(frozen=True)
class AddTeam(Command):
    name: str | None = None  # None makes one up
    players: int = 0
    strength: int = 0  # added to every attribute
    at_table: bool | None = None
    command_key = "squads.teams.AddTeam"
    undo_name = "new team"

    def run(self, action: Action) -> None:
        check_range("The number of players", self.players, 0, MOST_GENERATED)
        name = self.name
        if name is None:
            names = bundled.names(action.campaign.sport_key)
            taken = {team.name for team in action.store.teams.all()}
            name = made_up_name(action.luck, names.places, names.mascots, taken)
        team = join_league(action, name, at_table=self.at_table)
        action.result = team.id
        squad = teams.generate_players(action, team.id, self.players)
        if self.strength:
            for player in squad:
                action.store.players.put(_strengthened(player, self.strength))


def _strengthened(player: Player, strength: int) -> Player:
    for attribute, value in player.attributes.items():
        # REF runs to half as much, so it moves half as far.
        moved = value + int(strength * highest(attribute) / 20)
        player = player.with_attribute(attribute, min(highest(attribute), max(1, moved)))
    return player
