"""Loads TrueType fonts, and knows which characters they have."""

import functools
import unicodedata
from io import BytesIO
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFontFile

from fortunebook.errors import InputError

_UNITS_PER_EM = 1000  # of the widths that ReportLab gives


class Font:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """The font in a file, or one whose `data` is at hand."""
        self.file = path.name
        try:
            data = data or path.read_bytes()
            self.face = TTFontFile(BytesIO(data))
        except Exception as error:  # a damaged font can fail anywhere in the parser
            raise InputError(
                f"The font {path} cannot be used ({error}). Give a static TrueType (.ttf) file; "
                "fonts with PostScript outlines do not load."
            ) from None
        self._data = data
        self.family = self.face.familyName.decode("latin-1")
        self._widths = {
            chr(code): width / _UNITS_PER_EM
            for code, width in self.face.charWidths.items()
            if self.face.charToGlyph.get(code) and _is_printable(chr(code))
        }

    def has(self, text: str) -> bool:
        return all(character in self._widths for character in text)

    def width(self, text: str, size: float) -> float:
        """Every text is measured before it is drawn, so no missing glyph gets past here."""
        try:
            return size * sum(map(self._widths.__getitem__, text))
        except KeyError as error:
            raise InputError(
                f"The font {self.file} lacks {describe(error.args[0])}. Name another font in the "
                "layout."
            ) from None

    def reach(self, text: str, size: float) -> tuple[float, float]:
        """How far the ink of a text goes above its baseline, and how far below."""
        from fontTools import ttLib  # only a cover needs it
        from fontTools.pens.boundsPen import BoundsPen

        font = ttLib.TTFont(BytesIO(self._data), lazy=True, fontNumber=0)
        glyphs = font.getGlyphSet()
        pen = BoundsPen(glyphs)
        for character in set(text):
            glyphs[font.getBestCmap()[ord(character)]].draw(pen)
        _, bottom, _, top = pen.bounds or (0, 0, 0, 0)
        scale = size / font["head"].unitsPerEm
        return scale * top, -scale * bottom


def _is_printable(character: str) -> bool:
    return character.isprintable() or character == "\N{NO-BREAK SPACE}"


@functools.cache
def load(path: str) -> Font:
    return Font(Path(path))


def describe(character: str) -> str:
    """For a message, such as "'☃' (U+2603, SNOWMAN)"."""
    name = unicodedata.name(character, "a control character")
    return f"{character!r} (U+{ord(character):04X}, {name})"
