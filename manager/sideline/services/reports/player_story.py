"""A player's story: what really happened, worded from the stored facts, with the group's notes among it."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from operator import attrgetter
from typing import Literal, NamedTuple

from sideline.rules.careers.events import CareerEvent
from sideline.rules.injuries import Injury
from sideline.rules.moves import Move
from sideline.rules.player_extras import Note
from sideline.rules.stat_tables import Milestone
from sideline.rules.story_cards import StoryCard
from sideline.rules.wording import count, listed, ordinal, short_date
from sideline.services.engine.command import Store
from sideline.services.league.archives import team_names_in
from sideline.services.reports import story_cards
from sideline.services.reports.championship import champions
from sideline.services.reports.player_history import Stretch, stretches
from sideline.services.reports.player_page import honours_of

Kind = Literal["note", "nagging", "serious", "move", "milestone", "growth", "decline", "notice", "honour", "card"]
_MOVES = {
    "joined": "Joined {to_team}",
    "signed": "Signed by {to_team}",
    "traded": "Traded by {from_team} to {to_team}",
    "released": "Released by {from_team}",
    "retired": "Retired",
    "injured": "Put on the injured list",
    "sent_down": "Sent to the reserves",
    "activated": "Back on the active roster",
    "called_up": "Called up from the reserves",
}


class StoryEntry(NamedTuple):
    day: date
    kind: Kind
    text: str
    detail: str = ""  # such as the roll
    fixture_id: int | None = None  # the game that it happened in
    team_id: int | None = None  # the player's side in that game
    other_players: tuple[tuple[int, str], ...] = ()  # the id and name of each whom it mentions
    note: Note | None = None


def story(store: Store, player_id: int, *, with_gm_notes: bool = False) -> list[StoryEntry]:
    """Returns the story, newest first. Only the GM's own screen asks for the notes that are GM only."""
    events = store.career_events.of_player(player_id)
    notes = [note for note in store.notes.of_player(player_id) if with_gm_notes or not note.is_gm_only]
    entries = [
        *_moves(store, player_id, events),
        *_milestones(store, player_id),
        *(_injury(injury) for injury in store.injuries.of_player(player_id)),
        *(_career_event(store, event) for event in events if event.kind != "steady"),
        *(_story_card(dealt.story) for dealt in story_cards.of_player(store, player_id)),
        *_honours(store, player_id),
        *_trials(store, player_id),
        *(StoryEntry(note.day, "note", note.text, note=note) for note in notes),
    ]
    return sorted(entries, key=attrgetter("day"))[::-1]


def game_of(store: Store, entry: StoryEntry) -> str:
    """Says how an entry's game went, as "won 4–3 at Mill Foxes". It is empty if there is none to open."""
    fixture = store.fixtures.find(entry.fixture_id) if entry.fixture_id else None
    if not fixture or not fixture.is_played:
        return ""
    names = team_names_in(store, fixture.season)
    if not entry.team_id or entry.team_id not in fixture.teams:
        return f"{names[fixture.away_id]} at {names[fixture.home_id]}"
    scored, allowed, opponent_id = fixture.seen_by(entry.team_id)
    result = "drew"
    if scored != allowed:
        result = "won" if scored > allowed else "lost"
    return f"{result} {scored}–{allowed} {'v' if entry.team_id == fixture.home_id else 'at'} {names[opponent_id]}"


def _injury(injury: Injury) -> StoryEntry:
    if injury.kind == "nagging":
        harm = injury.title
    elif injury.back_on:
        harm = f"out for {count((injury.back_on - injury.day).days, 'day')}"
    else:
        harm = "out for the season"
    how = f" using {injury.trait}" if injury.trait else ""
    if injury.cause:
        how += f" ({injury.cause})"
    text = f"{'Hurt' if injury.kind == 'nagging' else 'Seriously hurt'}{how}: {harm}."
    if injury.healed_on and injury.healed_on == injury.ends:
        text += f" Healed {short_date(injury.healed_on)}" + (f" by {injury.cure}." if injury.cure else ".")
    rolled = f"END check: rolled {listed(map(str, injury.dice), 'then')}" if injury.dice else ""
    return StoryEntry(injury.day, injury.kind, text, rolled, injury.fixture_id, injury.team_id)


def _moves(store: Store, player_id: int, events: list[CareerEvent]) -> Iterator[StoryEntry]:
    moves = store.moves.alongside(player_id)
    # A career's own event tells these better.
    told = {(event.day, event.kind) for event in events}
    for move in moves:
        is_told = (move.day, "drafted" if move.kind in ("signed", "joined") else move.kind) in told
        if move.player_id == player_id and move.kind in _MOVES and not is_told:
            yield _move(store, move, [other for other in moves if other.transaction_id == move.transaction_id])


