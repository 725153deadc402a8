"""What a printer's own check would find in a finished PDF."""

import io
import math
from dataclasses import dataclass, field

import numpy as np
from pypdf import PdfReader
from pypdf.generic import ContentStream


@dataclass
class Findings:
    type_sizes: set = field(default_factory=set)
    line_widths: set = field(default_factory=set)  # of strokes, and of thin filled rectangles
    grays: set = field(default_factory=set)  # as shares of black
    operators: set = field(default_factory=set)
    keys: set = field(default_factory=set)  # of the catalog, the pages and their resources
    fonts_not_embedded: set = field(default_factory=set)
    blanks: str = ""  # a character for each page: "_" for a blank one


def opened(data):
    return PdfReader(io.BytesIO(data), strict=True)


def dictionaries(data):
    """All the objects of a PDF that are dictionaries or streams."""
    pdf = opened(data)
    objects = map(pdf.get_object, range(1, pdf.trailer["/Size"]))
    return [each for each in objects if isinstance(each, dict)]


def findings(data):
    found = Findings()
    pdf = opened(data)
    found.keys |= set(pdf.root_object)
    for page in pdf.pages:
        resources = page["/Resources"]
        found.keys |= {*page, *resources}
        for reference in resources["/Font"].values():
            font = reference.get_object()
            if "/FontDescriptor" not in font or "/FontFile2" not in font["/FontDescriptor"]:
                found.fonts_not_embedded.add(font["/BaseFont"])
        used = _read(page["/Contents"], resources, found, scale=1, width=1)
        found.operators |= used
        found.blanks += "x" if used & {"Tj", "f", "S", "B"} else "_"
    return found


def _read(stream, resources, found, scale, width):
    saved = []
    used = set()
    size = 0
    for operands, operator in ContentStream(stream, pdf=None).operations:
        name = operator.decode().removesuffix("*")  # the rule of filling makes no difference here
        used.add(name)
        if name == "q":
            saved.append((scale, width))
        elif name == "Q":
            scale, width = saved.pop()
        elif name == "cm":
            scale *= math.hypot(*map(float, operands[:2]))
        elif name == "w":
            width = float(operands[0])
        elif name == "Tf":
            size = float(operands[1])
        elif name == "Tj":
            found.type_sizes.add(round(scale * size, 3))
        elif name in ("S", "B"):
            found.line_widths.add(round(scale * width, 3))
        elif name == "re":
            found.line_widths.add(round(scale * min(abs(float(each)) for each in operands[2:]), 3))
        elif name in ("g", "G"):
            found.grays.add(round(1 - float(operands[0]), 3))
        elif name == "Do":
            stored = resources["/XObject"][operands[0]]
            if stored["/Subtype"] == "/Form":
                used |= _read(stored, stored["/Resources"], found, scale, width)
    return used


def extent(inked, scale):
    """The left, top, right and bottom of the true pixels, in points."""
    columns, rows = (np.flatnonzero(inked.any(axis)) / scale for axis in (0, 1))
    return columns[0], rows[0], columns[-1] + 1 / scale, rows[-1] + 1 / scale
