"""The table of fortunes, and the majors to cut out."""

from fortunebook.cards import MAJORS
from fortunebook.fortunes import FORTUNES, Fortune, roman
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import Anchor, Box, DoesNotFit, Rect, Role, beside, stack
from fortunebook.typeset.engine.flow import Item, Spread
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import LEFT, Chapter, Page
from fortunebook.typeset.pages.steps import close_set

_TITLE = "The fortunes"
_GRIDS = ((3, 4), (3, 3), (2, 3), (2, 2), (1, 2))  # cards across and down, the best first
_POKER = (180.0, 252.0)
_PRINTABLE_MARGIN = 36


def chapter(theme: Theme) -> Chapter:
    """A card for each fortune, between a title and a wheel. At best they fill two facing pages."""
    gap = 0.9 * theme.space
    for across, down in _GRIDS:
        size = Box((theme.width + gap) / across - gap, (theme.height + gap) / down - gap)
        words = [_words(theme, each, size.width - 1.6 * theme.space) for each in FORTUNES]
        tallest = max(each.height for each in words)
        side = min(
            0.56 * size.width, max(size.height - tallest - 3.2 * theme.space, 0.3 * size.width)
        )
        contents = [
            _opening(theme, size),
            *(_entry(theme, n, each, side, tallest) for n, each in enumerate(words)),
        ]
        if all(
            each.width <= size.width - gap and each.height <= size.height - gap for each in contents
        ):
            break
    else:
        raise DoesNotFit("the page is too small for the fortunes")
    contents.append(ornaments.wheel(theme, 0.75 * min(size.width, size.height), suits=False))
    pages = []
    for first in range(0, len(contents), across * down):
        page = Box(theme.width, theme.height)
        for at, content in enumerate(contents[first : first + across * down]):
            is_fortune = 0 < first + at <= len(FORTUNES)
            card = (
                _framed(theme, FORTUNES[first + at - 1], size)
                if is_fortune
                else Box(size.width, size.height)
            )
            page.put(
                at % across * (size.width + gap),
                at // across * (size.height + gap),
                card.center(content),
            )
        pages.append(Page(page, side=None if first else LEFT, head=_TITLE))
    return pages


def _opening(theme: Theme, size: Box) -> Box:
    width, space = size.width - 2 * theme.space, theme.space
    title = paragraph(theme, _TITLE, theme.style("display", "heading", "accent"), width, 0.5)
    note = "The last major that you bank is your fortune. Tick those you win."
    words = paragraph(theme, note, theme.style("italic", "entry"), width, 0.5)
    box = stack(
        [title.cast(Role.TITLE), space / 2, ornaments.divider(theme, 0.7 * width), space, words],
        align=0.5,
    )
    return box.put(0, 0, Anchor("fortunes", _TITLE))


def _words(theme: Theme, fortune: Fortune, width: float) -> Box:
    theme = close_set(theme)
    texts = (
        (
            fortune.name,
            theme.style("display", "entry" if theme.is_large_print else "text", "accent"),
        ),
        (fortune.meaning, theme.style("italic", "small", "muted")),
        (fortune.saying, theme.style("text", "entry")),
    )
    name, *rest = (paragraph(theme, text, style, width, 0.5) for text, style in texts)
    return stack([name.cast(Role.HEADING), rest[0], 0.3 * theme.space, rest[1]], width, 0.5)


def _entry(theme: Theme, number: int, words: Box, side: float, tallest: float) -> Box:
    """The words come first in the reading, though the emblem stands above them."""
    top = side + 0.6 * theme.space
    box = Box(words.width, top + tallest).put(0, top, words)
    return box.put((words.width - side) / 2, 0, ornaments.medallion(theme, number, side))


def _framed(theme: Theme, fortune: Fortune, size: Box) -> Box:
    """With its number and numeral in one corner, and a box to tick in the other."""
    style, inset = theme.style("label", "small", "muted"), 0.8 * theme.space
    fill = None if theme.layout.page.grayscale else theme.color("tint")
    box = Box(size.width, size.height).put(
        0, 0, Rect(size.width, size.height, fill, theme.color("accent"), inset)
    )
    labels = (MAJORS[fortune.number].tag, roman(fortune.number) if fortune.number else "")
    corner = stack(
        paragraph(theme, text, theme.style("label", name))
        for text, name in zip(labels, ("entry", "tiny"), strict=True)
    )
    tick = ornaments.checkbox(theme, style.size)
    return box.put(inset, inset - 1, corner.cast(Role.PARAGRAPH)).put(
        size.width - inset - tick.width, inset, tick
    )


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
    box = Box(width, height, role=Role.FIGURE, alt=f"Major {fortune.number}, {fortune.name}").put(
        0, 0, Rect(width, height, None, theme.color("rule"))
    )
    border = Rect(width - 2 * inset, height - 2 * inset, None, theme.color("accent"), inset)
    box.put(inset, inset, border)
    index = inline_cards.card(theme, MAJORS[fortune.number], size)
    box.put(1.7 * inset, 1.7 * inset + 0.88 * size, index)
    numeral = paragraph(theme, roman(fortune.number), theme.style("label_bold", "subheading"))
    box.put(width - 2 * inset - numeral.width, 1.7 * inset, numeral)
    inner = width - 3 * inset
    name = theme.style("display", "subheading" if not theme.tight else "text", "accent")
    texts = ((fortune.name, name), (fortune.saying, theme.style("italic", "small")))
    words = stack((paragraph(theme, *each, inner, align=0.5) for each in texts), align=0.5)
    top = 2 * inset + 1.1 * size
    room = Box(width, height - top - 1.5 * inset)
    wheel = ornaments.medallion(
        theme, fortune.number, min(0.76 * width, room.height - words.height - inset)
    )
    return box.put(0, top, room.center(stack([wheel, inset / 2, words], align=0.5)))
