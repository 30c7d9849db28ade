"""The stock courts, and those that a campaign draws for itself."""

from dataclasses import dataclass, replace

from sideline.rules.refusal import Refusal, parse_line
from sideline.rules.tlachtli.board import Board
from sideline.rules.tlachtli.court import Court, CourtMap, parse_court
from sideline.services.engine.command import Action, Command, Store
from sideline.services.sports.tlachtli import bundled_courts


def maps(store: Store) -> dict[str, CourtMap]:
    """Returns every court by its key: those that come with Sideline, and then the campaign's own."""
    courts = {key: bundled_courts.court_map(key) for key in bundled_courts.COURTS}
    for drawn in store.courts.all():
        courts[f"own:{drawn.id}"] = drawn
    return courts


def court_map(store: Store, key: str) -> CourtMap:
    if found := maps(store).get(key):
        return found
    raise Refusal("That court is no longer in the campaign.")


def court(store: Store, key: str) -> Court:
    return parse_court(court_map(store, key))


def still_holds(store: Store, board: Board) -> bool:
    """Says whether a saved position fits its court, which may have been redrawn or removed since."""
    drawn = maps(store).get(board.court)
    return drawn is not None and parse_court(drawn).hexes >= {board.ball, *(piece.hex for piece in board.pieces)}


@dataclass(frozen=True)
class SaveCourt(Command):
    """Add a court, or change the one that has this id."""

    drawn: CourtMap

    command_key = "tlachtli.courts.SaveCourt"
    undo_name = "court edit"

    def run(self, action: Action) -> None:
        drawn = replace(self.drawn, name=parse_line("A court's name", self.drawn.name, required=True, limit=60))
        parse_court(drawn)
        for other in maps(action.store).values():
            if other.name.casefold() == drawn.name.casefold() and not (drawn.id and other.id == drawn.id):
                raise Refusal(f"There is already a court called {other.name}.")
        if drawn.id:
            action.store.courts.put(drawn)
        else:
            action.store.courts.add(drawn)
        action.log("campaign", f"Saved the court {drawn.name}.")


@dataclass(frozen=True)
class RemoveCourt(Command):
    court_id: int

    command_key = "tlachtli.courts.RemoveCourt"
    undo_name = "court removal"

    def run(self, action: Action) -> None:
        drawn = action.store.courts.get(self.court_id)
        action.store.courts.remove(drawn.id)
        action.log("campaign", f"Removed the court {drawn.name}.")
        default = bundled_courts.court_map(bundled_courts.COURTS[0])
        for team in action.store.teams.all():
            if team.home_court == f"own:{drawn.id}":
                action.store.teams.put(replace(team, home_court=""))
                action.log("campaign", f"{team.name} now play their home matches on {default.name}.", team_id=team.id)
