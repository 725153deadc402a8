"""How deep each card lies, and so how far it is from its foundation.

lane   a card's index in a Reach. Lanes go rank by rank, so that the processor can take the four
       suits at once. The compiler does that only for simple loops, so keep these apart
copy   one of two twins, as an index of Depths: its lane, or that plus CODES
"""

from fortunebook.games.thieves.kernels.board import rank_of, suit_of
from fortunebook.games.thieves.records import CODES, RANKS, SUITS, Board, Reach, Search
from fortunebook.native.toolkit import inlined, only_if

_ABOVE_KINGS = SUITS * (RANKS + 1)  # the first lane after them


@inlined
def as_lane(lane: int) -> int:
    """The same lane. The mask shows the compiler that it is no index from the end of an array."""
    return lane & (CODES - 1)


@inlined
def lane_of(card: int) -> int:
    return as_lane(SUITS * rank_of(card) + suit_of(card))


@inlined
def name_copies(search: Search) -> None:
    """Tell the twins of the start apart."""
    start = search.start
    seen = 0
    for at in range(start.size):
        card = start.cards[at]
        search.copies[at] = lane_of(card) + only_if(seen >> card & 1, CODES)
        seen |= 1 << card


@inlined
def measure_reach(reach: Reach, board: Board) -> tuple[int, int]:
    """A card is as far from a foundation as the deepest card that must go there before it.

    Fills in `reach` from its depths. Gives the sums for the higher foundations and for the lower.
    """
    depths, long = reach.depths.of_copy, reach.long_wait
    for lane in range(SUITS, _ABOVE_KINGS):
        near = min(depths[lane], depths[lane + CODES])
        far = max(depths[lane], depths[lane + CODES])
        reach.waits[lane] = max(reach.waits[lane - SUITS], near)
        reach.last_waits[lane] = max(reach.last_waits[lane - SUITS], far)
    first = second = 0
    for lane in range(CODES):
        first += reach.waits[lane]
        second += reach.last_waits[lane]
    for lane in range(CODES):
        reach.near[lane] = min(depths[lane], depths[lane + CODES], long)
        reach.far[lane] = min(max(depths[lane], depths[lane + CODES]), long)
        reach.waits[lane] = min(reach.waits[lane], long)
        reach.last_waits[lane] = min(reach.last_waits[lane], long)
    _leave_out_banked(reach, board)
    return first, second


@inlined
def _leave_out_banked(reach: Reach, board: Board) -> None:
    """Having no depth, a banked copy has passed for the nearer one. But it can be neither host nor
    guest. Of the cards that are banked twice, only the highest could be waited for."""
    for suit in range(SUITS):
        lane = as_lane(SUITS * board.lower[suit] + suit)
        reach.near[lane] = reach.near[_ABOVE_KINGS + suit] = reach.long_wait
        highest = SUITS * board.higher[suit] + suit
        while lane < highest:
            lane = as_lane(lane + SUITS)
            reach.near[lane], reach.waits[lane] = reach.far[lane], reach.last_waits[lane]
