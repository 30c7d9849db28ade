"""What the table does to a career at any time: a birth date, Notice from the GM's hand, and spending points."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from sideline.rules.careers import ages, notice
from sideline.rules.careers.events import CareerEvent, Kind
from sideline.rules.players import Player
from sideline.rules.refusal import Refusal, check_range, parse_line
from sideline.rules.wording import long_date
from sideline.services.engine.command import Action, Command
from sideline.services.league import births
from sideline.services.league.players import PlayerChange
from sideline.services.league.settings import SetHouseRule

MOST_NOTICE = 999  # in one gift


def check_careers_are_on(action: Action) -> None:
    if not action.campaign.house_rules.careers:
        raise Refusal("Careers are off in this campaign. Switch them on in the House rules.")


def record(action: Action, player: Player, kind: Kind, **facts: Any) -> CareerEvent:
    """Keeps an event of a player's career. `facts` are the other fields of a CareerEvent."""
    team_id = None if player.released else player.team_id
    event = CareerEvent(player.id, action.campaign.season.number, action.today, kind, team_id, **facts)
    return action.store.career_events.add(event)


def tell(action: Action, player: Player, *events: CareerEvent, quietly: bool = False) -> None:
    """Logs events that came of one roll, or of none."""
    text = f"{player.name}: {', '.join(event.text for event in events)}."
    action.log("roster", text, player, dice=events[0].dice, quietly=quietly)


@dataclass(frozen=True)
class StartCareers(Command):
    """Accepts the offer of careers: switches them on, and gives everyone an age."""

    command_key = "league.careers.StartCareers"
    undo_name = "start of careers"

    def run(self, action: Action) -> None:
        SetHouseRule("careers", True).run(action)


@dataclass(frozen=True)
class SetBirthDate(PlayerChange):
    born: date

    command_key = "league.careers.SetBirthDate"
    undo_name = "birth date"
    is_aside = True

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        born = ages.check_born(self.born, action.today)
        return replace(player, born=born), f"{player.name} was born on {long_date(born)}."


@dataclass(frozen=True)
class SetAge(PlayerChange):
    """Makes up a birth date to suit an age."""

    age: int

    command_key = "league.careers.SetAge"
    undo_name = "age"
    is_aside = True

    def change(self, action: Action, player: Player) -> tuple[Player, str]:
        return births.at_age(action.campaign, player, ages.check_age(self.age)), f"{player.name} is {self.age}."


@dataclass(frozen=True)
class GiveNotice(Command):
    player_id: int
    amount: int  # below 0 takes some away
    reason: str = ""

    command_key = "league.careers.GiveNotice"
    undo_name = "Notice"

    def run(self, action: Action) -> None:
        check_careers_are_on(action)
        player = action.store.players.get(self.player_id)
        if not check_range("Notice", self.amount, -MOST_NOTICE, MOST_NOTICE):
            raise Refusal("Give at least 1 Notice, or a negative amount to take some away.")
        reason = parse_line("A reason", self.reason)
        tell(action, player, record(action, player, "notice", amount=self.amount, what=reason))


@dataclass(frozen=True)
class SpendPoints(Command):
    """Buys one rank of a skill, or one point of an attribute."""

    player_id: int
    name: str

    command_key = "league.careers.SpendPoints"
    undo_name = "improvement"

    def run(self, action: Action) -> None:
        check_careers_are_on(action)
        campaign = action.campaign
        player = action.store.players.get(self.player_id)
        bought = notice.find_improvement(player, self.name, campaign.ratings, campaign.house_rules)
        new = bought.old + 1
        player = player.with_attribute(bought.name, new) if bought.is_attribute else player.with_rank(bought.name, new)
        action.store.players.put(replace(player, points=player.points - bought.cost))
        event = record(action, player, "spent", what=bought.name, old=bought.old, new=new, amount=bought.cost)
        tell(action, player, event)
