"""A team's lineup for a day, and starting a baseball game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from sideline.rules.baseball import lineups, plan_edits, rotation
from sideline.rules.baseball.game import NOBODY, Game, Side, Spot
from sideline.rules.baseball.lineup_card import Departure, LineupCard, resolve
from sideline.rules.baseball.plan import ROLES, Club
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import fixtures
from sideline.services.league.traits import refill
from sideline.services.sports.baseball import assembly, clubs
from sideline.services.sports.baseball.ballpark import game_in_progress
from sideline.services.sports.baseball.plans import ChangeTonight, SavePlan
from sideline.services.sports.protocol import Lineup, Note, Remedy

_LONG_RUN_FOR_A_CATCHER = 6  # games


@dataclass(frozen=True)
class Squad:
    """A team as it stands on a game's day."""

    team_id: int
    club: Club
    rules: HouseRules

    @property
    def tired(self) -> dict[int, str]:
        """The pitchers who cannot start, and why."""
        return rotation.short_of_rest(self.club, self.rules)

    def card(self, has_dh: bool) -> LineupCard:
        return resolve(self.club, self.rules, has_dh)

    def suggestion(self, has_dh: bool) -> tuple[Spot, ...]:
        """Returns the lineup that the plan and tonight's changes give."""
        return self.card(has_dh).lineup

    def problems(self, lineup: tuple[Spot, ...], has_dh: bool) -> dict[int, str]:
        return lineups.problems(lineup, self.club.sheets, has_dh, self.tired)

    def play_tonight(self, lineup: tuple[Spot, ...], has_dh: bool) -> ChangeTonight:
        return ChangeTonight(self.team_id, plan_edits.tonight_with(self.club, lineup, self.rules, has_dh))

    def rest_tonight(self, player_id: int, *, rests: bool = True) -> ChangeTonight:
        return ChangeTonight(self.team_id, plan_edits.tonight_resting(self.club, player_id, rests=rests))

    def start_tonight(self, player_id: int) -> ChangeTonight:
        return ChangeTonight(self.team_id, plan_edits.tonight_starting(self.club, player_id))

    def usual_order_tonight(self) -> ChangeTonight:
        return ChangeTonight(self.team_id, replace(self.club.changes, order=()))


def squad(store: Store, team_id: int, day: date | None = None) -> Squad:
    """Returns a team as it stands today, or on another day."""
    return Squad(team_id, clubs.club(store, team_id, day), store.campaign.house_rules)


def lineup_for(store: Store, team_id: int, day: date) -> Lineup:
    team = squad(store, team_id, day)
    club = team.club
    card = team.card(team.rules.designated_hitter)
    games = clubs.starts_ahead(store, team_id, club, [day] * clubs.game_days(store, team_id).count(day))
    labels = {player_id: ROLES[role] for player_id, role in plan_edits.staff(club) if role}
    for player_id in dict.fromkeys((*card.bullpen.tired, *team.tired)):
        labels[player_id] = f"{labels.get(player_id, 'Starter')}, tired"
    labels |= dict.fromkeys(club.changes.resting, "rests")
    departures = [_note(team, departure) for departure in card.departures]
    planned = Lineup(
        [(spot.position, club.sheets.get(spot.player_id)) for spot in card.lineup],
        (*departures, *_characters_left_out(team, card), *_catchers_run(team, card)),
        tuple(club.name(starter) if starter > 0 else "A stand-in" for starter, _ in games),
        labels,
    )
    if day == store.campaign.today and (game := clubs.game_under_way(store, team_id)):
        return _as_it_began(planned, game, club.sheets, team_id)
    return planned


def _as_it_began(planned: Lineup, game: Game, sheets: Mapping[int, Sheet], team_id: int) -> Lineup:
    side = game.side_for(team_id)
    text = "The game has begun, so its starting lineup stands. Changes count from the next."
    if (pitcher := side.field_at["P"]) != side.starter:
        text = f"{game.names[pitcher]} is pitching now. {text}"
    return planned._replace(
        places=[(spot.position, sheets.get(spot.player_id)) for spot in side.opening],
        notes=(Note("plain", text),),
        starters=(game.names[side.starter], *planned.starters[1:]),
    )


def _note(team: Squad, departure: Departure) -> Note:
    cause, player_id, text = departure
    if cause == "broken":
        mended = plan_edits.mended(team.club, team.rules)
        can_mend = team.club.is_saved and mended != team.club.plan
        return Note(
            "nagging", text, player_id, Remedy("Mend the plan", SavePlan(team.team_id, mended)) if can_mend else None
        )
    if cause == "resting":
        return Note("plain", text, player_id, Remedy("Play tonight", team.rest_tonight(player_id, rests=False)))
    if cause == "tonight" and player_id:
        return Note("plain", text, player_id, Remedy("Follow the rotation", team.start_tonight(NOBODY)))
    if cause == "tonight":
        return Note("plain", text, player_id, Remedy("Use the usual", team.usual_order_tonight()))
    return Note("serious" if cause == "out" else "nagging", text, player_id)


def _characters_left_out(team: Squad, card: LineupCard) -> list[Note]:
    """Returns a note for each player character who could bat and will not, with the place that they could take."""
    club = team.club
    order = club.plan.order(team.rules.designated_hitter)
    placed = {spot.player_id for spot in (*order, *card.lineup)}
    characters = {player_id: sheet for player_id, sheet in club.sheets.items() if sheet.player.played_by}
    on_offer = [spot for spot in order if spot.player_id != NOBODY and spot.player_id not in characters]
    notes = []
    for player_id, sheet in characters.items():
        is_pitcher = sheet.player.position in lineups.PITCHERS
        if player_id in placed or is_pitcher or club.why_out(player_id) or not on_offer:
            continue
        spot = max(on_offer, key=lambda spot: (lineups.fitness_for(sheet, spot.position), spot.position == "DH"))
        plan = plan_edits.with_successor(club.plan, spot.player_id, player_id)
        text = f"{sheet.player.name}, a player character, is on the bench."
        notes.append(Note("plain", text, player_id, Remedy(f"Play at {spot.position}", SavePlan(team.team_id, plan))))
    return notes


def _catchers_run(team: Squad, card: LineupCard) -> list[Note]:
    catcher = next(spot.player_id for spot in card.lineup if spot.position == "C")
    games = team.club.workload.games_running(catcher)
    if games < _LONG_RUN_FOR_A_CATCHER or team.club.is_computer:
        return []
    at_least = "at least " if games == len(team.club.workload.games) else ""
    text = f"{team.club.name(catcher)}, the catcher, has played {at_least}{count(games, 'game')} running."
    return [Note("nagging", text, catcher, Remedy("Rest tonight", team.rest_tonight(catcher)))]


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
            everyone |= team.club.sheets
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
