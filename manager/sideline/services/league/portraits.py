"""A face for every player: drawn from a seed, or the user's own picture."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from sideline.rules.player_extras import MOST_SEED, PortraitChoice
from sideline.services.engine.command import Action, Command, Store
from sideline.services.league import pictures


class Face(NamedTuple):
    seed: int
    picture: bytes = b""  # a PNG, which takes the place of the drawn face


class PortraitFile(NamedTuple):
    data: bytes
    suffix: str  # "svg" or "png"


def face_of(store: Store, player_id: int) -> Face:
    """Anyone has a face, even a stand-in or a player who has been removed."""
    choice = store.portraits.of_player(player_id)
    return Face(choice.seed, pictures.png_of(store, choice.picture_id)) if choice else Face(player_id)


def portrait_file(face: Face) -> PortraitFile:
    """Returns a square drawing, or the user's picture in its own shape. Both are meant to be cut to a circle."""
    if face.picture:
        return PortraitFile(face.picture, "png")
    from sideline.services.league.face_drawing import face_svg  # here, to keep start-up quick

    return PortraitFile(face_svg(face.seed).encode(), "svg")


def another(face: Face) -> Face:
    """Returns the next face to try. After a picture, that is the drawn face which it hid."""
    return Face(face.seed if face.picture else Random(face.seed).randrange(MOST_SEED))


def keep(store: Store, player_id: int, face: Face) -> None:
    old = store.portraits.of_player(player_id) or store.portraits.add(PortraitChoice(player_id, player_id))
    store.portraits.put(replace(old, seed=face.seed, picture_id=pictures.swap(store, old.picture_id, face.picture)))


def let_go(store: Store, player_id: int) -> None:
    """Removes the picture of a player who is about to be removed."""
    if choice := store.portraits.of_player(player_id):
        pictures.swap(store, choice.picture_id, b"")


@dataclass(frozen=True)
class SetPortrait(Command):
    player_id: int
    seed: int
    picture: bytes = b""  # a small PNG

    command_key = "players.SetPortrait"
    undo_name = "portrait"
    is_aside = True

    def run(self, action: Action) -> None:
        player = action.store.players.get(self.player_id)
        keep(action.store, player.id, Face(self.seed, self.picture))
        action.said.append(f"{player.name} has a new portrait.")
