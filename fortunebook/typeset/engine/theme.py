"""A layout put to work for one book: its styles, its measures, and how its suits are drawn."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from fortunebook.games.referee import Game
from fortunebook.language import message
from fortunebook.plumbing.colors import WHITE, in_gray, is_gray
from fortunebook.typeset.engine import fonts, suit_font
from fortunebook.typeset.engine.boxes import Style
from fortunebook.typeset.engine.layout import Layout

BOLD = "*"
ITALIC = "\ufdd0"  # Unicode keeps it for a program's own use, so that no text has it
CLEAR_IN_LARGE_PRINT = 0.16  # ems: the least room between an entry and the border beside it

_FRENCH_SUITS = {
    "cups": message("hearts"),
    "swords": message("spades"),
    "wands": message("clubs"),
    "pentacles": message("diamonds"),
}
_FRENCH_COLORS = {"hearts": "red", "diamonds": "red", "spades": "ink", "clubs": "ink"}
_SCALED_SIZES = ("small", "key", "text", "subheading", "index", "heading", "title")
_LARGE_PRINT_SIZE = 14  # points: no type in a large-print book is smaller
_LEAST_ENTRY = 0.88  # the size of an entry, as a share of that of the text
_ROOMY_HEIGHT = 58  # of a text area, in sizes of an entry's type


def scales(least: float = 0.5) -> list[float]:
    """Of the type, to try in turn until something fits."""
    return [percent / 100 for percent in range(100, 0, -5) if percent / 100 >= least]


class SuitSign(NamedTuple):
    name: str  # a message
    outline: str  # one of `symbols.OUTLINES`
    color: str


@dataclass(frozen=True, eq=False)
class Theme:
    """It serves one language, since what is drawn with it is cached with its words."""

    layout: Layout
    game: Game
    french: bool  # tarot suits are drawn as ordinary ones
    gutter: float = 0  # added to the inside margin
    answers: bool = True  # the book has them
    puzzle_pages: bool = True  # the organizer's copy has none to refer to
    dates: Mapping[int, date] = field(default_factory=dict)  # of each puzzle, by its number
    site_url: str | None = None  # where the book's site is, if its pages point to one
    area: tuple[float, float] | None = None  # a width and height, in place of the text area's
    paper: str = WHITE

    @functools.cache  # noqa: B019 (a run has few themes)
    def of(self, game: Game) -> "Theme":
        """The same theme for another game, which may have other suits."""
        return self if game == self.game else replace(self, game=game)

    def changed(self, **groups: dict[str, Any]) -> "Theme":
        """With the changes to its layout that `Layout.changed` takes."""
        return replace(self, layout=self.layout.changed(**groups))

    def within(self, width: float | None = None, height: float | None = None) -> "Theme":
        """The same theme for a part of the text area."""
        area = (self.width if width is None else width, self.height if height is None else height)
        return self.scaled(1, area)

    @functools.cache  # noqa: B019
    def scaled(self, scale: float, area: tuple[float, float] | None = None) -> "Theme":
        """The same theme with smaller type, though none below `tiny`."""
        sizes = self.layout.type
        smaller = {name: max(scale * getattr(sizes, name), sizes.tiny) for name in _SCALED_SIZES}
        return replace(self.changed(type=smaller), area=area or self.area)

    @property
    def width(self) -> float:
        """The width of the text area."""
        if self.area:
            return self.area[0]
        margins = self.layout.margins
        return self.layout.page.width - margins.inside - margins.outside - self.gutter

    @property
    def height(self) -> float:
        """The height of the text area."""
        if self.area:
            return self.area[1]
        margins = self.layout.margins
        return self.layout.page.height - margins.top - margins.bottom

    @property
    def space(self) -> float:
        """The unit of vertical spacing."""
        return 0.55 * self.layout.type.text

    @property
    def align(self) -> float:
        """How title pages and the like are aligned, as `boxes.stack` takes it."""
        return 0.5 if self.layout.type.centered else 0

    @property
    def tight(self) -> bool:
        """Whether the type is so large for the page that white space has to give."""
        return self.height < _ROOMY_HEIGHT * self.style("label", "entry").size

    @property
    def is_large_print(self) -> bool:
        return self.layout.type.tiny >= _LARGE_PRINT_SIZE

    @property
    def solid(self) -> str:
        """The fill of a large dark shape, which is a mere outline where ink is to be saved."""
        return self.paper if self.layout.page.save_ink else self.color("accent")

    @property
    def on_solid(self) -> str:
        """The color of what is drawn on such a shape."""
        return self.color("accent") if self.layout.page.save_ink else self.paper

    @functools.cache  # noqa: B019
    def color(self, name: str) -> str:
        color = getattr(self.layout.colors, name)
        return in_gray(color) if self.layout.page.grayscale else color

    def font(self, name: str) -> fonts.Font:
        return fonts.load(getattr(self.layout.fonts, name))

    @functools.cache  # noqa: B019
    def style(self, font: str, size: str, color: str = "ink") -> Style:
        """A style by the layout's names. No size is smaller than `tiny`.

        There is one more size, "entry", for tables and puzzles' pages. It is that of an answer's
        steps (`key`), unless those are much smaller than the text.
        """
        sizes = self.layout.type
        points = (
            max(sizes.key, _LEAST_ENTRY * sizes.text) if size == "entry" else getattr(sizes, size)
        )
        return Style(self.font(font), max(points, sizes.tiny), self.color(color))

    def variant(self, style: Style, mark: str) -> Style:
        """The `BOLD` or the `ITALIC` of a style."""
        if mark == ITALIC:
            return style._replace(font=self.font("italic"))
        if style.font is self.font("label"):
            return style._replace(font=self.font("label_bold"))
        return style._replace(font=self.font("bold"))

    def line_height(self, style: Style) -> float:
        return style.size * self.layout.type.leading

    def suit(self, letter: str) -> SuitSign:
        """A layout has a color for each tarot suit. Ordinary suits are red or black.

        Where there is no red, the red ones are hollow: a gray would be printed as dots.
        """
        name = self.game.suits[letter]
        if self.french:
            name = _FRENCH_SUITS.get(name, name)
        if _FRENCH_COLORS.get(name) == "red" and is_gray(self.color("red")):
            return SuitSign(name, outline=f"{name}-hollow", color=self.color("ink"))
        return SuitSign(name, outline=name, color=self.color(_FRENCH_COLORS.get(name, name)))

    @functools.cached_property
    def sign_font(self) -> fonts.Font:
        """The font of its suits and arrows."""
        return suit_font.font({self.suit(letter).outline for letter in self.game.suits})
