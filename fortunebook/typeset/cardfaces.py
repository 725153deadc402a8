"""Draws cards: whole, or as the strip that shows in a fanned column."""

import functools

from fortunebook.cards import MAJORS, Card
from fortunebook.fortunes import FORTUNES, roman
from fortunebook.typeset import inline
from fortunebook.typeset.boxes import WHITE, Box, DoesNotFit, Rect, Style, Symbol, Text
from fortunebook.typeset.text import paragraph
from fortunebook.typeset.theme import Theme

_SHORT_NAMES = {2: "Priestess", 10: "Wheel"}
_PADDING = 0.16  # of the index size
_LEAST_LETTERS = 5


def _index_size(theme: Theme, width: float) -> float:
    """The layout's size; larger on a large card, and smaller where a ten would touch the edges."""
    asked = max(theme.style("label_bold", "index").size, 0.27 * width)
    widest = inline.card(theme, Card(10, next(iter(theme.game.suits))), 1).width
    return max(min(asked, width / (widest + 2 * _PADDING)), theme.layout.type.tiny)


def _captions(theme: Theme, width: float) -> int:
    """How many lines a major's numeral and name take under its number; 0 if there is no room."""
    tiny, size = theme.style("label", "tiny"), _index_size(theme, width)
    room = width - 2 * _PADDING * size
    if tiny.width("n" * _LEAST_LETTERS + ".") > room:
        return 0
    widest = inline.card(theme, MAJORS[18], size).width + tiny.width(roman(18))
    return 1 if widest < room + 1 else 2


def least_strip(theme: Theme, width: float, captions: bool) -> float:
    """How much of a covered card has to show."""
    size = _index_size(theme, width)
    return (1.06 + 2 * _PADDING) * size + captions * _captions(
        theme, width
    ) * theme.layout.type.tiny


def _outline(theme: Theme, width: float, height: float, fill: str) -> Box:
    shape = Rect(
        width,
        height,
        fill,
        theme.color("rule" if theme.layout.page.save_ink else "ink"),
        radius=0.09 * width,
    )
    return Box(width, height).put(0, 0, shape)


@functools.lru_cache(maxsize=1024)
def face(
    theme: Theme, card: Card | None, width: float, height: float, pip: bool, captions: bool
) -> Box:
    """A card with its index and, if there is to be a `pip` and room for it, its suit's sign."""
    # In gray, a tint would be printed as dots, and those blur the smallest type.
    tinted = card and card.is_major and not theme.layout.page.grayscale
    box = _outline(theme, width, height, theme.color("tint") if tinted else WHITE)
    if card is None:
        return box
    size = _index_size(theme, width)
    padding, index = _PADDING * size, inline.card(theme, card, size)
    if index.width + 1.5 > width:
        raise DoesNotFit(f"cards {width:.0f} pt wide have no room for an index of {size:.0f} pt")
    baseline = padding + 0.88 * size
    box.put(min(padding, (width - index.width) / 2), baseline, index)
    strip = least_strip(theme, width, captions) if card.is_major else baseline + padding
    if card.is_major and captions:
        _caption(theme, box, card, padding, baseline)
    side = min(0.56 * width, 0.74 * (height - strip))
    if pip and side > 0.3 * width:
        name, color = ("star", theme.color("accent")) if card.is_major else theme.suit(card.suit)
        top = strip + 0.42 * (height - strip - side)
        box.put((width - side) / 2, top, Symbol(name, side, color))
    return box


def _caption(theme: Theme, box: Box, card: Card, padding: float, baseline: float) -> None:
    style, count = theme.style("label", "tiny"), _captions(theme, box.width)
    if not count:
        return
    numeral = roman(card.rank) if card.rank else ""
    last = least_strip(theme, box.width, True) - 0.8 * padding - 0.08 * style.size
    if count == 1:
        box.put(box.width - 0.7 * padding - style.width(numeral), baseline, Text(numeral, style))
    else:
        box.put(padding, last - 0.98 * style.size, Text(numeral, style))
    name = _SHORT_NAMES.get(card.rank) or FORTUNES[card.rank].name.removeprefix("The ")
    name = _abbreviated(name, style, box.width - 3)
    box.put(min(padding, (box.width - style.width(name)) / 2), last, Text(name, style))


def _abbreviated(name: str, style: Style, width: float) -> str:
    cuts = [name.partition(" ")[0]]
    cuts += (
        name[:end] + "." for end in range(len(name) - 2, 1, -1) if name[end - 1] not in "aeiou"
    )
    return next((each for each in (name, *cuts) if style.width(each) <= width), "")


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
    return Box(width, height).put(0, 0, shape).center(words)
