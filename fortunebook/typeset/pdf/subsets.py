"""The parts of the fonts that one document uses.

A text in a PDF has a byte for each character, so a font is embedded as subsets of at most 256
characters. Characters get their codes as they come, except that ASCII keeps its own.
"""

from dataclasses import dataclass, field
from itertools import groupby

from fortunebook.typeset.engine.fonts import Font

_ASCII = 128
_MOST_CODES = 256
_UNUSED = 0  # code 0 stays so: it stands for a missing glyph


@dataclass(eq=False)
class Subset:
    name: str  # by which a page selects it
    font: Font
    code_points: list[int] = field(default_factory=lambda: [_UNUSED] * _ASCII)  # by code


class Subsets:
    def __init__(self) -> None:
        self.all: list[Subset] = []
        self._of_font: dict[Font, list[Subset]] = {}
        self._codes: dict[tuple[Font, str], tuple[Subset, int]] = {}

    def encoded(self, font: Font, text: str) -> list[tuple[Subset, bytes]]:
        """The text in pieces, each in the codes of one subset. Most texts are one piece."""
        spaced = text.replace("\N{NO-BREAK SPACE}", " ")
        codes = [self._codes.get((font, each)) or self._add(font, each) for each in spaced]
        return [
            (subset, bytes(code for _, code in piece))
            for subset, piece in groupby(codes, key=lambda each: each[0])
        ]

    def _add(self, font: Font, character: str) -> tuple[Subset, int]:
        if font not in self._of_font:
            self._of_font[font] = [self._new_subset(font)]
        subsets = self._of_font[font]
        if character.isascii():
            subset = subsets[0]
            code = ord(character)
            subset.code_points[code] = code
        else:
            if len(subsets[-1].code_points) == _MOST_CODES:
                subsets.append(self._new_subset(font))
            subset = subsets[-1]
            code = len(subset.code_points)
            subset.code_points.append(ord(character))
        self._codes[font, character] = subset, code
        return subset, code

    def _new_subset(self, font: Font) -> Subset:
        subset = Subset(f"/F{len(self.all) + 1}", font)
        self.all.append(subset)
        return subset
