"""A cover's colors, and the themes that are made of them."""

import re
from dataclasses import replace

from fortunebook.book.design import PALETTES, Palette, drawn_palette
from fortunebook.book.model import Book
from fortunebook.book.printers import LEAST_TYPE
from fortunebook.dealer import SplitMix64, first_number
from fortunebook.plumbing import notices
from fortunebook.plumbing.colors import BLACK, WHITE, lightness, mixed
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.cover.measures import SIDE_MARGIN
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import volumes

_TYPE_AT_SIX_INCHES = {  # of the page's width
    "tiny": 7,
    "small": 9,
    "key": 10,
    "text": 12,
    "subheading": 15,
    "index": 12,
    "heading": 22,
    "title": 46,
}
_CREAM = "#fbf3dd"
_DARK = "#1b1d24"
_LEAST_CONTRAST = 0.3  # in lightness


def palette(book: Book, chance: SplitMix64) -> Palette:
    """The publisher's colors. One that is left out is chosen to go with the other."""
    ours = _our_palette(book, chance)
    given = book.design.cover_colors
    if given is None:
        return ours
    ground = given.ground.lower()
    ink = given.ink.lower()
    if not ground:
        ground = _most_unlike(ink or ours.ink, [ours.ground, _CREAM])
    if not ink:
        ink = _most_unlike(ground, [ours.ink, _DARK])
    if abs(lightness(ground) - lightness(ink)) < _LEAST_CONTRAST:
        notices.warn(
            f"The cover's ink, {ink}, will be hard to read on its ground, {ground}. In "
            "cover_colors, make one of them light and the other dark."
        )
    return Palette(ground, ink)


def _most_unlike(color: str, choices: list[str]) -> str:
    return max(choices, key=lambda each: abs(lightness(each) - lightness(color)))


def _our_palette(book: Book, chance: SplitMix64) -> Palette:
    """The volumes of a series take the palettes in turn. Any other book gets one by its seed."""
    by_seed = drawn_palette(chance)
    series, ending = volumes.split_off(titles.title(book), book.matter.subtitle or "")
    number = volumes.number_in(ending)
    if number is None and (digits := re.search(r"[0-9]{1,4}$", book.seed)):
        number = int(digits[0])
    if number is None:
        return by_seed
    return PALETTES[(first_number(series, "series") + number) % len(PALETTES)]


def themes(inside: Theme, colors: Palette) -> tuple[Theme, Theme]:
    """One for the words on the ground, and one for cards on white."""
    ground, ink = colors
    usual = dict(layout.load(layout.DEFAULT).colors)
    on_ground = dict.fromkeys(usual, _CREAM if colors in PALETTES else ink)
    on_ground["accent"] = ink
    on_ground["tint"] = mixed(ground, BLACK if lightness(ground) < lightness(ink) else WHITE, 0.3)
    on_white = usual | {"accent": min(colors, key=lightness)}
    return _recolored(inside, ground, on_ground), _recolored(inside, WHITE, on_white)


def _recolored(theme: Theme, paper: str, colors: dict[str, str]) -> Theme:
    """In color and centered, with type that follows the size of the page."""
    page = theme.layout.page
    scale = min(page.width / (6 * INCH), page.height / (7.5 * INCH))
    sizes = {name: max(size * scale, LEAST_TYPE) for name, size in _TYPE_AT_SIX_INCHES.items()}
    in_color = {"grayscale": False, "save_ink": False}
    theme = theme.changed(colors=colors, type={**sizes, "centered": True}, page=in_color)
    return replace(theme, paper=paper, area=(page.width - 2 * SIDE_MARGIN, page.height))
