"""Cuts a run of boxes into pages."""

from collections.abc import Sequence
from typing import NamedTuple

from fortunebook.typeset.engine.boxes import Box, DoesNotFit, stack

_SPARSE = 0.22  # a page that is emptier than this takes some of the page before
_MOST_KEPT = 8  # blocks in a row


class Block(NamedTuple):
    """A box that is never split."""

    box: Box
    before: float = 0  # space above it, except at the top of a page
    keep: bool = False  # on the page of what follows
    room: float = 0  # start a new page unless this share of one is left


class Spread(NamedTuple):
    """Boxes in balanced columns under a heading, which is repeated as `again` on later pages."""

    heading: Box
    again: Box
    boxes: Sequence[Box]
    columns: int = 1
    gap: float = 0
    before: float = 0
    whole: bool = False  # it runs over no page turn, unless it is longer than two pages


Item = Block | Spread


def paginate(
    items: Sequence[Item],
    width: float,
    height: float,
    starts_left: bool = False,
    bound: bool = False,
) -> list[Box]:
    """Pages of at most this size. Each is as high as its content.

    In a `bound` book, two pages lie open together. Otherwise one page is best.
    """
    short: set[int] = set()
    pages = _Pages(width, height, short, starts_left, bound).fill(items)
    for at in range(
        1, 1 if any(isinstance(each, Spread) and each.whole for each in items) else len(pages)
    ):
        if pages[at].height < _SPARSE * height:
            evened = _Pages(width, height, short | {at}).fill(items)
            if len(evened) == len(pages) and evened[at].height > pages[at].height:
                pages, short = evened, short | {at}
    return pages


class _Pages:
    def __init__(
        self,
        width: float,
        height: float,
        short: set[int],
        starts_left: bool = False,
        bound: bool = False,
    ) -> None:
        """`short` has the numbers of the pages that are to end early."""
        self.width, self.height, self.short = width, height, short
        self.starts_left, self.bound = starts_left, bound
        self.pages = [Box(width, 0)]

    def fill(self, items: Sequence[Item]) -> list[Box]:
        held: list[Block] = []
        for item in items:
            block = item if isinstance(item, Block) else Block(item.heading, item.before)
            held.append(block)
            if block.keep and item is not items[-1] and len(held) < _MOST_KEPT:
                continue
            first, *rest = held
            box = stack([first.box, *(part for each in rest for part in (each.before, each.box))])
            if self._left(0) < first.room * self.height:
                self._turn()
            if isinstance(item, Block):
                self._place(box, first.before)
            else:
                self._spread(item._replace(heading=box, before=first.before))
            held = []
        return self.pages

    def _left(self, before: float) -> float:
        used = self.pages[-1].height
        share = 1 - _SPARSE if len(self.pages) in self.short and used else 1
        return share * self.height - used - (before if used else 0)

    def _turn(self) -> None:
        if self.pages[-1].height:
            self.pages.append(Box(self.width, 0))

    def _place(self, box: Box, before: float) -> None:
        if box.height > self.height + 0.01 or box.width > self.width + 0.01:
            raise DoesNotFit(
                f"a block of {box.width:.0f} by {box.height:.0f} pt is larger than the text area, "
                f"{self.width:.0f} by {self.height:.0f} pt"
            )
        if box.height > self._left(before) + 0.01:
            self._turn()
        page = self.pages[-1]
        top = page.height + before if page.height else 0
        page.put(0, top, box).height = top + box.height

    def _make_room(self, spread: Spread) -> None:
        """Turn to where it can be seen all at once."""

        def fits(*heights: float) -> bool:
            boxes = spread.boxes
            for height, heading in zip(heights, (spread.heading, spread.again), strict=False):
                boxes = boxes[
                    sum(map(len, _fill_columns(boxes, spread.columns, height - heading.height))) :
                ]
            return not boxes

        if not fits(self.height, self.height):
            return
        may_break = self.bound or not fits(self.height)
        while not fits(left := self._left(spread.before)):
            is_left = len(self.pages) % 2 == self.starts_left
            if (
                is_left
                and may_break
                and left - spread.heading.height >= _SPARSE * self.height
                and fits(left, self.height)
            ):
                return
            self.pages.append(Box(self.width, 0))

    def _spread(self, spread: Spread) -> None:
        heading, boxes, count = spread.heading, list(spread.boxes), spread.columns
        column_width = (self.width - (count - 1) * spread.gap) / count
        if (widest := max(box.width for box in boxes)) > column_width + 0.01:
            raise DoesNotFit(f"a column of {column_width:.0f} pt has no room for {widest:.0f} pt")
        if spread.whole:
            self._make_room(spread)
        while boxes:
            room = self._left(spread.before) - heading.height
            columns = _fill_columns(boxes, count, room)
            taken, used = sum(map(len, columns)), self.pages[-1].height
            if taken < len(boxes):
                if used and (taken < count or room < _SPARSE * self.height):
                    self._turn()
                    continue
                if not taken:
                    raise DoesNotFit("the text area is too low for a heading and one entry")
                if len(self.pages) in self.short and not used:
                    columns = _fill_columns(boxes, count, room - _SPARSE * self.height)
                    taken = max(sum(map(len, columns)), 1)
                stray = count * _SPARSE / 4 * self.height  # too little to carry over
                while (
                    not spread.whole
                    and taken > 1
                    and sum(box.height for box in boxes[taken:]) < stray
                ):
                    taken -= 1
            body = Box(self.width, 0)
            for at, column in enumerate(map(stack, _balance(boxes[:taken], count, room))):
                body.put(at * (column_width + spread.gap), 0, column)
                body.height = max(body.height, column.height)
            self._place(stack([heading, body]), spread.before)
            heading, boxes = spread.again, boxes[taken:]
            if boxes:
                self._turn()


def _fill_columns(boxes: Sequence[Box], count: int, height: float) -> list[list[Box]]:
    """As many of the boxes, from the first, as fit in so many columns of this height."""
    columns: list[list[Box]] = [[]]
    used = 0.0
    for box in boxes:
        if used + box.height > height:
            if len(columns) == count or box.height > height:
                break
            columns.append([])
            used = 0
        columns[-1].append(box)
        used += box.height
    return columns


def _balance(boxes: Sequence[Box], count: int, most: float) -> list[list[Box]]:
    """The boxes in columns of the least height that holds them all."""
    least = 0.0
    while most - least > 1:
        middle = (least + most) / 2
        if sum(map(len, _fill_columns(boxes, count, middle))) == len(boxes):
            most = middle
        else:
            least = middle
    return _fill_columns(boxes, count, most)
