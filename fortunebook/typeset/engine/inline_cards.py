"""Cards, suits and arrows inside a line of text. These boxes have their origin on the baseline."""

import functools

from fortunebook.cards import Card
from fortunebook.typeset.engine import suit_font
from fortunebook.typeset.engine.boxes import Box, Rect, Style, Text
from fortunebook.typeset.engine.theme import Theme

CAP_HEIGHT = 0.7


def _signs(theme: Theme, size: float, color: str) -> Style:
    return Style(
        suit_font.font(tuple(theme.suit(each)[0] for each in theme.game.suits)), size, color
    )


def suit(theme: Theme, letter: str, size: float) -> Text:
    name, color = theme.suit(letter)
    return Text(name[0].upper(), _signs(theme, size, color))


@functools.lru_cache(maxsize=64)
def arrow(theme: Theme, style: Style) -> Text:
    return Text(suit_font.ARROW, _signs(theme, style.size, style.color))


@functools.lru_cache(maxsize=2048)
def card(theme: Theme, card: Card, size: float) -> Box:
    """A minor is its rank and suit. A major is its number, on a badge."""
    style = theme.style("label_bold", "text")._replace(size=size)
    if card.is_major:
        style, blank = style._replace(color=theme.on_solid), _signs(theme, size, theme.on_solid)
        end = suit_font.BADGE_MARGIN * size
        width = style.width("00") + 2 * end
        margin = (width - style.width(card.index)) / 2
        edge = style.color if theme.layout.page.save_ink else None
        box = Box(width, size).put(
            0, -0.88 * size, Rect(width, 1.06 * size, theme.solid, edge, 0.24 * size)
        )
        box.put(margin - end, 0, Text("[", blank)).put(margin, 0, Text(card.index, style))
        return box.put(width - margin, 0, Text("]", blank))
    style, sign = style._replace(color=theme.suit(card.suit)[1]), suit(theme, card.suit, size)
    width = style.width(card.index) + 0.05 * size
    box = Box(width + sign.style.width(sign.text), size)
    return box.put(0, 0, Text(card.index, style)).put(width, 0, sign)
