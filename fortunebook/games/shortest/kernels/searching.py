"""A* search: states are taken in the order of their moves so far plus their estimate.

The estimate is never too high, so the first win to be taken is a shortest one. Banking is free, so
it belongs to the move that makes it possible.

A game gives its `rules`, which are any record, and two kernels:

    list_moves(proof, rules, state)
        calls `propose` for each move that a shortest win may need
    settle(proof, rules, states, child, may_bank)
        calls `offer_each_banking`, with the game's own kernels
"""

from typing import Any

from fortunebook.games.shortest.kernels import piles
from fortunebook.games.shortest.kernels.estimate import estimate, is_proven, note_move
from fortunebook.games.shortest.records import (
    ANY_SUIT,
    BATCH,
    FOUNDATIONS,
    MOST_BITS,
    PLACES,
    TIES,
    Proof,
    State,
)
from fortunebook.native.frontier import (
    NONE,
    admit,
    begin,
    clear,
    expect,
    expect_again,
    expect_state,
    line_up,
    take,
    take_below,
)
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE, Array
from fortunebook.native.toolkit import Stop, copy, inlined, kernel, lowest_bit, stopped, view


@inlined
def find_shortest(proof: Proof, rules: Any, list_moves: Any, settle: Any, stop: Stop) -> int:
    """The verdict on wins in `task.most` moves. If WINNABLE, `proof.first` starts a shortest."""
    frontier = proof.frontier
    states = view(frontier.states, frontier.room, proof.children[0])
    begin(frontier, states, 0)
    clear(proof.waiting)
    _lay_out(proof, proof.children[0])
    settle(proof, rules, states, proof.children[0], True)
    while frontier.count <= frontier.capacity and not (piles.are_too_many(proof) or stopped(stop)):
        index = take(proof.waiting, states)
        if index == NONE:
            return UNWINNABLE
        proof.count = 0
        total = proof.waiting.lowest // TIES
        while index != NONE:
            if not states[index].left:
                proof.first = _link_forward(states, index)
                return WINNABLE
            _expand(proof, rules, states, index, list_moves)
            index = NONE
            if proof.count < BATCH:
                index = take_below(proof.waiting, states, (total + 1) * TIES)
        _offer_children(proof, rules, states, settle)
    return UNKNOWN


@inlined
def _expand(proof: Proof, rules: Any, states: Array, index: int, list_moves: Any) -> None:
    """Add the children of a state to the batch, unless its turn has not come after all."""
    state = states[index]
    expect_state(proof.frontier, states, state.link)  # it is likely to be taken next
    if state.is_outdone:
        return
    if is_proven(proof, state):
        proof.parent = index
        list_moves(proof, rules, state)
    elif _may_win(proof, state):
        _queue(proof, states, index)


@kernel
def _lay_out(proof: Proof, start: State) -> None:
    task = proof.task
    piles.forget(proof)
    proof.is_laid_out = False
    start.hash = start.held = start.left = start.moves = start.source = start.target = 0
    start.has_held = start.is_outdone = start.must_move = start.deadlocked = 0
    start.has_banked = True  # there is no last move to bar
    start.next_suits = ANY_SUIT
    start.doubt = MOST_BITS
    start.parent = NONE
    for foundation in range(FOUNDATIONS):
        start.due[foundation] = task.due[foundation]
    for place in range(PLACES):
        start.piles[place] = piles.empty(proof, task.floors[place])
        proof.relaxed.shown.piles[place] = 0
    for place in range(PLACES):
        for _ in range(task.heights[place]):
            grown = piles.with_card(proof, start.piles[place], task.dealt[start.left])
            _set_pile(proof, start, place, grown)
            start.left += 1
    proof.is_laid_out = True


@inlined
def _link_forward(states: Array, index: int) -> int:
    """Link each state on the way to this one to the next, and return the first."""
    following = NONE
    while index != NONE:
        states[index].link = following
        index, following = states[index].parent, index
    return following


@inlined
def _set_pile(proof: Proof, state: State, place: int, number: int) -> None:
    before, after = proof.piles[state.piles[place]], proof.piles[number]
    state.hash ^= before.hash ^ after.hash
    state.must_move = state.must_move - before.must_move + after.must_move
    state.piles[place] = number


