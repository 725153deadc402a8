"""What stands in the margins: running heads and page numbers."""

import re
from collections.abc import Iterator

from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, Role, Style, apart, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.binding import Page, headings

_VOLUME = re.compile(
    r"(?i:\b(vol(ume)?|book|part|no|number|issue)\b\.?\s*(\d+|[ivxlc]+|one|two|three|four|five|six|"
    r"seven|eight|nine|ten)\b)|#?\b(\d{1,4}|[IVXLC]{1,7})\W*$"
)


def _style(theme: Theme) -> Style:
    return theme.style("label", "small", "muted")


def reach(theme: Theme) -> tuple[float, float]:
    """How far running heads and page numbers stand out above and below the text area."""
    style = _style(theme)
    line = theme.line_height(style)
    return line + 0.5 * style.size + 2, line + 0.35 * style.size + 2


def check(theme: Theme) -> None:
    margins, line = theme.layout.margins, theme.line_height(_style(theme))
    if min(theme.width, theme.height) < 10 * theme.layout.type.text:
        raise DoesNotFit("the margins leave almost no room for text")
    if min(margins.top, margins.bottom) < 1.5 * line:
        raise DoesNotFit(f"running heads and page numbers need margins of {1.5 * line:.0f} pt")


def short_title(theme: Theme, title: str, subtitle: str, style: Style, width: float) -> Box:
    """The title on one line. However it is cut, it keeps the number of the volume."""
    end = ""
    if volume := _VOLUME.search(title):
        title, end = title[: volume.start()], title[volume.start() :]
        title, end = title.rstrip(), " " + (end if len(end) < 20 else volume[0])
    elif (volume := _VOLUME.search(subtitle)) and (volume[1] or volume[0] == subtitle):
        end = f" · {volume[0]}"
    return user_text.shortened(theme, title, style, "The title", width, end)


def dressed(theme: Theme, pages: list[Page], title: str, subtitle: str, by: str) -> Iterator[Box]:
    """Each page's content on its sheet, under a running head. `by` stands beside its number."""
    paper, margins, style = theme.layout.page, theme.layout.margins, _style(theme)
    above, below = reach(theme)
    author = user_text.shortened(theme, by, style, "The author", 0.42 * theme.width)
    chapter = ""
    for number, page in enumerate(pages, 1):
        content = page.content
        if content.height > theme.height + 0.01 or content.width > theme.width + 0.01:
            raise DoesNotFit(f"page {number} overflows its text area")
        begun = [each.bookmark for each in headings([page])]
        top = content.parts[0][2] if begun else None
        head = page.head or (
            begun[0] if isinstance(top, Box) and headings([Page(top)]) else chapter
        )
        chapter = begun[-1] if begun else chapter
        verso = paper.mirrored and number % 2 == 0
        left = margins.outside if verso else margins.inside + theme.gutter
        sheet = Box(paper.width, paper.height)
        if page.plain:
            yield sheet.put(left, margins.top, content)
            continue
        right = user_text.shortened(
            theme, head, style, "A title", (0.72 if page.head else 0.45) * theme.width
        )
        room = theme.width - right.width - 1.5 * style.size
        named = (
            Box(0, 0)
            if head.startswith(title) or (page.head and theme.is_large_print)
            else short_title(theme, title, subtitle, style, room)
        )
        sheet.put(left, margins.top - above, apart(named, right, theme.width).cast(Role.ORNAMENT))
        sheet.put(left, margins.top, content)
        folio = paragraph(theme, str(number), theme.variant(style, "*"))
        foot = stack([folio], theme.width, 0.5 if not paper.mirrored else 0 if verso else 1)
        if by:
            foot.put(theme.width - author.width if verso else 0, 0, author)
        bottom = paper.height - margins.bottom + below
        yield sheet.put(left, bottom - foot.height, foot.cast(Role.ORNAMENT))
