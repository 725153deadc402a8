"""What stands in the margins: running heads and page numbers.

A margin may cut a text short only if it is printed whole elsewhere.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.book.front_matter import Matter
from fortunebook.typeset.engine import punctuation, user_text
from fortunebook.typeset.engine.boxes import (
    Box,
    DoesNotFit,
    Role,
    Style,
    apart,
    require_room,
    stack,
)
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import BOLD, Theme
from fortunebook.typeset.pages import volumes
from fortunebook.typeset.pages.binding import LEFT, Page, headings

_LEAST_TEXT_AREA = 10  # ems, across and down
_OWN_HEAD = 0.72  # of the width, at most, for a page's own head
_CHAPTER_HEAD = 0.5  # the same for its chapter's title
_BESIDE_THE_NUMBER = 0.42  # of the width, for each of the author and the copyright line


class Imprint(NamedTuple):
    """The publisher's words in the margins. Only loose pages have more than the title there."""

    title: str
    matter: Matter
    is_loose: bool


def _style(theme: Theme) -> Style:
    return theme.style("label", "small", "muted")


def reach(theme: Theme) -> tuple[float, float]:
    """How far running heads and page numbers stand out above and below the text area."""
    style = _style(theme)
    line = theme.line_height(style)
    above = line + 0.5 * style.size + 2
    below = line + 0.35 * style.size + 2
    return above, below


def check(theme: Theme) -> None:
    """Refuse margins that leave no room for the text, or have none for what stands in them."""
    if min(theme.width, theme.height) < _LEAST_TEXT_AREA * theme.layout.type.text:
        raise DoesNotFit(
            f"the margins leave almost no room for type.text of {theme.layout.type.text:g} pt: "
            f"{max(theme.width, 0):.0f} by {max(theme.height, 0):.0f} pt"
        )
    margins = theme.layout.margins
    least = 1.5 * theme.line_height(_style(theme))
    if min(margins.top, margins.bottom) < least:
        raise DoesNotFit(
            "running heads and page numbers in type.small need a margins.top and a margins.bottom "
            f"of {math.ceil(least)} pt"
        )


def short_title(theme: Theme, title: str, subtitle: str, style: Style, width: float) -> Box:
    """The title on one line. However it is cut, it keeps the number of the volume."""
    words, volume = volumes.split_off(title, subtitle)
    _, own_volume = volumes.split_off(title, "")
    if own_volume:  # more may follow that number
        whole = user_text.on_one_line(theme, title, style, "The title")
        if whole.width <= width:
            return whole
    return user_text.shortened(theme, words, style, "The title", width, end=volume)


def beside_the_number(theme: Theme, matter: Matter) -> dict[str, Box]:
    """For the foot of a loose page: the author and the copyright notice, if each fits whole."""
    width = _BESIDE_THE_NUMBER * theme.width
    return {key: rows[0] for key, rows in credits(theme, matter, width).items() if len(rows) == 1}


def credits(theme: Theme, matter: Matter, width: float) -> dict[str, list[Box]]:
    """The lines of the author and of the copyright notice, for loose pages."""
    author = (matter.author or "").strip()
    notice = (matter.copyright or "").strip()
    tiny = theme.style("label", "tiny", "muted")
    return {
        "author": user_text.rows(theme, author, _style(theme), "The author", width),
        "copyright": user_text.rows(theme, notice, tiny, "The copyright notice", width),
    }


def holds_whole(theme: Theme, head: str) -> bool:
    """Whether a page's own head is sure not to be cut short."""
    return _uncut(theme, head).width <= _widest_head(theme, is_own=True)


def has_room_for_the_title(theme: Theme, first_page: Page, title: str) -> bool:
    (chapter,) = _chapters([first_page])
    _, room = _right_of_the_head(theme, first_page, chapter)
    return _uncut(theme, title).width <= room


def _uncut(theme: Theme, title: str) -> Box:
    return user_text.on_one_line(theme, title, _style(theme), "A title")


