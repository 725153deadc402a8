"""The title page and the contents."""

from collections.abc import Sequence

from fortunebook.book.model import ALL_FORTUNES, Book
from fortunebook.fortunes import FORTUNES, JOURNEY
from fortunebook.games import get_guide
from fortunebook.typeset import ornaments, prose
from fortunebook.typeset.binding import Chapter, Page, flowed, headings
from fortunebook.typeset.boxes import Anchor, Box, DoesNotFit, Role, Style, apart, rule, stack
from fortunebook.typeset.flow import Block
from fortunebook.typeset.text import able_to_print, lines, linked, literal, paragraph
from fortunebook.typeset.theme import Theme


def games_of(book: Book) -> str:
    return " and ".join(dict.fromkeys(game.title for game in book.games))


def title_of(book: Book) -> str:
    if book.title and book.title.strip():
        return " ".join(book.title.split())
    title = JOURNEY if book.fortune == ALL_FORTUNES else games_of(book)
    return title.replace("'", "’")


def title_page(theme: Theme, book: Book) -> Chapter:
    width, space, count = 0.8 * theme.width, theme.space, len(book.puzzles)
    levels = list(dict.fromkeys(puzzle.difficulty for puzzle in book.puzzles))
    what = f"{count} solitaire puzzles" if count > 1 else "A solitaire puzzle"
    decks = dict.fromkeys(get_guide(game).deck_name(theme.french) for game in book.games)
    subtitle = f"{what} for {' and '.join(decks)}"
    notes = [games_of(book)] if book.title or book.fortune == ALL_FORTUNES else []
    if isinstance(book.fortune, int):
        notes.append(f"Playing for {FORTUNES[book.fortune].name}")
    span = levels[0] if len(levels) == 1 else f"{levels[0]} to {levels[-1]}"
    notes.append(f"{span.capitalize()}, with hints and full answers")

    def ours(text: str, style: Style) -> Box:
        return paragraph(theme, text, style, width, theme.align)

    title, room = theme.style("display", "title", "accent"), Box(width, 0.27 * theme.height)
    above: list[Box | float] = [
        _fitted(theme, title_of(book), "The title", title, room).cast(Role.HEADING),
        space,
        ornaments.divider(theme, width / 2),
        1.5 * space,
        ours(subtitle, theme.style("italic", "subheading")),
    ]
    below: list[Box | float] = [ours(note, theme.style("label", "key", "muted")) for note in notes]
    if book.author:
        author, room = theme.style("display", "heading"), Box(width, 0.15 * theme.height)
        author = author._replace(size=max(0.8 * author.size, theme.layout.type.tiny))
        below[:0] = [_fitted(theme, book.author, "The author", author, room), 2 * space]
    top, bottom = stack(above, width, theme.align), stack(below, width, theme.align)
    left = 0.86 * theme.height - top.height - bottom.height
    diameter = min(0.64 * theme.width, 0.8 * left)
    if diameter < 0.1 * theme.width:
        raise DoesNotFit("the title page has no room for its text")
    gap = min((left - diameter) / 2, 7 * space)
    content = stack([top, gap, ornaments.wheel(theme, diameter), gap, bottom], align=0.5)
    page = ornaments.frame(theme, theme.width, theme.height).center(content)
    return [Page(page.put(0, 0, Anchor("title", "Title page")), plain=True, alone=True)]


def _fitted(theme: Theme, text: str, what: str, style: Style, room: Box) -> Box:
    """A user's text, as large as fits. Words are cut only when no size would hold them."""
    if any(character.isdigit() for character in text):  # a display font's 11 can read as II
        style = theme.variant(style, "*")
    style = able_to_print(theme, text, style, what)
    least = theme.style("text", "text").size
    while True:
        words = list(literal(text, style, room.width))
        rows = lines(theme, words, style, room.width)
        for row in rows:
            row.height = 1.16 * style.size
        box = stack(rows, align=theme.align)
        if style.size <= least or (box.height <= room.height and len(words) == len(text.split())):
            return box
        style = style._replace(size=max(least, style.size - 2))


def contents(theme: Theme, chapters: Sequence[Chapter]) -> Chapter:
    entries = [entry for chapter in chapters for entry in headings(chapter)]
    items = [prose.chapter_heading(theme, "contents", "Contents")]
    padding = min(1.6 * theme.space, 0.2 * theme.height / len(entries) - 0.3 * theme.space)
    for name, title, _, note, _ in entries:
        style = theme.style("text", "subheading" if not theme.tight else "text")
        words = paragraph(theme, f"{title} _{note}_" if note else title, style)
        number = prose.references(theme, [("#", name)], style, align=1)
        row = apart(linked(words, name), number, theme.width)
        items.append(Block(stack([padding, row, padding, rule(theme.width, theme.color("tint"))])))
    return flowed(theme, items)
