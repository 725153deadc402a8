"""The barcode of an ISBN. ReportLab knows the bars, and the digits are set in our own font."""

import re

from fortunebook.language import say
from fortunebook.plumbing.colors import BLACK, WHITE
from fortunebook.typeset.cover.measures import SAFE
from fortunebook.typeset.engine.boxes import Box, Rect, Role, Style, Text
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.engine.theme import Theme

WIDTH = 2 * INCH
HEIGHT = 1.2 * INCH  # a strip so high across the back is kept free of words
MARGIN = 0.25 * INCH  # between the barcode and the spine or the cut
_TYPE = 8  # points
_BAR_WIDTH = 1.08  # points. It is 0.38 mm, a little over the standard's 0.33
_BAR_HEIGHT = 52
_UNDER_THE_NUMBER = 4


def of_an_isbn(theme: Theme, isbn: str) -> Box:
    """An EAN-13 on white, under the number as the copyright page has it."""
    from reportlab.graphics import shapes  # these are slow to load
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    digits = re.sub(r"[- ]", "", isbn)
    first_twelve = digits[:12] if len(digits) == 13 else f"978{digits[:9]}"
    widget = Ean13BarcodeWidget(
        first_twelve, barWidth=_BAR_WIDTH, barHeight=_BAR_HEIGHT, fontSize=_TYPE
    )
    style = Style(theme.font("label"), _TYPE, BLACK)
    bars = Box(widget.width, _BAR_HEIGHT)
    for shape in widget.draw().contents:  # its y runs up
        if isinstance(shape, shapes.String):
            share = {"start": 0, "middle": 0.5, "end": 1}[shape.textAnchor]
            left = shape.x - share * style.width(shape.text)
            bars.put(left, _BAR_HEIGHT - shape.y, Text(shape.text, style))
        elif shape.fillColor is not None:
            top = _BAR_HEIGHT - shape.y - shape.height
            bars.put(shape.x, top, Rect(shape.width, shape.height, fill=BLACK))

    number = Text(say("ISBN {isbn}", isbn=isbn), style)
    box = Box(WIDTH, HEIGHT)
    top = box.height - _BAR_HEIGHT - (SAFE - MARGIN)  # the digits keep clear of the cut
    box.put(0, 0, Rect(box.width, box.height, fill=WHITE))
    box.put((box.width - number.width) / 2, top - _UNDER_THE_NUMBER, number)
    box.put((box.width - bars.width) / 2, top, bars)
    return box.cast(Role.FIGURE, alt=say("The barcode of ISBN {isbn}", isbn=isbn))
