"""The texts on a page of one of our PDFs, as pdfplumber places them, in a tenth of its time.

It knows only the operators that we write, and does not look into forms, which hold no text.
"""

import codecs
import re
from typing import NamedTuple

from pdfminer.pdftypes import resolve1
from pdfminer.utils import MATRIX_IDENTITY, apply_matrix_pt, mult_matrix, translate_matrix

_OPERATION = re.compile(
    rb"\(((?:\\.|[^\\)])*)\) Tj|(?<!\S)((?:/\S+ )?(?:[-\d.]+ +)*)(BT|Tm|Td|Tf|cm|q|Q)(?!\S)"
)


class Run(NamedTuple):
    text: str
    size: float
    baseline: float
    left: float
    last_left: float  # that of its last character
    right: float


def runs_on(page):
    """Those of one of pdfplumber's pages, in the order in which they are stored."""
    content = b"\n".join(resolve1(each).get_data() for each in page.page_obj.contents)
    fonts = resolve1(page.page_obj.resources["Font"])
    placing = start = MATRIX_IDENTITY
    saved = []
    for shown, operands, operator in _OPERATION.findall(content):
        if operator == b"Tf":
            name, size = operands.decode().removeprefix("/").split()
            font = page.pdf.rsrcmgr.get_font(fonts[name].objid, resolve1(fonts[name]))
        elif operator == b"BT":
            start = MATRIX_IDENTITY
        elif operator == b"Tm":
            start = _numbers(operands)
        elif operator == b"Td":
            start = translate_matrix(start, _numbers(operands))
        elif operator == b"cm":
            placing = mult_matrix(_numbers(operands), placing)
        elif operator == b"q":
            saved.append(placing)
        elif operator == b"Q":
            placing = saved.pop()
        elif shown:
            codes, _ = codecs.escape_decode(shown.replace(rb"\(", b"(").replace(rb"\)", b")"))
            yield _run(codes, font, float(size), mult_matrix(start, placing))


def _numbers(operands):
    return tuple(map(float, operands.split()))


def _run(codes, font, size, matrix):
    widths = [size * font.char_width(code) for code in codes]
    left, baseline = apply_matrix_pt(matrix, (0, 0))
    last_left, _ = apply_matrix_pt(matrix, (sum(widths[:-1]), 0))
    right, _ = apply_matrix_pt(matrix, (sum(widths), 0))
    text = "".join(map(font.to_unichr, codes))
    return Run(text, size * abs(matrix[3]), baseline, left, last_left, right)
