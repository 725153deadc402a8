"""Finds the order in which the marks of finished pages are read, and the tree that tags them.

Boxes nest for the sake of geometry, and only some of them have a role. Each of those becomes an
element of the tree. Lists, items, tables and rows hold other elements. Any other element owns all
the marks in its box, whatever roles lie inside it, except those of a link. A mark that no element
owns is decoration.

A paragraph with a link in the middle, at the top of the first page, gives three runs of marks:

    Document
      P      Content(page=0, mcid=0)
        Link Content(page=0, mcid=1), Annotation(page=0, position=0)
             Content(page=0, mcid=2)
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from fortunebook.typeset.engine.boxes import Box, Late, Mark, Role

_CONTAINERS = {Role.DOCUMENT, Role.LIST, Role.ITEM, Role.TABLE, Role.ROW}

Placed = tuple[float, float, Mark]  # how far right and down from the page's top left corner


class Content(NamedTuple):
    """A run of marks, by its page and its "marked content ID" there. Both count from 0."""

    page: int
    mcid: int


class Annotation(NamedTuple):
    """A clickable area, by its page and its position among those of that page, from 0."""

    page: int
    position: int


@dataclass(eq=False, slots=True)
class Element:
    role: Role
    alt: str = ""
    children: list["Element | Content | Annotation"] = field(default_factory=list)

    def add_element(self, role: Role, alt: str = "") -> "Element":
        child = Element(role, alt)
        self.children.append(child)
        return child


class Run(NamedTuple):
    """Marks in a row that have the same owner. Decoration has no owner and no ID."""

    marks: list[Placed]
    owner: Element | None = None
    mcid: int | None = None


class Structure:
    """The tree of one document, which grows as its pages are added in turn."""

    def __init__(self, page_numbers: Mapping[str, int]) -> None:
        """`page_numbers` has the page of each anchor, for the boxes that are made late."""
        self.root = Element(Role.DOCUMENT)
        self._page_numbers = page_numbers
        self._joined: dict[object, Element] = {}
        # These four are of the page that was added last.
        self._page = -1
        self._runs: list[Run] = []
        self._next_mcid = 0
        self._next_annotation = 0

    def add_page(self, page: Box) -> list[Run]:
        """Enter the next page in the tree, and give its marks in the order of reading."""
        self._page += 1
        self._runs = []
        self._next_mcid = 0
        self._next_annotation = 0
        self._walk(page, left=0, top=0, parent=self.root)
        return self._runs

    def add_annotation(self, link: Element) -> None:
        """Record that the latest page's next clickable area belongs to this link."""
        link.children.append(Annotation(self._page, self._next_annotation))
        self._next_annotation += 1

    def _walk(self, box: Box, left: float, top: float, parent: Element | None) -> None:
        """`parent` is the nearest element around the box, or None inside an ornament."""
        element = self._element_of(box, parent)
        owner = None if element is None or element.role in _CONTAINERS else element
        for x, y, part in box.parts:
            if isinstance(part, Late):
                part = part.make(self._page_numbers)
            if isinstance(part, Box):
                self._walk(part, left + x, top + y, element)
                continue
            if not self._runs or self._runs[-1].owner is not owner:
                self._start_run(owner)
            self._runs[-1].marks.append((left + x, top + y, part))

    def _element_of(self, box: Box, parent: Element | None) -> Element | None:
        """The element that a box's parts belong to: a new one, one that it joins, or `parent`."""
        if box.role is None or parent is None:
            return parent
        in_container = parent.role in _CONTAINERS
        if not in_container and box.role != Role.LINK:
            return parent
        if box.role == Role.ORNAMENT:
            return None
        if box.joins in self._joined:
            return self._joined[box.joins]
        if in_container and box.role == Role.LINK:
            parent = parent.add_element(Role.PARAGRAPH)  # a link may only stand in text
        element = parent.add_element(box.role, box.alt)
        if box.joins is not None:
            self._joined[box.joins] = element
        return element

    def _start_run(self, owner: Element | None) -> None:
        if owner is None:
            self._runs.append(Run(marks=[]))
            return
        self._runs.append(Run(marks=[], owner=owner, mcid=self._next_mcid))
        owner.children.append(Content(self._page, self._next_mcid))
        self._next_mcid += 1


def flattened(box: Box, page_numbers: Mapping[str, int]) -> list[Placed]:
    """All the marks in a box, in the order of reading."""
    runs = Structure(page_numbers).add_page(box)
    return [placed for run in runs for placed in run.marks]


def tag_name(role: Role) -> str:
    """The name of a role in a PDF. The heads of rows and of columns share one."""
    return "TH" if role in (Role.COLUMN_HEAD, Role.ROW_HEAD) else str(role)
