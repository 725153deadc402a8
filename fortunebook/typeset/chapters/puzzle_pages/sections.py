"""A section's chapters: puzzle pages, with or without a page that opens each level."""

import math
from collections.abc import Iterator, Sequence

from fortunebook.book.model import Puzzle, Section
from fortunebook.language import say
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import anchor, levels, titles
from fortunebook.typeset.chapters.puzzle_pages import puzzles
from fortunebook.typeset.chapters.puzzle_pages.openers import Opener
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, beside, stack
from fortunebook.typeset.engine.flow import Block, ColumnRun
from fortunebook.typeset.engine.text import linked, paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import RIGHT, Chapter, flowed

_MOST_COLUMNS = 3  # of the checklist
_WIDEST_NUMBER = 88888  # of a puzzle there


def chapters(
    theme: Theme,
    section: Section,
    openers: Sequence[Opener],
    named: bool,
    per_page: int,
    has_openers: bool,
) -> Iterator[Chapter]:
    """If `named`, as in a book of several games, each page names the game and its rules.

    Without openers, levels may share a page. The contents still list them, and the running head
    has the section's title.
    """
    label = section.game.printed_label if named else ""
    marks = {}
    for opener in openers:
        run = opener.puzzles
        mark = Anchor(anchor("opener", run[0]), opener.heading, note=titles.numbers(run))
        marks[run[0].number] = mark
        if has_openers:
            top = _opener(theme, opener, _under_the_heading(opener, label))
            first, *more = flowed(theme, [Block(top.put(0, 0, mark)), _checklist(theme, run)])
            head = opener.running_head(named)
            pages = [page._replace(head=head) for page in puzzles.pages(theme, run, per_page)]
            yield [first._replace(side=RIGHT, head=head), *more, *pages]
    if not has_openers:
        head = " · ".join(filter(None, [section.title, label]))
        pages = puzzles.pages(theme, section.puzzles, per_page, marks=marks)
        yield [page._replace(head=head) for page in pages]


def _under_the_heading(opener: Opener, label: str) -> list[str]:
    """The game and the levels, where the heading may not say them."""
    lines = [label] if label and label not in opener.details else []
    if opener.name != levels.title_of_puzzles(opener.puzzles):
        lines.append(levels.label(opener.puzzles))
    return lines


def _opener(theme: Theme, opener: Opener, under_the_heading: list[str]) -> Box:
    """The heading, and what to expect."""
    run = opener.puzzles
    space = theme.space
    align = theme.align
    width = 0.8 * theme.width if align else theme.width
    style = theme.style("display", "title", "accent")
    room = Box(theme.width, 0.2 * theme.height)
    title = user_text.fitted(theme, opener.heading, style, "A section's title", room, align)
    parts: list[Box | float] = [
        theme.height * (0.08 if align else 0.01),
        ornaments.wheel(theme, 0.22 * theme.height, suits=False),
        2 * space,
        title.cast(Role.TITLE),
        1.2 * space,
    ]
    if under_the_heading:
        muted = theme.style("label", "entry", "muted")
        parts += [paragraph(theme, " · ".join(under_the_heading), muted, width, align), space]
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
