"""A season's playoffs, and the start of the next."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from sideline.rules.campaign import Season
from sideline.rules.careers.steps import are_clubs_unsettled
from sideline.rules.dates import check_date
from sideline.rules.injuries import Injury
from sideline.rules.refusal import Refusal
from sideline.rules.season.divisions import playoff_seeds
from sideline.rules.wording import count, long_date
from sideline.services.calendar.schedule import MakeSchedule, current_divisions
from sideline.services.calendar.season_state import why_no_playoffs
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import archives, cards, cover, results
from sideline.services.league.results import table
from sideline.services.league.traits import refill

PLAYOFF_SIZES = (2, 4, 8, 16)
SERIES_LENGTHS = (1, 3, 5, 7)


@dataclass(frozen=True)
class StartPlayoffs(Command):
    teams: int
    best_of: int

    command_key = "season.seasons.StartPlayoffs"
    undo_name = "playoffs"

    def run(self, action: Action) -> None:
        if reason := why_no_playoffs(action.store):
            raise Refusal(reason)
        campaign = action.campaign
        ranked = table(action.store)
        if self.teams not in PLAYOFF_SIZES or self.teams > len(ranked) or self.best_of not in SERIES_LENGTHS:
            raise Refusal(f"Playoffs take 2, 4, 8 or 16 of the {len(ranked)} teams, in series of 1, 3, 5 or 7 games.")
        seeds = playoff_seeds([record.team_id for record in ranked], campaign.season.divisions, self.teams)
        season = replace(campaign.season, seeds=seeds, best_of=self.best_of)
        action.save_campaign(campaign.with_season(season))
        action.log("campaign", f"The playoffs begin: {self.teams} teams, best of {self.best_of}.")
        results.schedule_the_playoffs(action)


def suggested_start(store: Store) -> date:
    """Returns a first day for the next season: a year after this one's, and at least a month away."""
    campaign = store.campaign
    start = campaign.season.start
    day = 28 if (start.month, start.day) == (2, 29) else start.day
    return max(date(start.year + 1, start.month, day), campaign.today + timedelta(30))


def over_the_break(store: Store, start: date) -> tuple[list[Injury], list[Injury]]:
    """Returns the injuries that will have healed when a season starts on this day, and those that carry over."""
    today = store.campaign.today
    active = [injury for injury in store.injuries.not_over_before(today, None) if injury.is_active(today)]
    lasting = [injury for injury in active if injury.back_on and injury.back_on > start]
    return [injury for injury in active if injury not in lasting], lasting


@dataclass(frozen=True)
class NextSeason(Command):
    start: date
    games: int = 0  # for each team; 0 leaves the schedule for later

    command_key = "season.seasons.NextSeason"
    undo_name = "next season"

    def run(self, action: Action) -> None:
        store = action.store
        campaign = action.campaign
        if check_date(self.start) <= action.today:
            raise Refusal(f"The next season starts after today, {long_date(action.today)}.")
        if store.games.is_unfinished():
            raise Refusal("A game is still being played. Finish it or call it off first.")
        if are_clubs_unsettled(campaign):
            raise Refusal("Players have retired, and their places are not filled yet. Finish the off-season first.")
        archives.archive_the_season(store)
        healed, _ = over_the_break(store, self.start)
        for injury in healed:
            if injury.back_on is None:
                store.injuries.put(replace(injury, healed_on=action.today, cure="the off-season"))
        for fixture in store.fixtures.of(campaign.season.number):
            if not fixture.is_played:
                store.fixtures.remove(fixture.id)
        for team in store.teams.all():
            cards.shuffle(store, team)
        refill(action, store.players.all())
        season = Season(campaign.season.number + 1, self.start, divisions=current_divisions(store))
        action.save_campaign(replace(campaign, today=self.start, seasons=(*campaign.seasons, season)))
        action.log(
            "campaign", f"Season {season.number} begins, with {count(len(healed), 'injury', 'injuries')} healed."
        )
        if self.games:
            MakeSchedule(self.games).run(action)
        cover.activate_for_the_table(action, store.players.on_injured_list())
        cover.make_computers_moves(action)
