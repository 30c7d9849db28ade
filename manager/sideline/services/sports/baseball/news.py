"""Baseball for the recap: how a game turned, and a player's figures in words."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from sideline.rules.baseball import narration, scorebook, scorecard
from sideline.rules.baseball.game import HOME_SIDE, Game, half_inning
from sideline.rules.baseball.plays import BASES, HITS, HOME, TITLES, Kind, Move, Play
from sideline.rules.log import LogEntry
from sideline.rules.season.fixtures import Fixture
from sideline.rules.statistics import GAMES, Figures
from sideline.rules.traits import BENNIE
from sideline.rules.wording import listed
from sideline.services.engine.command import Store
from sideline.services.sports.baseball import assembly, kept_games, win_chance
from sideline.services.sports.baseball.kept_games import GameRef
from sideline.services.sports.baseball.names import rename
from sideline.services.sports.news import (
    Friendly,
    GameStory,
    Phrasebook,
    SoFar,
    TraitCost,
    capital,
    deficit_overcome,
    has_all,
    sentence,
    some,
    spelled,
)

_HOMERS = ("", "a solo home run", "a two-run home run", "a three-run home run", "a grand slam")
_DID: dict[Kind, str] = {
    "single": "singled off",
    "double": "doubled off",
    "triple": "tripled off",
    "walk": "drew a walk from",
    "strikeout": "struck out against",
    "ground_out": "grounded out against",
    "fly_out": "flied out against",
    "hit_by_pitch": "was hit by a pitch from",
    "error": "reached on an error against",
    "sacrifice": "laid down a sacrifice against",
    "fielders_choice": "hit into a fielder's choice against",
    "interference": "reached on catcher's interference against",
}
_MISCUES: dict[Kind, str] = {
    "wild_pitch": "{} threw a wild pitch",
    "balk": "{} balked",
    "passed_ball": "a pitch from {} got past the catcher",
}
_RETIRED: dict[Kind, str] = {
    "strikeout": "{pitcher} struck out {hitter}",
    "ground_out": "{pitcher} got {hitter} to ground out",
    "fly_out": "{pitcher} got {hitter} to fly out",
}
_ATTEMPTS = {
    "catch": "went for a spectacular catch",
    "lead_runner": "went for the lead runner",
    "relay": "threw the relay",
    "infield_hit": "raced the throw from {defender}",
    "stretch": "took on the arm of {defender}",
    "steal": "ran on {defender}",
    "pick_off": "tried the pick-off",
}
_THIRDS = ("", "⅓", "⅔")


def friendlies(store: Store, first: date, last: date) -> Iterator[Friendly]:
    for row_id in store.games.friendly_ids(first, last):
        if game := store.games.get(row_id, Game):
            away, home = game.sides
            result = assembly.result_of(game)
            yield Friendly(
                row_id,
                game.day,
                (away.team_id, home.team_id),
                (away.name, home.name),
                (away.runs, home.runs),
                result.lines,
                result.unknown,
                game.log_from,
                game.final,
            )


def injury_lines(store: Store, friendly: Friendly) -> list[LogEntry]:
    """Only one game is played at a time, so its lines lie between its first and its last."""
    later = [line for line in store.log.since(friendly.day, "game") if line.id > friendly.log_from]
    last_id = next((line.id for line in later if line.text == friendly.last_line), 0)
    return [line for line in store.log.since(friendly.day, "injury") if friendly.log_from < line.id < last_id]


def tell_game(store: Store, which: Fixture | Friendly, words: Phrasebook) -> GameStory:
    ref = GameRef(which.id) if isinstance(which, Fixture) else GameRef(row_id=which.row_id)
    game = kept_games.find(store, ref)
    if game is None or game.fate:
        return GameStory()
    if isinstance(which, Fixture):
        rename(store, game, which.season)
    turning_point = _turning_point(game, words) if game.has_every_play else ""
    story = GameStory(_ending(game), _deficit(game), turning_point, tuple(game.names.items()))
    return _with_no_hitter(story, game) if game.has_every_play else story


def _with_no_hitter(story: GameStory, game: Game) -> GameStory:
    loser, winner = sorted(game.sides, key=lambda side: side.runs)
    if loser.hits or game.was_called or loser.runs == winner.runs:
        return story
    feat = "perfect game" if _is_perfect(game, loser.team_id) else "no-hitter"
    pitchers = [game.names[player_id] for player_id in winner.pitching]
    if len(pitchers) > 1:
        told = f"{listed(pitchers)} combined for a {feat}"
        return story._replace(feat=told, feat_headline=f"A {feat} for {winner.name}")
    return story._replace(feat=f"{pitchers[0]} threw a {feat}", feat_headline=f"A {feat} for {pitchers[0]}")


def _is_perfect(played: Game, batting_id: int) -> bool:
    """Returns whether none of a team's hitters reached base."""
    for game, entry in scorecard.walk_through(scorecard.scorecard_of(played)):
        hitter = entry.play.hitter if entry.play else None
        if hitter and game.batting.team_id == batting_id and (not hitter.out or hitter.end > 1):
            return False
    return True


