"""A* search: states are taken in the order of their moves so far plus their estimate.

The estimate is never too high, so the first win to be taken is a shortest one. The moves are those
of the verdict search, whose rules keep a shortest win. Banking is free, so it belongs to the move
that makes it possible.
"""

from fortunebook.games.foundation.kernels.board import bankable, may_lead_to_banking, turn_due
from fortunebook.games.foundation.kernels.moves import list_useful_moves
from fortunebook.games.foundation.records import BANK, COLUMN_FLOOR, DEALT, PLACES, Board
from fortunebook.games.foundation.shortest.kernels import deadlocks, piles
from fortunebook.games.foundation.shortest.kernels.estimate import estimate
from fortunebook.games.foundation.shortest.records import Proof, State
from fortunebook.native.frontier import (
    GAVE_UP,
    NONE,
    WON,
    admit,
    best_first,
    expect,
    expect_again,
    expect_state,
    queue,
)
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE, Array
from fortunebook.native.toolkit import Stop, copy, inlined, kernel, lowest_bit


@kernel
def find_shortest(proof: Proof, stop: Stop) -> int:
    """The verdict on wins in `proof.most` moves. If WINNABLE, `proof.won` ends a shortest one."""
    frontier = proof.frontier
    ending = best_first(proof, _finish, expand, None, frontier.capacity, stop)
    if ending == GAVE_UP or frontier.count > frontier.capacity:  # then `_offer` left some out
        return UNKNOWN
    return WINNABLE if ending == WON else UNWINNABLE


@inlined
def _finish(proof: Proof, states: Array, index: int) -> bool:
    if states[index].left:
        return False
    proof.won = index
    return True


@kernel
def set_up(proof: Proof, board: Board) -> None:
    """Make this board the start."""
    start = proof.board
    for place in range(PLACES):
        start.piles[place] = piles.empty(proof.piles, _card_at(board, place, DEALT))
    for place in range(PLACES):
        for depth in range(DEALT - 1, -1, -1):
            card = _card_at(board, place, depth)
            if card < COLUMN_FLOOR:
                grown = piles.with_card(proof.piles, proof.rules, start.piles[place], card)
                _set_pile(proof, start, place, grown)
    for foundation in range(len(start.due)):
        start.due[foundation] = board.due[foundation]
    start.left = board.left
    start.target = BANK
    start.parent = NONE
    deadlocks.set_up(proof.relaxed, proof.piles, proof.rules, start)


@kernel
def _card_at(board: Board, place: int, depth: int) -> int:
    """The card with so many on top of it, or else the floor."""
    card = board.top[place]
    while depth and card < COLUMN_FLOOR:
        card = board.under[card]
        depth -= 1
    return card


@inlined
def _set_pile(proof: Proof, state: State, place: int, number: int) -> None:
    numbered = proof.piles.numbered
    state.hash ^= numbered[state.piles[place]].hash ^ numbered[number].hash
    state.piles[place] = number


@inlined
def _show(proof: Proof, state: State) -> None:
    """Make `proof.tops` show this state to the rules."""
    for place in range(PLACES):
        pile = proof.piles.numbered[state.piles[place]]
        proof.tops.top[place] = pile.top
        proof.tops.beneath[place] = pile.beneath
    for foundation in range(len(state.due)):
        proof.tops.due[foundation] = state.due[foundation]


@inlined
def _move(proof: Proof, state: State, source: int, target: int) -> None:
    lifted = proof.piles.numbered[state.piles[source]]
    grown = piles.with_card(proof.piles, proof.rules, state.piles[target], lifted.top)
    _set_pile(proof, state, source, lifted.below)
    _set_pile(proof, state, target, grown)
    state.source = source
    state.target = target
    state.moves += 1
    state.has_banked = False
    state.held &= ~(1 << target)


@kernel
def expand(proof: Proof, states: Array, parent: int, _: None) -> None:
    """Offer each child. The start's are the ways to settle it."""
    state, options = states[parent], proof.options
    if state.parent == NONE:
        copy(proof.children[0], state)
        proof.children[0].parent = parent
        _settle(proof, states, proof.children[0])
        return
    expect_state(proof.frontier, states, state.link)  # it is likely to be taken next
    _show(proof, state)
    list_useful_moves(proof.tops, proof.rules, options)
    count = unsettled = 0
    for move in range(options.count):
        source, target = options.source[move], options.target[move]
        if target == BANK:
            continue  # a held card stays: its banking was tried when it was first exposed
        if source == state.target and not state.has_banked:
            continue  # a card that moves twice in a row could have gone there at once
        child = proof.children[count]
        copy(child, state)
        child.parent = parent
        _move(proof, child, source, target)
        expect(proof.frontier, child.hash)
        if state.held or may_lead_to_banking(proof.tops, proof.rules, source, target):
            unsettled |= 1 << count
        count += 1
    for nth in range(count):
        expect_again(proof.frontier, states, proof.children[nth].hash)
    for nth in range(count):
        if unsettled & 1 << nth:
            _settle(proof, states, proof.children[nth])
        else:
            _offer(proof, states, proof.children[nth])


@kernel
def _settle(proof: Proof, states: Array, child: State) -> None:
    """Offer each way to go on banking: a card that is worth holding is both banked and held."""
    copy(proof.unsettled[0], child)
    waiting = 1
    while waiting:
        state = proof.unsettled[waiting - 1]
        _show(proof, state)
        ready = bankable(proof.tops, proof.rules)
        state.held &= ready
        if ready == state.held:
            _offer(proof, states, state)
            waiting -= 1
            continue
        place = lowest_bit(ready & ~state.held)
        pile = proof.piles.numbered[state.piles[place]]
        if pile.is_worth_holding:
            holding = proof.unsettled[waiting]
            copy(holding, state)
            holding.held |= 1 << place
            holding.has_held = True
            waiting += 1
        _set_pile(proof, state, place, pile.below)
        turn_due(state.due, pile.top)
        state.left -= 1
        state.has_banked = True


@kernel
def _offer(proof: Proof, states: Array, child: State) -> None:
    """Queue a state, unless it is known at no more cost, or cannot win in `proof.most` moves.

    Past the budget, nothing is proven.
    """
    frontier = proof.frontier
    if frontier.count > frontier.capacity or child.moves > proof.most:
        return
    copy(states[frontier.count], child)
    if admit(frontier, states, _makes_needless):
        to_come = estimate(proof, child)
        if child.moves + to_come <= proof.most:
            queue(frontier, states, _cost(child) + 2 * to_come)


@inlined
def _cost(state: State) -> int:
    """In half moves. Of two equal wins, the one that banks every card at once reads better."""
    return 2 * state.moves + state.has_held


@inlined
def _makes_needless(known: State, child: State) -> bool:
    """Whether it is the same position, but for the order of the columns, and cost no more.

    The estimate may fall by more than a move, so a position can come again at a lower cost. It is
    then searched again. The start does not count, since it is not settled.
    """
    if _cost(known) > _cost(child) or known.left != child.left or known.parent == NONE:
        return False
    for place in range(PLACES):
        if known.piles[place] != child.piles[place] and not _has_pile(known, child.piles[place]):
            return False
    return True


@inlined
def _has_pile(state: State, number: int) -> bool:
    found = False
    for place in range(PLACES):
        found |= state.piles[place] == number
    return found
