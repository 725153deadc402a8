"""Pages of studies, several to a page, as in a book of chess problems."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from fortunebook.book.model import Puzzle, Section
from fortunebook.english import curled, plural
from fortunebook.games import get_drawing
from fortunebook.games.referee import LEVELS
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters import anchor, puzzle_parts, scoring, titles
from fortunebook.typeset.engine.boxes import (
    TOLERANCE,
    Anchor,
    Box,
    DoesNotFit,
    Role,
    apart,
    beside,
    rule,
    stack,
)
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, Page

MOST_TO_A_PAGE = 6
_LEAST_WIDTH = 22  # of a study beside another, in ems of an answer's type
_MOST_CARD_ROOM = 4  # across, for each card of a diagram, in the same ems


class _Grid(NamedTuple):
    """One way to share out a page."""

    across: int
    down: int
    scale: float = 1  # of the type
    has_blanks: bool = False  # for a club's score


def chapter(theme: Theme, section: Section, named: bool, most: int | None) -> Chapter:
    """If `named`, as in a book of several games, each page names the game."""
    run = section.puzzles
    title = section.title or plural(len(run), "A study", "Studies")
    heading = prose.chapter_heading(theme, anchor("opener", run[0]), title, titles.numbers(run)).box
    found = pages(theme, run, most or MOST_TO_A_PAGE, heading=heading)
    head = curled(section.game.title) if named else ""
    return [page._replace(head=head) for page in found]


def pages(
    theme: Theme,
    run: Sequence[Puzzle],
    most: int = MOST_TO_A_PAGE,
    on_sheets: bool = False,
    heading: Box | None = None,
) -> Chapter:
    """Studies of one game. Each page takes as many as it has room for, up to `most`."""
    marks = _level_marks(run) if heading else {}
    found: Chapter = []
    while run:
        above: list[Box | float] = [heading, theme.space] if heading and not found else []
        foot = _where_to_look(theme, run[0], with_hints=not on_sheets)
        height = theme.height - stack([*above, foot]).height
        grid, count = _fullest(theme, run, height, _grids(theme, most, on_sheets))
        for puzzle in run[:count]:
            if puzzle.number in marks:
                grid.put(0, 0, marks[puzzle.number])
        found.append(Page(stack([*above, grid, foot])))
        run = run[count:]
    return found


def _level_marks(run: Sequence[Puzzle]) -> dict[int, Anchor]:
    """For the contents, by the number of each level's first study, if levels rise over pages."""
    levels = [list(same) for _, same in groupby(run, lambda puzzle: puzzle.difficulty)]
    ranks = [LEVELS.index(level[0].difficulty) for level in levels]
    if ranks != sorted(ranks) or len(levels) == 1 or min(map(len, levels)) < MOST_TO_A_PAGE:
        return {}
    return {
        level[0].number: Anchor(
            anchor("level", level[0]),
            bookmark=f"{titles.levels(level)} studies",
            note=titles.numbers(level),
        )
        for level in levels
    }


def _grids(theme: Theme, most: int, on_sheets: bool) -> list[_Grid]:
    """The fullest first. The type shrinks only for a study that has a page to itself.

    A sheet gives up its blanks last of all.
    """
    has_room_for_two = theme.width >= 2 * _LEAST_WIDTH * theme.layout.type.key
    grids = [_Grid(2, 3), _Grid(2, 2)] if has_room_for_two else []
    grids += [_Grid(1, 3), _Grid(1, 2), *(_Grid(1, 1, scale) for scale in SCALES)]
    grids = [grid for grid in grids if grid.across * grid.down <= most]
    if on_sheets:
        return [grid._replace(has_blanks=True) for grid in grids] + grids
    return grids


def _fullest(
    theme: Theme, run: Sequence[Puzzle], height: float, grids: list[_Grid]
) -> tuple[Box, int]:
    """The first studies of a run in the fullest grid that fits, and how many they are."""
    *others, last = grids
    for grid in others:
        try:
            return _in_grid(theme, run, height, grid)
        except DoesNotFit:
            continue
    return _in_grid(theme, run, height, last)


def _in_grid(theme: Theme, run: Sequence[Puzzle], height: float, grid: _Grid) -> tuple[Box, int]:
    gap_across = 5 * theme.space
    gap_down = theme.space if theme.tight else 1.5 * theme.space
    if grid.has_blanks:  # they part the rows well enough
        gap_down /= 3
    width = (theme.width + gap_across) / grid.across - gap_across
    row_height = height / grid.down
    shown = run[: grid.across * grid.down]
    page = Box(theme.width, height)
    for at, puzzle in enumerate(shown):
        row, column = divmod(at, grid.across)
        cell = theme.of(puzzle.game).scaled(grid.scale, (width, row_height - gap_down))
        box = study(cell, puzzle, grid.has_blanks)
        page.put(column * (width + gap_across), row * row_height, box)
    return page, len(shown)


def study(theme: Theme, puzzle: Puzzle, has_blanks: bool) -> Box:
    """The diagram takes whatever height the head and the blanks leave."""
    head = stack([_head(theme, puzzle), 0.3 * theme.space])
    foot = stack([0.3 * theme.space, scoring.blanks(theme, puzzle)] if has_blanks else [])
    figure = get_drawing(puzzle.game).study_diagram(puzzle.game, puzzle.deal)
    widest = _MOST_CARD_ROOM * theme.layout.type.key * figure.width
    area = (min(theme.width, widest), theme.height - head.height - foot.height)
    picture = diagrams.diagram(theme.scaled(1, area), figure, most_height=area[1])
    box = stack([head, picture, foot], align=0.5)
    if box.height > theme.height + TOLERANCE:
        raise DoesNotFit(f"a study needs {box.height - theme.height:.0f} pt more height")
    if box.width > theme.width + TOLERANCE:
        raise DoesNotFit(f"a study needs {box.width - theme.width:.0f} pt more width")
    mark = Anchor(anchor("puzzle", puzzle), bookmark=f"Study {puzzle.number}", level=1)
    return box.put(0, 0, mark)


def _head(theme: Theme, puzzle: Puzzle) -> Box:
    style = theme.style("label", "small")
    gap = 0.7 * style.size
    facts: list[Box | float] = [
        puzzle_parts.pips(theme, puzzle.difficulty, 0.75 * style.size),
        0.3 * style.size,
        paragraph(theme, puzzle.difficulty.capitalize(), style),
        gap,
        paragraph(theme, f"*Par {puzzle.par}*", style),
    ]
    if puzzle.id:
        facts += [gap, paragraph(theme, puzzle.id, theme.style("label", "small", "muted"))]
    title = prose.numbered(theme, "Study", puzzle.number, "text")
    line = apart(title, beside(facts, align=0.5).cast(Role.PARAGRAPH), theme.width, align=0.7)
    return stack([line, rule(theme.width, theme.color("accent")), puzzle_parts.date(theme, puzzle)])


def _where_to_look(theme: Theme, first: Puzzle, with_hints: bool) -> Box:
    """Where the hints and the answers of a page begin."""
    muted = theme.style("label", "small", "muted")
    hints = answers = Box(0, 0)
    if with_hints and first.hints:
        anchors = [anchor(f"hint {at + 1}", first) for at in range(len(first.hints))]
        hints = prose.page_list(theme, anchors, muted, label="Hints: from")
    if theme.answers:
        page = prose.Reference(anchor("answer", first), before="Answers: from page")
        answers = prose.references(theme, [page], muted, align=1)
    return apart(hints, answers, theme.width)
