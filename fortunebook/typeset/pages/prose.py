"""Headings, paragraphs, lists and tables, as items to flow onto pages."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from fortunebook.games.content import Figure, Grid, Heading, LeadIn, Numbered, Prose
from fortunebook.language import say
from fortunebook.typeset.art import diagrams, grids
from fortunebook.typeset.engine import punctuation, user_text
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    Late,
    Role,
    Style,
    Symbol,
    apart,
    beside,
    rule,
    spaced,
    stack,
)
from fortunebook.typeset.engine.flow import Block, as_one
from fortunebook.typeset.engine.text import ends_in_a_hyphen, linked, own_lines, paragraph
from fortunebook.typeset.engine.theme import Theme

CHAPTER_ROOM = 0.62  # the share of a page that a chapter needs to begin on
BETWEEN_PARAGRAPHS = 0.8  # in units of vertical spacing
_LIST_INDENT = 1.5  # ems
_SHORT_LIST = 0.2  # of a page: such a list is not split
_MOST_TOGETHER = 0.75  # of a page: steps with their figures
_TIGHT_FIGURE = 0.82  # of its usual height, where white space has to give
NEAR_THE_BASELINE = 0.7  # how far down small type stands beside large type
_WIDEST_PAGE_NUMBER = 777  # in the font of labels, a 7 is wider than an 8
_BETWEEN_LINKS = "\0"  # no message has it


def chapter_heading(
    theme: Theme, anchor: str, title: str, note: str = "", *, room: float = CHAPTER_ROOM
) -> Block:
    """A title over a rule. It starts a new page unless `room`, a share of one, is left.

    The `note` follows the title in the contents.
    """
    style = theme.style("display", "heading", "accent")
    area = Box(theme.width, theme.height / 4)
    words = user_text.fitted(theme, title, style, "A title", area, align=0)
    leading = theme.line_height(style) - user_text.DISPLAY_LEADING * style.size
    line = Box(words.width, words.height + leading).center(words)
    box = stack([line.cast(Role.TITLE), rule(theme.width, theme.color("accent")), theme.space / 2])
    box.put(0, 0, Anchor(anchor, bookmark=punctuation.for_print(title), note=note))
    return Block(box, before=4 * theme.space, keep=True, room=room)


def numbered_heading(theme: Theme, heading: str, number: int, size: str) -> Box:
    """`heading` is a message with a {number}, which is bold: a display font's 11 can read as II."""
    style = theme.style("display", size, "accent")
    bold = f"*{number}*"
    return paragraph(theme, say(heading, number=bold), style).cast(Role.HEADING)


def head_line(theme: Theme, title: Box, facts: Box) -> Box:
    """A title and the facts at the other end of its line, over a rule."""
    line = apart(title, facts, theme.width, align=NEAR_THE_BASELINE)
    return stack([line, rule(theme.width, theme.color("accent"))])


def run_in(heading: str, text: str) -> str:
    """A paragraph that starts with its heading."""
    # Translators: a heading in bold, and on the same line the sentences under it.
    return say("*{heading}.* {text}", heading=heading, text=text)


def subheading(theme: Theme, text: str) -> Block:
    words = paragraph(theme, text, theme.style("display", "subheading", "accent"), theme.width)
    return Block(words.cast(Role.HEADING), before=1.7 * theme.space, keep=True)


def blocks(theme: Theme, prose: Prose) -> Iterator[Block]:
    """Numbered steps stay on one page with the figures that follow them, if there is room."""
    groups: list[list[str | list[str] | Figure | Grid]] = []
    for part in prose:
        if groups and isinstance(groups[-1][0], Numbered) and isinstance(part, Figure):
            groups[-1].append(part)
        else:
            groups.append([part])
    for group in groups:
        found = list(_each_apart(theme, group))
        if len(group) > 1 and (whole := as_one(found)).box.height <= _MOST_TOGETHER * theme.height:
            found = [whole]
        yield from found


def _each_apart(theme: Theme, prose: Prose) -> Iterator[Block]:
    for part in prose:
        if isinstance(part, Heading):
            yield subheading(theme, part)
        elif isinstance(part, list):
            yield from _list(theme, part)
        elif isinstance(part, Figure):
            yield from _figure(theme, part)
        elif isinstance(part, Grid):
            table = grids.grid(theme, part, theme.width, padding=1.5 * theme.space)
            yield Block(stack([table, theme.space / 2]), before=theme.space)
        else:
            style = theme.style("text", "text")
            rows = own_lines(theme, part, style, theme.width)
            yield from breakable(theme, rows, keep=isinstance(part, LeadIn))


