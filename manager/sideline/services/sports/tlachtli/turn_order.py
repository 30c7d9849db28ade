"""Who is in a match, and in what order they act, as rows to draw."""

from typing import Literal, NamedTuple

from sideline.rules.tlachtli.art.kits import pilot_kit, side_kits
from sideline.rules.tlachtli.art.names import short_names
from sideline.rules.tlachtli.art.rows import Token
from sideline.rules.tlachtli.match import Match
from sideline.services.engine.command import Store
from sideline.services.league import crests
from sideline.services.league.portraits import Face, face_of

COMPUTER = "Computer"

State = Literal["acted", "acting", "waiting", "out"]
_STATES: dict[State, str] = {
    "acted": "has acted",
    "acting": "is acting",
    "waiting": "is still to act",
    "out": "is knocked out",
}


class Badge(NamedTuple):
    """What a pilot is known by, round the board."""

    player_id: int
    name: str
    short_name: str
    sign: str  # so that colour never tells two sides apart alone
    colour: str
    face: Face
    flown_by: str  # a person's name, COMPUTER, or nothing for the table at large


class Turn(NamedTuple):
    pilot: Badge
    state: State
    goals: int | None = None  # only in a free-for-all

    @property
    def words(self) -> str:
        text = f"{self.pilot.name} {_STATES[self.state]}."
        if self.pilot.flown_by == COMPUTER:
            return f"{text} Flown by the computer."
        return f"{text} Flown by {self.pilot.flown_by or 'the table'}."


def badges(store: Store, match: Match) -> dict[int, Badge]:
    """Returns a badge for everyone who has played in the match."""
    kits = side_kits(crests.sides(store, match.board.teams, home=1).colours)
    short = short_names({player_id: Token(pilot.number, pilot.name) for player_id, pilot in match.figures.items()})
    found = {}
    for player_id, pilot in match.figures.items():
        kit = pilot_kit(match.colour_index(player_id)) if match.is_free_for_all else kits[pilot.side]
        face = face_of(store, player_id)
        flown_by = _flown_by(store, match, player_id)
        found[player_id] = Badge(player_id, pilot.name, short[player_id], kit.sign, kit.main, face, flown_by)
    return found


def _flown_by(store: Store, match: Match, player_id: int) -> str:
    if match.controller_of(player_id) != "table":
        return COMPUTER
    player = store.players.find(player_id)
    return player.played_by if player else ""


def turn_order(store: Store, match: Match) -> list[Turn]:
    """Returns this round's order, and then whoever is not in it. Before play, that is each side in turn."""
    known = badges(store, match)
    playing = [player_id for squad in match.squads for player_id in squad]
    order = [player_id for player_id in match.order if player_id in playing] if match.acting else []
    order += [player_id for player_id in playing if player_id not in order]
    turns = []
    for player_id in order:
        goals = match.figures[player_id].goals if match.is_free_for_all else None
        turns.append(Turn(known[player_id], _state(match, player_id), goals))
    return turns


def _state(match: Match, player_id: int) -> State:
    if not match.board.piece(player_id):
        return "out"
    if player_id == match.acting:
        return "acting"
    if match.acting and player_id in match.order[: match.turn]:
        return "acted"
    return "waiting"
