"""Keeping a line in its order when it holds a name that is written from right to left, as in Arabic or Hebrew.

Left alone, Unicode's rules turn the whole line round, and a score changes places with the name beside it. Invisible
marks prevent that. They are added only as text is drawn, and never to text that is stored, exported or copied.
"""

import re

_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"
_RIGHT_TO_LEFT = "\N{RIGHT-TO-LEFT MARK}"
# Unicode's blocks for the scripts that run from right to left.
_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff\u200f"
_WORD = f"[{_LETTERS}][{_LETTERS}\u200c\u200d]*"  # Persian has joiners inside its words
_INITIAL = rf"[{_LETTERS}]\. ?"
_BETWEEN_WORDS = "(?:['’]?[ \xa0]|[-'’\".])"
_ENDING = "(?:['’](?!s)|…)?"  # a Hebrew name can end in an apostrophe, and a shortened one in an ellipsis
_NAME = f"(?:{_INITIAL})*{_WORD}(?:{_BETWEEN_WORDS}(?:{_INITIAL})*{_WORD})*{_ENDING}"
_SENTENCES = f"^{_WORD}[{_LETTERS}\u200c\u200d .,;!?'\"…-]*$"  # a whole line of a note, with no number in it
_RUN = f"(?m){_SENTENCES}|{_NAME}"
_OVERRIDES = "[\u202a-\u202e\u2066-\u2069]"  # pasted in with a name, one would turn the rest of the line round


def left_to_right(text: str) -> str:
    """Returns the text for drawing: its lines run from left to right, and each name in them reads its own way."""
    if text.isascii() or not re.search(f"[{_LETTERS}]|{_OVERRIDES}", text):
        return text  # without compiling the long pattern, which would slow the start
    text = re.sub(_OVERRIDES, "", text)
    return re.sub(_RUN, rf"{_LEFT_TO_RIGHT}\g<0>{_RIGHT_TO_LEFT}{_LEFT_TO_RIGHT}", text)
