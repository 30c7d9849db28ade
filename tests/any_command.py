"""Every command, with arguments that are likely to suit the campaign as it stands."""

from dataclasses import MISSING, fields, replace
from datetime import timedelta
from typing import get_args

from any_edit import any_correction
from helpers import tiny_png
from invented_games import game_text, read_text
from sideline.rules.baseball.calls import Call
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.lineups import with_player
from sideline.rules.baseball.plan_edits import with_order
from sideline.rules.baseball.plays import TITLES
from sideline.rules.campaign import Division
from sideline.rules.crests import usual_design
from sideline.rules.generation import generate_traits
from sideline.rules.house_rules import OPTIONS
from sideline.rules.injuries import Injury
from sideline.rules.pack import PackPart
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.options import legal_acts
from sideline.rules.tlachtli.referee import Act
from sideline.rules.typed_lines import TypedLines, TypedRow
from sideline.services.calendar.off_season import clubs
from sideline.services.engine import catalogue
from sideline.services.files.importing import Source
from sideline.services.league import bundled, cards, cover, sheets, suit_designs
from sideline.services.league.challenges import Entrant
from sideline.services.sports.baseball import ballpark, kept_games, lineups
from sideline.services.sports.baseball.corrections import open_book
from sideline.services.sports.baseball.kept_games import GameRef
from sideline.services.sports.tlachtli import arena, bundled_courts, free_play, match
from sideline.services.sports.tlachtli.post import wording as post_wording

COMMANDS = catalogue.all_commands()


