"""The computer's choices before a game: which regulars have the day off, and who has lost their place."""

from dataclasses import replace

from sideline.rules.baseball import lineups
from sideline.rules.baseball.game import Spot
from sideline.rules.baseball.plan import Club, Tonight
from sideline.rules.players import Sheet

# A regular's bat, as a share of the replacement's.
_LOSES_THE_JOB = 0.75
_SHARES_THE_JOB = 1.35
_MUCH_BETTER = 1.5
_POOR = 0.8  # a regular's Hitting, as a share of the order's average
# The games running after which a regular has one off.
_POOR_HITTERS_RUN = 1
_JOB_SHARERS_RUN = 2
_CATCHERS_RUN = 3
_BENCHED_DAYS = 4  # one who has lost the job starts once in so many


def tonight(club: Club, has_dh: bool) -> Tonight:
    """Returns the day's changes, with those who sit out added. Nobody sits unless someone is free to step in."""
    order = [spot for spot in club.order(has_dh) if spot.position != "P"]
    regulars = dict(order)
    free = {
        player_id: sheet
        for player_id, sheet in club.sheets.items()
        if player_id not in regulars and sheet.player.position not in lineups.PITCHERS and not club.why_out(player_id)
    }
    out = {player_id for player_id in regulars if club.why_out(player_id)}
    hitting = {key: lineups.expected(club.sheets[key], "Hitting") for key in regulars if key not in out}
    poor_hitting = _POOR * sum(hitting.values()) / max(1, len(hitting))
    poor = {key for key in hitting if hitting[key] < poor_hitting}
    resting = list(club.changes.resting)

    def need(spot: Spot) -> tuple[bool, bool, bool, int]:
        """The bench covers for the hurt, the catcher, poor hitters, and then whoever has gone longest without rest."""
        player_id, position = spot
        return player_id in out, position == "C", player_id in poor, club.workload.games_running(player_id)

    order.sort(key=need, reverse=True)
    for player_id, position in order:
        replacement = free.get(club.plan.replacements.get(position, 0)) or lineups.best_at(position, free.values())
        if replacement is None:
            break
        if player_id in out:
            del free[replacement.player.id]
        elif _sits(club, club.sheets[player_id], position, replacement, is_poor=player_id in poor):
            del free[replacement.player.id]
            resting.append(player_id)
    return replace(club.changes, resting=tuple(resting))


def _sits(club: Club, regular: Sheet, position: str, replacement: Sheet, *, is_poor: bool) -> bool:
    player = regular.player
    if player.played_by:  # someone has come to play them
        return False
    is_at_home = position in ("DH", "1B") or can_field(replacement, position)
    if position == "C" and not is_at_home:
        return False
    share = bat(regular) / bat(replacement)
    # The id spreads a team's days off over the calendar.
    turn = club.day.toordinal() + player.id
    if is_at_home and share < _LOSES_THE_JOB:
        return turn % _BENCHED_DAYS != 0
    running = club.workload.games_running(player.id)
    if is_at_home and is_poor and share < _SHARES_THE_JOB:
        return running >= _POOR_HITTERS_RUN
    if is_at_home and (is_poor or share < _SHARES_THE_JOB):
        return running >= _JOB_SHARERS_RUN
    if position == "C":
        return running >= _CATCHERS_RUN
    # The others' runs are longer than a workload keeps, so they go by the calendar.
    days = max(_BENCHED_DAYS, regular.current("END"))
    if share >= _MUCH_BETTER:
        days *= 2
    return turn % days == 0 and running >= _CATCHERS_RUN


def can_field(sheet: Sheet, position: str) -> bool:
    """Says whether a player is at home at a position. Anyone can bat or play first, but a catcher is kept to catch."""
    listed_at = sheet.player.position
    return lineups.is_near(listed_at, position) or (position in ("DH", "1B") and listed_at != "C")


def bat(sheet: Sheet) -> int:
    """Returns a hitter's worth, for comparing two. A Hitting success brings about twice the runs of a Power one."""
    return 2 * lineups.expected(sheet, "Hitting") + lineups.expected(sheet, "Power")
