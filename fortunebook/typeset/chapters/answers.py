"""The answers."""

from collections.abc import Iterator
from string import ascii_uppercase

from fortunebook.book.model import Book, Puzzle
from fortunebook.fortunes import FORTUNES
from fortunebook.games.notation import steps, with_short_ending
from fortunebook.games.phases import Phase, phases
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, apart, beside, panel, rule, stack
from fortunebook.typeset.engine.flow import Block, Item, Spread
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages import steps as setting
from fortunebook.typeset.pages.binding import Sided, flowed

_LAST_STEPS = 12  # need no checkpoint
_MOST_COLUMNS = 6
_LEGEND = (
    "A step gives the card, where it is, and where it goes; several cards move one at a time, in "
    "the order printed. Bank only the cards listed, from the places in parentheses. A *!* marks "
    "the only move that does not lose."
)


def chapter(whole: Theme, book: Book, compact: bool) -> Sided:
    """Compact answers are for loose sheets, which have no guide: so they explain themselves."""
    for theme in map(whole.scaled, (1, 0.92, 0.84) if compact else (1,)):
        legend = paragraph(theme, _LEGEND, theme.style("label", "small"), theme.width)
        items: list[Item] = [prose.chapter_heading(theme, "answers", "Answers")]
        items += [Block(legend, keep=True)] * compact
        items += (_answer(theme.of(each.game), each, compact) for each in book.puzzles)
        pages = flowed(theme, items)
        if 2 * (len(pages) - 1) < len(book.puzzles):  # two to a page
            break
    return Sided(flowed(theme, items, starts_left=True), pages)


def _answer(theme: Theme, puzzle: Puzzle, compact: bool) -> Spread:
    count, width = setting.columns(
        theme, _MOST_COLUMNS if compact else theme.layout.answers.columns
    )
    found = steps(theme.game, puzzle.deal, puzzle.solution, puzzle.only_moves)
    divided = [Phase("", found)] if compact else phases(theme.game, puzzle.deal, found)
    boxes = [
        *_phases(setting.close_set(theme), puzzle, divided, width),
        _ending(setting.close_set(theme), puzzle, width),
    ]
    mark = Anchor(
        anchor("answer", puzzle), f"Answer {puzzle.number}", 1, "", anchor("puzzle", puzzle)
    )
    heading = _heading(theme, puzzle, "").put(0, 0, mark)
    again = _heading(theme, puzzle, ", continued").cast(Role.ORNAMENT)
    return Spread(
        heading, again, boxes, count, setting.column_gap(theme), 1.2 * theme.space, not compact
    )


def _phases(theme: Theme, puzzle: Puzzle, divided: list[Phase], width: float) -> Iterator[Box]:
    whole = [step for phase in divided for step in phase.steps]
    *_, last = with_short_ending(theme.game, puzzle.deal, whole)
    style, every = theme.style("label_bold", "key", "accent"), theme.layout.answers.checkpoint_every
    for letter, (heading, part) in zip(ascii_uppercase, divided, strict=False):
        for step in part:
            boxes = setting.step_boxes(theme, last if step is whole[-1] else step, width)
            if heading and step is part[0]:
                words = paragraph(theme, f"{letter}\xa0·\xa0{heading}", style, width).cast(
                    Role.SUBHEADING
                )
                boxes[0] = stack([0.25 * style.size * (step.number > 1), words, 1, boxes[0]])
            yield from boxes
            if heading and step.number % every == 0 and len(whole) - step.number >= _LAST_STEPS:
                yield setting.checkpoint(theme, step, width)


def _heading(theme: Theme, puzzle: Puzzle, after: str) -> Box:
    facts = [*filter(None, [puzzle.id]), *([] if puzzle.par is None else [f"par {puzzle.par}"])]
    back = prose.Reference(anchor("puzzle", puzzle), "puzzle on page")
    muted = theme.style("label", "small", "muted")
    right = prose.references(theme, [" · ".join([*facts, ""]), back], muted, align=1)
    if right.width > theme.width:
        right = prose.references(theme, [back], muted, align=1)
    left = prose.numbered(theme, "Answer", puzzle.number, "subheading", after)
    line = apart(left, right, theme.width, align=0.7)
    return stack([line, rule(theme.width, theme.color("accent")), 0.5 * theme.space])


def _ending(theme: Theme, puzzle: Puzzle, width: float) -> Box:
    style, padding = theme.style("label", "small"), 0.35 * theme.layout.type.small
    inner, tint = width - 2 * padding, theme.color("tint")
    if puzzle.fortune is None:
        words = stack([paragraph(theme, "*All banked.* You have won.", style, inner)], inner)
    else:
        fortune, side = FORTUNES[puzzle.fortune], max(2.6 * style.size, 22)
        room = inner - side - padding
        name = paragraph(theme, f"Your fortune: *{fortune.name}*", style, room)
        top = beside(
            [ornaments.emblem(theme, fortune.number, side, tint), padding, stack([name], room)], 0.5
        )
        words = stack([top, paragraph(theme, f"_{fortune.saying}_", style, inner)], inner)
    return stack([padding, panel(words, padding, tint)])
