"""An answer's phases, each as a band across the page: its steps, and the table after them.

    A · Empty column 3                   After step 6
    1. ...        4. ...                 [a diagram ]
    2. ...        5. ...
    3. ...        6. ...

A page ends between two bands, so a reader turns it with a table that is known to be right. Only a
band that is nearly as tall as a page, as in large print, is divided.
"""

import functools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fortunebook.book.model import Puzzle
from fortunebook.games.answers import answer_words as words
from fortunebook.games.answers.notation import Step
from fortunebook.language import say
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.engine import columns
from fortunebook.typeset.engine.boxes import Box, Role, beside, rule, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import checkpoints, steps
from fortunebook.typeset.pages.crux import crux_boxes

_LEAST_CARRIED = 12  # steps, on to another page
_LEAST_ABOVE = 2  # steps, in a column above the diagram: one is overlooked
_TALLEST_BAND = 0.72  # of a page, which may also have the headings of the chapter and the answer
# In ems
_LEAST_COLUMN = 13
_SPACE = 0.3  # around a rule, and between steps and a diagram under them
_LEAST_SAVED = 1  # by one more column above the diagram


class _Grid(NamedTuple):
    """The columns of a band."""

    width: float  # of each
    beside: int  # the diagram. If there are none, it stands under all of them
    above: int  # the diagram


class _Stretch(NamedTuple):
    """The steps up to a diagram: a phase, or part of a long one."""

    heading: Box
    steps: Sequence[Step]


def bands(theme: Theme, puzzle: Puzzle, ending: Box) -> list[Box]:
    """The last has the `ending` in place of a diagram, and enough steps to be worth a page."""
    theme = steps.close_set(theme)
    grid = _grid(theme)
    *earlier, last = _stretches(theme, puzzle)
    boxes = _band(theme, puzzle, last, ending, grid)
    carried = len(last.steps)
    for stretch in reversed(earlier):
        figure = checkpoints.checkpoint(theme, stretch.steps[-1])
        *top, bottom = _band(theme, puzzle, stretch, figure, grid)
        space = _SPACE * theme.layout.type.key
        bottom = stack([bottom, space, rule(theme.width, theme.color("rule")), space])
        together = stack([bottom, *boxes])
        if carried < _LEAST_CARRIED and together.height <= _TALLEST_BAND * theme.height:
            boxes = [*top, together]
        else:
            boxes = [*top, bottom, *boxes]
        carried += len(stretch.steps)
    return boxes


def lean_bands(theme: Theme, puzzle: Puzzle, ending: Box) -> list[Box]:
    """With no diagrams, so that the steps have the whole width."""
    theme = steps.close_set(theme)
    count, width = steps.columns(theme, theme.layout.answers.columns)
    grid = _Grid(width, beside=0, above=count)
    *earlier, last = _stretches(theme, puzzle)
    boxes = [box for each in earlier for box in _band(theme, puzzle, each, Box(0, 0), grid)]
    return [*boxes, *_band(theme, puzzle, last, ending, grid)]


def heading(theme: Theme, letter: str, aim: str, width: float) -> Box:
    style = theme.style("label_bold", "key", "accent")
    text = f"{letter}\xa0{words.PHASE_MARK}\xa0{aim}"
    return paragraph(theme, text, style, width).cast(Role.SUBHEADING)


@functools.lru_cache(maxsize=64)
def _grid(theme: Theme) -> _Grid:
    """On a wide page the columns share what the diagram leaves. On others it spans some of them."""
    gap = steps.column_gap(theme)
    most = theme.layout.answers.columns
    figure_width = checkpoints.width(theme)
    room = theme.width - figure_width  # for the columns beside it, each with its gap
    fitting = min(int(room // (_LEAST_COLUMN * theme.layout.type.key + gap)), most)
    if fitting > 1:
        width = room / fitting - gap
        return _Grid(width, beside=fitting, above=int(fitting < most and width <= figure_width))
    count, width = steps.columns(theme, most)
    fitting = int(room // (width + gap))
    return _Grid(width, beside=fitting, above=count - fitting)


def _stretches(theme: Theme, puzzle: Puzzle) -> Iterator[_Stretch]:
    printed = printed_steps.of_answer(puzzle)
    grid = _grid(theme)
    width = grid.beside * grid.width or theme.width
    allowed = theme.layout.answers.checkpoint_every
    longest = min(allowed, theme.game.checkpoint_every or allowed)
    for letter, aim, which in printed_steps.lettered_phases(puzzle):
        own = printed[which]
        count = math.ceil(len(own) / longest)
        length = math.ceil(len(own) / count)
        for at in range(0, len(own), length):
            yield _Stretch(heading(theme, letter, aim, width), own[at : at + length])
            aim = say(words.PHASE_CONTINUED)


def _band(theme: Theme, puzzle: Puzzle, stretch: _Stretch, figure: Box, grid: _Grid) -> list[Box]:
    """One box, unless it is too tall for that."""
    boxes = [box for step in stretch.steps for box in _step(theme, puzzle, step, grid.width)]
    columns.require_width(boxes, grid.width)
    top = stretch.heading
    if grid.beside:
        whole = _beside_the_figure(theme, top, boxes, figure, grid)
        if whole.height <= _TALLEST_BAND * theme.height:
            return [whole]
    first, *others = steps.in_columns(theme, boxes, grid.beside or grid.above, grid.width)
    *parts, last = [stack([top, first]), *others]
    with_figure = stack([last, figure])
    if with_figure.height <= _TALLEST_BAND * theme.height:
        return [*parts, with_figure]
    return [*parts, last, figure]


def _beside_the_figure(theme: Theme, top: Box, boxes: list[Box], figure: Box, grid: _Grid) -> Box:
    """The last steps stand above the figure, if that saves room and none would be alone there."""
    em = theme.layout.type.key
    gap = steps.column_gap(theme)
    lowered = stack([_SPACE * em, figure])
    best = None
    for count in range(grid.above + 1):
        filled = columns.shared_out(boxes, [top.height] * grid.beside + [lowered.height] * count)
        left, above = filled[: grid.beside], filled[grid.beside :]
        if any(len(column) < _LEAST_ABOVE for column in above):
            break
        on_the_left = stack([top, columns.side_by_side(left, grid.width, gap)])
        on_the_right = figure
        if above:
            on_the_right = stack([columns.side_by_side(above, grid.width, gap), lowered])
        band = beside([stack([on_the_left], grid.beside * (grid.width + gap)), on_the_right])
        if best is None or band.height <= best.height - _LEAST_SAVED * em:
            best = band
    assert best
    return best


def _step(theme: Theme, puzzle: Puzzle, step: Step, width: float) -> list[Box]:
    if any(action.cruxes for action in step.actions):
        return crux_boxes(theme, step, printed_steps.notes_on(puzzle, step), width)
    return steps.step_boxes(theme, step, width)
