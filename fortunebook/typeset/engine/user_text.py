"""Sets a user's own text, just as it was typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from fortunebook.errors import InputError
from fortunebook.typeset.engine import fonts
from fortunebook.typeset.engine.boxes import Box, Style, Text, stack
from fortunebook.typeset.engine.text import Word, lines, word
from fortunebook.typeset.engine.theme import Theme

SOFT_HYPHEN = "\xad"
_BREAK = re.compile(r"([^\S\xa0]+|\xad)")
_STAND_INS = str.maketrans(
    "\u2007\u202f\u2011", "\xa0\xa0-", "\u2060\ufeff"
)  # no line breaks at "-"


def printable(theme: Theme, text: str, style: Style, what: str) -> Text:
    """In this style, or in another of the layout's fonts if its own lacks a character."""
    text = unicodedata.normalize("NFC", text).translate(_STAND_INS)
    for at, mark in enumerate(text):
        if unicodedata.category(mark)[0] == "M":
            raise InputError(
                f"{what} has the mark {fonts.describe(mark)}, which the fonts cannot place on "
                f"{text[at - 1 : at]!r}. Leave it out, or use a letter that comes with its accent."
            )
    faces = [style.font, *(theme.style(font, "text").font for font in ("bold", "label_bold"))]
    inked = _BREAK.sub("", text)
    for face in faces:
        if face.has(inked):
            return Text(text, style._replace(font=face))
    best = max(faces, key=lambda face: sum(map(face.has, inked)))
    lacking = ", ".join(fonts.describe(each) for each in dict.fromkeys(inked) if not best.has(each))
    raise InputError(
        f"{what} has characters that the fonts lack: {lacking}. Leave them out, or use a layout "
        "that names a font which has them."
    )


def words(runs: Iterable[Text], width: float = 1e9) -> Iterator[Word]:
    """The words of printable texts. One that is wider than `width` is cut up."""
    pieces: list[Text] = []
    used = 0.0
    for text, style, *_ in runs:
        for at, part in enumerate(_BREAK.split(text)):
            if at % 2 and pieces:
                yield word(*pieces)._replace(soft=part == SOFT_HYPHEN)
                pieces, used = [], 0
            for piece in () if at % 2 else part if used + style.width(part) > width else [part]:
                if pieces and used + style.width(piece) > width:
                    yield word(*pieces)
                    pieces, used = [], 0
                pieces += [Text(piece, style)] * bool(piece)
                used += style.width(piece)
    if pieces:
        yield word(*pieces)


def rows(theme: Theme, text: str, style: Style, what: str, width: float) -> list[Box]:
    """Its lines, broken where it breaks them and where they are full."""
    runs = [printable(theme, line, style, what) for line in text.splitlines()]
    blank = [Box(0, theme.space)]
    return [row for run in runs for row in lines(theme, words([run], width), style, width) or blank]


def fitted(theme: Theme, text: str, style: Style, what: str, room: Box, align: float) -> Box:
    """A display text, as large as fits. Words are cut only when no size would hold them."""
    if any(character.isdigit() for character in text):  # a display font's 11 can read as II
        style = (
            theme.variant(style, "*")
            if style.font is theme.style("display", "text").font
            else style
        )
    text, style, *_ = printable(theme, text, style, what)
    least = min(style.size, theme.style("text", "text").size)
    while True:
        found = lines(theme, words([Text(text, style)], room.width), style, room.width)
        for row in found:
            row.height = 1.16 * style.size
        box = stack(found, align=align)
        widest = max((each.width for each in words([Text(text, style)])), default=0)
        if style.size <= least or (box.height <= room.height and widest <= room.width):
            return box
        style = style._replace(size=max(least, style.size - 2))


def shortened(theme: Theme, text: str, style: Style, what: str, width: float, end: str = "") -> Box:
    """One line. If it is too long, it loses its last words but keeps `end`."""
    text, style, *_ = printable(theme, text + "\n" + end, style, what)
    text, end = (
        re.sub(r"[^\S\xa0]+", " ", part).replace(SOFT_HYPHEN, "") for part in text.rsplit("\n", 1)
    )
    while len(text) > 1 and style.width(text + end) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return stack(lines(theme, [word(Text(text + end, style))], style))
