"""A number of moves that every win from a position needs. The proof rests on its never being more.

It is the sum of four counts, and no move is in two of them.

1. Cards that must move, wherever the majors meet: see `piles._must_move`.
2. Majors that were moved, and must move again unless the two ends meet at the right point.
3. Cards that must move to break a deadlock: see deadlocks.py.
4. Cards that a held card waits for. Each must go onto it and then come off, and the other counts
   have one of those moves at most.
"""

from fortunebook.games.foundation.records import FOOL, PLACES
from fortunebook.games.foundation.shortest.kernels.deadlocks import fewest_moves
from fortunebook.games.foundation.shortest.records import Proof, State
from fortunebook.native.toolkit import count_bits, inlined, lowest_bit


@inlined
def estimate(proof: Proof, state: State) -> int:
    must_move = over_lower = over_higher = unmoved = 0
    for place in range(PLACES):
        pile = proof.piles.numbered[state.piles[place]]
        must_move += pile.must_move
        over_lower |= pile.over_lower
        over_higher |= pile.over_higher
        unmoved |= pile.unmoved
    majors = _majors_to_move(over_lower, over_higher)
    return must_move + majors + fewest_moves(proof.relaxed, unmoved) + _awaited(proof, state)


@inlined
def _awaited(proof: Proof, state: State) -> int:
    """How many cards must be built on the held ones, if holding them is to pay.

    A minor is held only to host its heir. A major's heir could as well be banked, and so could the
    next, unless the run on it is to host the goal. So all the majors as far as the goal must come.
    """
    count = 0
    held = state.held
    while held:
        card = proof.piles.numbered[state.piles[lowest_bit(held)]].top
        count += 1 if card < FOOL else abs(proof.rules.goal - card)
        held &= held - 1
    return count


@inlined
def _majors_to_move(over_lower: int, over_higher: int) -> int:
    """The fewest, over all points at which the ends may meet.

    Up to that point the majors are banked upward, so one above a lower major must move. Past it,
    one above a higher major must. Only a point that spares one more of the latter can do better.
    """
    fewest = count_bits(over_higher)
    while over_higher:
        up_to_the_point = over_higher ^ (over_higher - 1)
        over_higher &= ~up_to_the_point
        fewest = min(fewest, count_bits(over_lower & up_to_the_point) + count_bits(over_higher))
    return fewest
