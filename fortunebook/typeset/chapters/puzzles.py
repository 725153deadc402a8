"""Puzzle pages."""

from collections.abc import Sequence
from typing import NamedTuple

from fortunebook.book.model import Puzzle
from fortunebook.cards import MAJORS
from fortunebook.english import number_word, plural
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_drawing, get_guide
from fortunebook.games.content import Diagram, Exhibit
from fortunebook.games.referee import LEVELS, Game
from fortunebook.typeset.art import diagrams, grids, ornaments
from fortunebook.typeset.chapters import anchor, scoring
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
_LEAST_FULL_SCALE = 0.75  # below this, a puzzle that has a page to itself turns lean
_MOST_QUARTER_SCALE = 0.8  # for a puzzle on a quarter of a page


class _Fit(NamedTuple):
    """One way to set a puzzle."""

    scale: float  # of the type
    is_lean: bool  # the diagram has only what play needs
    is_terse: bool = False  # the par does not say whether it is proven
    has_blanks: bool = False  # for a club's score


def pips(theme: Theme, level: str, side: float) -> Box:
    return ornaments.pips(theme, LEVELS.index(level) + 1, len(LEVELS), side)


def pages(
    theme: Theme, run: Sequence[Puzzle], per_page: int = 1, on_sheets: bool = False
) -> list[Page]:
    """Puzzles of one game. The type shrinks until each fits its share of a page."""
    across, down = _SHARES[per_page]
    gap = (3 if across > 1 else 2) * theme.space
    width = (theme.width + gap) / across - gap
    gap_down = 0.4 * theme.space if theme.tight else gap
    height = (theme.height + gap_down) / down - gap_down
    boxes = _fitted(theme, run, (width, height), per_page, on_sheets)
    found = []
    for first in range(0, len(boxes), per_page):
        page = Box(theme.width, theme.height)
        for at, box in enumerate(boxes[first : first + per_page]):
            row, column = divmod(at, across)
            page.put(column * (width + gap), row * (height + gap_down), box)
        found.append(Page(page))
    return found


def _fits(per_page: int, on_sheets: bool) -> list[_Fit]:
    """The ways to try, the best first. A sheet gives up its blanks last of all."""
    fits = [_Fit(scale, is_lean=True) for scale in SCALES]
    if per_page == 4:
        fits = [fit for fit in fits if fit.scale <= _MOST_QUARTER_SCALE]
    fits += [fit._replace(is_terse=True) for fit in fits]
    if per_page == 1:
        full = [_Fit(scale, is_lean=False) for scale in SCALES if scale >= _LEAST_FULL_SCALE]
        fits = full + fits
    if on_sheets:
        return [fit._replace(has_blanks=True) for fit in fits] + fits
    return fits


def _fitted(
    theme: Theme, run: Sequence[Puzzle], area: tuple[float, float], per_page: int, on_sheets: bool
) -> list[Box]:
    """Each puzzle in the best way that fits. A way that failed one is not tried on its like."""
    fits_left: dict[object, list[_Fit]] = {}
    boxes = []
    for puzzle in run:
        shape = puzzle.deal if puzzle.is_position else None
        kind = shape, puzzle.challenge, puzzle.open_stock, puzzle.par_proven
        fits = fits_left.setdefault(kind, _fits(per_page, on_sheets))
        while True:
            scaled = theme.of(puzzle.game).scaled(fits[0].scale, area)
            try:
                box = _puzzle(scaled, puzzle, on_sheets, fits[0], is_alone=per_page == 1)
            except DoesNotFit:
                del fits[0]
                if not fits:
                    raise
            else:
                boxes.append(box)
                break
    return boxes


def _puzzle(theme: Theme, puzzle: Puzzle, on_sheets: bool, fit: _Fit, is_alone: bool) -> Box:
    """The diagram takes whatever height the rest leaves."""
    head = _head(theme, puzzle, is_alone, fit.is_terse)
    tables = [_exhibit(theme, exhibit) for exhibit in _exhibits(puzzle)]
    if on_sheets:
        foot = _foot_on_a_sheet(theme, puzzle, fit.has_blanks, is_alone)
    else:
        foot = _foot(theme, _record(theme), where_to_look(theme, puzzle, with_hints=True))
    below = [*tables, foot] if foot else tables

    space = 0.5 * theme.space if theme.tight else theme.space
    gaps = 1 + len(below)
    room = theme.height - sum(box.height for box in (head, *below)) - gaps * space
    picture = diagrams.diagram(theme, _diagram(puzzle, fit.is_lean), room)
    if picture.height > room:
        raise DoesNotFit(f"a puzzle needs {picture.height - room:.0f} pt more height")

    space += min((room - picture.height) / gaps, 3 * theme.space if is_alone else space)
    parts: list[Box | float] = [head]
    for part in (picture, *tables):
        parts += [space, part]
    box = stack(parts)
    if foot:
        to_the_bottom = theme.height - box.height - foot.height
        box = stack([box, to_the_bottom if is_alone else space, foot])
    if box.width > theme.width + 0.01:
        raise DoesNotFit(f"a puzzle needs {box.width - theme.width:.0f} pt more width")
    mark = Anchor(anchor("puzzle", puzzle), bookmark=f"Puzzle {puzzle.number}", level=1)
    return box.put(0, 0, mark)


