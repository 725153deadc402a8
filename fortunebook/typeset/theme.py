"""A layout put to work for one book: its styles, its measures, and how its suits are drawn."""

import functools
from dataclasses import dataclass, replace

from fortunebook.games.referee import Game
from fortunebook.typeset import fonts
from fortunebook.typeset.boxes import Style
from fortunebook.typeset.layout import Layout

_FRENCH = {"cups": "hearts", "swords": "spades", "wands": "clubs", "pentacles": "diamonds"}


@dataclass(frozen=True, eq=False)
class Theme:
    layout: Layout
    game: Game
    french: bool  # tarot suits are drawn as ordinary ones
    gutter: float

    @functools.cache  # noqa: B019 (a run has few themes)
    def of(self, game: Game) -> "Theme":
        """The same for another game, whose suits may be others."""
        return replace(self, game=game)

    @property
    def width(self) -> float:
        """Of the text area."""
        margins = self.layout.margins
        return self.layout.page.width - margins.inside - margins.outside - self.gutter

    @property
    def height(self) -> float:
        return self.layout.page.height - self.layout.margins.top - self.layout.margins.bottom

    @property
    def space(self) -> float:
        """The unit of vertical spacing."""
        return 0.55 * self.layout.type.text

    @property
    def align(self) -> float:
        """Of display pages."""
        return 0.5 if self.layout.type.centered else 0

    @property
    def tight(self) -> bool:
        """Whether the type is so large for the page that white space has to give."""
        return self.height < 58 * self.layout.type.key

    def color(self, name: str) -> str:
        return getattr(self.layout.colors, name)

    @functools.cache  # noqa: B019
    def style(self, font: str, size: str, color: str = "ink") -> Style:
        """A style by the layout's names. No size is smaller than `tiny`."""
        sizes = self.layout.type
        face = fonts.load(getattr(self.layout.fonts, font))
        return Style(face, max(getattr(sizes, size), sizes.tiny), self.color(color))

    def variant(self, style: Style, mark: str) -> Style:
        """The bold (`*`) or italic (`_`) of a style."""
        is_label = style.font is self.style("label", "text").font
        font = "italic" if mark == "_" else "label_bold" if is_label else "bold"
        return style._replace(font=self.style(font, "text").font)

    def line_height(self, style: Style) -> float:
        return style.size * self.layout.type.leading

    def suit(self, letter: str) -> tuple[str, str]:
        """The symbol and the color of a suit."""
        name = self.game.suits[letter]
        name = _FRENCH.get(name, name) if self.french else name
        color = name if name in _FRENCH else "red" if name in ("hearts", "diamonds") else "ink"
        return name, self.color(color)
