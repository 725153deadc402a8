"""A font of suits and arrows, made from their outlines.

As letters they can be searched, copied and read aloud, in the notation of the terminal, and a page
needs no invisible text behind its pictures.
"""

import functools
from io import BytesIO
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from fortunebook.typeset.engine.fonts import Font
from fortunebook.typeset.engine.symbols import OUTLINES, commands

ARROW = "→"
BADGE_MARGIN = (
    0.18  # in ems: the width of [ and ], which stand blank at the ends of a major's badge
)
_EM, _SIDE, _MIDDLE = 1000, 880, 350


@functools.cache
def font(suits: tuple[str, ...]) -> Font:
    """Each suit stands for the first letter of its name."""
    names = {name[0].upper(): name for name in suits} | {ARROW: "arrow"}
    names |= {"[": "bracketleft", "]": "bracketright", " ": "space"}
    order = [".notdef", *names.values()]
    builder = FontBuilder(_EM, isTTF=True)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap({ord(letter): name for letter, name in names.items()})
    builder.setupGlyf({name: _glyph(OUTLINES.get(name, "")) for name in order})
    glyphs = builder.font["glyf"]
    builder.setupHorizontalMetrics(
        {
            n: (
                _SIDE if n in OUTLINES else round(BADGE_MARGIN * _EM),
                getattr(glyphs[n], "xMin", 0),
            )
            for n in order
        }
    )
    builder.setupHorizontalHeader(ascent=830, descent=-170)
    family = f"Signs-{suits[0]}-{suits[1]}"
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(fsType=0, sTypoAscender=830, sTypoDescender=-170, sCapHeight=700)
    builder.setupPost()
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.save(data := BytesIO())
    return Font(Path(family), data.getvalue())


def _glyph(outline: str) -> object:
    glyph = TTGlyphPen(None)
    pen, scale = Cu2QuPen(glyph, max_err=1), _SIDE / 100
    draw = {"M": pen.moveTo, "L": pen.lineTo, "C": pen.curveTo, "Z": pen.closePath}
    for letter, numbers in commands(outline):
        points = zip(numbers[::2], numbers[1::2], strict=True)
        draw[letter](*((x * scale, _MIDDLE + (50 - y) * scale) for x, y in points))
    return glyph.glyph()
