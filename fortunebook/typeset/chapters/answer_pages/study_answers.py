"""The answer to a study: its point and key, a diagram, the line, and why each try fails."""

import functools

from fortunebook.book.model import Puzzle
from fortunebook.games.answers import answer_words as words
from fortunebook.games.diagrams import without_foundations
from fortunebook.language import say
from fortunebook.teaching.printed import texts_of_tries, why_text
from fortunebook.teaching.studies import wording
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.engine.boxes import Box, beside, stack
from fortunebook.typeset.engine.flow import ColumnRun, Item
from fortunebook.typeset.engine.text import escaped, paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.steps import (
    TALLEST_UNBROKEN,
    UNDER_COLUMNS,
    close_set,
    columns,
    in_columns,
    step_boxes,
)

# In ems of an answer's type
_LEAST_BESIDE = 13  # for the steps beside the diagram
_AFTER_THE_DIAGRAM = 1.3


def items(theme: Theme, puzzle: Puzzle, heading: Box, again: Box) -> list[Item]:
    """A bound book keeps it in view. Loose pages may end before a try, which saves many of them.

    A page ends within the line only if that is very tall.
    """
    close = close_set(theme)
    style = close.style("label", "key")
    gap = UNDER_COLUMNS * style.size
    before = 1.2 * theme.space
    idea = stack([paragraph(close, point_and_key(puzzle), style, theme.width), gap])
    picture = _at_the_point(close, puzzle)
    boxes = _beside_the_diagram(close, puzzle, idea, picture)
    if boxes is None:
        top = [idea, stack([picture, gap])] if picture.width else [idea]
        if stack([heading, *top]).height <= theme.height:
            top = [stack(top)]
        boxes = [*top, *_steps(close, puzzle), *_tries(close, puzzle)]
    is_bound = theme.layout.page.mirrored
    return [ColumnRun(heading, again, boxes, before=before, whole=is_bound, breaks_freely=True)]


def _beside_the_diagram(theme: Theme, puzzle: Puzzle, idea: Box, picture: Box) -> list[Box] | None:
    """The line and the tries stand to its right, if they have room. The first box has the win."""
    em = theme.layout.type.key
    indent = picture.width + _AFTER_THE_DIAGRAM * em if picture.width else 0
    if indent and theme.width - indent < _LEAST_BESIDE * em:
        return None
    narrow = theme.within(theme.width - indent)
    column = _steps(narrow, puzzle)
    tries = _tries(narrow, puzzle)
    while tries and stack(column).height < picture.height:
        column.append(tries.pop(0))
    win = stack([idea, beside([stack([picture], indent), stack(column)])])
    if win.height > TALLEST_UNBROKEN * theme.height:
        return None
    return [win, *(beside([indent, each]) for each in tries)]


def _steps(theme: Theme, puzzle: Puzzle) -> list[Box]:
    count, width = columns(theme, theme.layout.answers.columns)
    printed = printed_steps.of_answer(puzzle)
    boxes = [box for step in printed for box in step_boxes(theme, step, width)]
    return in_columns(theme, boxes, count, width)


def point_and_key(puzzle: Puzzle) -> str:
    """With no point, the reason is that of the key, and follows it."""
    assert puzzle.study
    key = say(words.KEY, move=wording.move_in_words(puzzle.game, puzzle.deal, puzzle.solution[0]))
    reason = escaped(why_text(puzzle.game, puzzle.study))
    if puzzle.study.point is None or not reason.strip():
        return f"*{key}* {reason}"
    return f"*{say(words.POINT)}* {reason} *{key}*"


def _at_the_point(theme: Theme, puzzle: Puzzle) -> Box:
    """An empty box if there is none. The caption comes first, to warn the reader of copies."""
    assert puzzle.study
    at = puzzle.study.point
    if at is None:
        return Box(0, 0)
    position, move = list(puzzle.deal.through(puzzle.solution))[at]
    figure = without_foundations(puzzle.game, position)._replace(marked=move.card)
    picture = diagrams.small(_for_a_diagram(theme), figure)
    *_, step = (each for each in printed_steps.of_answer(puzzle) if each.first_move <= at)
    caption = words.BEFORE_STEP if step.first_move == at else words.DURING_STEP
    style = theme.style("label_bold", "small", "accent")
    return stack(
        [paragraph(theme, say(caption, number=step.number), style, picture.width), picture]
    )


@functools.lru_cache(maxsize=64)
def _for_a_diagram(theme: Theme) -> Theme:
    sizes = theme.layout.type
    return theme.changed(type={"small": sizes.tiny, "index": sizes.key})


def _tries(theme: Theme, puzzle: Puzzle) -> list[Box]:
    """The word "Tries" stands in the margin, beside the first."""
    assert puzzle.study
    style = theme.style("label", "key")
    label = paragraph(theme, f"*{say(words.TRIES)}*", style)
    indent = label.width + 0.5 * style.size
    boxes: list[Box] = []
    for text in texts_of_tries(puzzle.game, puzzle.deal, puzzle.study.tries):
        margin = stack([] if boxes else [label], indent)
        boxes.append(beside([margin, paragraph(theme, escaped(text), style, theme.width - indent)]))
    return boxes
