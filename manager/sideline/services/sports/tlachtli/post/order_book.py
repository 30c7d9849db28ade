"""Each suit's orders so far, as later lines add to them or replace them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.orders import Order, Standing
from sideline.services.sports.tlachtli.post import qualifiers, report, warnings
from sideline.services.sports.tlachtli.post.words import Words, after_the_last_colon


@dataclass(frozen=True)
class Line:
    """How a line was read. One that gives orders to several suits has a `Line` for each."""

    number: int  # from 1
    text: str
    kind: Literal["order", "replaced", "heading", "refused", "chat"]
    meaning: str = ""  # or why it changes nothing
    note: str = ""
    player_id: int = 0


class Read(NamedTuple):
    """What one line tells one suit."""

    player_id: int
    orders: list[Order]
    standing: Standing | None
    is_sentence: bool  # with no colon after the suit

    @property
    def actions(self) -> list[Order]:
        return [order for order in self.orders if order.kind != "start"]


class _Source(NamedTuple):
    """A line that gave a suit its actions."""

    place: int  # in the reading
    sender: Words
    is_quoted: bool
    gave_more: bool  # a starting hex or standing orders


@dataclass
class _Suit:
    start: Order | None = None
    actions: list[Order] = field(default_factory=list)
    standing: Standing | None = None
    sources: list[_Source] = field(default_factory=list)  # each adds to the one before


class OrderBook:
    def __init__(self, arena: Arena, lines: list[Line]) -> None:
        """Adds each order to `lines`, and marks there the ones that it replaces."""
        self._arena = arena
        self._lines = lines
        self.suits: dict[int, _Suit] = {}

    def check_remarks(self, reads: Sequence[Read], words: Words, sender: Words) -> None:
        """Refuses a sentence that would replace an order, if it may be only a cheer or a team-mate's advice."""
        has_figures = any(word.isdecimal() for word in after_the_last_colon(words))
        is_deliberate = has_figures or qualifiers.has(words, "sorry", *qualifiers.TAKING_BACK)
        for read in reads:
            suit = self.suits.get(read.player_id)
            if not suit or not suit.sources or not read.is_sentence or not read.actions:
                continue
            source = suit.sources[-1]
            if source.is_quoted or read.actions == suit.actions:
                continue
            if not is_deliberate or sender != source.sender:
                raise Refusal(
                    f"It may be only a cheer or advice, so line {self._lines[source.place].number} stands."
                    " If it is the suit's new order, put a colon after the suit."
                )

    def keep(self, line: Line, read: Read, sender: Words, *, is_quoted: bool) -> None:
        player_id = read.player_id
        suit = self.suits.setdefault(player_id, _Suit())
        actions = read.actions
        meaning = report.orders_words(self._arena.match, read.orders, read.standing)
        line = replace(line, kind="order", meaning=meaning, player_id=player_id)
        notes = [line.note, "It is only quoted, so check that it is still meant." if is_quoted else ""]
        if suit.sources and is_quoted and not suit.sources[-1].is_quoted:  # as below the answer in an e-mail
            note = f"It is only quoted, so line {self._lines[suit.sources[-1].place].number} stands."
            self._lines.append(replace(line, kind="replaced", note=note))
            return
        if actions and suit.sources:
            notes.append(self._make_way(suit, actions, line.number))
        for order in read.orders:
            if order.kind == "start":
                if suit.start and suit.start != order:
                    notes.append(f"It replaces the start in {suit.start.hex}.")
                suit.start = order
        if actions:
            suit.actions = actions
            gave_more = read.standing is not None or len(actions) < len(read.orders)
            suit.sources.append(_Source(len(self._lines), sender, is_quoted, gave_more))
            notes.append(warnings.of_actions(self._arena, player_id, suit.start, actions[0]))
        if read.standing:
            notes.append(warnings.of_standing(self._arena, player_id, read.standing))
        suit.standing = read.standing or suit.standing
        self._lines.append(replace(line, note=" ".join(note for note in notes if note)))

    def _make_way(self, suit: _Suit, actions: list[Order], number: int) -> str:
        """Marks the suit's earlier lines, and returns the note for the new one."""
        last = suit.sources[-1].place
        latest = self._lines[last]
        if len(actions) > len(suit.actions) and actions[: len(suit.actions)] == suit.actions:
            self._lines[last] = replace(latest, note=f"Line {number} adds to it.")
            return f"It adds to line {latest.number}."
        for source in suit.sources:
            earlier = self._lines[source.place]
            if source.gave_more:
                self._lines[source.place] = replace(earlier, note=f"Its actions are replaced by line {number}.")
            else:
                self._lines[source.place] = replace(earlier, kind="replaced", note=f"Replaced by line {number}.")
        suit.sources.clear()
        return f"It replaces line {latest.number}."
