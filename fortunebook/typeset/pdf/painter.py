"""Draws finished pages with ReportLab."""

import functools
import re
from collections.abc import Mapping, Sequence
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from fortunebook.typeset.engine.boxes import LINE, Anchor, Box, Link, Mark, Turned
from fortunebook.typeset.engine.symbols import SQUARE, polar
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pdf.operators import Operators
from fortunebook.typeset.pdf.structure import Element, Run, Structure, flattened, tag_name
from fortunebook.version import __version__

rl_config.useA85 = 0  # binary streams are smaller, and far quicker to write

_LINE_STYLE = f"{LINE} w 1 j"  # the width of a line, and round corners
_FORM_MARGIN = 10  # an outline may reach a little beyond its square
_ABOVE_ANCHOR = 20  # points of the page that show above an anchor after a jump to it
_PRINT_FLAG = 4  # of an annotation
# Line breaks, and all that XML forbids. The metadata of a tagged file is XML.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")


def paint(
    theme: Theme,
    pages: Sequence[Box],
    numbers: Mapping[str, int],
    about: Mapping[str, str],
    bleed: float = 0,
) -> bytes:
    """The PDF. The same pages always give the same bytes, and other pages another file ID.

    `numbers` has the page of each anchor, and `about` the title, author and subject. A layout with
    `links` is for the screen: it gets bookmarks, links and tags. The `bleed` is what a printer cuts
    off at each edge.
    """
    about = {key: _on_one_line(text) for key, text in about.items()}
    canvas = _new_canvas(theme, pages[0], about)
    if bleed:
        _mark_bleed(canvas, pages[0], bleed)
    painter = _Painter(theme, canvas, numbers)
    for page in pages:
        painter.draw_page(page)
    pdf = painter.finish()
    if not theme.layout.page.links:
        return pdf

    from fortunebook.typeset.pdf import tags  # pikepdf is slow to import

    return tags.tagged(pdf, painter.structure.root, about["title"])


def _new_canvas(theme: Theme, page: Box, about: Mapping[str, str]) -> Canvas:
    canvas = Canvas(
        BytesIO(),
        pagesize=(page.width, page.height),
        invariant=True,  # no time of day in the file
        pageCompression=True,
        pdfVersion=(1, 7) if theme.layout.page.links else None,
        initialFontName=theme.style("text", "text").font.name,  # the default is not embedded
        lang="en",
    )
    canvas.setTitle(about["title"])
    canvas.setAuthor(about["author"])
    canvas.setSubject(about["subject"])
    canvas.setCreator(f"fortunebook {__version__}")
    return canvas


def _on_one_line(text: str) -> str:
    return _CONTROLS.sub(" ", text).strip()


def _mark_bleed(canvas: Canvas, page: Box, bleed: float) -> None:
    canvas.setBleedBox((0, 0, page.width, page.height))
    canvas.setTrimBox((bleed, bleed, page.width - bleed, page.height - bleed))


class _Painter:
    """Draws pages in turn. Its x and y are a PDF's: from the bottom left corner, with y up."""

    def __init__(self, theme: Theme, canvas: Canvas, page_numbers: Mapping[str, int]) -> None:
        self.structure = Structure(page_numbers)
        self._canvas = canvas
        self._page_numbers = page_numbers
        self._for_screen = theme.layout.page.links
        self._operators = Operators(canvas, grayscale=theme.layout.page.grayscale)
        self._drawing_of = functools.cache(self._operators.of)  # a book repeats few marks often
        self._pending: list[str] = []  # operators that the canvas has yet to be given
        self._has_chapter = False

    def draw_page(self, page: Box) -> None:
        self._pending.append(_LINE_STYLE)
        for run in self.structure.add_page(page):
            if self._for_screen:
                self._pending.append(_begin_marked_content(run))
            for x, down, mark in run.marks:
                self._draw(x, page.height - down, mark, run.owner)
            if self._for_screen:
                self._pending.append("EMC")
        self._flush()
        # ReportLab makes the file ID from the title, author and subject alone, and has no public
        # way to add to that. Because of this line, pyproject.toml caps its version.
        self._canvas._doc.updateSignature(self._canvas.getCurrentPageContent())
        self._canvas.showPage()

    def finish(self) -> bytes:
        """Store the pictures that the pages refer to, and give the file."""
        low = -_FORM_MARGIN
        high = SQUARE + _FORM_MARGIN
        for name, operators in self._operators.forms.items():
            self._canvas.beginForm(name, lowerx=low, lowery=low, upperx=high, uppery=high)
            self._canvas.addLiteral(operators)
            self._canvas.endForm()
        return self._canvas.getpdfdata()

    def _flush(self) -> None:
        self._canvas.addLiteral("\n".join(self._pending))
        self._pending.clear()

    def _draw(self, x: float, y: float, mark: Mark, owner: Element | None) -> None:
        if isinstance(mark, Anchor):
            self._add_anchor(y, mark)
            return
        if isinstance(mark, Link):
            self._add_link(x, y, mark, owner)
            return
        self._pending.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm")  # moves the origin, until Q
        if isinstance(mark, Turned):
            self._draw_turned(mark)
        else:
            drawing = self._drawing_of(mark)
            self._pending.append(drawing.operators)
            if drawing.form:
                self._flush()
                self._canvas.doForm(drawing.form)
        self._pending.append("Q")

    def _draw_turned(self, turned: Turned) -> None:
        cosine, sine = polar(1, (turned.degrees + 90) / 360)
        self._pending.append(f"{cosine} {-sine} {sine} {cosine} 0 0 cm")
        for right, down, mark in flattened(turned.box, page_numbers={}):
            self._draw(right, -down, mark, owner=None)

    def _add_anchor(self, y: float, anchor: Anchor) -> None:
        if not self._for_screen:
            return
        self._canvas.bookmarkPage(anchor.name, fit="XYZ", left=0, top=y + _ABOVE_ANCHOR, zoom=0)
        if not anchor.bookmark:
            return
        if anchor.level == 0:
            self._has_chapter = True
        level = anchor.level if self._has_chapter else 0  # an outline must start at its top level
        self._canvas.addOutlineEntry(anchor.bookmark, anchor.name, level, closed=True)

    def _add_link(self, x: float, y: float, link: Link, owner: Element | None) -> None:
        """A link in decoration is left out, since a screen reader could not reach it."""
        if not self._for_screen or owner is None:
            return
        self._canvas.linkAbsolute(
            contents=f"Page {self._page_numbers[link.anchor]}",
            destinationname=link.anchor,
            Rect=(x, y - link.height, x + link.width, y),
            thickness=0,
            F=_PRINT_FLAG,
        )
        self.structure.add_annotation(owner)


def _begin_marked_content(run: Run) -> str:
    """The operator that says whose the following marks are, up to the next EMC."""
    if run.owner is None:
        return "/Artifact BMC"
    return f"/{tag_name(run.owner.role)}<</MCID {run.mcid}>>BDC"
