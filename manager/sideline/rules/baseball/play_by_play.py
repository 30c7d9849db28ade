"""A game told play by play, in half-innings."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sideline.rules.baseball import narration, notation, scorebook, scorecard
from sideline.rules.baseball.game import BookEntry, Change, Game, Spot
from sideline.rules.baseball.plays import Move, Play
from sideline.rules.challenge_text import describe_dice
from sideline.rules.challenges import Contest
from sideline.rules.harm import Use
from sideline.rules.injuries import EndCheck

_NOT_KEPT = "This game was begun before Sideline kept every play. The Log has its earlier plays in words."


class Detail(NamedTuple):
    """A challenge, a trait or an END check."""

    text: str
    dice: str = ""  # to be drawn under the text

    @property
    def in_words(self) -> str:
        return f"{self.text} Dice: {self.dice}." if " " in self.dice else self.text  # a lone die is in the text


class PlayRow(NamedTuple):
    entry: int | None  # its index in the game's entries; None if it cannot be corrected, as while it is open
    mark: str  # empty for a substitution
    text: str
    details: tuple[Detail, ...] = ()
    score: str = ""  # after it, if it brought in a run
    dice: str = ""  # of a rolled at-bat


class HalfInning(NamedTuple):
    title: str  # "Top 7 · Herons"
    score: str  # at its end, or as it stands: "3–2", in the line score's order
    rows: tuple[PlayRow, ...]


def half_innings(played: Game) -> list[HalfInning]:
    """Returns the game from its first pitch, with the open play as it stands."""
    whole = scorebook.as_it_stands(played) if played.play else played
    if not played.has_every_play:
        return [HalfInning("The plays that were kept", _score(whole), tuple(_rows_since_format_1(whole)))]
    game = scorecard.before_the_first_pitch(scorecard.scorecard_of(whole))
    rows: dict[str, list[PlayRow]] = {}
    scores = {}
    for index, entry in enumerate(whole.entries):
        title = _title(whole if entry.calls_the_game else game)  # a call may strike out an empty half-inning
        row = _row(game, entry, index if index < len(played.entries) else None)
        score_before = _score(game)
        scorecard.write_entry(game, entry)
        scores[title] = _score(game)
        if scores[title] != score_before:
            row = row._replace(score=scores[title])
        rows.setdefault(title, []).append(row)
    return [HalfInning(title, scores[title], tuple(rows[title])) for title in rows]


class ScoringPlay(NamedTuple):
    when: str  # "Top 7"
    team_id: int
    text: str
    score: str  # after it


def scoring_plays(played: Game) -> Iterator[ScoringPlay]:
    """Yields the plays that brought in a run. A game that was begun in format 1 has none."""
    if not played.has_every_play:
        return
    for game, entry in scorecard.walk_through(scorecard.scorecard_of(played)):
        if entry.play and (runs := scorebook.runs_on(game, entry.play)):
            score = "–".join(str(side.runs + (len(runs) if side is game.batting else 0)) for side in game.sides)
            yield ScoringPlay(_half(game), game.batting.team_id, narration.describe_next(game, entry.play), score)


def _half(game: Game) -> str:
    return f"{'Bottom' if game.half else 'Top'} {game.inning}"


def _title(game: Game) -> str:
    return f"{_half(game)} · {game.batting.name}"


def _score(game: Game) -> str:
    return "–".join(str(side.runs) for side in game.sides)


def _row(game: Game, entry: BookEntry, index: int | None) -> PlayRow:
    """Tells an entry, given the game as it stood before it."""
    if entry.play:
        return _play_row(entry.play, scorebook.runs_on(game, entry.play), game.outs, game.names, index)
    return PlayRow(index, "", describe_entry(game, entry))


def describe_entry(game: Game, entry: BookEntry) -> str:
    """Says what happened, given the game as it stood before."""
    if entry.play:
        return narration.describe_next(game, entry.play)
    if entry.calls_the_game:
        return "The game is called."
    return " ".join(_change(game, change) for change in entry.changes)


def _play_row(play: Play, runs: list[Move], outs: int, names: Mapping[int, str], index: int | None) -> PlayRow:
    text = narration.describe(play, runs, names, ends_inning=outs + play.outs == 3)
    details = [_challenge(contest, names) for contest in play.contests]
    for number, use in enumerate(play.uses):
        details.append(_trait_use(use, play.checks[number] if number < len(play.checks) else None, names))
    return PlayRow(index, notation.mark(play, runs), text, tuple(details), dice=narration.dice_of(play))


def _rows_since_format_1(game: Game) -> Iterator[PlayRow]:
    """Such a game cannot be replayed, so the outs are counted back from the end."""
    yield PlayRow(None, "", _NOT_KEPT)
    plays = [entry.play for entry in game.entries if entry.play]
    outs = game.outs - sum(play.outs for play in plays)
    for play in plays:
        yield _play_row(play, play.scorers(outs % 3), outs % 3, game.names, None)
        outs += play.outs


def _change(game: Game, change: Change) -> str:
    side = game.sides[change.side]
    name = game.names[change.player_id]
    if change.place >= len(side.lineup):
        return f"{name} comes in at {change.position}."
    old = side.lineup[change.place]
    if old.player_id == change.player_id and old.position in ("PH", "PR"):
        return f"{name} stays in at {change.position}."
    if old.player_id != change.player_id and Spot(change.player_id, change.position) in side.lineup:
        return f"{name} bats in place of {game.names[old.player_id]}."
    if any(spot.player_id == change.player_id for spot in side.lineup):
        return f"{name} moves to {change.position}."
    if change.position == "PH":
        return f"{name} pinch-hits for {game.names[old.player_id]}."
    if change.position == "PR":
        return f"{name} runs for {game.names[old.player_id]}."
    if change.position == "P":
        return f"{name} relieves {game.names[side.field_at['P']]}."
    return f"{name} replaces {game.names[old.player_id]}, at {change.position}."


def _challenge(contest: Contest, names: Mapping[int, str]) -> Detail:
    first, second = (
        names[hand.player_id] + (f" ({', '.join(hand.helped_by)})" if hand.helped_by else "") for hand in contest.hands
    )
    mark, verb = (notation.WON, "beats") if contest.is_won else (notation.LOST, "fails against")
    return Detail(f"{mark} {contest.title}: {first} {verb} {second}, {contest.score}.", describe_dice(contest))


def _trait_use(use: Use, check: EndCheck | None, names: Mapping[int, str]) -> Detail:
    name = names[use.player_id]
    if check is None:
        return Detail(f"{name} uses {use.trait}, and owes an END check.")
    roll = f"END check for {name} ({use.trait}): {check.dice[0]} against {check.end}"
    text = f"{notation.injury_mark(check)} {roll}, {narration.harm_done(use, check)}.".strip()
    return Detail(text, str(check.dice[0]))
