"""The hints, in three separate lists, so that a reader sees no more than they ask for."""

import re

from fortunebook.book.model import Book, Puzzle
from fortunebook.language import say, say_plural
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.printed import hint_text
from fortunebook.typeset.chapters import anchor, printed_steps, titles
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, beside, rule, stack
from fortunebook.typeset.engine.flow import ColumnRun, Item
from fortunebook.typeset.engine.text import escaped, linked, paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose, steps
from fortunebook.typeset.pages.binding import Chapter, flowed

_RUNGS = (1, 2, 3)
_LEAST_ROOM = 0.2  # the share of a page that a list needs to begin on
_LEAST_COLUMN = 17  # ems
_LEAST_TOGETHER = 3  # an entry's words, and its first two steps
_TALLEST_ENTRY = 0.2  # of the page; a taller one may break


def chapter(theme: Theme, book: Book) -> Chapter:
    items: list[Item] = []
    # A study's hints are so short that a glance would take in the next, so each list has a page.
    room = 1 if book.studies else _LEAST_ROOM
    most_columns = 2 if book.without_studies().puzzles else 3
    widest = _of_a_twin(88) if any(puzzle.twin for puzzle in book.puzzles) else "88"
    for rung in _RUNGS:
        hinted = {name: each for name, each in _by_name(book).items() if len(each.hints) >= rung}
        if not hinted:
            continue
        hints = [puzzle.hints[rung - 1] for puzzle in hinted.values()]
        count, width = _columns(theme, hints, most_columns)
        entries = {
            name: _entry(theme.of(puzzle.game), puzzle, name, rung, width, widest)
            for name, puzzle in hinted.items()
        }
        heading = prose.chapter_heading(
            theme, f"hints/{rung}", _title(rung, len(hinted)), room=room
        )
        items += [heading._replace(before=2 * theme.space), _in_columns(theme, entries, count)]
    return flowed(theme, items) if items else []


def _by_name(book: Book) -> dict[str, Puzzle]:
    """A twin has entries of its own, so that no hint for its study gives it away."""
    found = {}
    for puzzle in book.puzzles:
        found[str(puzzle.number)] = puzzle
        if puzzle.twin:
            found[_of_a_twin(puzzle.number)] = puzzle.twin.puzzle
    return found


def _of_a_twin(number: int) -> str:
    # Translators: the twin of a study, in a list of hints.
    return say("{number}b", number=number)


def _title(rung: int, count: int) -> str:
    if rung == 1:
        return say_plural("First hint", "First hints", count)
    if rung == 2:
        return say_plural("Second hint", "Second hints", count)
    return say_plural("Third hint", "Third hints", count)


def _in_columns(theme: Theme, entries: dict[str, list[Box]], count: int) -> ColumnRun:
    """A page that starts within an entry says whose it is."""
    style = theme.style("label_bold", "key", "accent")
    again_before = {
        part: paragraph(theme, say(titles.CONTINUED, number=number), style).cast(Role.ORNAMENT)
        for number, parts in entries.items()
        for part in parts[1:]
    }
    nothing = Box(0, 0)
    boxes = [part for parts in entries.values() for part in parts]
    gap = steps.column_gap(theme)
    return ColumnRun(nothing, nothing, boxes, columns=count, gap=gap, again_before=again_before)


def _columns(theme: Theme, hints: list[Hint], most: int) -> tuple[int, float]:
    """How many, and how wide. A list that is mostly moves has the columns of an answer."""
    if 2 * sum(hint.kind == "opening" for hint in hints) > len(hints):
        return steps.columns(theme, theme.layout.answers.columns)
    return steps.columns(theme, most, least_ems=_LEAST_COLUMN)


def _entry(
    theme: Theme, puzzle: Puzzle, name: str, rung: int, width: float, widest: str
) -> list[Box]:
    """The puzzle's number, with the hint beside it. One box, unless that would be very tall.

    All names that are no wider than `widest` get the same room.
    """
    theme = steps.close_set(theme, steps.LEADING if theme.is_large_print else steps.CLOSER_LEADING)
    hint = puzzle.hints[rung - 1]
    bold = theme.style("label_bold", "key", "accent")
    number = linked(paragraph(theme, name, bold), anchor("puzzle", puzzle))
    indent = max(bold.width(widest), number.width) + 0.6 * bold.size
    room = width - indent - 0.5 * bold.size
    words = escaped(hint_text(puzzle.game, hint))
    words = re.sub(r" (?=\d)", "\xa0", words)  # a column keeps its number
    text = paragraph(theme, words, theme.style("label", "key"), room)
    head = beside([number, indent - number.width, text]).cast(Role.PARAGRAPH)
    above: list[Box | float] = [0.4 * bold.size]
    if hint.moves:  # or the puzzle's number is lost among those of the steps
        above += [rule(width, theme.color("rule")), 0.2 * bold.size]
    parts = [stack([*above, head])]
    if name == str(puzzle.number):
        parts[0].put(0, 0, Anchor(anchor(f"hint {rung}", puzzle)))
    for step in printed_steps.of_hint(puzzle, rung):
        parts += steps.step_boxes(theme, step, width)
    whole = stack(parts)
    if whole.height <= _TALLEST_ENTRY * theme.height:
        return [whole]
    return [stack(parts[:_LEAST_TOGETHER]), *parts[_LEAST_TOGETHER:]]
