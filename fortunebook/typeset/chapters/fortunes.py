"""The table of fortunes, and the majors to cut out."""

from fortunebook.cards import MAJORS
from fortunebook.fortunes import FORTUNES, Fortune, roman
from fortunebook.typeset import inline, ornaments, prose
from fortunebook.typeset.binding import Chapter, Page, flowed
from fortunebook.typeset.boxes import Box, DoesNotFit, Rect, Role, beside, stack
from fortunebook.typeset.flow import Item, Spread
from fortunebook.typeset.text import paragraph
from fortunebook.typeset.theme import Theme

_SHARES = (7, 10, 27, 29, 31, 3.5)
_POKER = (180.0, 252.0)
_PRINTABLE_MARGIN = 36


def chapter(theme: Theme) -> Chapter:
    text, italic = theme.style("text", "key"), theme.style("italic", "key")
    widths = [width - theme.space for width in prose.column_widths(theme, _SHARES)]
    rows = [
        [
            paragraph(theme, MAJORS[fortune.number].tag, theme.style("label", "key")),
            paragraph(theme, roman(fortune.number), theme.style("label", "small")),
            paragraph(theme, f"*{fortune.name}*", text, widths[2]),
            paragraph(theme, fortune.meaning, italic, widths[3]),
            paragraph(theme, fortune.saying, text, widths[4]),
            ornaments.checkbox(theme, 0.9 * text.size),
        ]
        for fortune in FORTUNES
    ]
    items = [
        prose.chapter_heading(theme, "fortunes", "The fortunes"),
        *prose.blocks(theme, ["The last major that you bank is your fortune. Tick those you win."]),
        prose.table(theme, ["", "", "Card", "Meaning", "Fortune", ""], _SHARES, rows),
    ]
    return flowed(theme, items)


def in_brief(theme: Theme) -> list[Item]:
    style, width = theme.style("label", "small"), theme.width / 2 - theme.space
    entries = [
        paragraph(theme, f"{{{f.number}}} *{f.name}.* {f.saying}", style, width) for f in FORTUNES
    ]
    heading = stack([prose.subheading(theme, "The fortunes").box, theme.space / 2])
    return [
        Spread(
            heading,
            heading,
            [stack([each, 1]) for each in entries],
            2,
            theme.space,
            1.7 * theme.space,
        )
    ]


def cut_outs(theme: Theme) -> Chapter:
    """Pages of cards: poker size, unless the page is too narrow for two of those."""
    paper, style = theme.layout.page, theme.style("label", "small")
    note = "Cut along the lines." + " Print these pages on one side only." * (not paper.mirrored)
    title = prose.chapter_heading(theme, "cut-outs", "Majors to cut out").box
    heading = stack([title, paragraph(theme, note, style, theme.width), theme.space])
    room = theme.width if paper.mirrored else max(theme.width, paper.width - 2 * _PRINTABLE_MARGIN)
    scale = min(1, room / 2 / _POKER[0])
    width, height = scale * _POKER[0], scale * _POKER[1]
    across = int(room / width + 0.001)
    if heading.height + height > theme.height:
        raise DoesNotFit("the text area is too low for a cut-out card")
    pages, top = [Box(theme.width, theme.height).put(0, 0, heading)], heading.height
    for first in range(0, len(FORTUNES), across):
        if top + height > theme.height:
            pages.append(Box(theme.width, theme.height))
            top = 0
        row = beside(_card(theme, each, width, height) for each in FORTUNES[first : first + across])
        pages[-1].put((theme.width - across * width) / 2, top, row)
        top += height
    return [Page(page, alone=True) for page in pages]  # cutting must not destroy a page


def _card(theme: Theme, fortune: Fortune, width: float, height: float) -> Box:
    inset, size = 0.05 * width, max(0.15 * width, theme.layout.type.tiny)
    box = Box(width, height, role=Role.FIGURE).put(
        0, 0, Rect(width, height, None, theme.color("rule"))
    )
    border = Rect(width - 2 * inset, height - 2 * inset, None, theme.color("accent"), inset)
    box.put(inset, inset, border)
    index = inline.card(theme, MAJORS[fortune.number], size)
    box.put(1.7 * inset, 1.7 * inset + 0.88 * size, index)
    numeral = paragraph(theme, roman(fortune.number), theme.style("label_bold", "subheading"))
    box.put(width - 2 * inset - numeral.width, 1.7 * inset, numeral)
    inner = width - 3 * inset
    name = theme.style("display", "subheading" if not theme.tight else "text", "accent")
    texts = ((fortune.name, name), (fortune.saying, theme.style("italic", "small")))
    words = stack((paragraph(theme, *each, inner, align=0.5) for each in texts), align=0.5)
    top = 2 * inset + 1.1 * size
    room = Box(width, height - top - 1.5 * inset)
    wheel = ornaments.wheel(theme, min(0.7 * width, room.height - words.height - inset), False)
    return box.put(0, top, room.center(stack([wheel, inset / 2, words], align=0.5)))
