"""Making up names for players and teams."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from sideline.rules.chance import Luck, pick

_TRIES = 40


@dataclass(frozen=True)
class Names:
    first: tuple[str, ...]
    last: tuple[str, ...]
    places: tuple[str, ...]
    mascots: tuple[str, ...]
    last_starts: tuple[str, ...] = ()  # each of these makes a surname with each of the ends
    last_ends: tuple[str, ...] = ()

    @cached_property
    def joined(self) -> tuple[str, ...]:
        """The surnames that are made of two parts. None stutters, as “Reeddrum” and “Stonestone” do."""
        pairs = product(self.last_starts, self.last_ends)
        return tuple(start + end for start, end in pairs if start[-1] != end[0] and start.lower() != end)


def player_name(luck: Luck, names: Names, in_league: Collection[str], in_squad: Collection[str] = ()) -> str:
    """Returns a name that nobody in the league has. So far as it can, it gives the league a new surname too."""
    # Once most surnames are in use, looking for a new one is slow and seldom finds any.
    is_crowded = len(in_league) > len(names.last) + len(names.joined)
    squad_words = {word for name in in_squad for word in name.split()}
    league_surnames = squad_words if is_crowded else {name.rpartition(" ")[2] for name in in_league}
    for surnames_taken in (league_surnames, squad_words):
        for _ in range(_TRIES):
            first = pick(luck, names.first)
            # The whole words are far fewer, and would otherwise seldom be seen.
            last = pick(luck, names.joined if names.joined and luck.randint(1, 3) > 1 else names.last)
            is_new = first not in squad_words and last not in surnames_taken and f"{first} {last}" not in in_league
            if is_new and not last.startswith(first):
                return f"{first} {last}"
    return made_up_name(luck, names.first, names.last, {*in_league, *in_squad})


def made_up_name(luck: Luck, first: Sequence[str], last: Sequence[str], taken: Collection[str]) -> str:
    """Returns a name that is not taken. Both its words are new too, for as long as there are new ones."""
    used_words = {word for name in taken for word in name.split()}
    if new_last := [word for word in last if word not in used_words]:
        new_first = [word for word in first if word not in used_words]
        return f"{pick(luck, new_first or first)} {pick(luck, new_last)}"
    plain_names = [f"{one} {other}" for one, other in product(first, last)]
    free = [name for name in plain_names if name not in taken]
    generation = 1
    while not free:
        generation += 1
        free = [f"{name} {generation}" for name in plain_names if f"{name} {generation}" not in taken]
    return pick(luck, free)
