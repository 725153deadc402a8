"""A section's chapters: puzzle pages, after a page that opens each level."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from fortunebook.book.model import Puzzle, Section
from fortunebook.games import get_guide
from fortunebook.games.solving import LEVELS
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import anchor, puzzles, titles
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, beside, stack
from fortunebook.typeset.engine.flow import Block, Item, Spread
from fortunebook.typeset.engine.text import linked, paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import RIGHT, Chapter, flowed

_WORTH_AN_OPENER = 3  # puzzles to a level


def chapters(theme: Theme, section: Section, named: bool) -> Iterator[Chapter]:
    """If `named`, as in a book of several games, each page names the game and its rules."""
    runs = [list(run) for _, run in groupby(section.puzzles, lambda puzzle: puzzle.difficulty)]
    levels = [LEVELS.index(run[0].difficulty) for run in runs]
    is_usual = levels == sorted(levels) and not section.title
    if not is_usual and len(section.puzzles) < _WORTH_AN_OPENER * len(runs):
        runs = [list(section.puzzles)]
    label = section.game.label.replace("'", "’") * named
    for run in runs:
        opener = flowed(theme, _opener(theme, run, section.title, label, alone=not runs[1:]))
        yield [opener[0]._replace(side=RIGHT), *opener[1:]] + [
            page._replace(head=label) for page in puzzles.pages(theme, run)
        ]


def _opener(
    theme: Theme, run: Sequence[Puzzle], title: str | None, label: str, alone: bool
) -> list[Item]:
    """What to expect, and a list on which to tick off the puzzles."""
    space, align, levels = theme.space, theme.align, titles.levels(run)
    level = run[0].difficulty if levels.lower() in LEVELS else None
    name = f"{title}: {levels.lower()}" if title and not alone else title or f"{levels} puzzles"
    width = theme.width * (0.8 if align else 1)
    style, room = theme.style("display", "title", "accent"), Box(theme.width, 0.2 * theme.height)
    parts: list[Box | float] = [
        theme.height * (0.08 if align else 0.01),
        ornaments.wheel(theme, 0.22 * theme.height, suits=False),
        2 * space,
        user_text.fitted(theme, title or levels, style, "A section's title", room, align).cast(
            Role.TITLE
        ),
        1.2 * space,
    ]
    if facts := " · ".join(filter(None, [label, title and levels])):
        parts += [
            paragraph(theme, facts, theme.style("label", "entry", "muted"), width, align),
            space,
        ]
    if level:
        words = get_guide(theme.game).LEVELS[level]
        parts += [puzzles.pips(theme, level, theme.layout.type.subheading), 2.5 * space]
        parts.append(paragraph(theme, words, theme.style("text", "text"), width, align))
    parts += [2 * space, ornaments.divider(theme, theme.width / 3), 2 * space]
    note = ", ".join(filter(None, [label, titles.numbers(run)]))
    heading = stack(parts, theme.width, align).put(
        0, 0, Anchor(anchor("opener", run[0]), name, note=note)
    )
    return [Block(heading), _checklist(theme, run)]


def _checklist(theme: Theme, run: Sequence[Puzzle]) -> Spread:
    style, muted = theme.style("label", "entry"), theme.style("label", "entry", "muted")
    rows = []
    for puzzle in run:
        page, words = anchor("puzzle", puzzle), f"*Puzzle {puzzle.number}*"
        name = stack([linked(paragraph(theme, words, style), page)], style.width("Puzzle 88888"))
        where = prose.references(theme, [prose.Reference(page, "p.")], muted)
        row = beside([ornaments.checkbox(theme, style.size), 0.6 * style.size, name, where], 0.5)
        row = prose.in_a_list(row, anchor("opener", run[0]))
        rows.append(stack([0.4 * theme.space, row, 0.4 * theme.space]))
    columns = max(1, min(int(theme.width // (1.05 * rows[0].width)), len(rows), 3))
    columns = -(-len(rows) // -(-len(rows) // columns))  # none stays empty
    rows = [stack([row], theme.width / columns, theme.align) for row in rows]
    return Spread(Box(0, 0), Box(0, 0), rows, columns)
