"""QR codes. ReportLab knows their modules, which are the squares that a code is made of."""

import functools

from fortunebook.plumbing.colors import BLACK
from fortunebook.typeset.engine.boxes import Box, Role, Squares

_MODULE = 1.44  # points: half a millimeter, or three dots at 150 dpi
_QUIET = 4  # modules of blank paper, on each side
# Any mask is valid. ReportLab's search for the best takes seven times as long as all the rest.
_MASK = 2


def at_a_right_margin(text: str, alt: str, scale: float) -> Box:
    """The box has the quiet zone on three sides. The margin is the fourth."""
    rows = _modules(text)
    module = scale * _MODULE
    side = len(rows) * module
    quiet = _QUIET * module
    box = Box(quiet + side, quiet + side + quiet, role=Role.FIGURE, alt=alt)
    return box.put(quiet, quiet, Squares(rows, module, BLACK))


@functools.lru_cache(maxsize=1024)
def _modules(text: str) -> tuple[bytes, ...]:
    """The smallest code that holds the text, with as much correction of errors as that allows."""
    from reportlab.graphics.barcode import qrencoder  # it is slow to load

    levels = qrencoder.QRErrorCorrectLevel
    codes = []
    for level in (levels.H, levels.Q, levels.M, levels.L):
        code = qrencoder.QRCode(None, level)
        code.addData(qrencoder.QR8bitByte(text))
        code.version = code.calculate_version()
        codes.append(code)
    best = min(codes, key=lambda code: code.version)
    best.makeImpl(False, _MASK)
    return tuple(map(bytes, best.modules))
