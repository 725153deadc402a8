"""Turns marks into the operators of a PDF page. A page's y runs up.

The operators that are written here:

    m, l, c  a path's start, a line and a curve; h closes it, and re is a rectangle
    g, rg    the color that fills: gray, or red, green and blue
    G, RG    the color that strokes
    f, S, B  fill a path, stroke it, or do both
    w, J, d  the width, ends and dashes of a line
    cm       move, scale or turn what follows
    q, Q     save all those settings, and restore them
    Do       draw a stored picture: an image, or a form, which is made of operators
    BT, ET   begin and end a text
    Td       where the text starts
    Tf, Tj   choose a font, and show characters
"""

import functools

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib import parse_path

from fortunebook.plumbing.colors import channels, is_gray
from fortunebook.typeset.art import emblems
from fortunebook.typeset.engine.boxes import (
    DASHES,
    Bitmap,
    Box,
    Emblem,
    Polygon,
    Rect,
    Symbol,
    Text,
    Turned,
    flattened,
)
from fortunebook.typeset.engine.symbols import CIRCLE_CONTROL, OUTLINES, SQUARE, polar
from fortunebook.typeset.pdf.subsets import Subsets

DRAWN = (Text, Rect, Polygon, Symbol, Emblem, Bitmap, Turned)  # the marks that have operators

_PLACE = "%.2f %.2f"
_DASHED = f"[{DASHES}] 0 d"
_ROUND_ENDS = "1 J"
_PEN_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h", "endPath": ""}


class Operators:
    """Writes the marks of one document, and keeps track of the glyphs and pictures that they use.

    The operators of a mark are written once, with a gap for its place: `of(mark) % (x, y)`.
    """

    def __init__(self) -> None:
        self.subsets = Subsets()
        self.forms: dict[str, str] = {}  # by name, the operators of pictures to be stored once
        self.bitmaps: dict[str, Bitmap] = {}  # by name
        # Marks are tuples, so only `typed` keeps two kinds with equal fields apart.
        self.of = functools.lru_cache(maxsize=None, typed=True)(self._written)

    def _written(self, mark: object) -> str:
        match mark:
            case Text():
                return self._text(mark)
            case Box():
                return _moved(self._all_in(mark))
            case Rect():
                return _moved(self._rect(mark))
            case Polygon():
                return _moved(self._polygon(mark))
            case Symbol():
                return _moved(self._symbol(mark))
            case Emblem():
                return _moved(self._emblem(mark))
            case Bitmap():
                return _moved(self._bitmap(mark))
            case Turned():
                return _moved(self._turned(mark))
        raise TypeError(f"{mark!r} cannot be drawn")

    def _all_in(self, box: Box) -> str:
        marks = flattened(box, page_numbers={})
        return " ".join([self.of(mark) % (right, -down) for right, down, mark in marks])

    def _turned(self, mark: Turned) -> str:
        cosine, sine = polar(1, (mark.degrees + 90) / 360)
        return f"{cosine} {-sine} {sine} {cosine} 0 0 cm {self._all_in(mark.box)}"

    def _bitmap(self, mark: Bitmap) -> str:
        """A PDF's image fills a square of 1, above its origin."""
        name = f"/bitmap{len(self.bitmaps)}"
        self.bitmaps[name] = mark
        return f"{_numbers(mark.width, 0, 0, mark.height, 0, -mark.height)} cm {name} Do"

    def _text(self, mark: Text) -> str:
        font, size, color = mark.style
        pieces = self.subsets.encoded(font, mark.text)
        shown = " ".join([f"{each.name} {size:g} Tf<{codes.hex()}>Tj" for each, codes in pieces])
        return f"{_fill_color(color)} BT {_PLACE} Td{shown} ET"

    def _rect(self, mark: Rect) -> str:
        if mark.radius:
            path = _rounded_rect(mark.width, mark.height, mark.radius)
        else:
            path = f"{_numbers(0, -mark.height, mark.width, mark.height)} re"
        painted = self._painted(path, mark.fill, mark.stroke)
        return f"{_DASHED} {painted}" if mark.dashed else painted

    def _polygon(self, mark: Polygon) -> str:
        first, *others = [_numbers(right, -down) for right, down in mark.points]
        sides = " ".join(f"{corner} l" for corner in others)
        return self._painted(f"{first} m {sides} h", mark.fill, mark.stroke)

    def _painted(self, path: str, fill: str | None, stroke: str | None) -> str:
        if fill and stroke:
            return f"{_fill_color(fill)} {_stroke_color(stroke)} {path} B"
        if fill:
            return f"{_fill_color(fill)} {path} f"
        if stroke:
            return f"{_stroke_color(stroke)} {path} S"
        return f"{path} S"

    def _symbol(self, mark: Symbol) -> str:
        name = f"/{mark.name}"
        if name not in self.forms:
            self.forms[name] = f"{_path(OUTLINES[mark.name])} f"
        return f"{_fill_color(mark.color)} {_scaled_to(mark.size)} {name} Do"

    def _emblem(self, mark: Emblem) -> str:
        """The form holds the shapes and the paper's color. Ink and line width are set outside."""
        name = f"/major{mark.number}on{mark.paper.removeprefix('#')}"
        if name not in self.forms:
            shapes = emblems.pictures()[mark.number].shapes
            self.forms[name] = " ".join(self._emblem_shape(shape, mark.paper) for shape in shapes)
        colors = f"{_fill_color(mark.color)} {_stroke_color(mark.color)}"
        line_width = emblems.line_width(mark.size) / (mark.size / SQUARE)
        return f"{colors} {_scaled_to(mark.size)} {_ROUND_ENDS} {line_width:.2f} w {name} Do"

    def _emblem_shape(self, shape: emblems.EmblemShape, paper: str) -> str:
        path = _path(shape.outline)
        match shape.paint:
            case emblems.Paint.LINE:
                return f"{path} S"
            case emblems.Paint.INK:
                return f"{path} f"
            case emblems.Paint.PAPER:
                return f"q {_fill_color(paper)} {path} B Q"


