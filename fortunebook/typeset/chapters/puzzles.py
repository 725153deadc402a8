"""Puzzle pages."""

from collections.abc import Sequence

from fortunebook.book.model import Puzzle
from fortunebook.cards import MAJORS
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_drawing, get_guide
from fortunebook.games.content import Diagram, Exhibit
from fortunebook.games.solving import LEVELS
from fortunebook.typeset.art import diagrams, grids, ornaments
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.engine.boxes import (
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
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Page

_TRIES = 5
_SHARES = {1: (1, 1), 2: (1, 2), 4: (2, 2)}  # of a page, across and down


def pips(theme: Theme, level: str, side: float) -> Box:
    return ornaments.pips(theme, LEVELS.index(level) + 1, len(LEVELS), side)


def pages(theme: Theme, run: Sequence[Puzzle], per_page: int = 1, hints: bool = True) -> list[Page]:
    """Puzzles of one game. The type shrinks until each fits its share of a page."""
    across, down = _SHARES[per_page]
    gap = (3 if across > 1 else 2) * theme.space
    area = ((theme.width + gap) / across - gap, (theme.height + gap) / down - gap)
    attempts = [(scale, False) for scale in SCALES[:6] if per_page == 1]
    attempts += [(scale, True) for scale in SCALES[4 if across > 1 else 0 :]]
    served: dict[object, int] = {}  # the attempt that served the last puzzle of each kind
    boxes = []
    for puzzle in run:
        kind = (puzzle.challenge, puzzle.open_stock)
        for at in range(served.get(kind, 0), len(attempts)):
            scale, is_lean = attempts[at]
            try:
                scaled = theme.of(puzzle.game).scaled(scale, area)
                boxes.append(_puzzle(scaled, puzzle, hints, is_lean, is_alone=per_page == 1))
                served[kind] = at
                break
            except DoesNotFit:
                if at == len(attempts) - 1:
                    raise
    found = []
    for first in range(0, len(boxes), per_page):
        page = Box(theme.width, theme.height)
        for at, box in enumerate(boxes[first : first + per_page]):
            page.put(at % across * (area[0] + gap), at // across * (area[1] + gap), box)
        found.append(Page(page))
    return found


def _puzzle(theme: Theme, puzzle: Puzzle, hints: bool, lean: bool, is_alone: bool) -> Box:
    """The diagram takes whatever height the rest leaves. A lean one has only what play needs."""
    drawing = get_drawing(theme.game)
    space = theme.space * (0.5 if theme.tight else 1)
    exhibits = drawing.exhibits(theme.game, puzzle.deal, puzzle.open_stock)
    tables = [_exhibit(theme, exhibit) for exhibit in exhibits]
    head, foot = _head(theme, puzzle, is_alone), [_foot(theme, puzzle, hints)] if is_alone else []
    gaps = 1 + len(tables) + len(foot)
    room = theme.height - sum(box.height for box in (head, *tables, *foot)) - gaps * space
    figure = drawing.diagram(theme.game, puzzle.deal)
    if lean:
        figure = Diagram(figure.width, [band for band in figure.bands if not band.spare])
    picture = diagrams.diagram(theme, figure, room)
    if picture.height > room:
        raise DoesNotFit(f"a puzzle needs {picture.height - room:.0f} pt more height")
    space += min((room - picture.height) / gaps, 3 * theme.space if is_alone else space)
    box = stack([head, *(part for each in (picture, *tables) for part in (space, each))])
    for each in foot:
        box = stack([box, theme.height - box.height - each.height, each])
    if box.width > theme.width + 0.01:
        raise DoesNotFit(f"a puzzle needs {box.width - theme.width:.0f} pt more width")
    return box.put(0, 0, Anchor(anchor("puzzle", puzzle), f"Puzzle {puzzle.number}", 1))


def _head(theme: Theme, puzzle: Puzzle, is_alone: bool) -> Box:
    style = theme.style("label", "entry")
    title = prose.numbered(theme, "Puzzle", puzzle.number, "heading" if is_alone else "subheading")
    facts: list[Box | float] = [
        pips(theme, puzzle.difficulty, 0.85 * style.size),
        0.3 * style.size,
        paragraph(theme, f"*{puzzle.difficulty.capitalize()}*", style),
    ]
    par = f"{puzzle.par} (the best)" if puzzle.game.par_is_proven else puzzle.par
    for name, value in (("Par", par), ("ID", puzzle.id)):
        facts += [] if value is None else [style.size, paragraph(theme, f"{name} {value}", style)]
    line = apart(title, beside(facts, align=0.5).cast(Role.PARAGRAPH), theme.width, align=0.7)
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
    answer = [prose.Reference(anchor("answer", puzzle), "Answer: page")] * theme.answers
    help_ = prose.references(theme, answer, muted, align=1)
    hints = Box(0, 0)
    if with_hints and puzzle.hints:
        anchors = [anchor(f"hint {at + 1}", puzzle) for at in range(len(puzzle.hints))]
        hints = prose.page_list(theme, anchors, muted, one="Hints: page", many="Hints: pages")
    space = theme.space * (0.1 if theme.tight else 0.8)
    return stack(
        [beside(record, align=0.5).cast(Role.ORNAMENT), space, apart(hints, help_, theme.width)]
    )
