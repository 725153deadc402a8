"""Draws finished pages with ReportLab."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from fortunebook.typeset import boxes
from fortunebook.typeset.boxes import (
    LINE,
    Anchor,
    Box,
    Link,
    Mark,
    Polygon,
    Rect,
    Role,
    Symbol,
    Text,
)
from fortunebook.typeset.symbols import OUTLINES
from fortunebook.typeset.theme import Theme
from fortunebook.version import __version__

_HIDDEN = 3  # one of PDF's text rendering modes

rl_config.useA85 = 0  # binary streams are smaller, and far quicker to write


def paint(
    theme: Theme, pages: Sequence[Box], numbers: Mapping[str, int], about: Mapping[str, str]
) -> bytes:
    """The PDF. The same pages always give the same bytes, and others another file ID.

    `numbers` has the page of each anchor, and `about` the title, author and subject.
    """
    painter = _Painter(theme, pages[0])
    painter.canvas.setTitle(about["title"])
    painter.canvas.setAuthor(about["author"])
    painter.canvas.setSubject(about["subject"])
    painter.canvas.setCreator(f"fortunebook {__version__}")
    for page in pages:
        painter.page(boxes.elements(page, numbers))
    return painter.canvas.getpdfdata()


def _ink(color: str | None, gray: bool) -> str:
    """PDF's operator to fill with a color. A gray has one channel, so black is black ink alone."""
    if color is None:
        return ""
    red, green, blue = boxes.channels(color)
    if gray or red == green == blue:
        return f"{boxes.lightness(color):.3f} g"
    return f"{red:.3f} {green:.3f} {blue:.3f} rg"


class _Painter:
    """A book repeats few marks many times. Each is turned into PDF once, at the origin."""

    def __init__(self, theme: Theme, sheet: Box) -> None:
        self.paper, self.height = theme.layout.page, sheet.height
        self.canvas: Any = Canvas(
            BytesIO(),
            (sheet.width, sheet.height),
            invariant=1,
            pageCompression=1,
            initialFontName=theme.style("text", "text").font.name,  # or Helvetica creeps in
            lang="en",
        )
        self.code = functools.cache(self._code)
        self.bookmarked = False
        for name, outline in OUTLINES.items():
            self._define(name, outline)

    def _define(self, name: str, outline: str) -> None:
        """Store a symbol once, as a form that takes the fill color of the moment."""
        self.canvas.beginForm(name, -10, -10, 110, 110)
        path = self.canvas.beginPath()
        draw = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
        for command, numbers in re.findall("([MLCZ])([^MLCZ]*)", outline):
            draw[command](*map(float, numbers.split()))
        self.canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)
        self.canvas.endForm()

    def page(self, parts: Iterable[tuple[Role | None, list[boxes.Placed]]]) -> None:
        self.canvas.setLineWidth(LINE)
        self.canvas.setLineJoin(1)
        for role, marks in parts:
            self.canvas.addLiteral(f"/{role or Role.ORNAMENT} BMC")
            for x, down, mark in marks:
                self._draw(x, self.height - down, mark)
            self.canvas.addLiteral("EMC")
        self.canvas._doc.updateSignature(self.canvas.getCurrentPageContent())  # for the file ID
        self.canvas.showPage()

    def _draw(self, x: float, y: float, mark: Mark) -> None:
        if isinstance(mark, boxes.Turned):
            self.canvas.saveState()
            self.canvas.translate(x, y)
            self.canvas.rotate(-mark.degrees)
            for _, marks in boxes.elements(mark.box, {}):
                for right, down, inner in marks:
                    self._draw(right, -down, inner)
            self.canvas.restoreState()
        elif not isinstance(mark, Anchor | Link):
            self.canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {self.code(mark)}")
            if isinstance(mark, Symbol):
                self.canvas.doForm(mark.name)
            self.canvas.addLiteral("Q")
        elif self.paper.links:
            self._navigation(x, y, mark)

    def _code(self, mark: Text | Symbol | Rect | Polygon) -> str:
        gray = self.paper.grayscale
        if isinstance(mark, Text):
            return f"{_ink(mark.style.color, gray)} {self._text(mark)}" if mark.text else ""
        if isinstance(mark, Symbol):
            scale = mark.size / 100
            return f"{_ink(mark.color, gray)} {scale:.4f} 0 0 {-scale:.4f} 0 0 cm"
        path, dash = self.canvas.beginPath(), ""
        if isinstance(mark, Rect):
            dash = "[2.5 2] 0 d" if mark.dashed else ""
            corner = (0, -mark.height, mark.width, mark.height)
            path.roundRect(*corner, mark.radius) if mark.radius else path.rect(*corner)
        else:
            for at, (right, down) in enumerate(mark.points):
                (path.lineTo if at else path.moveTo)(right, -down)
            path.close()
        inks = f"{_ink(mark.fill, gray)} {_ink(mark.stroke, gray).upper()}"  # capitals stroke
        painting = "B" if mark.fill and mark.stroke else "f" if mark.fill else "S"
        return f"{inks} {dash} {path.getCode()} {painting}"

    def _text(self, text: Text) -> str:
        writer = self.canvas.beginText()
        writer.setFont(text.style.font.name, text.style.size)
        if text.hidden_width:
            writer.setTextRenderMode(_HIDDEN)
            writer.setHorizScale(100 * text.hidden_width / text.style.width(text.text))
        writer.textOut(text.text)
        return writer.getCode()

    def _navigation(self, x: float, y: float, mark: Anchor | Link) -> None:
        if isinstance(mark, Link):
            self.canvas.linkAbsolute("", mark.anchor, (x, y - mark.height, x + mark.width, y))
            return
        self.canvas.bookmarkPage(mark.name, fit="XYZ", left=0, top=y + 20, zoom=0)
        if mark.bookmark:
            level = mark.level if self.bookmarked else 0  # an outline starts at the top level
            self.bookmarked |= mark.level == 0
            self.canvas.addOutlineEntry(mark.bookmark, mark.name, level, closed=True)
