"""Sets words into lines."""

import functools
import math
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from fortunebook.cards import CARDS
from fortunebook.language import spoken
from fortunebook.typeset.engine import hyphenation, inline_cards
from fortunebook.typeset.engine.boxes import TOLERANCE, Box, Link, Role, Style, Text, stack, stamp
from fortunebook.typeset.engine.punctuation import SOFT_HYPHEN, curled, with_stand_ins
from fortunebook.typeset.engine.theme import BOLD, ITALIC, Theme

ESCAPED_BOLD = "\ufdd1"  # stands for an asterisk that is no mark. Like ITALIC, no text has it
_SPACES = re.compile(r"[ \t\r\n]+")
# A tag, a mark, or spaces
_MARKUP = re.compile(rf"(\{{\w+\}}|[{BOLD}{ITALIC}{ESCAPED_BOLD}{SOFT_HYPHEN}]|{_SPACES.pattern})")
_A_BOX = "\N{OBJECT REPLACEMENT CHARACTER}"

# A line of prose ends in a hyphen only if it would otherwise be short by more than both of these.
_SHORT_IN_EMS = 2.5
_SHORT_AS_A_SHARE = 0.1

# As shares of the size of the type around them.
_SUIT_SIZE = 1.15
_CARD_SIZE_IN_PROSE = 0.92  # cards are set in the label font, which looks larger


class Word(NamedTuple):
    """What no line break divides: texts, and boxes whose origin is on the baseline."""

    pieces: tuple[Text | Box, ...]
    width: float
    hyphen: str | None = None  # if no space follows it: what shows there at the end of a line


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
    """The words of our own text, which may have `*bold*`, parts `in_italics` and tags.

    A tag draws a card or a suit. "Move *only* {7C}." is three words, and the last has two pieces:
    the card and the period.
    """
    pieces: list[Text | Box] = []
    current = style
    for token in tokens(text):
        if token == SOFT_HYPHEN or _SPACES.fullmatch(token):
            if pieces:
                whole = word(*pieces)
                yield whole._replace(hyphen=token) if token == SOFT_HYPHEN else whole
            pieces = []
        elif token in (BOLD, ITALIC):
            current = theme.variant(style, token) if current is style else style
        elif token == ESCAPED_BOLD:
            pieces.append(Text(BOLD, current))
        elif token:
            pieces.append(_drawn_tag(theme, token, style) or Text(token, current))
    if pieces:
        yield word(*pieces)


def tokens(text: str) -> list[str]:
    """Marks, tags and spaces, with whatever stands between them."""
    return _MARKUP.split(with_stand_ins(curled(text)))


def escaped(text: str) -> str:
    """For `marked_up`: a text that a user may have edited. Only its tags are not text."""
    return text.replace(BOLD, ESCAPED_BOLD)


def in_italics(text: str) -> str:
    return f"{ITALIC}{text}{ITALIC}"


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


def lines(
    theme: Theme,
    words: Iterable[Word],
    style: Style,
    width: float = math.inf,
    is_prose: bool = False,
) -> list[Box]:
    """Lines no wider than `width`, unless one word is. Each is as wide as its words.

    Prose is hyphenated where a line would be clearly short, but not in large print.
    """
    height = theme.line_height(style)
    baseline = (height + inline_cards.CAP_HEIGHT * style.size) / 2  # capitals stand in the middle
    space = Text(" ", style)
    hyphenates = is_prose and not theme.is_large_print and hyphenation.is_hyphenated(spoken())
    found = []
    for row in _broken(words, space, width, hyphenates):
        line = in_a_row(_pieces(row, space), baseline, height)
        line.role = Role.PARAGRAPH
        found.append(line)
    return found


def _broken(words: Iterable[Word], space: Text, width: float, hyphenates: bool) -> list[list[Word]]:
    """The words of each line, which takes as many as fit.

    No two lines in a row end in a hyphen by choice, and the last word is never divided.
    """
    style, space_width = space.style, space.width
    clearly_short = width - max(_SHORT_IN_EMS * style.size, _SHORT_AS_A_SHARE * width)
    rows: list[list[Word]] = []
    used = 0.0
    waiting = list(words)[::-1]
    while waiting:
        each = waiting.pop()
        line_end = used + each.width
        if each.hyphen:
            line_end += style.width(each.hyphen)
        if not rows or line_end > width + TOLERANCE:
            if hyphenates and waiting and rows and used - space_width < clearly_short:
                neighbors = [each, *(row[-1] for row in rows[-2:])]
                is_free = all(neighbor.hyphen is None for neighbor in neighbors)
                if is_free and len(parts := _syllables(each, only_in=style)) > 1:
                    waiting += reversed(parts)
                    continue
            rows.append([])
            used = 0
        rows[-1].append(each)
        used += each.width + space_width if each.hyphen is None else each.width
    return rows


