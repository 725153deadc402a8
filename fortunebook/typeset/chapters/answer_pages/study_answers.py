"""The answer to a study: the key and why it works, the line, and why each try fails."""

from fortunebook.book.model import Puzzle
from fortunebook.games.answers import answer_words as words
from fortunebook.language import say
from fortunebook.teaching.printed import texts_of_tries, why_text
from fortunebook.teaching.studies import wording
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.engine.boxes import Box, beside, stack
from fortunebook.typeset.engine.columns import balanced
from fortunebook.typeset.engine.flow import ColumnRun, Item
from fortunebook.typeset.engine.text import escaped, paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.steps import close_set, column_gap, columns, step_boxes

_TALLEST_UNBROKEN = 0.5  # of a page


def items(theme: Theme, puzzle: Puzzle, heading: Box, again: Box) -> list[Item]:
    """A bound book keeps it in view. Loose pages may end before a try, which saves many of them.

    A page ends within the line only if that is very tall.
    """
    assert puzzle.study
    close = close_set(theme)
    style = close.style("label", "key")
    gap = 0.3 * style.size
    key = say(words.KEY, move=wording.move_in_words(theme.game, puzzle.deal, puzzle.solution[0]))
    reason = escaped(why_text(puzzle.game, puzzle.study))
    why = paragraph(close, f"*{key}* {reason}", style, theme.width)
    count, width = columns(theme, theme.layout.answers.columns)
    printed = printed_steps.of_answer(puzzle)
    line = [box for step in printed for box in step_boxes(close, step, width)]
    texts = texts_of_tries(puzzle.game, puzzle.deal, puzzle.study.tries)
    tries = [_try(close, escaped(text), is_first=at == 0) for at, text in enumerate(texts)]

    before = 1.2 * theme.space
    in_columns = balanced(line, count, width, column_gap(theme), stack(line).height)
    win = stack([why, gap, in_columns, gap])
    if win.height <= _TALLEST_UNBROKEN * theme.height:
        is_bound = theme.layout.page.mirrored
        run = ColumnRun(heading, again, [win, *tries], before=before, breaks_freely=True)
        return [run._replace(whole=is_bound)]
    top = stack([heading, why, gap])
    return [
        ColumnRun(
            top, again, line, columns=count, gap=column_gap(theme), before=before, whole=True
        ),
        ColumnRun(Box(0, 0), again, tries, before=gap),
    ]


def _try(theme: Theme, text: str, is_first: bool) -> Box:
    """The word "Tries" stands in the margin, beside the first."""
    style = theme.style("label", "key")
    label = paragraph(theme, f"*{say(words.TRIES)}*", style)
    indent = label.width + 0.5 * style.size
    margin = stack([label] if is_first else [], indent)
    return beside([margin, paragraph(theme, text, style, theme.width - indent)])
