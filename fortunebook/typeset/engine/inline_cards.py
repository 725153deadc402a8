"""Cards, suits and arrows inside a line of text. These boxes have their origin on the baseline."""

import functools

from fortunebook.cards import Card
from fortunebook.typeset.engine import suit_font
from fortunebook.typeset.engine.boxes import Box, Rect, Style, Text, stamp
from fortunebook.typeset.engine.theme import Theme

# As shares of the type size.
CAP_HEIGHT = 0.7
BADGE_HEIGHT = 1.06
BADGE_ASCENT = 0.88  # how far a badge reaches above the baseline
_BADGE_RADIUS = 0.24
_AFTER_RANK = 0.05


def _sign_style(theme: Theme, size: float, color: str) -> Style:
    any_suit = theme.suit(next(iter(theme.game.suits)))
    return Style(suit_font.font(any_suit.name), size, color)


def suit(theme: Theme, letter: str, size: float) -> Text:
    name, color = theme.suit(letter)
    return Text(suit_font.character(name), _sign_style(theme, size, color))


@functools.lru_cache(maxsize=64)
def arrow(theme: Theme, style: Style) -> Text:
    return Text(suit_font.ARROW, _sign_style(theme, style.size, style.color))


@functools.lru_cache(maxsize=2048)
def card(theme: Theme, card: Card, size: float) -> Box:
    """A minor is its rank and suit. A major is its number, on a badge."""
    if card.is_major:
        return stamp(_major(theme, card, size))
    return stamp(_minor(theme, card, size))


def _minor(theme: Theme, card: Card, size: float) -> Box:
    style = Style(theme.font("label_bold"), size, theme.suit(card.suit).color)
    sign = suit(theme, card.suit, size)
    sign_left = style.width(card.index) + _AFTER_RANK * size
    box = Box(sign_left + sign.width, size)
    box.put(0, 0, Text(card.index, style))
    box.put(sign_left, 0, sign)
    return box


def _major(theme: Theme, card: Card, size: float) -> Box:
    """Blank brackets stand around the number, so that it is copied from the page as "[17]"."""
    style = Style(theme.font("label_bold"), size, theme.on_solid)
    bracket_style = _sign_style(theme, size, theme.on_solid)
    bracket_width = suit_font.BADGE_MARGIN * size
    width = style.width("00") + 2 * bracket_width  # the same for every major
    margin = (width - style.width(card.index)) / 2
    badge = Rect(
        width,
        BADGE_HEIGHT * size,
        fill=theme.solid,
        stroke=style.color if theme.layout.page.save_ink else None,
        radius=_BADGE_RADIUS * size,
    )
    box = Box(width, size)
    box.put(0, -BADGE_ASCENT * size, badge)
    box.put(margin - bracket_width, 0, Text("[", bracket_style))
    box.put(margin, 0, Text(card.index, style))
    box.put(width - margin, 0, Text("]", bracket_style))
    return box
