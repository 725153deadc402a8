"""A section's chapters: puzzle pages, with or without a page that opens each level."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from fortunebook.book.model import Puzzle, Section
from fortunebook.games.definition import LEVELS
from fortunebook.language import say
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import anchor, levels, titles
from fortunebook.typeset.chapters.puzzle_pages import puzzles
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, beside, stack
from fortunebook.typeset.engine.flow import Block, ColumnRun
from fortunebook.typeset.engine.text import linked, paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import RIGHT, Chapter, flowed

_WORTH_AN_OPENER = 3  # puzzles to a level
_MOST_LEVELS_NAMED = 2  # in a title, which must fit a running head
_MOST_COLUMNS = 3  # of the checklist
_WIDEST_NUMBER = 88888  # of a puzzle there


class _Names(NamedTuple):
    """What a run of puzzles is called."""

    title: str  # on its opener
    under_title: list[str]
    in_contents: str


def chapters(
    theme: Theme, section: Section, named: bool, per_page: int, has_openers: bool
) -> Iterator[Chapter]:
    """If `named`, as in a book of several games, each page names the game and its rules.

    Without openers, levels may share a page. The contents still list them, and the running head
    has the section's title.
    """
    runs = _runs(section, named)
    label = section.game.printed_label if named else ""
    marks = {}
    for run in runs:
        names = _names(run, section.title, label, is_whole_section=len(runs) == 1)
        mark = Anchor(anchor("opener", run[0]), names.in_contents, note=titles.numbers(run))
        marks[run[0].number] = mark
        if has_openers:
            opener = _opener(theme, run, names).put(0, 0, mark)
            first, *more = flowed(theme, [Block(opener), _checklist(theme, run)])
            pages = [page._replace(head=label) for page in puzzles.pages(theme, run, per_page)]
            yield [first._replace(side=RIGHT), *more, *pages]
    if not has_openers:
        head = " · ".join(filter(None, [section.title, label]))
        pages = puzzles.pages(theme, section.puzzles, per_page, marks=marks)
        yield [page._replace(head=head) for page in pages]


def _runs(section: Section, is_one_of_several: bool) -> list[list[Puzzle]]:
    """The puzzles under each opener: a level's, unless a part of a book has too few of each."""
    runs = [list(run) for _, run in groupby(section.puzzles, lambda puzzle: puzzle.difficulty)]
    ranks = [LEVELS.index(run[0].difficulty) for run in runs]
    is_usual = ranks == sorted(ranks) and not section.title and not is_one_of_several
    if is_usual or len(section.puzzles) >= _WORTH_AN_OPENER * len(runs):
        return runs
    return [list(section.puzzles)]


def _names(run: Sequence[Puzzle], title: str | None, label: str, is_whole_section: bool) -> _Names:
    game = [label] if label else []
    if title:
        in_contents = title
        if not is_whole_section:
            in_contents = say("{title}: {levels}", title=title, levels=levels.names(run))
        return _Names(title, [*game, levels.label(run)], in_contents)
    if len({puzzle.difficulty for puzzle in run}) <= _MOST_LEVELS_NAMED:
        return _Names(levels.label(run), game, in_contents=levels.title_of_puzzles(run))
    if label:  # "Mixed" would seem to speak of the games
        return _Names(label, [levels.label(run)], in_contents=say("Puzzles"))
    # Translators: puzzles of many levels.
    return _Names(say("Mixed"), [], in_contents=say("Mixed puzzles"))


def _opener(theme: Theme, run: Sequence[Puzzle], names: _Names) -> Box:
    """The title, and what to expect."""
    space = theme.space
    align = theme.align
    width = 0.8 * theme.width if align else theme.width
    style = theme.style("display", "title", "accent")
    room = Box(theme.width, 0.2 * theme.height)
    title = user_text.fitted(theme, names.title, style, "A section's title", room, align)
    parts: list[Box | float] = [
        theme.height * (0.08 if align else 0.01),
        ornaments.wheel(theme, 0.22 * theme.height, suits=False),
        2 * space,
        title.cast(Role.TITLE),
        1.2 * space,
    ]
    if names.under_title:
        muted = theme.style("label", "entry", "muted")
        parts += [paragraph(theme, " · ".join(names.under_title), muted, width, align), space]
    level = run[0].difficulty
    if all(puzzle.difficulty == level for puzzle in run):
        parts += [levels.pips(theme, level, theme.layout.type.subheading), 2.5 * space]
        words = levels.what_to_expect(theme.game, level, run)
        parts.append(paragraph(theme, words, theme.style("text", "text"), width, align))
    parts += [2 * space, ornaments.divider(theme, theme.width / 3), 2 * space]
    return stack(parts, theme.width, align)


def _checklist(theme: Theme, run: Sequence[Puzzle]) -> ColumnRun:
    """A list on which to tick off the puzzles."""
    rows = [_checklist_row(theme, puzzle, whole=anchor("opener", run[0])) for puzzle in run]
    fitting = int(theme.width // (1.05 * rows[0].width))  # with a little room between them
    per_column = math.ceil(len(rows) / max(1, min(fitting, _MOST_COLUMNS)))
    columns = math.ceil(len(rows) / per_column)  # so that none stays empty
    rows = [stack([row], theme.width / columns, theme.align) for row in rows]
    return ColumnRun(heading=Box(0, 0), again=Box(0, 0), boxes=rows, columns=columns)


def _checklist_row(theme: Theme, puzzle: Puzzle, whole: str) -> Box:
    style = theme.style("label", "entry")
    page = anchor("puzzle", puzzle)
    heading = titles.of_a_puzzle(puzzle)
    link = linked(paragraph(theme, heading, theme.style("label_bold", "entry")), page)
    name = stack([link], style.width(say(titles.PUZZLE, number=_WIDEST_NUMBER)))
    muted = theme.style("label", "entry", "muted")
    where = prose.page_reference(theme, page, lambda number: say("p. {page}", page=number), muted)
    row = beside([ornaments.checkbox(theme, style.size), 0.6 * style.size, name, where], align=0.5)
    return stack([0.4 * theme.space, prose.in_a_list(row, whole), 0.4 * theme.space])
