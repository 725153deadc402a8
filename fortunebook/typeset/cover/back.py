"""The back of a cover."""

from dataclasses import replace
from typing import Any

from fortunebook.book.model import Book
from fortunebook.book.printers import Printer
from fortunebook.language import say
from fortunebook.typeset.art import bitmaps, diagrams, ornaments
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.chapters.matter import front, own_pictures
from fortunebook.typeset.chapters.puzzle_pages import puzzle_parts
from fortunebook.typeset.cover import barcode
from fortunebook.typeset.cover.measures import SAFE, SIDE_MARGIN
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, panel, require_room, stack
from fortunebook.typeset.engine.flow import Block, as_one
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import markdown

_KEPT_FREE = Box(2 * INCH, 1.2 * INCH)  # for a printer's own barcode
_CLEAR = 0.25 * INCH  # around that, and above ours
_LEAST_BACK_SCALE = 0.7  # of the type
_MOST_PICTURE_AREA = 0.45  # of the page's height: the "text area" that a blurb's pictures go by


def back(full_size: Theme, inside: Theme, book: Book, printer: Printer | None) -> Box:
    """The title, the blurb and the facts, as large as fits, with a sample if there is room."""
    width = full_size.layout.page.width
    height = full_size.layout.page.height
    top = 1.6 * SAFE
    box = Box(width, height)
    barcode_top = height - _CLEAR - _KEPT_FREE.height
    if book.matter.isbn and not (printer and printer.adds_the_barcode):
        bars = barcode.of_an_isbn(full_size, book.matter.isbn)
        inset = SAFE - barcode.PADDING
        barcode_top = height - inset - bars.height
        box.put(width - inset - bars.width, barcode_top, bars)
    room = barcode_top - _CLEAR - top
    blurb = own_pictures.text_with_them(book, "blurb") or markdown.parse(_blurb(book), "The blurb")
    for theme in map(full_size.scaled, scales(_LEAST_BACK_SCALE)):
        gap = 2 * theme.space
        parts = _title_and_blurb(theme, book, blurb, gap)
        facts = _facts(theme, book, inside.is_large_print)
        spare = room - stack([*parts, *facts]).height - gap
        if spare < 0:
            continue
        require_room(stack(facts), width - 2 * SAFE, room, "the back of the cover")
        if sample := _sample(inside, theme, book, Box(theme.width, spare)):
            parts += [sample, gap]
        content = stack([*parts, *facts], width, align=0.5)
        box.put(0, top + (room - content.height) / 3, content)
        mark = _publishers_mark(theme, book)
        return box.put(SIDE_MARGIN, height - SAFE - mark.height, mark)
    cure = "shorten any long blurb, title or tagline"
    raise DoesNotFit.by(-spare, "height", "the back of the cover", cure)


def _publishers_mark(theme: Theme, book: Book) -> Box:
    """The logo, or else a wheel, to stand across from the barcode."""
    side = 0.9 * _KEPT_FREE.height
    logo = own_pictures.logo(book)
    if logo is None:
        return ornaments.wheel(theme, side, suits=False)
    free = theme.layout.page.width - SIDE_MARGIN - _KEPT_FREE.width - 2 * _CLEAR
    return bitmaps.logo(theme, logo, Box(max(min(free, 1.5 * side), side / 2), 0.8 * side))


def _blurb(book: Book) -> str:
    """The blurb, in Markdown, of a book that has none of its own."""
    if len(book.studies) == len(book.puzzles):
        invitation = say(
            "Put the screen away, and find the one card that must move first for you to win."
        )
    else:
        invitation = say("Put the screen away, clear the table and lay out real cards.")
    if len(book.puzzles) == 1:
        promise = say("**The puzzle in this book can be won**, if you can find the way.")
    else:
        promise = say("**Every puzzle in this book can be won**, if you can find the way.")
    return " ".join([invitation, promise])


def _title_and_blurb(theme: Theme, book: Book, blurb: list[Any], gap: float) -> list[Box | float]:
    low = theme.within(height=_MOST_PICTURE_AREA * theme.height)
    paragraphs = as_one([Block(Box(0, 0)), *markdown.blocks(low, blurb, "The blurb", theme.width)])
    style = theme.style("display", "heading", "accent")
    room = Box(theme.width, 0.1 * theme.layout.page.height)
    title = user_text.fitted(theme, titles.title(book), style, "The title", room, align=0.5)
    divider = ornaments.divider(theme, theme.width / 2)
    return [title, gap / 2, divider, gap / 2, stack([paragraphs.box], theme.width), gap]


def _facts(theme: Theme, book: Book, is_large_print: bool) -> list[Box]:
    style = theme.style("label", "entry", "accent")
    lines = titles.facts(theme, book)
    if is_large_print:
        lines.append(say(titles.LARGE_PRINT))
    facts = [paragraph(theme, line, style, theme.width, align=0.5) for line in lines]
    return [front.tagline(theme, book, style, theme.width), *facts]


def _sample(inside: Theme, back: Theme, book: Book, room: Box) -> Box | None:
    """The first puzzle to lay out, or else the first study, as the inside prints it; if it fits.

    It is on white, in the inside's own colors and suits. Large print may need the back's type.
    """
    puzzle = (book.without_studies().puzzles or book.puzzles)[0]
    figure = puzzle_parts.diagram(puzzle, is_lean=True)
    padding = 1.2 * back.space
    area = (room.width - 2 * padding, room.height - 2 * padding)
    for sizes in (inside.layout.type, back.layout.type):
        theme = replace(inside.changed(type=dict(sizes)), game=puzzle.game, area=area)
        try:
            picture = diagrams.diagram(theme, figure, theme.height)
        except DoesNotFit:
            continue
        if picture.height <= theme.height:
            return panel(picture, padding, fill=inside.paper, radius=6)
    return None
