"""The table of fortunes: as cards for a book, and as a list for loose sheets."""

from fortunebook.cards import MAJORS
from fortunebook.fortunes import FORTUNES, Fortune, roman
from fortunebook.language import message, say
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.engine.boxes import Anchor, Box, DoesNotFit, Rect, Role, stack
from fortunebook.typeset.engine.flow import ColumnRun
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import LEFT, Chapter, Page
from fortunebook.typeset.pages.steps import close_set
from fortunebook.typeset.pages.tiles import Tiles

_TITLE = message("The fortunes")
_GRIDS = ((3, 4), (3, 3), (2, 3), (2, 2), (1, 2))  # cards across and down, the best first


def chapter(theme: Theme) -> Chapter:
    """A card for each fortune, between a title and a wheel. At best they fill two facing pages."""
    gap = 0.9 * theme.space
    for counts in _GRIDS:
        tiles = Tiles((theme.width, theme.height), counts, gaps=(gap, gap))
        opening = _opening(theme, tiles)
        entries = _entries(theme, tiles)
        boxes = [opening, *entries]
        room = Box(tiles.width - gap, tiles.height - gap)
        if all(box.width <= room.width and box.height <= room.height for box in boxes):
            break
    else:
        raise DoesNotFit("the page is too small for the fortunes")

    cells = [Box(tiles.width, tiles.height).center(opening)]
    for fortune, entry in zip(FORTUNES, entries, strict=True):
        cells.append(_frame(theme, fortune, tiles).center(entry))
    wheel = ornaments.wheel(theme, 0.75 * min(tiles.width, tiles.height), suits=False)
    cells.append(Box(tiles.width, tiles.height).center(wheel))
    first, *others = (Page(page, head=say(_TITLE)) for page in tiles.pages(cells))
    return [first._replace(side=LEFT), *others]


def _opening(theme: Theme, tiles: Tiles) -> Box:
    width = tiles.width - 2 * theme.space
    title = paragraph(
        theme, say(_TITLE), theme.style("display", "heading", "accent"), width, align=0.5
    )
    note = say("The last major that you bank is your fortune. Check off each one that you win.")
    parts: list[Box | float] = [
        title.cast(Role.TITLE),
        theme.space / 2,
        ornaments.divider(theme, 0.7 * width),
        theme.space,
        paragraph(theme, note, theme.style("italic", "entry"), width, align=0.5),
    ]
    return stack(parts, align=0.5).put(0, 0, Anchor("fortunes", bookmark=say(_TITLE)))


def _entries(theme: Theme, tiles: Tiles) -> list[Box]:
    """Each fortune's emblem over its words. All emblems have the size that the longest allows."""
    texts = [_words(theme, fortune, tiles.width - 1.6 * theme.space) for fortune in FORTUNES]
    tallest = max(words.height for words in texts)
    room = tiles.height - tallest - 3.2 * theme.space
    diameter = min(0.56 * tiles.width, max(room, 0.3 * tiles.width))
    top = diameter + 0.6 * theme.space
    entries = []
    for fortune, words in zip(FORTUNES, texts, strict=True):
        entry = Box(words.width, top + tallest)
        entry.put(0, top, words)  # they come first in the reading, though the emblem is above
        emblem = ornaments.medallion(theme, fortune.number, diameter)
        entries.append(entry.put((words.width - diameter) / 2, 0, emblem))
    return entries


def _words(theme: Theme, fortune: Fortune, width: float) -> Box:
    theme = close_set(theme)

    def centered(text: str, font: str, size: str, color: str) -> Box:
        return paragraph(theme, text, theme.style(font, size, color), width, align=0.5)

    name_size = "entry" if theme.is_large_print else "text"
    name = centered(fortune.printed_name, "display", name_size, "accent")
    meaning = centered(say(fortune.meaning), "italic", "small", "muted")
    saying = centered(say(fortune.saying), "text", "entry", "ink")
    return stack([name.cast(Role.HEADING), meaning, 0.3 * theme.space, saying], width, align=0.5)


def _frame(theme: Theme, fortune: Fortune, tiles: Tiles) -> Box:
    """With its number and numeral in one corner, and a box to tick in the other."""
    inset = 0.8 * theme.space
    fill = None if theme.layout.page.grayscale else theme.color("tint")
    border = Rect(tiles.width, tiles.height, fill=fill, stroke=theme.color("accent"), radius=inset)
    number = paragraph(theme, MAJORS[fortune.number].tag, theme.style("label", "entry"))
    corner = [number]
    if fortune.number > 0:  # there is no Roman zero
        corner.append(paragraph(theme, roman(fortune.number), theme.style("label", "tiny")))
    tick = ornaments.checkbox(theme, theme.style("label", "small").size)

    frame = Box(tiles.width, tiles.height).put(0, 0, border)
    frame.put(inset, inset - 1, stack(corner).cast(Role.PARAGRAPH))
    return frame.put(tiles.width - inset - tick.width, inset, tick)


def in_brief(theme: Theme) -> ColumnRun:
    """The names and the sayings, in two columns."""
    style = theme.style("label", "small")
    width = theme.width / 2 - theme.space
    entries = []
    for fortune in FORTUNES:
        words = prose.run_in(fortune.printed_name, say(fortune.saying))
        text = f"{MAJORS[fortune.number].tag} {words}"
        entries.append(stack([paragraph(theme, text, style, width), 1]))
    heading = stack([prose.subheading(theme, say(_TITLE)).box, theme.space / 2])
    return ColumnRun(
        heading, again=heading, boxes=entries, columns=2, gap=theme.space, before=1.7 * theme.space
    )
