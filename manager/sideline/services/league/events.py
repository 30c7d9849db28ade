"""What a game of either sport does to its players, written into the campaign."""

from collections.abc import Mapping

from sideline.rules import challenge_text
from sideline.rules.challenges import Contest
from sideline.rules.harm import Checked
from sideline.rules.log import LogKind
from sideline.rules.players import Sheet
from sideline.services.engine.command import Action
from sideline.services.league.injuries import record_check
from sideline.services.league.trait_usage import count_challenges, count_use


def write_event(
    action: Action, event: Checked | Contest, sheets: Mapping[int, Sheet], kind: LogKind, fixture_id: int | None
) -> None:
    """Logs an END check or a challenge from a game at the table, and records any injury."""
    if isinstance(event, Checked):
        # The scheduled game may have been removed or settled meanwhile.
        fixture_id = fixture_id if action.store.fixtures.unplayed(fixture_id) else None
        record_check(action, sheets[event.player_id].player, event.check, event.injury, fixture_id)
        count_use(action.store, event.player_id, event.trait)
    else:
        count_challenges(action.store, [event])
        player = sheets[event.hands[0].player_id].player
        action.log(kind, challenge_text.describe(event), player, dice=challenge_text.describe_dice(event))
