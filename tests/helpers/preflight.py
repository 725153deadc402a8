"""What a printer's own check would find in a finished PDF."""

import io
import math
from dataclasses import dataclass, field

import numpy as np
import pikepdf


@dataclass
class Findings:
    type_sizes: set = field(default_factory=set)
    line_widths: set = field(default_factory=set)  # of strokes, and of thin filled rectangles
    grays: set = field(default_factory=set)  # as shares of black
    operators: set = field(default_factory=set)
    keys: set = field(default_factory=set)  # of the catalog, the pages and their resources
    fonts_not_embedded: set = field(default_factory=set)
    blanks: str = ""  # a character for each page: "_" for a blank one


def findings(data):
    found = Findings()
    with pikepdf.open(io.BytesIO(data)) as pdf:
        found.keys |= set(pdf.Root.keys())
        for page in pdf.pages:
            found.keys |= {*page.obj.keys(), *page.Resources.keys()}
            for font in page.Resources.Font.values():
                if "/FontFile2" not in font.get("/FontDescriptor", {}):
                    found.fonts_not_embedded.add(str(font.BaseFont))
            used = _read(page, page.Resources, found, scale=1, width=1)
            found.operators |= used
            found.blanks += "x" if used & {"Tj", "f", "S", "B"} else "_"
    return found


def _read(stream, resources, found, scale, width):
    saved = []
    used = set()
    size = 0
    for operands, operator in pikepdf.parse_content_stream(stream):
        name = str(operator)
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
            used |= _read(resources.XObject[operands[0]], resources, found, scale, width)
    return used


def extent(inked, scale):
    """The left, top, right and bottom of the true pixels, in points."""
    columns, rows = (np.flatnonzero(inked.any(axis)) / scale for axis in (0, 1))
    return columns[0], rows[0], columns[-1] + 1 / scale, rows[-1] + 1 / scale
