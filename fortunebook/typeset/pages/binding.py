"""Binds a list of chapters into a run of pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fortunebook.typeset.engine.boxes import Anchor, Box, Role, beside, rule, stack
from fortunebook.typeset.engine.flow import Item, paginate
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose

LEFT, RIGHT = 0, 1  # as page numbers go


class Page(NamedTuple):
    content: Box
    plain: bool = False  # no running head and no number
    alone: bool = False  # in a bound book, it has nothing on its back
    side: int | None = None  # where it must be in a bound book
    head: str = ""  # a running head in place of its chapter's


Chapter = list[Page]


class Sided(NamedTuple):
    """A chapter whose page breaks depend on the side where it starts."""

    left: Chapter
    right: Chapter


_BLANK = Page(Box(0, 0), plain=True)


def flowed(theme: Theme, items: Iterable[Item], starts_left: bool = False) -> Chapter:
    boxes = paginate(
        list(items), theme.width, theme.height, starts_left, theme.layout.page.mirrored
    )
    return [Page(box) for box in boxes]


def headings(chapter: Chapter | Sided) -> list[Anchor]:
    pages = chapter.left if isinstance(chapter, Sided) else chapter
    anchors = (anchor for page in pages for anchor in page.content.anchors)
    return [anchor for anchor in anchors if anchor.bookmark and not anchor.level]


def _for_notes(theme: Theme) -> Page:
    top = prose.subheading(theme, "Notes").box.cast(Role.ORNAMENT)
    line = stack([2.2 * theme.layout.type.text, rule(theme.width, theme.color("rule"))])
    return Page(
        stack([top, *[line] * int((theme.height - top.height) // line.height)]), head="Notes"
    )


def bind(
    theme: Theme, chapters: Sequence[Chapter | Sided], loose: bool, multiple: int
) -> list[Page]:
    """Pages for notes bring others to their side, keep answers out of sight of their puzzles and,
    before the last chapter, pad the book. Loose sheets need none, unless they are to be folded."""
    paper, spare = theme.layout.page, _for_notes(theme)
    pages: list[Page] = []
    for chapter in chapters:
        if isinstance(chapter, Sided):
            facing = (
                {each.name for each in pages[-1].content.anchors} if len(pages) % 2 == 0 else set()
            )
            if (not loose or multiple > 1) and facing & {
                each.spoils for each in chapter.right[0].content.anchors
            }:
                pages.append(spare)
            chapter = chapter[(len(pages) + 1) % 2]
        for page in chapter:
            if paper.mirrored and (RIGHT if page.alone else page.side) == len(pages) % 2:
                pages.append(_BLANK if page.alone else spare)
            pages += [page, *[_BLANK] * (page.alone and paper.mirrored)]
    padding = 0 if loose else max(0, paper.least_pages - len(pages))
    padding += -(len(pages) + padding) % multiple
    last = len(pages) - (0 if loose else len(chapters[-1]))
    return pages[:last] + [spare] * padding + pages[last:]


def imposed(pages: Sequence[Box]) -> list[Box]:
    """Two pages to a side, in the order that makes a booklet of the folded stack."""
    sides = [(pages[-1 - at], pages[at]) for at in range(len(pages) // 2)]
    return [beside(side[:: -1 if at % 2 else 1]) for at, side in enumerate(sides)]
