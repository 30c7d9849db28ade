"""A game together with its players and their dice. Every step of a game, at the table or not, goes through here."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sideline.rules import challenges
from sideline.rules.baseball import at_bat, calls, lineups, official, scorebook, substitutions
from sideline.rules.baseball.calls import TERMS, Call
from sideline.rules.baseball.game import FIELD, OUTFIELD, Game, Spot
from sideline.rules.baseball.names import short_names
from sideline.rules.baseball.plan import Bullpen
from sideline.rules.baseball.plays import HITS, AtBat, Kind, Move, Play, usual_play
from sideline.rules.challenges import Contest, Hand
from sideline.rules.chance import Chance, Choice, ChoiceAsk, DieAsk
from sideline.rules.harm import Checked, TraitPoints, make_checks
from sideline.rules.house_rules import HouseRules
from sideline.rules.players import Sheet
from sideline.rules.pools import Dice, Pool, PoolAsk
from sideline.rules.refusal import Refusal
from sideline.rules.sports import Ratings
from sideline.rules.traits import BENNIE
from sideline.rules.wording import count, signed


class Accepted(NamedTuple):
    """A play that has gone into the book."""

    play: Play
    runs: list[Move]
    inning: int
    half: int
    outs: int  # after it
    score: tuple[int, int]


class Changed(NamedTuple):
    """A substitution, in words."""

    side: int
    text: str


Event = Accepted | Checked | Changed | Contest


@dataclass
class Ballpark:
    game: Game
    sheets: dict[int, Sheet]  # both squads; kept up to date with the points spent and the injuries taken
    ratings: Ratings
    rules: HouseRules
    tables: at_bat.Tables
    chances: list[Chance] = field(default_factory=list)  # who answers for each side
    automatic: list[bool] = field(default_factory=lambda: [False, False])  # whether the computer is deciding for it
    events: list[Event] = field(default_factory=list)
    calling: Call | None = None  # the call that is being rolled
    bullpens: tuple[Bullpen, Bullpen] = (Bullpen(), Bullpen())  # each side's
    story: official.Story | None = None  # for a game that is played in one go, to save replaying it
    _asks: dict[tuple[int, str, int], PoolAsk] = field(default_factory=dict)
    _benches: dict[int, list[int]] = field(default_factory=dict)
    _pools: dict[tuple[int, str], Pool] = field(default_factory=dict)

    def sheet(self, player_id: int) -> Sheet:
        if player_id not in self.sheets:  # a stand-in, or someone whose team has been removed
            team_id = self.game.sides[self.game.side_of(player_id)].team_id
            self.sheets[player_id] = lineups.stand_in(player_id, team_id, self.ratings, self.game.day)
        return self.sheets[player_id]

    def pool(self, player_id: int, skill: str) -> Pool:
        """Returns a player's pool. It is cached, because the computer weighs many more challenges than it makes."""
        pool = self._pools.get((player_id, skill))
        if pool is None:
            pool = self.sheet(player_id).pool(self.ratings.parse_skill(skill))
            self._pools[player_id, skill] = pool
        return pool

    def bench(self, side: int) -> list[Sheet]:
        """Does as `lineups.bench`, but looks through both squads only once."""
        team = self.game.sides[side]
        if side not in self._benches:
            self._benches[side] = [sheet.player.id for sheet in lineups.bench(team, self.sheets)]
        return [self.sheets[player_id] for player_id in self._benches[side] if player_id not in team.batting]

    def must_leave(self) -> list[tuple[int, int, str]]:
        """Returns each side and place in the order whose player has to be replaced, and why."""
        game = self.game
        reasons = {}
        if substitutions.needs_a_pitcher(game):
            reasons[1 - game.half, game.fielding.pitchers_place] = f"{game.fielding.name} have nobody to pitch."
        for index, side in enumerate(game.sides):
            for place, spot in enumerate(side.lineup):
                if reason := lineups.why_must_leave(side, self.sheet(spot.player_id)):
                    name = self.sheet(spot.player_id).player.name
                    reasons[index, place] = reason.replace(name, game.names[spot.player_id], 1)
        return [(index, place, reason) for (index, place), reason in reasons.items()]

    @property
    def table_owes_a_check(self) -> bool:
        """Whether accepting the open play will ask the table for a die."""
        uses = self.game.play.uses if self.game.play else ()
        return any(not self.automatic[self.game.side_of(use.player_id)] for use in uses)

    def substitute(self, side: int, place: int, spot: Spot) -> None:
        self._check_between_plays()
        text = substitutions.substitute(self.game, self.game.sides[side], place, spot, self.sheets)
        self.events.append(Changed(side, text))

    def double_switch(self, side: int, place: int, pitcher: int, fielder: int) -> None:
        self._check_between_plays()
        text = substitutions.double_switch(self.game, self.game.sides[side], place, pitcher, fielder, self.sheets)
        self.events.append(Changed(side, text))

    def enter(self, kind: Kind) -> Play:
        self._check_between_plays()
        self.game.play = usual_play(kind, self.game.batting.hitter, self.game.bases)
        return self.game.play

    def roll_at_bat(self, chance: Chance) -> None:
        self._check_between_plays()
        self._read_at_bat(AtBat(is_full=self.rules.full_at_bats), chance)

    def at_bat_player(self, skill: str) -> int:
        return self.game.fielding.field_at["P"] if skill == "Pitching" else self.game.batting.hitter

    def can_read(self, dice: AtBat) -> bool:
        """Says whether an at-bat was rolled on the tables that are in use. The GM may have changed them since."""
        return dice.is_full == self.rules.full_at_bats

    def at_bat_pools(self) -> list[str]:
        """Returns the pools of the open at-bat that a trait die could still be added to."""
        play = self.game.play
        if not play or not play.at_bat or play.contests or play.is_written or not self.can_read(play.at_bat):
            return []
        if play.kind in HITS:
            return ["Hitting", "Pitching", "Power"]
        return ["Hitting", "Pitching"]

    def boost_at_bat(self, skill: str, trait: str, chance: Chance) -> None:
        """Adds a trait die to the at-bat. The same d20s are then read in the row that the new margin gives."""
        old = self.game.play
        if not old or not old.at_bat or skill not in self.at_bat_pools():
            raise Refusal("A trait adds a die to a rolled at-bat only before anyone challenges.")
        hand = self.hand(self.at_bat_player(skill), skill).with_point(trait)
        needs = f"One more d20 for {skill}. A success is {hand.pool.target} or under."
        face = chance.ask(DieAsk(f"{hand.name}: the {hand.spent[0]} die", needs, 20))
        old.at_bat.pools[skill] = old.at_bat.pools[skill].with_die(face, hand.pool.target)
        if BENNIE in hand.spent:
            old.at_bat.bennie = skill
        self._pay(old, hand, skill)
        new = self._read_at_bat(old.at_bat, chance)
        new.uses = old.uses

    def open_calls(self) -> list[Call]:
        """Returns the calls on the open play, or else before the next pitch, even if no challenges are left."""
        game = self.game
        if not game.play:
            return calls.before_the_pitch(game.bases)
        allowed = calls.on_the_play(game.play, game.outs, self.rules)
        # Once the winning run is home, only the fielding side has anything to play for.
        if allowed and scorebook.wins_it(game, game.play):
            return [call for call in allowed if call.kind != "stretch"]
        return allowed

    def legal_calls(self) -> list[Call]:
        """Returns the open calls whose challenger has a challenge left."""
        return [call for call in self.open_calls() if self.with_each_fielder(call)]

    def with_each_fielder(self, call: Call) -> list[Call]:
        """Returns the call for each fielder who may have been involved, if its challenger has a challenge left."""
        play = self.game.play
        if not play or call.fielder:
            return [call] if self._has_a_challenge_left(call) else []
        options = [call._replace(fielder=position) for position in calls.could_field(play)]
        return [option for option in options if self._has_a_challenge_left(option)]

    def likely_calls(self, call: Call) -> list[Call]:
        """Returns the calls to reckon odds by. An unnamed fielder is taken to be an outfielder, if one can be."""
        options = self.with_each_fielder(call)
        return [option for option in options if option.fielder in OUTFIELD] or options

    def _has_a_challenge_left(self, call: Call) -> bool:
        challenger, _ = self.parties(call)
        return self.game.tally.can_start(self.sheet(challenger), self.rules)

    def parties(self, call: Call) -> tuple[int, int]:
        """Returns the ids of the challenger and the defender."""
        fielder, runner = self._fielder_and_runner(call)
        return (fielder, runner) if TERMS[call.kind].by_fielder else (runner, fielder)

    def _fielder_and_runner(self, call: Call) -> tuple[int, int]:
        game = self.game
        runner = game.bases[call.start - 1] if call.start else game.batting.hitter
        return game.fielding.field_at[call.fielder], runner

    def contest(self, call: Call) -> Contest:
        """Returns the challenge as it stands before any die is rolled."""
        game = self.game
        terms = TERMS[call.kind]
        play = game.play or usual_play("steal", 0, game.bases)
        fielder_id, runner_id = self._fielder_and_runner(call)
        fielder = self.hand(fielder_id, terms.fielder_skill, can_err=True)
        if extra := calls.extra_dice(call, self.rules):
            parts = (*fielder.parts, f"a steal of home: +{extra} dice")
            fielder = replace(fielder, pool=fielder.pool.changed(extra), parts=parts)
        runner = self.hand(runner_id, terms.runner_skill)
        if call.kind == "catch" and play.at_bat:
            runner = replace(runner, dice=play.at_bat.pools["Hitting"], parts=(*runner.parts, "the at-bat's dice"))
        first, second = (fielder, runner) if terms.by_fielder else (runner, fielder)
        title, won, lost = calls.stakes(play, call, runner.name, self.rules)
        first = game.tally.as_challenger(first, self.sheet(first.player_id), self.rules)
        return Contest(title, (first, second), won, lost)

    def name_fielder(self, call: Call, chance: Chance) -> Call:
        """Asks who fielded the ball, if the play does not say, and returns the call with that fielder."""
        play = self.game.play
        if call.fielder or not play:
            return call
        if call not in self.legal_calls():
            raise Refusal(f"{TERMS[call.kind].title} cannot be called now.")
        choices = []
        names = short_names(self.game.names)
        for position in calls.could_field(play):
            name = names[self.game.fielding.field_at[position]]
            choices.append(Choice(str(FIELD.index(position) + 1), f"{position} {name}"))
        terms = TERMS[call.kind]
        side = self.game.fielding if terms.by_fielder else self.game.batting
        why = f"{side.name} may challenge ({terms.title.lower()}). Press the fielder's number."
        answer = chance.ask(ChoiceAsk("Who fielded the ball?", why, tuple(choices)))
        play.fielder = FIELD[int(answer) - 1]
        return call._replace(fielder=play.fielder)

    def challenge(self, call: Call) -> Contest:
        if call not in self.open_calls() or not call.fielder:
            raise Refusal(f"{TERMS[call.kind].title} cannot be called now.")
        contest = self.contest(call)
        play = self.game.play or self.enter("steal" if call.kind == "steal" else "pick_off")
        self.calling = call
        contest = self._play_out(play, contest)
        self.calling = None
        is_blank = contest.hands[challenges.CHALLENGER].successes == 0
        calls.settle(play, call, contest.lead, contest.has_error, self.rules, is_blank=is_blank)
        return contest

    def free_contest(self, challenger: tuple[int, str], defender: tuple[int, str], title: str) -> Contest:
        checks = [skill for _, skill in (challenger, defender) if self.ratings.parse_skill(skill).is_check]
        if checks:
            raise Refusal(f"{checks[0]} is a d10 check, and a challenge needs a pool.")
        playing = {spot.player_id for side in self.game.sides for spot in side.lineup}
        if not {challenger[0], defender[0]} <= playing or challenger[0] == defender[0]:
            raise Refusal("A challenge needs two different players who are in the game.")
        first = self.game.tally.as_challenger(self.hand(*challenger), self.sheet(challenger[0]), self.rules)
        return Contest(title or "Challenge", (first, self.hand(*defender)))

    def free_challenge(self, contest: Contest) -> Contest:
        """Rolls any skill against any skill. The GM says what follows."""
        return self._play_out(self.game.play or self.enter("other"), contest)

    def accept(self) -> None:
        """Ends the open play, and makes the END checks that it owes."""
        game = self.game
        play = self.game.play
        if not play:
            return
        inning = game.inning
        half = game.half
        outs = game.outs + play.outs
        if play.contests:
            play.contests = [contest.facts() for contest in play.contests]
        runs = self.story.write(game, play) if self.story else scorebook.write(game, play)
        self.events.append(Accepted(play, runs, inning, half, outs, (game.sides[0].runs, game.sides[1].runs)))
        if game.half != half:
            substitutions.take_the_field(game, self.sheets)
        if play.uses:
            owed = [(use, self.chances[game.side_of(use.player_id)]) for use in play.uses]
            make_checks(owed, self.sheets, self.rules, lambda checked: self._note_check(play, checked), game.names)

    def _note_check(self, play: Play, checked: Checked) -> None:
        play.checks.append(checked.check)
        self.events.append(checked)
        if checked.injury:
            self._asks.clear()
            self._pools.clear()

    def hand(self, player_id: int, skill: str, *, can_err: bool = False) -> Hand:
        sheet = self.sheet(player_id)
        play = self.game.play
        hand = challenges.hand_of(sheet, self.ratings.parse_skill(skill))
        owed = tuple(use.trait for use in play.uses if use.player_id == player_id) if play else ()
        traits = self._trait_points(player_id).points(self.rules)
        name = self.game.names[player_id]
        return Hand(name, hand.pool, hand.parts, player_id, hand.attribute, hand.end, traits, owed, can_err)

    def dice_lost_to_tiring(self) -> int:
        side = self.game.fielding
        pitcher = side.field_at["P"]
        line = side.pitching.get(pitcher)
        faced = line.faced if line else 0
        if faced <= self.tables.stamina:
            return 0
        return self.tables.dice_lost(faced, self.sheet(pitcher).current("END"))

    def why_unrested(self, player_id: int) -> str | None:
        """Says why a reliever who is in the game rolls a die fewer for Pitching, or returns None."""
        index = self.game.side_of(player_id)
        if player_id == self.game.sides[index].starter:
            return None
        return self.bullpens[index].tired.get(player_id)

    def at_bat_ask(self, skill: str) -> PoolAsk:
        dice_lost = self.dice_lost_to_tiring() if skill == "Pitching" else 0
        return self._ask(self.at_bat_player(skill), skill, dice_lost)

    def _ask(self, player_id: int, skill: str, dice_lost: int = 0) -> PoolAsk:
        """Returns the question that rolls a skill. It is cached, for the simulation's speed."""
        key = (player_id, skill, dice_lost)
        ask = self._asks.get(key)
        if ask is None:
            sheet = self.sheet(player_id)
            unrested = self.why_unrested(player_id) if skill == "Pitching" else None
            fewer_dice = dice_lost + 1 if unrested else dice_lost
            pool = self.pool(player_id, skill).changed(-fewer_dice)
            detail = str(pool)
            if sheet.story and (story := sheet.story_part(self.ratings.parse_skill(skill))):
                detail += f" ({story.label} {signed(story.value)})"
            if unrested:
                detail += f" ({unrested}: −1 die)"
            if dice_lost:
                detail += f" (tiring: −{count(dice_lost, 'die', 'dice')})"
            ask = PoolAsk(f"{self.game.names.get(player_id, sheet.player.name)}: {skill}", detail, pool)
            self._asks[key] = ask
        return ask

    def _read_at_bat(self, dice: AtBat, chance: Chance) -> Play:
        game = self.game
        hitter = game.batting.hitter

        def roll(skill: str) -> Dice:
            return chance.ask(self.at_bat_ask(skill) if skill == "Pitching" else self._ask(hitter, skill))

        play = at_bat.play_of(at_bat.resolve(dice, self.tables, chance, roll), hitter, game.bases, game.outs)
        game.play = play
        play.at_bat = dice
        return play

    def _play_out(self, play: Play, contest: Contest) -> Contest:
        game = self.game
        first, second = (game.side_of(hand.player_id) for hand in contest.hands)
        game.tally.start_with(contest.hands[0], self.sheet(contest.hands[0].player_id), self.rules)
        contest = challenges.play_out(contest, (self.chances[first], self.chances[second]))
        line = game.sides[first].batting[contest.hands[0].player_id]
        if contest.is_won:
            line.challenges_won += 1
        else:
            line.challenges_lost += 1
        for hand in contest.hands:
            self._pay(play, hand, contest.title)
        play.contests.append(contest)
        if contest.has_error:
            play.blamed.append(contest.hands[contest.behind].player_id)
        self.events.append(contest)
        return contest

    def _trait_points(self, player_id: int) -> TraitPoints:
        is_automatic = self.automatic[self.game.side_of(player_id)]
        return TraitPoints(self.sheets, self.game.own_points, player_id, is_automatic, self.game.tally)

    def _pay(self, play: Play, hand: Hand, doing: str) -> None:
        if not hand.spent:
            return
        game = self.game
        side = self.game.side_of(hand.player_id)
        cause = f"{doing[0].lower()}{doing[1:]}, {game.when} against {game.sides[1 - side].name}"
        uses = self._trait_points(hand.player_id).pay(hand.spent, play.uses, hand.attribute, cause)
        game.sides[side].batting[hand.player_id].trait_uses += uses

    def _check_between_plays(self) -> None:
        if self.game.is_over:
            raise Refusal("The game is over.")
        if self.game.play:
            raise Refusal("Accept the open play first.")
