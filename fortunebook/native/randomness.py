"""Chance in kernels: `fortunebook.dealer` compiled, and hashes from the same generator."""

from typing import Any

import numpy as np

from fortunebook import dealer
from fortunebook.native.records import Array, Chance, Deals
from fortunebook.native.toolkit import inlined, kernel

_GAMMA, _MIX_1, _MIX_2 = np.array([dealer.GAMMA, dealer.MIX_1, dealer.MIX_2], np.uint64)
_LOW_HALF = 2**32 - 1


def random_words(rows: int, columns: int) -> Array:
    """A table from which to make hashes. It is the same in every run."""
    generator = dealer.SplitMix64(0)
    words = [[generator.next() for _ in range(columns)] for _ in range(rows)]
    return np.array(words, np.uint64).view(np.int64)


@inlined
def scramble(value: int) -> Any:
    """SplitMix64's output function, which also makes a good hash of one word."""
    word = np.uint64(value)
    word = (word ^ (word >> np.uint64(30))) * _MIX_1
    word = (word ^ (word >> np.uint64(27))) * _MIX_2
    return np.int64(word ^ (word >> np.uint64(31)))


@inlined
def _draw(state: int, bound: int) -> tuple[int, int]:
    """The generator's next state, and a draw from 0 to `bound` - 1, without bias."""
    while True:
        state = np.int64(np.uint64(state) + _GAMMA)  # type: ignore[assignment]
        product = ((scramble(state) >> 32) & _LOW_HALF) * bound
        remainder = product & _LOW_HALF
        if remainder >= bound or remainder >= 2**32 % bound:  # the first test saves a division
            return state, product >> 32


@inlined
def below(chance: Chance, bound: int) -> int:
    chance.state, draw = _draw(chance.state, bound)
    return draw


@inlined
def about(chance: Chance, usual: int) -> int:
    """A draw from half to one and a half times the usual value."""
    return usual // 2 + below(chance, usual + 1)


@kernel
def shuffle(chance: Chance, cards: Array) -> None:
    state = chance.state  # in a register, it need not be read again after each swap
    for last in range(len(cards) - 1, 0, -1):
        state, other = _draw(state, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    chance.state = state


@kernel
def shuffle_deck(deals: Deals, deck: Array) -> None:
    """Put the deck in `deals.cards`, in the order of the present deal."""
    for at in range(len(deck)):
        deals.cards[at] = deck[at]
    deals.chance.state = deals.number
    shuffle(deals.chance, deals.cards[: len(deck)])
