"""A first glance at a deal, which spares the players most of the deals that they would lose.

prospects   the log odds, in hundredths, that a small search wins the deal
depth       how many cards lie on a card

The weights come from benchmarks/tuning/prospects.py.
"""

import numpy as np

from fortunebook.games.foundation.records import CODES, DEALT, FOOL, ROWS, SUIT_CODES, WORLD
from fortunebook.native.records import Array, Deals
from fortunebook.native.toolkit import kernel

_BASE = -354
# For each step of depth beyond the middle: by a minor's rank, and a major's distance from its end
_MINOR = [0, -14, -4, 0, 0, 1, 3, 3, 3, 3, 3, 4, 10]
_MAJOR = [-16, -5, -3, 0, 0, 2, 3, 2, 2, 1, 4]
# For a card so many rows above or beneath the next in rank, in one column
_ABOVE = [0, 23, 21, 13, 8, -17, -20]
_BENEATH = [0, 20, 22, 8, -4, -17, -26]
# For neighbors in rank in two columns, by the lesser depth and the greater
_APART = [
    [42, 20, 12, 2, -9, -15, -23],
    [0, 7, 0, -3, -8, -14, -20],
    [0, 0, -1, -2, -4, -4, -10],
    [0, 0, 0, -3, 0, -2, -2],
    [0, 0, 0, 0, 0, 4, -2],
    [0, 0, 0, 0, 0, 4, 3],
    [0, 0, 0, 0, 0, 0, -3],
]


def _depth(at: int) -> int:
    return ROWS - 1 - at % ROWS


def _of_card(card: int, at: int) -> int:
    major = min(card - FOOL, WORLD - card)
    return (_MINOR[card % SUIT_CODES] if card < FOOL else _MAJOR[major]) * (_depth(at) - ROWS // 2)


def _of_neighbors(at: int, next_at: int) -> int:
    if next_at == DEALT:
        return 0
    if at // ROWS == next_at // ROWS:
        return (_ABOVE if at > next_at else _BENEATH)[abs(at - next_at)]
    lesser, greater = sorted((_depth(at), _depth(next_at)))
    return _APART[lesser][greater]


# By a card's index in the deal, which is DEALT for a code that is not dealt
_OF_CARD = np.array([[_of_card(card, at) for at in range(DEALT)] for card in range(CODES)])
_OF_NEIGHBORS = np.array([[_of_neighbors(a, b) for b in range(DEALT + 1)] for a in range(DEALT)])


@kernel
def prospects(deals: Deals, index_of: Array) -> int:
    """The prospects of the deal in `deals.cards`. `index_of` is scratch."""
    for card in range(CODES):
        index_of[card] = DEALT
    for at in range(DEALT):
        index_of[deals.cards[at]] = at
    total = _BASE
    for at in range(DEALT):
        card = deals.cards[at]
        total += _OF_CARD[card, at] + _OF_NEIGHBORS[at, index_of[card + 1]]
    return total
