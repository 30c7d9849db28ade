"""A campaign's name, house rules, attributes and skills."""

from dataclasses import dataclass, replace

from sideline.exchange.columns import check_not_a_column
from sideline.rules.house_rules import OPTIONS
from sideline.rules.options import Setting
from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.sports import Ratings
from sideline.rules.wording import count
from sideline.services.engine.command import Action, Command
from sideline.services.league.births import fill_in_ages
from sideline.services.league.sheets import sheets
from sideline.services.league.suit_designs import over_the_cap


def _save_ratings(action: Action, ratings: Ratings, sentence: str) -> None:
    if ratings != action.campaign.ratings:
        action.save_campaign(replace(action.campaign, ratings=ratings))
        action.log("campaign", sentence)


@dataclass(frozen=True)
class RenameCampaign(Command):
    name: str

    command_key = "settings.RenameCampaign"
    undo_name = "renaming"
    is_aside = True

    def run(self, action: Action) -> None:
        name = parse_line("A campaign's name", self.name, required=True)
        if name != action.campaign.name:
            action.save_campaign(replace(action.campaign, name=name))
            action.log("campaign", f"The campaign is now called {name}.")


@dataclass(frozen=True)
class SetHouseRule(Command):
    key: str
    value: Setting

    command_key = "settings.SetHouseRule"
    undo_name = "house rule"

    def run(self, action: Action) -> None:
        rules = action.campaign.house_rules.changed(self.key, self.value)
        option = OPTIONS[self.key]
        if rules != action.campaign.house_rules:
            action.save_campaign(replace(action.campaign, house_rules=rules))
            action.log("campaign", f"{option.name}: {option.label(self.value)}.")
        if self.key == "careers" and rules.careers and (filled := fill_in_ages(action, action.store.players.all())):
            action.log("campaign", f"Made up the age of {count(filled, 'player')}.")
        if self.key == "suit_cap" and (over := len(over_the_cap(action.store))):
            action.said.append(f"Over the cap already: {count(over, 'suit')}, which can stay but be made no dearer.")


@dataclass(frozen=True)
class AddAttribute(Command):
    name: str

    command_key = "settings.AddAttribute"
    undo_name = "new attribute"

    def run(self, action: Action) -> None:
        ratings = action.campaign.ratings.with_attribute(check_not_a_column(self.name))
        _save_ratings(action, ratings, f"New attribute: {ratings.attributes[-1]}.")


@dataclass(frozen=True)
class AddSkill(Command):
    name: str
    attribute: str

    command_key = "settings.AddSkill"
    undo_name = "new skill"

    def run(self, action: Action) -> None:
        ratings = action.campaign.ratings.with_skill(check_not_a_column(self.name), self.attribute)
        _save_ratings(action, ratings, f"New skill: {ratings.skills[-1].name} ({self.attribute}).")


@dataclass(frozen=True)
class MoveSkill(Command):
    name: str
    attribute: str

    command_key = "settings.MoveSkill"
    undo_name = "skill change"

    def run(self, action: Action) -> None:
        ratings = action.campaign.ratings.with_skill_on(self.name, self.attribute)
        _save_ratings(action, ratings, f"{self.name} now rolls against {self.attribute}.")


@dataclass(frozen=True)
class RemoveRating(Command):
    """Take out an attribute or skill that the campaign added."""

    name: str

    command_key = "settings.RemoveRating"
    undo_name = "removal"

    def run(self, action: Action) -> None:
        if action.campaign.sport.is_stock(self.name):
            raise Refusal(f"{self.name} is part of the game, so it stays.")
        for sheet in sheets(action.store, released=True):
            if sheet.penalty(self.name):
                raise Refusal(f"{sheet.player.name} has a nagging injury to {self.name}. Clear that first.")
        _save_ratings(action, action.campaign.ratings.without(self.name), f"{self.name} is no longer used.")
