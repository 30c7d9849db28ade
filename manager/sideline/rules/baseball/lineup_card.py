"""A day's lineup, starter and bullpen, from the plan and from who is fit and rested."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sideline.rules.baseball import lineups, rotation
from sideline.rules.baseball.game import NOBODY, Spot
from sideline.rules.baseball.names import short_names
from sideline.rules.baseball.plan import Bullpen, Club
from sideline.rules.baseball.sport import SPORT
from sideline.rules.baseball.workload import Outing
from sideline.rules.house_rules import HouseRules
from sideline.rules.wording import short_date

# Out: cannot play for now. Broken: the plan needs mending. Resting and tonight: the manager's own changes.
Cause = Literal["out", "broken", "resting", "tonight", "rotation"]
_DUTIES = {"P": "starts", "C": "catches", "DH": "is the designated hitter"}


class Departure(NamedTuple):
    """What is not as the plan has it, and what Sideline does instead."""

    cause: Cause
    player_id: int  # whom the plan names
    text: str


@dataclass(frozen=True)
class LineupCard:
    lineup: tuple[Spot, ...]  # with a designated hitter, the pitcher is a tenth
    starter: int
    bullpen: Bullpen
    departures: tuple[Departure, ...]


def resolve(club: Club, rules: HouseRules, has_dh: bool) -> LineupCard:
    """Returns the day's lineup and bullpen, and says how they depart from the plan."""
    lineup = starting_lineup(club, rules, has_dh)
    fielding = {position: player_id for player_id, position in lineup}
    starter = fielding["P"]
    order = club.order(has_dh)
    departures = [
        fault._replace(text=f"{fault.text} {_steps_in(club, fielding[position], position)}")
        for position, fault in _faults(club, order, starter).items()
    ]
    if order != club.plan.order(has_dh):
        departures.append(Departure("tonight", NOBODY, "Tonight's batting order is not the usual one."))
    departures += _on_the_mound(club, starter, rules)
    return LineupCard(lineup, starter, rotation.bullpen_behind(club, starter, rules), tuple(departures))


def starting_lineup(club: Club, rules: HouseRules, has_dh: bool) -> tuple[Spot, ...]:
    """Returns a lineup that can take the field, whatever the plan. Stand-ins play where nobody else can."""
    starter = rotation.choose_starter(club, rules, has_dh)
    order = club.order(has_dh)
    faults = _faults(club, order, starter)
    fielding = {position: player_id for player_id, position in order if position not in faults}
    fielding["P"] = starter
    _fill(club, fielding, [position for position in lineups.PICKING_ORDER if position in faults])
    lineup = [Spot(fielding[position], position) for _, position in order]
    if has_dh:
        lineup.append(Spot(starter, "P"))
    return tuple(lineup)


def _faults(club: Club, order: tuple[Spot, ...], starter: int) -> dict[str, Departure]:
    """Returns why each position that cannot have its regular cannot."""
    faults = {}
    seen = set()
    for player_id, position in order:
        if position == "P" or player_id <= lineups.STAND_IN:
            continue
        if player_id == NOBODY:
            faults[position] = Departure("broken", NOBODY, f"The plan has nobody at {position}.")
        elif reason := club.why_out(player_id):
            faults[position] = Departure(_cause(club, player_id), player_id, reason)
        elif player_id in seen:
            faults[position] = Departure("broken", player_id, f"{club.name(player_id)} is in the order twice.")
        elif player_id == starter:
            faults[position] = Departure("rotation", player_id, f"{club.name(player_id)} is pitching.")
        seen.add(player_id)
    return faults


def _cause(club: Club, player_id: int) -> Cause:
    if player_id not in club.sheets:
        return "broken"
    return "out" if club.sheets[player_id].why_unavailable() else "resting"


def _fill(club: Club, fielding: dict[str, int], vacant: list[str]) -> None:
    """Gives each vacant position to the plan's replacement, or else to the best who is left."""
    if not vacant:
        return
    playing = set(fielding.values())
    free = {key: sheet for key, sheet in club.sheets.items() if key not in playing and not club.why_out(key)}
    for position in vacant:
        if named := free.pop(club.plan.replacements.get(position, NOBODY), None):
            fielding[position] = named.player.id
    for position in vacant:
        if position in fielding:
            continue
        spare = [sheet for key, sheet in free.items() if key not in club.plan.rotation]
        if best := lineups.best_at(position, spare or free.values()):
            fielding[position] = free.pop(best.player.id).player.id
        else:
            fielding[position] = lineups.STAND_IN


def _steps_in(club: Club, player_id: int, position: str) -> str:
    duty = _DUTIES.get(position) or f"takes {SPORT.positions[position].lower()}"
    if player_id <= lineups.STAND_IN:
        return f"A stand-in {duty}."
    names = short_names({key: sheet.player.name for key, sheet in club.sheets.items()})
    return f"{names[player_id]} {duty}."


def _on_the_mound(club: Club, starter: int, rules: HouseRules) -> list[Departure]:
    turns = rotation.in_turn(club)
    chosen = club.changes.starter
    due = chosen or (turns[0] if turns else NOBODY)
    departures = []
    if starter == rotation.most_rested(club, rules):
        starts = _steps_in(club, starter, "P").removesuffix(".")
        text = f"Every fit pitcher is short of rest. {starts}, as the most rested."
        departures.append(Departure("rotation", starter, text))
    elif starter == chosen:
        text = f"{_steps_in(club, starter, 'P').removesuffix('.')} tonight, by the manager's choice."
        departures.append(Departure("tonight", starter, text))
    elif starter != due:
        departures.append(_missed_turn(club, due, starter, rules))
    if relief := _long_relief_lately(club, starter, rules):
        work = f"faced {relief.faced} batters in relief on {short_date(relief.day)}"
        text = f"{club.name(starter)} is due to start, but {work}."
        departures.append(Departure("rotation", starter, text))
    for player_id in turns:
        if player_id not in club.sheets and player_id != due:
            text = f"{club.why_out(player_id)} The rotation goes on without that turn."
            departures.append(Departure("broken", player_id, text))
    return departures


def _long_relief_lately(club: Club, starter: int, rules: HouseRules) -> Outing | None:
    """Only a start needs days of rest, but a manager would want to know of this."""
    for outing in reversed(club.workload.outings.get(starter, ())):
        is_long = not outing.started and 0 < rules.reliever_batters <= (outing.faced or 0)
        if is_long and (club.day - outing.day).days <= rules.starter_rest:
            return outing
    return None


def _missed_turn(club: Club, due: int, starter: int, rules: HouseRules) -> Departure:
    reasons = [rotation.why_not_start(club, due, rules) or ""] if due else ["The plan has no rotation."]
    is_named = starter in club.plan.rotation or starter in dict(rotation.relievers(club))
    if not is_named:
        reasons.append("No pitcher is fit and rested.")
    cause = _cause(club, due) if due and club.why_out(due) else "rotation"
    return Departure(cause, due, " ".join((*reasons, _steps_in(club, starter, "P"))))
