"""Tlachtli for the recap: the goal or block that decided a match, and a pilot's figures in words."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import takewhile

from sideline.rules.log import LogEntry
from sideline.rules.season.fixtures import Fixture
from sideline.rules.statistics import Figures
from sideline.rules.tlachtli.deeds import Deed
from sideline.rules.tlachtli.match import IYAC, Match, Step
from sideline.rules.tlachtli.match_card import Replay
from sideline.rules.traits import BENNIE
from sideline.rules.wording import listed
from sideline.services.engine.command import Store
from sideline.services.sports.news import (
    Friendly,
    GameStory,
    Phrasebook,
    SoFar,
    TraitCost,
    deficit_overcome,
    has_all,
    sentence,
    some,
    spelled,
    times,
)
from sideline.services.sports.tlachtli import assembly, kept_matches
from sideline.services.sports.tlachtli.names import rename

_LONG_RANGE = 4  # hexes


def friendlies(store: Store, first: date, last: date) -> Iterator[Friendly]:
    for row_id in store.games.friendly_ids(first, last):
        if match := store.games.get(row_id, Match):
            yield _friendly(store, row_id, match)


def _friendly(store: Store, row_id: int, match: Match) -> Friendly:
    lines = assembly.result_of(match).lines
    team_ids = match.entered_teams or tuple(team_id or 0 for team_id in match.board.teams)
    scores = (match.board.score[0], match.board.score[1])
    end = store.games.last_frame(row_id, Step)
    last_line = end.text if end else ""
    friendly = Friendly(row_id, match.day, team_ids, match.teams, scores, lines, (), match.log_from, last_line)
    if not match.is_free_for_all:
        return friendly
    # Its sides are only starting zones, so each pilot goes under their own team.
    teams = {player.id: player.team_id or 0 for player in store.players.among(match.figures)}
    own_lines = tuple(line._replace(team_id=teams.get(line.player_id, 0)) for line in lines)
    return friendly._replace(lines=own_lines, verdict=_verdict(match))


def injury_lines(store: Store, friendly: Friendly) -> list[LogEntry]:
    """Other matches may have been played in the middle of it, so its lines are known by its own notes."""
    match = store.games.get(friendly.row_id, Match)
    noted = {note.partition(": ")[2] for note in match.notes} if match else set()
    lines = (line for line in store.log.since(date.min, "injury") if line.day <= friendly.day)
    newest = {line.text: line for line in lines if line.text in noted}
    return list(newest.values())


def _verdict(match: Match) -> str:
    trial = f"a free-for-all of {spelled(len(match.figures))}"
    if not match.champion_id:
        return f"Nobody won {trial}"
    return f"{match.figures[match.champion_id].name} became {IYAC.lower()}, winning {trial}"


def tell_game(store: Store, which: Fixture | Friendly, words: Phrasebook) -> GameStory:
    kept = _find(store, which)
    if not kept:
        return GameStory()
    match, steps = kept
    if isinstance(which, Fixture):
        rename(store, match, which.season)
    names = tuple((player_id, pilot.name) for player_id, pilot in match.figures.items())
    return GameStory(_ending(match, steps), _deficit(match, steps), _turning_point(match, steps, words), names)


def game_so_far(store: Store, row_id: int) -> SoFar | None:
    match = store.games.get(row_id, Match)
    if not match:
        return None
    scores = {team_id or 0: score for team_id, score in zip(match.board.teams, match.board.score, strict=True)}
    names = tuple((player_id, pilot.name) for player_id, pilot in match.figures.items())
    return SoFar(scores, f"round {max(1, match.round)}", _scorers(match), names)


def _scorers(match: Match) -> str:
    """Returns "A (two) and B have scored for Jaguars, and C for Eagles", with the leaders first."""
    clauses: list[str] = []
    for side in sorted((0, 1), key=lambda side: -match.board.score[side]):
        pilots = [pilot for pilot in match.figures.values() if pilot.side == side and pilot.goals]
        pilots.sort(key=lambda pilot: -pilot.goals)
        if not pilots:
            continue
        who = listed(pilot.name if pilot.goals == 1 else f"{pilot.name} ({spelled(pilot.goals)})" for pilot in pilots)
        if not clauses:
            who += " has scored" if len(pilots) == 1 else " have scored"
        clauses.append(f"{who} for {match.teams[side]}")
    return sentence(", and ".join(clauses)) if clauses else ""


def _find(store: Store, which: Fixture | Friendly) -> Replay | None:
    if isinstance(which, Fixture):
        return kept_matches.find(store, which)
    match = store.games.get(which.row_id, Match)
    return Replay(match, store.games.frames(which.row_id, Step)) if match else None


def _ending(match: Match, steps: Sequence[Step]) -> str:
    if any(step.deed and step.deed.kind == "shoot-out" for step in steps):
        return "in a shoot-out"
    return "in sudden death" if match.round > match.rounds and match.has_leader else ""


def _leads(match: Match, steps: Sequence[Step]) -> list[int]:
    """Returns the winners' lead after each step."""
    winner = int(match.board.score[1] > match.board.score[0])
    return [step.board.score[winner] - step.board.score[1 - winner] for step in steps]


