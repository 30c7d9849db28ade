"""Tlachtli matches between generated teams, played in memory."""

from collections import Counter
from random import Random

from sideline.computer.tlachtli import pilots
from sideline.rules.harm import Checked
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.refusal import check_range
from sideline.rules.sports import Ratings
from sideline.rules.tlachtli import referee
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import CourtMap, parse_court
from sideline.rules.tlachtli.sport import SPORT as TLACHTLI
from sideline.services.engine.answers import Unasked
from sideline.services.league import bundled
from sideline.services.sports.mirrored_teams import MOST_GAMES, QuickLuck, mirrored_squads


def set_up(sheets: dict[int, Sheet], drawn: CourtMap, rules: HouseRules) -> Arena:
    squads = [
        [key for key, each in sheets.items() if each.player.team_id == team][: rules.suits_a_side] for team in (1, 2)
    ]
    match = referee.begin(sheets[1].day, drawn, [(1, "First"), (2, "Second")], squads, sheets, rules)
    return Arena(match, parse_court(drawn), dict(sheets), rules, automatic=[True, True])


def seat(arena: Arena, luck: Random, levels: tuple[str, str]) -> list[pilots.Simple]:
    dice = Unasked(luck)
    both = [
        pilots.Random(arena, dice, luck=luck) if each == "random" else pilots.LEVELS[each](arena, dice)
        for each in levels
    ]
    arena.chances = list(both)
    return both


def simulate(games: int, seed: int | None, opponent: str, rules: HouseRules, ratings: Ratings) -> dict[str, float]:
    """The keys are public: see docs/command-line.md."""
    luck, total = QuickLuck(seed), Counter[str]()
    for _ in range(check_range("The number of games", games, 1, MOST_GAMES)):
        arena = set_up(mirrored_squads(luck, TLACHTLI, ratings), bundled.court_map(bundled.COURTS[0]), rules)
        both, match = seat(arena, luck, ("computer", opponent)), arena.match
        while not match.is_over:
            pilots.take_a_step(arena, both, both)
        first, second = match.board.score
        total["first_side_wins" if first > second else "second_side_wins" if second > first else "draws"] += 1
        total.update(goals=first + second, rounds=match.round)
        total["injuries"] += sum(isinstance(each, Checked) and each.injury is not None for each in arena.events)
        for each in match.figures.values():
            total.update(
                challenges=each.blocks_tried, trait_uses=each.trait_uses, strikes=each.strikes, shots=each.shots
            )
            total.update(blocks=each.blocks, contact=each.contact, knockouts=each.knockouts)
    return {
        "games": games,
        **{key: total[key] for key in ("first_side_wins", "second_side_wins", "draws")},
        **{
            key: round(total[key] / games, 4)
            for key in ("goals", "rounds", "strikes", "shots", "blocks", "contact", "knockouts")
        },
        **{key: round(total[key] / (2 * games), 4) for key in ("challenges", "trait_uses", "injuries")},
    }
