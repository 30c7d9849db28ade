"""A game's bare facts, which are what is stored, and the replay that derives everything else from them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from sideline.rules.baseball import scorebook
from sideline.rules.baseball.game import BookEntry, Game, Rulings, Side, Spot
from sideline.rules.baseball.plays import Play


class Opening(NamedTuple):
    team_id: int
    name: str
    lineup: tuple[Spot, ...]


@dataclass(slots=True)
class Scorecard:
    day: date
    innings: int
    sides: tuple[Opening, Opening]  # away, then home
    names: dict[int, str]
    entries: list[BookEntry]
    rulings: Rulings = field(default_factory=Rulings)
    host_bats_first: bool = False


def scorecard_of(game: Game) -> Scorecard:
    away, home = (Opening(side.team_id, side.name, side.opening) for side in game.sides)
    return Scorecard(game.day, game.innings, (away, home), game.names, game.entries, game.rulings, game.host_bats_first)


def before_the_first_pitch(card: Scorecard) -> Game:
    away, home = (Side(opening.team_id, opening.name, opening.lineup) for opening in card.sides)
    game = scorebook.open_game(card.day, (away, home), dict(card.names), card.innings)
    game.rulings = card.rulings
    game.host_bats_first = card.host_bats_first
    return game


def write_entry(game: Game, entry: BookEntry) -> None:
    """Writes a kept entry into the book again."""
    if entry.play:
        credit_challenges(game, entry.play)
        scorebook.write(game, entry.play)
    elif entry.calls_the_game:
        scorebook.call_the_game(game)
    else:
        scorebook.write_changes(game, entry.changes)


def replay(card: Scorecard) -> Game:
    """Returns the game as it stands after all its entries."""
    game = before_the_first_pitch(card)
    for entry in card.entries:
        write_entry(game, entry)
    return game


def walk_through(card: Scorecard) -> Iterator[tuple[Game, BookEntry]]:
    """Yields each entry with the game as it stood just before it. It is one game, which moves on as the walk does."""
    game = before_the_first_pitch(card)
    for entry in card.entries:
        yield game, entry
        write_entry(game, entry)


def credit_challenges(game: Game, play: Play) -> None:
    """In a live game these are credited as the dice fall, while the play is still open."""
    for contest in play.contests:
        challenger = contest.hands[0].player_id
        line = game.sides[game.side_of(challenger)].batting[challenger]
        if contest.is_won:
            line.challenges_won += 1
        else:
            line.challenges_lost += 1
    for use in play.uses:
        game.sides[game.side_of(use.player_id)].batting[use.player_id].trait_uses += 1
