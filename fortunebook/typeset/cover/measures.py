"""The measures that all parts of a cover keep to."""

from fortunebook.typeset.engine.layout import INCH

BLEED = 0.125 * INCH
SAFE = 0.5 * INCH  # no words lie nearer to a cut or a fold
BARCODE_WIDTH = 2 * INCH
BARCODE_HEIGHT = 1.2 * INCH  # a strip so high across the back is kept free of words
BARCODE_MARGIN = 0.25 * INCH  # between the barcode and the spine or the cut