def _move(store: Store, move: Move, transaction: list[Move]) -> StoryEntry:
    names = team_names_in(store, move.season)
    from_team = names.get(move.from_id or 0, move.from_name)
    to_team = names.get(move.to_id or 0, move.to_name)
    text = _MOVES[move.kind].format(from_team=from_team, to_team=to_team or "the league")
    others = []
    if move.kind == "traded":
        others = [other for other in transaction if other.kind == "traded" and other.to_id == move.from_id]
    elif move.covers_id:
        others = [other for other in transaction if other.player_id == move.covers_id]
    if others:
        text += f"{' for' if move.kind == 'traded' else ', in place of'} {listed(other.name for other in others)}"
    mentioned = tuple((other.player_id, other.name) for other in others)
    return StoryEntry(move.day, "move", f"{text}.", other_players=mentioned)


def _milestones(store: Store, player_id: int) -> Iterator[StoryEntry]:
    """Like a career's totals, they count the regular season."""
    career = stretches(store, player_id)
    if career:
        debut = career[0]
        team = team_names_in(store, debut.season)[debut.team_id]
        yield StoryEntry(debut.first_day, "milestone", f"First game in the books, for {team}.")
    for table in store.campaign.sport.tables:
        for milestone in table.milestones:
            yield from _reached(store, milestone, career, table.games)


def _reached(store: Store, milestone: Milestone, career: list[Stretch], games_key: str) -> Iterator[StoryEntry]:
    total = 0
    has_gaps = False
    for stretch in career:
        has_gaps = has_gaps or stretch.figures.recorded([milestone.key])[games_key] < stretch.figures[games_key]
        for fixture_id, how_many in stretch.steps.get(milestone.key, ()):
            for mark in milestone.at:
                if total < mark <= total + how_many:
                    which = "First" if mark == 1 else ordinal(mark)
                    text = f"{which} {'recorded' if has_gaps else 'career'} {milestone.noun}."
                    day = store.fixtures.get(fixture_id).day
                    yield StoryEntry(day, "milestone", text, "", fixture_id, stretch.team_id)
            total += how_many


def _trials(store: Store, player_id: int) -> Iterator[StoryEntry]:
    for day in store.games.days_won_by(player_id):
        yield StoryEntry(day, "honour", f"Won a trial: {store.campaign.sport.history.trial_title}.")


def _honours(store: Store, player_id: int) -> Iterator[StoryEntry]:
    """A season's honours make one entry, on its last day. A record is not among them, since it may yet fall."""
    by_season = defaultdict(list)
    titles = defaultdict(list)
    for honour in honours_of(store, player_id):
        if honour.kind == "championship":
            by_season[honour.season].append(f"Champion with {honour.detail}.")
        elif honour.kind == "award":
            by_season[honour.season].append(f"{honour.title}.")
        elif honour.kind == "title":
            _, _, measure = honour.title.rpartition(": ")
            titles[honour.season].append(f"{measure} ({honour.detail})")
    for season, led_in in titles.items():
        by_season[season].append(f"Led the league in {listed(led_in)}.")
    crowned = champions(store)
    today = store.campaign.today
    for season, sentences in by_season.items():
        day = crowned[season].day if season in crowned else store.fixtures.last_day(season)
        yield StoryEntry(min(day or today, today), "honour", " ".join(sentences))
    if induction := store.inductions.of_player(player_id):
        yield StoryEntry(induction.day, "honour", "Entered the hall of fame.")


def _story_card(card: StoryCard) -> StoryEntry:
    how = ", taken unseen for a bennie" if card.has_bennie else ""
    in_short = ", ".join((f"Story card {card.card}{how}", *card.effects))
    return StoryEntry(card.day, "card", f"{card.prompt} {in_short}.", f"Story card {card.card}{how}. {card.effect}.")


def _career_event(store: Store, event: CareerEvent) -> StoryEntry:
    kind: Kind = "notice"
    text = event.text
    match event.kind:
        case "growth" | "spent":
            kind = "growth"
            text = f"Improved: {text}"
        case "decline":
            kind = "decline"
            text = f"Declined: {text}"
        case "drafted":
            kind = "move"
            if team := team_names_in(store, event.season).get(event.team_id or 0):
                text += f", by {team}"
        case "rookie" | "retired":
            kind = "move"
    return StoryEntry(event.day, kind, text if text.endswith((".", "!", "?")) else f"{text}.", event.dice)
