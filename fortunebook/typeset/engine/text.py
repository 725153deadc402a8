"""Sets words into lines."""

import functools
import math
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fortunebook.cards import CARDS
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import TOLERANCE, Box, Link, Role, Style, Text, stack, stamp
from fortunebook.typeset.engine.punctuation import curled, with_stand_ins
from fortunebook.typeset.engine.theme import BOLD, ITALIC, Theme

_SPACES = re.compile(r"[ \t\r\n]+")
_MARK = re.compile(r"[*_\\]")
_ESCAPED = re.compile(rf"\\{_MARK.pattern}")
# An escaped mark, a tag, a change of style, or spaces
_MARKUP = re.compile(rf"({_ESCAPED.pattern}|\{{\w+\}}|[*_]|{_SPACES.pattern})")

# As shares of the size of the type around them.
_SUIT_SIZE = 1.15
_CARD_SIZE_IN_PROSE = 0.92  # cards are set in the label font, which looks larger


class Word(NamedTuple):
    """What no line break divides: texts, and boxes whose origin is on the baseline."""

    pieces: tuple[Text | Box, ...]
    width: float
    soft: bool = False  # a soft hyphen follows it, in place of a space


def word(*pieces: Text | Box) -> Word:
    return Word(pieces, sum([piece.width for piece in pieces]))


def unbroken(words: list[Word], style: Style, width: float) -> list[Word]:
    """These words as one, so that no line ends among them; unless that is wider than `width`."""
    if len(words) == 1 or line_width(words, style) > width:
        return words
    return [word(*_pieces(words, Text(" ", style)))]


def line_width(words: list[Word], style: Style) -> float:
    return sum(each.width for each in words) + (len(words) - 1) * Text(" ", style).width


def marked_up(theme: Theme, text: str, style: Style) -> Iterator[Word]:
    """The words of our own text, which may have `*bold*`, `_italic_` and tags.

    A tag draws a card or a suit. "Move *only* {7C}." is three words, and the last has two pieces:
    the card and the period.
    """
    pieces: list[Text | Box] = []
    current = style
    for token in tokens(text):
        if _SPACES.fullmatch(token):
            if pieces:
                yield word(*pieces)
            pieces = []
        elif token in (BOLD, ITALIC):
            current = theme.variant(style, token) if current is style else style
        elif _ESCAPED.fullmatch(token):
            pieces.append(Text(token[1], current))
        elif token:
            pieces.append(_drawn_tag(theme, token, style) or Text(token, current))
    if pieces:
        yield word(*pieces)


def tokens(text: str) -> list[str]:
    """Marks, escaped marks, tags and spaces, with whatever stands between them."""
    return _MARKUP.split(with_stand_ins(curled(text)))


def escaped(text: str) -> str:
    """For `marked_up`: a text that a user may have edited. Only its tags are not text."""
    return _MARK.sub(r"\\\g<0>", text)


def _drawn_tag(theme: Theme, token: str, style: Style) -> Text | Box | None:
    """The suit or card that a token such as "{C}" or "{7C}" names, if this game has it."""
    if not token.startswith("{"):
        return None
    name = token[1:-1]
    if name in theme.game.suits:
        return inline_cards.suit(theme, name, _SUIT_SIZE * style.size)
    card = CARDS.get(name)
    if card is None or not (card.is_major or card.suit in theme.game.suits):
        return None
    if style.font is theme.font("label"):
        return inline_cards.card(theme, card, style.size)
    size = max(_CARD_SIZE_IN_PROSE * style.size, theme.layout.type.tiny)
    return inline_cards.card(theme, card, size)


def lines(theme: Theme, words: Iterable[Word], style: Style, width: float = math.inf) -> list[Box]:
    """Lines no wider than `width`, unless one word is. Each is as wide as its words."""
    height = theme.line_height(style)
    baseline = (height + inline_cards.CAP_HEIGHT * style.size) / 2  # capitals stand in the middle
    space = Text(" ", style)
    found = []
    for row in _broken(words, space, width):
        line = in_a_row(_pieces(row, space), baseline, height)
        line.role = Role.PARAGRAPH
        found.append(line)
    return found


def _broken(words: Iterable[Word], space: Text, width: float) -> list[list[Word]]:
    """The words of each line, which takes as many as fit."""
    space_width = space.width
    rows: list[list[Word]] = []
    used = 0.0
    for each in words:
        line_end = used + each.width
        if each.soft:
            line_end += space.style.width("-")
        if not rows or line_end > width + TOLERANCE:
            rows.append([])
            used = 0
        rows[-1].append(each)
        used += each.width if each.soft else each.width + space_width
    return rows


def _pieces(words: list[Word], space: Text) -> list[Text | Box]:
    """Those of a line, with spaces between its words. A soft hyphen shows only at its end."""
    last = words[-1]
    pieces: list[Text | Box] = []
    for each in words[:-1]:
        pieces += each.pieces
        if not each.soft:
            pieces.append(space)
    pieces += last.pieces
    if last.soft:
        pieces.append(Text("-", space.style))
    return _merged(pieces)


def _merged(pieces: Iterable[Text | Box]) -> list[Text | Box]:
    """Neighboring texts of one style become one text."""
    merged: list[Text | Box] = []
    last = None
    for piece in pieces:
        if isinstance(piece, Text) and isinstance(last, Text) and last.style == piece.style:
            last = merged[-1] = Text(last.text + piece.text, piece.style)
        else:
            last = piece
            merged.append(piece)
    return merged


def in_a_row(pieces: Iterable[Text | Box], baseline: float, height: float) -> Box:
    """The pieces hold no anchors."""
    row = Box(0, height)
    for piece in pieces:
        row.parts.append((row.width, baseline, piece))
        row.width += piece.width
    return row


@functools.lru_cache(maxsize=4096)
def paragraph(
    theme: Theme, text: str, style: Style, width: float = math.inf, align: float = 0
) -> Box:
    """Our own text, marked up, as a box that is as wide as its longest line.

    The box is a shared stamp, so put nothing more into it.
    """
    box = stack(lines(theme, marked_up(theme, text, style), style, width), align=align)
    box.role = Role.PARAGRAPH
    return stamp(box)


def linked(box: Box, anchor: str) -> Box:
    return box.cast(Role.LINK).put(0, 0, Link(box.width, box.height, anchor))
