"""Turns marks into the operators of a PDF page. Each mark is drawn at the origin, with y up.

The operators that are written here:

    m, l, c  a path's start, a line and a curve; h closes it
    g, rg    the color that fills: gray, or red, green and blue
    G, RG    the color that strokes
    f, S, B  fill a path, stroke it, or do both
    w, J, d  the width, ends and dashes of a line
    cm       move, scale or turn what follows
    q, Q     save all those settings, and restore them
"""

from typing import Any, NamedTuple

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib import parse_path

from fortunebook.typeset.art import emblems
from fortunebook.typeset.engine.boxes import (
    Emblem,
    Polygon,
    Rect,
    Symbol,
    Text,
    channels,
    lightness,
)
from fortunebook.typeset.engine.symbols import OUTLINES, SQUARE

_DASHED = "[2.5 2] 0 d"
_ROUND_ENDS = "1 J"
_PEN_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h", "endPath": ""}


class MarkOperators(NamedTuple):
    operators: str
    form: str | None = None  # the name of a stored picture, to be drawn after the operators


class Operators:
    """Writes marks for one ReportLab canvas, which keeps track of the glyphs that they use."""

    def __init__(self, canvas: Any, grayscale: bool) -> None:
        self._canvas = canvas
        self._grayscale = grayscale
        self.forms: dict[str, str] = {}  # by name, the operators of pictures to be stored once

    def of(self, mark: Text | Rect | Polygon | Symbol | Emblem) -> MarkOperators:
        match mark:
            case Text():
                return MarkOperators(self._text(mark))
            case Rect():
                return MarkOperators(self._rect(mark))
            case Polygon():
                return MarkOperators(self._polygon(mark))
            case Symbol():
                return self._symbol(mark)
            case Emblem():
                return self._emblem(mark)

    def _text(self, mark: Text) -> str:
        if not mark.text:
            return ""
        text = self._canvas.beginText()
        text.setFont(mark.style.font.name, mark.style.size)
        text.textOut(mark.text)
        return f"{self._fill_color(mark.style.color)} {text.getCode()}"

    def _rect(self, mark: Rect) -> str:
        path = self._canvas.beginPath()
        if mark.radius:
            path.roundRect(0, -mark.height, mark.width, mark.height, mark.radius)
        else:
            path.rect(0, -mark.height, mark.width, mark.height)
        painted = self._painted(path.getCode(), mark.fill, mark.stroke)
        return f"{_DASHED} {painted}" if mark.dashed else painted

    def _polygon(self, mark: Polygon) -> str:
        first, *others = [(right, -down) for right, down in mark.points]
        path = self._canvas.beginPath()
        path.moveTo(*first)
        for corner in others:
            path.lineTo(*corner)
        path.close()
        return self._painted(path.getCode(), mark.fill, mark.stroke)

    def _painted(self, path: str, fill: str | None, stroke: str | None) -> str:
        if fill and stroke:
            return f"{self._fill_color(fill)} {self._stroke_color(stroke)} {path} B"
        if fill:
            return f"{self._fill_color(fill)} {path} f"
        if stroke:
            return f"{self._stroke_color(stroke)} {path} S"
        return f"{path} S"

    def _symbol(self, mark: Symbol) -> MarkOperators:
        if mark.name not in self.forms:
            self.forms[mark.name] = f"{_path(OUTLINES[mark.name])} f"
        return MarkOperators(
            f"{self._fill_color(mark.color)} {_scaled_to(mark.size)}", form=mark.name
        )

    def _emblem(self, mark: Emblem) -> MarkOperators:
        """The form holds the shapes and the paper's color. Ink and line width are set outside."""
        name = f"major{mark.number}on{mark.paper.removeprefix('#')}"
        if name not in self.forms:
            shapes = emblems.pictures()[mark.number].shapes
            self.forms[name] = " ".join(self._emblem_shape(shape, mark.paper) for shape in shapes)
        colors = f"{self._fill_color(mark.color)} {self._stroke_color(mark.color)}"
        line_width = emblems.line_width(mark.size) / (mark.size / SQUARE)
        settings = f"{colors} {_scaled_to(mark.size)} {_ROUND_ENDS} {line_width:.2f} w"
        return MarkOperators(settings, form=name)

    def _emblem_shape(self, shape: emblems.EmblemShape, paper: str) -> str:
        path = _path(shape.outline)
        match shape.paint:
            case emblems.Paint.LINE:
                return f"{path} S"
            case emblems.Paint.INK:
                return f"{path} f"
            case emblems.Paint.PAPER:
                return f"q {self._fill_color(paper)} {path} B Q"

    def _fill_color(self, color: str) -> str:
        """A gray is given as one channel, so that a press prints it with black ink alone."""
        red, green, blue = channels(color)
        if self._grayscale or red == green == blue:
            return f"{lightness(color):.3f} g"
        return f"{red:.3f} {green:.3f} {blue:.3f} rg"

    def _stroke_color(self, color: str) -> str:
        return self._fill_color(color).upper()


def _scaled_to(size: float) -> str:
    """Fits the square of an outline, whose y runs down, to a square of this size."""
    scale = size / SQUARE
    return f"{scale:.4f} 0 0 {-scale:.4f} 0 0 cm"


def _path(outline: str) -> str:
    """The operators of an SVG path: "M 0 0 L 5 8" gives "0 0 m 5 8 l"."""
    pen = RecordingPen()
    parse_path(outline, pen)
    words = []
    for call, points in pen.value:
        words += [f"{x:g} {y:g}" for x, y in points]
        words.append(_PEN_OPERATORS[call])
    return " ".join(words)
