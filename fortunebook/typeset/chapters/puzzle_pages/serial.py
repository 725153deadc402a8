"""A serial: each issue has a puzzle with its task, a hint and the rules, and the previous answer.

An issue goes out by itself, so it names no page. All take the same number of pages: one, or else
both sides of as few leaves as will do.
"""

import contextlib
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import zip_longest
from typing import NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.language import long_date, say
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.chapters.matter import masthead
from fortunebook.typeset.chapters.puzzle_pages import puzzles, serial_parts, studies
from fortunebook.typeset.chapters.puzzle_pages.serial_parts import IssueParts
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    DoesNotFit,
    Role,
    apart,
    stack,
)
from fortunebook.typeset.engine.flow import Block, Item, as_one
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages.binding import Chapter, Page, as_pages, flowed

_ANCHOR = "issue/"  # and its number
_LEAST_SCALE = 0.85  # of the type of the rules and the answer
# Of the first page, for the puzzle: the least that can be read is tried first
_SHARES_OF_A_DEAL = (0.48, 0.6, 0.7, 0.8)
_SHARES_IN_LARGE_PRINT = (0.75,)  # of a deal, whose cards cannot shrink
_SHARES_OF_A_STUDY = (0.24, 0.36, 0.5, 0.7)
_GAP = 3  # between a study and the task beside it, in units of vertical spacing


class _Issue(NamedTuple):
    number: int
    book: Book | None  # of its puzzle alone. The last has none
    previous: Puzzle | None


class _TooLong(Exception):
    """An issue needs more pages than it was given."""


def chapters(theme: Theme, book: Book, numbers: Collection[int]) -> list[Chapter]:
    """The issues with these numbers. Each is just as it is in the whole serial."""
    theme = replace(theme, answers=False, puzzle_pages=False)
    issues = list(_issues(book))
    count = 1
    while True:
        with contextlib.suppress(_TooLong):
            made = {issue.number: _whole_issue(theme, book, issue, count) for issue in issues}
            return [pages for number, pages in made.items() if number in numbers]
        count += 2 - count % 2


def first_pages(anchors: dict[str, int]) -> dict[int, int]:
    """Where each issue starts, by its number."""
    own = (name for name in anchors if name.startswith(_ANCHOR))
    return {int(name.removeprefix(_ANCHOR)): anchors[name] for name in own}


def _issues(book: Book) -> Iterator[_Issue]:
    alone = [
        replace(book, sections=(replace(section, puzzles=(puzzle,)),))
        for section in book.sections
        for puzzle in section.puzzles
    ]
    last = max(puzzle.number for puzzle in book.puzzles) + 1
    for own, previous in zip_longest(alone, [None, *book.puzzles]):
        yield _Issue(own.puzzles[0].number if own else last, own, previous)


def _whole_issue(theme: Theme, book: Book, issue: _Issue, count: int) -> Chapter:
    """Under the masthead, and padded. Its pages are numbered from 1, if there are several."""
    make = partial(_in_the_best_way, issue=issue, count=count)
    pages = masthead.above(theme, book, make, has_introduction=False)
    if len(pages) > count:
        raise _TooLong
    pages += as_pages(theme, [Box(0, 0)] * (count - len(pages)))
    pages[0].content.put(0, 0, Anchor(f"{_ANCHOR}{issue.number}"))
    head = [say("No. {number}", number=issue.number)]
    if issue.number in theme.dates:
        head.append(long_date(theme.dates[issue.number]))
    return [
        page._replace(head=" · ".join(head), folio=str(at) if count > 1 else "")
        for at, page in enumerate(pages, 1)
    ]


def _in_the_best_way(theme: Theme, issue: _Issue, count: int) -> Chapter:
    """The type shrinks a little, and then the answer gives up its diagrams to save a leaf."""
    sizes = [1.0] if theme.is_large_print else scales(_LEAST_SCALE)
    for is_lean in (False, True) if count > 1 else (False,):
        tried = []
        for scale in sizes:
            tried.append(
                serial_parts.of_an_issue(theme.scaled(scale), issue.book, issue.previous, is_lean)
            )
            if pages := _on_whole_pages(theme, issue, tried, count):
                return pages
        for parts in tried:
            if pages := _run_on(theme, issue, parts, count):
                return pages
    raise _TooLong


