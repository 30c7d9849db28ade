"""Blocks: who may try one, their odds, and how they come out."""

from copy import deepcopy
from dataclasses import replace
from fractions import Fraction

from sideline.rules import challenges, traits
from sideline.rules.challenges import Contest, Tally
from sideline.rules.chance import Choice
from sideline.rules.tlachtli import deeds, maneuvers
from sideline.rules.tlachtli.arena import Arena, BlockAsk
from sideline.rules.tlachtli.attacks import Aim, Attempt, Blocking
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.deeds import Deed
from sideline.rules.wording import count, percent


def blockers(arena: Arena, aim: Aim) -> list[int]:
    """Returns the pilots who could block this attack on the ball, the best first."""
    return arena.blockers() if aim.can_be_blocked else []


def chance_to_pass(arena: Arena, aim: Aim) -> Fraction:
    """Returns the chance that a hit on the ball stands, if everyone who can block tries and no trait is spent."""
    chance = Fraction(1)
    able = blockers(arena, aim)
    if not able:
        return chance
    tally = deepcopy(arena.match.tally)
    for blocker_id in able:
        if tally.can_start(arena.sheets[blocker_id], arena.rules):
            contest = _contest(arena, tally, blocker_id, ())
            tally.start_with(contest.hands[0], arena.sheets[blocker_id], arena.rules)
            chance *= 1 - contest.odds.win
    return chance


def offer(arena: Arena, aim: Aim, target: Hex, hit: Attempt, points: traits.Traits) -> Blocking:
    """Lets each blocker try in turn, until one stops the ball."""
    match = arena.match
    is_tried = False
    goal_odds = aim.goal_check.odds(arena.rules) if aim.is_goal_attempt(target) else Fraction(0)
    for blocker_id in blockers(arena, aim):
        if not match.tally.can_start(arena.sheets[blocker_id], arena.rules):
            continue  # a team-mate has just spent the last that they shared
        ask = _ask(arena, _contest(arena, match.tally, blocker_id, points), target, goal_odds)
        if arena.chance(blocker_id).ask(ask) == "no":
            continue
        if not is_tried:
            arena.note(Deed("hit", match.acting, hit=deeds.Hit(aim.attack.name, deeds.rolled(hit))))
            is_tried = True
        match.tally.start_with(ask.contest.hands[0], arena.sheets[blocker_id], arena.rules)
        least = [arena.sheets[hand.player_id].player.least_trait_chance for hand in ask.contest.hands]
        contest = challenges.play_out(ask.contest, (arena.chance(blocker_id), arena.chance(match.acting)), least)
        if arena.piece(blocker_id).braced:
            arena.put(replace(arena.piece(blocker_id), braced=False))
        arena.events.append(contest)
        for hand in contest.hands:
            arena.pay(hand.player_id, hand.spent, hand.attribute, "a block")
        points = contest.hands[1].traits
        arena.keep(Deed("block", blocker_id, match.acting, block=deeds.block(contest)))
        if contest.is_won:
            return Blocking(points, is_tried=True, is_won=True)
    return Blocking(points, is_tried)


def _contest(arena: Arena, tally: Tally, blocker_id: int, points: traits.Traits) -> Contest:
    me = arena.match.acting
    blocker = arena.pilot(blocker_id)
    blocking = challenges.hand_of(blocker, blocker.ratings.parse_skill("Blocking"))
    if arena.piece(blocker_id).braced:
        extra = maneuvers.GUARD_BLOCK_DICE
        parts = (*blocking.parts, f"on guard: +{count(extra, 'die', 'dice')}")
        blocking = replace(blocking, pool=blocking.pool.changed(extra), parts=parts)
    blocking = tally.as_challenger(blocking, blocker, arena.rules)
    striker = arena.sheets[me]
    striking = challenges.hand_of(striker, striker.ratings.parse_skill("Ball Control"))
    striking = replace(striking, traits=points, owed=tuple(use.trait for use in arena.owed if use.player_id == me))
    return Contest("Block", (blocking, striking), "The ball stays put.", "The hit stands.")


def _ask(arena: Arena, contest: Contest, target: Hex, goal_odds: Fraction) -> BlockAsk:
    blocking, striking = contest.hands
    doing = f"for goal, with a {percent(goal_odds)} chance" if goal_odds else f"the ball to {target}"
    title = f"{striking.name} hits {doing}. Does {blocking.name} block?"
    detail = f"{blocking.pool} against {striking.pool}: {percent(contest.odds.win)} to stop it."
    if not arena.is_free_play:
        detail += f" {count(arena.blocks_left(blocking.player_id), 'block')} left."
    block = f"Block with the {traits.BENNIE}" if blocking.is_by_bennie else "Block"
    choices = (Choice("no", "Let it go"), Choice("block", block))
    return BlockAsk(title, detail, choices, contest, target, goal_odds)
