"""Flattens finished pages into the order in which they are read and drawn."""

from collections.abc import Iterator, Mapping, Sequence

from fortunebook.typeset.boxes import Box, Late, Mark, Role

Placed = tuple[float, float, Mark]


def page_numbers(pages: Sequence[Box]) -> dict[str, int]:
    """The page of each anchor."""
    return {anchor.name: number for number, page in enumerate(pages, 1) for anchor in page.anchors}


def elements(
    box: Box, numbers: Mapping[str, int], left: float = 0, top: float = 0
) -> Iterator[tuple[Role | None, list[Placed]]]:
    """Each outermost box that has a role, with its marks. The late ones are made."""
    for x, y, part in box.parts:
        part = part.make(numbers) if isinstance(part, Late) else part
        if not isinstance(part, Box):
            yield None, [(left + x, top + y, part)]
        elif part.role:
            inner = elements(part, numbers, left + x, top + y)
            yield part.role, [placed for _, marks in inner for placed in marks]
        else:
            yield from elements(part, numbers, left + x, top + y)
