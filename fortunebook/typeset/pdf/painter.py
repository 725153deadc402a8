"""Paints finished pages on a canvas, and notes their structure, links and anchors."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from fortunebook.errors import InputError
from fortunebook.language import spoken
from fortunebook.typeset.engine import fonts, suit_font
from fortunebook.typeset.engine.boxes import Anchor, Box, Late, Link
from fortunebook.typeset.engine.layout import Layout
from fortunebook.typeset.pdf.pen import Pen
from fortunebook.typeset.pdf.structure import CONTAINERS, TAGS, Annotation, Element, Structure

_ABOVE_ANCHOR = 20  # points of the page that show above an anchor after a jump to it
_DECORATION = "/Artifact BMC"
_END_OF_RUN = "EMC"


class Destination(NamedTuple):
    """Where a jump to an anchor leads."""

    page: int  # from 0
    top: float


class Painter:
    """Paints pages in turn. Its x and y are a PDF's: from the bottom left corner, with y up.

    Marks in a row that have the same owner in the structure are a run. Decoration has no owner.
    """

    def __init__(self, layout: Layout, page_numbers: Mapping[str, int]) -> None:
        """`page_numbers` has the page of each anchor, for the boxes that are made late."""
        self.canvas = _new_canvas()
        self.structure = Structure()
        self.destinations: dict[str, Destination] = {}  # by the anchor's name
        self._pen = Pen(self.canvas)
        self._page_numbers = page_numbers
        self._is_tagged = layout.page.links
        self._owner: Element | None = None  # of the latest run
        self._bookmarks = 0
        self._is_in_a_chapter = False

    def draw(self, page: Box, bleed: float = 0) -> None:
        """The next page. The `bleed` is what a printer cuts off at each edge."""
        self.structure.add_page()
        self._owner = None
        self._pen.start_page(page.width, page.height)
        if bleed:
            self.canvas.setBleedBox((0, 0, page.width, page.height))
            self.canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
        if self._is_tagged:
            self._pen.mark_content(_DECORATION)
            self._draw_box(page, left=0, top=page.height, parent=self.structure.root)
            self._pen.mark_content(_END_OF_RUN)
        else:
            self._draw_box(page, left=0, top=page.height, parent=None)
        self._pen.end_page()

    def _draw_box(self, box: Box, left: float, top: float, parent: Element | None) -> None:
        """`parent` is the nearest element around the box, or None in decoration."""
        element = parent
        if parent is not None and box.role is not None:
            element = self.structure.element_of(box, parent)
        owner = None if element is None or element.role in CONTAINERS else element
        if box.is_stamp:
            self._draw_for(owner)
            self._pen.draw_box(box, left, top)
            return
        for right, down, part in box.parts:
            x, y = left + right, top - down
            if isinstance(part, Box):
                self._draw_box(part, x, y, element)
            elif isinstance(part, Late):
                self._draw_box(part.make(self._page_numbers), x, y, element)
            elif isinstance(part, Link):
                self._add_link(part, x, y, owner)
            elif isinstance(part, Anchor):
                self._add_anchor(part, y + _ABOVE_ANCHOR)
            else:
                self._draw_for(owner)
                self._pen.draw(part, x, y)

    def _draw_for(self, owner: Element | None) -> None:
        """Starts a run, unless the latest has this owner."""
        if owner is self._owner:
            return
        self._owner = owner
        if owner is None:
            self._pen.mark_content(f"{_END_OF_RUN} {_DECORATION}")
        else:
            mcid = self.structure.add_content(owner)
            self._pen.mark_content(f"{_END_OF_RUN} {TAGS[owner.role]}<</MCID {mcid}>>BDC")

    def _add_link(self, link: Link, x: float, y: float, owner: Element | None) -> None:
        """A link in decoration is left out, since a screen reader could not reach it."""
        if owner is not None:
            area = (x, y - link.height, x + link.width, y)
            owner.children.append(Annotation(self.structure.page, area, link.anchor))

    def _add_anchor(self, anchor: Anchor, top: float) -> None:
        """An outline must start at its top level, so bookmarks before any chapter stand there."""
        self.destinations[anchor.name] = Destination(self.structure.page, top)
        if not (self._is_tagged and anchor.bookmark):
            return
        self._bookmarks += 1
        key = str(self._bookmarks)
        level = 1 if anchor.level > 0 and self._is_in_a_chapter else 0
        self.canvas.bookmarkPage(key, fit="XYZ", left=0, top=top, zoom=0)
        self.canvas.addOutlineEntry(anchor.bookmark, key, level, closed=True)
        if anchor.level == 0:
            self._is_in_a_chapter = True


def _new_canvas() -> Canvas:
    """It starts with a font of ours, since its own, Helvetica, would be listed but not embedded."""
    any_font = fonts.load(str(suit_font.path("french")))
    language, _, _region = spoken().locale.partition("_")
    try:
        return Canvas(
            filename=None,
            initialFontName=any_font.name,
            lang=language,
            invariant=True,
            pageCompression=False,  # file.py does that
        )
    except (ValueError, OverflowError, OSError):  # it reads the variable, although no date is kept
        raise InputError(
            f"SOURCE_DATE_EPOCH is {os.environ['SOURCE_DATE_EPOCH']!r}, which is no date. Unset "
            "that environment variable, or set it to a whole number of seconds."
        ) from None
