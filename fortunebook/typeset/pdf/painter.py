"""Draws finished pages: each becomes a stream of operators, and notes its links and anchors."""

from collections.abc import Mapping
from typing import NamedTuple

from fortunebook.typeset.engine.boxes import LINE, Anchor, Box, Late, Link
from fortunebook.typeset.engine.layout import Layout
from fortunebook.typeset.pdf.operators import DRAWN, Operators
from fortunebook.typeset.pdf.structure import CONTAINERS, TAGS, Annotation, Element, Structure

_LINE_STYLE = f"{LINE} w 1 j"  # the width of a line, and round corners
_ABOVE_ANCHOR = 20  # points of the page that show above an anchor after a jump to it
_DECORATION = "/Artifact BMC"
_END_OF_RUN = "EMC"


class Destination(NamedTuple):
    """Where a jump to an anchor leads."""

    anchor: Anchor
    page: int  # from 0
    top: float


class Painter:
    """Draws pages in turn. Its x and y are a PDF's: from the bottom left corner, with y up.

    Marks in a row that have the same owner in the structure are a run. Decoration has no owner.
    """

    def __init__(self, layout: Layout, page_numbers: Mapping[str, int]) -> None:
        """`page_numbers` has the page of each anchor, for the boxes that are made late."""
        self.structure = Structure()
        self.operators = Operators()
        self.destinations: list[Destination] = []
        self._page_numbers = page_numbers
        self._is_tagged = layout.page.links
        self._lines: list[str] = []  # of the page that is being drawn
        self._owner: Element | None = None  # of the latest run

    def draw(self, page: Box) -> bytes:
        """The content of the next page."""
        self.structure.add_page()
        self._owner = None
        self._lines = [_LINE_STYLE]
        if self._is_tagged:
            self._lines.append(_DECORATION)
            self._draw_box(page, left=0, top=page.height, parent=self.structure.root)
            self._lines.append(_END_OF_RUN)
        else:
            self._draw_box(page, left=0, top=page.height, parent=None)
        return "\n".join(self._lines).encode("ascii")

    def _draw_box(self, box: Box, left: float, top: float, parent: Element | None) -> None:
        """`parent` is the nearest element around the box, or None in decoration."""
        element = parent
        if parent is not None and box.role is not None:
            element = self.structure.element_of(box, parent)
        owner = None if element is None or element.role in CONTAINERS else element
        if box.is_stamp:
            self._draw_mark(box, left, top, owner)
            return
        for right, down, part in box.parts:
            if isinstance(part, Box):
                if part.is_stamp and part.role is None:  # as most cards are: spare them a call
                    self._draw_mark(part, left + right, top - down, owner)
                else:
                    self._draw_box(part, left + right, top - down, element)
            elif isinstance(part, DRAWN):
                self._draw_mark(part, left + right, top - down, owner)
            elif isinstance(part, Late):
                self._draw_box(part.make(self._page_numbers), left + right, top - down, element)
            elif isinstance(part, Link):
                self._add_link(part, left + right, top - down, owner)
            else:
                jump = Destination(part, self.structure.page, top - down + _ABOVE_ANCHOR)
                self.destinations.append(jump)

    def _draw_mark(self, mark: object, x: float, y: float, owner: Element | None) -> None:
        if owner is not self._owner:
            self._start_run(owner)
        self._lines.append(self.operators.of(mark) % (x, y))

    def _start_run(self, owner: Element | None) -> None:
        self._owner = owner
        if owner is None:
            self._lines.append(f"{_END_OF_RUN} {_DECORATION}")
        else:
            mcid = self.structure.add_content(owner)
            self._lines.append(f"{_END_OF_RUN} {TAGS[owner.role]}<</MCID {mcid}>>BDC")

    def _add_link(self, link: Link, x: float, y: float, owner: Element | None) -> None:
        """A link in decoration is left out, since a screen reader could not reach it."""
        if owner is not None:
            area = (x, y - link.height, x + link.width, y)
            owner.children.append(Annotation(self.structure.page, area, link.anchor))
