"""Geometry without drawing: boxes, and the marks in them. Lengths are points, and y runs down.

A box has a size and holds parts, each at an offset from its top left corner. A part is another box,
or a mark: something to draw, or a place to link from or to.
"""

import contextlib
import functools
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeVar

from fortunebook.typeset.engine.fonts import Font
from fortunebook.typeset.engine.picture_files import PictureFile

LINE = 0.75  # the thinnest line that a press keeps
DASHES = (2.5, 2)  # the lengths of a dash and of a gap
TOLERANCE = 0.01  # what is too large by no more than this still fits: sums of floats are inexact
_LEAST_APART = 6  # between two boxes at the ends of a line


class DoesNotFit(Exception):
    """The layout has no room for something. The message says what."""

    @classmethod
    def by(cls, points: float, side: str, what: str, cure: str = "") -> "DoesNotFit":
        """It gives what is lacking, rounded up. Two sizes that are rounded may read the same."""
        fault = f"{what} needs {math.ceil(points)} pt more {side}"
        return cls(f"{fault}; {cure}" if cure else fault)


_Way = TypeVar("_Way")
_Made = TypeVar("_Made")


def first_that_fits(make: Callable[[_Way], _Made], ways: Sequence[_Way]) -> _Made:
    """Try each way in turn. If none fits, the error is that of the last."""
    for way in ways[:-1]:
        with contextlib.suppress(DoesNotFit):
            return make(way)
    return make(ways[-1])


def has_room(make: Callable[[], object]) -> bool:
    try:
        make()
    except DoesNotFit:
        return False
    return True


class Style(NamedTuple):
    font: Font
    size: float
    color: str

    def width(self, text: str) -> float:
        return self.font.width(text, self.size)


class Text(NamedTuple):
    """Placed by the left end of its baseline."""

    text: str
    style: Style

    @property
    @functools.lru_cache(maxsize=8192)  # noqa: B019 (the cache is bounded)
    def width(self) -> float:
        return self.style.width(self.text)


class Rect(NamedTuple):
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    radius: float = 0  # of its corners
    dashed: bool = False


class Polygon(NamedTuple):
    points: tuple[tuple[float, float], ...]
    fill: str | None = None
    stroke: str | None = None


class Squares(NamedTuple):
    """Rows of squares, each filled (1) or not (0). They are drawn as one shape, with no seams."""

    rows: tuple[bytes, ...]
    side: float
    color: str

    @property
    def runs(self) -> list[tuple[int, int, int]]:
        """The column, the row and the length of each run of filled squares."""
        return [
            (run.start(), down, len(run[0]))
            for down, row in enumerate(self.rows)
            for run in re.finditer(b"\x01+", row)
        ]


class Symbol(NamedTuple):
    """One of `symbols.OUTLINES`, in a square."""

    name: str
    size: float
    color: str


class Emblem(NamedTuple):
    """The picture of a major, in a square."""

    number: int
    size: float
    color: str
    paper: str  # the color behind it


class Bitmap(NamedTuple):
    """A publisher's picture, cut to this shape."""

    file: PictureFile
    width: float
    height: float
    paper: str  # the color that shows where it is transparent
    is_gray: bool


class Anchor(NamedTuple):
    """A place that references lead to. Its name never depends on a title."""

    name: str
    bookmark: str = ""  # its title in the PDF's outline, if it is listed there
    level: int = 0  # a bookmark of level 0 starts a chapter, and is listed in the contents
    note: str = ""  # for the contents
    spoils: str = ""  # an anchor that must not be in sight at the same time


class Link(NamedTuple):
    """A clickable area that leads to an anchor."""

    width: float
    height: float
    anchor: str


class Late(NamedTuple):
    """A box that is made once the page number of each anchor is known."""

    make: Callable[[Mapping[str, int]], "Box"]


class Turned(NamedTuple):
    """A box, turned clockwise about its top left corner."""

    box: "Box"
    degrees: float


Mark = Text | Rect | Polygon | Squares | Symbol | Emblem | Bitmap | Turned | Anchor | Link | Late
Placed = tuple[float, float, Mark]  # how far right and down from the page's top left corner


class Role(StrEnum):
    """What a box is to a reader, under the names that tagged PDF uses."""

    DOCUMENT = "Document"  # the root of the tags, and never the role of a box
    TITLE = "H1"
    HEADING = "H2"
    SUBHEADING = "H3"
    PARAGRAPH = "P"
    LIST = "L"
    ITEM = "LI"
    ITEM_BODY = "LBody"
    TABLE = "Table"
    ROW = "TR"
    COLUMN_HEAD = "TH Column"
    ROW_HEAD = "TH Row"
    ENTRY = "TD"
    FIGURE = "Figure"
    LINK = "Link"
    ORNAMENT = "Artifact"  # no part of the reading, like any shape that has no role


