"""Cards, suits and arrows inside a line of text.

These boxes have their origin on the baseline. Each shape has hidden text behind it, in the
notation of the terminal, so that a key can be searched, copied and read aloud.
"""

import functools

from fortunebook.cards import Card
from fortunebook.typeset.boxes import Box, Rect, Style, Symbol, Text
from fortunebook.typeset.theme import Theme

CAP_HEIGHT = 0.7


def _sign(name: str, text: str, style: Style, side: float) -> Box:
    top = -(CAP_HEIGHT * style.size + side) / 2
    box = Box(side, side).put(0, top, Symbol(name, side, style.color))
    return box.put(0, 0, Text(text, style, hidden_width=side))


@functools.lru_cache(maxsize=256)
def suit(theme: Theme, letter: str, size: float) -> Box:
    name, color = theme.suit(letter)
    style = theme.style("label_bold", "text")._replace(size=size, color=color)
    return _sign(name, name[0].upper(), style, 0.88 * size)


def arrow(style: Style) -> Box:
    return _sign("arrow", "->", style, 0.9 * style.size)


@functools.lru_cache(maxsize=2048)
def card(theme: Theme, card: Card, size: float) -> Box:
    """A minor is its rank and suit. A major is its number, on a badge."""
    style = theme.style("label_bold", "text")._replace(size=size)
    if card.is_major:
        style = style._replace(color=theme.on_solid)
        width = style.width("00") + 0.36 * size
        margin = (width - style.width(card.index)) / 2
        edge = style.color if theme.layout.page.save_ink else None
        badge = Rect(width, 1.06 * size, theme.solid, edge, radius=0.24 * size)
        box = Box(width, size).put(0, -0.88 * size, badge)
        box.put(0, 0, Text("[", style, hidden_width=margin))
        box.put(margin, 0, Text(card.index, style))
        return box.put(width - margin, 0, Text("]", style, hidden_width=margin))
    style = style._replace(color=theme.suit(card.suit)[1])
    width, sign = style.width(card.index) + 0.05 * size, suit(theme, card.suit, size)
    return Box(width + sign.width, size).put(0, 0, Text(card.index, style)).put(width, 0, sign)
