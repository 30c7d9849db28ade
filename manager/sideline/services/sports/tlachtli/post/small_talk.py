"""Telling small talk from a line that was meant as an order, which must not be lost without a word."""

from collections.abc import Collection
from itertools import pairwise

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.court import Hex
from sideline.services.sports.tlachtli.post import qualifiers
from sideline.services.sports.tlachtli.post.names import NOBODY, Names
from sideline.services.sports.tlachtli.post.phrases import VERBS, Phrases
from sideline.services.sports.tlachtli.post.words import Cursor, Words, after_the_last_colon, is_hex

_MOST_WORDS = 12  # before an order that is tucked into a sentence, and in it
_SEVERAL = ("all", "both", "everyone", "everybody")
_TAKING_BACK = ("cancel", "ignore", "scratch", "forget")
_PLAY_WORDS = {*VERBS, *qualifiers.PLAY_WORDS} - {"always", "never"}
_EVERYDAY = ("go", "get", "wait", "start", "use", "put", "send", "hang", "hold", "same", "head", "sit")
_OWN_SUIT = ("mine", "my guy", "my suit", "my pilot", "my turn", "my orders", "this round", "last round", "same again")
_REACTIONS = (
    *qualifiers.LAUGHTER, "nice", "ok", "okay", "cool", "good", "great", "luck", "gl", "gg", "thanks", "thx",
    "wow", "yes", "yeah", "yep", "brutal", "bold", "done", ",",
)  # fmt: skip
_LEAD_INS = ("sorry", "oops", "actually", "correction", "oh", "and", "suit", "number", "no")
_BEFORE_THE_SUIT = "The words before the suit could not be read. Give each suit a line that begins with it."
_HOW = "If this is an order, begin it with the suit's number and what to do, as in “7: move 1408”."


def speaks_of_play(words: Words) -> bool:
    return any(word.removesuffix(ending) in _PLAY_WORDS for word in words for ending in ("", "s", "es"))


def is_a_reaction(said: Words) -> bool:
    return all(word in _REACTIONS for word in said)


def may_be_for_own_suit(said: Words) -> bool:
    """A player has one suit, and so often leaves out its name."""
    if qualifiers.has(said, *_OWN_SUIT, "bennie", "traits"):
        return True
    play = tuple(word for word in said if word not in _EVERYDAY)
    return speaks_of_play(play) and Cursor(said).take("i", "ill", "id", "can i", "let me", "oh and", "and", "then")


