"""The hints, in three separate lists, so that a reader sees no more than they ask for."""

from collections.abc import Iterator

from fortunebook.book.model import Book, Puzzle
from fortunebook.games.notation import steps
from fortunebook.typeset import prose
from fortunebook.typeset.binding import Chapter, flowed, with_notes
from fortunebook.typeset.boxes import Anchor, Box, rule, stack
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.chapters.answers import column_gap, column_width
from fortunebook.typeset.chapters.steps import step_boxes
from fortunebook.typeset.flow import Spread
from fortunebook.typeset.text import linked, paragraph
from fortunebook.typeset.theme import Theme

_TITLES = ("First hints", "Second hints", "Third hints")


def chapters(theme: Theme, book: Book) -> Iterator[Chapter]:
    columns = theme.layout.answers.columns
    width = column_width(theme, columns)
    for tier, title in enumerate(_TITLES, 1):
        hinted = [puzzle for puzzle in book.puzzles if len(puzzle.hints) >= tier]
        if entries := [
            box for each in hinted for box in _entry(theme.of(each.game), each, tier, width)
        ]:
            spread = Spread(Box(0, 0), Box(0, 0), entries, columns, column_gap(theme))
            pages = flowed(theme, [prose.chapter_heading(theme, f"hints/{tier}", title), spread])
            yield [with_notes(theme, page) for page in pages]


def _entry(theme: Theme, puzzle: Puzzle, tier: int, width: float) -> list[Box]:
    """One box, unless that would be too tall for a page."""
    hint, muted = puzzle.hints[tier - 1], theme.style("label", "small", "muted")
    name = paragraph(theme, f"Puzzle {puzzle.number}", theme.style("label_bold", "key", "accent"))
    onward = [("Answer: page #", anchor("answer", puzzle))] * theme.answers
    if tier < len(puzzle.hints):
        onward = [("Next hint: page #", anchor(f"hint {tier + 1}", puzzle))]
    text = paragraph(theme, hint.text, theme.style("label", "key"), width)
    head = stack([0.6 * theme.space, linked(name, anchor("puzzle", puzzle)), text])
    shown = steps(theme.game, puzzle.deal, puzzle.solution[: hint.moves])
    parts = [
        head.put(0, 0, Anchor(anchor(f"hint {tier}", puzzle))),
        *(box for step in shown for box in step_boxes(theme, step, width)),
        stack(
            [
                prose.references(theme, onward, muted),
                0.6 * theme.space,
                rule(width, theme.color("rule")),
            ]
        ),
    ]
    return parts if (whole := stack(parts)).height > 0.6 * theme.height else [whole]
