"""What stands in the margins: running heads and page numbers."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.book.front_matter import Matter
from fortunebook.typeset.engine import punctuation, user_text
from fortunebook.typeset.engine.boxes import TOLERANCE, Box, DoesNotFit, Role, Style, apart, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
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
    return user_text.shortened(theme, words, style, "The title", width, end=volume)


def copyright_line(theme: Theme, text: str) -> Box | None:
    """For the foot of a loose page, if it fits there whole."""
    style = theme.style("label", "tiny", "muted")
    width = _BESIDE_THE_NUMBER * theme.width
    rows = user_text.rows(theme, text.strip(), style, "The copyright notice", width)
    return rows[0] if len(rows) == 1 else None


def dressed(theme: Theme, pages: list[Page], imprint: Imprint) -> Iterator[Box]:
    """Each page's content on its sheet, under a running head."""
    paper = theme.layout.page
    margins = theme.layout.margins
    above, below = reach(theme)
    names = _beside_the_number(theme, imprint.matter) if imprint.is_loose else []
    for number, (page, chapter) in enumerate(zip(pages, _chapters(pages), strict=True), 1):
        content = page.content
        if content.height > theme.height + TOLERANCE or content.width > theme.width + TOLERANCE:
            raise DoesNotFit(f"page {number} overflows its text area")
        is_left = paper.mirrored and number % 2 == LEFT
        x = margins.outside if is_left else margins.inside + theme.gutter
        sheet = Box(paper.width, paper.height)
        if page.plain:
            sheet.put(x, margins.top, content)
        else:
            sheet.put(x, margins.top - above, _head(theme, page, chapter, imprint))
            sheet.put(x, margins.top, content)
            foot = _foot(theme, number, names, is_left)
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
    style = _style(theme)
    words = page.head or chapter
    share = _OWN_HEAD if page.head else _CHAPTER_HEAD
    if theme.is_large_print and style.width(words) > share * theme.width:
        share = 1
    right = user_text.shortened(theme, words, style, "A title", share * theme.width)
    title = punctuation.for_print(imprint.title)
    repeats_the_title = punctuation.for_print(words).startswith(title)
    if page.has_masthead or repeats_the_title or (theme.is_large_print and share > _CHAPTER_HEAD):
        left = Box(0, 0)
    else:
        room = theme.width - right.width - 1.5 * style.size
        left = _title(theme, imprint, room)
    return apart(left, right, theme.width).cast(Role.ORNAMENT)


def _title(theme: Theme, imprint: Imprint, room: float) -> Box:
    """A loose page has no title page to look back to, so it has the subtitle if that fits."""
    style = _style(theme)
    subtitle = imprint.matter.subtitle or ""
    if imprint.is_loose and subtitle:
        both = f"{imprint.title} · {subtitle}"
        whole = user_text.shortened(theme, both, style, "The title", math.inf)
        if whole.width <= room:
            return whole
    return short_title(theme, imprint.title, subtitle, style, room)


def _beside_the_number(theme: Theme, matter: Matter) -> list[Box]:
    names = []
    if matter.author:
        width = _BESIDE_THE_NUMBER * theme.width
        names.append(user_text.shortened(theme, matter.author, _style(theme), "The author", width))
    if line := copyright_line(theme, matter.copyright or ""):
        names.append(line)
    return names


def _foot(theme: Theme, number: int, names: list[Box], is_left: bool) -> Box:
    """The page number is centered between the names or, if bound, at the edge opposite them."""
    is_bound = theme.layout.page.mirrored
    outside = 0 if is_left else 1
    folio = paragraph(theme, str(number), theme.variant(_style(theme), "*"))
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
