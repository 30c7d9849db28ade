"""Any order of commands, dice, undo, redo and reopening, against a model that is only a stack of snapshots."""

import shutil
import tempfile
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from any_command import COMMANDS, Arguments
from helpers import IS_LONG, dump
from past_reports import past_reports, shirt_numbers
from sideline.rules.chance import ChoiceAsk
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.options import legal_acts
from sideline.services.calendar import days, scores
from sideline.services.files import campaigns, checking
from sideline.services.files.importing import ImportRoster
from sideline.services.league import awards
from sideline.services.league.injuries import DeleteInjury, SaveInjury
from sideline.services.league.players import EditPlayer, MoveToTeam
from sideline.services.league.settings import SetHouseRule
from sideline.services.sports.baseball import kept_games, rulings
from sideline.services.sports.baseball.corrections import CorrectPlays
from sideline.services.sports.tlachtli import arena, match

IN_A_GAME = sorted(
    name
    for name in COMMANDS
    if name.startswith(("baseball.scoring.", "tlachtli.match.", "tlachtli.post."))
    and not name.endswith(("CallOff", "EndGame"))
)
# The quick run takes it on trust that a step in these alone leaves the past as it was.
IN_NO_REPORT = {"log", "draw", "board", "game", "frame", "court", "tally"}
MANEUVERS = ("ram", "throw", "trip", "aim", "guard")
SEEDS = st.integers(0, 2**32)
KEYS = {kind.__name__: name for name, kind in COMMANDS.items()}
# What must come first, for commands that have nothing to work on otherwise. With one seed, they pick one player.
LEAD_UPS = {
    "AcceptPlay": ["EnterResult"],
    "CallChallenge": ["EnterResult"],
    "NameFielders": ["EnterResult"],
    "BoostAtBat": ["RollAtBat"],
    "EndGame": ["AutoPlay"],
    "RemoveFromHall": ["Induct"],
    "TakeBackAward": ["GiveAward"],
    "SpendPoints": ["EarnPoints"],
    "StartCareers": [SetHouseRule("careers", False)],
    "DeclineCover": ["SaveInjury"],
    "ReplaceInjured": ["SaveInjury"],
    "Activate": ["SaveInjury", "ReplaceInjured"],
    "SignPlayers": ["GenerateFreeAgent"],
    "RemoveRating": ["AddSkill"],
    "RemoveTeam": ["AddTeam"],
    "GiveBack": ["SpendTrait"],
    "Refill": ["SpendTrait"],
    "EndPlaySession": ["DealStoryCard"],
    "EditStoryCard": ["DealStoryCard"],
    "RemoveCourt": ["SaveCourt"],
    "ComputerActs": ["StartPlay"],
    "TakeAction": ["StartPlay"],
    "ReplaceUnfit": ["StartPlay", "SetResting"],
}


def corrected_by(command, store):
    """Returns the keys of the past reports that a command may change: those of the game or injury that it corrects."""
    if isinstance(command, awards.GiveAwards | awards.GiveAward):
        return {("season", command.season)}
    if isinstance(command, awards.TakeBackAward):
        return {("season", award.season) for award in store.awards.all() if award.id == command.award_id}
    games, injuries = set(), []
    if isinstance(command, scores.EnterScore | scores.ResetGame):
        games.add(command.fixture_id)
    elif isinstance(
        command, rulings.OverruleEarnedRuns | rulings.OverruleDecision | rulings.OverruleStart | CorrectPlays
    ):
        if fixture := kept_games.counts_as(store, command.game):
            games.add(fixture.id)
    elif isinstance(command, SaveInjury):
        injuries.append(command.injury)
    elif isinstance(command, DeleteInjury):
        injuries.append(store.injuries.get(command.injury_id))
    games |= {injury.fixture_id for injury in injuries if injury.fixture_id}
    numbers = {store.fixtures.get(game).season for game in games}
    numbers |= {store.campaign.season_on(injury.day).number for injury in injuries}
    return {("game", game) for game in games} | {("season", number) for number in numbers}


