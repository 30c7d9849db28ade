"""From bytes to text. No guessing library: they misread short Windows-1252 files, which is what Excel saves."""

import codecs
import re
import unicodedata
from itertools import islice, pairwise

from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western (Windows-1252)",
    "mac_roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "cp932": "Japanese (Shift JIS)",
    "gb2312": "Chinese (GB)",
    "big5": "Chinese (Big5)",
    "euc_kr": "Korean (EUC-KR)",
    "koi8_r": "Cyrillic (KOI8-R)",
    "cp866": "Cyrillic (DOS)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
}
_TRIED = list(ENCODINGS)[2:-2]  # almost any bytes are letters in the last two
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PUNCTUATION = frozenset("\xa0‘’“”«»–—…·•°½¼¾×−€£©®™¿¡№ºª´、。，・　")  # noqa: RUF001
_RARE = frozenset("ΐΰƒµ")
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
# What a Mac's ñ, ó and í become in Windows-1252. An apostrophe before an English ending is no such sign.
_MAC_SIGNS = re.compile(r"[A-Za-z][–—][a-z]|[a-z]’(?!(?:s|t|d|m|ll|re|ve)\b)[a-z]")
# And what Czech, Hungarian, Turkish and Baltic letters become.
_EASTERN_SIGNS = re.compile(r"[ðþýÐÞÝ]|\b[ÈØ][a-z]|[ìòù][a-z]|ø[áí]|õ\b|[aeiou]è[a-z]|èí")
_MOST_WORDS = 400


def decode(data: bytes, name: str, chosen: str | None = None) -> tuple[str, str]:
    """The text, and a note if its encoding had to be worked out from its letters."""
    if chosen is not None:
        return _as(data, chosen) or _refuse_chosen(name, chosen), ""
    sure = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if not sure and 5 * data[:400].count(0) > len(data[:400]):  # a stray one is not UTF-16
        sure = "utf-16-le" if data[1:400:2].count(0) > data[:400:2].count(0) else "utf-16-be"
    if (text := _as(data, sure or "utf-8")) is not None:
        return text, ""
    readings = {} if sure else _readings(data)
    if not readings:
        raise Refusal(f"{name} is not text that Sideline can read. Choose its encoding, or save it as CSV UTF-8.")
    if len(readings) > 1:
        at = next((at for at, each in enumerate(zip(*readings, strict=False)) if len(set(each)) > 1), 0)
        each = (f"“{words[at]}” ({encoding})" for words, encoding in readings.items())
        raise Refusal(
            f"{name} is not UTF-8, and could say {listed(each, 'or')}. Choose its encoding, or save it as CSV UTF-8."
        )
    ((words, encoding),) = readings.items()
    note = f"Read as {ENCODINGS[encoding]}, which gives “{words[0]}”. If that is wrong, choose another encoding."
    return _as(data, encoding) or "", note


def _as(data: bytes, encoding: str) -> str | None:
    try:
        text = data.decode(encoding)
    except (UnicodeError, LookupError, ValueError):
        return None
    # DOS ended its files with a mark of its own.
    return None if "\0" in text else text.removeprefix("\ufeff").rstrip("\x1a")


def _refuse_chosen(name: str, chosen: str) -> str:
    try:
        codecs.lookup(chosen)
    except (LookupError, ValueError):
        raise Refusal(f"“{chosen}” is not an encoding. Try {listed(ENCODINGS, 'or')}.") from None
    raise Refusal(f"{name} is not text in the encoding {ENCODINGS.get(chosen, chosen)}.")


def _readings(data: bytes) -> dict[tuple[str, ...], str]:
    """The different readings that look like writing: the accented words of each, and its encoding."""
    found: dict[tuple[str, ...], str] = {}
    rivals = _TRIED
    for encoding in _TRIED:
        if encoding not in rivals:
            continue
        every = (each[0] for each in _WORD.finditer(_as(data, encoding) or ""))
        words = tuple(islice((word[:60] for word in every if not word.isascii()), _MOST_WORDS))
        if words and 10 * sum(map(_is_odd, words)) <= len(words):
            found.setdefault(words, encoding)
            # Windows-1252 is by far the commonest, so it has a rival only where it shows another's signs.
            if encoding == "cp1252":
                text = " ".join(words)
                rivals = ["mac_roman"] * bool(_MAC_SIGNS.search(text))
                rivals += ["cp1250", "cp1254", "cp1257"] * bool(_EASTERN_SIGNS.search(text))
    return found


def _script(letter: str) -> str:
    first = unicodedata.name(letter, "?").split()[0]
    return "CJK" if first.startswith(("HIRAGANA", "KATAKANA", "IDEOGRAPHIC")) else first


def _is_odd(word: str) -> bool:
    for part in "".join(" " if each in _PUNCTUATION else each for each in word).split(" "):
        if part.isascii():
            continue
        scripts = set(map(_script, part))
        if not part.isalpha() or _RARE & set(part) or len(scripts) > 1 or "HALFWIDTH" in scripts or "ς" in part[:-1]:
            return True
        if any(one.islower() and two.isupper() and not (one + two).isascii() for one, two in pairwise(part)):
            return True
        if scripts == {"LATIN"} and (re.search(r"[^A-Za-z]{4}", part) or re.fullmatch(r"[^A-Za-z]{2,}", part)):
            return True
        if len(part) > 2 and part[1].isupper() and not part[1].isascii() and part[2].islower():
            return True
    return False
