"""Writes a box as SVG. Its letters are outlines, so it needs no installed font."""

import base64
import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from fortunebook.typeset.art import bitmaps, emblems
from fortunebook.typeset.engine.boxes import (
    DASHES,
    LINE,
    Bitmap,
    Box,
    Emblem,
    Polygon,
    Rect,
    Squares,
    Symbol,
    Text,
    Turned,
    flattened,
)
from fortunebook.typeset.engine.symbols import OUTLINES, SQUARE

_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
LINE_STYLE = {"stroke-width": str(LINE), "stroke-linejoin": "round"}
_PATH_DECIMALS = 1  # an outline is drawn in a square of 100 units or more
_DECIMAL = re.compile(r"\d+\.\d+(?:e-\d+)?")
_NEEDLESS_SPACE = re.compile(r"(?<=[A-Za-z]) +| +(?=[A-Za-z-])")  # in a path


def document(box: Box, title: str, description: str) -> bytes:
    """At its printed size. The two texts are for those who cannot see it."""
    width = _number(box.width)
    height = _number(box.height)
    size = {"width": f"{width}pt", "height": f"{height}pt", "viewBox": f"0 0 {width} {height}"}
    root = Element("svg", _NAMESPACES | size, role="img")
    SubElement(root, "title").text = title
    SubElement(root, "desc").text = description
    shapes = _Shapes(SubElement(root, "defs"), link="xlink:href")  # some editors know no other
    shapes.draw_box(SubElement(root, "g", LINE_STYLE), box)
    return tostring(root, encoding="utf-8", xml_declaration=True)


class Symbols(NamedTuple):
    """SVG elements for a web page, which shows a box with `<use href="#ID">`, in the LINE_STYLE."""

    outlines: str  # which they share
    by_id: dict[str, str]


def symbols(boxes: Mapping[str, Box], margin: float) -> Symbols:
    """The keys are their IDs. What reaches further than the `margin` beyond a box is cut off."""
    definitions = Element("defs")
    shapes = _Shapes(definitions, link="href")
    by_id = {}
    for name, box in boxes.items():
        area = (-margin, -margin, box.width + 2 * margin, box.height + 2 * margin)
        symbol = Element("symbol", id=name, viewBox=" ".join(map(_number, area)))
        if box.alt:
            symbol.set("aria-label", box.alt)
        shapes.draw_box(symbol, box)
        by_id[name] = tostring(symbol, encoding="unicode")
    return Symbols(tostring(definitions, encoding="unicode"), by_id)


class _Shapes:
    """Draws marks. Each outline is stored once, among the definitions, and used from there."""

    def __init__(self, definitions: Element, link: str) -> None:
        self._definitions = definitions
        self._link = link  # the attribute that names an outline
        self._ids: dict[str, str] = {}  # by outline

    def draw_box(self, parent: Element, box: Box) -> None:
        for x, y, mark in flattened(box, page_numbers={}):
            moved = f"translate({_number(x)} {_number(y)})"
            match mark:
                case Text():
                    self._text(parent, mark, moved)
                case Rect():
                    _rect(parent, mark, x, y)
                case Polygon():
                    _polygon(parent, mark, moved)
                case Squares():
                    _squares(parent, mark, moved)
                case Symbol():
                    self._symbol(parent, mark, moved)
                case Emblem():
                    _emblem(parent, mark, moved)
                case Bitmap():
                    _bitmap(parent, mark, moved)
                case Turned():
                    turned = f"{moved} rotate({_number(mark.degrees)})"
                    self.draw_box(SubElement(parent, "g", transform=turned), mark.box)

    def _text(self, parent: Element, mark: Text, moved: str) -> None:
        """A glyph's y runs up, and its units are the font's."""
        font, size, color = mark.style
        scale = size / font.units_per_em
        group = Element("g", transform=f"{moved} scale({scale:.5g} {-scale:.5g})", fill=color)
        x = 0.0
        for character in mark.text:
            if not character.isspace() and (outline := font.outline(character)):
                SubElement(group, "use", {self._link: self._stored(outline)}, x=f"{x:.0f}")
            x += font.width(character, font.units_per_em)
        if len(group) == 1:
            SubElement(parent, "use", group[0].attrib | group.attrib)
        elif len(group):
            parent.append(group)

    def _symbol(self, parent: Element, mark: Symbol, moved: str) -> None:
        outline = self._stored(OUTLINES[mark.name])
        scaled = f"{moved} scale({mark.size / SQUARE:.5g})"
        SubElement(parent, "use", {self._link: outline}, transform=scaled, fill=mark.color)

    def _stored(self, outline: str) -> str:
        """Its ID follows from its shape, so that several pictures can share a web page."""
        if outline not in self._ids:
            self._ids[outline] = f"s{zlib.crc32(outline.encode()):08x}"
            SubElement(self._definitions, "path", id=self._ids[outline], d=_short(outline))
        return f"#{self._ids[outline]}"


def _number(value: float, decimals: int = 2) -> str:
    return f"{round(value, decimals):g}"


def _paint(fill: str | None, stroke: str | None) -> dict[str, str]:
    paint = {"fill": fill or "none"}
    return paint | {"stroke": stroke} if stroke else paint


def _short(outline: str) -> str:
    """The same path in fewer characters."""
    rounded = _DECIMAL.sub(lambda found: _number(float(found[0]), _PATH_DECIMALS), outline)
    return _NEEDLESS_SPACE.sub("", rounded)


def _rect(parent: Element, mark: Rect, x: float, y: float) -> None:
    rect = SubElement(parent, "rect", _paint(mark.fill, mark.stroke))
    if x or y:
        rect.attrib.update(x=_number(x), y=_number(y))
    rect.set("width", _number(mark.width))
    rect.set("height", _number(mark.height))
    if mark.radius:
        rect.set("rx", _number(mark.radius))
    if mark.dashed:
        rect.set("stroke-dasharray", " ".join(map(_number, DASHES)))


def _polygon(parent: Element, mark: Polygon, moved: str) -> None:
    points = " ".join(f"{_number(x)},{_number(y)}" for x, y in mark.points)
    SubElement(parent, "polygon", _paint(mark.fill, mark.stroke), transform=moved, points=points)


def _squares(parent: Element, mark: Squares, moved: str) -> None:
    outline = "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in mark.runs)
    scaled = f"{moved} scale({mark.side:.6g})"
    SubElement(parent, "path", d=outline, transform=scaled, fill=mark.color)


def _emblem(parent: Element, mark: Emblem, moved: str) -> None:
    scale = mark.size / SQUARE
    width = emblems.line_width(mark.size) / scale
    line = {"stroke-width": _number(width), "stroke-linecap": "round"}
    usual = _paint(fill=None, stroke=mark.color)
    group = SubElement(parent, "g", line | usual, transform=f"{moved} scale({scale:.5g})")
    for outline, fill, stroke in emblems.shapes(mark):
        paint = {"fill": fill or "none", "stroke": stroke or "none"}
        SubElement(group, "path", _unlike(usual, paint), d=_short(outline))


def _unlike(inherited: Mapping[str, str], own: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in own.items() if value != inherited[name]}


def _bitmap(parent: Element, mark: Bitmap, moved: str) -> None:
    """Its pixels are in the file."""
    pixels = bitmaps.for_print(mark)
    kind = "jpeg" if mark.file.is_jpeg else "png"
    data = bitmaps.encoded(pixels, kind)
    address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    image = SubElement(parent, "image", {"xlink:href": address}, transform=moved)
    image.set("width", _number(mark.width))
    image.set("height", _number(mark.height))
    image.set("preserveAspectRatio", "none")
