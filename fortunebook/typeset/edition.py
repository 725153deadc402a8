"""Puts a book's chapters in order."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from fortunebook.book.model import Book
from fortunebook.cards import is_french
from fortunebook.errors import InputError
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix
from fortunebook.plumbing import forks, limits
from fortunebook.typeset import layout as layouts
from fortunebook.typeset import margins, painter
from fortunebook.typeset.binding import Chapter, bind
from fortunebook.typeset.boxes import Box, DoesNotFit
from fortunebook.typeset.chapters import answers, colophon, fortunes, front, guide, hints, puzzles
from fortunebook.typeset.theme import Theme

_APPENDICES = {Appendix.FORTUNES: fortunes.chapter, Appendix.CUT_OUTS: fortunes.cut_outs}


class Printed(NamedTuple):
    pdf: bytes
    pages: int


@dataclass(frozen=True)
class Edition:
    """How a book is to be printed."""

    layout: str = layouts.DEFAULT
    suits: str = "tarot"
    sheets: bool = False

    def typeset(self, book: Book) -> Printed:
        with forks.LOCK:  # ReportLab's fonts are shared, and are not safe from threads
            theme, pages = self.pages(book)
            subject = f"{front.games_of(book)} puzzles"
            pdf = painter.paint(theme, pages, front.title_of(book), book.author or "", subject)
        return Printed(pdf, len(pages))

    def pages(self, book: Book) -> tuple[Theme, list[Box]]:
        """Whole pages. A thicker book needs a wider gutter, which can make it thicker still."""
        book, layout = _normalized(book), layouts.load(self.layout)
        count = len(book.puzzles)
        try:
            while True:
                gutter = layout.margins.gutter_for(count)
                theme = Theme(layout, book.games[0], is_french(self.suits), gutter)
                margins.check(theme)
                chapters = self._sheets(theme, book) if self.sheets else self._book(theme, book)
                pages = bind(theme, chapters, padded=not self.sheets)
                count = len(pages)
                if layout.margins.gutter_for(count) <= gutter:
                    return theme, list(margins.dressed(theme, front.title_of(book), pages))
        except DoesNotFit as error:
            raise InputError(
                f"The layout {self.layout} cannot fit this book: {error}. Give it a larger page, "
                "or smaller margins, type or answers.columns."
            ) from None

    def _sheets(self, theme: Theme, book: Book) -> list[Chapter]:
        sheets = [puzzles.page(theme, puzzle, with_hints=False) for puzzle in book.puzzles]
        return [sheets, answers.chapter(theme, book, compact=True)]

    def _book(self, theme: Theme, book: Book) -> list[Chapter]:
        body: list[Chapter] = []
        for at, section in enumerate(book.sections):
            if all(earlier.game.name != section.game.name for earlier in book.sections[:at]):
                body.append(guide.chapter(theme.of(section.game), book))
            body += puzzles.chapters(theme.of(section.game), section)
        body += [*hints.chapters(theme, book), answers.chapter(theme, book, compact=False)]
        asked = {each for game in book.games for each in get_guide(game).appendices(theme.french)}
        body += [make(theme) for each, make in _APPENDICES.items() if each in asked]
        body.append(colophon.chapter(theme, book, self.layout, self.suits))
        return [front.title_page(theme, book), front.contents(theme, body), *body]


def _normalized(book: Book) -> Book:
    """With accents joined to their letters, as the fonts have them."""
    texts = {"title": book.title, "author": book.author}
    for name, text in texts.items():
        limits.require_text(f"--{name}", text or "", limits.MAX_TITLE_LENGTH)
    return book.retitled(*(text and unicodedata.normalize("NFC", text) for text in texts.values()))
