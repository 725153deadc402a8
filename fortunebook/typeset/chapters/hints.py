"""The hints, in three separate lists, so that a reader sees no more than they ask for."""

from collections.abc import Iterator

from fortunebook.book.model import Book, Puzzle
from fortunebook.games.notation import steps
from fortunebook.typeset import prose
from fortunebook.typeset.binding import Chapter, flowed, with_notes
from fortunebook.typeset.boxes import Anchor, Box, rule, stack
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.chapters.answers import column_gap, column_width
from fortunebook.typeset.chapters.steps import step_box
from fortunebook.typeset.flow import Spread
from fortunebook.typeset.text import linked, paragraph
from fortunebook.typeset.theme import Theme

_TITLES = ("First hints", "Second hints", "Third hints")


def chapters(theme: Theme, book: Book) -> Iterator[Chapter]:
    columns = theme.layout.answers.columns
    width = column_width(theme, columns)
    for tier, title in enumerate(_TITLES, 1):
        hinted = [puzzle for puzzle in book.puzzles if len(puzzle.hints) >= tier]
        if entries := [_entry(theme.of(puzzle.game), puzzle, tier, width) for puzzle in hinted]:
            spread = Spread(Box(0, 0), Box(0, 0), entries, columns, column_gap(theme))
            pages = flowed(theme, [prose.chapter_heading(theme, f"hints/{tier}", title), spread])
            yield [with_notes(theme, page) for page in pages]


def _entry(theme: Theme, puzzle: Puzzle, tier: int, width: float) -> Box:
    hint = puzzle.hints[tier - 1]
    name = paragraph(theme, f"Puzzle {puzzle.number}", theme.style("label_bold", "key", "accent"))
    if tier < len(puzzle.hints):
        onward = ("Next hint: page #", anchor(f"hint {tier + 1}", puzzle))
    else:
        onward = ("Answer: page #", anchor("answer", puzzle))
    shown = steps(theme.game, puzzle.deal, puzzle.solution[: hint.moves])
    box = stack(
        [
            0.6 * theme.space,
            linked(name, anchor("puzzle", puzzle)),
            paragraph(theme, hint.text, theme.style("label", "key"), width),
            *(step_box(theme, step, width) for step in shown),
            prose.references(theme, [onward], theme.style("label", "small", "muted")),
            0.6 * theme.space,
            rule(width, theme.color("rule")),
        ]
    )
    return box.put(0, 0, Anchor(anchor(f"hint {tier}", puzzle)))