class SmallTalk:
    def __init__(self, suits: Names[int], phrases: dict[int, Phrases], court: Collection[Hex]) -> None:
        self._hexes = {str(spot) for spot in court}
        self._suits = suits
        self._phrases = phrases  # by pilot

    def check(self, words: Words) -> None:
        """Refuses a line that gave no suit an order, if it looks as though it was meant to."""
        said = after_the_last_colon(words)
        if words[-1:] == (":",) and words[:-1] and self._suits.ending(words[:-1]) == words[:-1]:
            raise Refusal("Write a suit's orders on the same line as its number.")
        if self._names_no_suit(said):
            raise Refusal("It names no suit. Begin with one's number, as in “7: move 1408”.")
        if self._hides_a_hex(said) or self._ends_in_an_order(words):
            raise Refusal(_HOW)
        if "orders" in said and any(word in _TAKING_BACK for word in said):
            raise Refusal("To take a suit's orders back, write its number and “cancel”, as in “7: cancel”.")
        if self.named_in(said, by_number=True) and speaks_of_play(said):
            raise Refusal(_HOW)

    def check_beside(self, words: Words, order_line: int | None, *, is_next: bool) -> None:
        """Refuses talk that may change an order. `order_line` gave the latest, and `is_next` says it is just above."""
        said = after_the_last_colon(words)
        opening = Cursor(said)
        is_proviso = opening.take(*qualifiers.CONDITIONS, *qualifiers.OTHERWISE)
        is_no = opening.take("no", "nope", "nah", *qualifiers.DENIALS)
        if order_line is not None:
            goes_on = is_next and (is_proviso or is_no or speaks_of_play(said))
            if goes_on or self._has_a_hex(said) or qualifiers.has(said, *qualifiers.TAKING_BACK):
                raise Refusal(
                    f"If this changes an order, as on line {order_line}, write the suit's whole line again,"
                    " or its number and “cancel”. Until then the order stands."
                )
        if is_proviso and (self.named_in(said, by_number=True) or speaks_of_play(said)):
            raise Refusal(qualifiers.ONLY_A_CHANCE)
        if self._has_a_hex(said) or ("%" in said and "100" not in said):
            raise Refusal(_HOW)

    def check_opening(self, words: Words) -> None:
        """Refuses an order if what comes before its suit is more than a sender and a date."""
        has_round = any(word in ("round", "rd", "r") and after.isdecimal() for word, after in pairwise(words))
        if has_round:
            raise Refusal("Put the round on a line of its own, above the orders.")
        is_order = any(word in VERBS and word not in ("wait", "cancel") for word in words)
        said = after_the_last_colon(words)
        if is_order or qualifiers.qualifies(words) or qualifiers.has(said, *qualifiers.MUSING) or self._has_a_hex(said):
            raise Refusal(_BEFORE_THE_SUIT)

    def check_no_suit_is_dropped(self, opening: Words, player_id: int) -> None:
        """Refuses "4/7: guard" and its like, where only the last suit would get an order."""
        said = after_the_last_colon(opening)
        names_another = any(key != player_id for key in self.named_in(said, by_number=True))
        ends_a_list = said[-1:] == ("and",) and any(word not in (*_REACTIONS, "oh") for word in said[:-1])
        if names_another or ends_a_list:
            raise Refusal("It seems to be for more than one suit. Give each its own line, or begin as in “4 and 9:”.")
        if speaks_of_play(tuple(word for word in said if word not in _EVERYDAY)):  # "Izzy covers the hoop, 9: guard"
            raise Refusal(_BEFORE_THE_SUIT)

    def passed_over(self, opening: Words, *, has_time: bool) -> str:
        """Returns any talk before a line's first suit. No check catches every order in it, so the GM is shown it."""
        said = after_the_last_colon(opening)
        if not has_time and self.named_in(opening):  # "Izel: Atl: guard" may have no sender
            said = opening
        if all(word in (*_REACTIONS, *_LEAD_INS) for word in said):
            return ""
        return " ".join(word for word in said if word.isalnum())

    def may_use_a_nickname(self, said: Words) -> bool:
        """Returns whether all but the first word is an order, as in "Izzy goes to the ball"."""
        return len(said) <= _MOST_WORDS and any(
            phrases.reads_as_actions(said[1:]) for phrases in self._phrases.values()
        )

    def named_in(self, words: Words, *, by_number: bool = False) -> list[int]:
        """Returns the suits that are named. A number may be anything, so it counts only first, or if asked."""
        named = []
        for place, word in enumerate(words):
            if by_number or place == 0 or not word.isdecimal():
                named += self._suits.take(Cursor(words[place:]))
        return [key for key in dict.fromkeys(named) if key != NOBODY]

    def _has_a_hex(self, words: Words) -> bool:
        return any(word in self._hexes for word in words)

    def _names_no_suit(self, said: Words) -> bool:
        anyone = self._phrases.values()
        if any(phrases.reads_as_standing(said) for phrases in anyone):
            return True
        if any(map(is_hex, said)) or said[:4] == ("go", "to", "the", "ball") or "%" in said:
            return any(phrases.begins_an_order(said) for phrases in anyone)
        return len(said) <= _MOST_WORDS and any(phrases.reads_as_actions(said) for phrases in anyone)

    def _hides_a_hex(self, words: Words) -> bool:
        """Returns whether a suit's name is followed by a hex, with or without an order between them."""
        if not any(map(is_hex, words)):
            return False
        for place in range(min(len(words), _MOST_WORDS)):
            cursor = Cursor(words[place:])
            if self._suits.take(cursor):
                cursor.skip("to", "should", "will", "can")
                if cursor.word in VERBS and any(map(is_hex, cursor.rest[:4])):
                    return True
                if place == 0 and is_hex(cursor.word):  # further on, it may be a date's end
                    return True
        return False

    def _ends_in_an_order(self, words: Words) -> bool:
        """Returns whether a suit is named, and the line ends with something that it could be told to do."""
        words = words[-_MOST_WORDS:]
        for place, word in enumerate(words):
            cursor = Cursor(words[place:])
            named = [key for key in self._suits.take(cursor) if key != NOBODY]
            if word in _SEVERAL:
                named = list(self._phrases)
            if word.isdecimal() and len(words) - place > len(after_the_last_colon(words)):
                continue  # part of a date or a telephone number
            if named and self._has_an_order(named[0], cursor.rest):
                return True
        return False

    def _has_an_order(self, player_id: int, words: Words) -> bool:
        for place, word in enumerate(words):
            rest = (word.removesuffix("ing"), *words[place + 1 :])
            if self._phrases[player_id].reads_as_actions(rest):
                return True
        return False
