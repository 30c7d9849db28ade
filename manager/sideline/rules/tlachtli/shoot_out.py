"""What decides a match that needs a winner, when sudden death has brought no goal."""

from sideline.rules.chance import DieAsk
from sideline.rules.checks import d10_plus
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.deeds import Deed, InitiativeRoll


def shoot_out(arena: Arena) -> None:
    """Each shooter rolls a plain d10 and Athletics, and the highest scores. Those who tie for it roll again."""
    shooters = _shooters(arena)
    rolls: list[InitiativeRoll] = []
    while len(shooters) > 1:
        latest: list[InitiativeRoll] = []
        for player_id in shooters:
            latest.append(_roll(arena, player_id, latest))
        best = max(roll.total for roll in latest)
        shooters = [roll.player_id for roll in latest if roll.total == best]
        rolls += latest
    (scorer,) = shooters
    match = arena.match
    match.board = match.board.with_goal(match.side_of(scorer))
    arena.note(Deed("shoot-out", scorer, initiative=tuple(rolls)))


def _shooters(arena: Arena) -> list[int]:
    """Returns the leaders of a free-for-all, or each side's best athlete. Those who have left the match come last."""
    match = arena.match
    playing = {player_id for squad in match.squads for player_id in squad}
    if match.is_free_for_all:
        most = match.standing[0].goals
        leaders = [player_id for player_id, figures in match.figures.items() if figures.goals == most]
        return [player_id for player_id in leaders if player_id in playing] or leaders
    shooters = []
    for side in (0, 1):
        pilots = [player_id for player_id in match.figures if match.side_of(player_id) == side]
        shooters.append(max(pilots, key=lambda player_id: (player_id in playing, _athletics(arena, player_id))))
    return shooters


def _athletics(arena: Arena, player_id: int) -> int:
    sheet = arena.sheets[player_id]
    return sum(part.value for part in sheet.parts(sheet.ratings.parse_skill("Athletics")))


def _roll(arena: Arena, player_id: int, earlier: list[InitiativeRoll]) -> InitiativeRoll:
    bonus = _athletics(arena, player_id)
    name = arena.match.figures[player_id].name
    stakes = f"The total to beat is {max(roll.total for roll in earlier)}." if earlier else "The highest scores."
    ask = DieAsk(f"Shoot-out: {name}", f"{d10_plus(bonus)} (REF and Athletics). {stakes}", 10)
    face = arena.chance(player_id).ask(ask)
    return InitiativeRoll(player_id, face, face + bonus)
