"""All that a suit could be ordered to do, worked out beforehand, so that the round's page needs no rules.

A *situation* is what the suit can do with one action. There is one for the board as it stands, and one for after each
first action. Most of their parts are alike, so each part is listed once and referred to by its place in the list.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from sideline.rules.direction import left_to_right
from sideline.rules.tlachtli import options
from sideline.rules.tlachtli.acts import NO_HEX, Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.options import BALL, Option, Target
from sideline.rules.tlachtli.orders import Order
from sideline.rules.wording import percent
from sideline.services.sports.tlachtli import clicks, option_rows, picks
from sideline.services.sports.tlachtli.post import page_forecast, wording


class Pick(NamedTuple):
    """Hexes that read alike when they are tapped. The tapped hex's number goes between the parts of each text."""

    hexes: str
    words: tuple[str, ...]
    order: tuple[str, ...]


class TargetRow(NamedTuple):
    player_id: int  # or `options.BALL`
    name: str
    hex: str
    odds: str
    words: str
    picks: tuple[int, ...]
    heat: tuple[tuple[str, str, float], ...]  # where a shot may leave the ball: a hex, its odds in words and as a share
    placing: tuple[str, ...]  # a gun's order with a hex for the ball, whose number goes between the parts


class Row(NamedTuple):
    name: str
    effect: str
    on_the_ball: str
    on_a_suit: str
    why_not: str
    targets: tuple[int, ...] = ()
    order: str = ""  # of what needs no target


class Goal(NamedTuple):
    odds: str
    words: str
    order: str
    hex: str


class Situation(NamedTuple):
    actions: int
    hex: str
    ball: str
    moves: str
    rows: tuple[int, ...]
    goal: int | None
    can_strike: bool
    supposing: str  # how the first action is taken to have gone


_KINDS = (Pick, TargetRow, Row, Goal, Situation)


def runs_of(spots: Iterable[Hex]) -> str:
    """Returns hexes as runs down their columns, such as "0301-15 0404-4" for 0301 to 0315, and 0404."""
    runs: list[list[Hex]] = []
    for spot in sorted(spots):
        if runs and runs[-1][1] == (spot.column, spot.row - 1):
            runs[-1][1] = spot
        else:
            runs.append([spot, spot])
    return " ".join(f"{first}-{last.row}" for first, last in runs)


