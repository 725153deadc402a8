"""Pages of studies, several to a page, as in a book of chess problems."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from fortunebook.book.model import Puzzle, Twin
from fortunebook.games.definition import LEVELS
from fortunebook.language import say, say_plural
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters import anchor, levels, titles
from fortunebook.typeset.chapters.puzzle_pages import codes, puzzle_parts, scoring
from fortunebook.typeset.chapters.puzzle_pages.openers import Opener
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    Role,
    apart,
    beside,
    first_that_fits,
    require_room,
    spaced,
    stack,
)
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, Page

MOST_TO_A_PAGE = 6
_LEAST_WIDTH = 22  # of a study beside another, in ems of an answer's type
_MOST_CARD_ROOM = 4  # across, for each card of a diagram, in the same ems
_GAP_ACROSS = 5  # in units of vertical spacing
_MOST_GAP_DOWN = 6  # likewise


class _Grid(NamedTuple):
    """One way to share out a page."""

    across: int
    down: int
    scale: float = 1  # of the type
    has_blanks: bool = False  # for a club's score
    may_narrow: bool = True  # the cards
    address_is_aside: bool = False  # beside the diagram, where it takes no line of the foot


def chapter(theme: Theme, opener: Opener, named: bool, most: int | None) -> Chapter:
    """If `named`, as in a book of several games, each page names the game."""
    heading = heading_of(theme, opener).box
    found = pages(theme, opener.puzzles, most, heading=heading, marks=_level_marks(opener))
    return [page._replace(head=opener.running_head(named)) for page in found]


def heading_of(theme: Theme, opener: Opener) -> Block:
    run = opener.puzzles
    name = anchor("opener", run[0])
    return prose.chapter_heading(theme, name, opener.heading, titles.numbers(run))


def pages(
    theme: Theme,
    run: Sequence[Puzzle],
    most: int | None,
    for_a_club: bool = False,
    heading: Box | None = None,
    marks: dict[int, Anchor] | None = None,
) -> Chapter:
    """Studies of one game. Each page takes as many as it has room for, up to `most`.

    `marks` are for the contents, by the number of the study at which each stands.
    """
    grids = _grids(theme, most or MOST_TO_A_PAGE, for_a_club)
    found: Chapter = []
    while run:
        above: list[Box | float] = [heading, theme.space] if heading and not found else []
        foot = Box(0, 0)
        if not for_a_club:
            foot = puzzle_parts.where_to_look(theme, run[0], for_a_page=True)
        height = theme.height - stack([*above, foot]).height
        shown = run
        if theme.site_url and theme.is_large_print:  # codes narrow its cards, so more might fit
            plain = replace(theme, site_url=None)
            _, count = first_that_fits(partial(_in_grid, plain, run, height), grids)
            shown = run[:count]
        grid, count = first_that_fits(partial(_in_grid, theme, shown, height), grids)
        for puzzle in run[:count]:
            if marks and puzzle.number in marks:
                grid.put(0, 0, marks[puzzle.number])
        found.append(Page(stack([*above, grid, height - grid.height, foot])))
        run = run[count:]
    return found


def _level_marks(opener: Opener) -> dict[int, Anchor]:
    """By the number of each level's first study, if levels rise over pages."""
    groups = [list(same) for _, same in groupby(opener.puzzles, lambda puzzle: puzzle.difficulty)]
    ranks = [LEVELS.index(group[0].difficulty) for group in groups]
    if ranks != sorted(ranks) or len(groups) == 1 or min(map(len, groups)) < MOST_TO_A_PAGE:
        return {}
    return {
        group[0].number: Anchor(
            anchor("level", group[0]),
            bookmark=opener.with_details(say(levels.STUDY_TITLES[group[0].difficulty])),
            note=titles.numbers(group),
        )
        for group in groups
    }


def _grids(theme: Theme, most: int, for_a_club: bool) -> list[_Grid]:
    """The fullest first. The type shrinks only for a study that has a page to itself.

    So do the cards, in large print. A club's sheet gives up its blanks last of all.
    """
    has_room_for_two = theme.width >= 2 * _LEAST_WIDTH * theme.layout.type.key
    grids = [_Grid(2, 3), _Grid(2, 2)] if has_room_for_two else []
    grids += [_Grid(1, 3), _Grid(1, 2)]
    if theme.is_large_print:
        grids = [grid._replace(may_narrow=False) for grid in (*grids, _Grid(1, 1))]
    grids += [_Grid(1, 1, scale) for scale in scales()]
    grids = [grid for grid in grids if grid.across * grid.down <= most]
    if theme.site_url:
        grids = [way for grid in grids for way in (grid, grid._replace(address_is_aside=True))]
    if for_a_club:
        return [grid._replace(has_blanks=True) for grid in grids] + grids
    return grids


def alone(theme: Theme, puzzle: Puzzle) -> Box:
    (row,) = _rows(theme, [puzzle], _Grid(1, 1), theme.height)
    return row


def _in_grid(theme: Theme, run: Sequence[Puzzle], height: float, grid: _Grid) -> tuple[Box, int]:
    """A page with the first studies of a run, and how many they are."""
    least_gap = theme.space if theme.tight else 1.5 * theme.space
    if grid.has_blanks:  # they part the rows well enough
        least_gap /= 3
    shown = run[: grid.across * grid.down]
    count = len(range(0, len(shown), grid.across))
    rows = _rows(theme, shown, grid, height - count * least_gap)
    spare = height - sum(row.height for row in rows)
    gap = min(spare / count, _MOST_GAP_DOWN * theme.space)
    return stack(spaced(rows, gap)), len(shown)


