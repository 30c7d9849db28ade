"""How a rule asks for a die, a card or a choice, without knowing who answers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, TypeVar

from sideline.rules.refusal import Refusal
from sideline.rules.wording import listed

T = TypeVar("T")


class Luck(Protocol):
    """The part of a random number generator that the rules use."""

    def randint(self, a: int, b: int) -> int: ...


def pick(luck: Luck, items: Sequence[T]) -> T:
    return items[luck.randint(0, len(items) - 1)]


@dataclass(frozen=True)
class Ask(ABC, Generic[T]):
    """One thing that a rule needs to know before it can go on."""

    title: str
    detail: str

    # A decision is the table's to make, even when the app rolls the dice.
    is_decision: ClassVar[bool] = False
    # Whether it can take an entry that was typed ahead, on the line of an earlier question.
    takes_more: ClassVar[bool] = False

    @property
    def heading(self) -> str:
        """What the table is shown. It can be reworded, whereas a saved roll holds the title."""
        return self.title

    @property
    def hint(self) -> str:
        """What to type, in a few words."""
        return ""

    def entries(self, text: str) -> tuple[str, ...]:
        """Splits a typed line into answers: this one's first, and then any for the dice that follow."""
        return (text,)

    @abstractmethod
    def parse(self, text: str) -> T:
        """Returns the answer that the text stands for, or refuses and says what is wrong with it."""

    @abstractmethod
    def unasked(self, luck: Luck) -> T:
        """Returns the app's own answer: a roll, a draw, or the suggested choice."""

    def spell(self, answer: T) -> str:
        """Returns the answer as text that `parse` reads back."""
        return str(answer)


class Chance(Protocol):
    def ask(self, ask: Ask[T]) -> T: ...


@dataclass(frozen=True)
class DieAsk(Ask[int]):
    sides: int

    takes_more = True

    @property
    def hint(self) -> str:
        return f"Type your d{self.sides}"

    def entries(self, text: str) -> tuple[str, ...]:
        return tuple(split_faces(text))

    def parse(self, text: str) -> int:
        return parse_face(text, self.sides)

    def unasked(self, luck: Luck) -> int:
        return luck.randint(1, self.sides)


@dataclass(frozen=True)
class Choice:
    key: str
    label: str


@dataclass(frozen=True)
class ChoiceAsk(Ask[str]):
    """A decision among a few choices. The first is the suggested one."""

    choices: tuple[Choice, ...]

    is_decision: ClassVar[bool] = True

    def parse(self, text: str) -> str:
        if not any(choice.key == text for choice in self.choices):
            raise Refusal(f"Choose {listed((f'“{choice.label}”' for choice in self.choices), 'or')}.")
        return text

    def unasked(self, luck: Luck) -> str:
        return self.choices[0].key


def split_faces(text: str) -> list[str]:
    """Returns the separate dice in a typed line such as `20 3` or `10, 4`."""
    return [face for face in re.split(r"[\s,;]+", text) if face]


def parse_face(text: str, sides: int) -> int:
    if not re.fullmatch(r"[+-]?\d{1,9}", text.strip()):
        raise Refusal(f"“{text.strip()}” is not a face of a d{sides}. Type a number from 1 to {sides}.")
    face = int(text)
    if face == 0 and sides == 10:
        return 10
    if not 1 <= face <= sides:
        raise Refusal(f"A d{sides} shows 1 to {sides}, so it cannot be {face}.")
    return face