class Choices:
    """While the suits line up, nobody knows where an opponent will start, so no attack on one is offered."""

    def __init__(self, tick: Callable[[float], None], *, is_lining_up: bool) -> None:
        self._tick = tick
        self._is_lining_up = is_lining_up
        self._places: dict[Any, int] = {}
        self._targets: dict[Hashable, int] = {}

    def packed(self) -> dict[str, Any]:
        """Returns each part as its kind and its values, with the names of each kind's fields given only once."""
        return {
            "fields": [kind._fields for kind in _KINDS],
            "parts": [(_KINDS.index(kind), *part) for kind, part in self._places],
        }

    def of_suit(self, arena: Arena, player_id: int) -> dict[str, Any]:
        """Returns the suit's turn from each hex that it can begin in, and its situation in each that it can move to."""
        turns = {}
        moved = {}
        beginnings = page_forecast.turns_of(arena, player_id)
        for done, (spot, turn) in enumerate(beginnings.items()):
            self._tick(done / len(beginnings))
            for to in sorted(turn.moves()):
                if str(to) not in moved and (forecast := page_forecast.after(turn, Act("move", to))):
                    moved[str(to)] = self._situation(*forecast)
            turns[str(spot)] = {"first": self._situation(turn, ""), "after": self._after_other_actions(turn)}
        return {"turns": turns, "moved": moved}

    def _after_other_actions(self, turn: Arena) -> dict[str, int]:
        """Returns the situation after each order that is not a move, and leaves the suit an action."""
        after = {}
        known: dict[Hashable, int] = {}
        for act in options.legal_acts(self._to_attack_in(turn)):
            if forecast := page_forecast.after(turn, act):
                key = (forecast.arena.match.board, forecast.supposing)
                if key not in known:
                    known[key] = self._situation(*forecast)
                after[_order(turn, act)] = known[key]
        return after

    def _to_attack_in(self, arena: Arena) -> Arena:
        return page_forecast.without_opponents(arena) if self._is_lining_up else arena

    def _place_of(self, part: Hashable) -> int:
        return self._places.setdefault((type(part), part), len(self._places))

    def _situation(self, arena: Arena, supposing: str) -> int:
        moves = arena.moves()
        arena = self._to_attack_in(arena)
        found = options.options(arena)
        brief = {row.key: row for row in option_rows.option_rows(found)}
        rows = []
        for option in found:
            if option.key in brief:
                rows.append(self._row(arena, option, brief[option.key]))
            elif option.act:
                order = _order(arena, option.act)
                rows.append(Row(option.name, option.effect, "", "", option.why_not or "", order=order))
        situation = Situation(
            actions=arena.match.actions,
            hex=str(arena.piece(arena.match.acting).hex),
            ball=str(arena.match.board.ball),
            moves=runs_of(moves),
            rows=tuple(self._place_of(row) for row in rows),
            goal=self._goal(arena, found),
            can_strike=any(option.ball and option.ball.places for option in found),
            supposing=supposing,
        )
        return self._place_of(situation)

    def _goal(self, arena: Arena, found: list[Option]) -> int | None:
        prompt = option_rows.prompt(arena, found, None, None)
        option = options.find(found, options.key_of(prompt.act)) if prompt.act else None
        if not (prompt.act and option and option.aim):
            return None
        words = left_to_right(f"{prompt.title}. {prompt.words}")
        order = _order(arena, prompt.act)
        return self._place_of(Goal(percent(option.aim.goal_odds), words, order, str(option.aim.hoop)))

    def _row(self, arena: Arena, option: Option, brief: option_rows.OptionRow) -> Row:
        legal = [target for target in (option.ball, *option.suits) if target and not target.why_not]
        targets = tuple(self._target(arena, option, target) for target in legal)
        why_not = left_to_right(option.why_not or "")
        return Row(option.name, brief.effect, brief.ball.text, brief.suit.text, why_not, targets)

    def _target(self, arena: Arena, option: Option, target: Target) -> int:
        assert option.aim
        is_strike = target.player_id == BALL and option.aim.attack.is_close
        key = (arena.match.acting, option.key, target, option.aim.goal_range if is_strike else 0)
        if key not in self._targets:
            heat = clicks.heat_map(option.aim) if target.player_id == BALL else {}
            row = TargetRow(
                target.player_id,
                left_to_right(target.name),
                str(target.hex),
                percent(target.odds),
                left_to_right(target.words),
                tuple(self._place_of(pick) for pick in _picks(arena, option, target)),
                tuple((str(spot), percent(odds), round(float(odds), 3)) for spot, odds in sorted(heat.items())),
                _placing(arena, option, target),
            )
            self._targets[key] = self._place_of(row)
        return self._targets[key]


def _order(arena: Arena, act: Act) -> str:
    return wording.act_phrase(arena, arena.match.acting, act)


def _placing(arena: Arena, option: Option, target: Target) -> tuple[str, ...]:
    assert option.aim
    if target.player_id != BALL or option.aim.attack.is_close:
        return ()
    order = Order("ball", NO_HEX, option.aim.attack.name)
    return tuple(wording.phrase(arena, arena.match.acting, order).split(str(NO_HEX)))


def _picks(arena: Arena, option: Option, target: Target) -> tuple[Pick, ...]:
    if target.act:
        return (Pick(runs_of([target.hex]), (left_to_right(target.words),), (_order(arena, target.act),)),)
    armed = picks.armed(arena, option, target.player_id)
    assert armed
    alike = defaultdict(list)
    for spot in sorted(target.places):
        act, words = armed.meaning(spot, {})
        assert isinstance(act, Act)
        order = _order(arena, act)
        alike[tuple(left_to_right(words).split(str(spot))), tuple(order.split(str(spot)))].append(spot)
    return tuple(Pick(runs_of(spots), words, order) for (words, order), spots in alike.items())
