"""Reading everyone's orders out of what was pasted, and saying how each line was read."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.orders import SuitOrders
from sideline.rules.wording import listed
from sideline.services.sports.tlachtli.post import chat, headings, names, qualifiers, report, small_talk
from sideline.services.sports.tlachtli.post.headings import Heading
from sideline.services.sports.tlachtli.post.order_book import Line, OrderBook, Read
from sideline.services.sports.tlachtli.post.phrases import VERBS, Phrases
from sideline.services.sports.tlachtli.post.small_talk import SmallTalk
from sideline.services.sports.tlachtli.post.words import Cursor, Words, after_the_last_colon, is_hex, up_to, words_of

MOST_CHARACTERS = 20_000
MOST_ORDERS = 6  # for one suit. Aims that are passed over take no action, so more than two can be of use
_ADDING = ("then", "and", "also")  # a line that begins so goes on from the suit's last
_CORRECTING = ("sorry", "oops", "actually", "correction", "ok", "okay", "no wait", "wait")
_EVERYONE = (("all",), ("everyone",), ("everybody",), ("team",))


class Reading(NamedTuple):
    lines: tuple[Line, ...]
    orders: tuple[SuitOrders, ...]
    taken_starts: list[int]  # the numbers of the lines whose suits will not get their starting hexes
    refusals: dict[int, str]  # why, for each suit whose last line changed nothing


class _Part(NamedTuple):
    """A suit's name and its phrases."""

    subject: Words
    phrases: Words
    is_sentence: bool = False  # it has no colon


def why_too_long(characters: int) -> str | None:
    if characters <= MOST_CHARACTERS:
        return None
    return f"That comes to {characters:,} characters, and a round's orders are at most {MOST_CHARACTERS:,}."


def read(arena: Arena, text: str) -> Reading:
    if reason := why_too_long(len(text)):
        raise Refusal(reason)
    reader = _Reader(arena)
    lines = text.splitlines()
    placed = zip(lines, chat.rounds_gone_by(lines), chat.in_earlier_mail(lines), strict=True)
    for number, (line, gone_by, is_earlier_mail) in enumerate(placed, 1):
        if line.strip():
            reader.read(Line(number, line.strip(), "chat"), gone_by, is_earlier_mail=is_earlier_mail)
    orders = tuple(
        SuitOrders(key, (suit.start, *suit.actions) if suit.start else tuple(suit.actions), suit.standing)
        for key, suit in reader.book.suits.items()
    )
    taken_starts = reader.book.warn_of_starts()
    return Reading(tuple(reader.lines), orders, taken_starts, reader.refusals)


