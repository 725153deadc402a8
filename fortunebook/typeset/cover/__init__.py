"""A wraparound cover: back, spine and front on one page, with a bleed all round.

It shares the interior's fonts and ornaments. The seed picks its stars and its cards.
"""

from typing import NamedTuple

from fortunebook.book.model import Book
from fortunebook.book.printers import Printer
from fortunebook.dealer import SplitMix64, first_number
from fortunebook.typeset.chapters.matter import own_pictures
from fortunebook.typeset.cover import coloring, face, spine
from fortunebook.typeset.cover.back import back
from fortunebook.typeset.cover.measures import BLEED, SAFE
from fortunebook.typeset.engine.boxes import Box, Rect, Turned
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.engine.theme import Theme


class Cover(NamedTuple):
    theme: Theme
    page: Box
    palette: coloring.Palette
    has_spine_text: bool = False
    not_on_the_spine: tuple[str, ...] = ()  # what it is too short for


def front(inside: Theme, book: Book) -> Cover:
    """The front alone. What it holds reaches beyond its page, and has no ground."""
    chance = SplitMix64(first_number(book.seed, "cover"))
    palette = coloring.palette(book, chance)
    theme, card_theme = coloring.themes(inside, palette)
    if art := own_pictures.cover_art(book):
        return Cover(theme, face.with_art(theme, book, art, inside.is_large_print), palette)
    return Cover(theme, face.drawn(theme, card_theme, book, chance, inside.is_large_print), palette)


def cover(inside: Theme, book: Book, printer: Printer, pages: int) -> Cover:
    theme, front_box, palette, *_ = front(inside, book)
    width = inside.layout.page.width
    height = inside.layout.page.height
    thickness = INCH * printer.spine(pages)

    page = Box(2 * (width + BLEED) + thickness, height + 2 * BLEED)
    front_left = BLEED + width + thickness
    page.put(0, 0, Rect(page.width, page.height, fill=palette.ground))
    page.put(front_left, BLEED, front_box)
    page.put(0, 0, Rect(front_left, page.height, fill=palette.ground))  # over the front's rays
    page.put(BLEED, BLEED, back(theme, inside, book, printer))

    words = None
    if pages >= printer.spine_text_from:
        room = Box(height - 2 * SAFE, thickness - 2 * INCH * printer.spine_clearance)
        words = spine.words(theme, book, room)
    if words is None:
        return Cover(theme, page, palette)
    x = BLEED + width + (thickness + words.line.height) / 2
    page.put(x, BLEED + SAFE, Turned(words.line, degrees=90))
    return Cover(theme, page, palette, has_spine_text=True, not_on_the_spine=words.left_out)
