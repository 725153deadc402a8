"""Geometry without drawing: boxes, and the marks in them. Lengths are points, and y runs down."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from fortunebook.typeset.engine.fonts import Font

LINE = 0.75  # the thinnest line that a press keeps
WHITE = "#ffffff"


class DoesNotFit(Exception):
    """The layout has no room for something. The message says what."""


def channels(color: str) -> list[float]:
    return [int(color[at : at + 2], 16) / 255 for at in (1, 3, 5)]


def lightness(color: str) -> float:
    red, green, blue = channels(color)
    return 0.299 * red + 0.587 * green + 0.114 * blue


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


class Rect(NamedTuple):
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    radius: float = 0
    dashed: bool = False


class Polygon(NamedTuple):
    points: tuple[tuple[float, float], ...]
    fill: str | None = None
    stroke: str | None = None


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
    paper: str


class Anchor(NamedTuple):
    """A place that references lead to. Its name never depends on a title."""

    name: str
    bookmark: str = ""
    level: int = 0  # a bookmark of level 0 starts a chapter, and is listed in the contents
    note: str = ""  # for the contents
    spoils: str = ""  # an anchor that must not be in sight at the same time


class Link(NamedTuple):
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


Mark = Text | Rect | Polygon | Symbol | Emblem | Turned | Anchor | Link | Late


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


@dataclass(slots=True)
class Box:
    """Its parts are in the order of reading. `structure` says what becomes of its role."""

    width: float
    height: float
    parts: list[tuple[float, float, "Box | Mark"]] = field(default_factory=list)
    anchors: tuple[Anchor, ...] = ()  # at any depth
    role: Role | None = None
    alt: str = ""  # what a figure shows, in words
    joins: object = None  # boxes that share this are one paragraph, or one list

    def put(self, x: float, y: float, part: "Box | Mark") -> "Box":
        self.parts.append((x, y, part))
        if isinstance(part, Anchor):
            self.anchors += (part,)
        elif isinstance(part, Box):
            self.anchors += part.anchors
        return self

    def center(self, part: "Box") -> "Box":
        return self.put((self.width - part.width) / 2, (self.height - part.height) / 2, part)

    def cast(self, role: Role, alt: str = "", joins: object = None) -> "Box":
        """This box, inside one of that role."""
        return Box(self.width, self.height, [(0, 0, self)], self.anchors, role, alt, joins)


def page_numbers(pages: Sequence[Box]) -> dict[str, int]:
    """The page of each anchor."""
    return {anchor.name: number for number, page in enumerate(pages, 1) for anchor in page.anchors}


def stack(parts: Iterable[Box | float], width: float = 0, align: float = 0) -> Box:
    """Boxes one under another; a number is a space. `align` is 0 left, 0.5 center, 1 right."""
    parts = list(parts)
    box = Box(max([width] + [part.width for part in parts if isinstance(part, Box)]), 0)
    for part in parts:
        if isinstance(part, Box):
            box.put((box.width - part.width) * align, box.height, part)
        box.height += part.height if isinstance(part, Box) else part
    return box


def beside(parts: Iterable[Box | float], align: float = 0) -> Box:
    """Boxes side by side; a number is a space. `align` is 0 top, 0.5 middle, 1 bottom."""
    parts = list(parts)
    box = Box(0, max([0.0] + [part.height for part in parts if isinstance(part, Box)]))
    for part in parts:
        if isinstance(part, Box):
            box.put(box.width, (box.height - part.height) * align, part)
        box.width += part.width if isinstance(part, Box) else part
    return box


def apart(left: Box, right: Box, width: float, align: float = 1) -> Box:
    """Two boxes at the two ends of a line or, if they would touch, one under the other."""
    if left.width + right.width + 6 > width:
        return stack([left, right], width)
    return beside([left, width - left.width - right.width, right], align)


def rule(width: float, color: str, weight: float = LINE) -> Box:
    return Box(width, weight).put(0, 0, Rect(width, weight, fill=color))


def panel(
    content: Box, padding: float, fill: str | None, stroke: str | None = None, radius: float = 3
) -> Box:
    box = Box(content.width + 2 * padding, content.height + 2 * padding)
    return box.put(0, 0, Rect(box.width, box.height, fill, stroke, radius)).center(content)
