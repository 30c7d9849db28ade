"""A team's next game, and who would start it."""

from dataclasses import dataclass
from datetime import date

from sideline.rules.players import Sheet, first_choice
from sideline.rules.season.fixtures import Fixture
from sideline.rules.wording import long_date
from sideline.services.engine.command import Store
from sideline.services.league.sheets import sheets
from sideline.services.sports.baseball import lineups


@dataclass(frozen=True)
class Plan:
    fixture: Fixture | None
    day: date
    occasion: str  # the game, in words
    lineup: list[tuple[str, Sheet | None]]  # each place's position and player
    others: list[Sheet]
    tired: frozenset[int]  # the pitchers who could not start it

    @property
    def bench(self) -> list[Sheet]:
        """The others who can play."""
        return [each for each in self.others if not each.why_unavailable()]


def plan(store: Store, team_id: int, fixture: Fixture | None = None) -> Plan:
    """The lineup that the game's set-up would suggest on its day, if nobody were hurt or healed meanwhile."""
    campaign, fixture = store.campaign, fixture or store.fixtures.next_for(team_id)
    day, occasion = max(campaign.today, fixture.day if fixture else campaign.today), "no game is scheduled"
    if fixture:
        other = store.teams.get(fixture.seen_by(team_id)[2]).name
        occasion = f"{'home to' if fixture.home_id == team_id else 'away at'} {other}, {long_date(fixture.day)}"
    lineup: list[tuple[str, Sheet | None]]
    if campaign.sport.has_suits:
        own, tired = sheets(store, team_id, day=day), frozenset[int]()
        lineup = [(each.player.position, each) for each in first_choice(own, campaign.house_rules.suits_a_side)]
    else:
        squad = lineups.squad(store, team_id, day)
        own, tired = list(squad.sheets.values()), frozenset(squad.tired)
        spots = squad.suggestion(campaign.house_rules.designated_hitter)
        lineup = [(spot.position, squad.sheets.get(spot.player_id)) for spot in spots]
    playing = {sheet.player.id for _, sheet in lineup if sheet}
    return Plan(fixture, day, occasion, lineup, [each for each in own if each.player.id not in playing], tired)
