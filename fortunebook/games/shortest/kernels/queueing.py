"""Which states are kept, and in what order they wait."""

from fortunebook.games.shortest.kernels.estimate import estimate
from fortunebook.games.shortest.records import PLACES, TIES, Proof, State
from fortunebook.native.frontier import admit, line_up
from fortunebook.native.records import Array
from fortunebook.native.toolkit import copy, inlined, kernel


@kernel
def offer(proof: Proof, states: Array, child: State) -> None:
    """Queue a state, unless one as good is known. Past the budget, nothing is proven."""
    frontier = proof.frontier
    if frontier.count <= frontier.capacity and may_win(proof, child):
        copy(states[frontier.count], child)
        if admit(frontier, states, _outdoes):
            queue(proof, states, frontier.count - 1)


@inlined
def may_win(proof: Proof, state: State) -> bool:
    return state.moves + estimate(state) <= proof.task.most


@inlined
def queue(proof: Proof, states: Array, index: int) -> None:
    """Holding costs half a move: of two equal wins, the one that banks every card at once reads
    better. Among equal totals, the state that is nearest to a win comes first."""
    state = states[index]
    to_come = estimate(state)
    total = 2 * (state.moves + to_come) + state.has_held
    line_up(proof.waiting, states, index, total * TIES + min(to_come, TIES - 1))


@inlined
def _outdoes(known: State, child: State) -> bool:
    """Whether a known state has the child's piles, in any order, and is as good.

    A known state that is worse is marked as outdone.
    """
    if known.left != child.left:
        return False
    for place in range(PLACES):
        if known.piles[place] != child.piles[place] and not _has_pile(known, child.piles[place]):
            return False
    if _is_as_good(known, child):
        return True
    known.is_outdone |= _is_as_good(child, known)
    return False


@inlined
def _is_as_good(state: State, other: State) -> bool:
    """Whether a state is as good as another that has the same piles."""
    moves = state.moves + (state.variant != other.variant)
    if moves != other.moves:
        return moves < other.moves
    if state.has_held > other.has_held:
        return False
    return not state.held or _holds_no_more(state, other)


@kernel
def _holds_no_more(state: State, other: State) -> bool:
    """A held card must be built on, so each is a duty that the other state may lack."""
    for place in range(PLACES):
        for other_place in range(PLACES):
            is_same_pile = state.piles[place] == other.piles[other_place]
            if is_same_pile and (state.held >> place & 1) > (other.held >> other_place & 1):
                return False
    return True


@inlined
def _has_pile(state: State, number: int) -> bool:
    found = False
    for place in range(PLACES):
        found |= state.piles[place] == number
    return found
