"""The tree that tags the marks of finished pages, in the order in which they are read.

Boxes nest for the sake of geometry, and only some of them have a role. Each of those becomes an
element of the tree. Lists, items, tables and rows hold other elements. Any other element owns all
the marks in its box, whatever roles lie inside it, except those of a link. A mark that no element
owns is decoration.

A paragraph with a link in the middle, at the top of the first page, gives three runs of marks:

    Document
      P      Content(page=0, mcid=0)
        Link Content(page=0, mcid=1), Annotation(page=0, ...)
             Content(page=0, mcid=2)
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from fortunebook.typeset.engine.boxes import Box, Role

CONTAINERS = {Role.DOCUMENT, Role.LIST, Role.ITEM, Role.TABLE, Role.ROW}
# The name of each role in a PDF. The heads of rows and of columns share one.
TAGS = {role: f"/{role}" for role in Role} | {Role.COLUMN_HEAD: "/TH", Role.ROW_HEAD: "/TH"}


class Content(NamedTuple):
    """A run of marks, by its page and its "marked content ID" there. Both count from 0."""

    page: int
    mcid: int


class Annotation(NamedTuple):
    """The clickable area of a link. The painter adds it to the link's element."""

    page: int
    area: tuple[float, float, float, float]  # left, bottom, right and top, with y up
    anchor: str


@dataclass(eq=False, slots=True)
class Element:
    role: Role
    alt: str = ""
    children: list["Element | Content | Annotation"] = field(default_factory=list)

    def add_element(self, role: Role, alt: str = "") -> "Element":
        child = Element(role, alt)
        self.children.append(child)
        return child


class Structure:
    """The tree of one document, which grows as its pages are drawn in turn."""

    def __init__(self) -> None:
        self.root = Element(Role.DOCUMENT)
        self.page = -1  # the latest
        self._next_mcid = 0
        self._joined: dict[object, Element] = {}

    def add_page(self) -> None:
        self.page += 1
        self._next_mcid = 0

    def element_of(self, box: Box, parent: Element) -> Element | None:
        """The element that a box's parts belong to: a new one, one that it joins, or `parent`.

        An ornament has none.
        """
        role = box.role
        in_container = parent.role in CONTAINERS
        if role is None or (not in_container and role != Role.LINK):
            return parent
        if role == Role.ORNAMENT:
            return None
        if box.joins in self._joined:
            return self._joined[box.joins]
        if in_container and role == Role.LINK:
            parent = parent.add_element(Role.PARAGRAPH)  # a link may only stand in text
        element = parent.add_element(role, box.alt)
        if box.joins is not None:
            self._joined[box.joins] = element
        return element

    def add_content(self, owner: Element) -> int:
        """Give the latest page's next run of marks to an element. The result is the run's ID."""
        mcid = self._next_mcid
        self._next_mcid += 1
        owner.children.append(Content(self.page, mcid))
        return mcid