def game_so_far(store: Store, row_id: int) -> SoFar | None:
    game = store.games.get(row_id, Game)
    if not game:
        return None
    game = scorebook.as_it_stands(game)
    scores = {side.team_id: side.runs for side in game.sides}
    return SoFar(scores, f"the {half_inning(game.inning, game.half)}")


def _ending(game: Game) -> str:
    if game.was_called:
        return f"in a game called {narration.when_called(game)}"
    parts = []
    if game.half == HOME_SIDE and game.outs < 3:
        parts.append("on a walk-off")
    if game.inning > game.innings:
        parts.append(f"in {spelled(game.inning)} innings")
    return " ".join(parts)


def _deficit(game: Game) -> int:
    """The line score is enough, since a side is furthest behind as its opponents' half ends."""
    away, home = game.sides
    if away.runs > home.runs:
        leads = (sum(away.line[:inning]) - sum(home.line[:inning]) for inning in range(1, len(home.line) + 1))
    else:
        leads = (sum(home.line[: inning - 1]) - sum(away.line[:inning]) for inning in range(1, len(away.line) + 1))
    return deficit_overcome(leads) if away.runs != home.runs else 0


def _turning_point(played: Game, words: Phrasebook) -> str:
    turning = win_chance.turning_play(played)
    if not turning:
        return ""
    game, play = turning.game, turning.play
    sentences = [sentence(f"{capital(_situation(game, words))}, {_action(game, play)}")]
    sentences.append(_swing(turning.gainer, turning.before, turning.after, words))
    sentences += _challenges(game, play, words)
    sentences += _traits(game, play, words)
    return " ".join(filter(None, sentences))


def _situation(game: Game, words: Phrasebook) -> str:
    lead = game.batting.runs - game.fielding.runs
    score = f"{max(side.runs for side in game.sides)}–{min(side.runs for side in game.sides)}"
    if lead:
        standing = f"{game.batting.name} {score} {'up' if lead > 0 else 'down'}"
    else:
        standing = f"the score {score}" if game.batting.runs else "no score"
    details = [standing]
    if all(game.bases):
        details.append("the bases loaded")
    elif sum(map(bool, game.bases)) == 2:
        details.append("two on")
    if game.outs == 2:
        details.append("two out")
    return words.pick("in the {when}, with {how}", "with {how} in the {when}", when=game.when, how=listed(details))


def _action(game: Game, play: Play) -> str:
    names = game.names
    pitcher = names[game.fielding.field_at["P"]]
    runs = scorebook.runs_on(game, play)
    hitter = play.hitter
    if hitter and play.kind == "home_run" and hitter in runs:
        inside = " inside the park" if ("stretch", 0) in play.tried else ""
        return f"{names[hitter.runner]} hit {_HOMERS[len(runs)]}{inside} off {pitcher}"
    clauses = []
    if hitter and _is_plain_out(play, hitter) and not runs:
        clauses.append(_RETIRED[play.kind].format(pitcher=pitcher, hitter=names[hitter.runner]))
    elif hitter:
        clauses.append(f"{names[hitter.runner]} {_did(play, hitter)} {pitcher}")
    elif play.kind in _MISCUES:
        clauses.append(_MISCUES[play.kind].format(pitcher))
    for move in play.moves:
        if running := _running(play, move):
            clauses.append(f"{names[move.runner]} {running}")
    scorers = [names[move.runner] for move in runs if move.start < 3 or play.cause_of(move) != "steal"]
    if scorers:
        clauses.append(f"{scorers[0] if len(scorers) == 1 else some(len(scorers), 'run')} scored")
    if len(clauses) > 1:
        return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
    return clauses[0] if clauses else f"the play was scored “{TITLES.get(play.kind, 'Runner placed').lower()}”"


def _is_plain_out(play: Play, hitter: Move) -> bool:
    return play.kind in _RETIRED and hitter.out > 0 and play.outs_off_the_bat == 1 and ("catch", 0) not in play.tried


def _did(play: Play, hitter: Move) -> str:
    if play.kind == "ground_out" and play.outs_off_the_bat > 1:
        return f"grounded into a {'double' if play.outs_off_the_bat == 2 else 'triple'} play against"
    if play.kind == "ground_out" and not hitter.out:
        return _DID["fielders_choice"]
    if play.kind == "fly_out" and ("catch", 0) in play.tried:
        return "was robbed of a hit off"
    if play.kind == "strikeout" and not hitter.out:
        return "reached on a third strike from"
    if play.kind == "single" and ("infield_hit", 0) in play.tried:
        return "beat out an infield hit off"
    return _DID.get(play.kind, "batted against")


def _running(play: Play, move: Move) -> str:
    """Tells of a runner's steal or out, unless the hitter's own clause covers it."""
    cause = play.cause_of(move)
    if cause == "steal":
        return f"stole {BASES[min(HOME, move.start + 1)]}"
    is_covered = (move.start, move.end) == (0, 1) or (play.kind not in HITS and play.is_force_out(move))
    if not move.out or is_covered:
        return ""
    if cause == "caught_stealing":
        return f"was caught stealing {BASES[move.end]}"
    if "pick_off" in (cause, play.kind):
        return f"was picked off {BASES[move.start]}"
    return f"was out at {BASES[move.end]}"


