"""Tells how many pages a book will have, before its puzzles are known.

A puzzle takes a known part of a page, unless it is a study. Its hints and its answer take a share
that can be measured on a sample. docs/printing.md compares the result with real books.
"""

import contextlib
import math
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

from fortunebook.book.model import Book, Puzzle, gather
from fortunebook.plumbing import forks
from fortunebook.typeset.chapters import answers, hints, puzzles, studies
from fortunebook.typeset.edition import Edition, NoRoom
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.objections import Thickness
from fortunebook.typeset.pages.binding import LEFT

_MOST_FIXED_PAGES = 40  # from the title to the colophon, in a book of no puzzles
_BEFORE_AN_ANSWER = 2  # pages: for the puzzle, and for its hints or the rest of its spread
_LONGEST_ANSWER = 6_000  # square ems of paper, with the margins
_BELOW_ANY_LIMIT = 500  # pages
_SET_AT_ONCE = 72  # puzzles, so that a chapter's half-empty last page counts for little
# What a sample may be off by, as parts of a share. An answer that is just too long to be packed
# with another costs a whole page more.
_MOST_LESS = 0.15
_MOST_MORE = 0.25
_OPENER_PAGES = 2
_CHECKLIST_SHARE = 0.04  # of a page, for each puzzle


def rough(edition: Edition, book: Book) -> Thickness:
    """From the number of puzzles alone. The least is sure, and the most is generous.

    The least stops short of any printer's limit, since only a sample can tell what would fit there.
    """
    layout = edition.loaded_layout()
    page = max(layout.page.width * layout.page.height / layout.type.key**2, 1)  # in square ems
    most = _MOST_FIXED_PAGES + len(book.puzzles) * (_BEFORE_AN_ANSWER + _LONGEST_ANSWER / page)
    least = edition.least_pages(book)
    return Thickness(min(least, _BELOW_ANY_LIMIT), math.ceil(most))


def exact(edition: Edition, book: Book) -> int:
    with forks.LOCK:
        _, pages = edition.pages(book)
        return len(pages)


def estimated(edition: Edition, dummy: Book, sample: Book) -> Thickness:
    """`dummy` has as many puzzles of each game as the book, and `sample` some of the real ones.

    A thicker book has a wider gutter, which can make it thicker still. So each bound is measured
    again until it calls for no wider gutter than it was measured with.
    """
    gutter_for = edition.loaded_layout().margins.gutter_for

    def measured(assumed: int) -> Thickness:
        with forks.LOCK:
            theme, pages = edition.pages(sample, more=assumed - edition.least_pages(sample))
            return _with_the_rest(edition, theme, dummy, sample, pages=len(pages))

    assumed = edition.least_pages(dummy)
    least, most = measured(assumed)
    while gutter_for(least) > gutter_for(assumed):
        assumed = least
        least, most = measured(assumed)
    with contextlib.suppress(NoRoom):  # the book may never need that gutter
        while gutter_for(most) > gutter_for(assumed):
            assumed = most
            most = max(most, measured(assumed).most)
    return Thickness(least, most)


def _with_the_rest(
    edition: Edition, theme: Theme, dummy: Book, sample: Book, pages: int
) -> Thickness:
    """The `pages` of the sample, and those of the puzzles that it lacks."""
    rest = Counter(map(_kind, dummy.puzzles)) - Counter(map(_kind, sample.puzzles))
    shares = sum(count * _share(theme, sample, kind) for kind, count in rest.items())
    own_pages = sum(
        count * _own_pages(edition, theme, sample, kind) for kind, count in rest.items()
    )
    least = pages + own_pages + (1 - _MOST_LESS) * shares
    most = pages + own_pages + (1 + _MOST_MORE) * shares
    if not edition.no_openers:
        to_lay_out = dummy.without_studies()
        levels = sum(len({p.difficulty for p in each.puzzles}) for each in to_lay_out.sections)
        most += _OPENER_PAGES * levels + _CHECKLIST_SHARE * len(to_lay_out.puzzles)
    return Thickness(math.floor(least), math.ceil(most))


def _own_pages(edition: Edition, theme: Theme, sample: Book, kind: object) -> float:
    """Those of one puzzle of this kind: a part of one, one, or two. A study's are in its share."""
    puzzle = next(each for each in sample.puzzles if _kind(each) == kind)
    if puzzle.study:
        return 0
    per_page = edition.puzzles_to_a_page
    return len(puzzles.pages(theme, [puzzle], per_page)) / per_page


def _kind(puzzle: Puzzle) -> object:
    return puzzle.game.label, puzzle.study is None


def _share(theme: Theme, sample: Book, kind: object) -> float:
    """The pages that one puzzle of this kind takes, apart from its `_own_pages`."""
    own = [puzzle for puzzle in sample.puzzles if _kind(puzzle) == kind]
    repeated = islice(cycle(own), _SET_AT_ONCE)
    book = replace(sample, sections=gather((None, puzzle) for puzzle in repeated))
    chapters = [hints.chapter(theme, book)]
    if book.studies:
        chapters.append(studies.pages(theme, book.studies))
    if theme.answers:
        chapters.append(answers.chapter(theme, book, compact=False).starting_on(LEFT))
    return sum(len(chapter) - 1 for chapter in chapters if chapter) / _SET_AT_ONCE
