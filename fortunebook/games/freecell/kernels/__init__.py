"""The entries of the FreeCell kernels."""

from fortunebook.games.freecell.kernels import board, searching
from fortunebook.games.freecell.kernels.grading import grade
from fortunebook.games.freecell.records import Grading, Search
from fortunebook.native.solvers import screen_entry, tally_entry
from fortunebook.native.toolkit import Entry, Stop


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, stop)


tally = tally_entry(Search, board.deal, searching.decide)
screen = screen_entry(Search, Grading, board.deal, grade)
