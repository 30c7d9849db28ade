"""An auto-played match's bare facts, which are what is stored, and the replay that derives everything else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from sideline.rules.refusal import require
from sideline.rules.tlachtli import narration
from sideline.rules.tlachtli.board import Board, Piece
from sideline.rules.tlachtli.court import CourtMap, Hex, parse_court
from sideline.rules.tlachtli.credit import credit
from sideline.rules.tlachtli.deeds import Deed, Moment
from sideline.rules.tlachtli.match import Figures, Match, Step, Worn


class Pilot(NamedTuple):
    player_id: int
    name: str
    number: str
    side: int
    worn: Worn | None = None


class CardEntry(NamedTuple):
    """A deed, and what has changed on the court since the one before."""

    deed: Deed
    suits: dict[int, Hex | None]  # where each is now; None is off the court
    ball: Hex | None
    damage: dict[int, int] | None
    states: dict[int, tuple[str, ...]] | None = None  # of each suit that has any


@dataclass(frozen=True)
class MatchCard:
    day: date
    court: CourtMap
    team_ids: tuple[int | None, int | None]
    teams: tuple[str, str]
    pilots: tuple[Pilot, ...]
    goals_to_win: int
    rounds: int
    entries: tuple[CardEntry, ...]
    needs_winner: bool = False

    def validate(self) -> None:
        """Refuses a card, read from a file, that could not be replayed."""
        hexes = parse_court(self.court).hexes
        player_ids = {pilot.player_id for pilot in self.pilots}
        require(all(pilot.side in (0, 1) for pilot in self.pilots), "A pilot is on neither side.")
        require(self.entries and self.entries[-1].deed.kind == "end", "The match has no end.")
        for deed, suits, ball, _, _ in self.entries:
            named = {deed.player_id, deed.other_id} - {0}
            named.update(suits, (roll.player_id for roll in deed.initiative))
            require(named <= player_ids, "Somebody acts who is not in the match.")
            require(deed.player_id or not deed.is_goal, "A goal has no scorer.")
            spots = {ball, *suits.values(), *(deed.ball.way if deed.ball else ())} - {None}
            require(spots <= hexes, "The ball or a suit is off the court.")
            require(not deed.ball or deed.ball.way, "The ball lies nowhere.")
            require(not deed.end_roll or deed.end_roll.dice, "An END check has no dice.")


def card_of(match: Match, moments: Sequence[Moment]) -> MatchCard:
    entries = []
    spots: dict[int, Hex] = {}
    ball = None
    damage: dict[int, int] = {}
    states: dict[int, tuple[str, ...]] = {}
    for moment in moments:
        now = {piece.player_id: piece.hex for piece in moment.board.pieces}
        moved = {
            player_id: now.get(player_id) for player_id in spots | now if now.get(player_id) != spots.get(player_id)
        }
        new_ball = moment.board.ball if moment.board.ball != ball else None
        new_damage = moment.damage if moment.damage != damage else None
        states_now = {piece.player_id: piece.states for piece in moment.board.pieces if piece.states}
        entries.append(
            CardEntry(moment.deed, moved, new_ball, new_damage, states_now if states_now != states else None)
        )
        states = states_now
        spots = now
        ball = moment.board.ball
        damage = moment.damage
    pilots = tuple(
        Pilot(player_id, pilot.name, pilot.number, pilot.side, match.worn.get(player_id))
        for player_id, pilot in match.figures.items()
    )
    return MatchCard(
        match.day,
        match.court,
        match.board.teams,
        match.teams,
        pilots,
        match.goals_to_win,
        match.rounds,
        tuple(entries),
        match.needs_winner,
    )


class Replay(NamedTuple):
    match: Match  # as it ended
    steps: list[Step]


def replay(card: MatchCard, fixture_id: int) -> Replay:
    figures = {pilot.player_id: Figures(pilot.name, pilot.number, pilot.side) for pilot in card.pilots}
    board = Board(card.court.name, card.team_ids, parse_court(card.court).centre)
    match = Match(card.day, card.court, card.teams, board, [[], []], figures, card.goals_to_win, card.rounds)
    match.fixture_id = fixture_id
    match.needs_winner = card.needs_winner
    match.worn = {pilot.player_id: pilot.worn for pilot in card.pilots if pilot.worn}
    steps = []
    for entry in card.entries:
        _change_position(match, entry)
        _count(match, entry.deed)
        step = narration.step_of(entry.deed, match)
        steps.append(step)
        is_injury = entry.deed.end_roll and entry.deed.end_roll.result != "unhurt"
        if step.is_goal or is_injury:
            match.notes.append(f"Round {step.round}: {step.text}")
    match.is_over = True
    return Replay(match, steps)


def _change_position(match: Match, entry: CardEntry) -> None:
    pieces = {piece.player_id: piece for piece in match.board.pieces}
    for player_id, spot in entry.suits.items():
        if spot:
            piece = pieces.get(player_id) or Piece(player_id, match.side_of(player_id), spot)
            pieces[player_id] = replace(piece, hex=spot)
        else:
            pieces.pop(player_id, None)
    if entry.states is not None:
        pieces = {player_id: piece.in_states(entry.states.get(player_id, ())) for player_id, piece in pieces.items()}
    in_order = tuple(pieces[player_id] for player_id in sorted(pieces))
    match.board = replace(match.board, pieces=in_order, ball=entry.ball or match.board.ball)
    if entry.damage is not None:
        match.damage = entry.damage


def _count(match: Match, deed: Deed) -> None:
    """Counts a deed in the round, the score and its pilot's figures."""
    if deed.kind == "round":
        match.round += 1
    if not deed.player_id:
        return
    figures = match.figures[deed.player_id]
    credit(figures, deed)
    if deed.end_roll and deed.end_roll.trait:
        figures.trait_uses += 1
    if deed.is_goal:
        match.board = match.board.with_goal(figures.side)
