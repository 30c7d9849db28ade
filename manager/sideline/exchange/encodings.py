"""From bytes to text."""

import codecs
import re

from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
    "cp1252": "Western (Windows-1252)",
    "mac_roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Chinese (GB)",
    "big5": "Chinese (Big5)",
    "euc_kr": "Korean (EUC-KR)",
    "koi8_r": "Cyrillic (KOI8-R)",
    "cp866": "Cyrillic (DOS)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
}
# With more candidates than these, chardet often misreads a short Windows-1252 file, which is what Excel saves.
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_GUESSED = ("utf-16-le", "utf-16-be", "cp1252", "mac-roman", "cp1251", "cp1253", "cp932", "gb18030", "euc_kr")
_DOS_END = "\x1a"  # DOS ended its files with a mark of its own
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]{1,60}")


def decode(data: bytes, name: str, chosen: str | None = None) -> tuple[str, str]:
    """Returns the text, and a note if its encoding is a guess."""
    if chosen is not None:
        return _decode_chosen(data, name, chosen), ""

    import chardet  # here, to keep start-up quick

    sample = data.rstrip(_DOS_END.encode())  # or a short file would count as binary
    guess = chardet.detect(sample, include_encodings=_CERTAIN + _GUESSED, max_bytes=len(data), compat_names=False)
    refusal = Refusal(f"{name} is not text that Sideline can read. Choose its encoding, or save it as CSV UTF-8.")
    if guess["encoding"] is None:
        raise refusal
    encoding = guess["encoding"]
    text = _decode(data, encoding, refusal)
    if encoding in _CERTAIN:
        return text, ""
    return text, _note_of_guess(text, encoding)


def _decode_chosen(data: bytes, name: str, encoding: str) -> str:
    try:
        codecs.lookup(encoding)
    except (LookupError, ValueError):
        raise Refusal(f"“{encoding}” is not an encoding. Try {listed(ENCODINGS, 'or')}.") from None
    return _decode(data, encoding, Refusal(f"{name} is not text in the encoding {ENCODINGS.get(encoding, encoding)}."))


def _decode(data: bytes, encoding: str, refusal: Refusal) -> str:
    try:
        text = data.decode(encoding)
    except (LookupError, ValueError):
        raise refusal from None
    if "\0" in text:
        raise refusal
    return text.removeprefix("\ufeff").rstrip(_DOS_END)


def _note_of_guess(text: str, encoding: str) -> str:
    words = (match[0] for match in _WORD.finditer(text))
    word_to_check = next((word for word in words if not word.isascii()), text[:60])
    titles = {codecs.lookup(key).name: title for key, title in ENCODINGS.items()}  # an encoding has several spellings
    title = titles[codecs.lookup(encoding).name]
    return f"Read as {title}, which gives “{word_to_check}”. If that is wrong, choose another encoding."
