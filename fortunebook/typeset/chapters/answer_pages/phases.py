"""An answer's phases, each as a band across the page: its steps, and the table after them.

    A · Empty column 3                   After step 6
    1. ...        4. ...                 [a diagram ]
    2. ...        5. ...
    3. ...        6. ...

A page may end only between two bands, so a reader turns it with a table that is known to be right.
"""

import functools
import math
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from fortunebook.book.model import Puzzle
from fortunebook.games.answers import answer_words as words
from fortunebook.games.answers.notation import Step
from fortunebook.teaching import headings
from fortunebook.teaching.facts import Goal
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.engine import columns
from fortunebook.typeset.engine.boxes import TOLERANCE, Box, DoesNotFit, Role, beside, rule, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import checkpoints, steps
from fortunebook.typeset.pages.crux import crux_boxes

LEAST_CARRIED = 12  # steps, on to another page
_TALLEST_BAND = 0.72  # of a page, which may also have the headings of the chapter and the answer
# In ems
_LEAST_COLUMN = 13
_SPACE = 0.3  # around a rule, and between steps and a diagram under them
_LEAST_SAVED = 2  # for steps to go on above the diagram


class _Grid(NamedTuple):
    """The columns of a band."""

    width: float  # of each
    beside: int  # the diagram. If there are none, it stands under all of them
    above: int  # the diagram


class _Stretch(NamedTuple):
    """The steps up to a diagram: a phase, or part of a long one."""

    heading: Box | None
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
        if carried < LEAST_CARRIED and together.height <= _TALLEST_BAND * theme.height:
            boxes = [*top, together]
        else:
            boxes = [*top, bottom, *boxes]
        carried += len(stretch.steps)
    return boxes


def heading(theme: Theme, letter: str, goal: Goal, width: float) -> Box:
    text = f"{letter}\xa0{words.PHASE_MARK}\xa0{headings.heading(theme.game, goal)}"
    style = theme.style("label_bold", "key", "accent")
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
    for letter, phase in zip(ascii_uppercase, printed_steps.phases_of(puzzle), strict=False):
        own = printed[phase.steps[0].number - 1 : phase.steps[-1].number]
        count = math.ceil(len(own) / theme.layout.answers.checkpoint_every)
        length = math.ceil(len(own) / count)
        yield _Stretch(heading(theme, letter, phase.goal, width), own[:length])
        for at in range(length, len(own), length):
            yield _Stretch(None, own[at : at + length])


def _band(theme: Theme, puzzle: Puzzle, stretch: _Stretch, figure: Box, grid: _Grid) -> list[Box]:
    """One box, unless it is too tall for that."""
    boxes = [box for step in stretch.steps for box in _step(theme, puzzle, step, grid.width)]
    top = stretch.heading or Box(0, 0)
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
    """If the steps are much the taller, the last ones stand above the figure."""
    gap = steps.column_gap(theme)
    lowered = stack([_SPACE * theme.layout.type.key, figure])

    def band(above: int) -> Box:
        filled = columns.shared_out(boxes, [top.height] * grid.beside + [lowered.height] * above)
        left = stack([top, columns.side_by_side(filled[: grid.beside], grid.width, gap)])
        right = figure
        if above:
            right = stack([columns.side_by_side(filled[grid.beside :], grid.width, gap), lowered])
        return beside([stack([left], grid.beside * (grid.width + gap)), right])

    plain, around = band(above=0), band(above=grid.above)
    return around if plain.height - around.height >= _LEAST_SAVED * theme.layout.type.key else plain


def _step(theme: Theme, puzzle: Puzzle, step: Step, width: float) -> list[Box]:
    if any(action.cruxes for action in step.actions):
        boxes = crux_boxes(theme, step, printed_steps.notes_on(puzzle, step), width)
    else:
        boxes = steps.step_boxes(theme, step, width)
    if (widest := max(box.width for box in boxes)) > width + TOLERANCE:
        raise DoesNotFit.by(widest - width, "width", "a column")
    return boxes