def _figure(theme: Theme, figure: Figure) -> list[Block]:
    """Its caption stays with it, unless no page could hold both."""
    share = _TIGHT_FIGURE * figure.share if theme.tight else figure.share
    picture = diagrams.diagram(theme, figure.diagram, share * theme.height)
    caption = paragraph(theme, figure.caption, theme.style("label", "small"), theme.width)
    before = 1.4 * theme.space
    both = stack([picture, theme.space, caption, theme.space / 2])
    if both.height <= theme.height:
        return [Block(both, before)]
    return [Block(picture, before), Block(caption, before=theme.space)]


def breakable(theme: Theme, rows: list[Box], keep: bool = False) -> Iterator[Block]:
    """A paragraph's lines. It never breaks after its first line, before its last, or in a word.

    With `keep`, its last line stays on the page of what follows.
    """
    identity = object()  # tells the tags that these lines are one paragraph
    last = len(rows) - 1
    for at, row in enumerate(rows):
        yield Block(
            row.cast(Role.PARAGRAPH, joins=identity),
            before=BETWEEN_PARAGRAPHS * theme.space if at == 0 else 0,
            keep=keep if at == last else at in (0, last - 1) or ends_in_a_hyphen(row),
        )


def _list(theme: Theme, texts: list[str]) -> Iterator[Block]:
    style = theme.style("text", "text")
    rows = []
    for number, text in enumerate(texts, 1):
        marker = list_number(theme, number) if isinstance(texts, Numbered) else bullet(theme)
        rows.append(beside([marker, paragraph(theme, text, style, theme.width - marker.width)]))
    is_short = sum(row.height for row in rows) < _SHORT_LIST * theme.height
    identity = object()
    for row in rows:
        keep = is_short and row is not rows[-1]
        yield Block(in_a_list(row, identity), before=0.6 * theme.space, keep=keep)


def in_a_list(box: Box, whole: object, item: object = None) -> Box:
    """Boxes with the same `whole` make one list, and those with the same `item` one item of it."""
    body = box.cast(Role.ITEM_BODY, joins=None if item is None else (item, Role.ITEM_BODY))
    return body.cast(Role.ITEM, joins=item).cast(Role.LIST, joins=whole)


def bullet(theme: Theme) -> Box:
    style = theme.style("bold", "text", "accent")
    box = Box(_LIST_INDENT * style.size, theme.line_height(style))
    side = 0.6 * style.size
    return box.put(2, 0.55 * box.height - side / 2, Symbol("spark", side, style.color))


def list_number(theme: Theme, number: int) -> Box:
    style = theme.style("bold", "text", "accent")
    width = max(_LIST_INDENT * style.size, style.width(f"{number}. "))
    return stack([paragraph(theme, f"{number}.", style)], width)


def page_reference(
    theme: Theme,
    anchor: str,
    words: Callable[[int], str],
    style: Style,
    width: float = math.inf,
    align: float = 0,
) -> Box:
    """Words that name the page of an anchor, and lead there. `words` takes the page's number."""

    def link(pages: Mapping[str, int]) -> Box:
        text = words(pages.get(anchor, _WIDEST_PAGE_NUMBER))
        return linked(paragraph(theme, text, style, width), anchor)

    return _set_later(link, align)


def page_list(
    theme: Theme, anchors: Sequence[str], words: Callable[[int, str], str], style: Style
) -> Box:
    """A line that names the pages of several anchors, each once, and leads to each.

    `words` takes how many pages they are, and their numbers, such as "5, 6, 8".
    """

    def line(pages: Mapping[str, int]) -> Box:
        first_on_page: dict[object, str] = {}
        for anchor in anchors:
            first_on_page.setdefault(pages.get(anchor, anchor), anchor)  # unknown pages all differ
        targets = list(first_on_page.values())
        numbers = [str(pages.get(anchor, _WIDEST_PAGE_NUMBER)) for anchor in targets]
        text = words(len(numbers), f",{_BETWEEN_LINKS}".join(numbers))
        pieces = [paragraph(theme, piece, style) for piece in text.split(_BETWEEN_LINKS)]
        return beside(spaced(map(linked, pieces, targets), style.width(" ")))

    return _set_later(line, align=0)


def _set_later(line: Callable[[Mapping[str, int]], Box], align: float) -> Box:
    """A box as large as the line is with no page known, to hold it once the pages are."""
    room = line({})
    late = Late(lambda pages: stack([line(pages)], room.width, align))
    return Box(room.width, room.height, role=Role.PARAGRAPH).put(0, 0, late)
