"""Colours, written as `#rrggbb`: which can be read on which, and which would be taken for each other."""

import colorsys
import math
import re
from functools import lru_cache

from sideline.rules.refusal import Refusal

WHITE = "#ffffff"
BLACK = "#000000"
TEXT_CONTRAST = 4.5  # the least for text, in the web's accessibility guidelines
_DARK_GROUND = "#1e292d"
_LEAST_DISTANCE = 0.15  # in Oklab, between the colours of two sides
_SPARE_COLOURS = ("#b04a19", "#2758a8", "#2f7d32", "#d6249f", WHITE, BLACK)


def parse_colour(text: str) -> str:
    match = re.fullmatch(r"#?([0-9a-f]{6})", text.strip().lower())
    if not match:
        raise Refusal(f"“{text[:20]}” is not a colour. Write one as six digits or letters, such as #1f5c99.")
    return f"#{match[1]}"


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _light(colour: str) -> list[float]:
    """Returns how much red, green and blue light a colour gives off."""
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in _channels(colour)]


def _luminance(colour: str) -> float:
    red, green, blue = _light(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first: str, second: str) -> float:
    """Returns a ratio from 1 to 21. It depends on brightness alone, so it holds on grey paper too."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(colour: str) -> str:
    """Returns white or black, whichever can be read on a colour."""
    return WHITE if contrast(WHITE, colour) >= TEXT_CONTRAST else BLACK


@lru_cache(maxsize=1000)
def readable_on(ground: str, colour: str) -> str:
    """Returns the colour, made lighter or darker only as far as it must be to be read on this ground."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    step = 0.02 if ink_on(ground) == WHITE else -0.02
    while contrast(colour, ground) < TEXT_CONTRAST:
        lightness = min(1, max(0, lightness + step))
        channels = colorsys.hls_to_rgb(hue, lightness, saturation)
        colour = "#" + bytes(round(255 * channel) for channel in channels).hex()
    return colour


def _oklab(colour: str) -> tuple[float, float, float]:
    """Returns a colour's place in a space where distance is the difference that the eye sees."""
    red, green, blue = _light(colour)
    long = math.cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue)
    medium = math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue)
    short = math.cbrt(0.0883 * red + 0.2817 * green + 0.6300 * blue)
    return (
        0.2105 * long + 0.7936 * medium - 0.0041 * short,
        1.9780 * long - 2.4286 * medium + 0.4506 * short,
        0.0259 * long + 0.7828 * medium - 0.8087 * short,
    )


def clash(first: str, second: str) -> bool:
    """Says whether two colours are too alike for the sides of one game, as they are or as text in either theme."""
    pairs = [(first, second)]
    pairs += [(readable_on(ground, first), readable_on(ground, second)) for ground in (WHITE, _DARK_GROUND)]
    return any(math.dist(_oklab(one), _oklab(other)) < _LEAST_DISTANCE for one, other in pairs)


def colour_against(opponent: str, main: str, trim: str) -> str:
    """Returns what a visiting team wears: its main colour, or for a clash its trim, or else a spare one."""
    return next((colour for colour in (main, trim, *_SPARE_COLOURS) if not clash(opponent, colour)), main)
