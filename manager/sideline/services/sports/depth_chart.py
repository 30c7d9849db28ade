"""The squad and lineup of a sport whose plan is its players in order. A plug-in can use these as they are."""

from datetime import date

from sideline.rules.players import first_choice
from sideline.rules.wording import count
from sideline.services.engine.command import Store
from sideline.services.league import depth_charts
from sideline.services.sports.protocol import Lineup, Note, Squad


def squad_for(store: Store, team_id: int) -> Squad:
    name = store.teams.get(team_id).name
    return Squad(team_id, name, depth_charts.in_order(store, team_id), depth_charts.is_arranged(store, team_id))


def lineup_for(store: Store, team_id: int, day: date, places: int) -> Lineup:
    """Returns the first so many who can play, with a note for each of the first choices who cannot."""
    squad = depth_charts.in_order(store, team_id, day)
    chosen = first_choice(squad, places)
    newcomers = [sheet for sheet in chosen if sheet not in squad[:places]]
    notes = []
    for sheet in squad[:places]:
        if reason := sheet.why_unavailable():
            instead = f"{newcomers.pop(0).player.name} starts instead." if newcomers else "Nobody is left to step in."
            notes.append(Note("serious" if sheet.serious else "plain", f"{reason} {instead}", sheet.player.id))
    if len(squad) < places:
        notes.append(Note("nagging", f"The team has {count(len(squad), 'player')} for {count(places, 'place')}."))
    labels = {sheet.player.id: "" for sheet in squad}
    return Lineup([(sheet.player.position, sheet) for sheet in chosen], notes=tuple(notes), labels=labels)
