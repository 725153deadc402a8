"""The front of a cover: our own design, or the publisher's art."""

import math
from typing import NamedTuple

from fortunebook.book.model import Book
from fortunebook.cards import MAJORS
from fortunebook.dealer import SplitMix64, shuffled
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix
from fortunebook.language import say
from fortunebook.plumbing.colors import mixed
from fortunebook.typeset.art import bitmaps, card_faces, ornaments
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.chapters.matter import front
from fortunebook.typeset.cover.measures import BLEED, SAFE
from fortunebook.typeset.engine.boxes import (
    Box,
    DoesNotFit,
    Polygon,
    Rect,
    Symbol,
    Turned,
    require_room,
    stack,
)
from fortunebook.typeset.engine.picture_files import PictureFile
from fortunebook.typeset.engine.symbols import polar
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme

_LEAST_WHEEL = 0.2  # of the front's shorter side
_WIDEST_WHEEL = 0.74  # of its width
_TALLEST_WHEEL = 0.79  # of the height between its words
_WITH_HAND = 1.22  # the height of the wheel and the cards that hang below it, in diameters
_STARS_TRIED = 160
_CARDS_IN_HAND = 5
_DEGREES_PER_CARD = 10
_EMBLEMS = (2, 8, 9, 10, 11, 14, 17, 18, 19, 21)  # the majors whose emblems suit a front


class _Circle(NamedTuple):
    x: float
    y: float
    diameter: float


def with_art(theme: Theme, book: Book, art: PictureFile, is_large_print: bool) -> Box:
    """The art reaches into the bleed. Unless it is asked for, the title is left to the art."""
    width = theme.layout.page.width
    height = theme.layout.page.height
    alt = say("The cover of {title}", title=titles.title(book))
    picture = bitmaps.filling(theme, art, width + BLEED, height + 2 * BLEED, alt)
    box = Box(width, height).put(0, -BLEED, picture)
    if not book.design.cover_title:
        return box
    above = _on_a_band(theme, _title(theme, book))
    below = _on_a_band(theme, _tagline_and_author(theme, book, is_large_print))
    if above.height + below.height > height - 3 * SAFE:
        raise _no_room(above.height + below.height - (height - 3 * SAFE))
    box.put(0, 1.4 * SAFE, above)
    return box.put(0, height - 1.4 * SAFE - below.height, below)


def _no_room(lacking: float) -> DoesNotFit:
    return DoesNotFit.by(lacking, "height", "the front of the cover", front.SHORTEN_THE_TITLE)


def _on_a_band(theme: Theme, words: Box) -> Box:
    """Words cannot be read on every picture, so they stand on the ground's color."""
    if not words.height:
        return words
    band = Box(words.width, words.height + 3 * theme.space)
    return band.put(0, 0, Rect(band.width + BLEED, band.height, fill=theme.paper)).center(words)


def drawn(
    theme: Theme, card_theme: Theme, book: Book, chance: SplitMix64, is_large_print: bool
) -> Box:
    """A wheel and a hand of cards among rays and stars, between the title and the tagline."""
    width = theme.layout.page.width
    height = theme.layout.page.height
    above = _title(theme, book)
    below = _tagline_and_author(theme, book, is_large_print)

    top = 1.7 * SAFE + above.height
    bottom = height - 1.6 * SAFE - below.height
    diameter = min(_WIDEST_WHEEL * width, _TALLEST_WHEEL * (bottom - top))
    least_diameter = _LEAST_WHEEL * min(width, height)
    if diameter < least_diameter:
        raise _no_room((least_diameter - diameter) / _TALLEST_WHEEL)
    spare = bottom - top - _WITH_HAND * diameter
    wheel = _Circle(width / 2, top + spare / 2 + diameter / 2, diameter)

    box = Box(width, height)
    major = _emblem(theme, book, chance)
    _put_rays(box, theme, wheel, chance)
    _put_stars(box, theme, wheel, top, bottom, chance)
    _put_border(box, theme)
    art = ornaments.wheel(theme, diameter, major=major)
    box.put(wheel.x - diameter / 2, wheel.y - diameter / 2, art)
    _put_hand(box, card_theme, wheel, chance)
    box.put(0, 1.7 * SAFE, above)
    return box.put(0, bottom, below)


