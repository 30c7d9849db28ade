"""The court on which a team plays its home matches."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from sideline.rules.refusal import Refusal
from sideline.rules.season.fixtures import Fixture
from sideline.rules.tlachtli.court import CourtMap, parse_court
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Command, Store
from sideline.services.sports.tlachtli import arena, bundled_courts, courts, waiting


class Venue(NamedTuple):
    key: str
    court: CourtMap
    why_not_home: str = ""  # if the team has a home court that cannot be used


def venue(store: Store, team_id: int) -> Venue:
    """Returns the team's home court, or else the default one."""
    default = Venue(bundled_courts.COURTS[0], bundled_courts.court_map(bundled_courts.COURTS[0]))
    key = store.teams.get(team_id).home_court
    drawn = courts.maps(store).get(key) if key else None
    if not drawn:
        return default
    if reason := _why_too_small(store, drawn):
        return default._replace(why_not_home=f"{reason} Home matches are on {default.court.name} for now.")
    return Venue(key, drawn)


def _why_too_small(store: Store, drawn: CourtMap) -> str:
    room = min(len(zone) for zone in parse_court(drawn).zones)
    suits = store.campaign.house_rules.suits_a_side
    if room >= suits:
        return ""
    return f"{drawn.name} has room for {count(room, 'suit')} a side, and the league plays {suits}."


def court_of(store: Store, fixture: Fixture) -> CourtMap:
    """Returns the court that a match is being played on, or else the one that it is due on."""
    if match_id := waiting.match_for(store, fixture):
        return arena.named(store, match_id).court
    return venue(store, fixture.home_id).court


@dataclass(frozen=True)
class SetHomeCourt(Command):
    team_id: int
    court: str  # its key; empty for none

    command_key = "tlachtli.courts.SetHomeCourt"
    undo_name = "home court"

    def run(self, action: Action) -> None:
        store = action.store
        if action.campaign.sport_key != "tlachtli":
            raise Refusal("Only a Tlachtli campaign has a court.")
        team = store.teams.get(self.team_id)
        if self.court and (reason := _why_too_small(store, courts.court_map(store, self.court))):
            raise Refusal(reason)
        store.teams.put(replace(team, home_court=self.court))
        text = f"{team.name} now play their home matches on {venue(store, team.id).court.name}."
        action.log("campaign", text, team_id=team.id)
