"""Who is hurt, who is back, and what the cards did."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta

from sideline.rules.injuries import Injury
from sideline.rules.players import Player
from sideline.rules.wording import listed
from sideline.services.reports.injury_history import team_when_hurt
from sideline.services.reports.links import Link, to_player
from sideline.services.reports.recap.desk import Desk, a_few, background, item
from sideline.services.reports.recap.items import NewsItem
from sideline.services.sports.news import Friendly, capital, points_lost, some, spelled
from sideline.services.sports.registry import plugin_for

_MOST_NAMED = 4
_MOST_CARDS = 10
_NO_STORY = ("END check", "roster import")  # the causes that Sideline writes when it knows none


def health_news(desk: Desk) -> Iterator[NewsItem]:
    ward = _Ward(desk)
    yield from ward.newly_out()
    yield from ward.newly_nagged()
    if not desk.scope.is_one_game:
        yield from ward.returns()
        yield from ward.still_out()
        yield from ward.healing()
        yield from _story_cards(desk)


def _from_a_friendly(desk: Desk) -> list[Injury]:
    """A friendly has no fixture to tie an injury to, so the day and the cause must tell."""
    (game,) = desk.games
    assert isinstance(game.source, Friendly)
    hurt_on = {(player_id, game.day) for player_id, _ in desk.figures(game)}
    lines = plugin_for(desk.sport).injury_lines(desk.store, game.source)
    hurt_on |= {(line.player_id or 0, line.day) for line in lines}
    first_day = min((day for _, day in hurt_on), default=game.day)
    endings = tuple(f"against {team}" for team in game.teams)
    return [
        injury
        for injury in desk.store.injuries.not_over_before(first_day, None)
        if (injury.player_id, injury.day) in hurt_on and not injury.fixture_id
        if injury.cause.endswith(endings) or injury.cause.startswith("knocked out")
    ]


class _Ward:
    """The injuries that were active on any of a recap's days."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        scope = desk.scope
        if scope.fixture_id:
            injuries = desk.store.injuries.from_game(scope.fixture_id)
        elif scope.row_id:
            injuries = _from_a_friendly(desk)
        else:
            injuries = [
                injury for injury in desk.store.injuries.not_over_before(scope.first, None) if injury.day <= scope.last
            ]
        self._players = desk.players(injury.player_id for injury in injuries)
        self._injuries = [injury for injury in injuries if scope.is_one_game or desk.covers(self._team(injury))]
        self._new = dict.fromkeys(injury for injury in self._injuries if self._is_new(injury))  # a set, in order

    def _is_new(self, injury: Injury) -> bool:
        desk = self._desk
        if desk.scope.is_one_game:
            return True
        return injury.cause != "roster import" and desk.is_news(injury.day, "injury", injury.player_id)

    def _player(self, injury: Injury) -> Player:
        return self._players[injury.player_id]

    def _team(self, injury: Injury) -> int | None:
        player = self._player(injury)
        is_current = self._desk.scope.last == self._desk.campaign.today and not self._desk.scope.is_one_game
        if is_current and injury.is_active(self._desk.scope.last):
            return None if player.released else player.team_id
        return team_when_hurt(injury, player)

    def _matters(self, injury: Injury) -> bool:
        return bool(self._player(injury).played_by) or self._desk.follows(self._team(injury))

    def _who(self, injury: Injury) -> str:
        return self._desk.with_team(self._player(injury).name, self._team(injury))

    def _links(self, injuries: list[Injury]) -> list[Link]:
        teams = self._desk.team_links(*map(self._team, injuries))
        return [*(to_player(self._player(injury)) for injury in injuries), *teams]

    def _until(self, injury: Injury) -> str:
        return f"until {self._desk.date_of(injury.back_on)}" if injury.back_on else "for the season"

    def _longest(self, injuries: list[Injury]) -> list[Injury]:
        """Returns each player's serious injury that ends last, the longest first."""
        by_player: dict[int, Injury] = {}
        for injury in sorted(injuries, key=lambda injury: injury.back_on or date.max, reverse=True):
            if injury.kind == "serious":
                by_player.setdefault(injury.player_id, injury)
        return list(by_player.values())

    def _out(self) -> list[Injury]:
        scope = self._desk.scope
        return self._longest([injury for injury in self._injuries if scope.is_one_game or injury.is_active(scope.last)])

    def newly_out(self) -> Iterator[NewsItem]:
        desk = self._desk
        new = [injury for injury in self._out() if injury in self._new]
        ours = [injury for injury in new if self._matters(injury)][:_MOST_NAMED]
        for injury in ours:
            player = self._player(injury)
            text = desk.words.pick(
                "{who} was seriously hurt{when}{how}, and is out {until}",
                "{who} is out {until}, after a serious injury{when}{how}",
                who=self._who(injury),
                when=desk.on(injury.day),
                how=_how(injury),
                until=self._until(injury),
            )
            headline = f"{player.name} out {self._until(injury)}"
            yield item("infirmary", 86 if player.played_by else 72, text, self._links([injury]), headline)
        if others := [injury for injury in new if injury not in ours and self._team(injury)]:
            names = a_few([f"{self._who(injury)} {self._until(injury)}" for injury in others], 2)
            text = f"{'Also out' if ours else 'Newly out'}: {names}"
            yield item("infirmary", 34, text, self._links(others))

    def newly_nagged(self) -> Iterator[NewsItem]:
        desk = self._desk
        new = [injury for injury in self._new if injury.kind == "nagging" and self._matters(injury)]
        new.sort(key=lambda injury: not self._player(injury).played_by)
        if not new:
            return
        by_player = defaultdict(list)
        for injury in new:
            by_player[injury.player_id].append(injury)
        first = new[0]
        if len(new) == 1:
            text = f"{self._who(first)} picked up a nagging injury ({first.title}){desk.on(first.day)}{_how(first)}"
        else:
            names = a_few([self._with_losses(injuries) for injuries in by_player.values()], _MOST_NAMED)
            text = desk.words.pick(
                "New nagging injuries for {names}", "Nagging injuries caught up with {names}", names=names
            )
        headline = f"{capital(some(len(new), 'new nagging injury', 'new nagging injuries'))}"
        yield item("infirmary", 70 if self._player(first).played_by else 48, text, self._links(new), headline)

    def _with_losses(self, injuries: list[Injury]) -> str:
        """Returns "Abe Inkwell (AGY −2, STR −1)", with the team where several are followed."""
        desk = self._desk
        parts = [points_lost(injury.attribute for injury in injuries)]
        team_id = self._team(injuries[0])
        if desk.followed != [team_id] and team_id in desk.teams:
            parts.insert(0, desk.teams[team_id or 0])
        return f"{self._player(injuries[0]).name} ({', '.join(parts)})"

    def returns(self) -> Iterator[NewsItem]:
        desk = self._desk
        out = {injury.player_id for injury in self._out()}
        ended = [
            injury
            for injury in self._injuries
            if injury.player_id not in out and desk.is_news(injury.ends, "healing", injury.player_id)
        ]
        back = [
            injury for injury in self._longest(ended) if self._matters(injury) and not self._player(injury).released
        ]
        if len(back) > 2:
            names = a_few([self._who(injury) for injury in back], _MOST_NAMED)
            yield item("infirmary", 62, f"{names} are fit again", self._links(back), "The injured return")
            return
        for injury in back:
            ends = injury.ends or desk.scope.last
            text = desk.words.pick(
                "{who} came back{when} after {days} out",
                "{who} was fit again{when}, after {days} on the sideline",
                who=self._who(injury),
                when=desk.on(ends),
                days=some((ends - injury.day).days, "day"),
            )
            player = self._player(injury)
            yield item(
                "infirmary", 76 if player.played_by else 62, text, self._links([injury]), f"{player.name} is back"
            )

    def still_out(self) -> Iterator[NewsItem]:
        out = [injury for injury in reversed(self._out()) if injury not in self._new and self._matters(injury)]
        if out:
            names = a_few([f"{self._who(injury)} {self._until(injury)}" for injury in out], _MOST_NAMED - 1)
            yield background("infirmary", 42, f"Still out: {names}", self._links(out))

    def healing(self) -> Iterator[NewsItem]:
        desk = self._desk
        nagging = [injury for injury in self._injuries if injury.kind == "nagging" and self._matters(injury)]
        healed = [injury for injury in nagging if desk.is_news(injury.healed_on, "healing", injury.player_id)]
        by_cure = defaultdict(list)
        for injury in healed:
            by_cure[injury.cure].append(injury)
        if len(by_cure) > 2:
            by_cure = defaultdict(list, {listed(by_cure) if len(by_cure) <= _MOST_NAMED else "Cards and rest": healed})
        for cure, injuries in by_cure.items():
            names = a_few(list(dict.fromkeys(map(self._who, injuries))), _MOST_NAMED - 1)
            what = some(len(injuries), "nagging injury", "nagging injuries")
            cure = f"The {cure}" if any(suit in cure for suit in "♠♥♦♣") else capital(cure)
            yield item(
                "infirmary", 44, f"{cure} healed {what} for {names}", self._links(injuries), "Relief in the infirmary"
            )
        if len(desk.followed) == 1:
            left = [
                injury for injury in nagging if injury.is_active(desk.scope.last) and desk.follows(self._team(injury))
            ]
            yield from _cards(desk, desk.followed[0], len(left))