@functools.lru_cache(maxsize=64)
def _fill_color(color: str) -> str:
    """A gray is given as one channel, so that a press prints it with black ink alone."""
    red, green, blue = channels(color)
    if is_gray(color):
        return f"{_numbers(red)} g"
    return f"{_numbers(red, green, blue)} rg"


def _stroke_color(color: str) -> str:
    return _fill_color(color).upper()


def _numbers(*values: float) -> str:
    """To three places, with no zeros at the end."""
    return " ".join(f"{round(value, 3):g}" for value in values)


def _moved(operators: str) -> str:
    """Takes operators that draw at the origin to a mark's place."""
    return f"q 1 0 0 1 {_PLACE} cm {operators} Q"


def _rounded_rect(width: float, height: float, radius: float) -> str:
    """Below the origin and to its right. It runs counterclockwise, from the bottom left."""
    left, bottom, right, top = 0, -height, width, 0
    near = (1 - CIRCLE_CONTROL) * radius  # from a corner to its curve's control points
    steps = [
        f"{_numbers(left + radius, bottom)} m",
        f"{_numbers(right - radius, bottom)} l",
        f"{_numbers(right - near, bottom, right, bottom + near, right, bottom + radius)} c",
        f"{_numbers(right, top - radius)} l",
        f"{_numbers(right, top - near, right - near, top, right - radius, top)} c",
        f"{_numbers(left + radius, top)} l",
        f"{_numbers(left + near, top, left, top - near, left, top - radius)} c",
        f"{_numbers(left, bottom + radius)} l",
        f"{_numbers(left, bottom + near, left + near, bottom, left + radius, bottom)} c",
    ]
    return f"{' '.join(steps)} h"


def _scaled_to(size: float) -> str:
    """Fits the square of an outline, whose y runs down, to a square of this size."""
    scale = size / SQUARE
    return f"{scale:.4f} 0 0 {-scale:.4f} 0 0 cm"


@functools.cache
def _path(outline: str) -> str:
    """The operators of an SVG path: "M 0 0 L 5 8" gives "0 0 m 5 8 l"."""
    pen = RecordingPen()
    parse_path(outline, pen)
    words = []
    for call, points in pen.value:
        words += [f"{x:g} {y:g}" for x, y in points]
        words.append(_PEN_OPERATORS[call])
    return " ".join(words)
