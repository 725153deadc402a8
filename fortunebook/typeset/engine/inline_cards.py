"""Cards, suits and arrows inside a line of text. These boxes have their origin on the baseline."""

import functools

from fortunebook.cards import Card
from fortunebook.language import index_of
from fortunebook.typeset.engine import suit_font
from fortunebook.typeset.engine.boxes import LINE, Box, Rect, Style, Text, stamp
from fortunebook.typeset.engine.fonts import Font
from fortunebook.typeset.engine.theme import Theme

# As shares of the type size.
CAP_HEIGHT = 0.7
BADGE_HEIGHT = 1.06
BADGE_ASCENT = 0.88  # how far a badge reaches above the baseline
_BADGE_RADIUS = 0.24
_AFTER_RANK = 0.05
_UNDERLINE_DROP = 0.15  # below the baseline
_UNDER_A_BADGE = 0.24
_UNDERLINE_WEIGHT = 0.1


def suit(theme: Theme, letter: str, size: float) -> Text:
    sign = theme.suit(letter)
    return Text(suit_font.character(sign.name), Style(theme.sign_font, size, sign.color))


def arrow(theme: Theme, style: Style) -> Text:
    return Text(suit_font.ARROW, Style(theme.sign_font, style.size, style.color))


@functools.lru_cache(maxsize=2048)
def card(theme: Theme, card: Card, size: float, light: bool = False) -> Box:
    """A minor is its rank and suit. A major is its number, on a badge.

    A `light` card is not bold, and its badge is an outline, so that others stand out from it.
    """
    font = theme.font("label" if light else "label_bold")
    if card.is_major:
        return stamp(_major(theme, card, font, size, light))
    return stamp(_minor(theme, card, font, size))


def underlined(theme: Theme, which: Card, size: float) -> Box:
    face = card(theme, which, size)
    line = Rect(face.width, max(_UNDERLINE_WEIGHT * size, LINE), fill=theme.color("ink"))
    drop = _UNDER_A_BADGE if which.is_major else _UNDERLINE_DROP
    return Box(face.width, size).put(0, 0, face).put(0, drop * size, line)


def _minor(theme: Theme, card: Card, font: Font, size: float) -> Box:
    style = Style(font, size, theme.suit(card.suit).color)
    sign = suit(theme, card.suit, size)
    sign_left = style.width(index_of(card)) + _AFTER_RANK * size
    box = Box(sign_left + sign.width, size)
    box.put(0, 0, Text(index_of(card), style))
    box.put(sign_left, 0, sign)
    return box


def _major(theme: Theme, card: Card, font: Font, size: float, light: bool) -> Box:
    """Blank brackets stand around the number, so that it is copied from the page as "[17]"."""
    is_outline = light or theme.layout.page.save_ink
    style = Style(font, size, theme.color("accent") if light else theme.on_solid)
    bracket_style = Style(theme.sign_font, size, style.color)
    bracket_width = suit_font.BADGE_MARGIN * size
    width = style.width("00") + 2 * bracket_width  # the same for every major
    margin = (width - style.width(index_of(card))) / 2
    badge = Rect(
        width,
        BADGE_HEIGHT * size,
        fill=theme.paper if light else theme.solid,
        stroke=style.color if is_outline else None,
        radius=_BADGE_RADIUS * size,
    )
    box = Box(width, size)
    box.put(0, -BADGE_ASCENT * size, badge)
    box.put(margin - bracket_width, 0, Text("[", bracket_style))
    box.put(margin, 0, Text(index_of(card), style))
    box.put(width - margin, 0, Text("]", bracket_style))
    return box
