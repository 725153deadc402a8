"""Turns a game's grids into boxes."""

from fortunebook.games.content import Grid
from fortunebook.typeset.engine.boxes import LINE, Box, DoesNotFit, Rect, Role
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme


def grid(theme: Theme, table: Grid, width: float, padding: float) -> Box:
    """Equal cells between thin rules. `padding` is added to the height of each row of entries."""
    entry, head = theme.style("label", "entry"), theme.style("label", "small")
    count = len(table.rows[0])
    first = (
        min(width / count, 1.16 * entry.size if theme.is_large_print else 2 * entry.size)
        if table.has_row_heads
        else width / count
    )
    lefts = [0, *(first + at * (width - first) / (count - 1) for at in range(count))]
    box = Box(width, 0, role=Role.TABLE)
    edges = [0.0]
    for at, row in enumerate([*table.heads, *table.rows]):
        is_head = at < len(table.heads)
        style = head if is_head else entry
        height = 1.18 * style.size + (padding / 2 if is_head else padding)
        if is_head:
            box.put(0, box.height, Rect(width, height + 0.5, theme.color("tint")))
        cells = Box(width, height, role=Role.ROW)
        for column, text in enumerate(row):
            words, left = paragraph(theme, text, style), lefts[column]
            cell = lefts[column + 1] - left
            if words.width > cell - min(0.3 * style.size, 2.4):
                raise DoesNotFit(f"a table's cells, {cell:.0f} pt wide, have no room for {text}")
            if text.startswith("*"):
                box.put(left, box.height, Rect(cell, height, theme.color("tint")))
            is_row_head = table.has_row_heads and not column
            role = Role.COLUMN_HEAD if is_head else Role.ROW_HEAD if is_row_head else Role.ENTRY
            cells.put(left, 0, Box(cell, height, role=role).center(words))
        box.put(0, box.height, cells).height += height
        edges += [box.height] * (at >= len(table.heads) - 1)
    color = theme.color("rule")
    for y in edges:
        box.put(0, y - LINE / 2, Rect(width, LINE, color))
    for left in lefts:
        box.put(left * (1 - LINE / width), 0, Rect(LINE, box.height, color))
    return box
