"""The chapters of a book, or of loose sheets, in their order."""

from itertools import groupby

from fortunebook.book.model import Book
from fortunebook.errors import InputError
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix
from fortunebook.typeset.chapters import (
    answers,
    brief_rules,
    colophon,
    fortunes,
    front,
    guide,
    hints,
    puzzles,
    sections,
    titles,
)
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.binding import Chapter, Sided


def of_sheets(theme: Theme, book: Book, per_page: int, cutouts: bool) -> list[Chapter | Sided]:
    chapters: list[Chapter | Sided] = [brief_rules.chapter(theme, book)]
    for label, run in groupby(book.puzzles, lambda puzzle: puzzle.game.label):
        pages = puzzles.pages(theme, list(run), per_page, hints=False)
        chapters.append([page._replace(head=label.replace("'", "’")) for page in pages])
    chapters.append(answers.chapter(theme, book, compact=True) if theme.answers else [])
    return [*chapters, _cut_outs(theme, book) if cutouts else []]


def of_a_book(
    theme: Theme, book: Book, looks: colophon.Options, cutouts: bool
) -> list[Chapter | Sided]:
    """The cut-outs come unasked with a book for an ordinary deck."""
    body: list[Chapter | Sided] = [front.essay(theme, "introduction", book.matter.introduction)]
    for at, section in enumerate(book.sections):
        if all(earlier.game.name != section.game.name for earlier in book.sections[:at]):
            body.append(guide.chapter(theme.of(section.game), book, is_first=not at))
        body += sections.chapters(theme.of(section.game), section, named=len(book.games) > 1)
    body += [
        hints.chapter(theme, book),
        answers.chapter(theme, book, compact=False) if theme.answers else [],
        fortunes.chapter(theme) if _has(book, Appendix.FORTUNES) else [],
        _cut_outs(theme, book)
        if cutouts or (theme.french and _has(book, Appendix.CUT_OUTS))
        else [],
        front.essay(theme, "afterword", book.matter.afterword),
        colophon.chapter(theme, book, looks),
    ]
    return [*front.chapters(theme, book), front.contents(theme, body), *body]


def _has(book: Book, appendix: Appendix) -> bool:
    return any(appendix in get_guide(game).APPENDICES for game in book.games)


def _cut_outs(theme: Theme, book: Book) -> Chapter:
    if not _has(book, Appendix.CUT_OUTS):
        raise InputError(f"{titles.games(book)} has no majors to cut out. Leave out --cutouts.")
    return fortunes.cut_outs(theme)
