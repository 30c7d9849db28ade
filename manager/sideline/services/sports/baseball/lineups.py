"""Choosing lineups, and starting a baseball game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from sideline.rules.baseball import lineups
from sideline.rules.baseball.game import Game, Side, Spot
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import results
from sideline.services.league.sheets import sheets
from sideline.services.league.traits import refill
from sideline.services.sports.baseball.ballpark import game_in_progress

_GAMES_REMEMBERED = 14  # two a day, for the longest rest


@dataclass(frozen=True)
class Squad:
    """A team as it stands on a game's day."""

    sheets: dict[int, Sheet]
    tired: dict[int, str]  # the pitchers who cannot start, and why
    last: tuple[Spot, ...]

    def suggestion(self, has_dh: bool, last: tuple[Spot, ...] | None = None) -> tuple[Spot, ...]:
        """A lineup that keeps what it can of the last one, or of another that is given."""
        return lineups.suggest(list(self.sheets.values()), has_dh, self.tired, self.last if last is None else last)

    def problems(self, lineup: tuple[Spot, ...], has_dh: bool) -> dict[int, str]:
        return lineups.problems(lineup, self.sheets, has_dh, self.tired)


def tired_starters(store: Store, own: Mapping[int, Sheet], friendlies: Iterable[Game] = ()) -> dict[int, str]:
    """Those of these players who cannot start today, and why."""
    campaign = store.campaign
    recent = store.fixtures.played_since(campaign.today - timedelta(campaign.house_rules.starter_rest))
    starts = [(each.day, key) for each in recent for key in each.starters]
    starts += [(game.day, side.starter) for game in friendlies for side in game.sides]
    reasons = (
        (key, lineups.why_not_start(own[key], day, campaign.house_rules)) for day, key in sorted(starts) if key in own
    )
    return {key: why for key, why in reasons if why}


def squad(store: Store, team_id: int, day: date | None = None) -> Squad:
    own = {each.player.id: each for each in sheets(store, team_id, day=day)}
    games = store.games.newest(Game, _GAMES_REMEMBERED, team_id=team_id)
    last = next((side.opening for game in games for side in game.sides if side.team_id == team_id), ())
    return Squad(own, tired_starters(store, own, games), last)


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

    command_key = "baseball.lineups.StartGame"
    undo_name = "game start"

    def run(self, action: Action) -> None:
        store, rules = action.store, action.campaign.house_rules
        if action.campaign.sport_key != "baseball":
            raise Refusal("Only a baseball campaign has a diamond.")
        if game := game_in_progress(store):
            raise Refusal(f"{game.title} is still being played. Finish it or call it off first.")
        if self.away.team_id == self.home.team_id:
            raise Refusal("A team cannot play itself.")
        everyone, sides = dict[int, Sheet](), []
        for entry in (self.away, self.home):
            name, own = store.teams.get(entry.team_id).name, squad(store, entry.team_id)
            if found := own.problems(entry.lineup, self.has_dh):
                raise Refusal(f"{name}: {' '.join(found.values())}")
            everyone |= own.sheets
            sides.append(Side(entry.team_id, name, entry.lineup, entry.is_computer))
        if rules.refill_every_game:
            refill(action, (each.player for each in everyone.values()))
        game = lineups.begin(action.today, (sides[0], sides[1]), everyone, rules.innings)
        due = results.due_between(store, (self.away.team_id, self.home.team_id))
        game.fixture_id = due.id if due else None
        action.log("game", f"Play ball: {game.title}{'' if due else ', a friendly'}.")
        game.log_from = store.log.newest(1)[0].id
        store.games.add(game, action.today, self.away.team_id, self.home.team_id)
