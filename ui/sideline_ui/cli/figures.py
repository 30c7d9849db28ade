"""The commands that work things out, and change no campaign."""

import json
from argparse import Namespace
from contextlib import closing
from fractions import Fraction

from sideline.rules import pools
from sideline.rules.checks import chance_of, d10_plus
from sideline.rules.house_rules import HouseRules, rules_for_a_new_campaign
from sideline.rules.refusal import Refusal, check_range
from sideline.rules.registry import find_sport
from sideline.rules.tlachtli.attacks import CLOSE_DIFFICULTY, GOAL_DIFFICULTY
from sideline.rules.wording import rounded
from sideline.services.files import campaigns
from sideline.services.sports.registry import plugin_for

_TOO_LONG_TO_SHOW = 10**24  # the denominator from which odds are shown only as a percentage


def challenge_odds(arguments: Namespace) -> None:
    challenger = pools.parse_pool(arguments.challenger)
    defender = pools.parse_pool(arguments.defender)
    _report(arguments, f"{challenger} against {defender}", pools.odds(challenger, defender)._asdict())


def _chance(bonus: int, difficulty: int) -> Fraction:
    check_range("A bonus", bonus, -99, 99)
    check_range("A difficulty", difficulty, -99, 199)
    return chance_of(bonus, difficulty, HouseRules())


def check_odds(arguments: Namespace) -> None:
    win = _chance(arguments.bonus, arguments.difficulty)
    _report(arguments, f"{d10_plus(arguments.bonus)} against {arguments.difficulty}", {"win": win})


def goal_odds(arguments: Namespace) -> None:
    check_range("The range of a goal attempt", arguments.range, 0, len(GOAL_DIFFICULTY) - 1)
    hoop_difficulty = GOAL_DIFFICULTY[arguments.range]
    hit = _chance(arguments.attack, CLOSE_DIFFICULTY)
    hoop = _chance(arguments.athletics, hoop_difficulty)
    hit_check = f"{d10_plus(arguments.attack)} against {CLOSE_DIFFICULTY}"
    hoop_check = f"{d10_plus(arguments.athletics)} against {hoop_difficulty}"
    _report(arguments, f"{hit_check}, then {hoop_check}", {"win": hit * hoop, "hit": hit, "hoop": hoop})


def _report(arguments: Namespace, title: str, odds: dict[str, Fraction]) -> None:
    if arguments.json:
        print(json.dumps({key: rounded(chance, 6) for key, chance in odds.items()}))
        return
    print(title)
    for key, chance in odds.items():
        line = f"{key:5}{float(chance):9.4%}"
        if chance.denominator < _TOO_LONG_TO_SHOW:
            line += f"  {chance}"
        print(line)


def simulate(arguments: Namespace) -> None:
    sport = find_sport(arguments.sport)
    rules = rules_for_a_new_campaign()
    ratings = sport.ratings
    if arguments.rules:
        with closing(campaigns.open_campaign(arguments.rules, to_view=True).store) as store:
            campaign = store.campaign
        if campaign.sport_key != arguments.sport:
            raise Refusal(
                f"{arguments.rules} is a {campaign.sport.title} campaign, so it has no rules for {arguments.sport}."
            )
        rules = campaign.house_rules
        ratings = campaign.ratings
    rates = plugin_for(sport).simulate(arguments.games, arguments.seed, arguments.opponent, rules, ratings)
    if arguments.json:
        print(json.dumps(rates))
        return
    for key, value in rates.items():
        if heading := {"goals": "Per match:", "challenges": "Per team per game:"}.get(key):
            print(heading)
        print(f"{key.replace('_', ' '):18}{value:>9}")
