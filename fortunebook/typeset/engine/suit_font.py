"""The fonts of suits and arrows, one for each kind of deck. suit_font_builder.py makes them.

As letters they can be searched, copied and read aloud, in the notation of the terminal, and a page
needs no invisible text behind its pictures.
"""

from pathlib import Path

from fortunebook.resources import PACKAGE
from fortunebook.typeset.engine import fonts

ARROW = "→"
BADGE_MARGIN = 0.18  # in ems: the width of [ and ], which stand blank at the ends of a badge
DECKS = {
    "tarot": ("cups", "swords", "wands", "pentacles"),
    "french": ("clubs", "diamonds", "hearts", "spades"),
    "hollow": ("clubs", "diamonds-hollow", "hearts-hollow", "spades"),  # in black and white
}


def character(suit: str) -> str:
    """The character that is drawn as a suit's sign: "C" for "cups"."""
    return suit[0].upper()


def path(deck: str) -> Path:
    return PACKAGE / "data" / f"signs-{deck}.ttf"


def font(outlines: set[str]) -> fonts.Font:
    """The font that has just these four suits."""
    (deck,) = (deck for deck, suits in DECKS.items() if set(suits) == outlines)
    return fonts.load(str(path(deck)))
