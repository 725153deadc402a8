"""Shares boxes out among columns. They keep their order: down one column, then down the next."""

from collections.abc import Sequence

from fortunebook.typeset.engine.boxes import TOLERANCE, Box, DoesNotFit, stack

_CLOSE_ENOUGH = 1  # points, in the search for the least height


def require_width(boxes: Sequence[Box], width: float) -> None:
    widest = max(box.width for box in boxes)
    if widest > width + TOLERANCE:
        raise DoesNotFit.by(widest - width, "width", "a column")


def _filled(boxes: Sequence[Box], heights: Sequence[float]) -> list[list[Box]]:
    """Columns of these heights, with as many of the boxes as fit."""
    columns: list[list[Box]] = []
    at = 0
    for height in heights:
        columns.append([])
        used = 0.0
        while at < len(boxes) and used + boxes[at].height <= height:
            columns[-1].append(boxes[at])
            used += boxes[at].height
            at += 1
    return columns


def how_many_fit(boxes: Sequence[Box], count: int, height: float) -> int:
    return sum(map(len, _filled(boxes, [height] * count)))


def shared_out(boxes: Sequence[Box], taken: Sequence[float]) -> list[list[Box]]:
    """In the lowest columns that hold them all. Something else has `taken` so much of each."""
    too_low = 0.0
    high_enough = max(taken) + sum(box.height for box in boxes) + _CLOSE_ENOUGH
    while high_enough - too_low > _CLOSE_ENOUGH:
        middle = (too_low + high_enough) / 2
        if sum(map(len, _filled(boxes, [middle - each for each in taken]))) == len(boxes):
            high_enough = middle
        else:
            too_low = middle
    return _filled(boxes, [high_enough - each for each in taken])


def side_by_side(columns: Sequence[Sequence[Box]], width: float, gap: float) -> Box:
    stacks = [stack(column) for column in columns]
    whole = Box(len(stacks) * (width + gap) - gap, max(column.height for column in stacks))
    for index, column in enumerate(stacks):
        whole.put(index * (width + gap), 0, column)
    return whole


def balanced(boxes: Sequence[Box], count: int, width: float, gap: float, height: float) -> Box:
    """Boxes that fit in columns of this size, in the lowest columns that still hold them all.

    Where two columns have room for eight boxes each, ten boxes stand five and five.
    """
    lowest = side_by_side(shared_out(boxes, taken=[0] * count), width, gap)
    if lowest.height <= height:
        return lowest
    return side_by_side(_filled(boxes, [height] * count), width, gap)
