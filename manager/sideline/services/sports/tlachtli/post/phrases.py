"""Reading what follows a suit's name: its orders, and changes to its standing orders."""

from collections.abc import Callable
from difflib import get_close_matches
from itertools import groupby

from sideline.rules.refusal import Refusal
from sideline.rules.suits import Attack
from sideline.rules.tlachtli import maneuvers
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.court import Hex, parse_hex
from sideline.rules.tlachtli.maneuvers import MANEUVERS
from sideline.rules.tlachtli.orders import NEVER, Order, Standing, TraitOrder
from sideline.rules.wording import listed
from sideline.services.sports.tlachtli.post import names, qualifiers, trait_phrases
from sideline.services.sports.tlachtli.post.names import Names
from sideline.services.sports.tlachtli.post.words import KEYWORDS, Cursor, Words, is_hex

VERBS = (
    "move", "go", "run", "start", "aim", "guard", "wait", "shoot", "fire", "pass", "attack", "computer", "block",
    "never", "always", "use", "ram", "throw", "trip", "fetch", "chase", "hit", "tackle", "defend", "cancel",
)  # fmt: skip
_JOINS = ("then", "and", "else", "otherwise", "or", "now", "please", "thanks", "if not", ":")
_ASIDES = (
    "pls", "plz", "thx", "thank you", "lol", "haha", "gl", "hf", "good luck", "ok", "okay", "actually", "instead",
    "just", "first", "again", "stay and", "stay put and", "sorry", "should", "will", "if you can", "if possible",
    "also",
)  # fmt: skip
_OR_NEAR = ("or nearby", "or near it", "or near", "or close", "or thereabouts")
_EXACT = ("move", "ball", "goal", "suit")
_TO = ("to", "towards", "toward", "into", "in", "at", "on", "hex")
_GOAL = ("for goal", "for the goal", "at goal", "at the goal", "on goal", "goal", "at the hoop", "to the hoop")
_DEFEND = ("defend", "protect", "stay back", "go back to defend", "play defence", "play defense")
_OWN_GOAL = ("the goal", "our goal", "goal", "the hoop", "our hoop", "hoop")
_HOOP = ("the hoop", "our hoop", "hoop", "the goal")
_BALL = ("the ball", "ball", "it")
_NO_BLOCKS = ("never block", "block : never", "dont block", "do not block", "no blocks", "no blocking", "no block")
_COMPUTERS_BLOCKS = (
    "block as the computer would", "block computer decides", "block : computer decides", "computer decides blocks",
    "computer decides on blocks",
)  # fmt: skip


