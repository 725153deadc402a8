"""The entries of the Foundation kernels. The beam has its own: a proven book needs no beam."""

from fortunebook.games.foundation.kernels import board, searching, writing
from fortunebook.games.foundation.kernels.grading import grade
from fortunebook.games.foundation.records import CodedMoves, Grading, Search
from fortunebook.native.solvers import screen_entry, tally_entry
from fortunebook.native.toolkit import Entry, Stop


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, stop)


@Entry
def tidy(search: Search, spare: CodedMoves, stop: Stop) -> None:
    writing.tidy(search, spare, stop)


@Entry
def write_out(search: Search, solution: CodedMoves, stop: Stop) -> None:
    writing.write_out(search, solution)


tally = tally_entry(Search, board.deal, searching.decide)
screen = screen_entry(Search, Grading, board.deal, grade)
