"""Paints finished pages on a canvas, with any tags, links and bookmarks."""

from collections.abc import Mapping

from reportlab.pdfgen.canvas import Canvas

from fortunebook.typeset.engine.boxes import Anchor, Box, Late, Link, Turned
from fortunebook.typeset.pdf.pen import Pen
from fortunebook.typeset.pdf.tags import CONTAINERS, Element, Tags

_ABOVE_ANCHOR = 20  # points of the page that show above an anchor after a jump to it
_DECORATION = "/Artifact BMC"
_END_OF_RUN = "EMC"


class Painter:
    """Paints pages in turn. Its x and y are a PDF's: from the bottom left corner, with y up."""

    def __init__(self, canvas: Canvas, tags: Tags | None, page_numbers: Mapping[str, int]) -> None:
        """`page_numbers` has the page of each anchor, for the boxes that are made late."""
        self._canvas = canvas
        self._tags = tags
        self._page_numbers = page_numbers
        self._pen = Pen(canvas)
        self._owner: Element | None = None  # of the latest run of marks. Decoration has none
        self._bookmarks = 0
        self._is_in_a_chapter = False

    def draw(self, page: Box, bleed: float) -> None:
        """The next page. The `bleed` is what a printer cuts off at each edge."""
        self._pen.start_page(page.width, page.height)
        if bleed:
            self._canvas.setBleedBox((0, 0, page.width, page.height))
            self._canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))
        if self._tags:
            self._tags.start_page()
        self._start_decoration()
        root = self._tags.root if self._tags else None
        self._draw_box(page, left=0, top=page.height, parent=root)
        self._end_run()
        self._pen.end_page()

    def _start_decoration(self) -> None:
        self._owner = None
        if self._tags:
            self._pen.mark_content(_DECORATION)

    def _end_run(self) -> None:
        if self._tags:
            self._pen.mark_content(_END_OF_RUN)

    def _draw_box(self, box: Box, left: float, top: float, parent: Element | None) -> None:
        """`parent` is the nearest element around the box, or None in decoration."""
        element = parent
        if self._tags and parent is not None and box.role is not None:
            element = self._tags.element_of(box, parent)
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
            elif isinstance(part, Turned):
                self._draw_turned(part, x, y, element)
            elif isinstance(part, Link):
                self._add_link(part, x, y, owner)
            elif isinstance(part, Anchor):
                *_, highest = self._on_the_page(x, y, box.width - right, box.height - down)
                self._add_anchor(part, highest + _ABOVE_ANCHOR)
            else:
                self._draw_for(owner)
                self._pen.draw(part, x, y)

    def _draw_turned(self, turned: Turned, x: float, y: float, parent: Element | None) -> None:
        """No run of marks may cross the start or the end of a turn."""
        self._end_run()
        with self._pen.turned(turned.degrees, x, y):
            self._start_decoration()
            self._draw_box(turned.box, left=0, top=0, parent=parent)
            self._end_run()
        self._start_decoration()

    def _on_the_page(self, x: float, y: float, width: float, height: float) -> tuple[float, ...]:
        """The left, bottom, right and top edges of an area, which may be in a turned box."""
        one_x, one_y = self._canvas.absolutePosition(x, y)
        other_x, other_y = self._canvas.absolutePosition(x + width, y - max(height, 0))
        return min(one_x, other_x), min(one_y, other_y), max(one_x, other_x), max(one_y, other_y)

    def _draw_for(self, owner: Element | None) -> None:
        """Starts a run, unless the latest has this owner."""
        if self._tags and owner is not self._owner:
            self._owner = owner
            start = _DECORATION if owner is None else self._tags.add_run(owner)
            self._pen.mark_content(f"{_END_OF_RUN} {start}")

    def _add_link(self, link: Link, x: float, y: float, owner: Element | None) -> None:
        """A link in decoration is left out, since a screen reader could not reach it."""
        if self._tags and owner is not None:
            self._tags.add_link(owner, self._on_the_page(x, y, link.width, link.height), link)

    def _add_anchor(self, anchor: Anchor, top: float) -> None:
        """An outline must start at its top level, so bookmarks before any chapter stand there."""
        if not self._tags:
            return
        self._tags.add_anchor(anchor.name, top)
        if not anchor.bookmark:
            return
        self._bookmarks += 1
        key = str(self._bookmarks)
        level = 1 if anchor.level > 0 and self._is_in_a_chapter else 0
        self._canvas.bookmarkPage(key, fit="XYZ", left=0, top=top, zoom=0)
        self._canvas.addOutlineEntry(anchor.bookmark, key, level, closed=True)
        if anchor.level == 0:
            self._is_in_a_chapter = True
