"""A layout put to work for one book: its styles, its measures, and how its suits are drawn."""

import functools
from dataclasses import dataclass, replace

from fortunebook.games.referee import Game
from fortunebook.typeset.engine import fonts
from fortunebook.typeset.engine.boxes import WHITE, Style
from fortunebook.typeset.engine.layout import Layout

_FRENCH = {"cups": "hearts", "swords": "spades", "wands": "clubs", "pentacles": "diamonds"}
_SIZES = ("small", "key", "text", "subheading", "index", "heading", "title")
SCALES = tuple(step / 20 for step in range(20, 9, -1))  # to try in turn, until something fits


@dataclass(frozen=True, eq=False)
class Theme:
    layout: Layout
    game: Game
    french: bool  # tarot suits are drawn as ordinary ones
    gutter: float = 0
    answers: bool = True  # the book has them
    area: tuple[float, float] | None = None  # a part of the text area, to stand for all of it
    paper: str = WHITE

    @functools.cache  # noqa: B019 (a run has few themes)
    def of(self, game: Game) -> "Theme":
        """The same for another game, whose suits may be others."""
        return replace(self, game=game)

    @functools.cache  # noqa: B019
    def scaled(self, scale: float, area: tuple[float, float] | None = None) -> "Theme":
        """With smaller type, though none below `tiny`."""
        sizes = self.layout.type
        update = {name: max(scale * getattr(sizes, name), sizes.tiny) for name in _SIZES}
        layout = self.layout.model_copy(update={"type": sizes.model_copy(update=update)})
        return replace(self, layout=layout, area=area or self.area)

    @property
    def width(self) -> float:
        """Of the text area."""
        margins = self.layout.margins
        whole = self.layout.page.width - margins.inside - margins.outside - self.gutter
        return self.area[0] if self.area else whole

    @property
    def height(self) -> float:
        whole = self.layout.page.height - self.layout.margins.top - self.layout.margins.bottom
        return self.area[1] if self.area else whole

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
        return self.height < 58 * self.style("label", "entry").size

    @property
    def is_large_print(self) -> bool:
        return self.layout.type.tiny >= 14

    @property
    def solid(self) -> str:
        """The fill of a large dark shape, which is a mere outline where ink is to be saved."""
        return self.paper if self.layout.page.save_ink else self.color("accent")

    @property
    def on_solid(self) -> str:
        return self.color("accent") if self.layout.page.save_ink else self.paper

    def color(self, name: str) -> str:
        return getattr(self.layout.colors, name)

    @functools.cache  # noqa: B019
    def style(self, font: str, size: str, color: str = "ink") -> Style:
        """A style by the layout's names. No size is smaller than `tiny`.

        An "entry", in a table or on a puzzle's page, may be larger than the steps of an answer.
        """
        sizes = self.layout.type
        face = fonts.load(getattr(self.layout.fonts, font))
        points = max(sizes.key, 0.88 * sizes.text) if size == "entry" else getattr(sizes, size)
        return Style(face, max(points, sizes.tiny), self.color(color))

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
