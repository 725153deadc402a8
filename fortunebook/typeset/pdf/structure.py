"""Flattens finished pages into the order in which they are read and drawn, and finds their tree.

Lists, items, tables and rows hold other elements. Any other role covers all that its box holds,
except for links.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fortunebook.typeset.engine.boxes import Box, Late, Mark, Role

_HOLDERS = (None, Role.LIST, Role.ITEM, Role.TABLE, Role.ROW)
Placed = tuple[float, float, Mark]


@dataclass(eq=False, slots=True)
class Element:
    role: Role | None  # None for the whole document
    alt: str = ""
    parent: "Element | None" = None
    kids: list[Any] = field(default_factory=list)  # elements, and what the painter puts among them


Run = tuple[Element | None, list[Placed]]  # marks of one element, or else of ornament


class Reading:
    """Takes the pages of one document in turn. `numbers` has the page of each anchor."""

    def __init__(self, numbers: Mapping[str, int]) -> None:
        self.root, self.numbers = Element(None), numbers
        self._joined: dict[object, Element] = {}

    def runs(self, page: Box) -> list[Run]:
        """The marks of a page, with the late ones made. Each run is entered in its element."""
        found: list[Run] = []
        self._walk(page, 0, 0, self.root, found)
        return found

    def _walk(
        self, box: Box, left: float, top: float, within: Element | None, found: list[Run]
    ) -> None:
        if box.role and within and (within.role in _HOLDERS or box.role == Role.LINK):
            within = None if box.role == Role.ORNAMENT else self._element(box, within)
        owner = within if within and within.role not in _HOLDERS else None
        for x, y, part in box.parts:
            if type(part) is Late:
                part = part.make(self.numbers)
            if isinstance(part, Box):
                self._walk(part, left + x, top + y, within, found)
                continue
            if not found or found[-1][0] is not owner:
                found.append((owner, []))
                if owner:
                    owner.kids.append(found[-1])
            found[-1][1].append((left + x, top + y, part))

    def _element(self, box: Box, parent: Element) -> Element:
        if element := self._joined.get(box.joins):
            return element
        if (
            box.role == Role.LINK and parent.role in _HOLDERS
        ):  # a link needs a paragraph to stand in
            parent = self._element(Box(0, 0, role=Role.PARAGRAPH), parent)
        element = Element(box.role, box.alt, parent)
        parent.kids.append(element)
        if box.joins is not None:
            self._joined[box.joins] = element
        return element
