"""Evenly matched teams, and quick dice, for simulations."""

from dataclasses import replace
from datetime import date
from random import Random

from sideline.rules.generation import generate
from sideline.rules.players import Player, Sheet
from sideline.rules.sports import Ratings, Sport
from sideline.services.league import bundled

MOST_GAMES = 1_000_000
DAY = date(2000, 1, 1)
MIRROR_OFFSET = 100  # added to a player's id, for the same player on the other side


class QuickLuck(Random):
    def randint(self, a: int, b: int) -> int:
        # Three times as fast as the library's own, and even to within one part in 10^14.
        return a + int(self.random() * (b - a + 1))


def mirrored_squads(luck: Random, sport: Sport, ratings: Ratings) -> dict[int, Sheet]:
    """Generates one squad, and returns its sheets twice: as team 1, and as team 2."""
    sheets = {}
    for number, position in enumerate(sport.squad, 1):
        blank = Player(1, f"Player {number}", position=position, id=number)
        player = generate(luck, blank, ratings, bundled.recipe(sport.key))
        mirror = replace(player, team_id=2, id=number + MIRROR_OFFSET)
        sheets[player.id] = Sheet(player, ratings, DAY)
        sheets[mirror.id] = Sheet(mirror, ratings, DAY)
    return sheets
