"""The entries of the Foundation kernels. The beam has its own: a proven book needs no beam."""

from fortunebook.games.foundation.kernels import board, searching, writing
from fortunebook.games.foundation.kernels.grading import grade
from fortunebook.games.foundation.kernels.prospects import prospects
from fortunebook.games.foundation.records import CodedMoves, Grading, Search
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import Entry, Stop, stopped


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, stop)


@Entry
def tidy(search: Search, spare: CodedMoves, stop: Stop) -> None:
    writing.tidy(search, spare, stop)


@Entry
def write_out(search: Search, solution: CodedMoves, stop: Stop) -> None:
    writing.write_out(search, solution)


@Entry
def tally(search: Search, deals: Deals, stop: Stop) -> None:
    while deals.number < deals.end and not stopped(stop):
        board.deal(search, deals)
        deals.verdicts[searching.decide(search, stop)] += 1
        deals.number += 1


@Entry
def screen(search: Search, grading: Grading, deals: Deals, stop: Stop) -> None:
    """Advance to the first deal with a grade in range, or else to the end."""
    while deals.number < deals.end and not stopped(stop):
        is_promising = True
        if not grading.is_given:
            board.deal(search, deals)
            is_promising = prospects(deals, grading.index_of) >= grading.least_odds
        if is_promising and grade(search, grading, deals.number, stop):
            return
        deals.number += 1
