"""The words on a spine."""

from fortunebook.book.model import Book
from fortunebook.book.printers import LEAST_TYPE
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Box, Role, Text, beside, flattened
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import running_heads

_MOST_SPINE_TYPE = 15
_LEAST_SPINE_LINE = 1.05  # the room that a line takes across the spine, in sizes of its type


def words(theme: Theme, book: Book, room: Box) -> Box | None:
    """The spine's line, not yet turned, as large as fits; or None if that is too small to print.

    Their ink is measured, since an accent or a user's own font may reach far.
    """
    size = min(room.height / _LEAST_SPINE_LINE, _MOST_SPINE_TYPE)
    while size >= LEAST_TYPE:
        line = _title_and_author(theme, book, room.width, size)
        top, bottom = _ink(line)
        if bottom - top <= room.height:
            return Box(room.width, bottom - top).put(0, -top, line)
        size *= 0.99 * room.height / (bottom - top)
    return None


def _title_and_author(theme: Theme, book: Book, length: float, size: float) -> Box:
    """The title at the left end of a line, and the author at the right."""
    matter = book.matter
    style = theme.style("bold", "text")._replace(size=size)
    metal = style._replace(color=theme.color("accent"))
    author = user_text.shortened(theme, matter.author or "", metal, "The author", 0.3 * length)
    title = running_heads.short_title(
        theme, titles.title(book), matter.subtitle or "", style, 0.64 * length
    )
    return beside([title, length - title.width - author.width, author]).cast(Role.PARAGRAPH)


def _ink(line: Box) -> tuple[float, float]:
    """How far down in a box the ink of its text begins, and where it ends."""
    edges = []
    for _, baseline, mark in flattened(line, page_numbers={}):
        if isinstance(mark, Text):
            above, below = mark.style.font.reach(mark.text, mark.style.size)
            edges += [baseline - above, baseline + below]
    return min(edges), max(edges)
