"""Reads a board as Solvitaire prints it: under ruled headings, each pile is a column.

--- Tableau Piles -------
KS      []      10S
QS
--- Stock | Waste -------
9S      7S
"""

import re
from itertools import dropwhile, takewhile

from fortunebook.games.answers.answer_words import UNSEEN
from fortunebook.reading.deals.passages import Passage
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.labels import SOLVITAIRE
from fortunebook.reading.titles_and_notes import quoted
from fortunebook.reading.tokens import Kind, Line, line_of
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE

_HEADING = re.compile(r"\s*-{2,} *([a-z][a-z |]*?) *-{2,}\s*", re.IGNORECASE)
_STOCK_AND_WASTE = "stock | waste"
_PLACES_UNDER = {
    "foundations": [FOUNDATION],
    _STOCK_AND_WASTE: [STOCK, WASTE],
    "cells": [CELL],
    "stock": [STOCK],
    "reserve": [STOCK],
}
_FACE_DOWN = "##"


def lines_of_board(lines: list[Line]) -> set[int]:
    """The numbers of the lines from a board's first heading to the rule that closes it."""
    if {SOLVITAIRE, _STOCK_AND_WASTE}.isdisjoint(map(_heading, lines)):
        return set()
    from_heading = dropwhile(lambda line: not _heading(line), lines)
    return {line.number for line in takewhile(lambda line: not _is_rule(line), from_heading)}


def passages_of(lines: list[Line]) -> list[Passage]:
    """Every pile ends with its top card. The stock is turned round, to read as any other does."""
    passages = []
    for heading, rows in _sections(lines):
        if rows:
            passages += _columns(heading, rows)
    for passage in passages:
        if passage.label == STOCK:
            passage.tokens.reverse()
    return passages


def _heading(line: Line) -> str | None:
    found = _HEADING.fullmatch(line.text)
    return found[1].lower() if found else None


def _is_rule(line: Line) -> bool:
    return not line.text.strip("= \t")


def _sections(lines: list[Line]) -> list[tuple[str, list[Line]]]:
    """Each heading, with the rows of cards under it."""
    sections: list[tuple[str, list[Line]]] = []
    within = lines_of_board(lines)
    for line in lines:
        heading = _heading(line)
        if heading == SOLVITAIRE or heading in _PLACES_UNDER:
            sections.append((heading, []))
        elif heading:
            raise Unreadable(f"line {line.number} has {heading!r}, which no game here has")
        elif line.number in within:
            _, rows = sections[-1]
            rows.append(line)
        elif any(token.kind != Kind.MARK for token in line.tokens):
            raise Unreadable(f"{quoted(line)} belongs to no deal")
    return sections


def _columns(heading: str, rows: list[Line]) -> list[Passage]:
    """The first row says where the columns start, and each cell joins the nearest of them."""
    starts = [cell.start() for cell in _cells(rows[0])]
    if heading == SOLVITAIRE:
        labels = [str(number) for number in range(1, len(starts) + 1)]
    else:
        labels = _PLACES_UNDER[heading]
    columns = {
        start: Passage(label, rows[0].number) for start, label in zip(starts, labels, strict=False)
    }
    for row in rows:
        for cell in _cells(row):
            nearest = min(columns, key=lambda start: abs(start - cell.start()))
            columns[nearest].tokens += line_of(
                row.number, cell[0].replace(_FACE_DOWN, UNSEEN)
            ).tokens
    return list(columns.values())


def _cells(row: Line) -> list[re.Match[str]]:
    return list(re.finditer(r"\S+", row.text.expandtabs()))
