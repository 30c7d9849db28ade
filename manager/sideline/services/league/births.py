"""Making up birth dates."""

from dataclasses import replace
from random import Random

from sideline.rules.campaign import Campaign
from sideline.rules.careers.ages import age_on, born_at_age, plausible_age
from sideline.rules.players import Player
from sideline.services.engine.command import Action


def at_age(campaign: Campaign, player: Player, age: int) -> Player:
    """Returns the player at an age. One who is that old already keeps their birthday."""
    if player.born and age_on(player.born, campaign.today) == age:
        return player
    return replace(player, born=born_at_age(_luck_of(player), age, campaign.today))


def with_birth_date(campaign: Campaign, player: Player) -> Player:
    """Returns the player with a plausible age, if careers are on and they have none."""
    if player.born or not campaign.house_rules.careers:
        return player
    return at_age(campaign, player, plausible_age(_luck_of(player), campaign.house_rules))


def fill_in_ages(action: Action, players: list[Player]) -> int:
    """Gives an age to each of these players who has none and has not retired, and returns how many."""
    ageless = [player for player in players if not player.born and not player.retired]
    for player in ageless:
        action.store.players.put(with_birth_date(action.campaign, player))
    return len(ageless)


def _luck_of(player: Player) -> Random:
    # From the name, so that an import's preview shows what the import will do.
    return Random(f"born {player.name.casefold()}")