def _deficit(match: Match, steps: Sequence[Step]) -> int:
    return deficit_overcome(_leads(match, steps)) if match.has_leader and not match.is_free_for_all else 0


def _turning_point(match: Match, steps: Sequence[Step], words: Phrasebook) -> str:
    """Tells of the goal that put the winners ahead for good, and their last block while it was close."""
    goals = [at for at, step in enumerate(steps) if step.is_goal and step.player_id in match.figures]
    if not goals:
        return ""
    if match.is_free_for_all:
        own = [at for at in goals if steps[at].player_id == match.champion_id]
        return " ".join(_goal(match, steps, own[-1], "sealed it", words)) if own else ""
    if not match.has_leader:
        return " ".join(_goal(match, steps, goals[-1], "levelled the match", words))
    leads = _leads(match, steps)
    ahead_from = len(leads) - len(list(takewhile(lambda lead: lead > 0, reversed(leads))))
    at = next((at for at in goals if at >= ahead_from), goals[-1])
    side = match.side_of(steps[at].player_id)
    sentences = _goal(
        match,
        steps,
        at,
        _effect(match, steps[at], words, is_last=at == goals[-1] and steps[at].round == match.round),
        words,
    )
    since = max((goal for goal in goals if goal < at), default=0)
    saves = [step for step in range(since, len(steps)) if leads[step] in (0, 1) and _is_save(match, steps, step, side)]
    if saves:
        sentences += _block(match, steps, saves[-1], words, is_level=not leads[saves[-1]])
    last = steps[goals[-1]]
    if at != goals[-1] and match.side_of(last.player_id) == side and not saves:
        scorer = match.figures[last.player_id].name
        patterns = ("{scorer} finished the job in round {round}.", "{scorer} added the last in round {round}.")
        if last.player_id == steps[at].player_id:
            patterns = (
                "The same pilot finished the job in round {round}.",
                "The same pilot got the last in round {round}.",
            )
        sentences.append(words.pick(*patterns, scorer=scorer, round=last.round))
    return " ".join(sentences)


def _effect(match: Match, goal: Step, words: Phrasebook, *, is_last: bool) -> str:
    if is_last:
        return words.pick("won it", "struck the winner", "settled it")
    team = match.teams[match.side_of(goal.player_id)]
    if sum(goal.board.score) == 1:
        return words.pick("opened the scoring for {team}", "put {team} in front for good", team=team)
    return f"put {team} ahead for good at {max(goal.board.score)}–{min(goal.board.score)}"


def _goal(match: Match, steps: Sequence[Step], at: int, effect: str, words: Phrasebook) -> list[str]:
    step = steps[at]
    deed = step.deed
    scorer = match.figures[step.player_id].name
    if deed and deed.kind == "shoot-out":
        return [f"Still level after {spelled(step.round)} rounds, it went to a shoot-out, which {scorer} won."]
    if deed and deed.kind == "walkover":
        return [sentence(f"In round {step.round}, with no opponent left on the court, {scorer} {effect}")]
    sentences = [sentence(f"In round {step.round}, {scorer} {effect}{_how(match, steps, at)}")]
    if deed and deed.ball and deed.ball.goal:
        sentences += _traits(scorer, step.player_id, (*deed.ball.hit.traits, *deed.ball.goal.traits), steps[at:], words)
    return sentences


