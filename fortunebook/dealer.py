"""The random generator and the shuffle. docs/formats.md specifies both, and they never change."""

import hashlib
import os
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

GAMMA = 0x9E3779B97F4A7C15
MIX_1 = 0xBF58476D1CE4E5B9
MIX_2 = 0x94D049BB133111EB
_WORD = 2**64


class SplitMix64:
    """The generator of Steele, Lea and Flood."""

    def __init__(self, state: int) -> None:
        self.state = state % _WORD

    def next(self) -> int:
        self.state = (self.state + GAMMA) % _WORD
        word = self.state
        word = (word ^ word >> 30) * MIX_1 % _WORD
        word = (word ^ word >> 27) * MIX_2 % _WORD
        return word ^ word >> 31

    def below(self, bound: int) -> int:
        """A draw from 0 to `bound` - 1, without bias (Lemire's method on the top 32 bits)."""
        while True:
            draw, remainder = divmod((self.next() >> 32) * bound, 2**32)
            if remainder >= 2**32 % bound:
                return draw

    def shuffled(self, deck: Sequence[T]) -> list[T]:
        """A Fisher-Yates shuffle from the last card down."""
        cards = list(deck)
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return cards


def shuffled(deck: Sequence[T], number: int) -> list[T]:
    """The deck in the order of deal `number`."""
    return SplitMix64(number).shuffled(deck)


def fresh_seed() -> str:
    return os.urandom(5).hex()


def first_number(seed: str, stream: str) -> int:
    """Where a named stream of deal numbers starts for a seed: 62 bits of a SHA-256 digest."""
    digest = hashlib.sha256(f"{stream}\n{seed}".encode("utf-8", "surrogatepass")).digest()
    return int.from_bytes(digest[:8], "big") >> 2
