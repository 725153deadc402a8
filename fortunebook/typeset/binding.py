"""Binds a list of chapters into a run of pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fortunebook.typeset import prose
from fortunebook.typeset.boxes import Anchor, Box, beside, rule, stack
from fortunebook.typeset.flow import Item, paginate
from fortunebook.typeset.theme import Theme


class Page(NamedTuple):
    content: Box
    plain: bool = False  # no running head and no number
    alone: bool = False  # in a bound book, it is on the right and has nothing on its back
    head: str = ""  # a running head in place of its chapter's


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


def bind(theme: Theme, chapters: Sequence[Chapter], loose: bool, multiple: int) -> list[Page]:
    """Pages for notes keep answers out of sight and, before the last chapter, pad the book.

    Loose sheets need neither, unless they are to be folded.
    """
    paper, spare = theme.layout.page, with_notes(theme, _BLANK)
    pages: list[Page] = []
    for page in (page for chapter in chapters for page in chapter):
        facing = pages[-1].content.anchors if pages and len(pages) % 2 == 0 else ()
        if not (loose and multiple == 1) and {each.name for each in facing} & {
            each.spoils for each in page.content.anchors
        }:
            pages.append(spare)
        if page.alone and paper.mirrored:
            pages += [*[_BLANK] * (len(pages) % 2), page, _BLANK]
        else:
            pages.append(page)
    padding = 0 if loose else max(0, paper.least_pages - len(pages))
    padding += -(len(pages) + padding) % multiple
    last = len(pages) - (0 if loose else len(chapters[-1]))
    return pages[:last] + [spare] * padding + pages[last:]


def imposed(pages: Sequence[Box]) -> list[Box]:
    """Two pages to a side, in the order that makes a booklet of the folded stack."""
    sides = [(pages[-1 - at], pages[at]) for at in range(len(pages) // 2)]
    return [beside(side[:: -1 if at % 2 else 1]) for at, side in enumerate(sides)]