def _how(injury: Injury) -> str:
    if injury.trait:
        return f" using {injury.trait}"
    if injury.cause.startswith("knocked out"):
        return f" when {injury.cause}"
    is_told = injury.fixture_id or injury.cause in ("", *_NO_STORY)
    return "" if is_told else f" ({injury.cause})"


def _cards(desk: Desk, team_id: int, nagging: int) -> Iterator[NewsItem]:
    """Tells of a team's cards. They are the main news only where there are no games."""
    scope = desk.scope
    # The card of an evening's first day was turned before the evening began.
    day_before = scope.first if scope.after_log_id else scope.first - timedelta(1)
    draws = [draw for draw in desk.store.draws.after(team_id, day_before) if draw.day <= scope.last]
    team = desk.teams[team_id]
    links = desk.team_links(team_id)
    if draws and not desk.games:
        cards = listed(str(draw.card) for draw in draws) if len(draws) <= _MOST_CARDS else f"{len(draws):,} cards"
        healers = [draw for draw in draws if draw.heals]
        text = f"{team} turned {cards}"
        if not healers:
            text += ", which heals nothing" if len(draws) == 1 else ", with no healing card among them"
        yield background("lead", 45, text, links)
    if nagging:
        carried = "one nagging injury" if nagging == 1 else f"{spelled(nagging)} nagging injuries"
        yield background("infirmary", 28, f"{team} are carrying {carried}", links)


def _story_cards(desk: Desk) -> Iterator[NewsItem]:
    stories = [story for story in desk.store.story_cards.all() if desk.is_news(story.day, "card", story.player_id)]
    if desk.scope.after_log_id:
        stories = stories[-1:]
    players = desk.players(story.player_id for story in stories)
    for story in [story for story in stories if desk.covers(players[story.player_id].team_id)][-2:]:
        player = players[story.player_id]
        effect = f" ({story.effects[-1]})" if story.modifier else ""
        text = f"The story card, {story.card}, fell on {player.name}{effect}"
        yield item("players", 52, text, [to_player(player)], f"The story falls to {player.name}")
