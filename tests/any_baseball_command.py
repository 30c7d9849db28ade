"""The part of `any_command.Arguments` that is for baseball's commands."""

from datetime import timedelta

from any_edit import any_correction
from invented_games import game_text, read_text
from sideline.rules.baseball.calls import Call
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.lineups import with_player
from sideline.rules.baseball.plan_edits import with_order
from sideline.rules.baseball.plays import TITLES
from sideline.services.sports.baseball import ballpark, kept_games, lineups
from sideline.services.sports.baseball.corrections import open_book
from sideline.services.sports.baseball.kept_games import GameRef


class BaseballArguments:
    def _on_the_field(self, side):
        return self.pick(self.game.sides[side].lineup).player_id if self.game else 0

    def kind(self):
        return self.pick(list(TITLES)[:8])

    def span(self):
        return self.pick(["at_bat", "half_inning", "inning", "game"])

    def filed(self):
        day = self.day() + timedelta(self.pick((0, 0, 400)))
        return read_text(self.store, game_text(day=f"{day:%Y/%m/%d}", number=self.pick((0, 1, 2))))

    def StartGame(self):
        has_dh = self.pick((True, False))
        entries = (
            lineups.TeamLineup(key, lineups.squad(self.store, key).suggestion(has_dh), self.luck.random() < 0.3)
            for key in (1, 2)
        )
        return dict(zip(("away", "home"), entries, strict=True)) | {"has_dh": has_dh}

    def SavePlan(self):
        team = lineups.squad(self.store, self._id(self.store.teams))
        order = with_player(team.club.plan.with_dh, self.luck.randrange(9), self._id(self.store.players))
        return {"team_id": team.team_id, "plan": with_order(team.club.plan, order, True)}

    def ChangeTonight(self):
        team = lineups.squad(self.store, self._id(self.store.teams))
        change = self.pick((team.rest_tonight, team.start_tonight))
        return vars(change(self._id(self.store.players)))

    def OtherPlay(self):
        return {"kind": self.pick(list(TITLES))}

    def BoostAtBat(self):
        hitter = self.store.players.get(self.game.batting.hitter) if self.game else self.player
        return {"skill": "Hitting", "trait": self.pick(hitter.traits).name}

    def CallChallenge(self):
        return {"call": self.pick(ballpark.load(self.store).legal_calls() if self.game else [Call("steal", 1, "C")])}

    def FreeChallenge(self):
        return {
            role: (self._on_the_field(side), self._pool_skill()) for side, role in enumerate(("challenger", "defender"))
        }

    def Substitute(self):
        side, place = (self.player.team_id or 0) % 2 ^ 1, self.luck.randrange(9)
        position = self.game.sides[side].lineup[place].position if self.game else "C"
        return {"side": side, "place": place, "spot": Spot(self.player.id, position)}

    def DoubleSwitch(self):
        side = 1 - self.game.half if self.game else 0
        bench = [each.id for each in self.store.players.of(side + 1) if not self.game or each.id not in self.game.names]
        return {
            "side": side,
            "place": self.luck.randrange(9),
            "pitcher_id": self.pick(bench),
            "fielder_id": self.pick(bench),
        }

    def NameFielders(self):
        return {"numbers": self.pick(("8", "7", "6-3", "643"))}

    def _kept_game(self):
        scheduled = [GameRef(fixture.id) for fixture in self.store.fixtures.all() if fixture.is_played]
        return self.pick(scheduled + kept_games.at_the_table(self.store))

    def CorrectPlays(self):
        ref = self._kept_game()
        return {"game": ref, "edits": any_correction(open_book(self.store, ref), self.luck, patience=2).edits}

    def _ruling(self):
        ref = self._kept_game()
        game = kept_games.find(self.store, ref)
        return {"game": ref, "pitcher_id": self.pick(list(self.pick(game.sides).pitching)) if game else 1}

    def OverruleStart(self):
        return self._ruling()

    def OverruleEarnedRuns(self):
        return self._ruling() | {"earned_runs": self.pick((None, 0, 0, 1))}

    def OverruleDecision(self):
        return self._ruling() | {"decision": self.pick(("win", "loss", "save"))}