def _how(match: Match, steps: Sequence[Step], at: int) -> str:
    """A match from format 1 kept no deeds, so nothing is known of its goals but who scored and when."""
    deed = steps[at].deed
    if not deed or not deed.ball:
        return ""
    if deed.kind in ("ram", "throw"):
        text = f", {'ramming' if deed.kind == 'ram' else 'throwing'} the ball home"
    else:
        text = f" with the {deed.ball.attack}"
    length = len(deed.ball.way) - 1
    if length >= _LONG_RANGE:
        text += f" from {spelled(length)} hexes out"
    before = steps[at - 1].deed
    if before and before.block and before.other_id == deed.player_id:
        text += f", past a block by {match.figures[before.player_id].name}"
    return text


def _is_save(match: Match, steps: Sequence[Step], at: int, side: int) -> bool:
    """Says whether this step is a block by that side, which stopped an attempt at goal."""
    deed = steps[at].deed
    if not deed or not deed.block or not deed.block.is_won or match.side_of(deed.player_id) != side:
        return False
    attack = next((step.deed.ball for step in steps[at:] if step.deed and step.deed.ball), None)
    return attack is not None and attack.is_for_goal and attack.is_blocked


def _block(match: Match, steps: Sequence[Step], at: int, words: Phrasebook, *, is_level: bool) -> list[str]:
    deed = steps[at].deed
    if not deed or not deed.block:
        return []
    blocker = match.figures[deed.player_id].name
    parts = {"blocker": blocker, "striker": match.figures[deed.other_id].name, "round": steps[at].round}
    if is_level:
        text = words.pick(
            "{blocker} had kept it level in round {round}, blocking {striker} at the hoop.",
            "{striker} could have taken the lead in round {round}, but for a block by {blocker} at the hoop.",
            **parts,
        )
    else:
        text = words.pick(
            "{blocker} saved the lead in round {round}, blocking {striker} at the hoop.",
            "{striker} went for the equaliser in round {round}, but {blocker} blocked it.",
            **parts,
        )
    return [text, *_traits(blocker, deed.player_id, deed.block.traits[0], steps[at + 1 :], words)]


def _traits(
    name: str, player_id: int, traits: Sequence[str], from_attack: Sequence[Step], words: Phrasebook
) -> list[str]:
    """Tells of the traits on an attack or its block. Their END checks come straight after the attack."""
    checks = takewhile(_is_check, (step.deed for step in from_attack[1:]))
    rolls = [deed.end_roll for deed in checks if deed and deed.end_roll and deed.player_id == player_id]
    costs = [TraitCost(roll.trait, roll.attribute, roll.result, roll.days) for roll in rolls if roll.trait in traits]
    sentences = [words.traits_used(name, costs)] if costs else []
    if BENNIE in traits:
        sentences.append(f"{name} spent the {BENNIE} on it.")
    return sentences


def _is_check(deed: Deed | None) -> bool:
    return deed is not None and deed.end_roll is not None


def tell_figures(figures: Figures) -> str:
    goals = figures["goals"]
    attempts = figures["attempts"] if has_all(figures, "attempts", "goals") else 0
    deeds = []
    if goals:
        deeds.append(f"scored {times(goals) if goals < 3 else some(goals, 'goal')}")
        if attempts > goals:
            deeds[0] += f" from {some(attempts, 'attempt')}"
    elif attempts:
        deeds.append(f"had {some(attempts, 'attempt')} at goal without scoring")
    if figures["blocks"]:
        deeds.append(f"made {some(figures['blocks'], 'block')}")
    if figures["knockouts"]:
        deeds.append(f"knocked out {some(figures['knockouts'], 'suit')}")
    if not deeds and figures["ball_hits"]:
        deeds.append(f"hit the ball {times(figures['ball_hits'])}")
    return listed(deeds)
