"""A team's next game, and who would start it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from sideline.rules.players import Sheet
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import long_date
from sideline.services.engine.command import Store
from sideline.services.league.sheets import sheets
from sideline.services.sports.protocol import Note
from sideline.services.sports.registry import plugin_for


@dataclass(frozen=True)
class Plan:
    fixture: Fixture | None
    day: date
    occasion: str  # the game, in words
    lineup: list[tuple[str, Sheet | None]]  # each place's position and player
    others: list[Sheet]
    notes: tuple[Note, ...]  # where the lineup departs from the club's plan
    labels: Mapping[int, str]  # what some of the others are there for

    @property
    def bench(self) -> list[Sheet]:
        """The others who can play."""
        return [sheet for sheet in self.others if not sheet.why_unavailable()]


def plan(store: Store, team_id: int, fixture: Fixture | None = None) -> Plan:
    """Returns the lineup that the game's set-up would suggest on its day, if nobody were hurt or healed meanwhile."""
    campaign = store.campaign
    fixture = fixture or store.fixtures.next_for(team_id)
    day = campaign.today
    occasion = "no game is scheduled"
    if fixture:
        day = max(day, fixture.day)
        _, _, opponent_id = fixture.seen_by(team_id)
        where = "home to" if fixture.home_id == team_id else "away at"
        occasion = f"{where} {store.teams.get(opponent_id).name}, {long_date(fixture.day)}"
    lineup = plugin_for(campaign.sport).suggest_lineup(store, team_id, day)
    playing = {sheet.player.id for _, sheet in lineup.places if sheet}
    others = [sheet for sheet in sheets(store, team_id, day=day) if sheet.player.id not in playing]
    place = {player_id: index for index, player_id in enumerate(lineup.labels)}
    others.sort(key=lambda sheet: place.get(sheet.player.id, len(place)))
    return Plan(fixture, day, occasion, lineup.places, others, lineup.notes, lineup.labels)
