"""A match in plain text."""

from collections.abc import Sequence

from sideline.rules.tlachtli.match import Match, Step
from sideline.services.sports.tlachtli.match_story import sign_of


def transcript(match: Match, steps: Sequence[Step]) -> str:
    """Returns what has happened and where everyone stands, for a group that plays by post."""
    position = steps[-1] if steps and match.is_over else match
    board = position.board
    lines = [f"{match.teams[0]} {board.score[0]} : {board.score[1]} {match.teams[1]}, on {match.court.name}", ""]
    if match.is_free_for_all:
        lines[0] = f"A free-for-all, on {match.court.name}"
    if match.is_friendly:
        lines[0] += " (a friendly)"
    if match.fate:
        lines.insert(1, f"{match.summary}.")
    lines += [step.text for step in steps]
    lines += ["", f"The ball: {board.ball}"]
    for piece in board.pieces:
        pilot = match.figures[piece.player_id]
        line = f"{sign_of(match, piece.player_id)} {pilot.number} {pilot.name}: {piece.hex}"
        if damage := position.damage.get(piece.player_id):
            line += f", frame −{damage}"
        lines.append(line)
    if match.acting:
        lines.append(f"{match.figures[match.acting].name} is to act.")
    return "\n".join(lines)
