"""Correcting the plays of any kept game, and saying beforehand what that would change."""

from dataclasses import dataclass

from sideline.rules.baseball import corrections, scorebook
from sideline.rules.baseball.edits import Corrected, Edit, Position, Substitution
from sideline.rules.baseball.game import Game, Spot
from sideline.rules.baseball.lineups import STAND_IN, is_position_player
from sideline.rules.players import Player, Sheet
from sideline.rules.refusal import Refusal
from sideline.rules.wording import count, first_of, long_date
from sideline.services.engine.command import Action, Command, Store
from sideline.services.sports.baseball import kept_games
from sideline.services.sports.baseball.kept_games import GameRef

_MOST_LOGGED = 4


@dataclass(frozen=True)
class CorrectPlays(Command):
    game: GameRef
    edits: tuple[Edit, ...]

    command_key = "baseball.corrections.CorrectPlays"
    undo_name = "correction"

    def run(self, action: Action) -> None:
        book = open_book(action.store, self.game)
        corrected = book.corrected(self.edits)
        if corrected.stop:
            raise Refusal(corrected.stop.reason)
        if corrected.game == book.game:
            return
        kept_games.save(action, self.game, corrected.game)
        sentences = (*first_of(_what_was_done(corrected), _MOST_LOGGED), *book.changes(corrected))
        action.log("result", f"{book.title}, corrected. {' '.join(sentences)}")


@dataclass(frozen=True)
class Book:
    """A game that is open for correction."""

    game: Game
    sheets: dict[int, Sheet]  # whoever could have come into it

    @property
    def title(self) -> str:
        return f"{self.game.title}, {long_date(self.game.day)}"

    def corrected(self, edits: tuple[Edit, ...]) -> Corrected:
        return corrections.correct(self.game, edits, self.sheets)

    def bench(self, position: Position, side: int) -> list[int]:
        """Returns those of a side who had not come into the game by then."""
        team_id = self.game.sides[side].team_id
        squad = (sheet.player for sheet in self.sheets.values() if sheet.player.team_id == team_id)
        return [player.id for player in squad if player.id not in position.appeared]

    def likely_substitution(self, position: Position, side: int) -> Substitution:
        """Returns a pinch hitter for the batting side, and a reliever for the other."""
        lineup = position.lineups[side]
        is_batting = side == position.half
        place = position.up if is_batting else [spot.position for spot in lineup].index("P")
        bench = self.bench(position, side)
        suited = [player_id for player_id in bench if is_position_player(self.sheets[player_id].player) == is_batting]
        return Substitution(side, place, Spot((*suited, *bench, STAND_IN)[0], lineup[place].position))

    def changes(self, corrected: Corrected) -> list[str]:
        """Says what a correction that has not stopped comes to."""
        old = self.game
        new = corrected.game
        was = scorebook.as_it_stands(old)
        now = scorebook.as_it_stands(new)
        sentences = [f"The score stays {now.score}."]
        if now.score != was.score:
            sentences = [f"The score becomes {now.score} (it was {was.sides[0].runs}–{was.sides[1].runs})."]
        if adjusted := len([line for line in corrected.lines if line.state == "adjusted"]):
            sentences.append(f"{count(adjusted, 'later play is', 'later plays are')} adjusted.")
        if removed := len([line for line in corrected.lines if line.state == "removed"]):
            sentences.append(f"{count(removed, 'play is', 'plays are')} removed.")
        if new.is_over and not old.is_over:
            sentences.append("That ends the game.")
        elif not new.is_over and (now.when, now.outs) != (was.when, was.outs):
            sentences.append(f"Play goes on in the {now.when}, with {count(now.outs, 'out')}.")
        return sentences + corrected.notes


def open_book(store: Store, ref: GameRef) -> Book:
    """Returns a game to correct, or says why it cannot be."""
    game = kept_games.find(store, ref)
    if game is None:
        raise Refusal("Only the result of that game was kept, so it has no plays to correct.")
    corrections.check_correctable(game)
    return Book(game, _squads(store, game))


def _squads(store: Store, game: Game) -> dict[int, Sheet]:
    """Returns those who played for each side, and its other players of today. The scorer knows who was fit then."""
    ratings = store.campaign.ratings
    listed_at = {player.id: player.position for player in store.players.among(game.names)}
    players = []
    for side in game.sides:
        for player_id in side.batting:
            if player_id > 0:
                position = listed_at.get(player_id, "")
                players.append(Player(side.team_id, game.names[player_id], position=position, id=player_id))
        for player in store.players.of(side.team_id):
            if player.id not in game.names and not player.released:
                players.append(Player(side.team_id, player.name, position=player.position, id=player.id))
    return {player.id: Sheet(player, ratings, game.day) for player in players}


def _what_was_done(corrected: Corrected) -> list[str]:
    verbs = {"corrected": "now", "added": "added", "removed": "removed"}
    return [f"{line.inning}, {verbs[line.state]}: {line.text}" for line in corrected.lines if line.state in verbs]
