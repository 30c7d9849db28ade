"""Saying no, with the reason."""

import unicodedata

NAME_LIMIT = 200
NOTES_LIMIT = 20_000


class Refusal(Exception):
    """Something cannot be done. The message is a sentence for the user, and nothing has changed."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Refusal(otherwise)


def check_range(what: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal(f"{what} runs from {low} to {high}, so it cannot be {value}.")
    return value


def parse_line(what: str, text: str, *, required: bool = False, limit: int = NAME_LIMIT) -> str:
    """Returns one line of the user's text, with its spacing tidied."""
    line = parse_text(what, " ".join(text.split()), limit=limit)
    if required and not line:
        raise Refusal(f"{what} cannot be empty.")
    return line


def parse_text(what: str, text: str, *, limit: int = NOTES_LIMIT) -> str:
    """Returns the user's text, trimmed, with one kind of line end and one spelling of each accent."""
    text = unicodedata.normalize("NFC", "\n".join(text.splitlines()).strip())
    if len(text) > limit:
        raise Refusal(f"{what} can hold {limit:,} characters, and this has {len(text):,}.")
    if not text.isprintable():
        for character in text:
            if character not in "\n\t" and unicodedata.category(character) in ("Cc", "Cs"):
                raise Refusal(f"{what} holds a character that is not text (U+{ord(character):04X}).")
    return text
