"""A cover's colors, and the themes that are made of them."""

import re
from dataclasses import replace
from typing import NamedTuple

from fortunebook.book.model import Book
from fortunebook.book.printers import LEAST_TYPE
from fortunebook.dealer import SplitMix64, first_number
from fortunebook.plumbing import notices
from fortunebook.plumbing.colors import BLACK, WHITE, lightness, mixed
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.cover.measures import SAFE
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
_RELEASES_THAT_WENT_BY_THE_SEED = ("0.", "1.0.", "1.1.")  # their books keep their covers


class Palette(NamedTuple):
    ground: str
    ink: str  # of the ornaments and, unless it is one of our metals, of the words

    def __str__(self) -> str:
        return f'cover_colors: {{ground: "{self.ground}", ink: "{self.ink}"}}'


_PALETTES = (
    Palette("#1c1b47", "#e2b955"),
    Palette("#0d3b3a", "#e6c36a"),
    Palette("#54121f", "#e8bf6a"),
    Palette("#102a4c", "#f0b860"),
    Palette("#3a1747", "#e9c17a"),
    Palette("#17351f", "#dfc068"),
    Palette("#1b1d24", "#d9a94a"),
    Palette("#0b4256", "#f2c98a"),
    Palette("#5a2413", "#efcb7c"),
)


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
    by_seed = _PALETTES[chance.below(len(_PALETTES))]
    if not book.origin or book.origin.release.startswith(_RELEASES_THAT_WENT_BY_THE_SEED):
        return by_seed
    series, ending = volumes.split_off(titles.title(book), book.matter.subtitle or "")
    number = volumes.number_in(ending)
    if number is None and (digits := re.search(r"[0-9]{1,4}$", book.seed)):
        number = int(digits[0])
    if number is None:
        return by_seed
    return _PALETTES[(first_number(series, "series") + number) % len(_PALETTES)]


def themes(inside: Theme, colors: Palette) -> tuple[Theme, Theme]:
    """One for the words on the ground, and one for cards on white."""
    ground, ink = colors
    usual = layout.load(layout.DEFAULT).colors
    on_ground = {name: _CREAM if colors in _PALETTES else ink for name, _ in usual}
    on_ground["accent"] = ink
    on_ground["tint"] = mixed(ground, BLACK if lightness(ground) < lightness(ink) else WHITE, 0.3)
    on_white = {"accent": min(colors, key=lightness)}
    return (
        _recolored(inside, ground, usual.model_copy(update=on_ground)),
        _recolored(inside, WHITE, usual.model_copy(update=on_white)),
    )


def _recolored(theme: Theme, paper: str, colors: layout.Colors) -> Theme:
    """In color and centered, with type that follows the size of the page."""
    old = theme.layout
    scale = min(old.page.width / (6 * INCH), old.page.height / (7.5 * INCH))
    sizes = {name: max(size * scale, LEAST_TYPE) for name, size in _TYPE_AT_SIX_INCHES.items()}
    changes = {
        "colors": colors,
        "type": old.type.model_copy(update={**sizes, "centered": True}),
        "page": old.page.model_copy(update={"grayscale": False, "save_ink": False}),
    }
    area = (old.page.width - 2.6 * SAFE, old.page.height)
    return replace(theme, layout=old.model_copy(update=changes), paper=paper, area=area)
