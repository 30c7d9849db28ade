"""Taking the clutter out of a line that was copied from a chat or an e-mail."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from sideline.services.sports.tlachtli.post.words import Words, words_of

_TIME = re.compile(r"(?<![\d:])\d{1,2}:[0-5]\d(?::[0-5]\d)?(?!\d)(?:\s?[ap]\.?m\b\.?)?", re.IGNORECASE)
_SENT_AT = re.compile(rf"[—–\[].*{_TIME.pattern}\W*$", re.IGNORECASE)
_STAMP = re.compile(rf"[^:]*?{_TIME.pattern}(?:[^:\[\]]*\])?", re.IGNORECASE)
_CLUTTER = re.compile(
    r"""
    ~~[^~]*~~                             # struck out
    | (?<!\S)~[^~\s](?:[^~]*[^~\s])?~(?!\w)  # the same, in WhatsApp
    | (?:.\u0336)+                        # the same, letter by letter
    | https?://\S+
    | <This\ message\ was\ edited>
    | \(edited\)
    | (?<!\w):[\w+-]+:(?!\w)              # an emoji's name
    | (?<!\S)[:;]-?[()DPp](?!\w)          # a smiley
    | (?<!\S)@[^\W\d]\w*
    | &gt;
    """,
    re.VERBOSE,
)
_ASIDE = re.compile(r"\([^()\d]*\)")
_QUOTE = re.compile(r"\s*(>|&gt;)")
_RULE = re.compile(r"\s*[-—_=]{3,}\s*")
_EARLIER_MAIL = re.compile(r"\s*(-+ ?Original Message ?-+|_{20,}|(On .*)?\bwrote:)\s*", re.IGNORECASE)
_PLAYED = re.compile(r"\bRound (\d{1,4}) is played[.:]")
_REPORT_END = re.compile(r"\bNext is round \d+, with the ball in \d+\.\W*$")
_BREAK = re.compile(r"(?<=[.!?…])\s+|\s[-–—]+\s|//")
REPORT_MARK = "▹"  # begins each line of a report, which is no order when it comes back with the chat
PASTE_BREAK = "———"  # put between two pastes, so that one's heading says nothing of the next


class ChatLine(NamedTuple):
    with_asides: str  # without its clutter
    is_quoted: bool
    begins_message: bool  # it bears a time
    is_break: bool

    @property
    def text(self) -> str:
        return _ASIDE.sub(" ", self.with_asides)

    @property
    def sender(self) -> Words:
        """Who wrote the message that it begins, without the date."""
        before = words_of(self.with_asides.partition(":")[0])
        return tuple(word for word in before if word.isalpha() and word not in ("today", "yesterday", "at"))

    @property
    def asides(self) -> str:
        """What it has in brackets, after any sender's name."""
        return " ".join(_ASIDE.findall(self.with_asides.rpartition(":")[2]))


def tidy(line: str) -> ChatLine:
    if REPORT_MARK in line or _REPORT_END.search(line):
        return ChatLine("", is_quoted=False, begins_message=False, is_break=False)
    seen = "".join(letter for letter in line if unicodedata.category(letter) != "Cf")
    text, times = _TIME.subn(" ", _CLUTTER.sub(" ", seen))
    return ChatLine(text, bool(_QUOTE.match(seen)), bool(times), bool(_RULE.fullmatch(seen)))


def stamp_of(line: str) -> Words:
    """Returns the words up to a message's time, or to the end of its brackets: a date, and perhaps the sender."""
    found = _STAMP.match(line)
    return words_of(tidy(found[0]).text) if found else ()


def said_in(line: str) -> str:
    """Returns a line of talk without its date and time. A report's line, or a sender's above a message, has none."""
    tidied = tidy(line)
    if not tidied.with_asides or not tidied.begins_message:
        return line if tidied.with_asides else ""
    if ":" in tidied.with_asides:
        return tidied.with_asides.partition(":")[2].strip()
    return "" if _SENT_AT.search(line) else line


def round_reported(line: str) -> int | None:
    """Returns the round whose report this line begins, unless it is only quoted."""
    found = _PLAYED.search(line)
    return int(found[1]) if found and not _QUOTE.match(line) else None


def rounds_gone_by(lines: Sequence[str]) -> list[int | None]:
    """Returns for each line the round whose report comes next in the same paste, if one does."""
    rounds = []
    gone_by = None
    for line in reversed(lines):
        gone_by = None if _RULE.fullmatch(line) else round_reported(line) or gone_by
        rounds.append(gone_by)
    return rounds[::-1]


def in_earlier_mail(lines: Sequence[str]) -> list[bool]:
    """Returns for each line whether it is in the e-mail that is being answered, copied below with no quote marks."""
    found = []
    is_earlier = False
    for line in lines:
        if _EARLIER_MAIL.fullmatch(line):
            is_earlier = True
        elif line.strip() == PASTE_BREAK or _QUOTE.match(line):  # where quotes are marked, an answer may follow them
            is_earlier = False
        found.append(is_earlier)
    return found


def last_sentence(text: str) -> tuple[str, str]:
    """Returns what comes before a line's last sentence, and that sentence. With only one, the first is empty."""
    breaks = list(_BREAK.finditer(text.rstrip()))
    return (text[: breaks[-1].start()], text[breaks[-1].end() :].strip()) if breaks else ("", text)
