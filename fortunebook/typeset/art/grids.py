"""Turns a game's grids into boxes."""

import functools
from collections.abc import Sequence
from itertools import pairwise

from fortunebook.games.content import Grid
from fortunebook.typeset.art import folding
from fortunebook.typeset.engine.boxes import (
    LINE,
    TOLERANCE,
    Box,
    DoesNotFit,
    Rect,
    Role,
    Style,
    spaced,
    stack,
    stamp,
)
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import BOLD, CLEAR_IN_LARGE_PRINT, Theme

_LEADING = 1.18
_BETWEEN_HALVES = 3  # points


def grid(theme: Theme, table: Grid, width: float, padding: float) -> Box:
    """Large print cannot get smaller, so there a table that is too wide is folded."""
    try:
        return _grid(theme, table, width, padding)
    except DoesNotFit:
        if not theme.is_large_print:
            raise
    halves = [_grid(theme, each, width, padding) for each in folding.folded_grid(table)]
    return stack(spaced(halves, _BETWEEN_HALVES + padding))


def _grid(theme: Theme, table: Grid, width: float, padding: float) -> Box:
    """Equal cells between thin rules. `padding` is added to the height of each row of entries.

    The rows of heads are tinted, and have no rule between them. A cell in bold is tinted too.
    """
    edges = _column_edges(theme, table, width)
    count = len(table.rows[0])
    box = Box(width, 0, role=Role.TABLE)
    rules = [0.0]

    style = theme.style("label", "small")
    height = _LEADING * style.size + padding / 2
    for row in table.heads:
        # The tints overlap by half a point, so that no seam shows between two rows.
        box.put(0, box.height, Rect(width, height + 0.5, fill=theme.color("tint")))
        _add_row(theme, box, row, [Role.COLUMN_HEAD] * count, edges, style, height)
    if table.heads:
        rules.append(box.height)

    style = theme.style("label", "entry")
    height = _LEADING * style.size + padding
    roles = [Role.ENTRY] * count
    if table.has_row_heads:
        roles[0] = Role.ROW_HEAD
    for row in table.rows:
        _add_row(theme, box, row, roles, edges, style, height)
        rules.append(box.height)

    return box.put(0, 0, _rules(width, box.height, tuple(rules), edges, theme.color("rule")))


def _column_edges(theme: Theme, table: Grid, width: float) -> tuple[float, ...]:
    """From 0 to `width`. The columns are equal, except that one of row heads may be narrower."""
    count = len(table.rows[0])
    first = width / count
    if table.has_row_heads:
        style = theme.style("label", "entry")
        wanted = 2 * style.size
        if theme.is_large_print:  # it has no room to spare
            widest = max(paragraph(theme, row[0], style).width for row in table.rows)
            wanted = widest + 2 * CLEAR_IN_LARGE_PRINT * style.size + TOLERANCE
        first = min(first, wanted)
    return (0, *(first + index * (width - first) / (count - 1) for index in range(count)))


def _add_row(
    theme: Theme,
    table: Box,
    texts: Sequence[str],
    roles: Sequence[Role],
    edges: Sequence[float],
    style: Style,
    height: float,
) -> None:
    """Make the table one row higher."""
    row = Box(table.width, height, role=Role.ROW)
    for text, role, (left, right) in zip(texts, roles, pairwise(edges), strict=False):
        width = right - left
        if text.startswith(BOLD):
            table.put(left, table.height, Rect(width, height, fill=theme.color("tint")))
        row.put(left, 0, _cell(theme, text, role, style, width, height))
    table.put(0, table.height, row)
    table.height += height


@functools.lru_cache(maxsize=4096)
def _cell(theme: Theme, text: str, role: Role, style: Style, width: float, height: float) -> Box:
    words = paragraph(theme, text, style)
    margins = min(0.3 * style.size, 2.4)
    if theme.is_large_print:
        margins = 2 * CLEAR_IN_LARGE_PRINT * style.size
    if words.width > width - margins:
        raise DoesNotFit.by(words.width + margins - width, "width", "each cell of a table")
    cell = Box(width, height, role=role)
    return stamp(cell.center(words)) if words.parts else cell


@functools.lru_cache(maxsize=64)
def _rules(
    width: float, height: float, across: tuple[float, ...], down: tuple[float, ...], color: str
) -> Box:
    box = Box(width, height)
    for y in across:
        box.put(0, y - LINE / 2, Rect(width, LINE, fill=color))
    squeeze = 1 - LINE / width  # keeps the last rule inside the table
    for x in down:
        box.put(x * squeeze, 0, Rect(LINE, height, fill=color))
    return stamp(box)
