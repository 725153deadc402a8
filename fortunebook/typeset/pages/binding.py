"""Binds a list of chapters into a run of pages."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from fortunebook.language import say_in
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, beside, rule, stack
from fortunebook.typeset.engine.flow import Item, paginate
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose

# The sides of an open book: the remainders of their page numbers, divided by two
LEFT = 0
RIGHT = 1

PAGES_TO_A_SHEET = 4  # of a booklet
_MOST_IN_A_BOOKLET = 16  # sheets that are folded together
_MOST_IN_A_SIGNATURE = 8


class Page(NamedTuple):
    content: Box
    plain: bool = False  # no running head and no number
    alone: bool = False  # in a bound book, it has nothing on its back
    side: int | None = None  # where it must be in a bound book
    head: str = ""  # a running head in place of its chapter's
    has_masthead: bool = False  # so its running head needs no title
    folio: str | None = None  # printed in place of its number


Chapter = list[Page]


class Sided(NamedTuple):
    """A chapter whose page breaks depend on the side where it starts."""

    pages: Callable[[bool], Chapter]  # it takes whether the first is a left-hand page
    heading: Anchor


_BLANK = Page(Box(0, 0), plain=True)


def flowed(theme: Theme, items: Iterable[Item]) -> Chapter:
    return as_pages(theme, paginate(list(items), theme.width, theme.height))


def as_pages(theme: Theme, boxes: list[Box]) -> Chapter:
    """A page that is passed over, to keep an answer in view, becomes one for notes."""
    return [Page(box) if box.height else _page_for_notes(theme) for box in boxes]


def headings(chapter: Chapter | Sided) -> list[Anchor]:
    """The anchors that the contents list."""
    if isinstance(chapter, Sided):
        return [chapter.heading]
    anchors = (anchor for page in chapter for anchor in page.content.anchors)
    return [anchor for anchor in anchors if anchor.bookmark and anchor.level == 0]


def bind(
    theme: Theme, chapters: Sequence[Chapter | Sided], loose: bool, multiple: int
) -> list[Page]:
    """All pages in their order. Their number is a `multiple`.

    In a bound book, pages for notes bring others to their side, and keep a hint or an answer out of
    sight of what it would spoil. Before the last chapter they pad a book, but not `loose` sheets.
    """
    notes = _page_for_notes(theme)
    is_bound = theme.layout.page.mirrored
    pages: list[Page] = []
    for chapter in chapters:
        if isinstance(chapter, Sided):
            if is_bound and _would_spoil(pages, chapter):
                pages.append(notes)
            chapter = chapter.pages(_next_side(pages) == LEFT)
        for page in chapter:
            if is_bound and _would_spoil(pages, [page]):
                pages.append(notes)
            pages += _on_its_side(page, _next_side(pages), notes) if is_bound else [page]

    least = len(pages) if loose else max(len(pages), theme.layout.page.least_pages)
    padding = [notes] * (multiple * math.ceil(least / multiple) - len(pages))
    if loose:
        return pages + padding
    last_chapter = len(pages) - len(chapters[-1])
    return pages[:last_chapter] + padding + pages[last_chapter:]


def _next_side(pages: list[Page]) -> int:
    return (len(pages) + 1) % 2


def _would_spoil(pages: list[Page], chapter: Chapter | Sided) -> bool:
    """Whether its first page, if it came next, would spoil the facing one or be spoiled by it."""
    if not pages or _next_side(pages) == LEFT:
        return False
    first, *_ = chapter.pages(False) if isinstance(chapter, Sided) else chapter
    return spoils(first, pages[-1]) or spoils(pages[-1], first)


def spoils(page: Page, other: Page) -> bool:
    """Whether anything on one page must not be in sight together with anything on the other."""
    names = {anchor.name for anchor in other.content.anchors}
    return any(anchor.spoils in names for anchor in page.content.anchors)


def _on_its_side(page: Page, next_side: int, notes: Page) -> list[Page]:
    """A page of a bound book, with those that it needs before and after it."""
    if page.alone:
        return [page, _BLANK] if next_side == RIGHT else [_BLANK, page, _BLANK]
    if page.side in (None, next_side):
        return [page]
    return [notes, page]


def _page_for_notes(theme: Theme) -> Page:
    title = say_in("a blank page to write on", "Notes")
    heading = prose.subheading(theme, title).box.cast(Role.ORNAMENT)
    line = stack([2.2 * theme.layout.type.text, rule(theme.width, theme.color("rule"))])
    count = int((theme.height - heading.height) // line.height)
    return Page(stack([heading] + [line] * count), head=title)


def signatures(sheets: int) -> list[int]:
    """How many sheets of a booklet go in each fold. The first may have one more than the last."""
    if sheets <= _MOST_IN_A_BOOKLET:
        return [sheets]
    count = math.ceil(sheets / _MOST_IN_A_SIGNATURE)
    size, left_over = divmod(sheets, count)
    return [size + 1] * left_over + [size] * (count - left_over)


def imposed(pages: Sequence[Box]) -> list[Box]:
    """Two pages to a side, signature by signature."""
    sides = []
    for sheets in signatures(len(pages) // PAGES_TO_A_SHEET):
        count = PAGES_TO_A_SHEET * sheets
        sides += _for_one_fold(pages[:count])
        pages = pages[count:]
    return sides


def _for_one_fold(pages: Sequence[Box]) -> list[Box]:
    """Eight pages give the sides 8|1, 2|7, 6|3 and 4|5."""
    sides = []
    for at in range(len(pages) // 2):
        early = pages[at]
        late = pages[-1 - at]
        is_front = at % 2 == 0
        sides.append(beside([late, early] if is_front else [early, late]))
    return sides
