"""The computer's choices before a game: which regulars have the day off, and who has lost their place."""

from dataclasses import replace

from sideline.rules.baseball import lineups
from sideline.rules.baseball.plan import Club, Tonight
from sideline.rules.players import Sheet

# A regular's bat, as a share of the replacement's.
_LOSES_THE_JOB = 0.85
_SHARES_THE_JOB = 1.1
_MUCH_BETTER = 1.6
# One day off in so many.
_JOB_SHARE_DAYS = 3
_CATCHER_DAYS = 4
_WORN_AFTER = 5  # games running


def tonight(club: Club, has_dh: bool) -> Tonight:
    """Returns the day's changes, with those who sit out added. Nobody sits unless their replacement is free."""
    order = club.tonight.order if club.tonight.has_order_for(has_dh) else club.plan.order(has_dh)
    resting = list(club.tonight.resting)
    able = {key for key, sheet in club.sheets.items() if key not in resting and not sheet.why_unavailable()}
    free = able - {spot.player_id for spot in order}
    free -= {club.plan.replacements.get(spot.position) for spot in order if spot.player_id not in able}
    for player_id, position in order:
        replacement = club.plan.replacements.get(position, 0)
        if player_id in able and replacement in free and _sits(club, player_id, position, club.sheets[replacement]):
            resting.append(player_id)
            free.remove(replacement)
    return replace(club.tonight, day=club.day, resting=tuple(resting))


def _sits(club: Club, player_id: int, position: str, replacement: Sheet) -> bool:
    regular = club.sheets[player_id]
    if regular.player.played_by:  # someone has come to play them
        return False
    share = bat(regular) / bat(replacement)
    if share < _LOSES_THE_JOB and _can_play(replacement, position):
        return True
    if share < _SHARES_THE_JOB:
        period = _JOB_SHARE_DAYS
    elif position == "C":
        period = _CATCHER_DAYS
    elif share < _MUCH_BETTER:
        period = max(_CATCHER_DAYS, regular.current("END") - 2)
    else:
        period = 2 * regular.current("END")
    # The id spreads a team's days off over the calendar.
    is_their_day = (club.day.toordinal() + player_id) % period == 0
    return is_their_day and club.workload.games_running(player_id) >= min(period - 1, _WORN_AFTER)


def _can_play(sheet: Sheet, position: str) -> bool:
    return position != "C" or sheet.player.position == "C"


def bat(sheet: Sheet) -> int:
    """Returns a hitter's worth, for comparing two. A Hitting success brings about twice the runs of a Power one."""
    return 2 * lineups.expected(sheet, "Hitting") + lineups.expected(sheet, "Power")
