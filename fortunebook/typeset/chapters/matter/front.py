"""The title page, the copyright page, the dedication, and the publisher's essays."""

from collections.abc import Iterator

from fortunebook.book.model import Book
from fortunebook.language import message, say
from fortunebook.typeset.art import bitmaps, ornaments
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.chapters.matter import own_pictures
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    DoesNotFit,
    Role,
    Style,
    require_room,
    stack,
)
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import markdown, prose
from fortunebook.typeset.pages.binding import Chapter, Page, flowed

_INSIDE_THE_FRAME = 0.86  # of the title page's height, and of its width
_WHEEL_SHARE = 0.8  # of the height that the title page's words leave
_LEAST_WHEEL = 0.1  # of that page's width
SHORTEN_THE_TITLE = "shorten any long title, subtitle, tagline or author's name"
_ESSAY_TITLES = {"introduction": message("Introduction"), "afterword": message("Afterword")}


def chapters(theme: Theme, book: Book) -> Iterator[Chapter]:
    """All that comes before the contents. The copyright page backs the title page."""
    matter = book.matter
    has_notice = bool(matter.copyright or matter.isbn)
    yield [Page(_title_page(theme, book), plain=True, alone=not has_notice)]
    if has_notice:
        yield [Page(_copyright_page(theme, book), plain=True)]
    if matter.dedication:
        yield [Page(_dedication(theme, matter.dedication), plain=True, alone=True)]


def title_block(theme: Theme, book: Book, room: Box, color: str = "accent") -> list[Box | float]:
    """The title over an ornament, and the subtitle."""
    style = theme.style("display", "title", color)
    title = user_text.fitted(theme, titles.title(book), style, "The title", room, theme.align)
    parts: list[Box | float] = [
        title.cast(Role.TITLE),
        theme.space,
        ornaments.divider(theme, room.width / 2),
    ]
    if subtitle := book.matter.subtitle:
        style = theme.style("display", "heading", color)
        room = Box(room.width, room.height / 3)
        parts.append(theme.space)
        parts.append(user_text.fitted(theme, subtitle, style, "The subtitle", room, theme.align))
    return [*parts, 1.5 * theme.space]


def tagline(theme: Theme, book: Book, style: Style, width: float) -> Box:
    """The tagline and, under it, the line by which an extract says that it is one."""
    own = _tagline(theme, book, style, width)
    if line := titles.of_an_extract(book):
        bold = style._replace(font=theme.font("bold"))
        under = paragraph(theme, line, bold, width, theme.align)
        return stack([own, theme.space / 2, under], align=theme.align)
    return own


def _tagline(theme: Theme, book: Book, style: Style, width: float) -> Box:
    """The publisher's, which may be empty, or else ours."""
    if book.design.tagline is None:
        return paragraph(theme, titles.tagline(theme, book), style, width, theme.align)
    rows = user_text.rows(theme, book.design.tagline.strip(), style, "The tagline", width)
    return stack(rows, align=theme.align).cast(Role.PARAGRAPH) if rows else Box(0, 0)


def byline(theme: Theme, author: str, room: Box) -> Box:
    style = theme.scaled(0.8).style("display", "heading")
    return user_text.fitted(theme, author, style, "The author", room, theme.align)


def _title_page(full_size: Theme, book: Book) -> Box:
    """Words above and below a wheel, in a frame. The type shrinks until the wheel has room."""
    width = 0.8 * full_size.width
    for theme in map(full_size.scaled, scales()):
        above = _above_the_wheel(theme, book, width)
        below = _below_the_wheel(theme, book, width)
        room = _INSIDE_THE_FRAME * theme.height - above.height - below.height
        diameter = min(0.64 * theme.width, _WHEEL_SHARE * room)
        if diameter >= _LEAST_WHEEL * theme.width:
            gap = min((room - diameter) / 2, 7 * theme.space)
            content = stack([above, gap, ornaments.wheel(theme, diameter), gap, below], align=0.5)
            require_room(content, _INSIDE_THE_FRAME * theme.width, theme.height, "the title page")
            page = ornaments.frame(theme, theme.width, theme.height).center(content)
            return page.put(0, 0, Anchor("title", bookmark=say("Title page")))
    short = _LEAST_WHEEL * theme.width / _WHEEL_SHARE - room
    raise DoesNotFit.by(short, "height", "the title page", SHORTEN_THE_TITLE)


def _above_the_wheel(theme: Theme, book: Book, width: float) -> Box:
    parts = title_block(theme, book, Box(width, 0.27 * theme.height))
    style = theme.style("italic", "subheading")
    parts.append(tagline(theme, book, style, width))
    if theme.is_large_print:
        bold = theme.style("label_bold", "subheading", "accent")
        parts += [theme.space, paragraph(theme, say(titles.LARGE_PRINT), bold, width, theme.align)]
    return stack(parts, width, theme.align)


def _below_the_wheel(theme: Theme, book: Book, width: float) -> Box:
    parts: list[Box | float] = []
    if author := book.matter.author:
        parts += [byline(theme, author, Box(width, 0.15 * theme.height)), 2 * theme.space]
    style = theme.style("label", "entry", "muted")
    for fact in titles.facts(theme, book):
        parts.append(paragraph(theme, fact, style, width, theme.align))
    if logo := own_pictures.logo(book):
        room = Box(0.4 * width, 0.09 * theme.height)
        parts += [2 * theme.space, bitmaps.logo(theme, logo, room)]
    return stack(parts, width, theme.align)


def _copyright_page(theme: Theme, book: Book) -> Box:
    """The book's name, the notice and the ISBN, at the foot of the page."""

    def entry(text: str, font: str) -> list[Box | float]:
        style = theme.style(font, "entry")
        return [theme.space, *user_text.rows(theme, text, style, "The copyright page", theme.width)]

    matter = book.matter
    title = titles.title(book)
    if matter.subtitle:
        title = say("{title}: {subtitle}", title=title, subtitle=matter.subtitle)
    parts = entry(title, "bold")
    if matter.copyright:
        parts += entry(matter.copyright, "text")
    if matter.isbn:
        parts += entry(say("ISBN {isbn}", isbn=matter.isbn), "text")
    words = stack(parts)
    return stack([_height_left(theme, words, "copyright notice"), words])


def _dedication(theme: Theme, text: str) -> Box:
    """A third of the way down the page."""
    style = theme.style("italic", "subheading")
    rows = user_text.rows(theme, text, style, "The dedication", 0.8 * theme.width)
    words = stack(rows, theme.width, theme.align)
    return stack([_height_left(theme, words, "dedication") / 3, words])


def _height_left(theme: Theme, words: Box, name: str) -> float:
    require_room(words, theme.width, theme.height, f"the {name}", cure="shorten it")
    return max(0, theme.height - words.height)


def essay(theme: Theme, book: Book, name: str) -> Chapter:
    """An introduction or an afterword. If it starts with a top heading, that is its title."""
    nodes = own_pictures.text_with_them(book, name)
    if not nodes:
        return []
    title = say(_ESSAY_TITLES[name])
    if nodes[0].tag == "h1" and not markdown.images_in(nodes[0]):
        title = markdown.plain(nodes.pop(0))
    body = markdown.blocks(theme, nodes, f"The {name}", theme.width)
    try:
        return flowed(theme, [prose.chapter_heading(theme, name, title), *body])
    except DoesNotFit as error:
        raise DoesNotFit(f"in the {name}, {error}; shorten any long heading") from None