def _challenges(game: Game, play: Play, words: Phrasebook) -> Iterator[str]:
    """Tells of a play's last two challenges. One that the GM made up is told by its title."""
    kinds = [kind for kind, _ in play.tried]
    if len(kinds) != len(play.contests):
        kinds = [""] * len(play.contests)
    for kind, contest in list(zip(kinds, play.contests, strict=True))[-2:]:
        challenger, defender = contest.hands
        attempt = _ATTEMPTS.get(kind, "challenged {defender} ({title})")
        attempt = attempt.format(defender=game.names[defender.player_id], title=contest.title)
        score = f"{challenger.successes}–{defender.successes}"
        if contest.is_won:
            outcome = words.pick(" and won the challenge {score}", ", winning the challenge {score}", score=score)
        elif contest.lead:
            outcome = f", but lost the challenge {score}"
        else:
            outcome = f", but could only tie the challenge, {score}"
        yield f"{game.names[challenger.player_id]} {attempt}{outcome}."


def _traits(game: Game, play: Play, words: Phrasebook) -> Iterator[str]:
    hands = (hand for contest in play.contests for hand in contest.hands)
    for player_id in dict.fromkeys(hand.player_id for hand in hands if BENNIE in hand.spent or hand.is_by_bennie):
        yield f"{game.names[player_id]} spent the {BENNIE} on it."
    costs = defaultdict(list)
    for use, check in zip(play.uses, play.checks, strict=False):
        costs[use.player_id].append(TraitCost(use.trait, use.attribute, check.result, check.days))
    for player_id, own in costs.items():
        yield words.traits_used(game.names[player_id], own)


def _swing(team: str, before: str, after: str, words: Phrasebook) -> str:
    if before == after:
        return ""
    if after == "100%":
        return words.pick(
            "That ended it, with {team} at {before} to win a moment before.",
            "Until then the chance of a win for {team} was {before}.",
            team=team,
            before=before,
        )
    return words.pick(
        "That took {team} from {before} to {after} to win.",
        "The chance of a win for {team} went from {before} to {after}.",
        "It lifted the chances of {team} from {before} to {after}.",
        team=team,
        before=before,
        after=after,
    )


def tell_figures(figures: Figures) -> str:
    clauses = [_pitched(figures)] if figures["pitching_games"] else []
    has_batted_well = figures["home_runs"] or figures["hits"] > figures[GAMES]
    if not clauses or has_batted_well:
        clauses.append(_batted(figures))
    return ", and also ".join(filter(None, clauses))


def _batted(figures: Figures) -> str:
    feats = [
        some(figures[key], noun)
        for key, noun in (("home_runs", "home run"), ("triples", "triple"), ("doubles", "double"))
        if figures[key]
    ][:2]
    if figures["batted_in"]:
        feats.append("an RBI" if figures["batted_in"] == 1 else f"{spelled(figures['batted_in'])} RBI")
    for key, one, many in (
        ("steals", "steal", ""),
        ("challenges_won", "challenge won", "challenges won"),
        ("walks", "walk", ""),
        ("runs", "run", ""),
    ):
        if figures[key] and len(feats) < 3:
            feats.append(some(figures[key], one, many))
    if not figures["at_bats"] or not has_all(figures, "at_bats", "hits"):
        hits = [some(figures["hits"], "hit")] if figures["hits"] else []
        return f"had {listed(hits + feats)}" if hits or feats else ""
    line = f"went {figures['hits']} for {figures['at_bats']}"
    return f"{line} with {listed(feats)}" if feats else line


def _pitched(figures: Figures) -> str:
    if not has_all(figures, "pitching_outs", "pitching_runs"):
        return "pitched"
    whole, thirds = divmod(figures["pitching_outs"], 3)
    runs = figures["pitching_runs"]
    strikeouts = figures["pitching_strikeouts"]
    if not whole:
        text = f"got {some(thirds, 'out')} and allowed {some(runs, 'run')}"
    else:
        length = f"{whole}{_THIRDS[thirds]}" if thirds else spelled(whole)
        innings = "inning" if (whole, thirds) == (1, 0) else "innings"
        text = f"allowed {some(runs, 'run')} in {length} {innings}" if runs else f"threw {length} scoreless {innings}"
    if whole >= 7 and figures[GAMES] == 1 and figures["pitching_hits"] <= 3 and has_all(figures, "pitching_hits"):
        hits = figures["pitching_hits"]
        text += f" on {'one hit' if hits == 1 else some(hits, 'hit')}" if hits else " without a hit"
    if strikeouts > 1:
        text += f", striking out {spelled(strikeouts)}"
    decisions = [
        f"the {one}" if figures[GAMES] == 1 else some(figures[key], one, many)
        for key, one, many in (
            ("pitching_wins", "win", ""),
            ("pitching_losses", "loss", "losses"),
            ("pitching_saves", "save", ""),
        )
        if figures[key]
    ]
    return f"{text}, for {listed(decisions)}" if decisions else text
