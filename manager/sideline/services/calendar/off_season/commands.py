"""The off-season's commands, one for each step. Each first takes any earlier step that remains, as suggested."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar

from sideline.rules.careers import steps
from sideline.rules.careers.steps import STEPS, TITLES, Step
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count
from sideline.services.calendar.off_season import clubs, players
from sideline.services.calendar.schedule import games_each
from sideline.services.calendar.seasons import NextSeason, suggested_start
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league.awards import give_awards
from sideline.services.league.careers import check_careers_are_on


def why_not_now(store: Store) -> str | None:
    return "A game is still being played. Finish it or call it off first." if store.games.is_unfinished() else None


@dataclass(frozen=True)
class OffSeasonStep(Command):
    step: ClassVar[Step]
    screen = "season"

    @abstractmethod
    def take(self, action: Action) -> None: ...

    def is_over(self, action: Action) -> bool:
        return True

    def run(self, action: Action) -> None:
        if reason := why_not_now(action.store):
            raise Refusal(reason)
        if self.step not in steps.steps_of(action.campaign):
            check_careers_are_on(action)
        if steps.is_done(action.campaign, self.step):
            raise Refusal(f"“{TITLES[self.step]}” is done for this season. Undo can take it back.")
        while (step := steps.next_step(action.campaign)) != self.step:
            AS_SUGGESTED[step].run(action)
        self.take(action)
        if self.is_over(action):
            campaign = action.campaign
            season = replace(campaign.season, off_season_steps=STEPS.index(self.step) + 1)
            action.save_campaign(campaign.with_season(season))


@dataclass(frozen=True)
class HandOutAwards(OffSeasonStep):
    """Gives the awards that nobody has yet."""

    step = "awards"
    command_key = "off_season.HandOutAwards"
    undo_name = "awards"

    def take(self, action: Action) -> None:
        give_awards(action, action.campaign.season.number)


@dataclass(frozen=True)
class SetRatings(OffSeasonStep):
    step = "ratings"
    command_key = "off_season.SetRatings"
    undo_name = "new ratings"

    def take(self, action: Action) -> None:
        players.set_ratings(action)


@dataclass(frozen=True)
class RollGrowth(OffSeasonStep):
    own_dice: bool = False  # the table is asked for its own players' d20s
    characters: tuple[int, ...] = ()  # the player characters who face decline too

    step = "growth"
    command_key = "off_season.RollGrowth"
    undo_name = "growth and decline"

    def take(self, action: Action) -> None:
        players.roll_growth(action, self.characters, own_dice=self.own_dice)


@dataclass(frozen=True)
class EarnPoints(OffSeasonStep):
    step = "points"
    command_key = "off_season.EarnPoints"
    undo_name = "improvement points"

    def take(self, action: Action) -> None:
        players.earn_points(action)


@dataclass(frozen=True)
class RollRetirements(OffSeasonStep):
    """The old retire, and a class of rookies comes forward to replace them."""

    characters: tuple[int, ...] = ()  # the player characters who choose to retire

    step = "retirements"
    command_key = "off_season.RollRetirements"
    undo_name = "retirements"

    def take(self, action: Action) -> None:
        players.roll_retirements(action, self.characters)
        clubs.make_rookies(action)


@dataclass(frozen=True)
class Draft(OffSeasonStep):
    """Makes the table's next pick. The draft ends with its last."""

    player_id: int | None = None  # None takes the suggestion for every pick that remains

    step = "draft"
    command_key = "off_season.Draft"
    undo_name = "draft"

    def take(self, action: Action) -> None:
        if self.player_id is not None:
            clubs.pick_for_the_table(action, self.player_id)
        if self.player_id is None or self.is_over(action):
            clubs.finish_draft(action)

    def is_over(self, action: Action) -> bool:
        return clubs.draft_plan(action.store).tables_turn is None


@dataclass(frozen=True)
class SignFreeAgents(OffSeasonStep):
    own_clubs: bool = True  # the table's clubs make the suggested moves too

    step = "free_agents"
    command_key = "off_season.SignFreeAgents"
    undo_name = "free agents"

    def take(self, action: Action) -> None:
        action.has_auto_played = True
        clubs.sign_free_agents(action, own_clubs=self.own_clubs)


@dataclass(frozen=True)
class FinishOffSeason(OffSeasonStep):
    """Takes every step that remains, and starts the next season."""

    start: date | None = None  # None for the suggested day
    games: int | None = None  # for each team. None for as many as this season had, and 0 for no schedule yet

    step = "schedule"
    command_key = "off_season.FinishOffSeason"
    undo_name = "next season"
    backup = "before an advance"

    def run(self, action: Action) -> None:
        takes_other_steps = action.campaign.house_rules.careers and steps.next_step(action.campaign) != self.step
        super().run(action)
        if takes_other_steps:  # whose report is longer than the tray
            number = action.campaign.season.number
            action.said.insert(
                0, f"The off-season is over, and season {number} has begun. The log has the full report."
            )

    def take(self, action: Action) -> None:
        store = action.store
        games = games_each(store) if self.games is None else self.games
        if dropped := store.fixtures.count_unplayed(action.campaign.season.number):
            action.log("campaign", f"The season ends with {count(dropped, 'game')} never played.")
        NextSeason(self.start or suggested_start(store), games).run(action)

    def is_over(self, action: Action) -> bool:
        return False  # the new season's own off-season has not begun


AS_SUGGESTED: dict[Step, OffSeasonStep] = {
    command.step: command
    for command in (
        HandOutAwards(),
        SetRatings(),
        RollGrowth(),
        EarnPoints(),
        RollRetirements(),
        Draft(),
        SignFreeAgents(),
        FinishOffSeason(),
    )
}
