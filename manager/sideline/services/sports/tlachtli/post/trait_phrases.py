"""Reading what follows "use": a trait, and when to spend it."""

from sideline.rules.players import Player
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli.orders import Occasion, TraitOrder
from sideline.rules.traits import BENNIE
from sideline.rules.wording import listed
from sideline.services.sports.tlachtli.post import names, wording
from sideline.services.sports.tlachtli.post.words import Cursor, Words

_OCCASIONS: dict[Occasion, tuple[str, ...]] = {
    "shots": ("shots at goal", "shots", "shot", "shooting", "goals", "goal", "shoot", "score"),
    "attacks": ("attacks", "attack", "hits", "strikes"),
    "blocks": ("blocks", "block", "blocking"),
    "dodges": ("dodges", "dodge", "dodging", "parries", "defence", "defense"),
    "anything": ("anything", "everything", "any roll", "all"),
}
HOW_TO_STOP = f"Write “{wording.NO_TRAITS}”, and after it “use” for any trait that is still wanted."


def is_denial(words: Words, player: Player) -> bool:
    """Returns whether these words set out to stop the use of one trait, as in "don't use Shy"."""
    cursor = Cursor(words)
    if not cursor.take("dont", "do not", "never", "stop", "no more", "no"):
        return False
    cursor.skip("use", "using", "spend", "spending", "the", "my", "any")
    return bool(cursor.take("traits") or names.on_a_card(wording.trait_names(player), "trait").take(cursor))


def read(words: Cursor, player: Player) -> list[TraitOrder]:
    own = wording.trait_names(player)
    traits = names.on_a_card(own, "trait")
    found = traits.take(words)
    if not found and words.take("the", "my", "a"):
        found = traits.take(words)
    if len(found) != 1:
        has = listed(name for name in own if name != BENNIE) or "none"
        raise Refusal(f"Name one of the traits of {player.name}, who has {has}.")
    if not words.take("on", "for", "to", "when"):
        return [TraitOrder(found[0], "anything")]
    occasions = [_occasion(words)]
    # "and block" is an order of its own.
    while words.word == "and" and words.rest[1:2] in [(occasion,) for occasion in _OCCASIONS]:
        words.advance()
        occasions.append(_occasion(words))
    return [TraitOrder(found[0], occasion) for occasion in occasions]


def _occasion(words: Cursor) -> Occasion:
    words.take("the", "my", "a")
    for occasion, spellings in _OCCASIONS.items():
        if words.take(*spellings):
            return occasion
    raise Refusal("A trait is used on shots, attacks, blocks, dodges or anything.")