@inlined
def propose(
    proof: Proof, state: State, source: int, target: int, may_bank: bool, next_suits: int
) -> None:
    """Make a child by moving one card. Unless it `may_bank`, no new card can then be banked.

    A move that only prepares for another may name the suits of which that one can be.
    """
    if source == state.target and not state.has_banked:
        return  # a card that moves twice in a row could have gone there at once
    child = proof.children[proof.count]
    copy(child, state)
    lifted = proof.piles[state.piles[source]]
    grown = piles.with_card(proof, state.piles[target], lifted.top)
    _set_pile(proof, child, source, lifted.below)
    _set_pile(proof, child, target, grown)
    expect(proof.frontier, child.hash)
    note_move(child, lifted, proof.piles[grown])
    child.source = source
    child.target = target
    child.moves += 1
    child.has_banked = False
    if state.held:
        child.held &= ~(1 << source | 1 << target)
        child.held |= (state.held >> source & 1) << target
    child.next_suits = next_suits
    child.parent = proof.parent
    proof.may_bank[proof.count] = may_bank or state.held != 0
    proof.count += 1


@inlined
def _offer_children(proof: Proof, rules: Any, states: Array, settle: Any) -> None:
    for nth in range(proof.count):
        expect_again(proof.frontier, states, proof.children[nth].hash)
    for nth in range(proof.count):
        settle(proof, rules, states, proof.children[nth], proof.may_bank[nth])


@inlined
def offer_each_banking(
    proof: Proof,
    rules: Any,
    states: Array,
    child: State,
    may_bank: bool,
    bankable: Any,
    is_worth_holding: Any,
    turn_due: Any,
    describe: Any,
) -> None:
    """Offer each way to go on banking: a card that is worth holding is both banked and held.

    bankable(proof, rules, state)                  the set of places whose top can be banked
    is_worth_holding(proof, rules, state, place)   whether a shortest win may need to hold it
    turn_due(state.due, card)                      makes its foundation wait for the next
    describe(proof, rules, state)                  sets a settled state's `awaited` and `variant`
    """
    if not may_bank:
        describe(proof, rules, child)
        _offer(proof, states, child)
        return
    copy(proof.unsettled[0], child)
    waiting = 1
    while waiting:
        state = proof.unsettled[waiting - 1]
        ready = bankable(proof, rules, state)
        state.held &= ready
        if ready == state.held:
            describe(proof, rules, state)
            _offer(proof, states, state)
            waiting -= 1
            continue
        place = lowest_bit(ready & ~state.held)
        if is_worth_holding(proof, rules, state, place):
            holding = proof.unsettled[waiting]
            copy(holding, state)
            holding.held |= 1 << place
            holding.has_held = True
            waiting += 1
        pile = proof.piles[state.piles[place]]
        _set_pile(proof, state, place, pile.below)
        turn_due(state.due, pile.top)
        state.left -= 1
        state.has_banked = True
        state.next_suits = ANY_SUIT


@kernel
def _offer(proof: Proof, states: Array, child: State) -> None:
    """Queue a state, unless one as good is known. Past the budget, nothing is proven."""
    frontier = proof.frontier
    if frontier.count <= frontier.capacity and _may_win(proof, child):
        copy(states[frontier.count], child)
        if admit(frontier, states, _outdoes):
            _queue(proof, states, frontier.count - 1)


@inlined
def _may_win(proof: Proof, state: State) -> bool:
    return state.moves + estimate(state) <= proof.task.most


@inlined
def _queue(proof: Proof, states: Array, index: int) -> None:
    """Holding costs half a move: of two equal wins, the one that banks every card at once reads
    better. Among equal totals, the state that is nearest to a win comes first."""
    state = states[index]
    to_come = estimate(state)
    total = 2 * (state.moves + to_come) + state.has_held
    line_up(proof.waiting, states, index, total * TIES + min(to_come, TIES - 1))


@inlined
def _outdoes(known: State, child: State) -> bool:
    """Whether it has the child's piles, in any order, and is as good. If worse, it is marked."""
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
    """Of two states with the same piles."""
    moves = state.moves + (state.variant != other.variant)
    if moves != other.moves:
        return moves < other.moves
    return state.has_held <= other.has_held and not other.next_suits & ~state.next_suits


@inlined
def _has_pile(state: State, number: int) -> bool:
    found = False
    for place in range(PLACES):
        found |= state.piles[place] == number
    return found
