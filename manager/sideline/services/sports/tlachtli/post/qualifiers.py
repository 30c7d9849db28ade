"""The words and signs that can turn an order into something else, and so are never passed over."""

import re

from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.orders import Order
from sideline.services.sports.tlachtli.post.words import Cursor, Words

TAKING_BACK = (
    "cancel", "ignore", "scratch", "scrap", "forget", "disregard", "belay", "undo", "nvm", "never mind", "nevermind",
    "jk", "kidding", "meant", "i mean", "make that", "make it", "instead", "rather", "actually", "correction", "typo",
    "oops", "whoops", "wrong", "second thought", "second thoughts", "my mind", "change", "swap", "switch", "no wait",
    "wait no", "hold on", "hold off", "hang on", "or not", "that back", "other way", "strike that",
)  # fmt: skip
CONDITIONS = ("if", "unless", "only", "when", "once", "until", "provided", "assuming", "in case", "as long as")
OTHERWISE = ("otherwise", "else", "or", "but", "except", "failing that")
DENIALS = ("not", "dont", "never", "shouldnt", "wont")
OTHER_ROUNDS = ("next round", "last round", "next turn", "last turn", "next time", "last time", "round after")
MUSING = ("maybe", "perhaps", "about", "said", "wrote", "could", "would", "might", "like", "e g", "eg", "example")
# What players say for an order, beyond the words that are read as one.
PLAY_WORDS = (
    "ball", "hoop", "stay", "hold", "hang", "head", "put", "send", "grab", "get", "smash", "bash", "punch", "kick",
    "mark", "cover", "follow", "charge", "rush", "retreat", "advance", "protect", "stand", "sit", "score", "same",
)  # fmt: skip
LAUGHTER = ("lol", "lmao", "rofl", "ha", "haha", "hahaha", "heh", "hehe")
ONLY_A_CHANCE = "An order can depend only on a chance, as in “7: shoot at 30% or better, pass to 9”."
_ALWAYS_DONE = ("move", "ball", "goal", "suit", "aim", "guard")  # an aim, unlike these, can be passed over
_AT_MOST = re.compile(r"(?:[<≤⩽≠]|!=| -(?=\d))[\s=]*\d+\s*(?:%|per ?cent)|%\s*(?:[>≥]|-\s*(?:$|,))", re.IGNORECASE)
_NO_SIGN = re.compile("[❌❎🚫⛔🙅👎🛑✖✗✘]")


def has(words: Words, *phrases: str) -> bool:
    return any(Cursor(words[place:]).take(*phrases) for place in range(len(words)))


def qualifies(words: Words) -> bool:
    """Returns whether these words deny an order, put it off, or make it depend on something."""
    return has(words, *CONDITIONS, *DENIALS, *OTHER_ROUNDS)


def check_sequel(earlier: Order, between: Words, later: Words) -> None:
    """Refuses a second action that may be meant in place of the first, since the suit would do both."""
    if earlier.kind == "wait":
        raise Refusal("“wait” ends the suit's turn, so nothing can follow it. Write only what the suit is to do.")
    if has(between, "actually", "sorry", "instead") or later[0] == "cancel":
        raise Refusal("It seems to change its mind. Write only what the suit is to do.")
    if earlier.kind in _ALWAYS_DONE and has(between, *OTHERWISE, "if not"):
        raise Refusal(f"The suit would do both. {ONLY_A_CHANCE}")


def check_aside(words: Words) -> None:
    if words in (("if", "its", "free"), ("if", "free")):  # as every move supposes
        return
    if has(words, *CONDITIONS, *OTHERWISE):
        raise Refusal(ONLY_A_CHANCE)
    if has(words, *DENIALS, *OTHER_ROUNDS, *TAKING_BACK, "maybe", "perhaps"):
        raise Refusal("The words in brackets may change the order. Write what the suit is to do, without them.")


def check_signs(text: str) -> None:
    """Refuses an order with a sign that reverses it, since only its words are read."""
    if _AT_MOST.search(text):
        raise Refusal("A chance can only be the least that will do, as in “at 30% or better”.")
    if sign := _NO_SIGN.search(text):
        raise Refusal(f"{sign[0]} may mean “do not”. Write what the suit is to do, without it.")
    if text.rstrip().endswith("?"):
        raise Refusal("It reads as a question. If it is an order, leave out the question mark.")
