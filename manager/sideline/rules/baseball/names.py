"""What a game calls its players, so that no two look alike."""

from collections import Counter
from collections.abc import Iterable, Mapping

from sideline.rules.players import Player

_SUFFIXES = ("jr", "sr", "ii", "iii")


def told_apart(player: Player, others: Iterable[Player]) -> str:
    """Returns the player's name. If another has it too, it gains their number, or else their position or their turn."""
    namesakes = [other for other in others if other.name == player.name and other.id != player.id]
    if not namesakes:
        return player.name
    if player.number and all(other.number != player.number for other in namesakes):
        return f"{player.name} (#{player.number})"
    if player.position and all(other.position != player.position for other in namesakes):
        return f"{player.name} ({player.position})"
    signed_earlier = [other for other in namesakes if other.id < player.id]
    return f"{player.name} ({len(signed_earlier) + 1})"


def short_names(names: Mapping[int, str]) -> dict[int, str]:
    """Returns each player's surname, with an initial or the whole name where that is needed to tell two apart."""
    forms = {player_id: _forms(name) for player_id, name in names.items()}
    users = Counter(form for its_forms in forms.values() for form in set(its_forms))
    return {
        player_id: next((form for form in its_forms if users[form] == 1), names[player_id])
        for player_id, its_forms in forms.items()
    }


def _forms(name: str) -> tuple[str, ...]:
    """Returns the ways to shorten a name, the shortest first. Each keeps what `told_apart` added."""
    plain, bracket, mark = name.partition(" (")
    words = [word for word in plain.split() if word.rstrip(".,").lower() not in _SUFFIXES]
    if len(words) < 2:
        return (name,)
    surname = words[-1].rstrip(",") + bracket + mark
    return surname, f"{words[0][0]}. {surname}"
