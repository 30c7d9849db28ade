"""Bringing a Tlachtli match out of the campaign file, and putting it back with all that happened."""

from sideline.rules.challenges import Contest
from sideline.rules.harm import Checked
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import narration
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.deeds import Deed
from sideline.rules.tlachtli.match import IYAC, Match, Step
from sideline.services.engine.command import Action, Store
from sideline.services.league import results, table_games
from sideline.services.league.events import write_event
from sideline.services.league.sheets import sheets_for_a_game
from sideline.services.league.traits import save_points
from sideline.services.sports.tlachtli import assembly


def get(store: Store, match_id: int) -> Match | None:
    match = table_games.get(store, match_id, Match)
    if match:
        match.id = match_id
    return match


def unfinished(store: Store) -> list[Match]:
    """Returns the match on the court and those that are set aside, the oldest first."""
    if store.campaign.sport_key != "tlachtli":
        return []
    return [match for game in store.games.unfinished() if (match := get(store, game.row_id))]


def match_in_progress(store: Store) -> Match | None:
    """Returns the match that is on the court."""
    return next((match for match in unfinished(store) if not match.is_set_aside), None)


def named(store: Store, match_id: int) -> Match:
    """Returns an unfinished match. An id of 0, which is what format 1 saved, is the one on the court."""
    for match in unfinished(store):
        if match.id == match_id or not (match_id or match.is_set_aside):
            return match
    raise Refusal("That match is over, or was called off." if match_id else "No match is in progress.")


def _shown_ids(store: Store) -> list[int]:
    if store.campaign.sport_key != "tlachtli":
        return []
    waiting = unfinished(store)
    waiting_ids = {match.id for match in waiting}
    finished = [row_id for row_id in store.games.ids_by_last_frame() if row_id not in waiting_ids]
    return [match.id for match in waiting if not match.is_set_aside] + finished


def matches(store: Store, most: int = 1) -> list[Match]:
    """Returns the match on the court, and then those that are over, the last to end first."""
    return [match for row_id in _shown_ids(store)[:most] if (match := get(store, row_id))]


def replay(store: Store, back: int = 0) -> list[Step]:
    """Returns the steps of the first of `matches`, or of the one so many after it."""
    row_ids = _shown_ids(store)
    return store.games.frames(row_ids[back], Step) if back < len(row_ids) else []


def load(store: Store, match_id: int = 0) -> Arena:
    """Returns an unfinished match, by default the one on the court, with both squads as they stand today."""
    match = named(store, match_id)
    team_ids = [team_id for team_id in match.board.teams if team_id]
    squads = sheets_for_a_game(store, team_ids, match.figures)
    for player_id, figures in match.figures.items():
        if player_id not in squads:
            raise Refusal(f"{figures.name} is no longer in the campaign. Undo that, or call the match off.")
    return assembly.resume_match(match, squads, store.campaign.house_rules)


def put(store: Store, match: Match) -> None:
    store.games.put(match.id, match, is_open=not match.is_over)


def clear_the_court(store: Store) -> None:
    """Sets aside the match that is on the court, if one is."""
    if match := match_in_progress(store):
        match.is_set_aside = True
        put(store, match)


def write_events(action: Action, arena: Arena) -> None:
    """Logs what has happened since the last call, keeps it for the replay, and records its injuries."""
    events = arena.events
    arena.events = []
    moments = arena.moments[len(arena.moments) - len(events) :]
    for event, moment in zip(events, moments, strict=True):
        if isinstance(event, Step):
            _write_step(action, arena, event)
        else:
            _write_roll(action, arena, event, moment.deed)


def _write_step(action: Action, arena: Arena, step: Step) -> None:
    player = arena.sheets[step.player_id].player if step.player_id else None
    action.log("court", step.text, player, dice=step.dice)
    action.store.games.add_frame(arena.match.id, step)
    if step.flight:
        action.result = step
    if step.is_goal:
        arena.match.notes.append(f"Round {step.round}: {step.text}")


def _write_roll(action: Action, arena: Arena, event: Checked | Contest, deed: Deed) -> None:
    """Writes an END check or a block. It moves nothing, so the replay shows it on the last board."""
    match = arena.match
    last = action.store.games.last_frame(match.id, Step) or Step("", match.board, match.round, {})
    write_event(action, event, arena.sheets, "court", match.fixture_id)
    text = action.said[-1]
    if isinstance(event, Checked) and event.injury:
        match.notes.append(f"Round {last.round}: {text}")
    step = Step(text, last.board, last.round, last.damage, dice=narration.dice_in(deed), deed=deed)
    action.store.games.add_frame(match.id, step)


def save(action: Action, arena: Arena) -> None:
    match = arena.match
    write_events(action, arena)
    save_points(action, (arena.sheets[player_id] for player_id in match.figures))
    if match.is_over:
        match.day = action.today  # as the calendar dates it, however long ago it began
        action.store.games.put_ending(match.id, match.day, match.champion_id or None)
    if match.is_over and (fixture := action.store.fixtures.unplayed(match.fixture_id)):
        results.record(action, fixture, assembly.result_of(match), "played")
    if match.champion_id:
        champion = arena.sheets[match.champion_id].player
        action.log("honour", f"{champion.name} has won the title of {IYAC.lower()}.", champion)
    put(action.store, match)
