"""Loads TrueType fonts, and knows which characters they have."""

import functools
import logging
import unicodedata
import zlib
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from fortunebook.errors import InputError
from fortunebook.typeset.engine.punctuation import SOFT_HYPHEN

_UNITS_PER_EM = 1000  # of the widths that ReportLab gives


class Font:
    def __init__(self, path: Path) -> None:
        """The font in a file. A canvas knows it by its `name`."""
        self.file = path.name
        try:
            data = path.read_bytes()
            checksum = f"-{zlib.crc32(data):08x}"
            self.name = f"fortunebook{checksum}"
            font = TTFont(self.name, BytesIO(data), asciiReadable=False)
        except Exception as error:  # a damaged font can fail anywhere in the parser
            raise InputError(
                f"The font {path} cannot be used ({error}). Give a static TrueType (.ttf) file; "
                "fonts with PostScript outlines do not load."
            ) from None
        # ReportLab takes two fonts for one if their faces have the same name, in the whole process.
        font.face.name += checksum.encode()
        # A font may leave the soft hyphen blank. We print one only where it has to show.
        for table in (font.face.charToGlyph, font.face.charWidths):
            if ord("-") in table:
                table[ord(SOFT_HYPHEN)] = table[ord("-")]
        pdfmetrics.registerFont(font)
        self._face = font.face
        self._data = data
        self.family = self._face.familyName.decode("latin-1")
        self.units_per_em: int = self._face.unitsPerEm  # the grid on which its outlines are drawn
        self._ems_of = functools.cache(self._measure)

    def has(self, text: str) -> bool:
        return all(map(self._has_glyph, text))

    def _has_glyph(self, character: str) -> bool:
        is_printable = character.isprintable() or character == "\N{NO-BREAK SPACE}"
        return is_printable and bool(self._face.charToGlyph.get(ord(character)))

    def width(self, text: str, size: float) -> float:
        """Every text is measured before it is drawn, so no missing glyph gets past here."""
        return size * sum(map(self._ems_of, text))

    def _measure(self, character: str) -> float:
        if not self._has_glyph("-" if character == SOFT_HYPHEN else character):
            raise InputError(
                f"The font {self.file} lacks {describe(character)}. Name another font in the "
                "layout."
            )
        return self._face.charWidths[ord(character)] / _UNITS_PER_EM

    def reach(self, text: str, size: float) -> tuple[float, float]:
        """How far the ink of a text goes above its baseline, and how far below."""
        from fontTools.pens.boundsPen import BoundsPen

        pen = BoundsPen(self._outlines.getGlyphSet())
        for character in set(text):
            self._draw(character, pen)
        _, bottom, _, top = pen.bounds or (0, 0, 0, 0)
        scale = size / self.units_per_em
        return scale * top, -scale * bottom

    @functools.cache  # noqa: B019 (fonts are loaded once, and kept)
    def outline(self, character: str) -> str:
        """A character's shape as an SVG path, with y up."""
        from fontTools.pens.svgPathPen import SVGPathPen

        pen = SVGPathPen(self._outlines.getGlyphSet(), ntos=lambda value: f"{value:g}")
        self._draw(character, pen)
        return str(pen.getCommands())

    def _draw(self, character: str, pen: Any) -> None:
        name = self._outlines.getGlyphName(self._face.charToGlyph[ord(character)])
        self._outlines.getGlyphSet()[name].draw(pen)

    @functools.cached_property
    def _outlines(self) -> Any:
        from fontTools import ttLib  # only a cover or an SVG needs it

        logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on a font's dates
        return ttLib.TTFont(BytesIO(self._data), lazy=True, fontNumber=0)


@functools.cache
def load(path: str) -> Font:
    return Font(Path(path))


def describe(character: str) -> str:
    """For a message, such as "'☃' (U+2603, SNOWMAN)"."""
    name = unicodedata.name(character, "a control character")
    return f"{character!r} (U+{ord(character):04X}, {name})"
