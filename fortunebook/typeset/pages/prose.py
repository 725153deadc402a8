"""Headings, paragraphs, lists and tables, as items to flow onto pages."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from fortunebook.games.content import Figure, Grid, Heading, LeadIn, Numbered, Prose
from fortunebook.typeset.art import diagrams, grids
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    Late,
    Role,
    Style,
    Symbol,
    beside,
    rule,
    stack,
)
from fortunebook.typeset.engine.flow import Block, Item
from fortunebook.typeset.engine.text import lines, linked, marked_up, paragraph
from fortunebook.typeset.engine.theme import Theme

_WIDEST_PAGE_NUMBER = 888


def chapter_heading(theme: Theme, anchor: str, title: str, note: str = "") -> Block:
    style, room = theme.style("display", "heading", "accent"), Box(theme.width, theme.height / 4)
    words = user_text.fitted(theme, title, style, "A title", room, 0)
    words = Box(words.width, words.height + (theme.line_height(style) - 1.16 * style.size)).center(
        words
    )
    box = stack([words.cast(Role.TITLE), rule(theme.width, theme.color("accent")), theme.space / 2])
    return Block(
        box.put(0, 0, Anchor(anchor, title, note=note)), 4 * theme.space, keep=True, room=0.62
    )


def numbered(theme: Theme, noun: str, number: int, size: str, after: str = "") -> Box:
    """The number is in the bold text font, since a display font's 11 can read as II."""
    style = theme.style("display", size, "accent")
    return paragraph(theme, f"{noun} *{number}*{after}", style).cast(Role.HEADING)


def subheading(theme: Theme, text: str) -> Block:
    words = paragraph(theme, text, theme.style("display", "subheading", "accent"), theme.width)
    return Block(words.cast(Role.HEADING), 1.7 * theme.space, keep=True)


def blocks(theme: Theme, prose: Prose) -> Iterator[Item]:
    for part in prose:
        if isinstance(part, Heading):
            yield subheading(theme, str(part))
        elif isinstance(part, list):
            counts = isinstance(part, Numbered)
            boxes = [_item(theme, text, at if counts else None) for at, text in enumerate(part, 1)]
            is_short, whole = sum(box.height for box in boxes) < 0.2 * theme.height, object()
            for box in boxes:
                yield Block(
                    in_a_list(box, whole), 0.6 * theme.space, keep=is_short and box is not boxes[-1]
                )
        elif isinstance(part, Figure):
            caption = paragraph(theme, part.caption, theme.style("label", "small"), theme.width)
            share = part.share * (0.82 if theme.tight else 1)
            picture = diagrams.diagram(theme, part.diagram, share * theme.height)
            yield Block(stack([picture, theme.space, caption, theme.space / 2]), 1.4 * theme.space)
        elif isinstance(part, Grid):
            table = grids.grid(theme, part, theme.width, 1.5 * theme.space)
            yield Block(stack([table, theme.space / 2]), theme.space)
        else:
            yield from _paragraph(theme, part)


def _paragraph(theme: Theme, text: str) -> Iterator[Block]:
    style = theme.style("text", "text")
    rows = lines(theme, marked_up(theme, text, style), style, theme.width)
    return breakable(theme, rows, keep=isinstance(text, LeadIn))


def breakable(theme: Theme, rows: list[Box], keep: bool = False) -> Iterator[Block]:
    """A paragraph's lines. It never breaks after its first line or before its last."""
    whole = object()
    for at, row in enumerate(rows):
        held = at in (0, len(rows) - 2) if at < len(rows) - 1 else keep
        yield Block(row.cast(Role.PARAGRAPH, joins=whole), 0 if at else 0.8 * theme.space, held)


def in_a_list(box: Box, whole: object, item: object = None) -> Box:
    """Boxes with the same `whole` make one list, and those with the same `item` one item of it."""
    body = box.cast(Role.ITEM_BODY, joins=item and (item, Role.ITEM_BODY))
    return body.cast(Role.ITEM, joins=item).cast(Role.LIST, joins=whole)


def marker(theme: Theme, number: int | None) -> Box:
    """Of an item in a list."""
    style = theme.style("bold", "text", "accent")
    box = Box(1.5 * style.size, theme.line_height(style))
    if number is None:
        side = 0.6 * style.size
        return box.put(2, 0.55 * box.height - side / 2, Symbol("spark", side, style.color))
    return stack(
        [paragraph(theme, f"{number}.", style)], max(box.width, style.width(f"{number}. "))
    )


def _item(theme: Theme, text: str, number: int | None) -> Box:
    left = marker(theme, number)
    return beside(
        [left, paragraph(theme, text, theme.style("text", "text"), theme.width - left.width)]
    )


class Reference(NamedTuple):
    """The page number of an anchor, as a link, with the words around it."""

    anchor: str
    before: str = ""
    after: str = ""


def references(
    theme: Theme, parts: Sequence[str | Reference], style: Style, align: float = 0
) -> Box:
    """A line of words and page numbers. It has room for any numbers, which are set later."""

    def line(pages: Mapping[str, int]) -> Box:
        return _line(theme, parts, pages, style)

    return _set_later(line, align)


def page_list(theme: Theme, anchors: Sequence[str], style: Style, *, one: str, many: str) -> Box:
    """Such as "Hints: pages 5, 6, 8" or, if all anchors are on one page, "Hints: page 5"."""
    *others, last = anchors
    each_page = [*(Reference(anchor, after=",") for anchor in others), Reference(last)]

    def line(pages: Mapping[str, int]) -> Box:
        if pages and len({pages.get(anchor) for anchor in anchors}) == 1:
            return _line(theme, [one, Reference(last)], pages, style)
        return _line(theme, [many, *each_page], pages, style)

    return _set_later(line, align=0)


def _line(
    theme: Theme, parts: Sequence[str | Reference], pages: Mapping[str, int], style: Style
) -> Box:
    boxes: list[Box | float] = []
    for part in parts:
        if boxes:
            boxes.append(style.width(" "))
        if isinstance(part, Reference):
            page = pages.get(part.anchor, _WIDEST_PAGE_NUMBER)
            words = paragraph(theme, f"{part.before} {page}{part.after}", style)
            boxes.append(linked(words, part.anchor))
        else:
            boxes.append(paragraph(theme, part, style))
    return beside(boxes)


def _set_later(line: Callable[[Mapping[str, int]], Box], align: float) -> Box:
    """A box as large as the line is with no page known, to hold it once the pages are."""
    room = line({})
    late = Late(lambda pages: stack([line(pages)], room.width, align))
    return Box(room.width, room.height, role=Role.PARAGRAPH).put(0, 0, late)
