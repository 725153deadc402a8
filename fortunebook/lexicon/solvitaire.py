"""Reads a board as Solvitaire prints it: under ruled headings, each pile is a column."""

import re

from fortunebook.lexicon.passages import Passage, Unreadable
from fortunebook.lexicon.tokens import UNSEEN, Line, line_of
from fortunebook.table import FOUNDATION, STOCK, WASTE

_HEADING = re.compile(r"\s*-{2,} *([a-z][a-z |]*?) *-{2,}\s*", re.IGNORECASE)
_TABLEAU = "tableau piles"
_PLACES = {"stock | waste": [STOCK, WASTE], "stock": [STOCK], "reserve": [STOCK]}


def is_printed_board(lines: list[Line]) -> bool:
    return any(_heading(line) == _TABLEAU for line in lines)


def _heading(line: Line) -> str | None:
    return found[1].lower() if (found := _HEADING.fullmatch(line.text)) else None


def passages_of(lines: list[Line]) -> list[Passage]:
    """Every pile ends with its top card. The stock is turned round, to read as any other does."""
    passages: list[Passage] = []
    columns: dict[int, Passage] = {}  # by where each starts in its line
    heading = None
    for line in lines:
        if new := _heading(line):
            heading, columns = new, {}
            if heading not in (_TABLEAU, "foundations", *_PLACES):
                raise Unreadable(f"line {line.number} has {heading!r}, which no game here has")
        elif heading and line.text.strip("= \t"):
            cells = list(re.finditer(r"\S+", line.text.expandtabs(8)))
            if not columns:
                labels = _PLACES.get(heading) or [str(at + 1) for at in range(len(cells))]
                labels = [FOUNDATION] if heading == "foundations" else labels
                columns = {
                    c.start(): Passage(label, line.number)
                    for c, label in zip(cells, labels, strict=False)
                }
                passages += columns.values()
            for cell in cells:
                column = columns[min(columns, key=lambda start: abs(start - cell.start()))]
                column.tokens += line_of(line.number, cell[0].replace("##", UNSEEN)).tokens
    for passage in passages:
        if passage.label == STOCK:
            passage.tokens.reverse()
    return passages
