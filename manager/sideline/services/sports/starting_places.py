"""Keeps the roster's starters in step with who starts, in a sport whose plan is only an order of players."""

from collections.abc import Iterator
from contextlib import contextmanager

from sideline.rules.depth_chart import DepthChart, suggest_order
from sideline.services.engine.command import Action, Store
from sideline.services.league.starters import mark_starters

_DEPARTURES = ("traded", "released", "retired", "removed", "sent_down")


@contextmanager
def keeping_places_filled(action: Action) -> Iterator[None]:
    """Names starters again after a command that changes how many start, or that takes a player away."""
    store = action.store
    old_rules = store.campaign.house_rules
    last_move_id = store.moves.last_id()
    yield
    rules = store.campaign.house_rules
    has_anyone_left = any(kind in _DEPARTURES for kind in store.moves.kinds_after(last_move_id))
    if rules == old_rules and not has_anyone_left:
        return
    from sideline.services.sports.depth_chart import DepthChartSport  # here, to keep start-up quick
    from sideline.services.sports.registry import plugin_for  # here, to keep start-up quick

    plugin = plugin_for(store.campaign.sport)
    if not isinstance(plugin, DepthChartSport):
        return
    places = plugin.starting_places(rules)
    has_new_places = places != plugin.starting_places(old_rules)
    if has_new_places or has_anyone_left:
        _name_starters(store, places, drops_extra=has_new_places)
    if has_new_places:
        action.said.append("Each team's starters have been named again. The Club screen can change them.")


def _name_starters(store: Store, places: int, *, drops_extra: bool) -> None:
    from sideline.services.sports.depth_chart import in_order  # here, to keep start-up quick

    for team in store.teams.all():
        squad = in_order(store, team.id)
        if not store.plans.get(team.id, DepthChart):  # nobody has put them in order, so the best go first
            squad = DepthChart(suggest_order(squad)).sort(squad)
        players = [sheet.player for sheet in squad]
        if drops_extra or sum(player.starter for player in players) < places:
            able = [player.id for player in players if player.starter or player.is_active]
            mark_starters(store, team.id, able[:places])
