"""The 22 emblems, from data/emblems.svg: paths and circles in a square of 100, with y down."""

import functools
from typing import NamedTuple
from xml.etree import ElementTree

from fortunebook.resources import PACKAGE
from fortunebook.typeset.engine.symbols import disc

LEAST_SIZE = 15  # points; below this the lines run together


class Picture(NamedTuple):
    shows: str
    strokes: list[tuple[str, str]]  # "line", "ink" or "paper", and an outline


@functools.cache
def pictures() -> list[Picture]:
    groups = ElementTree.parse(PACKAGE / "data" / "emblems.svg").findall("{*}g")
    return [Picture(title.text or "", list(map(_stroke, shapes))) for title, *shapes in groups]


def _stroke(shape: ElementTree.Element) -> tuple[str, str]:
    given = shape.attrib
    return given["class"], given.get("d") or disc(*(float(given[key]) for key in ("cx", "cy", "r")))


def line_width(size: float) -> float:
    """In points. A small emblem has a bolder line for its size."""
    return 0.42 + 0.019 * size if size > 17.4 else 0.75
