"""The entry of the search for a shortest win. It is compiled apart, and only once it is needed."""

from fortunebook.games.freecell.shortest.kernels.moves import list_moves, settle
from fortunebook.games.freecell.shortest.records import Tops
from fortunebook.games.shortest.kernels.searching import find_shortest
from fortunebook.games.shortest.records import Proof
from fortunebook.native.toolkit import Entry, Stop


@Entry
def prove(proof: Proof, tops: Tops, stop: Stop) -> None:
    proof.verdict = find_shortest(proof, tops, list_moves, settle, stop)
