"""Fits puzzles to their pages."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from fortunebook.book.model import Puzzle
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters.puzzle_pages import codes, puzzle_parts, scoring
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    DoesNotFit,
    first_that_fits,
    has_room,
    require_room,
    spaced,
    stack,
)
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages.binding import LEFT, Page
from fortunebook.typeset.pages.tiles import Tiles

_SHARES = {1: (1, 1), 2: (1, 2), 4: (2, 2)}  # of a page, across and down
# Of a stock, a waste, and how to set up: so many go on a spread's second page, the best first.
_FACING_TABLES = (2, 1, 3)
_LEAST_SCALE = 0.5  # of the type
_LEAST_FULL_SCALE = 0.75  # below this, a puzzle that has a page to itself turns lean
_MOST_QUARTER_SCALE = 0.8  # for a puzzle on a quarter of a page


class _Part(Enum):
    """What a code may stand beside. The head and the foot are lower than a code, and so grow."""

    HEAD = auto()
    DIAGRAM = auto()
    LAST_TABLE = auto()
    FOOT = auto()


_ON_A_WHOLE_PAGE = (_Part.FOOT, _Part.LAST_TABLE, _Part.DIAGRAM, _Part.HEAD)  # the best first
_ON_A_SHARE = (_Part.LAST_TABLE, _Part.DIAGRAM, _Part.FOOT, _Part.HEAD)


class _Fit(NamedTuple):
    """One way to set a puzzle."""

    scale: float  # of the type
    is_lean: bool  # the diagram has only what play needs
    is_terse: bool = False  # neither the par nor the second task says that it is the best
    has_blanks: bool = False  # to write on
    facing_tables: int = 0  # so many go to a second page, which faces the first
    code_beside: _Part | None = None  # which gets narrower
    address_in_head: bool = False  # and not in the foot

    def at_its_smallest(self) -> "_Fit":
        return self._replace(scale=_LEAST_SCALE, is_lean=True, is_terse=True)


def pages(
    theme: Theme,
    run: Sequence[Puzzle],
    per_page: int,
    for_a_club: bool = False,
    marks: Mapping[int, Anchor] = {},
) -> list[Page]:
    """Puzzles of one game. The type shrinks until each fits its share of a page.

    `marks` are for the contents, by the number of the puzzle at which each stands.
    """
    try:
        fitted = list(_fitted(theme, run, per_page, for_a_club))
    except DoesNotFit as error:
        fault = str(error)
        no_codes = _fitted(replace(theme, site_url=None), run, per_page, for_a_club)
        if theme.site_url and has_room(partial(list, no_codes)):
            fault = "a puzzle has no room for its code and address (a shorter --site-url may fit)"
        if per_page == 1:
            raise DoesNotFit(fault) from None
        most = _most_that_fit(theme, run, per_page, for_a_club)
        cure = f"use a lower --per-page (these puzzles fit at {most})"
        raise DoesNotFit(f"at {per_page} to a page, {fault}; {cure}") from None
    for puzzle, own in zip(run, fitted, strict=True):
        if puzzle.number in marks:
            own[0] = stack([Box(0, 0).put(0, 0, marks[puzzle.number]), own[0]])

    if per_page > 1:
        return [Page(page) for page in _tiles(theme, per_page).pages([box for (box,) in fitted])]
    found = []
    for first_page, *facing in fitted:
        found += [Page(first_page, side=LEFT if facing else None), *map(Page, facing)]
    return found


def _tiles(theme: Theme, per_page: int) -> Tiles:
    across, down = _SHARES[per_page]
    gap = (2.5 if across > 1 else 2) * theme.space
    gap_down = 0.4 * theme.space if theme.tight else gap
    return Tiles((theme.width, theme.height), (across, down), (gap, gap_down))


def _most_that_fit(theme: Theme, run: Sequence[Puzzle], too_many: int, for_a_club: bool) -> int:
    """If not even one does, the option is not at fault, and the error is that of a whole page."""

    def tried(per_page: int) -> int:
        list(_fitted(theme, run, per_page, for_a_club))
        return per_page

    return first_that_fits(tried, [count for count in reversed(_SHARES) if count < too_many])


def _fits(theme: Theme, per_page: int) -> list[_Fit]:
    """The ways to try, the best first. On one page, the blanks are given up last of all.

    Large print cannot shrink, so it may take two pages.
    """
    fits = [_Fit(scale, is_lean=True) for scale in scales(_LEAST_SCALE)]
    if per_page == 4:
        fits = [fit for fit in fits if fit.scale <= _MOST_QUARTER_SCALE]
    fits += [fit._replace(is_terse=True) for fit in fits]
    if per_page == 1:
        full = [_Fit(scale, is_lean=False) for scale in scales(_LEAST_FULL_SCALE)]
        fits = full + fits
    fits = _with_codes(theme, fits, per_page)
    fits = [fit._replace(has_blanks=True) for fit in fits] + fits
    if per_page == 1 and theme.is_large_print:
        for count in _FACING_TABLES:
            spread = _Fit(scale=1, is_lean=False, has_blanks=True, facing_tables=count)
            fits += _with_codes(theme, [spread, spread._replace(is_lean=True)], per_page)
    return fits


def _with_codes(theme: Theme, fits: list[_Fit], per_page: int) -> list[_Fit]:
    """The address may need a line of its own in the foot, and can often share one in the head."""
    if not theme.site_url:
        return fits
    places = _ON_A_WHOLE_PAGE if per_page == 1 else _ON_A_SHARE
    placed = [fit._replace(code_beside=place) for fit in fits for place in places]
    return placed + [fit._replace(address_in_head=True) for fit in placed]


def _fitted(
    theme: Theme, run: Sequence[Puzzle], per_page: int, for_a_club: bool
) -> Iterator[list[Box]]:
    """Each puzzle's one or two boxes, in the best way that fits.

    A way that failed one puzzle is not tried on its like. Codes make many more ways, so a place
    for one is given up as soon as the smallest type has no room for it.
    """
    tiles = _tiles(theme, per_page)

    def set_in(puzzle: Puzzle, fit: _Fit) -> list[Box]:
        scaled = theme.of(puzzle.game).scaled(fit.scale, (tiles.width, tiles.height))
        return _puzzle(scaled, puzzle, for_a_club, fit, is_alone=per_page == 1)

    fits_left: dict[object, list[_Fit]] = defaultdict(partial(_fits, theme, per_page))
    for puzzle in run:
        shape = puzzle.deal if puzzle.is_position else None
        kind = shape, puzzle.challenge, puzzle.has_second_task, puzzle.open_stock, puzzle.par_proven
        fits = fits_left[kind]
        while True:
            try:
                yield set_in(puzzle, fits[0])
                break
            except DoesNotFit:
                smallest = fits.pop(0).at_its_smallest()
                if theme.site_url and not has_room(partial(set_in, puzzle, smallest)):
                    fits[:] = [fit for fit in fits if fit.at_its_smallest() != smallest]
                if not fits:
                    raise


def _puzzle(theme: Theme, puzzle: Puzzle, for_a_club: bool, fit: _Fit, is_alone: bool) -> list[Box]:
    def part(which: _Part, make: Callable[[Theme], Box]) -> Box:
        if fit.code_beside is which:
            return codes.on_the_right(theme, make, codes.to_scan(theme, puzzle))
        return make(theme)

    def picture(room: float) -> Box:
        return part(_Part.DIAGRAM, partial(diagrams.diagram, figure=figure, most_height=room))

    head = part(_Part.HEAD, lambda own: _head(own, puzzle, fit, is_alone))
    figure = puzzle_parts.diagram(puzzle, fit.is_lean)
    *others, last = puzzle_parts.exhibits(puzzle.game, puzzle.deal, puzzle.open_stock)
    tables = [puzzle_parts.table(theme, exhibit) for exhibit in others]
    tables.append(part(_Part.LAST_TABLE, partial(puzzle_parts.table, exhibit=last)))
    foot = part(_Part.FOOT, lambda own: _foot(own, puzzle, for_a_club, fit, is_alone))
    if fit.facing_tables:
        again = puzzle_parts.head_of_a_second_page(theme, puzzle)
        boxes = [
            _filled(theme, head, picture, tables[: -fit.facing_tables], Box(0, 0), is_alone),
            _filled(theme, again, None, tables[-fit.facing_tables :], foot, is_alone),
        ]
    else:
        boxes = [_filled(theme, head, picture, tables, foot, is_alone)]
    boxes[0].put(0, 0, puzzle_parts.mark(puzzle))
    return boxes


def _filled(
    theme: Theme,
    head: Box,
    picture: Callable[[float], Box] | None,
    tables: list[Box],
    foot: Box,
    is_alone: bool,
) -> Box:
    """A page, or a puzzle's share of one. The diagram takes whatever height the rest leaves."""
    below = [*tables, foot] if foot.parts else tables
    space = 0.5 * theme.space if theme.tight else theme.space
    gaps = 1 + len(below)
    room = theme.height - sum(box.height for box in (head, *below)) - gaps * space
    middle = list(tables)
    if picture:
        middle.insert(0, picture(room))
        room -= middle[0].height
    if room < 0:
        raise DoesNotFit.by(-room, "height", "a puzzle")

    space += min(room / gaps, 3 * theme.space if is_alone else space)
    box = stack(spaced([head, *middle], space))
    if foot.parts:
        to_the_bottom = theme.height - box.height - foot.height
        box = stack([box, to_the_bottom if is_alone else space, foot])
    require_room(box, theme.width, math.inf, "a puzzle")
    return box


def _head(theme: Theme, puzzle: Puzzle, fit: _Fit, is_alone: bool) -> Box:
    address = codes.to_type(theme, puzzle, "tiny") if fit.address_in_head else None
    return puzzle_parts.head(theme, puzzle, is_alone, fit.is_terse, address)


def _foot(theme: Theme, puzzle: Puzzle, for_a_club: bool, fit: _Fit, is_alone: bool) -> Box:
    """Something to write on, and where the help is. A club's sheets have no help."""
    address = None
    if theme.site_url and not fit.address_in_head:
        address = codes.to_type(theme, puzzle, "small")
    parts: list[Box | float] = []
    if fit.has_blanks:
        parts.append(scoring.blanks(theme, puzzle) if for_a_club else puzzle_parts.record(theme))
    if not for_a_club:
        parts.append(theme.space * (0.8 if is_alone and not theme.tight else 0.1))
        parts.append(puzzle_parts.where_to_look(theme, puzzle, address=address))
    elif address:
        parts.append(stack([address], theme.width, align=1))
    return stack(parts)