@dataclass(eq=False, slots=True)
class Box:
    """Its parts are in the order of reading. pdf/tags.py turns its role into a tag."""

    width: float
    height: float
    parts: list[tuple[float, float, "Box | Mark"]] = field(default_factory=list)
    anchors: tuple[Anchor, ...] = ()  # all that it holds, at any depth
    role: Role | None = None
    alt: str = ""  # what a figure shows, in words
    joins: object = None  # any key: boxes that share one are one paragraph, or one list
    is_stamp: bool = False  # see `stamp`

    def put(self, x: float, y: float, part: "Box | Mark") -> "Box":
        """Add a part, and give this box back. The box does not grow."""
        self.parts.append((x, y, part))
        if isinstance(part, Box):
            self.anchors += part.anchors
        elif isinstance(part, Turned):
            self.anchors += part.box.anchors
        elif isinstance(part, Anchor):
            self.anchors += (part,)
        return self

    def center(self, part: "Box") -> "Box":
        """Put a part in the middle."""
        return self.put((self.width - part.width) / 2, (self.height - part.height) / 2, part)

    def cast(self, role: Role, alt: str = "", joins: object = None) -> "Box":
        """This box, inside one of that role."""
        return Box(self.width, self.height, role=role, alt=alt, joins=joins).put(0, 0, self)


def require_room(box: Box, width: float, height: float, what: str, cure: str = "") -> None:
    if box.height > height + TOLERANCE:
        raise DoesNotFit.by(box.height - height, "height", what, cure)
    if box.width > width + TOLERANCE:
        raise DoesNotFit.by(box.width - width, "width", what, cure)


def stamp(box: Box) -> Box:
    """Declare a box finished, so that its marks are listed once, wherever it stands.

    It may hold no anchor, link or late box. No role counts but its own: it is read as a whole.
    """
    box.is_stamp = bool(box.parts)
    return box


def flattened(
    box: Box, page_numbers: Mapping[str, int], left: float = 0, top: float = 0
) -> list[Placed]:
    """All the marks in a box, and in its stamps, in the order of reading."""
    marks: list[Placed] = []
    for x, y, part in box.parts:
        if isinstance(part, Late):
            part = part.make(page_numbers)
        if isinstance(part, Box):
            marks += flattened(part, page_numbers, left + x, top + y)
        else:
            marks.append((left + x, top + y, part))
    return marks


def page_numbers(pages: Sequence[Box]) -> dict[str, int]:
    """The page of each anchor."""
    return {anchor.name: number for number, page in enumerate(pages, 1) for anchor in page.anchors}


def stack(parts: Iterable[Box | float], width: float = 0, align: float = 0) -> Box:
    """Boxes one under another; a number is a space. `align` is 0 left, 0.5 center, 1 right.

    The stack is as wide as its widest box, and no narrower than `width`.
    """
    parts = list(parts)
    widths = [part.width for part in parts if isinstance(part, Box)]
    box = Box(max([width, *widths]), 0)
    for part in parts:
        if isinstance(part, Box):
            box.put((box.width - part.width) * align, box.height, part)
            box.height += part.height
        else:
            box.height += part
    return box


def beside(parts: Iterable[Box | float], align: float = 0) -> Box:
    """Boxes side by side; a number is a space. `align` is 0 top, 0.5 middle, 1 bottom."""
    parts = list(parts)
    heights = [part.height for part in parts if isinstance(part, Box)]
    box = Box(0, max(heights, default=0))
    for part in parts:
        if isinstance(part, Box):
            box.put(box.width, (box.height - part.height) * align, part)
            box.width += part.width
        else:
            box.width += part
    return box


def apart(left: Box, right: Box, width: float, align: float = 1) -> Box:
    """Two boxes at the two ends of a line or, if they would touch, one under the other."""
    if left.width + right.width + _LEAST_APART > width:
        return stack([left, right], width)
    return beside([left, width - left.width - right.width, right], align)


def upside_down(box: Box) -> Box:
    return Box(box.width, box.height).put(box.width, box.height, Turned(box, 180))


def sideways(box: Box) -> Box:
    """With its top on the left: it is read when the page is turned clockwise."""
    return Box(box.height, box.width).put(0, box.width, Turned(box, 270))


def spaced(boxes: Iterable[Box], gap: float) -> list[Box | float]:
    """With a space between each two, for `stack` or `beside`."""
    parts: list[Box | float] = []
    for box in boxes:
        parts += [gap, box]
    return parts[1:]


def rule(width: float, color: str, weight: float = LINE) -> Box:
    """A horizontal line."""
    return Box(width, weight).put(0, 0, Rect(width, weight, fill=color))


def panel(
    content: Box, padding: float, fill: str | None, stroke: str | None = None, radius: float = 3
) -> Box:
    """A box on a ground, or in a border, with rounded corners."""
    box = Box(content.width + 2 * padding, content.height + 2 * padding)
    return box.put(0, 0, Rect(box.width, box.height, fill, stroke, radius)).center(content)
