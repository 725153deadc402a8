"""Halves the width of a diagram or a table that is too wide for large print."""

import math
from collections.abc import Sequence

from fortunebook.games.content import Grid
from fortunebook.games.diagrams import Band, Diagram, Spot


def folded_diagram(figure: Diagram) -> Diagram:
    """Each band that is too wide becomes two: twelve piles stand six over six."""
    halves = [_halves(band.spots) for band in figure.bands]
    width = max(math.ceil(_extent(half)) for pair in halves for half in pair)
    bands: list[Band] = []
    for band, pair in zip(figure.bands, halves, strict=True):
        rows = [band.spots] if _extent(band.spots) <= width else pair
        for row in rows:
            centered_by = rows[0] if band.row_labels else row  # rows of piles stand flush
            left = (width - _extent(centered_by)) / 2
            bands.append(band._replace(spots=_moved_to(left, row)))
    return figure._replace(width=width, bands=bands)


def _extent(spots: Sequence[Spot]) -> float:
    return max(spot.x + spot.span for spot in spots) - spots[0].x


def _halves(spots: Sequence[Spot]) -> list[Sequence[Spot]]:
    """Two rows, as even as can be; or one, if a single label spans all the spots."""
    ways: list[list[Sequence[Spot]]] = [[spots]]
    for at in range(len(spots) - 1, 0, -1):
        if spots[0].x + _extent(spots[:at]) <= min(spot.x for spot in spots[at:]):
            ways.append([spots[:at], spots[at:]])
    return min(ways, key=lambda halves: max(map(_extent, halves)))


def _moved_to(left: float, spots: Sequence[Spot]) -> list[Spot]:
    return [spot._replace(x=left + spot.x - spots[0].x) for spot in spots]


def folded_grid(table: Grid) -> list[Grid]:
    """A table to look things up in becomes two. One that is read row by row gets shorter rows."""
    first = 1 if table.has_row_heads else 0
    across = math.ceil((len(table.rows[0]) - first) / 2)
    if table.is_a_list:
        return [_with_shorter_rows(table, first, across)]

    def columns(rows: Sequence[Sequence[str]], start: int) -> list[list[str]]:
        return [[*row[:first], *row[start : start + across]] for row in rows]

    return [
        table._replace(heads=columns(table.heads, start), rows=columns(table.rows, start))
        for start in (first, first + across)
    ]


def _with_shorter_rows(table: Grid, first: int, across: int) -> Grid:
    """Each row becomes two, headed by the address of its first entry: "b1" and "b7" for row b."""
    rows = []
    for row in table.rows:
        for start in (first, first + across):
            entries = list(row[start : start + across])
            head = [row[0] + table.heads[0][start]] if table.has_row_heads else []
            if any(entries):
                rows.append([*head, *entries, *[""] * (across - len(entries))])
    return table._replace(heads=[], rows=rows)
