"""Sets words into lines."""

import functools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fortunebook.cards import CARDS
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import Box, Link, Role, Style, Text, stack
from fortunebook.typeset.engine.theme import Theme

_MARKUP = re.compile(r"(\{\w+\}|[*_]|[ \t\r\n]+)")


class Word(NamedTuple):
    """What no line break divides: texts, and boxes whose origin is on the baseline."""

    pieces: tuple[Text | Box, ...]
    width: float
    soft: bool = False  # a soft hyphen follows it, in place of a space


def word(*pieces: Text | Box) -> Word:
    widths = (p.width if isinstance(p, Box) else p.style.width(p.text) for p in pieces)
    return Word(pieces, sum(widths))


def marked_up(theme: Theme, text: str, style: Style) -> Iterator[Word]:
    """The words of our own text, which may have tags, `*bold*` and `_italic_`."""
    pieces: list[Text | Box] = []
    current = style
    for part in filter(None, _MARKUP.split(text.replace("'", "’") + " ")):
        tag = part[1:-1] if part[0] == "{" else ""
        if part.isspace():
            if pieces:
                yield word(*pieces)
            pieces = []
        elif part in ("*", "_"):
            current = theme.variant(style, part) if current is style else style
        elif tag in theme.game.suits:
            pieces.append(inline_cards.suit(theme, tag, 1.15 * style.size))
        elif tag in CARDS and (CARDS[tag].is_major or CARDS[tag].suit in theme.game.suits):
            is_label = style.font is theme.style("label", "text").font
            size = style.size if is_label else max(0.92 * style.size, theme.layout.type.tiny)
            pieces.append(inline_cards.card(theme, CARDS[tag], size))
        else:
            pieces.append(Text(part, current))


def lines(theme: Theme, words: Iterable[Word], style: Style, width: float = 1e9) -> list[Box]:
    """Lines no wider than `width`, unless one word is. Each is as wide as its words."""
    space, hyphen = style.width(" "), style.width("-")
    rows: list[list[Word]] = []
    used = 0.0
    for each in words:
        if not rows or used + each.width + each.soft * hyphen > width + 0.01:
            rows.append([])
            used = 0
        rows[-1].append(each)
        used += each.width + (0 if each.soft else space)
    return [_line(row, style, theme.line_height(style)) for row in rows]


def _line(words: list[Word], style: Style, height: float) -> Box:
    pieces: list[Text | Box] = []
    for each in words:
        after = "-" * each.soft if each is words[-1] else " " * (not each.soft)
        for piece in (*each.pieces, *[Text(after, style)] * bool(after)):
            last = pieces[-1] if pieces else None
            if isinstance(piece, Text) and isinstance(last, Text) and last.style == piece.style:
                pieces[-1] = Text(last.text + piece.text, piece.style)
            else:
                pieces.append(piece)
    box, baseline = (
        Box(0, height, role=Role.PARAGRAPH),
        (height + inline_cards.CAP_HEIGHT * style.size) / 2,
    )
    for piece in pieces:
        box.put(box.width, baseline, piece)
        box.width += word(piece).width
    return box


@functools.lru_cache(maxsize=4096)
def paragraph(theme: Theme, text: str, style: Style, width: float = 1e9, align: float = 0) -> Box:
    """Our own text, marked up, as a box that is as wide as its longest line.

    The box is shared, so put nothing more into it.
    """
    box = stack(lines(theme, marked_up(theme, text, style), style, width), align=align)
    box.role = Role.PARAGRAPH
    return box


def linked(box: Box, anchor: str) -> Box:
    return box.cast(Role.LINK).put(0, 0, Link(box.width, box.height, anchor))
