"""The entry of the search for a shortest win. It is compiled apart, and only once it is needed."""

from fortunebook.games.foundation.kernels.board import recount
from fortunebook.games.foundation.records import FOUNDATIONS, Search
from fortunebook.games.foundation.shortest.kernels.moves import list_moves, settle
from fortunebook.games.foundation.shortest.kernels.tracing import trace
from fortunebook.games.shortest.kernels.searching import find_shortest
from fortunebook.games.shortest.records import Proof
from fortunebook.native.records import WINNABLE
from fortunebook.native.toolkit import Entry, Stop


@Entry
def prove(proof: Proof, search: Search, stop: Stop) -> None:
    """If a win is proven shortest, it becomes `search.choices`."""
    recount(search.start)
    for foundation in range(FOUNDATIONS):
        proof.task.due[foundation] = search.start.due[foundation]
    search.rules.holding = search.rules.may_hold
    proof.verdict = find_shortest(proof, search, list_moves, settle, stop)
    if proof.verdict == WINNABLE:
        trace(proof, search)
