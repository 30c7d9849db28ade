"""Baseball for the recap: how a game turned, and a player's figures in words."""

from collections.abc import Iterator
from datetime import date

from sideline.rules.baseball import narration, scorebook, scorecard
from sideline.rules.baseball.game import HOME_SIDE, Game
from sideline.rules.baseball.plays import BASES, HITS, HOME, TITLES, Kind, Move, Play
from sideline.rules.challenges import Contest
from sideline.rules.season.fixtures import Fixture
from sideline.rules.statistics import GAMES, Figures
from sideline.rules.traits import BENNIE
from sideline.rules.wording import listed
from sideline.services.engine.command import Store
from sideline.services.sports.baseball import assembly, kept_games, win_chance
from sideline.services.sports.baseball.kept_games import GameRef
from sideline.services.sports.news import (
    Friendly,
    GameStory,
    Phrasebook,
    capital,
    deficit_overcome,
    has_all,
    price_of,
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
            )


def tell_game(store: Store, which: Fixture | Friendly, words: Phrasebook) -> GameStory:
    ref = GameRef(which.id) if isinstance(which, Fixture) else GameRef(row_id=which.row_id)
    game = kept_games.find(store, ref)
    if game is None or game.fate:
        return GameStory()
    turning_point = _turning_point(game, words) if game.has_every_play else ""
    return GameStory(_ending(game), _deficit(game), turning_point, tuple(game.names.items()))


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
    card = scorecard.scorecard_of(played)
    swing = win_chance.turning_point(card)
    for index, (game, entry) in enumerate(scorecard.walk_through(card)):
        if swing and index == swing.entry and entry.play:
            gainer = int(swing.after > swing.before)
            before, after = (win_chance.as_percent(chance, gainer) for chance in (swing.before, swing.after))
            sentences = [sentence(f"{capital(_situation(game, words))}, {_action(game, entry.play)}")]
            sentences += [_challenge(game, contest, words) for contest in entry.play.contests[-2:]]
            sentences += _traits(game, entry.play, words)
            sentences.append(_swing(game.sides[gainer].name, before, after, words))
            return " ".join(filter(None, sentences))
    return ""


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
    if game.outs == 2:
        details.append("two out")
    return words.pick("in the {when}, with {how}", "with {how} in the {when}", when=game.when, how=listed(details))


def _action(game: Game, play: Play) -> str:
    names = game.names
    pitcher = names[game.fielding.field_at["P"]]
    runs = scorebook.runs_on(game, play)
    hitter = play.hitter
    if hitter and play.kind == "home_run" and hitter in runs:
        return f"{names[hitter.runner]} hit {_HOMERS[len(runs)]} off {pitcher}"
    clauses = []
    if hitter:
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
    if not move.out or (play.kind not in HITS and play.is_force_out(move)) or (move.start, move.end) == (0, 1):
        return ""
    if cause == "caught_stealing":
        return f"was caught stealing {BASES[move.end]}"
    if "pick_off" in (cause, play.kind):
        return f"was picked off {BASES[move.start]}"
    return f"was out at {BASES[move.end]}"


def _challenge(game: Game, contest: Contest, words: Phrasebook) -> str:
    challenger, defender = contest.hands
    parts = {
        "challenger": game.names[challenger.player_id],
        "defender": game.names[defender.player_id],
        "title": contest.title[:1].lower() + contest.title[1:],
        "score": f"{challenger.successes}–{defender.successes}",
    }
    if contest.is_won:
        return words.pick(
            "{challenger} challenged {defender} ({title}) and won {score}.",
            "It took a challenge ({title}), in which {challenger} beat {defender} {score}.",
            **parts,
        )
    return words.pick(
        "{challenger} challenged ({title}), but {defender} held, {score}.",
        "A challenge by {challenger} ({title}) failed against {defender}, {score}.",
        **parts,
    )


def _traits(game: Game, play: Play, words: Phrasebook) -> Iterator[str]:
    for contest in play.contests:
        for hand in contest.hands:
            if BENNIE in hand.spent or hand.is_by_bennie:
                yield f"{game.names[hand.player_id]} spent the {BENNIE} on it."
    for use, check in zip(play.uses, play.checks, strict=False):
        price = price_of(check.result, use.attribute, check.days)
        yield words.trait_used(game.names[use.player_id], use.trait, price)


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
        text += f" on {some(figures['pitching_hits'], 'hit')}"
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
