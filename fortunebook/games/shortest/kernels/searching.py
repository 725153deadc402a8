"""A* search: states are taken in the order of their moves so far plus their estimate.

The estimate is never too high, so the first win to be taken is a shortest one. Banking is free, so
it belongs to the move that makes it possible.

A game gives its `rules`, which are any record, and two kernels:

    list_moves(proof, rules, state)
        calls `states.propose` for each move that a shortest win may need
    settle(proof, rules, states, child, may_bank)
        calls `states.offer_each_banking`, with the game's own kernels
"""

from typing import Any

from fortunebook.games.shortest.kernels import piles
from fortunebook.games.shortest.kernels.estimate import is_proven
from fortunebook.games.shortest.kernels.queueing import may_win, queue
from fortunebook.games.shortest.kernels.states import lay_out
from fortunebook.games.shortest.records import (
    BATCH,
    TIES,
    Proof,
)
from fortunebook.native.frontier import (
    NONE,
    begin,
    clear,
    expect_again,
    expect_state,
    take,
    take_below,
)
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE, Array
from fortunebook.native.toolkit import Stop, inlined, stopped, view


@inlined
def find_shortest(proof: Proof, rules: Any, list_moves: Any, settle: Any, stop: Stop) -> int:
    """The verdict on wins in `task.most` moves. If WINNABLE, `proof.first` starts a shortest."""
    frontier = proof.frontier
    states = view(frontier.states, frontier.room, proof.children[0])
    begin(frontier, states, 0)
    clear(proof.waiting)
    lay_out(proof, proof.children[0])
    settle(proof, rules, states, proof.children[0], True)
    while frontier.count <= frontier.capacity and not (piles.are_too_many(proof) or stopped(stop)):
        index = take(proof.waiting, states)
        if index == NONE:
            return UNWINNABLE
        proof.count = 0
        total = proof.waiting.lowest // TIES  # that of the whole batch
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
    elif may_win(proof, state):
        queue(proof, states, index)


@inlined
def _offer_children(proof: Proof, rules: Any, states: Array, settle: Any) -> None:
    for nth in range(proof.count):
        expect_again(proof.frontier, states, proof.children[nth].hash)
    for nth in range(proof.count):
        settle(proof, rules, states, proof.children[nth], proof.may_bank[nth])


@inlined
def _link_forward(states: Array, index: int) -> int:
    """Link each state on the way to this one to the next, and return the first."""
    following = NONE
    while index != NONE:
        states[index].link = following
        index, following = states[index].parent, index
    return following
