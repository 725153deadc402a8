"""Puts a book's chapters in order."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from fortunebook.book.model import Book, Hint, Puzzle
from fortunebook.cards import is_french
from fortunebook.errors import InputError
from fortunebook.games import get_guide
from fortunebook.plumbing import limits
from fortunebook.typeset import layout as layouts
from fortunebook.typeset import margins, painter
from fortunebook.typeset.boxes import Box, DoesNotFit
from fortunebook.typeset.chapters import (
    anchor,
    answers,
    colophon,
    fortunes,
    front,
    guide,
    hints,
    notes,
    puzzles,
)
from fortunebook.typeset.flow import Item, paginate
from fortunebook.typeset.margins import Page
from fortunebook.typeset.theme import Theme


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
        book = _normalized(book)
        theme, pages = self.pages(book)
        pdf = painter.paint(theme, pages, front.title_of(book), book.author or "")
        return Printed(pdf, len(pages))

    def rehearse(self, book: Book) -> None:
        """Raise now whatever layout, title or author would raise later. `book` may be empty."""
        game, words = book.referee(), get_guide(book.referee())
        widest = Puzzle(
            number=limits.MAX_COUNT,
            id="WWWWW-WWWWW",
            difficulty="expert",
            deal=game.deal(words.EXAMPLE_DEAL),
            solution=words.EXAMPLE_MOVES,
            par=game.par(words.EXAMPLE_MOVES * 10),
            fortune=10,
            challenge=book.fortune is not None,
            open_stock=book.difficulty in ("expert", "mixed"),
            hints=(Hint("nudge", ""),),
        )
        self.pages(_normalized(replace(book, puzzles=(widest,))))

    def pages(self, book: Book) -> tuple[Theme, list[Box]]:
        """Whole pages. A thicker book needs a wider gutter, which can make it thicker still."""
        layout = layouts.load(self.layout)
        count = len(book.puzzles)
        try:
            while True:
                gutter = layout.margins.gutter_for(count)
                theme = Theme(layout, book.referee(), is_french(self.suits), gutter)
                margins.check(theme)
                pages = list(self._sheets(theme, book) if self.sheets else self._book(theme, book))
                count = len(pages)
                if layout.margins.gutter_for(count) <= gutter:
                    return theme, list(margins.dressed(theme, front.title_of(book), pages))
        except DoesNotFit as error:
            raise InputError(
                f"The layout {self.layout} cannot fit this book: {error}. Give it a larger page, "
                "or smaller margins, type or answers.columns."
            ) from None

    def _sheets(self, theme: Theme, book: Book) -> list[Page]:
        pages = [Page(puzzles.page(theme, puzzle, with_hints=False)) for puzzle in book.puzzles]
        return pages + _answers(theme, book, pages, compact=True)

    def _book(self, theme: Theme, book: Book) -> list[Page]:
        paper, blank = theme.layout.page, Page(Box(0, 0), plain=True)
        entries = [(title, "") for title in guide.TITLES]
        body = _flowed(theme, guide.chapters(theme, book))
        for level, group in groupby(book.puzzles, lambda puzzle: puzzle.difficulty):
            members, title = list(group), puzzles.level_title(level)
            span = "–".join(dict.fromkeys(str(members[end].number) for end in (0, -1)))
            title += f" from {members[0].number}" * (title in dict(entries))
            entries.append((title, f"(nos. {span})" if len(members) > 1 else f"(no. {span})"))
            body += _flowed(theme, puzzles.opener(theme, level, members, title))
            body += [Page(puzzles.page(theme, puzzle, with_hints=True)) for puzzle in members]
        for tier, _ in enumerate(hints.titles(book), 1):
            flowed = _flowed(theme, hints.chapter(theme, book, tier))
            body += [Page(notes.below(theme, page.content)) for page in flowed]
        cut_outs = theme.has_majors and theme.french
        back = [
            answers.TITLE,
            *[fortunes.TITLE] * theme.has_majors,
            *[fortunes.CUT_OUTS] * cut_outs,
        ]
        entries += [(title, "") for title in (*hints.titles(book), *back, colophon.TITLE)]

        pages = [Page(front.title_page(theme, book), plain=True), *[blank] * paper.mirrored]
        pages += _flowed(theme, front.contents(theme, entries)) + body
        pages += _answers(theme, book, pages, compact=False)
        if theme.has_majors:
            pages += _flowed(theme, fortunes.chapter(theme))
        for sheet in fortunes.cut_outs(theme) if cut_outs else ():
            # In a bound book, cutting must not destroy what is on the back.
            pages += [blank] * (paper.mirrored and len(pages) % 2)
            pages += [Page(sheet), *[blank] * paper.mirrored]
        last = _flowed(theme, colophon.chapter(theme, book, self.layout, self.suits))
        padding = max(0, paper.least_pages - len(pages) - len(last))
        padding += paper.mirrored and (len(pages) + padding + len(last)) % 2
        return pages + [Page(notes.page(theme))] * padding + last


def _normalized(book: Book) -> Book:
    """With accents joined to their letters, as the fonts have them."""
    for option, text in (("--title", book.title), ("--author", book.author)):
        limits.require_text(option, text or "", limits.MAX_TITLE_LENGTH)
    title, author = (
        text and unicodedata.normalize("NFC", text) for text in (book.title, book.author)
    )
    return replace(book, title=title, author=author)


def _flowed(theme: Theme, items: Iterable[Item]) -> list[Page]:
    return [Page(box) for box in paginate(list(items), theme.width, theme.height)]


def _answers(theme: Theme, book: Book, before: list[Page], compact: bool) -> list[Page]:
    """The answers, after a page for notes if one of them would otherwise face its puzzle."""
    pages = _flowed(theme, answers.chapter(theme, book, compact))
    if not compact:
        pages[-1] = Page(notes.below(theme, pages[-1].content))
    spread = painter.page_numbers([before[-1].content, pages[0].content])
    last = book.puzzles[-1]
    faces = len(before) % 2 == 0 and all(
        anchor(part, last) in spread for part in ("puzzle", "answer")
    )
    return [Page(notes.page(theme))] * faces + pages
