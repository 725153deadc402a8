"""The hints, in three separate lists, so that a reader sees no more than they ask for."""

from fortunebook.book.model import Book, Puzzle
from fortunebook.games.notation import steps
from fortunebook.typeset import prose
from fortunebook.typeset.boxes import Anchor, Box, rule, stack
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.chapters.answers import column_gap, column_width
from fortunebook.typeset.chapters.steps import step_box
from fortunebook.typeset.flow import Item, Spread
from fortunebook.typeset.text import linked, paragraph
from fortunebook.typeset.theme import Theme

TITLES = ("First hints", "Second hints", "Third hints")


def titles(book: Book) -> tuple[str, ...]:
    return TITLES[: max(len(puzzle.hints) for puzzle in book.puzzles)]


def chapter(theme: Theme, book: Book, tier: int) -> list[Item]:
    """The first, second or third hints."""
    columns = theme.layout.answers.columns
    width = column_width(theme, columns)
    entries = [_entry(theme, p, tier, width) for p in book.puzzles if len(p.hints) >= tier]
    heading = prose.chapter_heading(theme, TITLES[tier - 1])
    return [heading, Spread(Box(0, 0), Box(0, 0), entries, columns, column_gap(theme))]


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
