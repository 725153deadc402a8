"""Draws cards: whole, or as the strip that shows in a fanned column."""

import functools

from fortunebook.cards import MAJORS, Card
from fortunebook.fortunes import FORTUNES, roman
from fortunebook.typeset.art import emblems
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import WHITE, Box, DoesNotFit, Emblem, Rect, Symbol, Text
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme

_NAMES = [fortune.name.removeprefix("The ") for fortune in FORTUNES]
_NAMES[2], _NAMES[10] = "Priestess", "Wheel"  # as players call them
_PADDING = 0.16  # of the index size
_CLEARANCE = 1.5  # between anything and a card's edge


@functools.lru_cache(maxsize=256)
def _index_size(theme: Theme, width: float) -> float:
    """The layout's size; larger on a large card, and smaller where a ten would touch the edges."""
    asked = max(
        theme.style("label_bold", "index").size, (0.4 if theme.is_large_print else 0.27) * width
    )
    widest = inline_cards.card(theme, Card(10, next(iter(theme.game.suits))), 1).width
    fitting = min(width / (widest + 2 * _PADDING), (width - 2 * _CLEARANCE) / widest)
    return max(min(asked, fitting), theme.layout.type.tiny)


@functools.lru_cache(maxsize=256)
def _caption(theme: Theme, width: float) -> tuple[bool, bool, bool]:
    """Whether there is room for every major's name, in full; for its numeral; and for that beside
    its number."""
    tiny, size = theme.style("label", "tiny"), _index_size(theme, width)
    room, numeral = width - 2 * _CLEARANCE, tiny.width(roman(18))
    beside = (
        inline_cards.card(theme, MAJORS[18], size).width + numeral + 1
        <= room - _PADDING * size + _CLEARANCE
    )
    return (
        max(map(tiny.width, _NAMES)) <= room,
        numeral <= room and not theme.is_large_print,
        beside,
    )


def least_strip(theme: Theme, width: float, captions: bool) -> float:
    """How much of a covered card has to show."""
    has_name, has_numeral, is_beside = _caption(theme, width)
    lines = captions * (has_name + (has_numeral and not is_beside))
    return (1.06 + 2 * _PADDING) * _index_size(theme, width) + lines * theme.layout.type.tiny


def height_for_an_emblem(theme: Theme, width: float) -> float:
    """Large print has none: its room goes to the ranks."""
    side = max(0.6 * width, emblems.LEAST_SIZE) + 2 * _CLEARANCE + 1
    return least_strip(theme, width, True) + side * (not theme.is_large_print)


def _outline(theme: Theme, width: float, height: float, fill: str) -> Box:
    color = theme.color("rule" if theme.layout.page.save_ink else "ink")
    return Box(width, height).put(0, 0, Rect(width, height, fill, color, radius=0.09 * width))


@functools.lru_cache(maxsize=1024)
def face(
    theme: Theme, card: Card | None, width: float, height: float, pip: bool, captions: bool
) -> Box:
    """A card with its index and, if there is to be a `pip` and room for it, its sign or emblem."""
    # In gray, a tint would be printed as dots, and those blur the smallest type.
    paper = (
        theme.color("tint") if card and card.is_major and not theme.layout.page.grayscale else WHITE
    )
    box = _outline(theme, width, height, paper)
    if card is None:
        return box
    size = _index_size(theme, width)
    padding, index = max(_PADDING * size, _CLEARANCE), inline_cards.card(theme, card, size)
    if index.width + 2 * _CLEARANCE > width + 0.01:
        raise DoesNotFit(f"cards {width:.0f} pt wide have no room for an index of {size:.0f} pt")
    baseline = _PADDING * size + 0.88 * size
    box.put(min(padding, (width - index.width) / 2), baseline, index)
    strip = least_strip(theme, width, captions and card.is_major)
    room = height - strip - 2 * _CLEARANCE
    if card.is_major:
        if captions:
            _write_caption(theme, box, card, padding, baseline)
        side = min(0.74 * width, room - 0.04 * width)
        if pip and side >= emblems.LEAST_SIZE - 1:
            emblem = Emblem(card.rank, side, theme.color("accent"), paper)
            box.put((width - side) / 2, strip + (height - strip - side) / 2 - 0.5, emblem)
        return box
    side = min(size if theme.is_large_print else 0.56 * width, 0.8 * room)
    if pip and side > 0.3 * width:
        name, color = theme.suit(card.suit)
        box.put(
            (width - side) / 2, strip + 0.35 * (height - strip - side), Symbol(name, side, color)
        )
    return box


def _write_caption(theme: Theme, box: Box, card: Card, padding: float, baseline: float) -> None:
    style, (has_name, has_numeral, is_beside) = (
        theme.style("label", "tiny"),
        _caption(theme, box.width),
    )
    numeral = roman(card.rank) if card.rank and has_numeral else ""
    y = least_strip(theme, box.width, True) - 0.8 * padding - 0.12 * style.size
    texts = [_NAMES[card.rank]] * has_name + [numeral] * (has_numeral and not is_beside)
    if is_beside:
        box.put(box.width - _CLEARANCE - style.width(numeral), baseline, Text(numeral, style))
    for line, text in reversed(list(enumerate(texts))):
        x = min(padding, (box.width - style.width(text)) / 2)
        box.put(x, y - 0.96 * line * style.size, Text(text, style))


def back(theme: Theme, width: float, height: float) -> Box:
    inset, side = 0.07 * width, 0.55 * min(width, height)
    field = Rect(
        width - 2 * inset, height - 2 * inset, theme.solid, theme.color("accent"), inset / 2
    )
    box = _outline(theme, width, height, WHITE).put(inset, inset, field)
    return box.put((width - side) / 2, (height - side) / 2, Symbol("star", side, theme.on_solid))


def slot(theme: Theme, note: str, width: float, height: float) -> Box:
    """An empty place."""
    shape = Rect(width, height, WHITE, theme.color("rule"), min(width, height) * 0.09, dashed=True)
    words = paragraph(theme, note, theme.style("label", "small", "muted"), width - 4, align=0.5)
    if words.width > width - 1:  # its first word will do
        words = paragraph(theme, note.partition(" ")[0], theme.style("label", "small", "muted"))
    return Box(width, height).put(0, 0, shape).center(words)
