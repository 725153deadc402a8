"""Draws marks on ReportLab's canvas. There y runs up, from the bottom left corner of a page."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import chain

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib import parse_path
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.pdfgen.textobject import PDFTextObject

from fortunebook.plumbing.colors import channels, is_gray
from fortunebook.typeset.art import bitmaps, emblems
from fortunebook.typeset.engine.boxes import (
    DASHES,
    LINE,
    Bitmap,
    Box,
    Emblem,
    Mark,
    Polygon,
    Rect,
    Squares,
    Style,
    Symbol,
    Text,
    Turned,
    flattened,
)
from fortunebook.typeset.engine.symbols import OUTLINES, SQUARE

_ROUND = 1  # of a line's ends, and of its corners
_STEPS = 100  # to a point. Places are rounded to these, since more digits only swell the file
_OUTLINE_BOUNDS = (-10, -10, SQUARE + 10, SQUARE + 10)  # one may reach a little beyond its square
_UNIT_SQUARE = (0, 0, 1, 1)


class Pen:
    """Draws the pages of one canvas.

    Texts in a row share one text object, and a font or a color is set only when it changes.
    Symbols, emblems, rounded shapes and bitmaps are forms: stored once, and used by name.
    """

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._forms: dict[object, str] = {}  # their names, by what they show
        self._marks_in = functools.cache(lambda box: flattened(box, page_numbers={}))
        self._fill: str | None = None
        self._stroke: str | None = None
        self._text: PDFTextObject | None = None  # the one that is still being added to
        self._style: Style | None = None  # of its latest text
        self._text_start = (0, 0)  # of its latest text, in steps

    def start_page(self, width: float, height: float) -> None:
        self._canvas.setPageSize((width, height))
        self._canvas.setLineWidth(LINE)
        self._canvas.setLineJoin(_ROUND)
        self._fill = self._stroke = None

    def end_page(self) -> None:
        self._end_text()
        self._canvas.showPage()

    def mark_content(self, operators: str) -> None:
        """Begins or ends a tagged run of marks. The canvas has no call for that."""
        self._end_text()
        self._canvas.addLiteral(operators)

    def draw_box(self, box: Box, left: float, top: float) -> None:
        """Draw a box that holds nothing but marks, as a stamp does."""
        for right, down, mark in self._marks_in(box):
            self.draw(mark, left + right, top - down)

    def draw(self, mark: Mark, x: float, y: float) -> None:
        if isinstance(mark, Text):
            self._add_text(mark, x, y)
            return
        self._end_text()
        x = round(x * _STEPS) / _STEPS
        y = round(y * _STEPS) / _STEPS
        match mark:
            case Rect():
                self._rect(mark, x, y)
            case Polygon():
                with self._placed(x, y):
                    self._paint(_polygon(mark.points), mark.fill, mark.stroke)
            case Squares():
                self._squares(mark, x, y)
            case Symbol():
                self._symbol(mark, x, y)
            case Emblem():
                self._emblem(mark, x, y)
            case Bitmap():
                self._bitmap(mark, x, y)
            case Turned():
                with self.turned(mark.degrees, x, y):
                    self.draw_box(mark.box, left=0, top=0)
            case _:
                raise TypeError(f"{mark!r} cannot be drawn")

    def _add_text(self, mark: Text, x: float, y: float) -> None:
        across, up = round(x * _STEPS), round(y * _STEPS)
        if self._text is None:
            self._text = self._canvas.beginText(across / _STEPS, up / _STEPS)
        else:
            last_across, last_up = self._text_start
            self._text.moveCursor((across - last_across) / _STEPS, (last_up - up) / _STEPS)
        self._text_start = across, up
        if mark.style != self._style:
            font, size, color = self._style = mark.style
            self._text.setFont(font.name, size, leading=0)
            if color != self._fill:
                self._fill = color
                _set_color(color, self._text.setFillGray, self._text.setFillColor)
        self._text.textLine(mark.text)  # textOut would measure it. With no leading, y stays

    def _end_text(self) -> None:
        if self._text is not None:
            self._canvas.drawText(self._text)
            self._text = self._style = None

    def _use_colors(self, fill: str | None, stroke: str | None) -> None:
        if fill and fill != self._fill:
            self._fill = fill
            _set_color(fill, self._canvas.setFillGray, self._canvas.setFillColor)
        if stroke and stroke != self._stroke:
            self._stroke = stroke
            _set_color(stroke, self._canvas.setStrokeGray, self._canvas.setStrokeColor)

    @contextlib.contextmanager
    def _placed(self, x: float, y: float, wide: float = 1, high: float = 1) -> Iterator[None]:
        """Moves the origin, and scales. Whatever is set inside this block ends with it."""
        colors = self._fill, self._stroke
        self._canvas.saveState()
        self._canvas.transform(wide, 0, 0, high, x, y)
        yield
        self._canvas.restoreState()
        self._fill, self._stroke = colors

    def _rect(self, mark: Rect, x: float, y: float) -> None:
        if mark.dashed:
            self._canvas.setDash(DASHES)
        if mark.radius:
            self._rounded_rect(mark, x, y)
        else:
            self._use_colors(mark.fill, mark.stroke)
            area = (x, y - mark.height, mark.width, mark.height)
            self._canvas.rect(*area, fill=bool(mark.fill), stroke=bool(mark.stroke))
        if mark.dashed:
            self._canvas.setDash()

    def _rounded_rect(self, mark: Rect, x: float, y: float) -> None:
        """Cards and badges come in thousands, in few sizes."""

        def outline() -> None:
            path = PDFPathObject()
            path.roundRect(0, -mark.height, mark.width, mark.height, mark.radius)
            self._paint(path, mark.fill, mark.stroke)

        with self._placed(x, y):
            self._use_form(mark, (-LINE, -mark.height - LINE, mark.width + LINE, LINE), outline)

    def _paint(self, path: PDFPathObject, fill: str | None, stroke: str | None) -> None:
        self._use_colors(fill, stroke)
        self._canvas.drawPath(path, fill=bool(fill), stroke=bool(stroke), fillMode=FILL_NON_ZERO)

    def _squares(self, mark: Squares, x: float, y: float) -> None:
        path = PDFPathObject()
        for column, row, length in mark.runs:
            path.rect(column, row, length, 1)
        with self._placed(x, y, mark.side, -mark.side):
            self._paint(path, mark.color, stroke=None)

    def _symbol(self, mark: Symbol, x: float, y: float) -> None:
        def outline() -> None:
            self._paint(_path(OUTLINES[mark.name]), mark.color, stroke=None)

        scale = mark.size / SQUARE
        with self._placed(x, y, scale, -scale):  # an outline's y runs down
            self._use_form((mark.name, mark.color), _OUTLINE_BOUNDS, outline)

    def _emblem(self, mark: Emblem, x: float, y: float) -> None:
        """One form serves for any size, since the width of its lines is set outside."""

        def shapes() -> None:
            for outline, fill, stroke in emblems.shapes(mark):
                self._paint(_path(outline), fill, stroke)

        scale = mark.size / SQUARE
        with self._placed(x, y, scale, -scale):
            self._canvas.setLineCap(_ROUND)
            self._canvas.setLineWidth(emblems.line_width(mark.size) / scale)
            self._use_form((mark.number, mark.color, mark.paper), _OUTLINE_BOUNDS, shapes)

    def _bitmap(self, mark: Bitmap, x: float, y: float) -> None:
        """A photograph stays a JPEG, and a PNG loses nothing."""

        def image() -> None:
            pixels = bitmaps.for_print(mark)
            source = BytesIO(bitmaps.encoded(pixels, "jpeg")) if mark.file.is_jpeg else pixels
            self._canvas.drawImage(ImageReader(source), *_UNIT_SQUARE)

        with self._placed(x, y - mark.height, mark.width, mark.height):
            self._use_form(mark, _UNIT_SQUARE, image)

    @contextlib.contextmanager
    def turned(self, degrees: float, x: float, y: float) -> Iterator[None]:
        """What is drawn inside this block has its origin at this point, and is turned about it."""
        self._end_text()
        with self._placed(x, y):
            self._canvas.rotate(-degrees)
            yield
            self._end_text()

    def _use_form(self, key: object, bounds: tuple[float, ...], draw: Callable[[], None]) -> None:
        if key not in self._forms:
            self._forms[key] = str(len(self._forms))
            self._canvas.beginForm(self._forms[key], *bounds)
            self._fill = self._stroke = None  # a form sets its own
            draw()
            self._canvas.endForm()
        self._canvas.doForm(self._forms[key])


@functools.lru_cache(maxsize=64)
def _levels(color: str) -> tuple[float, ...]:
    """A gray has one channel, so that a press prints it with black ink alone."""
    levels = tuple(round(level, 3) for level in channels(color))
    return levels[:1] if is_gray(color) else levels


def _set_color(color: str, set_gray: Callable[..., None], set_rgb: Callable[..., None]) -> None:
    match _levels(color):
        case [gray]:
            set_gray(gray)
        case levels:
            set_rgb(levels)


def _polygon(points: tuple[tuple[float, float], ...]) -> PDFPathObject:
    first, *others = [(right, -down) for right, down in points]
    path = PDFPathObject()
    path.moveTo(*first)
    for corner in others:
        path.lineTo(*corner)
    path.close()
    return path


@functools.cache
def _path(outline: str) -> PDFPathObject:
    """An SVG path, as ReportLab's."""
    recorded = RecordingPen()
    parse_path(outline, recorded)
    path = PDFPathObject()
    calls = {"moveTo": path.moveTo, "lineTo": path.lineTo, "curveTo": path.curveTo}
    for call, points in recorded.value:
        if call in calls:
            calls[call](*chain.from_iterable(points))
        elif call == "closePath":
            path.close()
    return path
