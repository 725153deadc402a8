"""Chooses which answers start a new page.

To fill every page would divide half of them, and to divide none would leave many pages half empty.
So each page and each division has its cost, and the cheapest way through the chapter is taken.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.flow import Filler, Frame, Item

_COST_OF_A_PAGE = 100
_COST_OF_A_DIVISION = 15
_COST_OF_A_TURN = 60  # a division between the two sides of a bound leaf

Entry = Sequence[Item]  # one answer


class _Start(NamedTuple):
    """An entry at the top of a page."""

    entry: int  # its index
    is_left_hand: bool


class _Way(NamedTuple):
    """To set all entries before a start."""

    cost: int
    pages: list[Box]  # those since the start before
    before: "_Way | None"


def packed(entries: Sequence[Entry], frame: Frame) -> list[Box]:
    """Pages as `flow.paginate` gives them. Where it costs nothing, the earlier ones are fuller."""
    best = {_Start(0, frame.starts_left): _Way(0, [], None)}
    for start in _starts(range(len(entries))):
        if start in best:
            for following, way in _ways_on(entries, frame, start, best[start]):
                if following not in best or way.cost <= best[following].cost:
                    best[following] = way
    whole = (best[end] for end in _starts([len(entries)]) if end in best)
    last: _Way | None = min(whole, key=lambda way: way.cost)
    pages: list[Box] = []
    while last:
        pages[:0] = last.pages
        last = last.before
    return pages


def _starts(indexes: Sequence[int]) -> list[_Start]:
    return [_Start(index, is_left_hand) for index in indexes for is_left_hand in (False, True)]


def _ways_on(
    entries: Sequence[Entry], frame: Frame, start: _Start, before: _Way
) -> Iterator[tuple[_Start, _Way]]:
    """With one more entry each time, until one would start a page anyway."""
    filler = Filler(frame._replace(starts_left=start.is_left_hand))
    for_divisions = 0
    for index in range(start.entry, len(entries)):
        count, height = len(filler.pages), filler.pages[-1].height
        was_left_hand = filler.is_left_hand()
        filler = filler.copy()
        filler.fill(entries[index])
        if index > start.entry and filler.pages[count - 1].height == height:
            return
        for added in range(len(filler.pages) - count):
            is_a_turn = frame.bound and was_left_hand == (added % 2 == 1)
            for_divisions += _COST_OF_A_TURN if is_a_turn else _COST_OF_A_DIVISION
        cost = before.cost + _COST_OF_A_PAGE * len(filler.pages) + for_divisions
        is_left_hand = frame.bound and not filler.is_left_hand()  # loose pages have no sides
        yield _Start(index + 1, is_left_hand), _Way(cost, filler.pages, before)
