"""The entries of the family's kernels. They read the game from `search.row`."""

from fortunebook.games.thieves.kernels import searching
from fortunebook.games.thieves.kernels.board import deal
from fortunebook.games.thieves.kernels.grading import grade
from fortunebook.games.thieves.records import Beam, Grading, Search
from fortunebook.native.records import UNKNOWN, WINNABLE
from fortunebook.native.solvers import screen_entry, tally_entry
from fortunebook.native.toolkit import Entry, Stop, copy


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, stop)


@Entry
def prove(search: Search, stop: Stop) -> None:
    """The exhaustive search alone. In `decide`, a beam could hide a win that it loses."""
    search.verdict = searching.prove(search, stop)


@Entry
def beam_search(search: Search, beam: Beam, stop: Stop) -> None:
    """Replace the solution, if this beam finds a cheaper one."""
    copy(search.heuristic, beam.heuristic)
    searching.beam_search(search, beam.width, stop)


@Entry
def shortest(search: Search, stop: Stop) -> None:
    search.verdict = WINNABLE if searching.shortest(search, stop) else UNKNOWN


tally = tally_entry(Search, deal, searching.decide)
screen = screen_entry(Search, Grading, deal, grade)
