"""Puzzle pages, and the page that opens each level."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from fortunebook.book.model import Puzzle, Section
from fortunebook.cards import MAJORS
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_drawing, get_guide
from fortunebook.games.content import Exhibit
from fortunebook.games.solving import LEVELS
from fortunebook.typeset import diagrams, grids, ornaments, prose
from fortunebook.typeset.binding import Chapter, Page, flowed
from fortunebook.typeset.boxes import (
    Anchor,
    Box,
    DoesNotFit,
    Role,
    apart,
    beside,
    panel,
    rule,
    stack,
)
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.flow import Block, Item, Spread
from fortunebook.typeset.text import linked, paragraph
from fortunebook.typeset.theme import Theme

_TRIES = 5


def chapters(theme: Theme, section: Section) -> Iterator[Chapter]:
    for level, run in groupby(section.puzzles, lambda puzzle: puzzle.difficulty):
        puzzles = list(run)
        pages = [page(theme, puzzle, with_hints=True) for puzzle in puzzles]
        yield flowed(theme, _opener(theme, level, puzzles)) + pages


def _pips(theme: Theme, level: str, side: float) -> Box:
    return ornaments.pips(theme, LEVELS.index(level) + 1, len(LEVELS), side)


def _opener(theme: Theme, level: str, puzzles: Sequence[Puzzle]) -> list[Item]:
    """What to expect, and a list on which to tick off the level's puzzles."""
    space, text = theme.space, theme.style("text", "text")
    words, title = get_guide(theme.game).LEVELS[level], theme.style("display", "title", "accent")
    first, last = puzzles[0].number, puzzles[-1].number
    span = f"(nos. {first}–{last})" if len(puzzles) > 1 else f"(no. {first})"
    heading = stack(
        [
            theme.height * (0.1 if theme.align else 0.02),
            ornaments.wheel(theme, 0.24 * theme.height, suits=False),
            2 * space,
            paragraph(theme, level.capitalize(), title).cast(Role.HEADING),
            _pips(theme, level, theme.layout.type.subheading),
            2.5 * space,
            paragraph(theme, words, text, theme.width * (0.72 if theme.align else 1), theme.align),
            2 * space,
            ornaments.divider(theme, theme.width / 3),
            2 * space,
        ],
        theme.width,
        theme.align,
    ).put(0, 0, Anchor(anchor("opener", puzzles[0]), f"{level.capitalize()} puzzles", note=span))
    style, muted = theme.style("label", "key"), theme.style("label", "key", "muted")
    rows = []
    for puzzle in puzzles:
        page, words = anchor("puzzle", puzzle), f"*Puzzle {puzzle.number}*"
        name = stack([linked(paragraph(theme, words, style), page)], style.width("Puzzle 8888"))
        where = prose.references(theme, [("p. #", page)], muted)
        row = beside([ornaments.checkbox(theme, style.size), 0.6 * style.size, name, where], 0.5)
        rows.append(stack([0.4 * space, row, 0.4 * space]))
    columns = max(1, min(int(theme.width // (1.08 * rows[0].width)), len(rows), 3))
    width = theme.width / columns
    rows = [stack([row], width, theme.align) for row in rows]
    return [Block(heading, keep=True), Spread(Box(0, 0), Box(0, 0), rows, columns)]


def page(theme: Theme, puzzle: Puzzle, with_hints: bool) -> Page:
    """The diagram takes whatever height the rest leaves."""
    theme, drawing = theme.of(puzzle.game), get_drawing(puzzle.game)
    space = theme.space * (0.5 if theme.tight else 1)
    head, foot = _head(theme, puzzle), _foot(theme, puzzle, with_hints)
    exhibits = drawing.exhibits(theme.game, puzzle.deal, puzzle.open_stock)
    tables = [_exhibit(theme, exhibit) for exhibit in exhibits]
    fixed = head.height + foot.height + sum(table.height for table in tables)
    gaps = len(tables) + 2
    room = theme.height - fixed - gaps * space
    picture = diagrams.diagram(theme, drawing.diagram(theme.game, puzzle.deal), room)
    if picture.height > room:
        raise DoesNotFit(f"a puzzle page needs {picture.height - room:.0f} pt more height")
    space += (room - picture.height) / gaps
    box = stack([head, *(part for each in (picture, *tables, foot) for part in (space, each))])
    return Page(box.put(0, 0, Anchor(anchor("puzzle", puzzle), f"Puzzle {puzzle.number}", 1)))


def _head(theme: Theme, puzzle: Puzzle) -> Box:
    style = theme.style("label", "key")
    title = prose.numbered(theme, "Puzzle", puzzle.number, "heading")
    facts: list[Box | float] = [
        _pips(theme, puzzle.difficulty, 0.85 * style.size),
        0.3 * style.size,
        paragraph(theme, f"*{puzzle.difficulty.capitalize()}*", style),
    ]
    for name, value in (("Par", puzzle.par), ("ID", puzzle.id)):
        facts += [] if value is None else [style.size, paragraph(theme, f"{name} {value}", style)]
    line = apart(title, beside(facts, align=0.5), theme.width, align=0.7)
    parts: list[Box | float] = [line, rule(theme.width, theme.color("accent"))]
    if puzzle.challenge and puzzle.fortune is not None:
        card, name = MAJORS[puzzle.fortune], FORTUNES[puzzle.fortune].name
        goal = f"*Goal:* win, with {card.tag} *{name}* as your fortune."
        inner = theme.width - 6
        words = stack([paragraph(theme, goal, style, inner)], inner, theme.align)
        parts += [3, panel(words, 3 if not theme.tight else 1, theme.color("tint"))]
    return stack(parts)


def _exhibit(theme: Theme, exhibit: Exhibit) -> Box:
    caption, style = f"*{exhibit.title}.* {exhibit.caption}", theme.style("label", "small")
    padding = theme.space * (0.12 if theme.tight else exhibit.padding)
    tables = (stack([3, grids.grid(theme, grid, theme.width, padding)]) for grid in exhibit.grids)
    return stack([paragraph(theme, caption, style, theme.width), *tables])


def _foot(theme: Theme, puzzle: Puzzle, with_hints: bool) -> Box:
    """A place to record tries and the fortune won, and where to find help."""
    style = theme.style("label", "small")
    side, gap = 1.1 * style.size, 0.45 * style.size
    record: list[Box | float] = [paragraph(theme, "*Tries*", style), gap]
    record += [part for _ in range(_TRIES) for part in (ornaments.checkbox(theme, side), gap)]
    labels = [paragraph(theme, f"*{blank}*", style) for blank in get_guide(theme.game).RECORD]
    left = theme.width - beside(record).width - sum(label.width + 3 * gap for label in labels)
    for label, share in zip(labels, (0.3, 0.7), strict=True):
        line = stack([side, rule(max(share * left, side), theme.color("rule"))])
        record += [2 * gap, label, gap, line]

    muted = theme.style("label", "small", "muted")
    help_ = prose.references(theme, [("Answer: page #", anchor("answer", puzzle))], muted, align=1)
    hints = Box(0, 0)
    if with_hints and puzzle.hints:
        *rest, last = (anchor(f"hint {at + 1}", puzzle) for at in range(len(puzzle.hints)))
        parts = [*(("#,", each) for each in rest), ("#", last)]
        hints = prose.references(theme, ["Hints: pages", *parts], muted)
    space = theme.space * (0.1 if theme.tight else 0.8)
    return stack([beside(record, align=0.5), space, apart(hints, help_, theme.width)])
