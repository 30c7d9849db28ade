"""Taking the clutter out of a line that was copied from a chat or an e-mail."""

import re
import unicodedata
from typing import NamedTuple

_TIME = re.compile(r"(?<![\d:])\d{1,2}:[0-5]\d(?::[0-5]\d)?(?!\d)(?:\s?[ap]\.?m\b\.?)?", re.IGNORECASE)
_CLUTTER = re.compile(
    r"""
    ~~[^~]*~~                             # struck out
    | https?://\S+
    | <This\ message\ was\ edited>
    | \([^()\d]*\)                        # (edited), or an aside
    | (?<!\w):[\w+-]+:(?!\w)              # an emoji's name
    | (?<!\S)[:;]-?[()DPp](?!\w)          # a smiley
    | (?<!\S)@[^\W\d]\w*
    | &gt;
    """,
    re.VERBOSE,
)
_QUOTE = re.compile(r"\s*(>|&gt;)")
_RULE = re.compile(r"\s*[-—_=]{3,}\s*")
_BREAK = re.compile(r"(?<=[.!?…])\s+|\s[-–—]+\s|//")
REPORT_MARK = "▹"  # begins each line of a report, which is no order when it comes back with the chat
PASTE_BREAK = "———"  # put between two pastes, so that one's heading says nothing of the next


class ChatLine(NamedTuple):
    text: str  # without its clutter
    is_quoted: bool
    begins_message: bool  # it bears a time
    is_break: bool


def tidy(line: str) -> ChatLine:
    if REPORT_MARK in line:
        return ChatLine("", is_quoted=False, begins_message=False, is_break=False)
    seen = "".join(letter for letter in line if unicodedata.category(letter) != "Cf")
    text, times = _TIME.subn(" ", _CLUTTER.sub(" ", seen))
    return ChatLine(text, bool(_QUOTE.match(seen)), bool(times), bool(_RULE.fullmatch(seen)))


def last_sentence(text: str) -> tuple[str, str]:
    """Returns what comes before a line's last sentence, and that sentence. With only one, the first is empty."""
    breaks = list(_BREAK.finditer(text.rstrip()))
    return (text[: breaks[-1].start()], text[breaks[-1].end() :].strip()) if breaks else ("", text)
