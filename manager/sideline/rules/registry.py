"""The sports that Sideline plays. A sport's folders are named by its key, and are imported when first needed."""

from functools import cache
from importlib import import_module

from sideline.rules.refusal import Refusal
from sideline.rules.sports import Sport

SPORT_KEYS = ["baseball", "tlachtli"]


@cache
def find_sport(key: str) -> Sport:
    # The key may come from a file, so only a listed one is imported.
    if key not in SPORT_KEYS:
        raise Refusal(f"Sideline has no sport called “{key}”.")
    sport: Sport = import_module(f"sideline.rules.{key}.sport").SPORT
    return sport


def all_sports() -> list[Sport]:
    return [find_sport(key) for key in SPORT_KEYS]
