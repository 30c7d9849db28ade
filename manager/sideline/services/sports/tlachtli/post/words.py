"""Text as the words that orders are read by, whatever its case, accents, marks and emoji."""

import re
import unicodedata

Words = tuple[str, ...]
# Each of these begins an order or joins its parts, so a name that begins with one could be misread.
KEYWORDS = frozenset(
    """
    a after aim all always and as at attack ball beside block cancel chase computer defend do dont else end entrant
    everybody everyone fetch fire for get go goal guard hold hoop if in it match move my near never next no now
    number on or order orders otherwise our pass place please r ram rd round run score shoot stand start stay suit
    take team thanks the then throw to toward towards trait traits trip try use wait weapon with
    """.split()  # noqa: SIM905
)
_MOST_DIGITS = 9
_WORD = re.compile(r"\d+|[^\W\d_]+|[,:%]")
_SAME_AS = str.maketrans(";", ",", "'’\N{LEFT SINGLE QUOTATION MARK}\N{MODIFIER LETTER APOSTROPHE}")
_PLAIN_NAME = re.compile(r"[^\W\d_][^\W_]*(?:(?:[ '’-]|\. ?)[^\W_]+)*\.?")


def words_of(text: str) -> Words:
    """Returns the words, numbers, commas, colons and percent signs."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return tuple(_WORD.findall(bare.translate(_SAME_AS).replace("&", " and ")))


def is_plain(name: str) -> bool:
    """Returns whether a name comes through a chat unchanged, and cannot be taken for an order."""
    words = words_of(name)
    is_only_words = bool(words) and all(word.isalnum() for word in words)
    return is_only_words and bool(_PLAIN_NAME.fullmatch(name)) and words[0].isalpha() and words[0] not in KEYWORDS


def is_hex(word: str) -> bool:
    return word.isdecimal() and len(word) in (3, 4)


def after_the_last_colon(words: Words) -> Words:
    return words[len(words) - words[::-1].index(":") :] if ":" in words else words


def up_to(words: Words, subject: Words, phrases: Words) -> Words:
    """Returns the words before a suit's name and its phrases, or nothing if the two are apart."""
    for place in range(len(words)):
        for whole in ((*subject, ":", *phrases), (*subject, *phrases)):
            if words[place : place + len(whole)] == whole:
                return words[:place]
    return ()


class Cursor:
    """Reads words from left to right."""

    def __init__(self, words: Words) -> None:
        self.rest = words

    @property
    def word(self) -> str:
        """The next one, or nothing at the end."""
        return self.rest[0] if self.rest else ""

    def advance(self, how_many: int = 1) -> None:
        self.rest = self.rest[how_many:]

    def take(self, *phrases: str) -> bool:
        """Passes the first of these phrases that comes next, and returns whether one did."""
        for phrase in phrases:
            words = tuple(phrase.split())
            if self.rest[: len(words)] == words:
                self.advance(len(words))
                return True
        return False

    def skip(self, *phrases: str) -> None:
        while self.take(*phrases):
            pass

    def number(self) -> int | None:
        if not self.word.isdecimal() or len(self.word) > _MOST_DIGITS:
            return None
        number = int(self.word)
        self.advance()
        return number
