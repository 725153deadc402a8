"""The emblems of the 22 majors, read from data/emblems.svg.

Each is a group there, of paths and circles in a square of 100, with y down. fortunes.py describes
each in words.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from fortunebook.resources import PACKAGE
from fortunebook.typeset.engine.boxes import LINE, Emblem
from fortunebook.typeset.engine.symbols import disc

LEAST_SIZE = 15  # points; below this the lines run together
_LINE_AT_ZERO = 0.42  # points: the width of the lines grows from this, with the size
_LINE_GROWTH = 0.019


class EmblemShape(NamedTuple):
    outline: str  # an SVG path
    fill: str | None
    stroke: str | None


def shapes(emblem: Emblem) -> Iterator[EmblemShape]:
    """From back to front. One of the class "paper" hides what lies behind it."""
    colors = {
        "line": (None, emblem.color),
        "ink": (emblem.color, None),
        "paper": (emblem.paper, emblem.color),
    }
    for element in _groups()[emblem.number]:
        found = element.attrib
        outline = found.get("d") or disc(float(found["cx"]), float(found["cy"]), float(found["r"]))
        yield EmblemShape(outline, *colors[found["class"]])


@functools.cache
def _groups() -> list[ElementTree.Element]:
    return ElementTree.parse(PACKAGE / "data" / "emblems.svg").findall("{*}g")


def line_width(size: float) -> float:
    """The width of an emblem's lines, in points. A small emblem has a bolder line for its size."""
    return max(LINE, _LINE_AT_ZERO + _LINE_GROWTH * size)
