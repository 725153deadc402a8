"""The answer solution."""

from fortunebook.book.model import Book, Puzzle
from fortunebook.fortunes import FORTUNES
from fortunebook.games.notation import steps
from fortunebook.table import Moves, Position
from fortunebook.typeset import prose
from fortunebook.typeset.binding import Chapter, flowed, with_notes
from fortunebook.typeset.boxes import Anchor, Box, apart, panel, rule, stack
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.chapters.steps import checkpoint, step_boxes
from fortunebook.typeset.flow import Block, Spread
from fortunebook.typeset.text import paragraph
from fortunebook.typeset.theme import Theme

_COMPACT_COLUMN = 14  # ems
_LAST_STEPS = 5  # need no checkpoint
_LEGEND = (
    "A step gives the card, where it is, and where it goes; several cards move one at a time, in "
    "the order printed. Then come the cards to bank, each with its place in parentheses. Bank "
    "only those. A *!* marks the only move that does not lose."
)


def column_gap(theme: Theme) -> float:
    return 1.2 * theme.layout.type.key


def column_width(theme: Theme, columns: int) -> float:
    return (theme.width - (columns - 1) * column_gap(theme)) / columns


def chapter(theme: Theme, book: Book, compact: bool) -> Chapter:
    """Compact answers are for loose sheets, which have no guide: so they explain themselves."""
    for scaled in map(theme.scaled, (1, 0.9) if compact else (1,)):
        legend = paragraph(scaled, _LEGEND, scaled.style("label", "small"), theme.width)
        head = [
            prose.chapter_heading(scaled, "answers", "Answers"),
            *[Block(legend, keep=True)] * compact,
        ]
        answers = [_answer(scaled.of(puzzle.game), puzzle, compact) for puzzle in book.puzzles]
        *pages, last = flowed(theme, [*head, *answers])
        if 2 * len(pages) < len(answers):  # two to a page
            break
    return [*pages, last if compact else with_notes(theme, last)]


def _answer(theme: Theme, puzzle: Puzzle, compact: bool) -> Spread:
    columns, every = theme.layout.answers.columns, theme.layout.answers.checkpoint_every
    if compact:
        columns = max(1, int(theme.width // (_COMPACT_COLUMN * theme.layout.type.small)))
    width = column_width(theme, columns)
    solution = steps(theme.game, puzzle.deal, puzzle.solution, puzzle.only_moves)
    boxes = []
    for step in solution:
        boxes += step_boxes(theme, step, width, compact)
        if step.number % every == 0 and len(solution) - step.number >= _LAST_STEPS and not compact:
            boxes[-1] = stack([boxes[-1], checkpoint(theme, step, width)])
    boxes.append(_ending(theme, puzzle, width))
    mark = Anchor(
        anchor("answer", puzzle), f"Answer {puzzle.number}", 1, "", anchor("puzzle", puzzle)
    )
    heading = _heading(theme, puzzle, "").put(0, 0, mark)
    again = _heading(theme, puzzle, ", continued")
    return Spread(heading, again, boxes, columns, column_gap(theme), 2 * theme.space, not compact)


def _heading(theme: Theme, puzzle: Puzzle, after: str) -> Box:
    facts = [*filter(None, [puzzle.id]), *([] if puzzle.par is None else [f"par {puzzle.par}"])]
    back = ("puzzle on page #", anchor("puzzle", puzzle))
    muted = theme.style("label", "small", "muted")
    right = prose.references(theme, [" · ".join([*facts, ""]), back], muted, align=1)
    left = prose.numbered(theme, "Answer", puzzle.number, "subheading", after)
    line = apart(left, right, theme.width, align=0.7)
    return stack([line, rule(theme.width, theme.color("accent")), theme.space])


def _ending(theme: Theme, puzzle: Puzzle, width: float) -> Box:
    style, padding = theme.style("label", "small"), 0.5 * theme.layout.type.small
    texts = ["*All banked.* You have won."]
    if puzzle.fortune is not None:
        fortune = FORTUNES[puzzle.fortune]
        texts = [f"Your fortune: {{{fortune.number}}} *{fortune.name}*", f"_{fortune.saying}_"]
    inner = width - 2 * padding
    words = stack((paragraph(theme, text, style, inner) for text in texts), inner)
    return stack([padding / 2, panel(words, padding, theme.color("tint"))])


def example(theme: Theme, deal: Position, moves: Moves) -> Block:
    """The first steps of a game, as the answers print them."""
    padding = theme.space
    width = theme.width - 2 * padding
    rows = [
        box for step in steps(theme.game, deal, moves) for box in step_boxes(theme, step, width)
    ]
    return Block(panel(stack(rows, width), padding, None, theme.color("rule")), theme.space)
