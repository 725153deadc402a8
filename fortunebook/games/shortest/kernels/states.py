"""Makes the states: the start, the child of each move, and each way to go on banking."""

from typing import Any

from fortunebook.games.shortest.kernels import piles
from fortunebook.games.shortest.kernels.estimate import note_move
from fortunebook.games.shortest.kernels.queueing import offer
from fortunebook.games.shortest.records import FOUNDATIONS, MOST_BITS, PLACES, Proof, State
from fortunebook.native.frontier import NONE, expect
from fortunebook.native.records import Array
from fortunebook.native.toolkit import copy, inlined, kernel, lowest_bit


@kernel
def lay_out(proof: Proof, start: State) -> None:
    task = proof.task
    piles.forget(proof)
    proof.is_laid_out = False
    start.hash = start.held = start.left = start.moves = start.source = start.target = 0
    start.has_held = start.is_outdone = start.must_move = start.deadlocked = 0
    start.has_banked = True  # there is no last move to bar
    start.unproven = MOST_BITS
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
def _set_pile(proof: Proof, state: State, place: int, number: int) -> None:
    before, after = proof.piles[state.piles[place]], proof.piles[number]
    state.hash ^= before.hash ^ after.hash
    state.must_move = state.must_move - before.must_move + after.must_move
    state.piles[place] = number


@inlined
def propose(proof: Proof, state: State, source: int, target: int, may_bank: bool) -> None:
    """Make a child by moving one card. Unless it `may_bank`, no new card can then be banked."""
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
    child.parent = proof.parent
    proof.may_bank[proof.count] = may_bank
    proof.count += 1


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
        offer(proof, states, child)
        return
    copy(proof.unsettled[0], child)
    waiting = 1
    while waiting:
        state = proof.unsettled[waiting - 1]
        ready = bankable(proof, rules, state)
        if not ready & ~state.held:
            describe(proof, rules, state)
            offer(proof, states, state)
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
