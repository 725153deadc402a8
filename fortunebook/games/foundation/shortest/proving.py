"""Runs the search for a shortest win, in the thread's working memory."""

import ctypes

from fortunebook.games.foundation.records import Rules, Search
from fortunebook.games.foundation.shortest.records import LONGEST, Proof, State
from fortunebook.native import memory
from fortunebook.native.library import Library

KERNELS = Library("fortunebook.games.foundation.shortest.kernels", name="the proof of par")

_PROOF_BYTES = ctypes.sizeof(Proof)
_SPARE_STATES = 1  # the search asks about the budget before it stores each child


def bytes_for(budget: int) -> int:
    return _PROOF_BYTES + memory.bytes_for(State, budget, _SPARE_STATES)


def prove(search: Search, budget: int, assured: int, most: int | None = None) -> Proof:
    """The record of a finished search. It lasts until this thread's next search of any kind."""
    proof = new_proof(search.rules, budget, assured)
    if most is not None:
        proof.most = min(most, LONGEST)
    KERNELS.run("prove", proof, search)
    if proof.most != most:  # nothing is known of longer wins
        proof.is_refuted = False
    return proof


def new_proof(rules: Rules, budget: int, assured: int) -> Proof:
    address, size = memory.scratch(bytes_for(budget), assured)
    ctypes.memset(address, 0, _PROOF_BYTES)
    proof = Proof.from_address(address)
    proof.most = LONGEST
    proof.rules = rules
    proof.rules.holding = rules.may_hold
    proof.frontier = memory.frontier_in(
        address + _PROOF_BYTES, size - _PROOF_BYTES, State, budget, _SPARE_STATES
    )
    return proof
