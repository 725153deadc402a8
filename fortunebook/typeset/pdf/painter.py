"""Draws finished pages with ReportLab."""

import functools
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from fortunebook.typeset.art import emblems
from fortunebook.typeset.engine import boxes
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    Emblem,
    Link,
    Mark,
    Rect,
    Symbol,
    Text,
    Turned,
)
from fortunebook.typeset.engine.symbols import OUTLINES, commands, polar
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pdf.structure import Element, Reading
from fortunebook.typeset.pdf.tags import Tags
from fortunebook.version import __version__

rl_config.useA85 = 0  # binary streams are smaller, and far quicker to write


def paint(
    theme: Theme, pages: Sequence[Box], numbers: Mapping[str, int], about: Mapping[str, str]
) -> bytes:
    """The PDF. The same pages always give the same bytes, and others another file ID.

    `numbers` has the page of each anchor, and `about` the title, author and subject.
    """
    painter, reading = _Painter(theme, pages[0], numbers, about), Reading(numbers)
    for page in pages:
        painter.page(reading, page)
    return painter.finished(reading.root)


def _path(outline: str) -> str:
    operators = {"M": "m", "L": "l", "C": "c", "Z": "h"}
    return " ".join(
        f"{' '.join(f'{n:g}' for n in numbers)} {operators[letter]}"
        for letter, numbers in commands(outline)
    )


class _Painter:
    """A book repeats few marks many times. Each is turned into PDF once, at the origin."""

    def __init__(
        self, theme: Theme, sheet: Box, numbers: Mapping[str, int], about: Mapping[str, str]
    ) -> None:
        self.paper, self.height, self.numbers = theme.layout.page, sheet.height, numbers
        self.canvas: Any = Canvas(
            BytesIO(),
            (sheet.width, sheet.height),
            invariant=1,
            pageCompression=1,
            pdfVersion=(1, 7) if self.paper.links else None,
            initialFontName=theme.style("text", "text").font.name,  # or Helvetica creeps in
            lang="en",
        )
        self.canvas.setTitle(about["title"])
        self.canvas.setAuthor(about["author"])
        self.canvas.setSubject(about["subject"])
        self.canvas.setCreator(f"fortunebook {__version__}")
        self.tags = Tags(self.canvas, about["title"]) if self.paper.links else None
        self.code = functools.cache(self._code)
        self.forms: dict[str, str] = {}  # the code of each picture, which is stored once
        self.pending: list[str] = []
        self.bookmarked = False

    def page(self, reading: Reading, page: Box) -> None:
        self.pending.append(f"{boxes.LINE} w 1 j")
        for run in reading.runs(page):
            self.pending.append(self.tags.begin(run) if self.tags else "")
            for x, down, mark in run[1]:
                self._draw(x, self.height - down, mark, run[0])
            self.pending.append("EMC" if self.tags else "")
        self._flush()
        self.canvas._doc.updateSignature(self.canvas.getCurrentPageContent())  # for the file ID
        self.canvas.showPage()
        if self.tags:
            self.tags.end_page()

    def finished(self, root: Element) -> bytes:
        for name, code in self.forms.items():
            self.canvas.beginForm(name, -10, -10, 110, 110)
            self.canvas.addLiteral(code)
            self.canvas.endForm()
        pdf = self.canvas.getpdfdata()
        return self.tags.finished(pdf, root) if self.tags else pdf

    def _flush(self) -> None:
        self.canvas.addLiteral("\n".join(self.pending))
        self.pending.clear()

    def _draw(self, x: float, y: float, mark: Mark, element: Element | None) -> None:
        if isinstance(mark, Anchor | Link):
            if self.tags:
                self._navigation(x, y, mark, self.tags, element)
            return
        self.pending.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm")
        if isinstance(mark, Turned):
            across, up = polar(1, (mark.degrees + 90) / 360)
            self.pending.append(f"{across} {-up} {up} {across} 0 0 cm")
            for right, down, inner in (
                each for _, run in Reading({}).runs(mark.box) for each in run
            ):
                self._draw(right, -down, inner, None)
        else:
            code, form = self.code(mark)
            self.pending.append(code)
            if form:
                self._flush()
                self.canvas.doForm(form)
        self.pending.append("Q")

    def _ink(self, color: str | None) -> str:
        """The operator that fills with a color. A gray has one channel: black ink alone."""
        if color is None:
            return ""
        red, green, blue = boxes.channels(color)
        if self.paper.grayscale or red == green == blue:
            return f"{boxes.lightness(color):.3f} g"
        return f"{red:.3f} {green:.3f} {blue:.3f} rg"

    def _code(self, mark: Any) -> tuple[str, str]:
        """The operators of a mark, and the name of the form that they set the scene for, if any."""
        if isinstance(mark, Text):
            writer = self.canvas.beginText()
            writer.setFont(mark.style.font.name, mark.style.size)
            writer.textOut(mark.text)
            return f"{self._ink(mark.style.color)} {writer.getCode()}" * bool(mark.text), ""
        if isinstance(mark, Symbol | Emblem):
            scale, ink = mark.size / 100, self._ink(mark.color)
            scene = f"{ink} {scale:.4f} 0 0 {-scale:.4f} 0 0 cm"
            if isinstance(mark, Symbol):
                self.forms[mark.name] = f"{_path(OUTLINES[mark.name])} f"
                return scene, mark.name
            name = f"major{mark.number}on{mark.paper[1:]}"
            ends = {"line": "{} S", "ink": "{} f", "paper": f"q {self._ink(mark.paper)} {{}} B Q"}
            strokes = emblems.pictures()[mark.number].strokes
            self.forms[name] = " ".join(ends[kind].format(_path(each)) for kind, each in strokes)
            return f"{scene} {ink.upper()} 1 J {emblems.line_width(mark.size) / scale:.2f} w", name
        path, dash = self.canvas.beginPath(), ""
        if isinstance(mark, Rect):
            dash = "[2.5 2] 0 d" if mark.dashed else ""
            corner = (0, -mark.height, mark.width, mark.height)
            path.roundRect(*corner, mark.radius) if mark.radius else path.rect(*corner)
        else:
            for at, (right, down) in enumerate(mark.points):
                (path.lineTo if at else path.moveTo)(right, -down)
            path.close()
        inks = f"{self._ink(mark.fill)} {self._ink(mark.stroke).upper()}"  # capitals stroke
        painting = "B" if mark.fill and mark.stroke else "f" if mark.fill else "S"
        return f"{inks} {dash} {path.getCode()} {painting}", ""

    def _navigation(
        self, x: float, y: float, mark: Anchor | Link, tags: Tags, element: Element | None
    ) -> None:
        if isinstance(mark, Anchor):
            self.canvas.bookmarkPage(mark.name, fit="XYZ", left=0, top=y + 20, zoom=0)
            if mark.bookmark:
                level = mark.level if self.bookmarked else 0  # an outline starts at the top level
                self.bookmarked |= mark.level == 0
                self.canvas.addOutlineEntry(mark.bookmark, mark.name, level, closed=True)
        elif element:
            area = (x, y - mark.height, x + mark.width, y)
            tags.link(element, area, mark.anchor, self.numbers[mark.anchor])
