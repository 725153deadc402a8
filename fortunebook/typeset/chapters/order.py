"""The chapters of a book, of loose sheets, or of the organizer's copy, in their order."""

from collections.abc import Iterator
from functools import partial

from fortunebook.book import extracts
from fortunebook.book.model import Book
from fortunebook.book.print_options import PrintOptions
from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix, Prose
from fortunebook.games.referee import Game
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.chapters.answer_pages import answers, hints
from fortunebook.typeset.chapters.guides import annotated_answer, guide, study_guide
from fortunebook.typeset.chapters.guides.relatives import Explained
from fortunebook.typeset.chapters.matter import (
    colophon,
    contents,
    cut_outs,
    fortunes,
    front,
    masthead,
)
from fortunebook.typeset.chapters.matter.contents import Listed
from fortunebook.typeset.chapters.puzzle_pages import (
    lessons,
    openers,
    organizer,
    scoring,
    sections,
    sheets,
    studies,
)
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.binding import Chapter, Sided


def chapters(theme: Theme, book: Book, options: PrintOptions) -> list[Chapter | Sided]:
    if not (options.answers_only or options.sheets):
        return _of_a_book(theme, book, options)
    answer_pages = (
        [answers.chapter(theme, book, annotated_answer.for_sheets(theme, book))]
        if theme.answers
        else []
    )
    has_cut_outs = _has_cut_outs(book, options, unasked=False)
    cards = [cut_outs.chapter(theme)] if has_cut_outs else []
    if options.answers_only:
        return [*_of_the_organizers_copy(theme, book, has_cut_outs), *answer_pages, *cards]
    make = _of_sheets_for_one if theme.answers else _of_sheets_for_a_club
    loose = make(theme, book, options.per_page, has_cut_outs)
    return [*loose, *answer_pages, front.essay(theme, book, "afterword"), *cards]


def _of_sheets_for_one(
    theme: Theme, book: Book, per_page: int | None, cutouts: bool
) -> list[Chapter]:
    return [
        _first_sheets(theme, book, cutouts, closing=sheets.about_hints(book)),
        sheets.to_solve(theme, book, per_page, for_a_club=False),
        hints.chapter(theme, book),
    ]


def _of_sheets_for_a_club(
    theme: Theme, book: Book, per_page: int | None, cutouts: bool
) -> list[Chapter]:
    """The rule for scoring ends the rules or, if it would add a page there, follows the puzzles.

    The organizer has the hints.
    """
    rules = _first_sheets(theme, book, cutouts, closing=[])
    rule = scoring.in_a_paragraph(book.puzzles)
    with_scoring = _first_sheets(theme, book, cutouts, closing=[rule])
    to_solve = sheets.to_solve(theme, book, per_page, for_a_club=True)
    if len(with_scoring) > len(rules):
        return [rules, to_solve, scoring.chapter(theme, book.puzzles)]
    return [with_scoring, to_solve]


def _first_sheets(theme: Theme, book: Book, cutouts: bool, closing: Prose) -> Chapter:
    make = partial(sheets.rules, book=book, has_cut_outs=cutouts, closing=closing)
    return masthead.above(theme, book, make, has_introduction=True)


def _of_the_organizers_copy(theme: Theme, book: Book, cutouts: bool) -> list[Chapter]:
    return [
        masthead.above(theme, book, partial(organizer.chapter, book=book), has_introduction=False),
        sheets.rules(theme, book, cutouts),
        hints.for_the_organizer(theme, book),
    ]


def _of_a_book(theme: Theme, book: Book, options: PrintOptions) -> list[Chapter | Sided]:
    """The cut-outs come unasked with a book for an ordinary deck. Studies need no appendix."""
    to_lay_out = book.without_studies()
    unasked = theme.french and _has(to_lay_out, Appendix.CUT_OUTS)
    has_cut_outs = _has_cut_outs(book, options, unasked)
    body = [Listed(front.essay(theme, book, "introduction"))]
    body += _guides_and_puzzles(theme, book, options, has_cut_outs)
    body.append(Listed(hints.chapter(theme, book)))
    if theme.answers:
        body.append(Listed(answers.chapter(theme, book)))
    if _has(to_lay_out, Appendix.FORTUNES):
        body.append(Listed(fortunes.chapter(theme)))
    if has_cut_outs:
        body.append(Listed(cut_outs.chapter(theme)))
    body.append(Listed(front.essay(theme, book, "afterword")))
    body.append(Listed(colophon.chapter(theme, book, options)))
    return [
        *front.chapters(theme, book),
        contents.chapter(theme, body),
        *(each.chapter for each in body),
    ]


def _name_in_the_contents(book: Book, game: Game) -> str:
    """A book of one game needs none. Rules or cells are named if the book has others too."""
    if len(book.games) == 1:
        return ""
    variants = [each for each in book.games if each.name == game.name]
    return game.printed_label if len(variants) > 1 else game.printed_title


def _guides_and_puzzles(
    theme: Theme, book: Book, options: PrintOptions, has_cut_outs: bool
) -> Iterator[Listed]:
    """The sections, with a guide before the first of each game, and before its first studies.

    Beside whole deals, studies go as many to a page as fit, whatever `per_page` says.
    """
    per_page = options.per_page or 1
    most_studies = None if book.without_studies().puzzles else options.per_page
    guided: set[str] = set()
    studied: set[str] = set()
    explained = Explained()
    named = len(book.games) > 1
    for section, own in zip(book.sections, openers.of_each_section(book), strict=True):
        game = section.game
        own_theme = theme.of(game)
        under = _name_in_the_contents(book, game)
        if section.has_studies:
            if game.name not in studied:
                yield Listed(study_guide.chapter(own_theme, book, is_first=not studied), under)
                studied.add(game.name)
            make = lessons.chapter if section.is_of_a_course else studies.chapter
            yield Listed(make(own_theme, own[0], named, most=most_studies), under)
            continue
        if game.name not in guided:
            is_first = not guided
            yield Listed(guide.chapter(own_theme, book, explained, is_first, has_cut_outs), under)
            guided.add(game.name)
        has_openers = not options.no_openers
        for chapter in sections.chapters(own_theme, section, own, named, per_page, has_openers):
            yield Listed(chapter, under)


def _has(book: Book, appendix: Appendix) -> bool:
    return any(appendix in get_guide(game).APPENDICES for game in book.games)


def _has_cut_outs(book: Book, options: PrintOptions, unasked: bool) -> bool:
    """An extract may have no use for those of its book."""
    if options.cutouts is None:
        return unasked
    if options.cutouts and not _has(extracts.whole(book), Appendix.CUT_OUTS):
        games = listed(game.title for game in titles.each_game(book))
        raise InputError(
            f"There are no majors to cut out in {games}. Leave out --cutouts or, if that is a "
            "setting of the recipe or the saved book, add --no-cutouts."
        )
    return options.cutouts and _has(book, Appendix.CUT_OUTS)
