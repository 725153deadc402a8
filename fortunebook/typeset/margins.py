"""What stands in the margins: running heads and page numbers."""

from collections.abc import Iterator

from fortunebook.typeset.binding import Page, headings
from fortunebook.typeset.boxes import Box, DoesNotFit, Role, Text, apart, stack
from fortunebook.typeset.text import able_to_print, lines, paragraph, word
from fortunebook.typeset.theme import Theme


def check(theme: Theme) -> None:
    margins, line = theme.layout.margins, theme.line_height(theme.style("label", "small"))
    if min(theme.width, theme.height) < 10 * theme.layout.type.text:
        raise DoesNotFit("the margins leave almost no room for text")
    if min(margins.top, margins.bottom) < 1.5 * line:
        raise DoesNotFit(f"running heads and page numbers need margins of {1.5 * line:.0f} pt")


def dressed(theme: Theme, book_title: str, pages: list[Page]) -> Iterator[Box]:
    """Each page's content on its sheet, under a running head that names its chapter."""
    paper, margins = theme.layout.page, theme.layout.margins
    style = theme.style("label", "small", "muted")
    title = _short_title(theme, book_title)
    chapter = ""
    for number, page in enumerate(pages, 1):
        content, plain = page.content, page.plain
        if content.height > theme.height + 0.01 or content.width > theme.width + 0.01:
            raise DoesNotFit(f"page {number} overflows its text area")
        begun = [each.bookmark for each in headings([page])]
        top = content.parts[0][2] if begun else None
        head = begun[0] if isinstance(top, Box) and top.anchors else chapter
        chapter = begun[-1] if begun else chapter
        verso = paper.mirrored and number % 2 == 0
        left = margins.outside if verso else margins.inside + theme.gutter
        sheet = Box(paper.width, paper.height)
        folio = paragraph(theme, str(number), theme.variant(style, "*"))
        if not plain:
            line = apart(title, paragraph(theme, head, style), theme.width)
            sheet.put(
                left, margins.top - line.height - 0.5 * style.size - 2, line.cast(Role.ORNAMENT)
            )
        sheet.put(left, margins.top, content)
        if not plain:
            align = 0.5 if not paper.mirrored else 0 if verso else 1
            foot = paper.height - margins.bottom + 0.35 * style.size + 2
            sheet.put(left, foot, stack([folio], theme.width, align).cast(Role.ORNAMENT))
        yield sheet


def _short_title(theme: Theme, title: str) -> Box:
    style = able_to_print(theme, title, theme.style("label", "small", "muted"), "The title")
    while style.width(title) > 0.55 * theme.width:
        title = title.removesuffix("…")[:-1].rstrip() + "…"
    return stack(lines(theme, [word(Text(title, style))], style))
