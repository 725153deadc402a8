"""Makes the fonts of suits and arrows from their outlines. After a change to an outline, run:

    python -m fortunebook.typeset.engine.suit_font_builder

The fonts ship ready made, since the builder is slow to load.
"""

from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.transform import Offset
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib import parse_path

from fortunebook.typeset.engine.suit_font import ARROW, BADGE_MARGIN, DECKS, character, path
from fortunebook.typeset.engine.symbols import OUTLINES, SQUARE

# In the font's units.
_EM = 1000
_ASCENT = 830
_DESCENT = -170
_CAP_HEIGHT = 700
_SIGN_SIDE = 880  # a sign's square, which is centered on the height of the capitals

_OTHER_GLYPHS = {ARROW: "arrow", "[": "bracketleft", "]": "bracketright", " ": "space"}


def built(deck: str) -> bytes:
    """The TrueType file for one of `DECKS`."""
    names = {character(suit): suit for suit in DECKS[deck]} | _OTHER_GLYPHS
    glyphs = {name: _glyph(name) for name in [".notdef", *names.values()]}
    family = f"Signs-{deck}"

    builder = FontBuilder(_EM, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): name for letter, name in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: _metrics(name, glyph) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=_DESCENT)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(
        fsType=0,  # it may be embedded
        sTypoAscender=_ASCENT,
        sTypoDescender=_DESCENT,
        sCapHeight=_CAP_HEIGHT,
    )
    builder.setupPost()

    # Without dates, the font is the same bytes on every run.
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    file = BytesIO()
    builder.save(file)
    return file.getvalue()


def _glyph(name: str) -> Any:
    """A TrueType glyph, which has quadratic curves and y up. One without an outline is blank."""
    pen = TTGlyphPen(glyphSet=None)
    if name in OUTLINES:
        scale = _SIGN_SIDE / SQUARE
        top = (_CAP_HEIGHT + _SIGN_SIDE) / 2
        to_font_units = Offset(y=top).scale(scale, -scale)
        parse_path(OUTLINES[name], TransformPen(Cu2QuPen(pen, max_err=1), to_font_units))
    return pen.glyph()


def _metrics(name: str, glyph: Any) -> tuple[int, int]:
    """A glyph's width, and the blank space at its left."""
    if name in OUTLINES:
        return _SIGN_SIDE, glyph.xMin
    return round(BADGE_MARGIN * _EM), 0


if __name__ == "__main__":
    for each in DECKS:
        path(each).write_bytes(built(each))