class Phrases:
    """Reads one suit's phrases into `orders` and `standing`, or refuses with the reason."""

    def __init__(self, arena: Arena, suits: Names[int], player_id: int, standing: Standing) -> None:
        self._arena = arena
        self._match = arena.match
        self._suits = suits
        self._me = player_id
        self._player = arena.sheets[player_id].player
        self._attacks = {attack.name: attack for attack in self._player.suit.attacks} if self._player.suit else {}
        self._attack_names = names.on_a_card(list(self._attacks), "weapon")
        self._words = Cursor(())
        self._between: Words = ()  # the small words since the last action
        self.orders: list[Order] = []
        self.standing = standing
        self.has_standing = False

    def begins_an_order(self, words: Words) -> bool:
        """Returns whether these words set out to be an order, even a misspelt one."""
        cursor = Cursor(words)
        cursor.skip(",", *_JOINS, *_ASIDES)
        self._make_a_command(cursor)
        if trait_phrases.is_denial(cursor.rest, self._player):
            return True
        is_verb = cursor.word != "im" and get_close_matches(cursor.word, VERBS, 1, 0.8)  # "I'm" is no slip for "aim"
        return bool(is_verb or cursor.take("same as", "same again") or self._attack_names.take(cursor))

    def reads_as_actions(self, words: Words) -> bool:
        """Returns whether all of these words are orders. "Wait" alone is as likely to be talk."""
        cursor = Cursor(words)
        cursor.skip(",", *_JOINS, *_ASIDES)
        self._make_a_command(cursor)
        if cursor.word not in (*VERBS, "get", "score") and not self._attack_names.take(cursor):
            return False  # without the slow search for what was meant
        self.orders = []
        try:
            self.read(words)
        except Refusal:
            return False
        return any(order.kind not in ("wait", "computer") for order in self.orders)

    def reads_as_standing(self, words: Words) -> bool:
        """Returns whether these words begin with a standing order."""
        self._words = Cursor(words)
        self._words.skip(",", "oh", *_JOINS, *_ASIDES)
        try:
            return self._standing_order()
        except Refusal:
            return False

    def _make_a_command(self, cursor: Cursor) -> None:
        """Reads "runs" as "run", and "punches" as "punch"."""
        if self._attack_names.take(Cursor(cursor.rest)):
            return
        for ending in ("s", "es"):
            stem = cursor.word.removesuffix(ending)
            if stem in (*VERBS, "get", "stay", "score") or self._attack_names.take(Cursor((stem,))):
                cursor.rest = (stem, *cursor.rest[1:])
                return

    def read(self, words: Words) -> None:
        self._between = ()
        for is_comma, clause in groupby(words, lambda word: word == ","):
            if not is_comma:
                self._read_clause(tuple(clause))

    def _read_clause(self, clause: Words) -> None:
        """An attack may be called "Fire lance", so attacks are tried first if the clause makes no sense otherwise."""
        before = list(self.orders), self.standing, self._between
        try:
            self._read_phrases(clause, attacks_first=False)
        except Refusal:
            self.orders, self.standing, self._between = before
            self._read_phrases(clause, attacks_first=True)

    def _read_phrases(self, clause: Words, *, attacks_first: bool) -> None:
        words = self._words = Cursor(clause)
        while words.rest:
            self._make_a_command(words)
            phrase = words.rest
            if (attacks_first or words.word not in KEYWORDS or words.word == "weapon") and (attack := self._attack()):
                self._add(self._with(attack), phrase)
            elif self.orders and words.take(*_OR_NEAR):
                self.orders[-1] = self.orders[-1]._replace(or_near=self.orders[-1].kind in _EXACT)
            elif words.take(*_JOINS, *_ASIDES):
                self._between += phrase[: len(phrase) - len(words.rest)]
            elif self.orders and words.take("twice"):
                self.orders.append(self.orders[-1])
            elif self._standing_order():
                self.has_standing = True
            else:
                self._add(self._order(), phrase)

    def _add(self, order: Order, phrase: Words) -> None:
        if self.orders and self.orders[-1].kind != "start":
            qualifiers.check_sequel(self.orders[-1], self._between, phrase)
        self._between = ()
        self.orders.append(order)

    def _order(self) -> Order:
        words = self._words
        if words.take("start", "place"):
            return self._start()
        if words.take("shoot at the ball"):
            return self._fire()
        if words.rest == ("shoot", "the", "ball") and self._has_a_gun():
            raise Refusal("Write “shoot” to try for goal, or “fire” to use a gun on the ball.")
        if words.take("same as", "same again"):
            raise Refusal("Only standing orders carry over. Write the actions out.")
        if words.take("go for goal", "try for goal", "shoot", "score"):
            words.skip(*_GOAL, *_BALL, "at any odds")
            return Order("shoot", percent=self._percent() or 0)
        if words.take(*_DEFEND, *(f"guard {goal}" for goal in _OWN_GOAL)):
            if self._match.is_free_for_all:
                raise Refusal("In a free-for-all, a suit has no goal to defend.")
            words.take(*_OWN_GOAL)
            return Order("defend")
        if words.take("move", "run"):
            return self._go(is_exact=True)
        if words.word == "go" and words.rest[1:] and self._suits.ending(words.rest) == words.rest[1:]:
            raise Refusal("It reads as a cheer. If it is an order, write “go towards”.")
        if words.take("go", "head", "chase", "fetch", "get", "follow", "mark"):
            return self._go(is_exact=False)
        if words.take("take aim", "aim at the ball", "aim"):
            return self._maneuver(Order("aim"))
        if words.take("stand guard", "guard"):
            return self._maneuver(Order("guard"))
        if words.take("wait", "end turn", "end", "hold", "stay put", "stay", "do nothing"):
            return Order("wait")
        if words.take("computer", "the computer", "the computers choice", "auto", "cancel"):
            words.take("decides", "plays", "that", "my orders", "orders")
            return Order("computer")
        if words.take("fire"):
            return self._fire()
        if words.take("pass", "send"):
            return self._pass()
        if words.take("attack", "hit", "tackle"):
            return self._hit()
        for maneuver in MANEUVERS:
            if words.take(maneuver):
                return self._maneuver(self._at(Order("ball", maneuver=maneuver), "fight"))
        raise Refusal(self._why_unknown())

    def _why_unknown(self) -> str:
        word = self._words.word
        if trait_phrases.is_denial(self._words.rest, self._player):
            return trait_phrases.HOW_TO_STOP
        if word.isdecimal():
            return f"Say what to do with {word[:20]}, as in “move 1408”."
        if self._suits.take(Cursor(self._words.rest)):
            return f"“{word[:40]}” is a suit, and no order before it takes one. Give each suit a line of its own."
        known = [*VERBS, *(name.lower() for name in self._attacks)]
        if word in ("if", "unless"):
            return qualifiers.ONLY_A_CHANCE
        if word in KEYWORDS:
            return f"“{' '.join(self._words.rest)[:40]}” could not be read."
        if close := get_close_matches(word, known, 1, 0.7):
            return f"“{word}” is not an order. Is it “{close[0]}”?"
        return f"“{word[:40]}” is not an order, nor an attack of this suit, which has {listed(self._attacks)}."

    def _maneuver(self, order: Order) -> Order:
        if not self._arena.rules.maneuvers:
            raise Refusal(maneuvers.SWITCHED_OFF)
        return order

    def _hex(self) -> Hex | None:
        """Passes a hex and the small words before it, if one comes next."""
        ahead = Cursor(self._words.rest)
        ahead.skip(*_TO)
        if ahead.take(*_HOOP):
            self._words.rest = ahead.rest
            return self._arena.court.hoops[self._match.side_of(self._me)]
        if not is_hex(ahead.word):
            return None
        spot = parse_hex(ahead.word)
        if spot not in self._arena.court.hexes:
            raise Refusal(f"{spot} is off the court.")
        self._words.rest = ahead.rest[1:]
        return spot

    def _needed_hex(self, example: str) -> Hex:
        if spot := self._hex():
            return spot
        raise Refusal(f"A hex is missing, as in “{example} 1408”.")

    def _percent(self) -> int | None:
        ahead = Cursor(self._words.rest)
        ahead.skip("only", "if", "when", "at", "on", "with", "its", "least", "over", "above")
        number = ahead.number()
        if number is None:
            return None
        if self._words.word == "if" and ahead.word not in ("", "%", "percent", "per", "or"):
            raise Refusal(qualifiers.ONLY_A_CHANCE)
        if not ahead.take("%", "percent", "per cent") or number > 100:
            raise Refusal("Give a whole chance from 0% to 100%, with its sign, as in “at 30% or better”.")
        ahead.skip("chance", "or better", "or more", "or higher", "or above", "and up", "plus")
        self._words.rest = ahead.rest
        return number

    def _start(self) -> Order:
        spot = self._needed_hex("start")
        if not self._match.is_placing:
            raise Refusal("Suits are placed before play, and again after each goal.")
        if spot not in self._arena.court.zones[self._match.side_of(self._me)]:
            raise Refusal(f"{spot} is not in this suit's starting zone.")
        return Order("start", spot)

    def _go(self, *, is_exact: bool) -> Order:
        words = self._words
        if words.take("towards", "toward", "near", "next to", "beside"):
            is_exact = False
        words.skip("to", "for", "after", "get", "at")
        if words.take(*_BALL):
            return Order("fetch")
        if not is_hex(words.word) and self._suits.take(Cursor(words.rest)):
            return Order("towards", target_id=self._suit(lambda key: key != self._me, "another suit"))
        self._check_which_hoop()
        if not Cursor(words.rest).take(*_TO, *_HOOP) and words.word.isalpha():
            raise Refusal(f"“{' '.join(words.rest)[:40]}” is not a hex, a suit or the ball.")
        return Order("move", self._needed_hex("move")) if is_exact else Order("towards", self._needed_hex("go towards"))

    def _check_which_hoop(self) -> None:
        """The ball is sent to one hoop only, but a suit has reason to go to either."""
        ahead = Cursor(self._words.rest)
        ahead.skip(*_TO)
        if ahead.take(*_OWN_GOAL) and not self._match.is_free_for_all:
            hoop = self._arena.court.hoops[self._match.side_of(self._me)]
            raise Refusal(f"That could be either hoop. Write “defend the goal”, or “go towards {hoop}” to attack.")

    def _has_a_gun(self) -> bool:
        return any(attack.kind == "ranged" for attack in self._attacks.values())

    def _fire(self) -> Order:
        if attack := self._attack():
            return self._with(attack)
        if not self._has_a_gun():
            raise Refusal(f"This suit has no gun. It has {listed(self._attacks)}.")
        self._words.take("at the ball", "at ball", *_BALL)
        return Order("fire", self._hex())

    def _pass(self) -> Order:
        self._words.take(*_BALL)
        if spot := self._hex():
            return Order("pass", spot)
        self._words.take("to")
        mate = self._suit(lambda key: key != self._me and not self._match.are_opponents(self._me, key), "a team-mate")
        return Order("pass", target_id=mate)

    def _hit(self) -> Order:
        """Reads an attack that leaves the choice of weapon to the computer."""
        is_ball = self._words.take(*_BALL)
        if self._words.take(*_GOAL):
            return Order("shoot")
        if is_ball or (is_hex(self._words.word) and not self._opponent_in(parse_hex(self._words.word))):
            return Order("pass", self._needed_hex("hit the ball to"))
        target_id = self._opponent()
        if self._words.take("with") and (attack := self._attack()):
            return self._on_suit(Order("suit", attack=attack.name, target_id=target_id), attack.kind)
        return Order("attack", target_id=target_id)

    def _attack(self) -> Attack | None:
        found = self._attack_names.take(self._words)
        if len(found) > 1:
            places = " or ".join(f"“weapon {list(self._attacks).index(name) + 1}”" for name in found)
            raise Refusal(f"That could be {listed(found)}. Write the whole name, or {places}.")
        return self._attacks[found[0]] if found else None

    def _with(self, attack: Attack) -> Order:
        return self._at(Order("ball", attack=attack.name), attack.kind)

    def _at(self, order: Order, kind: str) -> Order:
        """Reads what an attack or a maneuver is made on."""
        words = self._words
        is_ball = words.take("at the ball", "at ball", *_BALL)
        if words.take(*_GOAL):
            if kind not in ("fight", "strike"):
                raise Refusal("Only a strike or fight attack can score.")
            return order._replace(kind="goal")
        if not is_ball and self._names_a_suit(order, kind):
            order = order._replace(kind="suit", target_id=self._opponent())
            return self._on_suit(order._replace(hex=self._hex()) if order.maneuver == "throw" else order, kind)
        if kind == "missile":
            raise Refusal("Missiles cannot target the ball. Name a suit.")
        if kind == "ranged":
            return order._replace(hex=self._hex())
        if not order.maneuver and words.word in ("towards", "toward"):
            return Order("pass", self._needed_hex("pass to"))
        return order._replace(hex=self._needed_hex(order.maneuver or order.attack.lower()))

    def _names_a_suit(self, order: Order, kind: str) -> bool:
        """A bare hex is where the ball goes, unless a maneuver or a missile finds an opponent in it."""
        ahead = Cursor(self._words.rest)
        is_at = ahead.take("at", "on")
        if is_hex(ahead.word):
            is_aimed = is_at or bool(order.maneuver) or kind == "missile"
            return is_aimed and self._opponent_in(parse_hex(ahead.word)) is not None
        return ahead.word.isdecimal() or ahead.take("the suit", "suit", "number") or bool(self._suits.take(ahead))

    def _on_suit(self, order: Order, kind: str) -> Order:
        if kind == "ranged" and self._arena.rules.contact != "guns":
            raise Refusal("Guns may target only the ball.")
        return order

    def _opponent_in(self, spot: Hex) -> int | None:
        piece = self._match.board.piece_at(spot)
        return piece.player_id if piece and self._match.are_opponents(self._me, piece.player_id) else None

    def _opponent(self) -> int:
        if self._arena.rules.contact == "none":
            raise Refusal("Attacks on suits are switched off in House rules.")
        self._words.take("at", "on")
        self._words.take("the suit", "suit")
        if spot := self._hex():
            if player_id := self._opponent_in(spot):
                return player_id
            raise Refusal(f"There is no opponent in {spot}.")
        return self._suit(lambda key: self._match.are_opponents(self._me, key), "an opponent")

    def _suit(self, fits: Callable[[int], bool], what: str) -> int:
        word = self._words.word
        found = self._suits.take(self._words)
        if not found and self._words.take("number"):
            return self._suit(fits, what)
        if not found:
            raise Refusal(f"There is no suit “{word[:40]}” in this match." if word else f"Name {what}.")
        fitting = [key for key in found if key == names.NOBODY or fits(key)]
        if not fitting:
            raise Refusal(f"{self._match.figures[found[0]].name} is not {what}.")
        return names.only(self._match, fitting)

    def _least_chance_to_block(self) -> int:
        """A bare "block" means always, so it must not be the start of something else."""
        percent = self._percent()
        if percent is None and self._words.rest and not Cursor(self._words.rest).take(*_JOINS, *_ASIDES):
            raise Refusal("Write “always block”, “never block”, “block at 40%” or “block as the computer would”.")
        return percent or 0

    def _standing_order(self) -> bool:
        words = self._words
        if words.take(*_NO_BLOCKS):
            self.standing = self.standing._replace(block_at=NEVER)
        elif words.take(*_COMPUTERS_BLOCKS):
            self.standing = self.standing._replace(block_at=None)
        elif words.take("always block", "block always", "block : always", "block :", "block"):
            self.standing = self.standing._replace(block_at=self._least_chance_to_block())
        elif words.take("no traits", "use no traits", "never use traits", "dont use traits", "no trait"):
            self.standing = self.standing._replace(traits=())
        elif words.take("use", "spend"):
            added = trait_phrases.read(words, self._player)
            # To name an occasion is to stop risking the trait on every other.
            kept = [use for use in self.standing.traits if use != TraitOrder(added[0].trait, "anything")]
            self.standing = self.standing._replace(traits=tuple(dict.fromkeys((*kept, *added))))
        else:
            return False
        return True
