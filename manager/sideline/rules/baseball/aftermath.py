"""What a correction means beyond the plays: the table's counters, the scorer's rulings, points and injuries."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy

from sideline.rules.baseball import official
from sideline.rules.baseball.edits import entries_of
from sideline.rules.baseball.game import DECISIONS, NOBODY, Game
from sideline.rules.baseball.official import Scoring
from sideline.rules.baseball.plays import Play
from sideline.rules.traits import BENNIE
from sideline.rules.wording import count, listed


def settle(old: Game, new: Game) -> list[str]:
    """Gives the rewritten game what the book does not hold, and returns a sentence for each thing worth knowing."""
    new.fixture_id = old.fixture_id
    new.log_from = old.log_from
    new.own_points = deepcopy(old.own_points)
    for was, side in zip(old.sides, new.sides, strict=True):
        side.is_computer = was.is_computer
    before = official.score_game(old)
    withdrawn = list(_carry_rulings(old, new, before.own))
    scoring = _scoring_changes(old, new, before.final)
    return [*scoring, *withdrawn, *_give_challenges_back(old, new), *_what_stays(old, new)]


def _plays(game: Game) -> list[Play]:
    return [entry.play for entry in entries_of(game) if entry.play]


def _give_challenges_back(old: Game, new: Game) -> list[str]:
    def challengers(game: Game) -> Counter[int]:
        hands = (contest.hands[0] for play in _plays(game) for contest in play.contests)
        return Counter(hand.player_id for hand in hands if not hand.is_by_bennie)

    new.tally.started = dict(old.tally.started)
    new.tally.on_play = old.tally.on_play if new.play else 0
    sentences = []
    for player_id, number in (challengers(old) - challengers(new)).items():
        new.tally.give_back(player_id, old.sides[old.side_of(player_id)].team_id, number)
        if not new.is_over:
            sentences.append(f"{old.names[player_id]} gets {count(number, 'challenge')} back.")
    new.tally.bennies = dict(old.tally.bennies)
    if _bennies_used(new) < _bennies_used(old) and new.tally.bennies:
        player_id, _ = new.tally.bennies.popitem()
        if not new.is_over:
            sentences.append(f"{old.names[player_id]} gets the bennie back.")
    return sentences


def _bennies_used(game: Game) -> int:
    plays = _plays(game)
    hands = (hand for play in plays for contest in play.contests for hand in contest.hands)
    in_challenges = sum(hand.is_by_bennie or BENNIE in hand.spent for hand in hands)
    return in_challenges + sum(1 for play in plays if play.at_bat and play.at_bat.bennie)


def _what_stays(old: Game, new: Game) -> Iterator[str]:
    """A point that was spent, and an injury, belong to the player: days of cards and healing may have followed."""
    kept = Counter(use for play in _plays(new) for use in play.uses)
    lost = Counter(use for play in _plays(old) for use in play.uses) - kept
    if lost:
        names = listed(dict.fromkeys(old.names[use.player_id] for use in lost))
        yield f"The trait points that {names} spent on what is removed stay spent."
    checked = (pair for play in _plays(old) for pair in zip(play.uses, play.checks, strict=False))
    for use, check in checked:
        if use in lost and check.result != "unhurt":
            name = old.names[use.player_id]
            yield f"{name}'s {check.result} injury stays. If it should not, delete it in the Infirmary."


def _runs_against(scoring: Scoring, pitcher: int) -> tuple[int, int | None]:
    return len([run for run in scoring.runs if run.pitcher == pitcher]), scoring.earned_runs.get(pitcher)


def _carry_rulings(old: Game, new: Game, was: Scoring) -> Iterator[str]:
    """Keeps each ruling, unless what it overruled has changed. Says so where one that made a difference is dropped."""
    now = official.score_game(new).own
    ruled = official.score_game(old).final
    new.rulings = deepcopy(old.rulings)
    for pitcher in was.earned_runs:
        if _runs_against(was, pitcher) == _runs_against(now, pitcher):
            continue
        new.rulings.earned_runs.pop(pitcher, None)
        official.overrule_earned_runs(new, pitcher, None)
        if ruled.earned_runs[pitcher] != was.earned_runs[pitcher]:
            yield f"The ruling on {old.names[pitcher]}'s earned runs is withdrawn."
    for decision in DECISIONS:
        ruling = old.rulings.decision(decision)
        if ruling is None:
            continue
        is_same = was.decision(decision) == now.decision(decision)
        has_lapsed = ruling in official.candidates(old, decision) and ruling not in official.candidates(new, decision)
        if has_lapsed or not is_same:
            official.overrule_decision(new, decision, None)
            if ruling != was.decision(decision):
                yield f"The ruling on the {decision} is withdrawn."
    for side, pitcher in old.rulings.starts.items():
        if pitcher not in new.sides[side].pitching:
            official.overrule_start(new, side, None)
            yield f"The ruling on the start for {new.sides[side].name} is withdrawn."


def _scoring_changes(old: Game, new: Game, was: Scoring) -> Iterator[str]:
    now = official.score_game(new).final
    names = old.names | new.names | {NOBODY: "nobody"}
    for pitcher in was.earned_runs | now.earned_runs:
        before = was.earned_runs.get(pitcher, 0)
        after = now.earned_runs.get(pitcher, 0)
        if before != after:
            yield f"{names[pitcher]}: {count(after, 'earned run')}, not {before}."
    if not old.is_over:
        return
    for decision in DECISIONS:
        if was.decision(decision) != now.decision(decision):
            yield f"The {decision} goes to {names[now.decision(decision)]}, not {names[was.decision(decision)]}."
