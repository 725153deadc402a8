"""Runs the search for a shortest win, in the thread's working memory."""

import ctypes

from fortunebook.games.foundation.records import Rules, Search
from fortunebook.games.foundation.shortest.records import LONGEST, Proof, State
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.native.records import UNKNOWN, UNWINNABLE

KERNELS = Library("fortunebook.games.foundation.shortest.kernels", name="the proof of par")

ASSURED_BYTES = 264 * 2**20  # for a book's budget. The machine's memory may cut a larger one short
_PROOF_BYTES = ctypes.sizeof(Proof)
_SPARE_STATES = 1  # the search asks about the budget before it stores each child


def bytes_for(budget: int) -> int:
    return _PROOF_BYTES + memory.bytes_for(State, budget, _SPARE_STATES)


def prove(search: Search, budget: int, most: int | None = None) -> int:
    """Search for a shortest win of at most so many moves, and return the states that it took.

    The result is left in `search.verdict` and `search.choices`. UNWINNABLE: none is that short.
    """
    proof = new_proof(search.rules, budget)
    if most is not None:
        proof.most = min(most, LONGEST)
    KERNELS.run("prove", proof, search)
    if search.verdict == UNWINNABLE and proof.most != most:
        search.verdict = UNKNOWN  # a longer win may be left
    return proof.frontier.count


def new_proof(rules: Rules, budget: int) -> Proof:
    """It lasts until this thread's next search of any kind."""
    address, size = memory.scratch(bytes_for(budget), ASSURED_BYTES)
    ctypes.memset(address, 0, _PROOF_BYTES)
    proof = Proof.from_address(address)
    proof.most = LONGEST
    proof.rules = rules
    proof.rules.holding = rules.may_hold
    proof.frontier = memory.frontier_in(
        address + _PROOF_BYTES, size - _PROOF_BYTES, State, budget, _SPARE_STATES
    )
    return proof
