"""Choosing lineups, and starting a baseball game."""

from dataclasses import dataclass
from datetime import date

from sideline.rules.baseball import lineups
from sideline.rules.baseball.game import Game, Side, Spot
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import fixtures, results
from sideline.services.league.sheets import sheets
from sideline.services.league.traits import refill
from sideline.services.sports.baseball import assembly
from sideline.services.sports.baseball.ballpark import game_in_progress

_GAMES_REMEMBERED = 14  # two a day, for the longest rest


@dataclass(frozen=True)
class Squad:
    """A team as it stands on a game's day."""

    sheets: dict[int, Sheet]
    tired: dict[int, str]  # the pitchers who cannot start, and why
    last: tuple[Spot, ...]

    def suggestion(self, has_dh: bool, last: tuple[Spot, ...] | None = None) -> tuple[Spot, ...]:
        """Suggests a lineup that keeps what it can of the team's last one, or of the one that is given."""
        return lineups.suggest(list(self.sheets.values()), has_dh, self.tired, self.last if last is None else last)

    def problems(self, lineup: tuple[Spot, ...], has_dh: bool) -> dict[int, str]:
        return lineups.problems(lineup, self.sheets, has_dh, self.tired)


def squad(store: Store, team_id: int, day: date | None = None) -> Squad:
    """Returns a team as it stands today, or on a later day."""
    by_id = {sheet.player.id: sheet for sheet in sheets(store, team_id, day=day)}
    last_starts = results.recent_starts(store)
    last_lineup: tuple[Spot, ...] = ()
    # Friendlies count too, and only the games at the table know of those.
    for game in reversed(store.games.newest(Game, _GAMES_REMEMBERED, team_id=team_id)):
        for side in game.sides:
            last_starts[side.starter] = max(game.day, last_starts.get(side.starter, game.day))
            if side.team_id == team_id:
                last_lineup = side.opening
    tired = assembly.tired_starters(by_id, last_starts, store.campaign.house_rules)
    return Squad(by_id, tired, last_lineup)


@dataclass(frozen=True)
class TeamLineup:
    team_id: int
    lineup: tuple[Spot, ...]
    is_computer: bool = False


@dataclass(frozen=True)
class StartGame(Command):
    away: TeamLineup
    home: TeamLineup
    has_dh: bool
    fixture_id: int | None = None  # the scheduled game that it was set up for; None takes any that is due

    command_key = "baseball.lineups.StartGame"
    undo_name = "game start"

    def run(self, action: Action) -> None:
        store = action.store
        campaign = action.campaign
        if campaign.sport_key != "baseball":
            raise Refusal("Only a baseball campaign has a diamond.")
        if game := game_in_progress(store):
            raise Refusal(f"{game.title} is still being played. Finish it or call it off first.")
        if self.away.team_id == self.home.team_id:
            raise Refusal("A team cannot play itself.")
        everyone: dict[int, Sheet] = {}
        sides = []
        for chosen in (self.away, self.home):
            name = store.teams.get(chosen.team_id).name
            team = squad(store, chosen.team_id)
            if problems := team.problems(chosen.lineup, self.has_dh):
                raise Refusal(f"{name}: {' '.join(problems.values())}")
            everyone |= team.sheets
            sides.append(Side(chosen.team_id, name, chosen.lineup, chosen.is_computer))
        if campaign.house_rules.refill_every_game:
            refill(action, (sheet.player for sheet in everyone.values()))
        away, home = sides
        game = assembly.new_game(action.today, away, home, everyone, campaign.ratings, campaign.house_rules).game
        game.fixture_id = fixtures.bring_to_the_table(action, (away.team_id, home.team_id), self.fixture_id)
        if game.fixture_id:
            action.log("game", f"Play ball: {game.title}.")
        else:
            action.log("game", f"Play ball: {game.title}, a friendly.")
        game.log_from = store.log.newest(1)[0].id
        store.games.add(game, action.today, away.team_id, home.team_id)
