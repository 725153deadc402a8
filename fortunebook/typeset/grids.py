"""Turns a game's grids into boxes."""

from fortunebook.games.content import Grid
from fortunebook.typeset.boxes import LINE, Box, DoesNotFit, Rect, Role
from fortunebook.typeset.text import paragraph
from fortunebook.typeset.theme import Theme


def grid(theme: Theme, table: Grid, width: float, padding: float) -> Box:
    """Equal cells between thin rules. `padding` is added to the height of each row of entries."""
    entry, head = theme.style("label", "key"), theme.style("label", "small")
    cell = width / len(table.rows[0])
    box = Box(width, 0, role=Role.TABLE)
    edges = [0.0]
    for at, row in enumerate([*table.heads, *table.rows]):
        is_head = at < len(table.heads)
        style = head if is_head else entry
        height = 1.18 * style.size + (padding / 2 if is_head else padding)
        if is_head:
            box.put(0, box.height, Rect(width, height + 0.5, theme.color("tint")))
        for column, text in enumerate(row):
            words = paragraph(theme, text, style)
            if words.width > cell - 0.3 * style.size:
                raise DoesNotFit(f"a table's cells, {cell:.0f} pt wide, have no room for {text}")
            if text.startswith("*"):
                box.put(column * cell, box.height, Rect(cell, height, theme.color("tint")))
            box.put(column * cell, box.height, Box(cell, height).center(words))
        box.height += height
        edges += [box.height] * (at >= len(table.heads) - 1)
    color = theme.color("rule")
    for y in edges:
        box.put(0, y - LINE / 2, Rect(width, LINE, color))
    for column in range(len(table.rows[0]) + 1):
        box.put(column * (cell - LINE / len(table.rows[0])), 0, Rect(LINE, box.height, color))
    return box
