"""Twenty auto-played seasons of twelve teams, each measure beside its target. It leaves the campaign in a folder."""

import argparse
import statistics
import time
from collections import defaultdict
from datetime import date
from pathlib import Path

from sideline.rules.careers.squads import Scout
from sideline.services.calendar import days, seasons
from sideline.services.calendar.joining import AddTeam
from sideline.services.calendar.off_season.commands import FinishOffSeason
from sideline.services.calendar.off_season.players import development
from sideline.services.calendar.schedule import MakeSchedule
from sideline.services.files import campaigns, checking
from sideline.services.league.results import champion_of
from sideline.services.league.season_notice import final_notice
from sideline.services.league.transactions import squad

TEAMS = 12
LONG_CAREER = 3  # seasons. A shorter one has no best to speak of


class League:
    def __init__(self, runner):
        self.runner = runner
        self.store = runner.store
        self.scoring, self.ages, self.talent, self.stars, self.champions, self.free_agents = [], [], [], [], [], []
        self.stand_ins = self.empty_places = 0
        self.careers = defaultdict(list)  # each season's Notice and age, by player

    def play_season(self):
        store = self.store
        rules = development(store)
        squads = [squad(store, team.id) for team in store.teams.all()]
        players = [player for own in squads for player in own]
        self.empty_places += sum(len(Scout(rules).places(own).vacant) for own in squads)
        self.ages.append(statistics.mean(map(rules.age, players)))
        self.talent.append(statistics.mean(map(rules.ability, players)))
        self.stars.append(sum(player.rating != "standard" for player in players) / len(players))
        self.free_agents.append(len(store.players.free_agents()))
        self.advance(days.days_to_the_end(store))
        self.runner.run(seasons.StartPlayoffs(4, 1))
        number = store.campaign.season.number
        while not champion_of(store, number):
            self.advance(1)
        self.champions.append(champion_of(store, number))
        self.scoring.append(statistics.mean((home + away) / 2 for _, _, home, away in store.fixtures.results(number)))
        self.stand_ins += sum(line.player_id < 0 for box in store.boxes.of(number) for line in box.lines)
        for player_id, noticed in final_notice(store).items():
            self.careers[player_id].append((noticed.total, rules.age(store.players.get(player_id))))

    def advance(self, how_many):
        assert list(days.advance(self.runner, how_many, as_suggested=True, plays="all"))

    def report(self):
        retired = [player.id for player in self.store.players.all() if player.retired]
        finished = [self.careers[player_id] for player_id in retired if self.careers[player_id]]
        best_ages = [max(career, key=lambda season: season[0])[1] for career in finished if len(career) >= LONG_CAREER]
        first, last = statistics.mean(self.scoring[:5]), statistics.mean(self.scoring[-5:])
        print(f"Score a team a game: {first:.2f} in the first five seasons, {last:.2f} in the last five")
        measure("Stand-ins needed to field a side", self.stand_ins, 0, 0)
        measure("Places empty on opening day", self.empty_places, 0, 0)
        measure("Scoring, last five against first five", last / first, 0.9, 1.1)
        measure("Lowest mean age", min(self.ages), 26, 31)
        measure("Highest mean age", max(self.ages), 26, 31)
        measure("Median age in the best season, by Notice", statistics.median(best_ages), 26, 30)
        measure("Median finished career, in seasons", statistics.median(map(len, finished)), 3, 7)
        measure("Clubs with a title", len(set(self.champions)), 5, TEAMS)
        measure("Faults that `check` finds", len(checking.problems(self.store)), 0, 0)
        print(f"{len(finished)} finished careers, and {len(retired) - len(finished)} who retired without a game")
        print(f"Most free agents on opening day: {max(self.free_agents)}")
        print(f"Stars and Superstars: {statistics.mean(self.stars[1:]):.0%} of players")
        print("Ability above the generator's usual:", " ".join(f"{talent:+.2f}" for talent in self.talent))


def measure(name, value, low, high):
    print(f"{name}: {value:.3g} (target {low} to {high}){'' if low <= value <= high else ' MISSED'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--baseball", type=int, default=22, metavar="GAMES", help="for each team; 0 skips the sport")
    parser.add_argument("--tlachtli", type=int, default=6, metavar="GAMES")
    parser.add_argument("--seasons", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for sport, games in (("baseball", arguments.baseball), ("tlachtli", arguments.tlachtli)):
        if not games:
            continue
        path = arguments.folder / f"careers-{sport}.sideline"
        path.unlink(missing_ok=True)
        breaks = []
        with campaigns.making(path, sport, "Twenty Years", date(2028, 4, 1), arguments.seed) as runner:
            for _ in range(TEAMS):
                runner.run_at_once(AddTeam(None, len(runner.store.campaign.sport.squad), at_table=False))
            runner.run_at_once(MakeSchedule(games))
            league = League(runner)
            league.play_season()
            for _ in range(arguments.seasons - 1):
                began = time.process_time()
                runner.run_at_once(FinishOffSeason())
                breaks.append(time.process_time() - began)
                league.play_season()
            print(f"{sport.title()}: {arguments.seasons} seasons of {games} games, seed {arguments.seed}")
            league.report()
            print(f"An off-season's CPU time: {breaks[0]:.2f} s at first, {breaks[-1]:.2f} s at last", flush=True)