def divided_to_fit(words: Iterable[Word], width: float) -> Iterator[Word]:
    """One that is wider than `width` comes in syllables, if the book's language is hyphenated."""
    for each in words:
        if each.width > width + TOLERANCE and hyphenation.is_hyphenated(spoken()):
            yield from _syllables(each)
        else:
            yield each


def _syllables(whole: Word, only_in: Style | None = None) -> list[Word]:
    """Breaks by choice are `only_in` the style of the prose. Necessary ones are more."""
    texts = [piece.text if isinstance(piece, Text) else _A_BOX for piece in whole.pieces]
    breaks = hyphenation.breaks("".join(texts), spoken().locale, is_necessary=only_in is None)
    parts = []
    pieces: list[Text | Box] = []
    start = 0
    for piece, text in zip(whole.pieces, texts, strict=True):
        if isinstance(piece, Text) and only_in in (None, piece.style):
            cuts = [0, *(at - start for at in breaks if start < at < start + len(text))]
            for first, end in pairwise(cuts):
                part = word(*pieces, Text(text[first:end], piece.style))
                parts.append(part._replace(hyphen="" if text[end - 1] == "-" else SOFT_HYPHEN))
                pieces = []
            piece = Text(text[cuts[-1] :], piece.style)
        pieces.append(piece)
        start += len(text)
    return [*parts, word(*pieces)._replace(hyphen=whole.hyphen)]


def ends_in_a_hyphen(line: Box) -> bool:
    return any(
        isinstance(last, Text) and last.text.endswith(SOFT_HYPHEN) for *_, last in line.parts[-1:]
    )


def _pieces(words: list[Word], space: Text) -> list[Text | Box]:
    """The pieces of a line, with spaces between its words. A hyphen shows only at its end."""
    last = words[-1]
    pieces: list[Text | Box] = []
    for each in words[:-1]:
        pieces += each.pieces
        if each.hyphen is None:
            pieces.append(space)
    pieces += last.pieces
    if last.hyphen:
        pieces.append(Text(last.hyphen, space.style))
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


def own_words(theme: Theme, text: str, style: Style, width: float) -> list[Word]:
    """Our own text, marked up, for lines of this width.

    A number stays with the word before it, as in "column 3". A catalog ties a card to its article.
    """
    tied: list[Word] = []
    for each in divided_to_fit(marked_up(theme, text, style), width):
        if tied and _belong_together(tied[-1], each):
            tied[-1:] = unbroken([tied[-1], each], style, width)
        else:
            tied.append(each)
    return tied


def _belong_together(first: Word, second: Word) -> bool:
    end, start = first.pieces[-1], second.pieces[0]
    if not isinstance(end, Text) or first.hyphen is not None or second.hyphen is not None:
        return False
    return isinstance(start, Text) and start.text[:1].isdigit() and end.text[-1:].isalpha()


def own_lines(theme: Theme, text: str, style: Style, width: float, align: float = 0) -> list[Box]:
    """Our own text, marked up. It is prose unless it is centered, or has the font of a heading."""
    words = own_words(theme, text, style, width)
    is_prose = not align and style.font in (theme.font("text"), theme.font("label"))
    return lines(theme, words, style, width, is_prose)


@functools.lru_cache(maxsize=4096)
def paragraph(
    theme: Theme, text: str, style: Style, width: float = math.inf, align: float = 0
) -> Box:
    """Our own text, marked up, as a box that is as wide as its longest line.

    The box is a shared stamp, so put nothing more into it.
    """
    box = stack(own_lines(theme, text, style, width, align), align=align)
    box.role = Role.PARAGRAPH
    return stamp(box)


def linked(box: Box, anchor: str) -> Box:
    return box.cast(Role.LINK).put(0, 0, Link(box.width, box.height, anchor))
