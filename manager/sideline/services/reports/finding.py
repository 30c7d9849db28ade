"""Finding any player, team or game from a few typed letters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from sideline.rules.wording import fold, long_date, short_date
from sideline.services.engine.command import Store
from sideline.services.league.sheets import team_names
from sideline.services.reports.links import Link
from sideline.store.directory import ListedGame, ListedPlayer

MOST_OF_A_KIND = 30
_APOSTROPHES = re.compile("['’]")
_WORD = re.compile(r"\d+-\d+|\w+")  # a score is one word


class Found(NamedTuple):
    link: Link
    detail: str


def searchable(text: str) -> str:
    """Returns the words without case, accents or punctuation, each after a space, so that their starts can be found."""
    folded = fold(text).replace("–", "-")
    words = _WORD.findall(folded)
    if _APOSTROPHES.search(folded):
        words += _WORD.findall(_APOSTROPHES.sub("", folded))  # O'Neil is found by "neil" and by "oneil"
    return "".join(f" {word}" for word in words)


def matching(typed: str, texts: Sequence[str]) -> list[int]:
    """Returns the places of the `searchable` texts in which every typed word starts a word."""
    places = list(range(len(texts)))
    for word in _WORD.findall(_APOSTROPHES.sub("", fold(typed).replace("–", "-"))):
        start = f" {word}"
        places = [place for place in places if start in texts[place]]
    return places


class Finder:
    """Reads the campaign once, and then answers each keystroke from memory."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._teams = team_names(store)
        self._players = sorted(store.directory.players(), key=_player_order)
        self._names = [searchable(player.name) for player in self._players]
        words_of = cache(searchable)
        self._player_texts = [
            name + words_of(player.number) + words_of(self._about(player))
            for name, player in zip(self._names, self._players, strict=True)
        ]

    def find(self, typed: str) -> list[Found]:
        """Returns teams, then players, then games. With nothing typed, it is the teams alone."""
        teams = [Found(Link("team", team_id, name), "") for team_id, name in self._teams.items()]
        found = [teams[place] for place in matching(typed, [searchable(team.link.name) for team in teams])]
        if not typed.strip():
            return found
        if not searchable(typed):  # a name can be all signs
            return [item for item in (*teams, *map(self._player, self._players)) if typed.strip() in item.link.name]
        return [*found, *_first(self._find_players(typed)), *_first(self._find_games(typed))]

    def _find_players(self, typed: str) -> Iterator[Found]:
        """Yields those who match by name, then by team or position too, and then by the middle of a name."""
        letters = searchable(typed).strip()
        in_the_middle = [place for place, name in enumerate(self._names) if letters in name]
        for place in dict.fromkeys(matching(typed, self._names) + matching(typed, self._player_texts) + in_the_middle):
            yield self._player(self._players[place])

    def _player(self, player: ListedPlayer) -> Found:
        number = f"#{player.number} · " if player.number and not player.released else ""
        return Found(Link("player", player.id, player.name), number + self._about(player))

    def _about(self, player: ListedPlayer) -> str:
        team = self._teams.get(player.team_id or 0, "")
        if player.released:
            team = "Retired" if player.retired else "Free agent"
        played_by = f"played by {player.played_by}" if player.played_by else ""
        return " · ".join(filter(None, (player.position, team, played_by)))

    @cached_property
    def _games(self) -> list[ListedGame]:
        """The results, newest first, and then the games to come."""
        games = sorted(self._store.directory.games(), key=lambda game: game.day)
        played = [game for game in reversed(games) if game.home_score is not None]
        return played + [game for game in games if game.home_score is None]

    @cached_property
    def _past_names(self) -> dict[int, dict[int, str]]:
        this_season = self._store.campaign.season.number
        return {
            season: names for season, names in self._store.directory.past_team_names().items() if season < this_season
        }

    def _team_name(self, season: int, team_id: int) -> str:
        return self._past_names.get(season, {}).get(team_id) or self._teams.get(team_id, "")

    @cached_property
    def _game_texts(self) -> list[str]:
        team_words = cache(lambda season, team_id: searchable(self._team_name(season, team_id)))
        day_words = cache(lambda day: searchable(long_date(day)))
        texts = []
        for _, season, day, away_id, home_id, away_score, home_score, series in self._games:
            score = "" if home_score is None else f" {away_score}-{home_score} {home_score}-{away_score}"
            part = "" if series is None else " playoffs"
            texts.append(
                f"{team_words(season, away_id)} at v{team_words(season, home_id)}{day_words(day)}{score}{part}"
            )
        return texts

    def _find_games(self, typed: str) -> Iterator[Found]:
        for place in matching(typed, self._game_texts):
            game = self._games[place]
            away = self._team_name(game.season, game.away_id)
            home = self._team_name(game.season, game.home_id)
            title = f"{away} {game.away_score}, {home} {game.home_score}"
            details = [f"{short_date(game.day)} {game.day.year}"]
            if game.series is not None:
                details.append("playoff")
            if game.home_score is None:
                title = f"{away} at {home}"
                details.append("not played yet")
            yield Found(Link("game", game.id, title), " · ".join(details))


def _player_order(player: ListedPlayer) -> tuple[int, int, bool, str]:
    return player.retired, player.released, not player.played_by, fold(player.name)


def _first(found: Iterable[Found]) -> Iterable[Found]:
    return islice(found, MOST_OF_A_KIND)