class Campaign(RuleBasedStateMachine):
    def __init__(self, starts, tally):
        super().__init__()
        self.starts, self.tally, self.folder, self.runner = starts, tally, Path(tempfile.mkdtemp()), None

    @initialize(seed=SEEDS)
    def begin(self, seed):
        self.path = Path(shutil.copy(Random(seed).choice(self.starts), self.folder))
        self.runner = campaigns.open_campaign(self.path, seed=1)
        self.past, self.future = [dump(self.runner)], []
        self.is_worth_reopening = False
        self.has_traded = False
        self.shirts = [shirt_numbers(self.runner.store)]
        self.reports = [past_reports(self.runner.store)]  # one for each snapshot, past and future

    def step_to(self, now, corrected=(), command=None):
        """Takes a step, which must leave finished games and past seasons as they were unless it corrects them."""
        del self.reports[len(self.past) :]
        del self.shirts[len(self.past) :]
        changed = {table for table, rows in now.items() if rows != self.past[-1][table]}
        if IS_LONG or changed - IN_NO_REPORT:
            self.check_reports(corrected)
            self.check_shirts(command)
        else:
            self.reports.append(self.reports[-1])
            self.shirts.append(self.shirts[-1])
        self.past, self.future = [*self.past, now], []

    def check_reports(self, corrected):
        before, after = self.reports[-1], past_reports(self.runner.store)
        for key in before.keys() - corrected:
            assert after.get(key) == before[key], key
            self.tally[f"{key[0]}s kept"] += 1
        self.reports.append(after)

    def check_shirts(self, command):
        """A number in the statistics is the player's to change only with today's team, in this season."""
        store = self.runner.store
        before, after = self.shirts[-1], shirt_numbers(store)
        for key in before.keys() & after.keys():
            player_id, team_id, season, game = key
            if after[key] != before[key]:
                player = store.players.get(player_id)
                assert team_id == player.team_id, key
                # A season's row has the shirt in which a player came back to the team.
                is_back = game is None and (team_id, season) in [(old.team_id, old.season) for old in player.spells]
                is_edit = isinstance(command, EditPlayer | ImportRoster) and season == store.campaign.season.number
                assert is_back or is_edit, key
            self.tally["shirts kept"] += 1
        self.shirts.append(after)

    def teardown(self):
        if self.runner:
            with closing(self.runner.store):
                assert checking.problems(self.runner.store) == []
                while self.runner.open_roll:
                    self.runner.undo()
                while self.past[1:]:
                    self.undo()
        shutil.rmtree(self.folder)

    def attempt(self, name, work, corrected=(), command=None):
        """A refusal or a question changes nothing. Anything else that changes the data is one step."""
        try:
            outcome = work()
        except Refusal as refusal:
            assert "damaged" not in str(refusal)
            assert dump(self.runner) == self.past[-1]
            return
        self.tally["steps"] += 1
        self.is_worth_reopening = True
        now = dump(self.runner)
        if getattr(outcome, "tables", None):
            self.step_to(now, corrected, command)
        assert now == self.past[-1]
        if not self.runner.open_roll:
            self.tally[name] += 1

    def send(self, name, seed, at_once):
        try:
            command = Arguments(self.runner.store, Random(seed)).of(name)
        except (IndexError, Refusal):  # the campaign has nothing for it to work on
            return
        run = self.runner.run_at_once if at_once else self.runner.run
        self.attempt(name, lambda: run(command), corrected_by(command, self.runner.store), command)

    def lead_up_to(self, name, seed):
        for earlier in LEAD_UPS.get(COMMANDS[name].__name__, ()):
            if isinstance(earlier, str):
                self.send(KEYS[earlier], seed, at_once=True)
            else:
                self.attempt(earlier.command_key, partial(self.runner.run_at_once, earlier))

    @rule(seed=SEEDS, at_once=st.booleans())
    def commands_that_need_others_first(self, seed, at_once):
        for kind in Random(seed).sample(sorted(LEAD_UPS), 3):
            self.lead_up_to(KEYS[kind], seed)
            self.send(KEYS[kind], seed, at_once)

    @rule(seed=SEEDS, at_once=st.booleans())
    def any_commands(self, seed, at_once):
        # Chosen by the seed, because Hypothesis favours the first few of a long list.
        for offset, name in enumerate(Random(seed).sample(sorted(COMMANDS), 10)):
            self.send(name, seed + offset, at_once)

    @precondition(lambda self: not self.has_traded)
    @rule(seed=SEEDS)
    def trade_to_where_the_number_is_taken(self, seed):
        """Any trade would seldom be one of these."""
        store = self.runner.store
        played = sorted({player_id for player_id, _, _, _ in self.shirts[len(self.past) - 1]})
        if not played:
            return
        self.has_traded = True
        player = store.players.get(Random(seed).choice(played))
        for other in [other for other in store.players.all() if other.team_id not in (None, player.team_id)][:1]:
            for command in (EditPlayer(other.id, "number", player.number), MoveToTeam(player.id, other.team_id)):
                self.attempt(command.command_key, partial(self.runner.run, command), command=command)

    @precondition(lambda self: self.runner.store.games.is_unfinished())
    @rule(seed=SEEDS, at_once=st.booleans())
    def play_on(self, seed, at_once):
        for offset, name in enumerate(Random(seed).sample(IN_A_GAME, 6)):
            self.send(name, seed + offset, at_once)

    @precondition(lambda self: not self.runner.open_roll and arena.match_in_progress(self.runner.store))
    @rule(seed=SEEDS, at_once=st.booleans())
    def maneuver(self, seed, at_once):
        """The computer's hints, which the other rules follow, are seldom maneuvers."""
        luck = Random(seed)
        self.attempt("starts of play", partial(self.runner.run_at_once, match.StartPlay()))
        if not arena.match_in_progress(self.runner.store):  # too few of its pilots were fit
            return
        now = arena.load(self.runner.store)
        if not now.match.acting:
            return
        if now.is_automatic(now.match.acting):
            self.attempt("hand-overs", partial(self.runner.run, match.HandOverPilot(now.match.acting, "table")))
        kind = luck.choice(MANEUVERS)  # not by the tally, which would make a run depend on the runs before it
        away = now.court.distances(now.piece(now.match.acting).hex)
        spots = sorted(spot for spot in now.moves() if away[spot] == (3 if kind == "ram" else 1))
        targets = [None, *(piece.player_id for piece in now.opponents())]  # None is the ball
        if spots:
            command = match.GmMove(luck.choice(targets), luck.choice(spots))
            self.attempt("GM moves", partial(self.runner.run_at_once, command))
        acts = [act for act in legal_acts(arena.load(self.runner.store)) if act.kind == kind]
        command = match.TakeAction(luck.choice(acts) if acts else Act("end"))
        self.attempt(command.act.kind, partial(self.runner.run_at_once if at_once else self.runner.run, command))

    @precondition(lambda self: self.runner.open_roll)
    @rule(seed=SEEDS, typed=st.sampled_from(["", "", "", "20", "19", "1s", "qd", "x"]))
    def answer(self, seed, typed):
        roll = self.runner.open_roll
        text = Random(seed).choice(roll.ask.choices).key if isinstance(roll.ask, ChoiceAsk) else typed
        self.attempt("answers", lambda: self.runner.answer(text) if text else self.runner.roll())

    @precondition(lambda self: not self.runner.open_roll)
    @rule(how_many=st.integers(1, 3))
    def advance(self, how_many):
        with suppress(Refusal):
            list(days.advance(self.runner, how_many, as_suggested=True, plays="all"))
        if (now := dump(self.runner)) != self.past[-1]:
            self.step_to(now)

    @precondition(lambda self: self.past[1:] or self.runner.open_roll)
    @rule()
    def undo(self):
        roll = self.runner.open_roll
        self.runner.undo()
        if not roll:
            self.future.append(self.past.pop())
        elif roll.entries:
            self.runner.redo()
            assert self.runner.open_roll == roll
            self.runner.undo()
        self.tally["undos"] += 1
        assert dump(self.runner) == self.past[-1]

    @precondition(lambda self: self.future and not self.runner.open_roll)
    @rule()
    def redo(self):
        self.runner.redo()
        self.past.append(self.future.pop())
        self.tally["redos"] += 1
        assert dump(self.runner) == self.past[-1]

    @precondition(lambda self: self.is_worth_reopening)
    @rule(seed=SEEDS)
    def reopen(self, seed):
        roll, self.is_worth_reopening = self.runner.open_roll, False
        self.runner.store.close()
        self.runner = campaigns.open_campaign(self.path, seed)
        self.tally["reopenings"] += 1
        assert (dump(self.runner), self.runner.open_roll) == (self.past[-1], roll)