class Arguments:
    """A method for each field's name. It raises IndexError where the campaign has nothing to choose from."""

    def __init__(self, store, luck):
        self.store, self.luck, self.pick, self.campaign = store, luck, luck.choice, store.campaign
        self.player = self.pick(store.players.all())
        self.game, self.match = ballpark.game_in_progress(store), arena.match_in_progress(store)
        self.rule = self.pick([each for each in OPTIONS.values() if each.choices])

    def of(self, name):
        kind, pick = COMMANDS[name], self.pick
        own = getattr(self, kind.__name__, dict)()
        wanted = (
            each for each in fields(kind) if each.name not in own and (each.default is MISSING or each.type is bool)
        )
        return kind(
            **own,
            **{each.name: pick((True, False)) if each.type is bool else getattr(self, each.name)() for each in wanted},
        )

    def _id(self, repository):
        return self.pick(repository.all()).id

    def _pool_skill(self):
        return self.pick([each.name for each in self.campaign.ratings.skills if not each.is_check])

    def _on_the_field(self, side):
        return self.pick(self.game.sides[side].lineup).player_id if self.game else 0

    def player_id(self):
        return self.player.id

    def team_id(self):
        return self._id(self.store.teams)

    home_id = away_id = team_id

    def injury_id(self):
        return self._id(self.store.injuries)

    def court_id(self):
        return self._id(self.store.courts)

    def fixture_id(self):
        near = [each.id for each in self.store.fixtures.all() if each.day <= self.campaign.today + timedelta(2)]
        return self.pick(near)

    def name(self):
        return self.pick(["LUCK", "Taunting", "Abe Inkwell", "Vi Zephyr", "Arm", " "])

    def attribute(self):
        return self.pick(self.campaign.ratings.attributes)

    def skill(self):
        return self.pick(self.campaign.ratings.skills).name

    def trait(self):
        return max(self.player.traits, key=lambda each: each.spent).name

    def traits(self):
        return generate_traits(self.luck, bundled.trait_names())

    def value(self):
        return self.luck.randint(0, 11)

    rank = games = percent = value

    def amount(self):
        return self.luck.randint(-5, 60)

    def age(self):
        return self.luck.randint(0, 45)

    def born(self):
        return self.campaign.today - timedelta(self.luck.randint(-100, 15_000))

    def SpendPoints(self):
        rich = [each.id for each in self.store.players.all() if each.points] or [self.player.id]
        return {"player_id": self.pick(rich), "name": self.pick((self.skill(), self.attribute()))}

    def _characters(self):
        return {"characters": tuple(each.id for each in self.store.players.all() if each.played_by)[: self.side()]}

    RollGrowth = RollRetirements = _characters

    def Draft(self):
        rookies = [each.id for each in clubs.draft_plan(self.store).choices]
        return {"player_id": self.pick([None, *rookies[:3]])}

    def side(self):
        return self.pick((0, 1))

    def day(self):
        return self.campaign.today + timedelta(self.luck.randint(-1, 4))

    start = day

    def suit(self):
        return self.pick(suit_designs.on_offer(self.store))

    def design_id(self):
        return self._id(self.store.designs)

    def SaveDesign(self):
        design_id = self.pick([None, *(design.id for design in self.store.designs.all())])
        return {"suit": replace(self.suit(), name=self.name(), frame=self.value()), "design_id": design_id}

    def to(self):
        return Hex(self.luck.randint(1, 20), self.luck.randint(3, 13))

    def kind(self):
        return self.pick(list(TITLES)[:8])

    def span(self):
        return self.pick(["at_bat", "half_inning", "inning", "game"])

    def manager(self):
        return self.pick(list(match.MANAGERS))

    def score(self):
        return self.value(), self.value()

    def source(self):
        return Source(pasted=f"Team\tName\tAGY\tNagging\nOwls\t{self.name()}\t{self.value()}\tAGY\n")

    def filed(self):
        day = self.day() + timedelta(self.pick((0, 0, 400)))
        return read_text(self.store, game_text(day=f"{day:%Y/%m/%d}", number=self.pick((0, 1, 2))))

    def drawn(self):
        return replace(bundled_courts.court_map("practice"), name=self.name())

    def injury(self):
        return Injury(
            self.player.id, self.pick(["nagging", "serious"]), self.day(), self.attribute(), self.day() + timedelta(4)
        )

    def player_ids(self):
        return tuple({self.player.id, self._id(self.store.players)})

    def to_list(self):
        return self.pick(("active", "injured", "reserve"))

    def Trade(self):
        first, second = self.team_id(), self.team_id()
        gives = [(self.pick(self.store.players.of(team_id)).id,) for team_id in (first, second)]
        return {"first_id": first, "first_gives": gives[0], "second_id": second, "second_gives": gives[1]}

    def SignPlayers(self):
        return {"player_ids": (self.pick(self.store.players.free_agents()).id,)}

    def ReplaceInjured(self):
        hurt = self.pick(sheets.sidelined(self.store)).player
        able = [sheet.player.id for sheet in cover.replacements(self.store, hurt)]
        return {"player_id": hurt.id, "replacement_id": self.pick([None, *able])}

    def DeclineCover(self):
        return {"player_id": self.pick(sheets.sidelined(self.store)).player.id}

    def Activate(self):
        return {"player_id": self.pick(self.store.players.on_injured_list()).id}

    def EditTeam(self):
        crest = self.pick((None, usual_design(self.luck.randint(1, 40))))
        return {"crest": crest, "picture": self.pick((None, b"", tiny_png(1), tiny_png(2)))}

    def SetPortrait(self):
        return {"seed": self.value(), "picture": self.pick((b"", tiny_png(1), tiny_png(2)))}

    def MakeCharacter(self):
        ratings = {"attributes": {self.attribute(): self.value()}, "skills": {self.skill(): self.value()}}
        return {**self.SetPortrait(), **ratings, "age": self.pick((None, self.age())), "suit": self.player.suit}

    def GiveAwards(self):
        return {"season": self.luck.randint(1, self.campaign.season.number)}

    def GiveAward(self):
        return {**self.GiveAwards(), "title": self.name()}

    def award_id(self):
        return self._id(self.store.awards)

    def RemoveFromHall(self):
        return {"player_id": self.pick(self.store.inductions.all()).player_id}

    def DealStoryCard(self):
        return {"volunteer_id": self.pick((None, self.player.id)), "card": self.pick(("", "", "2d", "Ks", "x"))}

    def EditStoryCard(self):
        story = self.store.story_cards.in_play()
        healed = story.hurt_ids[-1:] if story else None
        return {
            "prompt": self.name(),
            "skill": self.skill(),
            "modifier": self.luck.randint(-6, 6),
            "healed_ids": healed,
        }

    def AddNote(self):
        return {"text": self.name()}

    def EditNote(self):
        return {"note_id": self._id(self.store.notes), "text": self.name()}

    def DeleteNote(self):
        return {"note_id": self._id(self.store.notes)}

    def AddTeam(self):
        return {"players": self.pick((0, 3))}

    def EditPlayer(self):
        return {"field": self.pick(["name", "number", "notes", "played_by"]), "text": self.name()}

    def SetHouseRule(self):
        return {"key": self.rule.key, "value": self.pick(self.rule.choices)[0]}

    def Heal(self):
        waiting = self.pick(cards.waiting(self.store))
        return {"draw_id": waiting.draw.id, "injury_ids": tuple(each.id for each in waiting.suggested)}

    def Challenge(self):
        return {role: Entrant(self._id(self.store.players), self._pool_skill()) for role in ("challenger", "defender")}

    def EnterScore(self):
        fixture = self.pick(self.store.fixtures.all())
        home = self.value()
        scorer = self.pick(self.store.players.of(fixture.home_id))
        row = TypedRow(fixture.home_id, 0, scorer.id, {self.campaign.sport.score_statistic: home})
        lines = self.pick((None, TypedLines((row,))))
        return {"fixture_id": fixture.id, "home": home, "away": self.value(), "lines": lines}

    def ChoosePack(self):
        return {"parts": tuple(self.luck.sample(get_args(PackPart), 3))}

    def MakeSchedule(self):
        ids = tuple(team.id for team in self.store.teams.all())
        halves = (Division("East", ids[::2]), Division("West", ids[1::2]))
        return {"divisions": self.pick((None, None, (), halves)), "in_series": self.pick((None, True, False))}

    def StartPlayoffs(self):
        return {"teams": 2, "best_of": self.pick((1, 3))}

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

    def ArrangeSquad(self):
        team_id = self._id(self.store.teams)
        squad = [player.id for player in self.store.players.of(team_id) if not player.released]
        return {"team_id": team_id, "players": tuple(self.luck.sample(squad, len(squad)))}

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

    def OverruleStart(self):
        return self._ruling()

    def _ruling(self):
        ref = self._kept_game()
        game = kept_games.find(self.store, ref)
        return {"game": ref, "pitcher_id": self.pick(list(self.pick(game.sides).pitching)) if game else 1}

    def OverruleEarnedRuns(self):
        return self._ruling() | {"earned_runs": self.pick((None, 0, 0, 1))}

    def OverruleDecision(self):
        return self._ruling() | {"decision": self.pick(("win", "loss", "save"))}

    def SetUpCourt(self):
        return {"court": self.pick(bundled_courts.COURTS), "sides": (self.team_id(), self.team_id())}

    def AttackBall(self):
        board = free_play.position(self.store)[1]
        player = self.store.players.get(self.pick(board.pieces).player_id)
        return {
            "player_id": player.id,
            "attack": self.pick(player.suit.attacks).name,
            "target": self.pick((board.ball, board.ball.step(1))),
        }

    def FreeAction(self):
        pilot = self.pick(free_play.position(self.store)[1].pieces).player_id
        return {"player_id": pilot, "act": self.pick(legal_acts(free_play.arena_for(self.store, pilot)))}

    def Repair(self):
        pieces = free_play.position(self.store)[1].pieces
        return {"player_id": self.pick([each for each in pieces if each.damage]).player_id}

    def GetUp(self):
        pieces = free_play.position(self.store)[1].pieces
        return {"player_id": self.pick([each for each in pieces if each.tripped]).player_id}

    def StartMatch(self):
        pilots = {key: tuple(each.id for each in self.store.players.of(key)[:2]) for key in (1, 2)}
        return {
            "court": "practice",
            "sides": tuple(match.TeamPilots(key, own, self.manager()) for key, own in pilots.items()),
        }

    def StartFreeForAll(self):
        players = self.store.players.all()
        pilots = self.luck.sample(players, min(len(players), self.luck.randint(2, 4)))
        return {"court": "practice", "pilots": tuple((each.id, self.manager()) for each in pilots)}

    def HandOverPilot(self):
        return {"player_id": self.pick(list(self.match.figures) if self.match else ())}

    def Resume(self):
        return {"match_id": self.pick(arena.unfinished(self.store)).id}

    def PlayRound(self):
        chosen = self.pick(arena.unfinished(self.store))
        aims = ("go to the ball, shoot", "guard, always block", f"move {self.to()}, fire", "use trait 1, computer", "?")
        text = "\n".join(post_wording.line(chosen, key, [self.pick(aims)]) for key in chosen.figures)
        return {"match_id": chosen.id, "round": post_wording.round_number(chosen), "text": text}

    def SetHomeCourt(self):
        return {"court": self.pick(("", *bundled_courts.COURTS))}

    def PlaceSuit(self):
        piece = self.pick(self.match.board.pieces if self.match else ())
        return {"player_id": piece.player_id, "hex": piece.hex.step(self.luck.randint(1, 6))}

    def GmMove(self):
        piece = self.pick(self.match.board.pieces if self.match else ())
        return {"player_id": self.pick((None, piece.player_id)), "to": piece.hex.step(self.luck.randint(1, 6))}

    def TakeAction(self):
        return {"act": match.hint(arena.load(self.store)).act if self.match and self.match.acting else Act("end")}
