"""The majors as cards to cut out, for a reader who has no tarot deck."""

from fortunebook.cards import MAJORS
from fortunebook.fortunes import FORTUNES, Fortune, roman
from fortunebook.language import say
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import (
    Box,
    DoesNotFit,
    Rect,
    Role,
    beside,
    require_room,
    stack,
)
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, Page

_POKER_WIDTH = 180.0
_POKER_HEIGHT = 252.0
_PRINTABLE_MARGIN = 36  # that any home printer can reach
_ROUNDING = 0.001


def chapter(theme: Theme) -> Chapter:
    """Pages of cards: poker size, unless the page is too narrow for two of those."""
    room = _usable_width(theme)
    scale = min(1, room / 2 / _POKER_WIDTH)
    width = scale * _POKER_WIDTH
    height = scale * _POKER_HEIGHT
    across = int(room / width + _ROUNDING)
    heading = _heading(theme)
    lacking = heading.height + height - theme.height
    if lacking > 0:
        raise DoesNotFit.by(lacking, "height", "a card to cut out", cure="use --no-cutouts")

    pages = [Box(theme.width, theme.height).put(0, 0, heading)]
    left = (theme.width - across * width) / 2
    top = heading.height
    for first in range(0, len(FORTUNES), across):
        if top + height > theme.height:
            pages.append(Box(theme.width, theme.height))
            top = 0
        row = beside(_card(theme, each, width, height) for each in FORTUNES[first : first + across])
        pages[-1].put(left, top, row)
        top += height
    return [Page(page, alone=True) for page in pages]  # cutting must not destroy a page


def _usable_width(theme: Theme) -> float:
    """On pages that are not bound, the cards may reach into the margins."""
    paper = theme.layout.page
    if paper.mirrored:
        return theme.width
    return max(theme.width, paper.width - 2 * _PRINTABLE_MARGIN)


def _heading(theme: Theme) -> Box:
    note = [say("Cut along the lines.")]
    if not theme.layout.page.mirrored:
        note.append(say("Print these pages on one side only."))
    title = prose.chapter_heading(theme, "cut-outs", say("Majors to cut out")).box
    words = paragraph(theme, " ".join(note), theme.style("label", "small"), theme.width)
    return stack([title, words, theme.space])


def _card(theme: Theme, fortune: Fortune, width: float, height: float) -> Box:
    """The number and the numeral in the top corners, over the emblem, the name and the saying."""
    inset = 0.05 * width
    alt = say("Major {number}, {name}", number=fortune.number, name=fortune.printed_name)
    card = Box(width, height, role=Role.FIGURE, alt=alt)
    card.put(0, 0, Rect(width, height, stroke=theme.color("rule")))
    border = Rect(width - 2 * inset, height - 2 * inset, stroke=theme.color("accent"), radius=inset)
    card.put(inset, inset, border)

    index_size = max(0.15 * width, theme.layout.type.tiny)
    index = inline_cards.card(theme, MAJORS[fortune.number], index_size)
    card.put(1.7 * inset, 1.7 * inset + inline_cards.BADGE_ASCENT * index_size, index)
    numeral = paragraph(theme, roman(fortune.number), theme.style("label_bold", "subheading"))
    card.put(width - 2 * inset - numeral.width, 1.7 * inset, numeral)

    words = _name_and_saying(theme, fortune, width - 3 * inset)
    top = 2 * inset + 1.1 * index_size
    room = Box(width, height - top - 1.5 * inset)
    require_room(words, width - 2 * inset, room.height - 2 * inset, "a card to cut out")
    diameter = min(0.76 * width, room.height - words.height - inset)
    emblem = ornaments.medallion(theme, fortune.number, diameter)
    return card.put(0, top, room.center(stack([emblem, inset / 2, words], align=0.5)))


def _name_and_saying(theme: Theme, fortune: Fortune, width: float) -> Box:
    name_style = theme.style("display", "text" if theme.tight else "subheading", "accent")
    name = paragraph(theme, fortune.printed_name, name_style, width, align=0.5)
    saying = paragraph(theme, say(fortune.saying), theme.style("italic", "small"), width, align=0.5)
    return stack([name, saying], align=0.5)
