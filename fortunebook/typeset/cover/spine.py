"""The words on a spine."""

import math
from typing import NamedTuple

from fortunebook.book.model import Book
from fortunebook.book.printers import LEAST_TYPE
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Box, Role, Text, beside, flattened
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import running_heads

_MOST_SPINE_TYPE = 15
_LEAST_GAP = 2  # between the title and the author, in ems
_LEAST_SPINE_LINE = 1.05  # the room that a line takes across the spine, in sizes of its type


class Spine(NamedTuple):
    line: Box  # not yet turned
    left_out: tuple[str, ...]  # what it is too short for


def words(theme: Theme, book: Book, room: Box) -> Spine | None:
    """As large as fits; or None if the spine is too thin for the smallest type.

    Their ink is measured, since an accent or a user's own font may reach far.
    """
    size = min(room.height / _LEAST_SPINE_LINE, _MOST_SPINE_TYPE)
    while size >= LEAST_TYPE:
        line, left_out = _title_and_author(theme, book, room.width, size)
        top, bottom = _ink(line)
        if bottom - top <= room.height:
            return Spine(Box(room.width, bottom - top).put(0, -top, line), left_out)
        size *= 0.99 * room.height / (bottom - top)
    return None


def _title_and_author(theme: Theme, book: Book, length: float, most_size: float) -> Spine:
    """The title at the left end of a line, and the author at the right.

    Where the smallest type is too long, the author is left out whole, and then the title is cut.
    """

    def title_in(size: float, width: float = math.inf) -> Box:
        style = theme.style("bold", "text")._replace(size=size)
        subtitle = book.matter.subtitle or ""
        return running_heads.short_title(theme, titles.title(book), subtitle, style, width)

    def author_in(size: float) -> Box:
        style = theme.style("bold", "text", "accent")._replace(size=size)
        return user_text.on_one_line(theme, book.matter.author or "", style, "The author")

    title_ems = title_in(1).width
    size = min(most_size, length / (title_ems + _LEAST_GAP + author_in(1).width))
    if size >= LEAST_TYPE:
        title = title_in(size)
        author = author_in(size)
        line = beside([title, length - title.width - author.width, author])
        return Spine(line.cast(Role.PARAGRAPH), left_out=())

    left_out = ("the author",) if book.matter.author else ()
    if LEAST_TYPE * title_ems <= length:
        line = title_in(min(most_size, length / title_ems))
        return Spine(line.cast(Role.PARAGRAPH), left_out)
    line = title_in(LEAST_TYPE, length)
    return Spine(line.cast(Role.PARAGRAPH), (*left_out, "the whole title"))


def _ink(line: Box) -> tuple[float, float]:
    """How far down in a box the ink of its text begins, and where it ends."""
    edges = []
    for _, baseline, mark in flattened(line, page_numbers={}):
        if isinstance(mark, Text):
            above, below = mark.style.font.reach(mark.text, mark.style.size)
            edges += [baseline - above, baseline + below]
    return min(edges), max(edges)
