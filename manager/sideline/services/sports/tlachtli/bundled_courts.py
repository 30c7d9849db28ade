"""The courts that come with Sideline."""

from functools import cache

from sideline.rules.tlachtli.court import Court, CourtMap, parse_court
from sideline.services.league import bundled

COURTS = ("temple", "short", "practice")  # the default one first


@cache
def court_map(key: str) -> CourtMap:
    return bundled.read(CourtMap, "tlachtli", "courts", f"{key}.json")


def court(key: str) -> Court:
    return parse_court(court_map(key))