def _on_whole_pages(theme: Theme, issue: _Issue, sizes: list[IssueParts], count: int) -> Chapter:
    """No part runs over from the first page. Empty, if that takes too many pages.

    The type is the last of `sizes`, but an answer on pages of its own may be in a larger one.
    """
    aside, task, rules, answer = sizes[-1]
    if not issue.book:
        pages = flowed(theme, [_headline(theme, say("The last answer")), *answer])
        return pages if len(pages) <= count else []
    if count == 1:
        return _front(theme, issue.book, aside, task + rules + answer, most=1)
    with_rules = [(task + rules, size.answer) for size in sizes]
    alone = [(task, rules + answer)]
    for under, overleaf in with_rules + alone if issue.book.studies else alone + with_rules:
        back = flowed(theme, overleaf) if overleaf else []
        if len(back) < count and (front := _front(theme, issue.book, aside, under, most=1)):
            return front + back
    return []


def _run_on(theme: Theme, issue: _Issue, parts: IssueParts, count: int) -> Chapter:
    """The parts follow the puzzle, wherever a page ends; or else it has whole pages among them."""
    aside, task, rules, answer = parts
    if not issue.book or count == 1:
        return []
    pages = _front(theme, issue.book, aside, task + rules + answer, most=count)
    if pages or count == 2:
        return pages
    pages = flowed(theme, [_top(theme, issue.book), *aside, *task, *rules])
    pages += map(Page, _puzzle(theme, issue.book.puzzles[0]))
    pages += flowed(theme, answer) if answer else []
    return pages if len(pages) <= count else []


def _front(theme: Theme, book: Book, aside: list[Block], under: list[Item], most: int) -> Chapter:
    """The puzzle takes what room the items leave it. If they run over, it takes the least."""
    (puzzle,) = book.puzzles
    top = _top(theme, book)
    words = stack([_GAP * theme.space, as_one(aside).box] if aside else [])
    width = theme.width - words.width - _GAP * theme.space if aside else theme.width

    def with_a_puzzle(box: Box) -> Chapter:
        return flowed(theme, [top, Block(apart(box, words, theme.width, align=0)), *under])

    shares = _SHARES_IN_LARGE_PRINT if theme.is_large_print else _SHARES_OF_A_DEAL
    for share in _SHARES_OF_A_STUDY if puzzle.study else shares:
        room = share * theme.height
        first, *more = with_a_puzzle(Box(width, room))
        if len(more) >= most:
            break
        if not more:
            room = max(room, words.height) + theme.height - first.content.height
        if box := _in_one_box(theme.within(width, int(room)), puzzle):
            return with_a_puzzle(box)
    return []


@lru_cache(maxsize=256)  # several ways to set an issue leave it the same room
def _in_one_box(theme: Theme, puzzle: Puzzle) -> Box | None:
    try:
        box, *facing = _puzzle(theme, puzzle)
    except DoesNotFit:
        return None
    return None if facing else box


def _top(theme: Theme, book: Book) -> Block:
    (section,) = book.sections
    names = [section.game.printed_label, titles.of_a_section(section)]
    return _headline(theme, " · ".join(filter(None, names)))


def _headline(theme: Theme, text: str) -> Block:
    style = theme.style("display", "subheading", "accent")
    rows = user_text.rows(theme, text, style, "A section's title", theme.width)
    return Block(stack([stack(rows).cast(Role.TITLE), theme.space / 2]))


def _puzzle(theme: Theme, puzzle: Puzzle) -> list[Box]:
    """Without its hints, it names no pages for them."""
    if puzzle.study:
        return [studies.alone(theme.of(puzzle.game), puzzle)]
    return [page.content for page in puzzles.pages(theme, [replace(puzzle, hints=())], 1)]
