"""Binds a list of chapters into a run of pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fortunebook.typeset import prose
from fortunebook.typeset.boxes import Anchor, Box, rule, stack
from fortunebook.typeset.flow import Item, paginate
from fortunebook.typeset.theme import Theme


class Page(NamedTuple):
    content: Box
    plain: bool = False  # no running head and no number
    alone: bool = False  # in a bound book, it is on the right and has nothing on its back


Chapter = list[Page]
_BLANK = Page(Box(0, 0), plain=True)


def flowed(theme: Theme, items: Iterable[Item]) -> Chapter:
    return [Page(box) for box in paginate(list(items), theme.width, theme.height)]


def with_notes(theme: Theme, page: Page) -> Page:
    """With ruled lines to the foot of the page, if its content takes less than half."""
    content = page.content
    if content.height > theme.height / 2:
        return page
    space = 5 * theme.space if content.height else 0
    top = stack([content, space, prose.subheading(theme, "Notes").box])
    line = stack([2.2 * theme.layout.type.text, rule(theme.width, theme.color("rule"))])
    return Page(stack([top, *[line] * int((theme.height - top.height) // line.height)]))


def headings(pages: Iterable[Page]) -> list[Anchor]:
    anchors = (anchor for page in pages for anchor in page.content.anchors)
    return [anchor for anchor in anchors if anchor.bookmark and not anchor.level]


def bind(theme: Theme, chapters: Sequence[Chapter], padded: bool) -> list[Page]:
    """Pages for notes keep answers out of sight and, before the last chapter, pad the book."""
    paper, spare = theme.layout.page, with_notes(theme, _BLANK)
    pages: list[Page] = []
    for page in (page for chapter in chapters for page in chapter):
        facing = pages[-1].content.anchors if pages and len(pages) % 2 == 0 else ()
        if {each.name for each in facing} & {each.spoils for each in page.content.anchors}:
            pages.append(spare)
        if page.alone and paper.mirrored:
            pages += [*[_BLANK] * (len(pages) % 2), page, _BLANK]
        else:
            pages.append(page)
    padding = max(0, paper.least_pages - len(pages))
    padding += paper.mirrored and (len(pages) + padding) % 2
    last = len(pages) - len(chapters[-1])
    return pages[:last] + [spare] * (padding * padded) + pages[last:]
