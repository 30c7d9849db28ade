"""Bringing a Tlachtli match out of the campaign file, and putting it back with all that happened."""

from sideline.rules.challenges import Contest
from sideline.rules.harm import Checked
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.deeds import Deed
from sideline.rules.tlachtli.match import Match, Step
from sideline.services.engine.command import Action, Store
from sideline.services.league import results, table_games
from sideline.services.league.events import write_event
from sideline.services.league.sheets import sheets_for_a_game
from sideline.services.league.traits import save_points
from sideline.services.sports.tlachtli import assembly


def matches(store: Store, most: int = 1) -> list[Match]:
    """Returns the last matches at the table, the newest first."""
    if store.campaign.sport_key != "tlachtli":
        return []
    return table_games.newest(store, Match, most)


def match_in_progress(store: Store) -> Match | None:
    return next((match for match in matches(store) if not match.is_over), None)


def replay(store: Store, back: int = 0) -> list[Step]:
    """Returns the steps of the last match, or of the one so many before it."""
    return store.games.frames(Step, back)


def load(store: Store) -> Arena:
    """Returns the match in progress, with both squads as they stand today."""
    match = match_in_progress(store)
    if not match:
        raise Refusal("No match is in progress.")
    team_ids = [team_id for team_id in match.board.teams if team_id]
    squads = sheets_for_a_game(store, team_ids, match.figures)
    for player_id, figures in match.figures.items():
        if player_id not in squads:
            raise Refusal(f"{figures.name} is no longer in the campaign. Undo that, or call the match off.")
    return assembly.resume_match(match, squads, store.campaign.house_rules)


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
    action.store.games.add_frame(step)
    if step.flight:
        action.result = step
    if step.is_goal:
        arena.match.notes.append(f"Round {step.round}: {step.text}")


def _write_roll(action: Action, arena: Arena, event: Checked | Contest, deed: Deed) -> None:
    """Writes an END check or a block. It moves nothing, so the replay shows it on the last board."""
    match = arena.match
    last = action.store.games.last_frame(Step) or Step("", match.board, match.round, {})
    write_event(action, event, arena.sheets, "court", match.fixture_id)
    text = action.said[-1]
    if isinstance(event, Checked) and event.injury:
        match.notes.append(f"Round {last.round}: {text}")
    action.store.games.add_frame(Step(text, last.board, last.round, last.damage, deed=deed))


def save(action: Action, arena: Arena) -> None:
    match = arena.match
    write_events(action, arena)
    save_points(action, (arena.sheets[player_id] for player_id in match.figures))
    if match.is_over and (fixture := action.store.fixtures.unplayed(match.fixture_id)):
        results.record(action, fixture, assembly.result_of(match), "played")
    action.store.games.put_last(match)
