"""Shares boxes out among columns. They keep their order: down one column, then down the next."""

from collections.abc import Sequence

from fortunebook.typeset.engine.boxes import Box, stack

_CLOSE_ENOUGH = 1  # points, in the search for the least height


def _filled(boxes: Sequence[Box], count: int, height: float) -> list[list[Box]]:
    """At most `count` columns of this height, with as many of the boxes as fit."""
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


def how_many_fit(boxes: Sequence[Box], count: int, height: float) -> int:
    return sum(len(column) for column in _filled(boxes, count, height))


def balanced(boxes: Sequence[Box], count: int, width: float, gap: float, height: float) -> Box:
    """Boxes that fit in columns of this size, in the lowest columns that still hold them all.

    Where two columns have room for eight boxes each, ten boxes stand five and five.
    """
    too_low = 0.0
    high_enough = height
    while high_enough - too_low > _CLOSE_ENOUGH:
        middle = (too_low + high_enough) / 2
        if how_many_fit(boxes, count, middle) == len(boxes):
            high_enough = middle
        else:
            too_low = middle
    columns = [stack(column) for column in _filled(boxes, count, high_enough)]
    whole = Box(count * (width + gap) - gap, max(column.height for column in columns))
    for index, column in enumerate(columns):
        whole.put(index * (width + gap), 0, column)
    return whole
