"""The user's pictures. Each has one owner, which keeps its id, so a picture goes when its owner lets go of it."""

from sideline.rules.pictures import Picture
from sideline.services.engine.command import Store


def png_of(store: Store, picture_id: int | None) -> bytes:
    """Returns a picture, or nothing if there is none."""
    picture = store.pictures.find(picture_id) if picture_id else None
    return picture.png if picture else b""


def swap(store: Store, old_id: int | None, png: bytes) -> int | None:
    """Keeps a picture in place of an owner's old one, and returns the id for the owner to keep. Empty removes it."""
    if png and png == png_of(store, old_id):
        return old_id
    if old_id:
        store.pictures.remove(old_id)
    return store.pictures.add(Picture(png)).id if png else None
