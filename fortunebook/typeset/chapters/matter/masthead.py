"""The top of the first loose page, which serves as its title page."""

from collections.abc import Callable, Sequence

from fortunebook.book.model import Book
from fortunebook.typeset.art import bitmaps
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.chapters.matter import own_pictures
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Box, stack
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import markdown, running_heads
from fortunebook.typeset.pages.binding import Chapter, flowed

_TALLEST = 0.2  # of a page. A taller one starts a page of its own
_LOGO_WIDTH = 0.2  # of the text area, at most
_LOGO_HEIGHT = 0.06


def above(
    theme: Theme, book: Book, make: Callable[[Theme], Chapter], has_introduction: bool
) -> Chapter:
    """The first pages, under the publisher's words and logo. `make` gets the room that is left."""
    blocks = _heading(theme, book)
    if has_introduction:
        nodes = own_pictures.text_with_them(book, "introduction")
        blocks += markdown.blocks(theme, nodes, "The introduction", theme.width)
    if not blocks:
        return make(theme)
    if len(blocks) == 1 and _is_titled(book) and not (book.matter.subtitle or book.design.logo):
        pages = make(theme)  # a title alone is left to the running head, which saves a line
        if running_heads.has_room_for_the_title(theme, pages[0], titles.title(book)):
            return pages
    masthead = _stacked(blocks, theme.space)
    if masthead.height > _TALLEST * theme.height:
        first, *others = flowed(theme, blocks) + make(theme)
    else:
        first, *others = make(theme.below(masthead))
        first = first._replace(content=stack([masthead, first.content]))
    return [first._replace(has_masthead=_is_titled(book)), *others]


def _stacked(blocks: Sequence[Block], space_after: float) -> Box:
    first, *others = blocks
    parts: list[Box | float] = [first.box]
    for block in others:
        parts += [block.before, block.box]
    return stack([*parts, space_after])


def _is_titled(book: Book) -> bool:
    """Our own title needs no line here."""
    return bool(book.matter.title or book.matter.subtitle)


def _heading(theme: Theme, book: Book) -> list[Block]:
    """The logo stands to the right of the first lines."""
    file = own_pictures.logo(book)
    if file is None:
        return [Block(row) for row in _rows(theme, book, theme.width)]
    logo = bitmaps.logo(theme, file, Box(_LOGO_WIDTH * theme.width, _LOGO_HEIGHT * theme.height))
    rows = _rows(theme, book, theme.width - logo.width - theme.space)
    beside_it: list[Box] = []
    while rows and stack(beside_it).height < logo.height:
        beside_it.append(rows.pop(0))
    top = stack(beside_it, theme.width).put(theme.width - logo.width, 0, logo)
    top.height = max(top.height, logo.height)
    return [Block(box) for box in (top, *rows)]


def _rows(theme: Theme, book: Book, width: float) -> list[Box]:
    """The title, the tagline, and what is too long to stand at the foot of each page."""
    rows: list[Box] = []
    if _is_titled(book):
        title = " · ".join(filter(None, [titles.title(book), book.matter.subtitle]))
        style = theme.style("bold", "text", "accent")
        rows += user_text.rows(theme, title, style, "The title", width)
    if book.design.tagline:
        style = theme.style("italic", "text")
        rows += user_text.rows(theme, book.design.tagline.strip(), style, "The tagline", width)
    at_the_foot = running_heads.beside_the_number(theme, book.matter)
    for key, lines in running_heads.credits(theme, book.matter, width).items():
        if key not in at_the_foot:
            rows += lines
    return rows
