from sideline.rules.players import first_choice
from sideline.rules.season.fixtures import Line
from sideline.services.league.results import GameResult
from sideline.services.sports.depth_chart import DepthChartSport
from sideline.services.sports.protocol import AutoPlayed


class Skittles(DepthChartSport):
    def play_fixture(self, matchup, luck):
        lines = []
        scores = {}
        for squad in matchup.squads:
            pins = {sheet.player.id: luck.randint(1, 9) for sheet in first_choice(squad.sheets, 2)}
            lines += [Line(player_id, squad.team_id, {"pins": down}) for player_id, down in pins.items()]
            scores[squad.team_id] = sum(pins.values())
        return AutoPlayed(GameResult(scores, tuple(lines)), [])

    def starting_places(self, rules):
        return 2

    def check_games(self, store):
        return iter(())

    def finish_sample(self, runner):
        pass


PLUGIN = Skittles()
