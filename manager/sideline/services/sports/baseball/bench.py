"""The changes that a side could make, who could come in, and what would follow."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from sideline.computer.baseball.bench import best_for
from sideline.rules.baseball import lineups, scorebook, substitutions
from sideline.rules.baseball.ballpark import Ballpark, Changed
from sideline.rules.baseball.game import HITTERS, Game
from sideline.rules.baseball.names import told_apart
from sideline.rules.players import Sheet
from sideline.rules.sports import Skill
from sideline.services.engine.command import Store
from sideline.services.sports.baseball.lineups import squad
from sideline.services.sports.baseball.scoring import DoubleSwitch, Substitute

ChangeKind = Literal["pitcher", "hitter", "runner", "fielder", "position", "dh", "double_switch"]
CHANGES: dict[ChangeKind, str] = {
    "pitcher": "Pitching change",
    "hitter": "Pinch hitter",
    "runner": "Pinch runner",
    "fielder": "Replace any player",
    "position": "Swap positions",
    "dh": "The DH takes the field",
    "double_switch": "Double switch",
}


@dataclass(frozen=True)
class Bench:
    skill: Skill  # what the newcomer will need first
    sheets: tuple[Sheet, ...]  # the best at it first, but tired pitchers last
    names: dict[int, str]
    tired: frozenset[int]
    unrested: Mapping[int, str]  # the pitchers who would roll a die fewer, and why
    suggested: int  # a player's id, or STAND_IN


def bench_for(store: Store, park: Ballpark, side: int, place: int) -> Bench:
    """Returns the players who could take a place in the order, once the open play is accepted."""
    game = scorebook.as_it_stands(park.game)
    team = game.sides[side]
    leaving = team.lineup[place]
    is_at_bat = team is game.batting and place == team.up
    is_on_base = leaving.player_id in game.bases
    if is_on_base:
        skill = "Base Running"
    elif is_at_bat:
        skill = "Hitting"
    else:
        skill = lineups.main_skill(team.position_at(place))
    tired = frozenset(squad(store, team.team_id).tired)
    unrested = park.bullpens[side].tired if skill == "Pitching" else {}
    sheets = lineups.bench(team, park.sheets)
    sheets.sort(
        key=lambda sheet: (sheet.player.id in tired, sheet.player.id in unrested, -lineups.expected(sheet, skill))
    )
    suggested = best_for(park, side, place).player_id
    if sheets and (is_at_bat or is_on_base):
        suggested = sheets[0].player.id
    players = [sheet.player for sheet in park.sheets.values()]
    names = {sheet.player.id: told_apart(sheet.player, players) for sheet in sheets}
    return Bench(park.ratings.parse_skill(skill), tuple(sheets), names, tired, unrested, suggested)


def possible_changes(game: Game, index: int) -> dict[ChangeKind, list[int]]:
    """Returns the changes that a side could make between plays, each with the places in the order that it can be at."""
    side = game.sides[index]
    places = list(range(len(side.lineup)))
    fielders = [place for place in places if side.position_at(place) != "DH"]
    can_switch = not substitutions.why_no_double_switch(game, side)
    changes: dict[ChangeKind, list[int]] = {
        "hitter": [side.up] if side is game.batting else [],
        "runner": [place for place in places if side.lineup[place].player_id in game.bases],
        "pitcher": [side.pitchers_place],
        "fielder": places,
        "position": fielders,
        "dh": [place for place in places if place not in fielders],
        "double_switch": [place for place in places if can_switch and place != side.pitchers_place],
    }
    return {kind: its_places for kind, its_places in changes.items() if its_places}


class LineupRow(NamedTuple):
    place: str  # empty for a pitcher who does not bat
    name: str
    position: str
    is_changed: bool


class ChangePreview(NamedTuple):
    text: str
    lineup: tuple[LineupRow, ...]


def preview(park: Ballpark, change: Substitute | DoubleSwitch) -> ChangePreview:
    """Returns what a change would do once the open play is accepted, or refuses it."""
    trial = replace(park, game=scorebook.as_it_stands(park.game), events=[])
    side = trial.game.sides[change.side]
    before = list(side.lineup)
    change.make(trial)
    rows = tuple(
        LineupRow(
            str(place + 1) if place < HITTERS else "",
            trial.game.names[spot.player_id],
            spot.position,
            spot != before[place],
        )
        for place, spot in enumerate(side.lineup)
    )
    return ChangePreview(" ".join(event.text for event in trial.events if isinstance(event, Changed)), rows)
