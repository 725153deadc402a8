"""The contents. In a book of several games, the chapters of each stand under its name."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from fortunebook.language import say
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, Style, beside, rule, stack
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.text import lines, linked, paragraph
from fortunebook.typeset.engine.theme import BOLD, ITALIC, Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, Sided, flowed, headings

_MOST_LARGE_LINES = 16  # longer contents are set in smaller type
_FILLED = 0.85  # of the page's height
_INDENT = 1.2  # under a game's name, in ems


class Listed(NamedTuple):
    chapter: Chapter | Sided
    under: str = ""  # the name of a game


def chapter(theme: Theme, body: Sequence[Listed]) -> Chapter:
    """The chapters between thin rules, spaced to fill most of a page."""
    groups = [
        (name, [entry for each in run for entry in headings(each.chapter)])
        for name, run in groupby(body, lambda each: each.under)
    ]
    count = sum(len(entries) + bool(name) for name, entries in groups)
    is_crowded = theme.tight or count > _MOST_LARGE_LINES
    style = theme.style("text", "text" if is_crowded else "subheading")
    spare = _FILLED * theme.height / count - theme.line_height(style)
    padding = min(1.6 * theme.space, max(spare / 2.3, 0.25 * theme.space))
    line = rule(theme.width, theme.color("tint"))

    items = [prose.chapter_heading(theme, "contents", say("Contents"))]
    for number, (name, entries) in enumerate(groups):
        indent = _INDENT * style.size if name else 0
        rows = [_row(theme, entry, style, indent, whole=f"contents/{number}") for entry in entries]
        blocks = [Block(stack([padding, row, padding, line])) for row in rows]
        if name:
            blocks.insert(0, _name_of_a_game(theme, name, style, padding))
        if number and blocks:
            blocks[0] = blocks[0]._replace(before=theme.space / 2)
        items += blocks
    return flowed(theme, items)


def _name_of_a_game(theme: Theme, name: str, style: Style, padding: float) -> Block:
    bold = theme.variant(style, BOLD)._replace(color=theme.color("accent"))
    words = paragraph(theme, name, bold, theme.width).cast(Role.HEADING)
    return Block(stack([padding, words]), keep=True)


def _row(theme: Theme, entry: Anchor, style: Style, indent: float, whole: str) -> Box:
    """A chapter's title, its note in italics, and its page number."""
    number = prose.page_reference(theme, entry.name, str, style, align=1)
    gap = number.width / 2
    width = theme.width - indent - 1.5 * number.width
    runs = [user_text.printable(theme, entry.bookmark, style, "A title")]
    if entry.note:
        italic = theme.variant(style, ITALIC)
        runs.append(user_text.printable(theme, f" ({entry.note})", italic, "A title"))
    words = stack(lines(theme, user_text.words(runs, width), style, width), width)
    row = beside([indent, linked(words, entry.name), gap, number], align=1)
    return prose.in_a_list(row, whole)
