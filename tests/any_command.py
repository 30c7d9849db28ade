"""Every command, with arguments that are likely to suit the campaign as it stands."""

from dataclasses import MISSING, fields
from datetime import timedelta
from typing import get_args

from any_baseball_command import BaseballArguments
from any_tlachtli_command import TlachtliArguments
from helpers import tiny_png
from sideline.rules.campaign import Division
from sideline.rules.crests import usual_design
from sideline.rules.generation import generate_traits
from sideline.rules.house_rules import OPTIONS
from sideline.rules.injuries import Injury
from sideline.rules.pack import PackPart
from sideline.rules.typed_lines import TypedLines, TypedRow
from sideline.services.calendar.off_season import clubs
from sideline.services.engine import catalogue
from sideline.services.files.importing import Source
from sideline.services.league import bundled, cards, cover, sheets
from sideline.services.league.challenges import Entrant
from sideline.services.sports.baseball import ballpark
from sideline.services.sports.tlachtli import arena

COMMANDS = catalogue.all_commands()


class Arguments(BaseballArguments, TlachtliArguments):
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

    def player_id(self):
        return self.player.id

    def team_id(self):
        return self._id(self.store.teams)

    home_id = away_id = team_id

    def injury_id(self):
        return self._id(self.store.injuries)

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

    def score(self):
        return self.value(), self.value()

    def source(self):
        return Source(pasted=f"Team\tName\tAGY\tNagging\nOwls\t{self.name()}\t{self.value()}\tAGY\n")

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

    def ArrangeSquad(self):
        team_id = self._id(self.store.teams)
        squad = [player.id for player in self.store.players.of(team_id) if not player.released]
        return {"team_id": team_id, "players": tuple(self.luck.sample(squad, len(squad)))}
