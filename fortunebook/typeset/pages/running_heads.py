"""What stands in the margins: running heads and page numbers."""

import re
from collections.abc import Iterator

from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, Role, Style, apart, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.binding import LEFT, Page, headings

# "Volume 2", "book three", "No. IV"
_NAMED_VOLUME = (
    r"(?i:\b(?P<word>vol(ume)?|book|part|no|number|issue)\b\.?\s*"
    r"(\d+|[ivxlc]+|one|two|three|four|five|six|seven|eight|nine|ten)\b)"
)
_FINAL_NUMBER = r"#?\b(\d{1,4}|[IVXLC]{1,7})\W*$"
_VOLUME = re.compile(f"{_NAMED_VOLUME}|{_FINAL_NUMBER}")
_LONG_ENDING = 20  # characters from a volume's number to the end of the title
_ROUNDING = 0.01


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
    if min(theme.width, theme.height) < 10 * theme.layout.type.text:
        raise DoesNotFit("the margins leave almost no room for text")
    margins = theme.layout.margins
    least = 1.5 * theme.line_height(_style(theme))
    if min(margins.top, margins.bottom) < least:
        raise DoesNotFit(f"running heads and page numbers need margins of {least:.0f} pt")


def short_title(theme: Theme, title: str, subtitle: str, style: Style, width: float) -> Box:
    """The title on one line. However it is cut, it keeps the number of the volume."""
    words, volume = _split_off_volume(title, subtitle)
    return user_text.shortened(theme, words, style, "The title", width, end=volume)


def _split_off_volume(title: str, subtitle: str) -> tuple[str, str]:
    """The part of a title that may be cut, and the ending that must stay.

    "Evenings III" gives "Evenings" and " III". "Evenings" with the subtitle "Book 2: the hard
    ones" gives "Evenings" and " · Book 2".
    """
    if found := _VOLUME.search(title):
        ending = title[found.start() :]
        if len(ending) >= _LONG_ENDING:
            ending = found[0]
        return title[: found.start()].rstrip(), f" {ending}"
    found = _VOLUME.search(subtitle)
    if found and (found["word"] or found[0] == subtitle):
        return title, f" · {found[0]}"
    return title, ""


def dressed(theme: Theme, pages: list[Page], title: str, subtitle: str, by: str) -> Iterator[Box]:
    """Each page's content on its sheet, under a running head. `by` stands beside its number."""
    paper = theme.layout.page
    margins = theme.layout.margins
    above, below = reach(theme)
    author = None
    if by:
        author = user_text.shortened(theme, by, _style(theme), "The author", 0.42 * theme.width)
    for number, (page, chapter) in enumerate(zip(pages, _chapters(pages), strict=True), 1):
        content = page.content
        if content.height > theme.height + _ROUNDING or content.width > theme.width + _ROUNDING:
            raise DoesNotFit(f"page {number} overflows its text area")
        is_left = paper.mirrored and number % 2 == LEFT
        x = margins.outside if is_left else margins.inside + theme.gutter
        sheet = Box(paper.width, paper.height)
        if page.plain:
            sheet.put(x, margins.top, content)
        else:
            sheet.put(x, margins.top - above, _head(theme, page, chapter, title, subtitle))
            sheet.put(x, margins.top, content)
            foot = _foot(theme, number, author, is_left)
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


def _head(theme: Theme, page: Page, chapter: str, title: str, subtitle: str) -> Box:
    """The book's title on the left, and the page's own head or its chapter on the right."""
    style = _style(theme)
    words = page.head or chapter
    share = 0.72 if page.head else 0.45
    right = user_text.shortened(theme, words, style, "A title", share * theme.width)
    repeats_the_title = words.startswith(title)
    if repeats_the_title or (page.head and theme.is_large_print):
        left = Box(0, 0)
    else:
        room = theme.width - right.width - 1.5 * style.size
        left = short_title(theme, title, subtitle, style, room)
    return apart(left, right, theme.width).cast(Role.ORNAMENT)


def _foot(theme: Theme, number: int, author: Box | None, is_left: bool) -> Box:
    """The page number is centered or, in a bound book, at the outer edge, opposite the author."""
    if not theme.layout.page.mirrored:
        align = 0.5
    elif is_left:
        align = 0
    else:
        align = 1
    folio = paragraph(theme, str(number), theme.variant(_style(theme), "*"))
    foot = stack([folio], theme.width, align)
    if author:
        foot.put(theme.width - author.width if is_left else 0, 0, author)
    return foot.cast(Role.ORNAMENT)
