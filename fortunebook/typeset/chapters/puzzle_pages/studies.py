"""Pages of studies, several to a page, as in a book of chess problems."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from fortunebook.book.model import Puzzle, Section
from fortunebook.games.definition import LEVELS
from fortunebook.language import say, say_plural
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters import anchor, levels, titles
from fortunebook.typeset.chapters.puzzle_pages import puzzle_parts, scoring
from fortunebook.typeset.engine.boxes import (
    TOLERANCE,
    Anchor,
    Box,
    DoesNotFit,
    Role,
    beside,
    first_that_fits,
    stack,
)
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, Page
from fortunebook.typeset.pages.tiles import Tiles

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
    title = section.title or say_plural("A study", "Studies", len(run))
    heading = prose.chapter_heading(theme, anchor("opener", run[0]), title, titles.numbers(run)).box
    found = pages(theme, run, most, heading=heading)
    head = section.game.printed_title if named else ""
    return [page._replace(head=head) for page in found]


def pages(
    theme: Theme,
    run: Sequence[Puzzle],
    most: int | None,
    on_sheets: bool = False,
    heading: Box | None = None,
) -> Chapter:
    """Studies of one game. Each page takes as many as it has room for, up to `most`."""
    marks = _level_marks(run) if heading else {}
    grids = _grids(theme, most or MOST_TO_A_PAGE, on_sheets)
    found: Chapter = []
    while run:
        above: list[Box | float] = [heading, theme.space] if heading and not found else []
        foot = puzzle_parts.where_to_look(theme, run[0], with_hints=not on_sheets, for_a_page=True)
        height = theme.height - stack([*above, foot]).height
        grid, count = first_that_fits(partial(_in_grid, theme, run, height), grids)
        for puzzle in run[:count]:
            if puzzle.number in marks:
                grid.put(0, 0, marks[puzzle.number])
        found.append(Page(stack([*above, grid, foot])))
        run = run[count:]
    return found


def _level_marks(run: Sequence[Puzzle]) -> dict[int, Anchor]:
    """For the contents, by the number of each level's first study, if levels rise over pages."""
    groups = [list(same) for _, same in groupby(run, lambda puzzle: puzzle.difficulty)]
    ranks = [LEVELS.index(group[0].difficulty) for group in groups]
    if ranks != sorted(ranks) or len(groups) == 1 or min(map(len, groups)) < MOST_TO_A_PAGE:
        return {}
    return {
        group[0].number: Anchor(
            anchor("level", group[0]),
            bookmark=say(levels.STUDY_TITLES[group[0].difficulty]),
            note=titles.numbers(group),
        )
        for group in groups
    }


def _grids(theme: Theme, most: int, on_sheets: bool) -> list[_Grid]:
    """The fullest first. The type shrinks only for a study that has a page to itself.

    A sheet gives up its blanks last of all.
    """
    has_room_for_two = theme.width >= 2 * _LEAST_WIDTH * theme.layout.type.key
    grids = [_Grid(2, 3), _Grid(2, 2)] if has_room_for_two else []
    grids += [_Grid(1, 3), _Grid(1, 2), *(_Grid(1, 1, scale) for scale in scales())]
    grids = [grid for grid in grids if grid.across * grid.down <= most]
    if on_sheets:
        return [grid._replace(has_blanks=True) for grid in grids] + grids
    return grids


def _in_grid(theme: Theme, run: Sequence[Puzzle], height: float, grid: _Grid) -> tuple[Box, int]:
    """A page with the first studies of a run, and how many they are."""
    gap_across = 5 * theme.space
    gap_down = theme.space if theme.tight else 1.5 * theme.space
    if grid.has_blanks:  # they part the rows well enough
        gap_down /= 3
    tiles = Tiles(
        (theme.width, height - gap_down), (grid.across, grid.down), (gap_across, gap_down)
    )
    cell = theme.scaled(grid.scale, (tiles.width, tiles.height))
    shown = [study(cell.of(each.game), each, grid.has_blanks) for each in run[: tiles.count]]
    return stack([*tiles.pages(shown), gap_down]), len(shown)


def study(theme: Theme, puzzle: Puzzle, has_blanks: bool) -> Box:
    """The diagram takes whatever height the head and the blanks leave."""
    head = stack([_head(theme, puzzle), 0.3 * theme.space])
    foot = stack([0.3 * theme.space, scoring.blanks(theme, puzzle)] if has_blanks else [])
    figure = puzzle_parts.diagram(puzzle, is_lean=True)
    widest = _MOST_CARD_ROOM * theme.layout.type.key * figure.width
    area = (min(theme.width, widest), theme.height - head.height - foot.height)
    picture = diagrams.diagram(theme.scaled(1, area), figure, most_height=area[1])
    box = stack([head, picture, foot], align=0.5)
    if box.height > theme.height + TOLERANCE:
        raise DoesNotFit(f"a study needs {box.height - theme.height:.0f} pt more height")
    if box.width > theme.width + TOLERANCE:
        raise DoesNotFit(f"a study needs {box.width - theme.width:.0f} pt more width")
    return box.put(0, 0, puzzle_parts.mark(puzzle))


def _head(theme: Theme, puzzle: Puzzle) -> Box:
    assert puzzle.par is not None
    style = theme.style("label", "small")
    gap = 0.7 * style.size
    facts: list[Box | float] = [
        levels.pips(theme, puzzle.difficulty, 0.75 * style.size),
        0.3 * style.size,
        paragraph(theme, levels.label([puzzle]), style),
        gap,
        paragraph(theme, say("Par {par}", par=puzzle.par), theme.style("label_bold", "small")),
    ]
    if puzzle.id:
        facts += [gap, paragraph(theme, puzzle.id, theme.style("label", "small", "muted"))]
    title = prose.numbered_heading(theme, titles.STUDY, puzzle.number, "text")
    line = prose.head_line(theme, title, beside(facts, align=0.5).cast(Role.PARAGRAPH))
    return stack([line, puzzle_parts.date(theme, puzzle)])
