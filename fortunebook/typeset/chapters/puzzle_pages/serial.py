"""A serial: each issue has a puzzle with its task, a hint and the rules, and the previous answer.

An issue goes out by itself, so it names no page. All take the same number of pages: one, or else
both sides of as few leaves as will do.
"""

import contextlib
import functools
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.games import get_guide, get_study_guide
from fortunebook.games.answers.notation import ONLY_MOVE_MARK
from fortunebook.language import long_date, say
from fortunebook.teaching.printed import hint_text
from fortunebook.teaching.studies.facts import Key
from fortunebook.teaching.studies.themes import theme_named
from fortunebook.typeset.chapters import tasks, titles
from fortunebook.typeset.chapters.answer_pages import answers
from fortunebook.typeset.chapters.guides import guide
from fortunebook.typeset.chapters.matter import masthead
from fortunebook.typeset.chapters.puzzle_pages import lessons, puzzles, studies
from fortunebook.typeset.chapters.puzzle_pages.openers import Opener
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    DoesNotFit,
    Role,
    apart,
    first_that_fits,
    stack,
    upside_down,
)
from fortunebook.typeset.engine.flow import Block, ColumnRun, Item, kept_together
from fortunebook.typeset.engine.text import escaped, paragraph
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import prose, steps
from fortunebook.typeset.pages.binding import Chapter, Page, as_pages, flowed

_ANCHOR = "issue/"  # and its number
_LEAST_SCALE = 0.85  # of the type of the rules and the answer
# Of the first page, for the puzzle: the least that can be read is tried first
_SHARES_OF_A_DEAL = (0.48, 0.6, 0.7, 0.8)
_SHARES_IN_LARGE_PRINT = (0.75,)  # of a deal, whose cards cannot shrink
_SHARES_OF_A_STUDY = (0.24, 0.36, 0.5, 0.7)
_WIDE_PAGE = 450  # points of text area, from which a study has its task beside it
_ASIDE = 0.42  # of that width, for the task
_GAP = 3  # between the two, in units of vertical spacing
_LEAST_COLUMN = 20  # of the rules, in ems


class _Issue(NamedTuple):
    number: int
    book: Book | None  # of its puzzle alone. The last has none
    previous: Puzzle | None


class _Parts(NamedTuple):
    """What an issue has besides its puzzle."""

    aside: list[Block]  # the task, if it stands beside the puzzle
    task: list[Block]  # if it stands under it
    rules: list[Item]
    answer: list[Item]


class _TooLong(DoesNotFit):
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
            tried.append(_parts(theme.scaled(scale), issue, is_lean))
            if pages := _on_whole_pages(theme, issue, tried, count):
                return pages
        for parts in tried:
            if pages := _run_on(theme, issue, parts, count):
                return pages
    raise _TooLong


def _parts(theme: Theme, issue: _Issue, is_lean: bool) -> _Parts:
    answer = _answer(theme, issue.previous, is_lean) if issue.previous else []
    if not issue.book:
        return _Parts(aside=[], task=[], rules=[], answer=answer)
    (puzzle,) = issue.book.puzzles
    own = theme.of(puzzle.game)
    rules = first_that_fits(partial(_rules, own, issue.book), ways=(2, 1))
    if _has_room_beside(theme, puzzle):
        return _Parts(_task(own, puzzle, _ASIDE * theme.width), [], rules, answer)
    return _Parts([], _task(own, puzzle, theme.width), rules, answer)


def _has_room_beside(theme: Theme, puzzle: Puzzle) -> bool:
    return puzzle.study is not None and theme.width >= _WIDE_PAGE and not theme.is_large_print


def _on_whole_pages(theme: Theme, issue: _Issue, sizes: list[_Parts], count: int) -> Chapter:
    """No part runs over from the first page. Empty, if that takes too many pages.

    The type is the last of `sizes`, but an answer on pages of its own may be in a larger one.
    """
    aside, task, rules, answer = sizes[-1]
    if not issue.book:
        pages = flowed(theme, [_headline(theme, say("The last answer")), *answer])
        return pages if len(pages) <= count else []
    if count == 1:
        return _front(theme, issue.book, aside, [*task, *rules, *answer], most=1)
    with_rules = [([*task, *rules], size.answer) for size in sizes]
    alone = [([*task], [*rules, *answer])]
    for under, overleaf in with_rules + alone if issue.book.studies else alone + with_rules:
        back = flowed(theme, overleaf) if overleaf else []
        if len(back) < count and (front := _front(theme, issue.book, aside, under, most=1)):
            return front + back
    return []