def dressed(theme: Theme, pages: list[Page], imprint: Imprint) -> Iterator[Box]:
    """Each page's content on its sheet, under a running head."""
    paper = theme.layout.page
    margins = theme.layout.margins
    above, below = reach(theme)
    names = list(beside_the_number(theme, imprint.matter).values()) if imprint.is_loose else []
    for number, (page, chapter) in enumerate(zip(pages, _chapters(pages), strict=True), 1):
        content = page.content
        require_room(content, theme.width, theme.height, f"page {number}")
        is_left = paper.mirrored and number % 2 == LEFT
        x = margins.outside if is_left else margins.inside + theme.gutter
        sheet = Box(paper.width, paper.height)
        if page.plain:
            sheet.put(x, margins.top, content)
        else:
            sheet.put(x, margins.top - above, _head(theme, page, chapter, imprint))
            sheet.put(x, margins.top, content)
            folio = str(number) if page.folio is None else page.folio
            foot = _foot(theme, folio, names, is_left)
            sheet.put(x, paper.height - margins.bottom + below - foot.height, foot)
        yield sheet


def _chapters(pages: list[Page]) -> Iterator[str]:
    """For each page, the title of the chapter that its top belongs to."""
    current = ""
    for page in pages:
        begun = [anchor.bookmark for anchor in headings([page])]
        yield begun[0] if begun and _opens_with_a_chapter(page) else current
        if begun:
            current = begun[-1]


def _opens_with_a_chapter(page: Page) -> bool:
    _, _, first = page.content.parts[0]
    return isinstance(first, Box) and bool(headings([Page(first)]))


def _head(theme: Theme, page: Page, chapter: str, imprint: Imprint) -> Box:
    """The book's title on the left, and the page's own head or its chapter on the right."""
    right, room = _right_of_the_head(theme, page, chapter)
    title = punctuation.for_print(imprint.title)
    repeats_the_title = punctuation.for_print(page.head or chapter).startswith(title)
    is_crowded = theme.is_large_print and (page.head or right.width > _CHAPTER_HEAD * theme.width)
    if page.has_masthead or repeats_the_title or (is_crowded and _uncut(theme, title).width > room):
        left = Box(0, 0)
    else:
        left = _title(theme, imprint, room)
    return apart(left, right, theme.width).cast(Role.ORNAMENT)


def _right_of_the_head(theme: Theme, page: Page, chapter: str) -> tuple[Box, float]:
    """The page's own head or its chapter's, and the width that this leaves for the title."""
    style = _style(theme)
    width = _widest_head(theme, is_own=bool(page.head))
    right = user_text.shortened(theme, page.head or chapter, style, "A title", width)
    return right, theme.width - right.width - 1.5 * style.size


def _widest_head(theme: Theme, is_own: bool) -> float:
    if theme.is_large_print:
        return theme.width
    return (_OWN_HEAD if is_own else _CHAPTER_HEAD) * theme.width


def _title(theme: Theme, imprint: Imprint, room: float) -> Box:
    """A loose page has no title page to look back to, so it has the subtitle if that fits."""
    style = _style(theme)
    subtitle = imprint.matter.subtitle or ""
    if imprint.is_loose and subtitle:
        both = f"{imprint.title} · {subtitle}"
        whole = user_text.on_one_line(theme, both, style, "The title")
        if whole.width <= room:
            return whole
    return short_title(theme, imprint.title, subtitle, style, room)


def _foot(theme: Theme, number: str, names: list[Box], is_left: bool) -> Box:
    """The page number is centered between the names or, if bound, at the edge opposite them."""
    is_bound = theme.layout.page.mirrored
    outside = 0 if is_left else 1
    style = theme.variant(_style(theme), BOLD)
    folio = paragraph(theme, number, style) if number else Box(0, theme.line_height(style))
    foot = stack([folio], theme.width, align=outside if is_bound else 0.5)
    for at, name in enumerate(names):
        if at == 0:
            x = theme.width - name.width if is_left else 0
        elif is_bound:
            from_inside = names[0].width + 0.05 * theme.width
            x = theme.width - from_inside - name.width if is_left else from_inside
        else:
            x = theme.width - name.width
        foot.put(x, 0.65 * (folio.height - name.height), name)
    return foot.cast(Role.ORNAMENT)
