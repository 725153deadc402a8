"""Cuts a series of boxes into pages.

A chapter is a list of items. A `Block` is never split, and a `ColumnRun` is a list of boxes in
columns, which may run on to later pages. For example, on pages 20 wide and 100 high:

    title = Block(Box(20, 20), keep=True)
    steps = ColumnRun(heading=Box(20, 10), again=Box(20, 5), boxes=[Box(10, 10)] * 22, columns=2)
    paginate([title, steps], width=20, height=100)

    page 1, 100 high: the title, the heading, and two columns of 7 steps
    page 2,  45 high: the heading `again`, and two columns of 4 steps

Pages are filled one after another. If that leaves one nearly empty, they are filled once more, with
the page before it ending early: 11 lines where 10 fit come out as 7 and 4, not as 10 and 1.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from fortunebook.typeset.engine import columns
from fortunebook.typeset.engine.boxes import TOLERANCE, Box, DoesNotFit, require_room, stack

_SPARSE = 0.22  # of a page's height: anything lower looks nearly empty
_LEAST_CARRIED = _SPARSE / 4  # of a page's height: the lowest columns that start a new page
_MOST_KEPT = 8  # items that are kept together


class Block(NamedTuple):
    """A box that is never split."""

    box: Box
    before: float = 0  # space above it, except at the top of a page
    keep: bool = False  # it stays on the same page as the next item, as a heading does
    room: float = 0  # it starts a new page, unless this share of the page is still free


class ColumnRun(NamedTuple):
    """Boxes in balanced columns under a heading."""

    heading: Box
    again: Box  # the heading on later pages
    boxes: Sequence[Box]
    columns: int = 1
    gap: float = 0  # between columns
    before: float = 0  # space above it, except at the top of a page
    whole: bool = False  # it runs over no turn of a bound page, unless it is longer than two
    breaks_freely: bool = False  # it starts on any page that has room for its first box
    again_before: Mapping[Box, Box] = {}  # in place of `again`, if a page starts with that box
    at_a_break: Box = Box(0, 0)  # stands under each of its parts but the last


Item = Block | ColumnRun
_Kind = TypeVar("_Kind", bound=Item)


class Frame(NamedTuple):
    """The text area, and how the pages lie."""

    width: float
    height: float
    starts_left: bool = False  # the first is a left-hand page
    bound: bool = False


def paginate(items: Sequence[Item], width: float, height: float) -> list[Box]:
    """Pages of at most this size. Each is as high as its content."""
    frame = Frame(width, height)
    pages = Filler(frame).fill(items)

    # Each nearly empty page takes some of the page before it, unless that adds a page.
    ending_early: set[int] = set()
    for index in range(1, len(pages)):
        if pages[index].height >= _SPARSE * frame.height:
            continue
        trial = Filler(frame, ending_early | {index - 1}).fill(items)
        if len(trial) == len(pages) and trial[index].height > pages[index].height:
            pages = trial
            ending_early.add(index - 1)
    return pages


def kept_together(items: Sequence[_Kind]) -> Iterator[list[_Kind]]:
    """The items in groups that must start on one page: blocks that `keep`, and the next item."""
    group: list[_Kind] = []
    for item in items:
        group.append(item)
        keeps = isinstance(item, Block) and item.keep
        if not keeps or len(group) == _MOST_KEPT:
            yield group
            group = []
    if group:
        yield group


def as_one(items: Sequence[Item]) -> Block:
    """A block that no page break divides. Of a run, it has only the heading."""
    first, *others = [
        item if isinstance(item, Block) else Block(item.heading, item.before) for item in items
    ]
    parts: list[Box | float] = [first.box]
    for block in others:
        parts += [block.before, block.box]
    return Block(stack(parts), before=first.before, room=first.room)


class Filler:
    """One pass over the items, which fills each page before it starts the next."""

    def __init__(self, frame: Frame, ending_early: Collection[int] = ()) -> None:
        """`ending_early` has the indexes of the pages that are to leave something for the next."""
        self.frame = frame
        self.ending_early = ending_early
        self.sparse_height = _SPARSE * frame.height
        self.pages = [Box(frame.width, 0)]

    def copy(self) -> "Filler":
        """One that goes on from here, and leaves this one as it is."""
        *full, current = self.pages
        other = Filler(self.frame, self.ending_early)
        other.pages = [*full, replace(current, parts=list(current.parts))]
        return other

    def fill(self, items: Sequence[Item]) -> list[Box]:
        for group in kept_together(items):
            top = as_one(group)
            if self._free_height() < top.room * self.frame.height:
                self._end_page()
            last = group[-1]
            if isinstance(last, ColumnRun):
                self._place_run(last._replace(heading=top.box, before=top.before))
            else:
                self._place(top.box, top.before)
        return self.pages

    # The current page

    def _is_blank(self) -> bool:
        return self.pages[-1].height == 0

    def _ends_early(self) -> bool:
        return len(self.pages) - 1 in self.ending_early

    def is_left_hand(self) -> bool:
        is_on_side_of_first = len(self.pages) % 2 == 1
        return is_on_side_of_first == self.frame.starts_left

    def _free_height(self, before: float = 0) -> float:
        """The room for something that asks for this much space above it."""
        if self._is_blank():
            return self.frame.height
        share = 1 - _SPARSE if self._ends_early() else 1
        return share * self.frame.height - self.pages[-1].height - before

    def _add_page(self) -> None:
        self.pages.append(Box(self.frame.width, 0))

    def _end_page(self) -> None:
        if not self._is_blank():
            self._add_page()

    def _place(self, box: Box, before: float) -> None:
        """Put a box under what the page has, or else at the top of the next page."""
        frame = self.frame
        require_room(box, frame.width, frame.height, "a part that no page break may divide")
        if box.height > self._free_height(before) + TOLERANCE:
            self._end_page()
        page = self.pages[-1]
        top = 0 if self._is_blank() else page.height + before
        page.put(0, top, box)
        page.height = top + box.height

    # Runs in columns

    def _place_run(self, run: ColumnRun) -> None:
        column_width = (self.frame.width - (run.columns - 1) * run.gap) / run.columns
        columns.require_width(run.boxes, column_width)
        if run.whole:
            self._turn_until_in_view(run)
        rest = run
        while rest.boxes:
            room = self._free_height(rest.before) - rest.heading.height
            foot = Box(0, 0)
            if columns.how_many_fit(rest.boxes, run.columns, room) < len(rest.boxes):
                foot = run.at_a_break
                room -= foot.height
            taken = self._how_many_to_take(rest, room)
            if taken:
                body = columns.balanced(
                    rest.boxes[:taken], run.columns, column_width, run.gap, room
                )
                self._place(stack([rest.heading, body, foot]), rest.before)
                rest = _continued(rest, taken)
            if rest.boxes:
                self._end_page()

    def _how_many_to_take(self, run: ColumnRun, room: float) -> int:
        """How many boxes go on this page, in columns as high as `room`. A blank page takes some."""
        taken = columns.how_many_fit(run.boxes, run.columns, room)
        if taken == len(run.boxes):
            return taken
        if not self._is_blank():
            is_cramped = room < self.sparse_height and not run.breaks_freely
            if taken < run.columns or is_cramped:
                return 0  # too little to be worth starting here
        elif taken == 0:
            raise DoesNotFit("the text area is too low for a heading and one entry")
        elif self._ends_early():
            fewer = columns.how_many_fit(run.boxes, run.columns, room - self.sparse_height)
            taken = max(fewer, 1)
        if run.whole:
            return taken
        least_carried = run.columns * _LEAST_CARRIED * self.frame.height
        while taken > 1 and sum(box.height for box in run.boxes[taken:]) < least_carried:
            taken -= 1
        return taken

    def _turn_until_in_view(self, run: ColumnRun) -> None:
        """Go on to where a run can be seen all at once: on one page, or on two that face.

        That may leave a right-hand page blank. A run that needs three pages starts anywhere.
        """
        page_height = self.frame.height
        if not _fits_two_pages(run, page_height, page_height):
            return
        while True:
            free = self._free_height(run.before)
            if _fits_one_page(run, free):
                return
            if self.is_left_hand():
                # No later page has more room than a blank one.
                room = free - run.heading.height
                is_worth_starting = self._is_blank() or room >= self.sparse_height
                if is_worth_starting and _fits_two_pages(run, free, page_height):
                    return
            self._add_page()


def _continued(run: ColumnRun, taken: int) -> ColumnRun:
    """What is left for the next page, after so many boxes."""
    boxes = run.boxes[taken:]
    heading = run.again_before.get(boxes[0], run.again) if boxes else run.again
    return run._replace(heading=heading, boxes=boxes)


def _how_many_fit(run: ColumnRun, height: float) -> int:
    return columns.how_many_fit(run.boxes, run.columns, height - run.heading.height)


def _fits_one_page(run: ColumnRun, height: float) -> bool:
    return _how_many_fit(run, height) == len(run.boxes)


def _fits_two_pages(run: ColumnRun, first_height: float, second_height: float) -> bool:
    rest = _continued(run, taken=_how_many_fit(run, first_height))
    return _fits_one_page(rest, second_height)
