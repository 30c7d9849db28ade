"""Bringing a baseball game out of the campaign file, and putting it back with all that happened."""

from dataclasses import replace

from sideline.rules.baseball import narration, rotation, scoresheet
from sideline.rules.baseball.ballpark import Accepted, Ballpark, Changed
from sideline.rules.baseball.game import Game, half_inning
from sideline.rules.players import Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Store
from sideline.services.league import results, table_games
from sideline.services.league.events import write_event
from sideline.services.league.sheets import sheets_for_a_game
from sideline.services.league.traits import save_points
from sideline.services.sports.baseball import assembly, clubs


def last_game(store: Store) -> Game | None:
    if store.campaign.sport_key != "baseball":
        return None
    return next(iter(table_games.newest(store, Game)), None)


def game_in_progress(store: Store) -> Game | None:
    game = last_game(store)
    return None if game is None or game.is_over else game


def is_todays(store: Store, game: Game) -> bool:
    """Says whether a game began today, or is a league game that was left overnight and ended today."""
    today = store.campaign.today
    return game.day == today or any(fixture.id == game.fixture_id for fixture in store.fixtures.played_on(today))


def load(store: Store) -> Ballpark:
    """Returns the game in progress, with both squads as they stand today."""
    if not (game := game_in_progress(store)):
        raise Refusal("No game is in progress.")
    return with_squads(store, game)


def with_squads(store: Store, game: Game) -> Ballpark:
    campaign = store.campaign
    squads = sheets_for_a_game(store, (side.team_id for side in game.sides), game.names)
    park = assembly.resume_game(game, squads, campaign.ratings, campaign.house_rules)
    if not game.is_over:
        away, home = (
            rotation.bullpen_behind(clubs.club(store, side.team_id), side.starter, campaign.house_rules)
            for side in game.sides
        )
        park.bullpens = (away, home)
    return park


def write_events(action: Action, park: Ballpark) -> None:
    """Log what has happened since the last call, and record its injuries."""
    game = park.game
    events = park.events
    park.events = []
    for event in events:
        if isinstance(event, Accepted):
            _write_play(action, park, event)
        elif isinstance(event, Changed):
            action.log("game", event.text, team_id=game.sides[event.side].team_id)
        else:
            sheets = {player_id: _as_named(park, player_id) for player_id in game.names}
            write_event(action, event, sheets, "game", game.fixture_id)


def _as_named(park: Ballpark, player_id: int) -> Sheet:
    """Returns a player's sheet under the game's name for them, which tells namesakes apart."""
    sheet = park.sheet(player_id)
    return replace(sheet, player=replace(sheet.player, name=park.game.names[player_id]))


def _write_play(action: Action, park: Ballpark, event: Accepted) -> None:
    game = park.game
    play = event.play
    if not game.has_every_play:
        scoresheet.mark_turns(game.sides[event.half], play, event.runs, event.inning, event.outs)
    text = narration.describe(play, event.runs, game.names, ends_inning=event.outs == 3)
    if event.runs:
        text += f" {game.sides[0].name} {event.score[0]}, {game.sides[1].name} {event.score[1]}."
    if event.outs == 3:
        text += f" End of the {half_inning(event.inning, event.half)}."
    elif play.outs:
        text += f" {count(event.outs, 'out')}."
    about = _as_named(park, play.moves[-1].runner).player if play.moves else None
    action.log("game", text, about, dice=narration.dice_of(play))


def save(action: Action, park: Ballpark) -> None:
    write_events(action, park)
    save_points(action, (park.sheet(player_id) for player_id in park.game.names if player_id > 0))
    if park.game.is_over:
        action.log("game", park.game.final)
        if fixture := action.store.fixtures.unplayed(park.game.fixture_id):
            results.record(action, fixture, assembly.result_of(park.game), "played")
            clubs.carry_over_choices(action.store, park.game, action.store.fixtures.get(fixture.id).day)
    action.store.games.put_last(park.game)
