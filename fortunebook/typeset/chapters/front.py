"""The title page, the copyright page, the dedication, the contents, and the publisher's essays."""

from collections.abc import Iterator, Sequence

from fortunebook.book.model import Book
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    DoesNotFit,
    Role,
    Style,
    beside,
    rule,
    stack,
)
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.text import lines, linked, paragraph
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import markdown, prose
from fortunebook.typeset.pages.binding import Chapter, Page, Sided, flowed, headings


def chapters(theme: Theme, book: Book) -> Iterator[Chapter]:
    """All that comes before the contents. The copyright page backs the title page."""
    matter = book.matter
    has_notice = bool(matter.copyright or matter.isbn)
    yield [Page(_title_page(theme, book), plain=True, alone=not has_notice)]
    if has_notice:
        yield [Page(_notice(theme, book), plain=True)]
    if matter.dedication:
        style, width = theme.style("italic", "subheading"), 0.8 * theme.width
        words = stack(
            user_text.rows(theme, matter.dedication, style, "The dedication", width),
            theme.width,
            theme.align,
        )
        yield [
            Page(stack([max(0, theme.height - words.height) / 3, words]), plain=True, alone=True)
        ]


def title_block(theme: Theme, book: Book, room: Box, color: str = "accent") -> list[Box | float]:
    """The title over an ornament, and the subtitle."""
    style, align = theme.style("display", "title", color), theme.align
    title = user_text.fitted(theme, titles.title(book), style, "The title", room, align)
    parts: list[Box | float] = [
        title.cast(Role.TITLE),
        theme.space,
        ornaments.divider(theme, room.width / 2),
    ]
    if subtitle := book.matter.subtitle:
        style, room = theme.style("display", "heading", color), Box(room.width, room.height / 3)
        parts += [
            theme.space,
            user_text.fitted(theme, subtitle, style, "The subtitle", room, align),
        ]
    return [*parts, 1.5 * theme.space]


def byline(theme: Theme, book: Book, room: Box) -> list[Box | float]:
    if not book.matter.author:
        return []
    style = theme.scaled(0.8).style("display", "heading")
    return [user_text.fitted(theme, book.matter.author, style, "The author", room, theme.align)]


def _title_page(whole: Theme, book: Book) -> Box:
    width = 0.8 * whole.width
    for theme in map(whole.scaled, SCALES):

        def ours(text: str, style: Style, theme: Theme = theme) -> Box:
            return paragraph(theme, text, style, width, theme.align)

        above = title_block(theme, book, Box(width, 0.27 * theme.height))
        above.append(ours(titles.tagline(theme, book), theme.style("italic", "subheading")))
        below = byline(theme, book, Box(width, 0.15 * theme.height))
        below += [2 * theme.space] * len(below)
        below += [
            ours(fact, theme.style("label", "entry", "muted")) for fact in titles.facts(theme, book)
        ]
        top, bottom = stack(above, width, theme.align), stack(below, width, theme.align)
        left = 0.86 * theme.height - top.height - bottom.height
        if (diameter := min(0.64 * theme.width, 0.8 * left)) >= 0.1 * theme.width:
            gap = min((left - diameter) / 2, 7 * theme.space)
            content = stack([top, gap, ornaments.wheel(theme, diameter), gap, bottom], align=0.5)
            page = ornaments.frame(theme, theme.width, theme.height).center(content)
            return page.put(0, 0, Anchor("title", "Title page"))
    raise DoesNotFit("the title page has no room for its text")


def _notice(theme: Theme, book: Book) -> Box:
    matter, style = book.matter, theme.style("text", "entry")
    name = ": ".join(filter(None, (titles.title(book), matter.subtitle)))
    texts = [(name, theme.style("bold", "entry")), (matter.copyright, style)]
    texts.append((matter.isbn and f"ISBN {matter.isbn}", style))
    parts: list[Box | float] = []
    for text, face in texts:
        parts += (
            [theme.space, *user_text.rows(theme, text, face, "The copyright page", theme.width)]
            if text
            else []
        )
    words = stack(parts)
    return stack([max(0, theme.height - words.height), words])


def essay(theme: Theme, name: str, text: str | None) -> Chapter:
    """An introduction or an afterword. If it starts with a top heading, that is its title."""
    nodes = markdown.parse(text or "", f"The {name}")
    if not nodes:
        return []
    title = markdown.plain(nodes.pop(0)) if nodes[0].tag == "h1" else name.capitalize()
    body = markdown.blocks(theme, nodes, f"The {name}", theme.width)
    return flowed(theme, [prose.chapter_heading(theme, name, title), *body])


def contents(theme: Theme, body: Sequence[Chapter | Sided]) -> Chapter:
    entries = [entry for chapter in body for entry in headings(chapter)]
    items = [prose.chapter_heading(theme, "contents", "Contents")]
    style = theme.style("text", "text" if theme.tight or len(entries) > 16 else "subheading")
    spare = 0.85 * theme.height / len(entries) - theme.line_height(style)
    padding = min(1.6 * theme.space, max(spare / 2.3, 0.25 * theme.space))
    for name, title, _, note, _ in entries:
        number = prose.references(theme, [prose.Reference(name)], style, align=1)
        width, italic = theme.width - 1.5 * number.width, theme.variant(style, "_")
        runs = [
            user_text.printable(theme, *each, "A title")
            for each in ((title, style), (f" ({note})" * bool(note), italic))
        ]
        words = stack(lines(theme, user_text.words(runs, width), style, width), width)
        row = beside([linked(words, name), number.width / 2, number], align=1)
        row = prose.in_a_list(row, "contents")
        items.append(Block(stack([padding, row, padding, rule(theme.width, theme.color("tint"))])))
    return flowed(theme, items)
