"""The entry of the search for a shortest win. It is compiled apart, and only once it is needed."""

from fortunebook.games.foundation.kernels.board import recount
from fortunebook.games.foundation.records import Search
from fortunebook.games.foundation.shortest.kernels.searching import find_shortest, set_up
from fortunebook.games.foundation.shortest.kernels.tracing import trace
from fortunebook.games.foundation.shortest.records import Proof
from fortunebook.native.records import WINNABLE
from fortunebook.native.toolkit import Entry, Stop


@Entry
def prove(proof: Proof, search: Search, stop: Stop) -> None:
    """Search from `search.start`. If a win is proven shortest, it becomes `search.choices`."""
    recount(search.start)
    set_up(proof, search.start)
    search.verdict = find_shortest(proof, stop)
    if search.verdict == WINNABLE:
        trace(proof, search)
