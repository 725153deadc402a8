"""The top of the first loose page, which serves as its title page."""

from collections.abc import Callable

from fortunebook.book.model import Book
from fortunebook.typeset.art import bitmaps
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.chapters.matter import own_pictures
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Box, Role, stack
from fortunebook.typeset.engine.flow import Block, as_one
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import markdown, running_heads
from fortunebook.typeset.pages.binding import Chapter, flowed

_TALLEST = 0.2  # of a page. A taller one starts a page of its own
_LOGO_WIDTH = 0.2  # of the text area, at most
_LOGO_HEIGHT = 0.06


def above(
    theme: Theme, book: Book, make: Callable[[Theme], Chapter], has_introduction: bool
) -> Chapter:
    """The first pages, under the publisher's words and logo. `make` gets the room that is left.

    A title alone is left to the running head, if that has room for it.
    """
    nodes = own_pictures.text_with_them(book, "introduction") if has_introduction else []
    lines = _under_the_title(theme, book, theme.width)
    if not (book.matter.subtitle or book.design.logo or lines or nodes):
        pages = make(theme)
        title = book.matter.title
        if not title or running_heads.has_room_for_the_title(theme, pages[0], title):
            return pages

    blocks = _heading(theme, book)
    blocks += markdown.blocks(theme, nodes, "The introduction", theme.width)
    masthead = stack([as_one(blocks).box, theme.space])
    if masthead.height > _TALLEST * theme.height:
        first, *others = flowed(theme, blocks) + make(theme)
    else:
        first, *others = make(theme.within(height=theme.height - masthead.height))
        first = first._replace(content=stack([masthead, first.content]))
    return [first._replace(has_masthead=True), *others]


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
    title = " · ".join(filter(None, [titles.title(book), book.matter.subtitle]))
    rows = user_text.rows(theme, title, theme.style("bold", "text", "accent"), "The title", width)
    identity = object()  # tells the tags that these lines are one heading
    heading = [row.cast(Role.TITLE, joins=identity) for row in rows]
    return heading + _under_the_title(theme, book, width)


def _under_the_title(theme: Theme, book: Book, width: float) -> list[Box]:
    """The tagline, the line of an extract, and what is too long for the foot of each page."""
    rows: list[Box] = []
    if book.design.tagline:
        style = theme.style("italic", "text")
        rows += user_text.rows(theme, book.design.tagline.strip(), style, "The tagline", width)
    if line := titles.of_an_extract(book):
        rows.append(paragraph(theme, line, theme.style("italic", "text"), width))
    at_the_foot = running_heads.beside_the_number(theme, book.matter)
    for key, lines in running_heads.credits(theme, book.matter, width).items():
        if key not in at_the_foot:
            rows += lines
    return rows
