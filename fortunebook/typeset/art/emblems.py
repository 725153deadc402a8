"""The emblems of the 22 majors, read from data/emblems.svg.

Each is a group there, of paths and circles in a square of 100, with y down. fortunes.py describes
each in words.
"""

import functools
from enum import StrEnum
from typing import NamedTuple
from xml.etree import ElementTree

from fortunebook.resources import PACKAGE
from fortunebook.typeset.engine.boxes import LINE
from fortunebook.typeset.engine.symbols import disc

LEAST_SIZE = 15  # points; below this the lines run together
_THINNEST_UP_TO = 17.4  # points; a smaller emblem would get lines too thin to print


class Paint(StrEnum):
    """How a shape is painted, by its class in the file."""

    LINE = "line"  # outlined
    INK = "ink"  # filled
    PAPER = "paper"  # outlined, and filled with the paper's color to hide what lies behind


class EmblemShape(NamedTuple):
    paint: Paint
    outline: str  # an SVG path


def shapes(major: int) -> list[EmblemShape]:
    """From back to front."""
    return _shapes_by_major()[major]


@functools.cache
def _shapes_by_major() -> list[list[EmblemShape]]:
    groups = ElementTree.parse(PACKAGE / "data" / "emblems.svg").findall("{*}g")
    return [[_shape(element) for element in group] for group in groups]


def _shape(element: ElementTree.Element) -> EmblemShape:
    attributes = element.attrib
    paint = Paint(attributes["class"])
    if "d" in attributes:
        return EmblemShape(paint, attributes["d"])
    circle = disc(float(attributes["cx"]), float(attributes["cy"]), float(attributes["r"]))
    return EmblemShape(paint, circle)


def line_width(size: float) -> float:
    """The width of an emblem's lines, in points. A small emblem has a bolder line for its size."""
    if size <= _THINNEST_UP_TO:
        return LINE
    return 0.42 + 0.019 * size
