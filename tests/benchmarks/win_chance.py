"""The chance of winning, held against what then happened in auto-played games between generated teams."""

import time
from collections import defaultdict

from measuring import report

from sideline.rules.baseball import lineups
from sideline.rules.baseball.scorecard import scorecard_of
from sideline.rules.baseball.sport import SPORT
from sideline.rules.house_rules import rules_for_a_new_campaign
from sideline.services.sports.baseball import assembly, simulation, win_chance
from sideline.services.sports.mirrored_teams import QuickLuck, mirrored_squads

GAMES = 800
MOST_OFF = 0.04


def played(how_many):
    luck = QuickLuck(1)
    for index in range(how_many):
        if index % 8 == 0:
            sheets = mirrored_squads(luck, SPORT, SPORT.ratings)
            lineup = lineups.suggest([sheet for sheet in sheets.values() if sheet.player.team_id == 1], True)
        park = simulation.set_up(sheets, lineup, rules_for_a_new_campaign(), first_is_home=index % 2 == 1)
        yield assembly.play_out(park, luck)


if __name__ == "__main__":
    began = time.process_time()
    cards = [scorecard_of(game) for game in played(GAMES)]
    playing = time.process_time() - began
    began = time.process_time()
    courses = [win_chance.course(card) for card in cards]
    reckoning = time.process_time() - began
    by_tenth = defaultdict(list)
    for *chances, outcome in courses:
        for chance in chances:
            by_tenth[min(9, int(chance * 10))].append((chance, outcome))
    total_off = 0
    for _, cases in sorted(by_tenth.items()):
        said, won = (sum(values) / len(cases) for values in zip(*cases, strict=True))
        total_off += abs(said - won) * len(cases)
        print(f"Given {said:6.1%}, the home side won {won:6.1%}  ({len(cases):,} positions)")
    off = total_off / sum(map(len, by_tenth.values()))
    print(
        f"{GAMES} games: off by {off:.1%} on average, at most {MOST_OFF:.0%}: {'met' if off <= MOST_OFF else 'MISSED'}"
    )
    report("A game's whole course, against auto-playing it", reckoning / GAMES * 1000, playing / GAMES * 1000, "ms", 1)