def _diagram(puzzle: Puzzle, is_lean: bool) -> Diagram:
    figure = get_drawing(puzzle.game).diagram(puzzle.game, puzzle.deal)
    if is_lean:
        needed = [band for band in figure.bands if not band.spare]
        return figure._replace(bands=needed, captions=False)
    return figure


def _exhibits(puzzle: Puzzle) -> list[Exhibit]:
    exhibits = get_drawing(puzzle.game).exhibits(puzzle.game, puzzle.deal, puzzle.open_stock)
    if puzzle.is_position:
        return [*exhibits, Exhibit("Set-up", _how_to_set_up(puzzle.game), grids=[])]
    return list(exhibits)


def _how_to_set_up(game: Game) -> str:
    """A position has no set-up table."""
    how = "Lay out the cards as shown. All others are banked, under the foundations' top cards."
    if game.width:
        return f"{how} The table has only these {number_word(game.width)} {game.tableau_word}s."
    return how


def _head(theme: Theme, puzzle: Puzzle, is_alone: bool, is_terse: bool) -> Box:
    style = theme.style("label", "entry")
    title = prose.numbered(theme, "Puzzle", puzzle.number, "heading" if is_alone else "subheading")
    facts: list[Box | float] = [
        pips(theme, puzzle.difficulty, 0.85 * style.size),
        0.3 * style.size,
        paragraph(theme, f"*{puzzle.difficulty.capitalize()}*", style),
    ]
    if puzzle.par is not None:
        par = f"Par {puzzle.par}" if is_terse else _par(puzzle)
        facts += [style.size, paragraph(theme, par, style)]
    if puzzle.id is not None:
        facts += [style.size, paragraph(theme, f"ID {puzzle.id}", style)]
    line = apart(title, beside(facts, align=0.5).cast(Role.PARAGRAPH), theme.width, align=0.7)
    parts: list[Box | float] = [line, rule(theme.width, theme.color("accent"))]
    if puzzle.game.fortune is not None:
        parts += [3, _goal(theme, puzzle.game.fortune)]
    return stack(parts)


def _par(puzzle: Puzzle) -> str:
    if puzzle.has_best_par:
        return f"Par {puzzle.par} (the best)"
    if puzzle.par_proven is False:
        return f"Par {puzzle.par} (unproven)"
    return f"Par {puzzle.par}"


def _goal(theme: Theme, fortune: int) -> Box:
    goal = f"*Goal:* win, with {MAJORS[fortune].tag} *{FORTUNES[fortune].name}* as your fortune."
    inner = theme.width - 6
    text = paragraph(theme, goal, theme.style("label", "entry"), inner)
    padding = 1 if theme.tight else 3
    return panel(stack([text], inner, theme.align), padding, fill=theme.color("tint"))


def _exhibit(theme: Theme, exhibit: Exhibit) -> Box:
    caption = f"*{exhibit.title}.* {exhibit.caption}"
    padding = theme.space * (0.12 if theme.tight else exhibit.padding)
    parts = [paragraph(theme, caption, theme.style("label", "small"), theme.width)]
    parts += [stack([3, grids.grid(theme, grid, theme.width, padding)]) for grid in exhibit.grids]
    return stack(parts)


def _foot(theme: Theme, to_write_on: Box, where_to_look: Box) -> Box:
    space = theme.space * (0.1 if theme.tight else 0.8)
    return stack([to_write_on, space, where_to_look])


def _foot_on_a_sheet(theme: Theme, puzzle: Puzzle, has_blanks: bool, is_alone: bool) -> Box | None:
    blanks = scoring.blanks(theme, puzzle) if has_blanks else None
    if not is_alone:
        return blanks
    return _foot(theme, blanks or Box(0, 0), where_to_look(theme, puzzle, with_hints=False))


def _record(theme: Theme) -> Box:
    """Boxes to tick for tries, then a short line and a long one to write on."""
    style = theme.style("label", "small")
    side = 1.1 * style.size
    gap = 0.45 * style.size
    parts: list[Box | float] = [paragraph(theme, "*Tries*", style), gap]
    for _ in range(_TRIES):
        parts += [ornaments.checkbox(theme, side), gap]
    labels = [paragraph(theme, f"*{blank}*", style) for blank in get_guide(theme.game).RECORD]
    for_lines = theme.width - beside(parts).width - sum(label.width + 3 * gap for label in labels)
    for label, share in zip(labels, (0.3, 0.7), strict=True):
        line = stack([side, rule(max(share * for_lines, side), theme.color("rule"))])
        parts += [2 * gap, label, gap, line]
    return beside(parts, align=0.5).cast(Role.ORNAMENT)


def where_to_look(theme: Theme, puzzle: Puzzle, with_hints: bool) -> Box:
    muted = theme.style("label", "small", "muted")
    hints = answer = Box(0, 0)
    if with_hints and puzzle.hints:
        anchors = [anchor(f"hint {at + 1}", puzzle) for at in range(len(puzzle.hints))]
        label = plural(len(anchors), "Hint:", "Hints:")
        hints = prose.page_list(theme, anchors, muted, label=label)
    if theme.answers:
        page = prose.Reference(anchor("answer", puzzle), before="Answer: page")
        answer = prose.references(theme, [page], muted, align=1)
    return apart(hints, answer, theme.width)
