"""Which scheduled games can be played today, and which of them a game at the table counts as."""

from collections.abc import Iterable
from dataclasses import replace

from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture, has_doubleheader
from sideline.services.engine.command import Action, Store
from sideline.services.league import results


def unplayed(store: Store, fixture_id: int) -> Fixture:
    fixture = store.fixtures.get(fixture_id)
    if fixture.is_played:
        raise Refusal(f"{results.title(store, fixture)} has a result already. Reset it first.")
    return fixture


def why_not_today(store: Store, fixture: Fixture) -> str | None:
    """Returns why a game cannot be played today: it is not due, or it is overdue and would be a team's third."""
    today = store.campaign.today
    if fixture.day >= today:
        return fixture.why_not_due(today)
    if team_id := has_doubleheader(store.fixtures.of(fixture.season), replace(fixture, day=today)):
        name = store.teams.get(team_id).name
        return f"{name} have a doubleheader today already. Play this game on another day, or enter its score."
    return None


def due_between(store: Store, teams: Iterable[int], wanted_id: int | None = None) -> Fixture | None:
    """Returns the scheduled game that one between these teams would count as, or None for a friendly.

    Of several that are due it is the wanted one, or else the oldest that can be played today. One that has been begun
    is not begun again.
    """
    both = set(teams)
    begun = results.at_the_table(store).values()
    due = [fixture for fixture in store.fixtures.due(store.campaign.today) if set(fixture.teams) == both]
    due = [fixture for fixture in due if fixture not in begun]
    for fixture in due:
        if fixture.id == wanted_id:
            return fixture
    playable = [fixture for fixture in due if not why_not_today(store, fixture)]
    candidates = playable or due
    return candidates[0] if candidates else None


def bring_to_the_table(action: Action, teams: Iterable[int], wanted_id: int | None) -> int | None:
    """Returns the id of the scheduled game that a new game at the table counts as, or None for a friendly."""
    store = action.store
    fixture = due_between(store, teams, wanted_id)
    if wanted_id and (not fixture or fixture.id != wanted_id):
        raise Refusal("The scheduled game that this was set up for is no longer due. Set it up again.")
    if not fixture:
        return None
    if reason := why_not_today(store, fixture):
        raise Refusal(reason)
    # An overdue game takes its place in the day now, so that nothing else can before it ends.
    if fixture.day != action.today:
        store.fixtures.put(replace(fixture, day=action.today))
    return fixture.id
