"""Draws a face from a seed, offline, in DiceBear's Lorelei style (CC0). This module is slow to import."""

from functools import lru_cache
from importlib.resources import files

import msgspec
from dicebear import Style
from dicebear.options import Options
from dicebear.renderer import Renderer
from dicebear.resolver import Resolver

# Stored seeds mean these parts, so changing a list changes everybody's face. The grimaces and jokes are left out.
_EYES = (2, 4, 6, 8, 10, 11, 12, 14, 16, 17, 18, 20, 21, 22, 23, 24)
_HAIR = [number for number in range(1, 49) if number not in (26, 27, 34)]
OPTIONS = {
    "eyesVariant": [f"variant{number:02}" for number in _EYES],
    "hairVariant": [f"variant{number:02}" for number in _HAIR],
    "mouthVariant": ["happy01", "happy02", "happy04", "happy05", "happy10", "happy14"],
    "glassesVariant": ["variant01", "variant03", "variant04"],
    "beardProbability": 0,
    "hairAccessoriesProbability": 0,
    "skinColor": ["#fbe3d0", "#f1c7a3", "#dba97c", "#c08a5c", "#a97550", "#8f6042"],
    "hairColor": ["#1d1a19", "#2b2220", "#3b2a20", "#59361f", "#8a4a22", "#c79a4e"],
    "backgroundColor": ["#dce8f0", "#e3eedf", "#f4ead2", "#e9e3f2", "#f5e1dc"],
    # Enlarged and lowered, so that the neck runs off the edge of a circle.
    "scale": 1.08,
    "translateY": 5,
}


class _BundledStyle(Style):
    """Skips the schema check of the library's own file, which takes most of a second. A test makes that check."""

    def __init__(self) -> None:
        super().__init__({"canvas": {"width": 1, "height": 1, "elements": []}})
        self._data = msgspec.json.decode(files("dicebear_styles").joinpath("lorelei.json").read_bytes())


class _SeededOptions(Options):
    """Skips the schema check of our own options, which takes longer than the drawing. A test makes that check."""

    def __init__(self, seed: int) -> None:
        self._data = {**OPTIONS, "seed": str(seed)}
        self._tags = None


_STYLE = _BundledStyle()


@lru_cache(maxsize=256)
def face_svg(seed: int) -> str:
    return Renderer(_STYLE, Resolver(_STYLE, _SeededOptions(seed))).render()