class _Reader:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._match = arena.match
        self._names = names.suits(arena.match)
        self._teams = names.teams(arena.match)
        self._heading = Heading()
        self._is_heading_used = False
        self.lines: list[Line] = []
        self.refusals: dict[int, str] = {}
        self.book = OrderBook(arena, self.lines)
        phrases = {key: self._phrases(key) for key in arena.match.figures}
        self._small_talk = SmallTalk(self._names, phrases, arena.court.hexes)
        self._sender: Words = ()  # if the chat says
        self._stamp: Words = ()  # what the chat put at the start of this line
        self._order_line: int | None = None  # the number of the latest that gave an order
        self._order_lines: dict[Words, int] = {}  # the same, by sender
        self._follows_order = False  # with nothing said since

    def read(self, line: Line, gone_by: int | None, *, is_earlier_mail: bool) -> None:
        """`gone_by` is the round that the line must be for, because that round's report comes after it."""
        if chat.round_reported(line.text):
            self._heading = Heading()
            self.lines.append(line)
            return
        tidy = chat.tidy(line.text)
        is_quoted = tidy.is_quoted or is_earlier_mail
        self._stamp = chat.stamp_of(line.text)
        if tidy.is_break:
            self._follows_order, self._sender = False, ()
            self._heading = Heading()
            return
        if tidy.begins_message:
            if self._sender and tidy.sender != self._sender:
                self._follows_order = False
            self._sender = tidy.sender
        if tidy.begins_message and self._is_heading_used:  # it may be somebody else's
            self._heading = self._heading._replace(side=None)
        found = headings.find(words_of(tidy.text), self._teams)
        if found:
            self._take_heading(line, found[0])
        heading = self._heading._replace(round=gone_by if self._heading.round is None else self._heading.round)
        why_not = heading.why_not(self._match)
        try:
            reads, left_out = self._read_with_asides(tidy)
            self.book.check_remarks(reads, words_of(tidy.text), self._sender)
        except Refusal as refusal:
            self._refuse(line, tidy, why_not or str(refusal), is_quoted=is_quoted)
            return
        if reads:
            self._is_heading_used = True
        if reads and why_not:
            self._refuse(line, tidy, why_not, is_quoted=is_quoted)
            return
        if reads and (talk := self._small_talk.passed_over(reads[0].opening, has_time=tidy.begins_message)):
            left_out = f"{talk} … {left_out}".strip()
        for read in reads:
            noted = replace(line, note=f"Left out: “{left_out}”" if left_out else "")
            self.book.keep(noted, read, self._sender, is_quoted=is_quoted)
            self.refusals.pop(read.player_id, None)
            self._order_line = line.number
            self._follows_order = True
            self._order_lines[self._sender] = line.number
        if not reads and not found:
            self.lines.append(self._as_talk(line, tidy))

    def _refuse(self, line: Line, tidy: chat.ChatLine, why: str, *, is_quoted: bool) -> None:
        """Marks a line, and keeps the reason for any suit that it was plainly meant for."""
        self._is_heading_used = True
        self.lines.append(replace(line, kind="refused", meaning=why))
        if is_quoted:
            return
        for part in self._parts(self._with_team_joined(words_of(tidy.text))):
            with suppress(Refusal):  # it may name no suit that takes orders
                player_id = self._meant(part.subject)[0]
                may_be_a_cheer = part.is_sentence and player_id in self.book.suits
                if self._named(part.subject) and not may_be_a_cheer:
                    self.refusals[player_id] = why

    def _as_talk(self, line: Line, tidy: chat.ChatLine) -> Line:
        """No list of words catches every order, so talk that names a suit or follows an order is pointed out too."""
        words = words_of(tidy.with_asides)
        said = after_the_last_colon(words)
        own_line = self._order_lines.get(self._sender, self._order_line)
        try:
            self._small_talk.check_beside(words, own_line, is_next=self._follows_order)
        except Refusal as refusal:
            return replace(line, kind="refused", meaning=str(refusal))
        if not words or (tidy.begins_message and ":" not in words):  # a sender and a time, above the message
            return line
        if small_talk.is_a_reaction(said):
            return line
        note = f"It does not change the order on line {self._order_line}." if self._follows_order else ""
        self._follows_order = False
        if small_talk.may_be_for_own_suit(said) or self._small_talk.may_use_a_nickname(said):
            note = "If this is an order, begin it with the suit's number."
        opening = tidy.sender if tidy.begins_message else words[:2]  # a date's day is no suit's number
        named = self._small_talk.named_in(said) or self._small_talk.named_in(opening)
        named = [key for key in named if not self._arena.is_automatic(key)]
        if named:
            note = f"It names {listed(self._match.figures[key].name for key in named)}, but gives no order."
        return replace(line, note=note)

    def _take_heading(self, line: Line, heading: Heading) -> None:
        if heading.match_id is None and heading.round is None:
            heading = self._heading._replace(side=heading.side)
        self._heading = heading
        self._is_heading_used = False
        if reason := heading.why_not(self._match):
            self.lines.append(replace(line, kind="refused", meaning=reason))
        else:
            whose = "" if heading.side is None else f" from {self._match.teams[heading.side]}"
            self.lines.append(replace(line, kind="heading", meaning=f"This round's orders{whose}"))

    def _read_with_asides(self, tidy: chat.ChatLine) -> tuple[list[Read], str]:
        """Also returns what was left out."""
        reads, left_out = self._read_without_small_talk(tidy.text)
        if not reads or not tidy.asides:
            return reads, left_out
        if whole := self._read_if_possible(tidy.with_asides):
            return whole, left_out
        qualifiers.check_aside(words_of(tidy.asides))
        return reads, f"{tidy.asides} {left_out}".strip()

    def _read_without_small_talk(self, text: str) -> tuple[list[Read], str]:
        """Also returns the sentences that were dropped from the line's end to make sense of it."""
        try:
            return self._read_orders(text), ""
        except Refusal:
            before, last = chat.last_sentence(text)
            left_out = last
            for _ in range(3):
                said = words_of(last)
                if not before or any(word.isdecimal() or word in VERBS for word in said):
                    break
                if qualifiers.qualifies(said) or qualifiers.has(said, *qualifiers.TAKING_BACK):
                    break
                if reads := self._read_if_possible(before):
                    return reads, left_out
                before, last = chat.last_sentence(before)
                left_out = f"{last} {left_out}"
            raise

    def _read_if_possible(self, text: str) -> list[Read]:
        try:
            return self._read_orders(text)
        except Refusal:
            return []

    def _read_orders(self, text: str) -> list[Read]:
        """Returns nothing for small talk, and refuses what was meant as an order but cannot be read."""
        words = words_of(text)
        if found := headings.find(words, self._teams):
            words = found[1]
        reads: list[Read] = []
        joined = self._with_team_joined(words)
        unread: list[_Part] = []
        for part in self._parts(joined):
            read = self._read_part(part)
            if not read and (reads or self._is_no_sender(part, joined)):
                unread.append(part)
            if read and not reads:
                opening = up_to(joined, part.subject, part.phrases)
                self._small_talk.check_opening(opening)
                opening = self._after_stamp(opening)
                self._small_talk.check_no_suit_is_dropped(opening, read[0].player_id)
                read[0] = read[0]._replace(opening=opening)
            reads += read
        if reads and unread:
            whose = " ".join(unread[0].subject).title()
            raise Refusal(f"The part for {whose} could not be read. Give each suit its own line, with its order.")
        acting = [read.player_id for read in reads if read.actions and not read.is_for_team]
        if len(set(acting)) < len(acting):
            raise Refusal("It names a suit twice. Name it once, with a comma between its actions.")
        if reads:
            qualifiers.check_signs(text)
        else:
            self._small_talk.check(words)
        return reads

    def _is_no_sender(self, part: _Part, line: Words) -> bool:
        """A name and a colon ahead of the orders may be only who sent them, as in "Izel:" or "Player 4:"."""
        before = self._after_stamp(up_to(line, (*part.subject, ":"), part.phrases))
        is_bare_number = part.subject[-1].isdecimal() and not after_the_last_colon(before)
        return small_talk.speaks_of_play(part.phrases) or (is_bare_number and bool(self._named(part.subject)))

    def _with_team_joined(self, words: Words) -> Words:
        """Reads "Eagles: 7" as "Eagles 7"."""
        for place, word in enumerate(words[:-1]):
            if word == ":" and words[place + 1].isdecimal() and (team := self._teams.ending(words[:place])):
                cursor = Cursor((*team, words[place + 1]))
                if names.NOBODY not in self._names.take(cursor) and not cursor.rest:
                    return (*words[:place], *words[place + 1 :])
        return words

    def _parts(self, words: Words) -> list[_Part]:
        """Splits a line at each name that has a colon after it. What comes before the first is a sender or a date."""
        starts: list[tuple[int, int]] = []
        after = 0
        for place, word in enumerate(words):
            if word == ":":
                if subject := self._subject_ending(words[after:place]):
                    starts.append((place - len(subject), place))
                after = place + 1
        if not starts:
            return self._part_without_colon(words[after:])
        ends = [*(start for start, _ in starts[1:]), len(words)]
        parts = [
            _Part(words[start:colon], words[colon + 1 : end]) for (start, colon), end in zip(starts, ends, strict=True)
        ]
        parts[:0] = [_Part(subject, parts[0].phrases) for subject in self._listed_before(words[: starts[0][0]])]
        last = parts[-1]
        if not last.subject[-1].isdecimal() and (inner := self._part_without_colon(last.phrases)):
            parts[-1:] = inner  # the sender has a pilot's or a team's name
        return parts

    def _listed_before(self, words: Words) -> list[Words]:
        """Returns the other suits of "4, 7 and 9:", given the words before the 9."""
        cursor = Cursor(after_the_last_colon(self._after_stamp(words)))
        subjects = []
        while rest := cursor.rest:
            is_named = self._names.take(cursor)
            subjects.append(rest[: len(rest) - len(cursor.rest)])
            if not is_named or not cursor.take(", and", ",", "and"):
                return []
        return subjects

    def _after_stamp(self, opening: Words) -> Words:
        """A date's day is no suit's number, and a sender may have a pilot's name."""
        is_stamped = opening[: len(self._stamp)] == self._stamp[: len(opening)]
        return opening[len(self._stamp) :] if is_stamped else opening

    def _subject_ending(self, words: Words) -> Words:
        if words[-1:] in _EVERYONE and (len(words) == 1 or words[-2] == ","):
            return words[-1:]
        if words[-2:-1] in (("round",), ("match",)) and words[-1].isdecimal() and len(self._names.ending(words)) < 2:
            return ()
        suit = self._names.ending(words)
        team = self._teams.ending(words)
        if not suit and not team and words and words[-1].isdecimal() and len(words[-1]) <= 2:
            return words[-1:]
        return team if len(team) > len(suit) else suit

    def _part_without_colon(self, words: Words) -> list[_Part]:
        if qualifiers.has(words, *qualifiers.LAUGHTER) and not any(map(is_hex, words)):  # "Atl just waits lol"
            return []
        cursor = Cursor(words)
        cursor.skip(",", *_CORRECTING)
        cursor.take("suit", "number", "no")
        named = cursor.rest
        found = [key for key in self._names.take(cursor) if key != names.NOBODY]
        if not found or not self._phrases(found[0]).begins_an_order(cursor.rest):
            return []
        return [_Part(named[: len(named) - len(cursor.rest)], cursor.rest, is_sentence=True)]

    def _phrases(self, player_id: int) -> Phrases:
        suit = self.book.suits.get(player_id)
        standing = suit.standing if suit and suit.standing else report.standing_of(self._match, player_id)
        return Phrases(self._arena, self._names, player_id, standing)

    def _read_part(self, part: _Part) -> list[Read]:
        is_numbered = part.subject[-1].isdecimal()
        if not any(word.isalnum() for word in part.phrases):
            return []
        try:
            return [self._read_for(player_id, part) for player_id in self._meant(part.subject)]
        except Refusal:
            cursor = Cursor(part.subject)
            found = [key for key in self._names.take(cursor) if key != names.NOBODY]
            sounds_like_one = self._phrases((found or list(self._match.figures))[0]).begins_an_order(part.phrases)
            if sounds_like_one or (is_numbered and found) or any(map(is_hex, part.phrases)):
                raise
            return []

    def _read_for(self, player_id: int, part: _Part) -> Read:
        phrases = self._phrases(player_id)
        words = self._without_own_name(player_id, part.phrases)
        if words[0] in _ADDING and player_id in self.book.suits:
            phrases.orders += self.book.suits[player_id].actions
        phrases.read(words)
        if len(phrases.orders) > MOST_ORDERS:
            raise Refusal(f"A suit has two actions, and a line has at most {MOST_ORDERS} orders.")
        if not phrases.orders and not phrases.has_standing:
            raise Refusal("It gives no order.")
        standing = phrases.standing if phrases.has_standing else None
        return Read(player_id, phrases.orders, standing, part.is_sentence, not self._named(part.subject))

    def _without_own_name(self, player_id: int, words: Words) -> Words:
        """The page lists each suit as "7: Name", and some players begin their line so."""
        phrases = self._phrases(player_id)
        cursor = Cursor(words)
        if cursor.word.isdecimal() or phrases.begins_an_order(words) or self._names.take(cursor) != [player_id]:
            return words
        cursor.skip(",")
        if not cursor.rest:
            raise Refusal("Write a suit's orders on the same line as its number.")
        return cursor.rest

    def _named(self, subject: Words) -> list[int]:
        """Returns the suits that go by this name. A team's name is none's."""
        cursor = Cursor(subject)
        found = self._names.take(cursor)
        return [] if cursor.rest else found

    def _meant(self, subject: Words) -> list[int]:
        """Returns the one suit that is named, or a whole team's."""
        match = self._match
        found = self._named(subject)
        if not found:
            return self._whole_team(subject)
        playing = [key for key in found if any(key in squad for squad in match.squads)] or found
        if len(playing) > 1:
            own = [key for key in playing if match.side_of(key) == self._heading.side]
            playing = own or [key for key in playing if not self._arena.is_automatic(key)] or playing
        player_id = names.only(match, playing)
        name = match.figures[player_id].name
        if not any(player_id in squad for squad in match.squads):
            raise Refusal(f"{name} has left the match.")
        if self._arena.is_automatic(player_id):
            raise Refusal(f"The computer flies {name}. To take orders, hand the suit to the table in the Match menu.")
        return [player_id]

    def _whole_team(self, subject: Words) -> list[int]:
        if subject[-1].isdecimal() and not self._teams.ending(subject):
            raise Refusal(f"There is no suit {subject[-1]} in this match.")
        match = self._match
        table = [key for squad in match.squads for key in squad if not self._arena.is_automatic(key)]
        sides = set(self._teams.take(Cursor(subject)))
        if not sides:
            sides = {match.side_of(key) for key in table} if self._heading.side is None else {self._heading.side}
        if len(sides) != 1 or match.is_free_for_all:
            raise Refusal("Say which team or suit this is for.")
        if team := [key for key in table if match.side_of(key) in sides]:
            return team
        raise Refusal("The computer flies that team. To take orders, hand it to the table in the Match menu.")