def _title(theme: Theme, book: Book) -> Box:
    page = theme.layout.page
    room = Box(theme.width, 0.2 * page.height)
    return stack(front.title_block(theme, book, room, color="ink"), page.width, align=0.5)


def _tagline_and_author(theme: Theme, book: Book, is_large_print: bool) -> Box:
    page = theme.layout.page
    style = theme.style("italic", "subheading", "accent")
    parts: list[Box | float] = [front.tagline(theme, book, style, theme.width)]
    if is_large_print:
        bold = theme.style("label_bold", "subheading", "accent")
        parts += [theme.space / 2, paragraph(theme, say(titles.LARGE_PRINT), bold, theme.width)]
    if author := book.matter.author:
        room = Box(theme.width, 0.08 * page.height)
        parts += [1.5 * theme.space, front.byline(theme, author, room)]
    require_room(stack(parts), page.width - 2 * SAFE, math.inf, "the front of the cover")
    return stack(parts, page.width, align=0.5)


def _emblem(theme: Theme, book: Book, chance: SplitMix64) -> int | None:
    """The major in the wheel, for a game that has them: the book's goal, or one by chance."""
    major = None
    if Appendix.FORTUNES in get_guide(theme.game).APPENDICES:
        major = _EMBLEMS[chance.below(len(_EMBLEMS))]
    return book.goal if isinstance(book.goal, int) else major


def _put_rays(box: Box, theme: Theme, wheel: _Circle, chance: SplitMix64) -> None:
    glow = mixed(theme.paper, theme.color("accent"), share=0.07)
    count = len(MAJORS) * (1 + chance.below(2))
    length = box.width + box.height
    half = 0.22  # of a ray's width, as a share of the angle between two
    for ray in range(count):
        corners = ((0, 0), polar(length, (ray - half) / count), polar(length, (ray + half) / count))
        box.put(wheel.x, wheel.y, Polygon(corners, fill=glow))


def _put_stars(
    box: Box, theme: Theme, wheel: _Circle, top: float, bottom: float, chance: SplitMix64
) -> None:
    """Scatter stars between `top` and `bottom`, but not on the wheel."""
    color = mixed(theme.paper, theme.color("accent"), share=0.75)
    star_room = 8
    for _ in range(_STARS_TRIED):
        x = SAFE + chance.below(int(box.width - 2 * SAFE - star_room))
        y = SAFE + chance.below(int(box.height - 2 * SAFE - star_room))
        is_clear_of_words = top < y < bottom - 2 * star_room
        is_clear_of_wheel = math.hypot(x - wheel.x, y - wheel.y) > 0.56 * wheel.diameter
        if is_clear_of_words and is_clear_of_wheel:
            box.put(x, y, Symbol("spark", size=3 + chance.below(7), color=color))


def _put_border(box: Box, theme: Theme) -> None:
    outer = 0.8 * SAFE
    for inset in (outer, outer + 3.5):
        line = Rect(box.width - 2 * inset, box.height - 2 * inset, stroke=theme.color("accent"))
        box.put(inset, inset, line)


def _put_hand(box: Box, theme: Theme, wheel: _Circle, chance: SplitMix64) -> None:
    """Cards fanned across the foot of the wheel: every suit, and a major if the deck has them."""
    deck = shuffled(theme.game.deck, chance.next())
    one_of_each_suit = {card.suit: card for card in deck}.values()
    hand = [*one_of_each_suit, *deck][:_CARDS_IN_HAND]
    hand.sort(key=lambda card: card.is_major)

    width = 0.2 * wheel.diameter
    radius = 3.9 * width  # from the cards' top edges to the point that they turn about
    pivot = wheel.y + 0.29 * wheel.diameter + radius
    for at, card in enumerate(hand):
        face = card_faces.face(theme, card, width, 1.5 * width, pip=True, captions=False)
        held = Box(0, 0).put(-width / 2, -radius, face)
        degrees = _DEGREES_PER_CARD * (at - _CARDS_IN_HAND // 2)
        box.put(wheel.x, pivot, Turned(held, degrees))
