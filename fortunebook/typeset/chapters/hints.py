"""The hints, in three separate lists, so that a reader sees no more than they ask for."""

from fortunebook.book.model import Book, Puzzle
from fortunebook.games import notation
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, beside, stack
from fortunebook.typeset.engine.flow import Item, Spread
from fortunebook.typeset.engine.text import linked, paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose, steps
from fortunebook.typeset.pages.binding import Chapter, flowed

_TITLES = ("First hints", "Second hints", "Third hints")
_LEAST_COLUMN = 17  # ems


def chapter(theme: Theme, book: Book) -> Chapter:
    count, width = steps.columns(theme, 2, _LEAST_COLUMN)
    items: list[Item] = []
    for tier, title in enumerate(_TITLES, 1):
        hinted = [puzzle for puzzle in book.puzzles if len(puzzle.hints) >= tier]
        if entries := [
            box for each in hinted for box in _entry(theme.of(each.game), each, tier, width)
        ]:
            items.append(prose.chapter_heading(theme, f"hints/{tier}", title)._replace(room=0.3))
            items.append(Spread(Box(0, 0), Box(0, 0), entries, count, steps.column_gap(theme)))
    return flowed(theme, items) if items else []


def _entry(theme: Theme, puzzle: Puzzle, tier: int, width: float) -> list[Box]:
    """The puzzle's number, with the hint beside it. One box, unless that would be very tall."""
    theme, hint = steps.close_set(theme), puzzle.hints[tier - 1]
    bold = theme.style("label_bold", "key", "accent")
    number = linked(paragraph(theme, str(puzzle.number), bold), anchor("puzzle", puzzle))
    indent = max(bold.width("88"), number.width) + 0.6 * bold.size
    room = width - indent - 0.5 * bold.size
    text = paragraph(theme, hint.text, theme.style("label", "key"), room)
    head = beside([number, indent - number.width, text]).cast(Role.PARAGRAPH)
    shown = notation.steps(theme.game, puzzle.deal, puzzle.solution[: hint.moves])
    parts = [
        stack([0.5 * bold.size, head]).put(0, 0, Anchor(anchor(f"hint {tier}", puzzle))),
        *(beside([indent, box]) for step in shown for box in steps.step_boxes(theme, step, room)),
    ]
    return parts if (whole := stack(parts)).height > 0.4 * theme.height else [whole]
