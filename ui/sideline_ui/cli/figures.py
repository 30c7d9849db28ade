"""The commands that work things out, and change no campaign."""

import json
from argparse import Namespace
from contextlib import closing

from sideline.rules import pools
from sideline.rules.house_rules import HouseRules
from sideline.rules.refusal import Refusal
from sideline.rules.sports import SPORTS
from sideline.services import campaigns


def challenge_odds(arguments: Namespace) -> None:
    challenger, defender = pools.parse_pool(arguments.challenger), pools.parse_pool(arguments.defender)
    odds = pools.odds(challenger, defender)._asdict()
    if arguments.json:
        print(json.dumps({key: float(round(chance, 6)) for key, chance in odds.items()}))
        return
    print(f"{challenger} against {defender}")
    for key, chance in odds.items():
        print(f"{key:5}{float(chance):9.4%}" + (f"  {chance}" if chance.denominator < 10**24 else ""))


def simulate(arguments: Namespace) -> None:
    from sideline.services import simulation  # the other commands need none of it

    rules, ratings = HouseRules(), SPORTS[arguments.sport].ratings
    if arguments.rules:
        with closing(campaigns.open_campaign(arguments.rules).store) as store:
            campaign = store.campaign
        if campaign.sport_key != arguments.sport:
            raise Refusal(
                f"{arguments.rules} is a {campaign.sport.title} campaign, so it has no rules for {arguments.sport}."
            )
        rules, ratings = campaign.house_rules, campaign.ratings
    found = simulation.simulate(arguments.games, arguments.seed, arguments.opponent, rules, ratings)
    if arguments.json:
        print(json.dumps(found))
        return
    for key, value in found.items():
        if key == "challenges":
            print("Per team per game:")
        print(f"{key.replace('_', ' '):18}{value:>9}")
