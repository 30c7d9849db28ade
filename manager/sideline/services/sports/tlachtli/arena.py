"""Bringing a Tlachtli match out of the campaign file, and putting it back with all that happened."""

from sideline.rules.harm import Checked
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import parse_court
from sideline.rules.tlachtli.match import Match, Step
from sideline.services.engine.command import Action, Store
from sideline.services.league.events import write_event
from sideline.services.league.sheets import sheets_for_a_game
from sideline.services.league.traits import save_points
from sideline.services.sports import box_scores


def matches(store: Store, most: int = 1) -> list[Match]:
    """The newest first."""
    return store.games.newest(Match, most) if store.campaign.sport.has_suits else []


def match_in_progress(store: Store) -> Match | None:
    return next((match for match in matches(store) if not match.is_over), None)


def replay(store: Store, back: int = 0) -> list[Step]:
    return store.games.frames(Step, back)


def load(store: Store) -> Arena:
    if not (match := match_in_progress(store)):
        raise Refusal("No match is in progress.")
    squads = sheets_for_a_game(store, filter(None, match.board.teams), match.figures)
    if gone := [each.name for key, each in match.figures.items() if key not in squads]:
        raise Refusal(f"{gone[0]} is no longer in the campaign. Undo that, or call the match off.")
    automatic = [manager != "table" for manager in match.managers]
    return Arena(match, parse_court(match.court), squads, store.campaign.house_rules, automatic=automatic)


def write_events(action: Action, arena: Arena) -> None:
    """Log what has happened since the last call, keep it for the replay, and record its injuries."""
    match, events, arena.events = arena.match, arena.events, []
    for event in events:
        if isinstance(event, Step):
            action.log(
                "court", event.text, arena.sheets[event.player_id].player if event.player_id else None, dice=event.dice
            )
            action.store.games.add_frame(event)
            action.result = event if event.flight else action.result
            match.notes += [f"Round {event.round}: {event.text}"] * event.is_goal
            continue
        shown = action.store.games.last_frame(Step) or Step("", match.board, match.round, {})
        write_event(action, event, arena.sheets, "court", match.fixture_id)
        if isinstance(event, Checked) and event.injury:
            match.notes.append(f"Round {shown.round}: {action.said[-1]}")
        action.store.games.add_frame(Step(action.said[-1], shown.board, shown.round, shown.damage))


def save(action: Action, arena: Arena) -> None:
    write_events(action, arena)
    save_points(action, (arena.sheets[key] for key in arena.match.figures))
    if arena.match.is_over and (fixture := action.store.fixtures.unplayed(arena.match.fixture_id)):
        box_scores.record_match(action, fixture, arena.match, at_table=True)
    action.store.games.put_last(arena.match)
