"""Sets answers a little closer where that saves paper.

A view is what lies open at once: two facing pages of a bound book, or else one page. No answer may
leave its view, so one that is just too long leaves a page nearly empty. Each view that has room to
spare is tried in closer settings, and gets the loosest one that holds the most answers.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.flow import Filler, Frame, Item

_FULL_ENOUGH = 0.9  # of a view

Entry = Callable[[int], Sequence[Item]]
"""Gives the items of one answer in a setting, from 0 for the usual one."""


class _View(NamedTuple):
    """One way to fill the next view."""

    filler: Filler  # with all pages up to here
    end: int  # the number of pages at the end of the view
    taken: int  # entries
    is_last: bool

    @property
    def cost(self) -> tuple[int, int]:
        """Only after the last entry can anything else use a right-hand page that is left over."""
        return len(self.filler.pages) if self.is_last else self.end, -self.taken


def packed(entries: Sequence[Entry], settings: int, frame: Frame) -> list[Box]:
    """Pages as `flow.paginate` gives them."""
    filler = Filler(frame)
    while entries:
        best = _filled(filler, entries, setting=0)
        if _share_used(best, first=len(filler.pages)) < _FULL_ENOUGH:
            best = _loosest_that_gains(filler, entries, settings, usual=best)
        filler = best.filler
        entries = entries[best.taken :]
    return filler.pages


def _loosest_that_gains(
    before: Filler, entries: Sequence[Entry], settings: int, usual: _View
) -> _View:
    """The closest setting shows what can be gained. If that is nothing, no other is tried."""
    closest = _filled(before, entries, setting=settings - 1)
    if closest.cost >= usual.cost:
        return usual
    looser = (_filled(before, entries, setting) for setting in range(1, settings - 1))
    return next((view for view in looser if view.cost <= closest.cost), closest)


def _filled(before: Filler, entries: Sequence[Entry], setting: int) -> _View:
    """The view in which the first entry ends, with as many more as fit."""
    filler = before.copy()
    filler.fill(entries[0](setting))
    end = len(filler.pages)
    if filler.frame.bound and filler.is_left_hand():
        end += 1
    for taken, entry in enumerate(entries[1:], 1):
        with_it = filler.copy()
        with_it.fill(entry(setting))
        if len(with_it.pages) > end:
            return _View(filler, end, taken, is_last=False)
        filler = with_it
    return _View(filler, end, taken=len(entries), is_last=True)


def _share_used(view: _View, first: int) -> float:
    """Of the pages after page `first`, which was begun before; or of that, if there is no other."""
    start = min(first, view.end - 1)
    used = sum(page.height for page in view.filler.pages[start:])
    return used / ((view.end - start) * view.filler.frame.height)