def _run_on(theme: Theme, issue: _Issue, parts: _Parts, count: int) -> Chapter:
    """The parts follow the puzzle, wherever a page ends; or else it has whole pages among them."""
    aside, task, rules, answer = parts
    if not issue.book or count == 1:
        return []
    pages = _front(theme, issue.book, aside, [*task, *rules, *answer], most=count)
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
    words = stack([_GAP * theme.space, prose.as_one(aside).box] if aside else [])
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
        if box := _in_one_box(theme.scaled(1, (width, int(room))), puzzle):
            return with_a_puzzle(box)
    return []


@functools.lru_cache(maxsize=256)  # several ways to set an issue leave it the same room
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


def _task(theme: Theme, puzzle: Puzzle, width: float) -> list[Block]:
    """With the lesson of a course's chapter, and the first hint upside down."""
    sentences = [*tasks.of_a_puzzle(puzzle), say("The answer is in the next issue.")]
    if theme.site_url:
        sentences.append(say("Scan the *QR code* for this puzzle's web page."))
    text = [prose.run_in(say("Your task"), " ".join(sentences))]
    if puzzle.chapter:
        idea = theme_named(puzzle.game, puzzle.chapter)
        text.append(prose.run_in(say(idea.title), say(idea.lesson)))
    if puzzle.is_drill:
        text.append(lessons.what_follows(Opener([puzzle], name="")))
    close = steps.close_set(theme)
    style = close.style("label", "key")
    boxes = [paragraph(close, each, style, width) for each in text]
    hinted = [(say("Hint"), puzzle)]
    if puzzle.twin:
        hinted.append((say("Hint for (b)"), puzzle.twin.puzzle))
    for title, each in hinted:
        if hint := _first_hint(each):
            words = prose.run_in(title, hint)
            boxes.append(upside_down(paragraph(close, words, style, width)))
    return [Block(box, before=0.7 * theme.space) for box in boxes]


def _first_hint(puzzle: Puzzle) -> str:
    """Unless it gives part of the answer, as it may if the hints before it have been cut."""
    if not puzzle.hints or puzzle.hints[0].moves or puzzle.hints[0].topic == Key.topic:
        return ""
    return escaped(hint_text(puzzle.game, puzzle.hints[0]))


def _rules(full_size: Theme, book: Book, most_columns: int) -> list[Item]:
    """In the size of an answer's type."""
    game = full_size.game
    if book.studies:
        text = get_study_guide(game).rules(full_size.french)
    else:
        scope = guide.scope_of(full_size, book, has_cut_outs=False)
        text = get_guide(game).in_brief(scope, full_size.french)
    theme = _in_small_type(full_size)
    count, width = steps.columns(theme, most_columns, least_ems=_LEAST_COLUMN)
    gap = steps.column_gap(theme)
    column = theme.scaled(1, (width - gap if count > 1 else width, theme.height))
    groups = kept_together([block for part in text for block in prose.blocks(column, [part])])
    boxes = [stack([group[0].before, prose.as_one(group).box]) for group in groups]
    heading = prose.subheading(theme, say("The rules in brief")).box
    before = 1.2 * full_size.space
    return [ColumnRun(heading, Box(0, 0), boxes, count, gap, before, breaks_freely=True)]


def _in_small_type(theme: Theme) -> Theme:
    sizes = theme.layout.type
    return steps.close_set(theme).changed(type={"text": sizes.key, "subheading": sizes.text})


def _answer(theme: Theme, previous: Puzzle, is_lean: bool) -> list[Item]:
    small = _in_small_type(theme)
    title = say("The previous issue: {game}", game=previous.game.printed_label)
    notation = [
        say("A numbered step gives a card, where it is, and where it goes."),
        say("A dash joins the first card of a series to the last."),
        say("Bank only what a step names."),
    ]
    if previous.study or previous.only_moves:
        notation.append(
            say("A *{mark}* marks the only card that can move without losing.", mark=ONLY_MOVE_MARK)
        )
    words = paragraph(small, " ".join(notation), small.style("text", "text"), theme.width)
    heading = prose.subheading(small, title)._replace(before=1.2 * theme.space)
    first, *others = answers.items_of(theme, previous, is_lean)
    return [heading, Block(words, keep=True), first._replace(before=theme.space / 2), *others]
