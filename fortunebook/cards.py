"""Cards, and the way they are written.

minor   a card of one of four suits, ranked ace (1) to king (13)
major   one of the 22 tarot trumps, 0 to 21
tag     a card inside a sentence, `{7C}`, which a page draws
"""

import functools
import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from fortunebook.errors import InputError

SUIT_STYLES = ("tarot", "french")
SUIT_LETTERS = ("C", "D", "H", "S", "W", "P")  # of every deck
MAJOR = "M"
ACE = 1
KING = 13
LAST_MAJOR = 21
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
TAG = re.compile(r"\{(\w+)\}")


class Card(NamedTuple):
    rank: int
    suit: str

    @property
    def is_major(self) -> bool:
        return self.suit == MAJOR

    @property
    @functools.cache  # noqa: B019 (there are few cards)
    def index(self) -> str:  # type: ignore[override]
        """The rank as JSON has it. A book prints `language.index_of`."""
        return str(self.rank) if self.is_major else RANKS[self.rank - 1]

    @property
    @functools.cache  # noqa: B019
    def tag(self) -> str:
        return f"{{{self}}}"

    @functools.cache  # noqa: B019
    def shifted(self, ranks: int) -> "Card":
        """The card that many ranks higher in the same suit."""
        return Card(self.rank + ranks, self.suit)

    @functools.cache  # noqa: B019
    def __str__(self) -> str:
        return self.index if self.is_major else self.index + self.suit


def minors(suits: Collection[str]) -> tuple[Card, ...]:
    """Two to king of each suit in turn."""
    return tuple(Card(rank, suit) for suit in suits for rank in range(ACE + 1, KING + 1))


def aces(suits: Collection[str]) -> tuple[Card, ...]:
    return tuple(Card(ACE, suit) for suit in suits)


MAJORS = tuple(Card(rank, MAJOR) for rank in range(LAST_MAJOR + 1))

CARDS = {str(card): card for card in aces(SUIT_LETTERS) + minors(SUIT_LETTERS) + MAJORS}
"""Every card of every game, by its name in JSON."""

Spelling = Callable[[Card], str]


@functools.cache
def spell(card: Card) -> str:
    """A card for people. Brackets keep a major from being taken for a column number."""
    return f"[{card}]" if card.is_major else str(card)


def tagged_cards(text: str) -> list[Card]:
    """The cards that a sentence names, in order."""
    return [CARDS[name] for name in TAG.findall(text) if name in CARDS]


def are_tarot(suits: Collection[str]) -> bool:
    """Whether these are the letters of a tarot deck's suits, which --suits can turn French."""
    return "W" in suits


def is_french(suits: str) -> bool:
    """Whether --suits asks for ordinary suits in place of the tarot's."""
    if suits not in SUIT_STYLES:
        raise InputError(f"There are no suits {suits!r}. Choose {' or '.join(SUIT_STYLES)}.")
    return suits == "french"
