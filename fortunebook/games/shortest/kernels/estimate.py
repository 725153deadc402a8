"""A number of moves that every win from a position needs. The proof rests on its never being more.

It is the sum of three counts, and no move is in two of them.

1. Cards that must move, whatever the other suits do: see `piles._must_move`.
2. Cards that must move to break a deadlock: see deadlocks.py.
3. Moves that the game's own rules call for, as for its held cards.

The second takes a search of its own. But one move changes it by one at most, and most states are
never expanded. So a state waits in the queue with the least that the count can be, and is `proven`
only when its turn comes.
"""

from fortunebook.games.shortest.kernels.deadlocks import are_broken_in
from fortunebook.games.shortest.records import Pile, Proof, State
from fortunebook.native.toolkit import inlined


@inlined
def estimate(state: State) -> int:
    return state.must_move + state.deadlocked + state.awaited


@inlined
def note_move(state: State, lifted: Pile, grown: Pile) -> None:
    """Allow for the move of one pile's top card, which is now another's."""
    if lifted.may_deadlock and state.deadlocked:
        state.deadlocked -= 1
        state.unproven += 1
    state.unproven += grown.may_deadlock


@inlined
def is_proven(proof: Proof, state: State) -> bool:
    """Whether the estimate is as high as it can be. If not, it is raised by one."""
    if not state.unproven or are_broken_in(proof, state, state.deadlocked):
        state.unproven = 0
        return True
    state.deadlocked += 1
    state.unproven -= 1
    return False
