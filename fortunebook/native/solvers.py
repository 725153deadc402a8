"""What the kernels of all solvers share: the entries that work through deals, and verdicts.

The entries are made of a game's own kernels:

    deal(search, deals)                  makes the present deal the start
    decide(search, stop)                 gives the verdict on the start
    grade(search, grading, deals, stop)  grades the start, and says whether it is within the bounds
"""

from typing import Any

from fortunebook.native.frontier import EXHAUSTED, WON
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE, Deals
from fortunebook.native.toolkit import Entry, Stop, inlined, stopped


def tally_entry(search_record: type, deal: Any, decide: Any) -> Entry:
    """The entry `tally`, which counts the verdicts on all the deals."""

    def tally(search: Any, deals: Deals, stop: Stop) -> None:
        while deals.number < deals.end and not stopped(stop):
            deal(search, deals)
            deals.verdicts[decide(search, stop)] += 1
            deals.number += 1

    return Entry(tally, records=[search_record, Deals])


def screen_entry(search_record: type, grading_record: type, deal: Any, grade: Any) -> Entry:
    """The entry `screen`, which advances to the first deal within the bounds, or to the end."""

    def screen(search: Any, grading: Any, deals: Deals, stop: Stop) -> None:
        while deals.number < deals.end and not stopped(stop):
            if not grading.is_given:
                deal(search, deals)
            if grade(search, grading, deals, stop):
                return
            deals.number += 1

    return Entry(screen, records=[search_record, grading_record, Deals])


@inlined
def verdict_of(ending: int) -> int:
    """The verdict of a search that left out no needed move. Any other search proves no loss."""
    if ending == WON:
        return WINNABLE
    return UNWINNABLE if ending == EXHAUSTED else UNKNOWN
