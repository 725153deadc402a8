"""The measures that all parts of a cover keep to."""

from fortunebook.typeset.engine.layout import INCH

BLEED = 0.125 * INCH
SAFE = 0.5 * INCH  # no words lie nearer to a cut or a fold
SIDE_MARGIN = 1.3 * SAFE
