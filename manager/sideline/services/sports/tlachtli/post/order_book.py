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
    replaces: str = ""  # which earlier orders give way to it, for the GM to check
    struck: str = ""  # its actions, if a later line has replaced them and the rest still holds


class Read(NamedTuple):
    """What one line tells one suit."""

    player_id: int
    orders: list[Order]
    standing: Standing | None
    is_sentence: bool  # with no colon after the suit
    is_for_team: bool
    opening: Words = ()  # what the line has before its first suit, less the chat's date and time

    @property
    def actions(self) -> list[Order]:
        return [order for order in self.orders if order.kind != "start"]


class _Source(NamedTuple):
    """A line that gave a suit an order."""

    place: int  # in the reading
    sender: Words
    is_quoted: bool
    rest: str  # its starting hex and standing orders, in words
    left_out: str  # the note on any words that were not read


@dataclass
class _Suit:
    start: Order | None = None
    actions: list[Order] = field(default_factory=list)
    standing: Standing | None = None
    sources: list[_Source] = field(default_factory=list)  # of its actions. Each adds to the one before
    start_source: _Source | None = None
    standing_source: _Source | None = None

    def standing_undone_by(self, read: Read) -> _Source | None:
        """Returns the line whose standing orders this one changes, rather than adds to."""
        if not self.standing or not read.standing:
            return None
        keeps_blocks = self.standing.block_at in (None, read.standing.block_at)
        keeps_traits = set(self.standing.traits) <= set(read.standing.traits)
        return None if keeps_blocks and keeps_traits else self.standing_source

    def overruled_by(self, read: Read) -> _Source | None:
        """Returns the line whose actions or standing orders this one changes."""
        if self.sources and read.actions and read.actions != self.actions:
            return self.sources[-1]
        return self.standing_undone_by(read)


class OrderBook:
    def __init__(self, arena: Arena, lines: list[Line]) -> None:
        """Adds each order to `lines`, and marks there the ones that it replaces."""
        self._arena = arena
        self._lines = lines
        self.suits: dict[int, _Suit] = {}

    def check_remarks(self, reads: Sequence[Read], words: Words, sender: Words) -> None:
        """Refuses a sentence or a team's line that would change an order, if it may be only a cheer or advice."""
        has_figures = any(word.isdecimal() for word in after_the_last_colon(words))
        is_deliberate = has_figures or qualifiers.has(words, "sorry", *qualifiers.TAKING_BACK)
        for read in reads:
            suit = self.suits.get(read.player_id)
            if not suit or not (read.is_sentence or read.is_for_team):
                continue
            source = suit.overruled_by(read)
            if not source and read.is_sentence and read.standing and suit.sources and sender != suit.sources[-1].sender:
                source = suit.sources[-1]  # standing orders for somebody else's suit
            if not source or source.is_quoted or (is_deliberate and sender == source.sender):
                continue
            remedy = "If it is the suit's new order, put a colon after the suit."
            if read.is_for_team:
                remedy = "If it is an order, name the suits that it is for, as in “4 and 9:”."
            raise Refusal(f"It may be only a cheer or advice, so line {self._number(source)} stands. {remedy}")

    def keep(self, line: Line, read: Read, sender: Words, *, is_quoted: bool) -> None:
        player_id, match = read.player_id, self._arena.match
        suit = self.suits.setdefault(player_id, _Suit())
        actions = read.actions
        starts = [order for order in read.orders if order.kind == "start"]
        meaning = report.orders_words(match, read.orders, read.standing)
        line = replace(line, kind="order", meaning=meaning, player_id=player_id)
        standing_undone = suit.standing_undone_by(read)
        start_undone = suit.start_source if starts and starts[-1] != suit.start else None
        for earlier in (*suit.sources[-1:], standing_undone, start_undone):
            if is_quoted and earlier and not earlier.is_quoted:  # as below the answer in an e-mail
                note = f"It is only quoted, so line {self._number(earlier)} stands."
                self._lines.append(replace(line, kind="replaced", note=note))
                return
        notes = [line.note, "It is only quoted, so check that it is still meant." if is_quoted else ""]
        replaces = []
        if actions and suit.sources:
            latest = suit.sources[-1]
            if len(actions) > len(suit.actions) and actions[: len(suit.actions)] == suit.actions:
                self._add_note(latest, f"Line {line.number} adds to it.")
                notes.append(f"It adds to line {self._number(latest)}.")
            elif actions == suit.actions:
                notes.append(f"It repeats line {self._number(latest)}.")
            else:
                replaces.append(self._replacing(latest, report.orders_words(match, suit.actions, None), sender))
                notes.append(self._left_out(suit, None if starts else suit.start, read))
                self._strike_out(suit, line.number)
        if start_undone and suit.start:
            replaces.append(self._replacing(start_undone, report.order_words(match, suit.start), sender))
            self._add_note(start_undone, f"Its starting hex is replaced by line {line.number}.")
        if standing_undone and suit.standing:
            replaces.append(self._replacing(standing_undone, ", ".join(report.standing_words(suit.standing)), sender))
            self._add_note(standing_undone, f"Its standing orders are changed by line {line.number}.")
        rest = report.orders_words(match, starts, read.standing)
        source = _Source(len(self._lines), sender, is_quoted, rest, line.note)
        if starts:
            suit.start, suit.start_source = starts[-1], source
        if actions:
            suit.actions = actions
            suit.sources.append(source)
            notes.append(warnings.of_actions(self._arena, player_id, suit.start, actions[0]))
        if read.standing:
            suit.standing, suit.standing_source = read.standing, source
            notes.append(warnings.of_standing(self._arena, player_id, read.standing))
        self._lines.append(replace(line, note=" ".join(note for note in notes if note), replaces=" ".join(replaces)))

    def warn_of_starts(self) -> list[int]:
        """Notes each starting hex that is taken, once every line has been read. Returns those lines' numbers."""
        starts = {key: suit.start.hex for key, suit in self.suits.items() if suit.start and suit.start.hex}
        numbers = set()
        for player_id, warning in warnings.of_starts(self._arena, starts).items():
            if source := self.suits[player_id].start_source:
                self._add_note(source, warning)
                numbers.add(self._number(source))
        return sorted(numbers)

    def _number(self, source: _Source) -> int:
        return self._lines[source.place].number

    def _add_note(self, source: _Source, note: str) -> None:
        earlier = self._lines[source.place]
        self._lines[source.place] = replace(earlier, note=f"{earlier.note} {note}".strip())

    def _replacing(self, source: _Source, old: str, sender: Words) -> str:
        whose = ", from another sender" if sender and source.sender and sender != source.sender else ""
        return f"It replaces “{old}” on line {self._number(source)}{whose}."

    def _left_out(self, suit: _Suit, start: Order | None, read: Read) -> str:
        """A player who sends the whole line again may think that what it leaves out is gone."""
        standing = None if read.standing else suit.standing
        kept = report.orders_words(self._arena.match, [start] if start else [], standing)
        return f"Still in force: {kept}." if kept else ""

    def _strike_out(self, suit: _Suit, number: int) -> None:
        """Marks the lines whose actions give way to those on line `number`."""
        old = report.orders_words(self._arena.match, suit.actions, None)
        for source in suit.sources:
            earlier = self._lines[source.place]
            if source.rest:
                note = f"Its actions are replaced by line {number}. {source.left_out}".strip()
                self._lines[source.place] = replace(earlier, meaning=source.rest, struck=old, note=note)
            else:
                note = f"Replaced by line {number}. {source.left_out}".strip()
                self._lines[source.place] = replace(earlier, kind="replaced", note=note)
        suit.sources.clear()