def _rows(theme: Theme, shown: Sequence[Puzzle], grid: _Grid, height: float) -> list[Box]:
    """They are at most so high together. All their cards have one size: the largest that fits."""
    gap = _GAP_ACROSS * theme.space
    width = (theme.width + gap) / grid.across - gap
    cell = theme.scaled(grid.scale, (width, height))
    heads = _heads(cell, shown)
    feet = [_foot(cell, puzzle, grid) for puzzle in shown]
    code_of = codes.over_its_address if grid.address_is_aside else codes.to_scan
    asides = [code_of(cell, puzzle) for puzzle in shown]
    room = width - max(aside.width for aside in asides)
    figures = [puzzle_parts.diagram(puzzle, is_lean=True) for puzzle in shown]
    widest = _MOST_CARD_ROOM * cell.layout.type.key * max(figure.width for figure in figures)
    starts = range(0, len(shown), grid.across)

    def height_with(pictures: Sequence[Box]) -> float:
        each = [
            head.height + max(picture.height, aside.height) + foot.height
            for head, picture, aside, foot in zip(heads, pictures, asides, feet, strict=True)
        ]
        return sum(max(each[at : at + grid.across]) for at in starts)

    pictures = diagrams.of_one_size(
        cell.within(min(room, widest), height),
        figures,
        fits=lambda pictures: height_with(pictures) <= height,
        may_narrow=grid.may_narrow,
    )
    if theme.site_url:
        pictures = [
            _with_aside(stack([picture], room, align=0.5), aside, width)
            for picture, aside in zip(pictures, asides, strict=True)
        ]
    boxes = [
        stack(parts, width, align=0.5).put(0, 0, puzzle_parts.mark(puzzle))
        for puzzle, *parts in zip(shown, heads, pictures, feet, strict=True)
    ]
    rows = [beside(spaced(boxes[at : at + grid.across], gap)) for at in starts]
    require_room(stack(rows), theme.width, height, "a study")
    return rows


def _with_aside(picture: Box, aside: Box, width: float) -> Box:
    """At its lower right. A picture that is the lower of the two stays at the top."""
    under = max(aside.height - picture.height, 0)
    return beside([stack([picture, under], width - aside.width), aside], align=1)


def _heads(theme: Theme, shown: Sequence[Puzzle]) -> list[Box]:
    """If the line of one has no room for its ID, then every ID stands under the rule."""
    style = theme.style("label", "tiny", "muted")
    gap = 0.7 * theme.layout.type.small
    parts = [
        (
            prose.numbered_heading(theme, titles.message_for(puzzle), puzzle.number, "text"),
            _facts(theme, puzzle, gap),
            paragraph(theme, puzzle.id, style) if puzzle.id else Box(0, 0),
        )
        for puzzle in shown
    ]
    is_one_line = all(beside(spaced(each, gap)).width + gap <= theme.width for each in parts)
    heads = []
    for puzzle, (title, facts, name) in zip(shown, parts, strict=True):
        under = puzzle_parts.date(theme, puzzle)
        if name.width and is_one_line:
            facts = beside([facts, gap, name], align=0.6)
        elif name.width:
            under = apart(under, name, theme.width, align=0)
        line = prose.head_line(theme, title, facts.cast(Role.PARAGRAPH))
        heads.append(stack([line, under, 0.2 * theme.space]))
    return heads


def _facts(theme: Theme, puzzle: Puzzle, gap: float) -> Box:
    """A drill has no level."""
    assert puzzle.par is not None
    words = say_plural("Par {par}", "Par {par}", puzzle.par, par=puzzle.par)
    par = paragraph(theme, words, theme.style("label_bold", "small"))
    if puzzle.is_drill:
        return par
    style = theme.style("label", "small")
    pips = levels.pips(theme, puzzle.difficulty, 0.75 * style.size)
    level = paragraph(theme, levels.label([puzzle]), style)
    return beside([pips, 0.3 * style.size, level, gap, par], align=0.5)


def _foot(theme: Theme, puzzle: Puzzle, grid: _Grid) -> Box:
    """A twin is scored as a study of its own, and so has its own blanks."""
    gap = 0.3 * theme.space
    address = Box(0, 0) if grid.address_is_aside else codes.to_type(theme, puzzle, "tiny")
    parts: list[Box | float] = [stack([address], theme.width, align=1)]
    if grid.has_blanks:
        parts += [gap, scoring.blanks(theme, puzzle)]
    if puzzle.twin:
        twin = paragraph(
            theme, twin_in_words(puzzle.twin), theme.style("label", "key"), theme.width
        )
        if grid.has_blanks:
            parts += [gap, twin, gap, scoring.blanks(theme, puzzle.twin.puzzle)]
        elif twin.width + gap + address.width < theme.width:
            parts = [gap, apart(twin, address, theme.width, align=0)]
        else:
            parts += [gap, twin]
    return stack(parts, theme.width)


def twin_in_words(twin: Twin) -> str:
    par = twin.puzzle.par
    assert par is not None
    one, other = twin.swap
    return say_plural(
        "*(b)* swap {one} and {other} · *Par\xa0{par}*",
        "*(b)* swap {one} and {other} · *Par\xa0{par}*",
        par,
        one=one,
        other=other,
        par=par,
    )
