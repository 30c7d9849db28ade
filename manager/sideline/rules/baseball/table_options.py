"""What the people at the table may do now in a game, with the odds."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from sideline.rules.baseball import at_bat, lineups, scorebook
from sideline.rules.baseball.ballpark import Ballpark
from sideline.rules.baseball.calls import TERMS, Call
from sideline.rules.baseball.plays import TITLES
from sideline.rules.challenges import Contest, Hand
from sideline.rules.d20_tables import PoolRoll, Roll
from sideline.rules.players import Player
from sideline.rules.pools import ways
from sideline.rules.traits import BENNIE


def calls_on_the_play(park: Ballpark) -> list[Call]:
    return _tables_calls(park) if park.game.play else []


def calls_before_the_pitch(park: Ballpark, after: Ballpark) -> list[Call]:
    """Returns the steals and pick-offs that the table could call next. In `after` the open play has been accepted."""
    if after.game.is_over or park.must_leave():
        return []
    return _tables_calls(after)


def _tables_calls(park: Ballpark) -> list[Call]:
    batting = park.game.half
    calls = []
    for call in park.legal_calls():
        side = 1 - batting if TERMS[call.kind].by_fielder else batting
        if not park.automatic[side]:
            calls.append(call)
    return calls


class CallPreview(NamedTuple):
    """A challenge before it is called. Until its fielder is named, its odds are a range."""

    contest: Contest  # with the first of the likely fielders
    worst_odds: Fraction
    best_odds: Fraction
    challenger: Player | None  # None for a fielder who has not been named
    challenges_left: int


def preview(park: Ballpark, call: Call) -> CallPreview:
    contests = [park.contest(likely) for likely in park.likely_calls(call)]
    odds = [contest.odds.win for contest in contests]
    challenger = park.sheet(contests[0].hands[0].player_id).player
    left = park.game.tally.left(challenger, park.rules)
    is_unnamed = TERMS[call.kind].by_fielder and not call.fielder
    return CallPreview(contests[0], min(odds), max(odds), None if is_unnamed else challenger, left)


def at_bat_rolls(park: Ballpark) -> list[Roll]:
    """Returns the dice of the open play's at-bat, if it was rolled."""
    play = park.game.play
    if not play or not play.at_bat:
        return []
    pools = [PoolRoll(park.at_bat_ask(skill), dice) for skill, dice in play.at_bat.pools.items()]
    if not park.can_read(play.at_bat):
        return [*pools]
    return [*pools, *at_bat.table_rolls(play.at_bat, park.tables)]


def at_bat_story(park: Ballpark) -> str:
    """Says what a story card and its bennie did to the open play's at-bat, or returns an empty string."""
    play = park.game.play
    if not play or not play.at_bat or play.contests:
        return ""
    notes = [park.sheet(park.at_bat_player(skill)).story_note(skill) for skill in play.at_bat.pools]
    if play.at_bat.bennie:
        notes.append(f" · {BENNIE}: {play.at_bat.bennie} +1 die")
    return "".join(notes).removeprefix(" · ")


def at_bat_odds(park: Ballpark, rolls: Sequence[Roll]) -> dict[str, Fraction]:
    """Returns the chance of each result, given the at-bat's rolls so far. It is empty once both pools have fallen."""
    fallen = [roll.dice for roll in rolls if isinstance(roll, PoolRoll) and roll.dice]
    if len(fallen) > 1:
        return {}
    hitting = {fallen[0].successes: Fraction(1)} if fallen else _successes(park, "Hitting")
    pitching = _successes(park, "Pitching")
    rows = park.tables.results
    odds: dict[str, Fraction] = defaultdict(Fraction)
    for hitters, pitchers in product(hitting, pitching):
        margin = max(min(rows), min(max(rows), hitters - pitchers))
        for band in rows[margin].ask.bands:
            odds[band.outcome] += hitting[hitters] * pitching[pitchers] * band.chance
    odds["hit"] = odds.pop("hit")  # last, as in every row
    return dict(odds)


def _successes(park: Ballpark, skill: str) -> dict[int, Fraction]:
    pool = park.at_bat_ask(skill).pool
    return {successes: Fraction(count, 20**pool.dice) for successes, count in enumerate(ways(pool))}


class Boost(NamedTuple):
    """A pool of the open at-bat that the table can add a trait die to."""

    skill: str
    hand: Hand
    becomes: str | None  # the result if the die succeeds; None where that changes nothing

    @property
    def chance(self) -> Fraction:
        return Fraction(self.hand.pool.target, 20)


def boosts(park: Ballpark) -> list[Boost]:
    play = park.game.play
    if not play or not play.at_bat:
        return []
    possible = []
    for skill in park.at_bat_pools():
        player_id = park.at_bat_player(skill)
        if park.automatic[park.game.side_of(player_id)]:
            continue
        hand = park.hand(player_id, skill)
        if any(trait.left for trait in hand.traits):
            becomes = at_bat.with_a_success(play.at_bat, park.tables, skill)
            is_same = becomes == TITLES[play.kind].lower()
            possible.append(Boost(skill, hand, None if is_same else becomes))
    return possible


def likely_substitution(park: Ballpark) -> tuple[int, int]:
    """Returns the side and the place in its order that the table most likely wants to change."""
    if leaving := park.must_leave():
        side, place, _ = leaving[0]
        return side, place
    game = scorebook.as_it_stands(park.game)
    fielding = 1 - game.half
    side = game.half if park.automatic[fielding] else fielding
    return side, lineups.usual_place_to_change(game, game.sides[side])


def awaits_a_ruling(park: Ballpark) -> bool:
    """Whether the open play has had only free-form challenges, so that the GM has yet to say what follows."""
    play = park.game.play
    return play is not None and bool(play.contests) and not play.tried
