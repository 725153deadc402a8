"""The barcode of an ISBN. ReportLab knows the bars, and the digits are set in our own font.

It is an EAN-13 at full size, so its measures are the standard's.
"""

import re

from fortunebook.language import say
from fortunebook.plumbing.colors import BLACK, WHITE
from fortunebook.typeset.engine.boxes import Box, Rect, Role, Style, Text, panel, stack
from fortunebook.typeset.engine.layout import POINTS_PER_UNIT
from fortunebook.typeset.engine.punctuation import unmarked
from fortunebook.typeset.engine.theme import Theme

_MM = POINTS_PER_UNIT["mm"]
_MODULE = 0.33 * _MM  # the thinnest bar
_BAR_HEIGHT = 22.85 * _MM
_HEIGHT = 25.93 * _MM  # with the digits under the bars
_TYPE = 9  # points
_UNDER_THE_ISBN = 3
PADDING = 2 * _MM  # of white, around the quiet zones and the words

# In modules. Places count from the first bar.
_WIDTH = 95
_QUIET_LEFT = 11
_QUIET_RIGHT = 7
_GUARDS = (0, 2, 46, 48, 92, 94)  # the longer bars
_GUARD_DROP = 5
_DIGIT_WIDTH = 7
_DIGIT_PLACES = (-9, *range(3, 45, _DIGIT_WIDTH), *range(50, 92, _DIGIT_WIDTH))


def of_an_isbn(theme: Theme, isbn: str) -> Box:
    """The bars stand on white, under the ISBN-13."""
    isbn = _as_isbn_13(isbn)
    style = Style(theme.font("label"), _TYPE, BLACK)
    words = Text(unmarked(say("ISBN {isbn}", isbn=isbn)), style)
    above, _ = style.font.reach(words.text, style.size)
    line = Box(words.width, above + _UNDER_THE_ISBN).put(0, above, words)
    content = stack([line, _symbol(_digits(isbn), style)], align=0.5)
    box = panel(content, PADDING, fill=WHITE, radius=0)
    return box.cast(Role.FIGURE, alt=say("The barcode of ISBN {isbn}", isbn=isbn))


def _digits(isbn: str) -> str:
    return re.sub(r"[- ]", "", isbn)


def _as_isbn_13(isbn: str) -> str:
    """An ISBN-10 keeps its groups, between 978 and a new check digit."""
    if len(_digits(isbn)) == 13:
        return isbn
    separator = re.search("[- ]", isbn)
    start = f"978{separator[0] if separator else ''}{isbn[:-1]}"
    digits = [int(each) for each in _digits(start)]
    check = -(sum(digits[::2]) + 3 * sum(digits[1::2])) % 10
    return f"{start}{check}"


def _symbol(digits: str, style: Style) -> Box:
    """The bars and their digits, between the quiet zones."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget  # it is slow to load

    box = Box((_QUIET_LEFT + _WIDTH + _QUIET_RIGHT) * _MODULE, _HEIGHT)
    widget = Ean13BarcodeWidget(digits[:12], barWidth=1, quiet=False, humanReadable=False)
    _ground, *bars = widget.draw().contents
    for bar in bars:
        height = _BAR_HEIGHT + _GUARD_DROP * _MODULE if bar.x in _GUARDS else _BAR_HEIGHT
        box.put((_QUIET_LEFT + bar.x) * _MODULE, 0, Rect(bar.width * _MODULE, height, fill=BLACK))
    for place, digit in zip(_DIGIT_PLACES, digits, strict=True):
        middle = (_QUIET_LEFT + place + _DIGIT_WIDTH / 2) * _MODULE
        box.put(middle - style.width(digit) / 2, _HEIGHT, Text(digit, style))
    return box
