"""Adding, changing and removing teams, and making up their players."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from sideline.rules.campaign import MOST_GENERATED, Campaign, Team
from sideline.rules.crests import CrestDesign, new_design, parse_design
from sideline.rules.generation import generate
from sideline.rules.moves import strength
from sideline.rules.naming import player_name
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal, check_range, parse_line
from sideline.rules.sports import Sport
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Command
from sideline.services.league import bundled, pictures, portraits
from sideline.services.league.births import with_birth_date
from sideline.services.league.transactions import Transaction, as_released, note_newcomers


def add_team(action: Action, name: str, *, at_table: bool) -> Team:
    others = action.store.teams.all()
    team = action.store.teams.add(Team(_parse_name(name, others), at_table))
    crest = new_design(team.id, (other.design for other in others))
    team = action.store.teams.put(replace(team, crest=crest))
    action.log("roster", f"New team: {team.name}.", team_id=team.id)
    return team


def _parse_name(name: str, others: list[Team]) -> str:
    name = parse_line("A team's name", name, required=True)
    if any(team.name.casefold() == name.casefold() for team in others):
        raise Refusal(f"There is already a team called {name}.")
    return name


def _shirt_number(action: Action, squad: Sequence[Player]) -> str:
    worn = {player.number for player in squad}
    highest = max(action.campaign.sport.highest_number, len(squad) + 1)
    return action.luck.choice([str(number) for number in range(1, highest + 1) if str(number) not in worn])


def _lacking(sport: Sport, squad: Sequence[Player]) -> list[str]:
    """Returns the places in a full squad that are empty. A plain pitcher fills a starter's or a reliever's."""
    lacking = list(sport.squad)
    for player in sorted(squad, key=lambda player: player.position not in sport.squad):
        can_fill = [player.position]
        if player.position not in sport.squad:
            groups = (group.positions for group in sport.position_groups if player.position in group.positions)
            can_fill += next(groups, ())
        if places := [position for position in lacking if position in can_fill]:
            lacking.remove(places[0])
    return lacking


def generate_players(action: Action, team_id: int, how_many: int) -> list[Player]:
    """Adds players at the positions that the team lacks, in the order that a team needs them, and returns them."""
    sport = action.campaign.sport
    squad = [player for player in action.store.players.of(team_id) if not player.released]
    in_league = {player.name for player in action.store.players.all()}
    lacking = _lacking(sport, squad)
    for _ in range(how_many):
        if not lacking:
            lacking = list(sport.squad)
        position = lacking.pop(0)
        starts = sport.has_lineup_room(position, (player.position for player in squad if player.starter))
        name = player_name(action.luck, bundled.names(sport.key), in_league, [player.name for player in squad])
        in_league.add(name)
        blank = Player(team_id, name, _shirt_number(action, squad), position, starter=starts)
        player = generate(action.luck, blank, action.campaign.ratings, bundled.recipe(sport.key))
        squad.append(with_birth_date(action.campaign, player))
    newcomers = _with_the_best_starting(action.campaign, squad[len(squad) - how_many :])
    return [action.store.players.add(player) for player in newcomers]


def _with_the_best_starting(campaign: Campaign, players: Sequence[Player]) -> list[Player]:
    """Gives the starting places that these players hold to the strongest of them at each position."""
    places = Counter(player.position for player in players if player.starter)
    strengths = [strength(campaign.sport, Sheet(player, campaign.ratings, campaign.today)) for player in players]
    marked = list(players)
    for index in sorted(range(len(players)), key=lambda index: -strengths[index]):
        player = players[index]
        marked[index] = replace(player, starter=places[player.position] > 0)
        places[player.position] -= 1
    return marked


def generate_free_agent(action: Action, position: str, mates: Sequence[Player] = ()) -> Player:
    """Adds a player with no team, whose name and number would suit a squad of these mates."""
    sport_key = action.campaign.sport_key
    in_league = {player.name for player in action.store.players.all()}
    name = player_name(action.luck, bundled.names(sport_key), in_league, [mate.name for mate in mates])
    blank = with_birth_date(action.campaign, Player(None, name, _shirt_number(action, mates), position, released=True))
    return action.store.players.add(generate(action.luck, blank, action.campaign.ratings, bundled.recipe(sport_key)))


@dataclass(frozen=True)
class GeneratePlayers(Command):
    team_id: int
    how_many: int = 1

    command_key = "squads.teams.GeneratePlayers"
    undo_name = "generate"

    def run(self, action: Action) -> None:
        team = action.store.teams.get(self.team_id)
        players = generate_players(
            action, team.id, check_range("The number of players", self.how_many, 1, MOST_GENERATED)
        )
        who = players[0].name if len(players) == 1 else count(len(players), "player")
        action.log("roster", f"Generated {who} for {team.name}.", team_id=team.id)
        note_newcomers(action, team.id, {player.id for player in players})
        action.result = players[0].id


@dataclass(frozen=True)
class EditTeam(Command):
    team_id: int
    name: str
    at_table: bool
    crest: CrestDesign | None = None  # None leaves it as it is
    picture: bytes | None = None  # a small PNG. Empty removes the picture, and None leaves it

    command_key = "squads.teams.EditTeam"
    undo_name = "team edit"

    def run(self, action: Action) -> None:
        old = action.store.teams.get(self.team_id)
        name = _parse_name(self.name, [team for team in action.store.teams.all() if team.id != old.id])
        new = replace(old, name=name, at_table=self.at_table)
        if self.crest and self.crest != old.design:
            new = replace(new, crest=parse_design(self.crest))
        if self.picture is not None:
            new = replace(new, picture_id=pictures.swap(action.store, old.picture_id, self.picture))
        action.store.teams.put(new)
        if (new.design, new.picture_id) != (old.design, old.picture_id):
            action.log("roster", f"{name} has a new look.", team_id=old.id)
        if name != old.name:
            action.log("roster", f"{old.name} is now called {name}.", team_id=old.id)
        if self.at_table != old.at_table:
            run_by = "managed at the table" if self.at_table else "left to Sideline"
            action.log("roster", f"{name} is now {run_by}.", team_id=old.id)


@dataclass(frozen=True)
class RemoveTeam(Command):
    """Removes a team and its players. Those who have a past elsewhere stay, as free agents."""

    team_id: int

    command_key = "squads.teams.RemoveTeam"
    undo_name = "team removal"

    def run(self, action: Action) -> None:
        team = action.store.teams.get(self.team_id)
        players = action.store.players.of(team.id)
        if action.store.games.is_unfinished(team.id):
            raise Refusal(f"{team.name} is in the middle of a game. Finish it or call it off first.")
        if any(team.id in fixture.teams for fixture in action.store.fixtures.played_since(date.min)):
            raise Refusal(f"{team.name} has results, which the other teams' records need.")
        if any(team.id in season.seeds for season in action.campaign.seasons):
            raise Refusal(f"{team.name} has a place in the playoffs, which their bracket needs.")
        free_agents = [player for player in players if has_a_past(action, player)]
        transaction = Transaction(action)
        for player in players:
            kept = replace(as_released(player), team_id=None) if player in free_agents else None
            if kept:
                action.store.players.put(kept)
            else:
                portraits.let_go(action.store, player.id)
            if not player.released:
                transaction.note("released" if kept else "removed", player, kept)
        action.store.teams.remove(team.id)
        pictures.swap(action.store, team.picture_id, b"")
        text = f"Removed {team.name}, with {count(len(players) - len(free_agents), 'player')}."
        if free_agents:
            text += f" Kept {count(len(free_agents), 'player')} with a history: see Free agents, on the Roster screen."
        action.log("roster", text)


def has_a_past(action: Action, player: Player) -> bool:
    """Says whether an honour, a game's records, another team's or a past season's need this player."""
    store = action.store
    campaign = action.campaign
    if store.awards.of_player(player.id) or store.inductions.of_player(player.id):
        return True
    if any(line.player_id == player.id for box in store.boxes.of(None, player.id) for line in box.lines):
        return True
    for injury in store.injuries.of_player(player.id):
        if injury.fixture_id or injury.team_id not in (None, player.team_id):
            return True
        if campaign.season_on(injury.day) != campaign.season:
            return True
    # The game at the table has no box score yet, and anyone with a move in the log may have left it half-way.
    return store.games.is_unfinished() and bool(store.log.newest(1, kinds=("roster",), player_id=player.id))
