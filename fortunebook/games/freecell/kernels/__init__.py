"""The entries of the FreeCell kernels."""

from fortunebook.games.freecell.kernels import board, searching
from fortunebook.games.freecell.kernels.grading import grade
from fortunebook.games.freecell.records import Grading, Search
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import Entry, Stop, stopped


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, stop)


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
        if not grading.is_given:
            board.deal(search, deals)
        if grade(search, grading, deals.number, stop):
            return
        deals.number += 1
