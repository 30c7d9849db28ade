"""What an edit in mid-match does to the match."""

from dataclasses import replace

from sideline.rules.players import Player
from sideline.rules.suits import Suit
from sideline.rules.tlachtli.match import Match, Step
from sideline.services.engine.command import Action
from sideline.services.sports.tlachtli import arena

CHANGED = "Changed in mid-match"


def note_edit(action: Action, what: str, old: Player | None) -> None:
    """Writes the edit in the log, the replay and the match report. An edited suit keeps its damage and spent shots."""
    changed = [match for match in arena.unfinished(action.store) if not old or old.id in match.figures]
    texts = [_note_in(match, action, what, old) for match in changed]
    for text in dict.fromkeys(texts):
        action.log("court", text, old)


def _note_in(match: Match, action: Action, what: str, old: Player | None) -> str:
    text = f"{CHANGED}: {what}."
    if old and old.suit and (suit := action.store.players.get(old.id).suit):
        _keep_shots_spent(match, old.id, _renamed_attacks(old.suit, suit))
        damage = match.damage.get(old.id, 0)
        if match.board.piece(old.id) and suit.frame <= damage < old.suit.frame:
            text += f" It has taken {damage} already, so the next hit knocks it out."
    action.store.games.add_frame(match.id, Step(text, match.board, match.round, dict(match.damage)))
    match.notes.append(f"Round {max(1, match.round)}: {text}")
    arena.put(action.store, match)
    return text


def _renamed_attacks(old: Suit, new: Suit) -> dict[str, str]:
    """Pairs each name that has gone with one that has come, in order."""
    old_names = [attack.name for attack in old.attacks]
    new_names = [attack.name for attack in new.attacks]
    gone = [name for name in old_names if name not in new_names]
    come = [name for name in new_names if name not in old_names]
    return dict(zip(gone, come, strict=False))


def _keep_shots_spent(match: Match, player_id: int, renamed: dict[str, str]) -> None:
    """Spent shots are counted by the attack's name, so a new name must not reload it."""

    def follow(fired: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(renamed.get(name, name) for name in fired)

    if player_id in match.fired:
        match.fired[player_id] = follow(match.fired[player_id])
    pieces = tuple(
        replace(piece, fired=follow(piece.fired)) if piece.player_id == player_id else piece
        for piece in match.board.pieces
    )
    match.board = replace(match.board, pieces=pieces)
