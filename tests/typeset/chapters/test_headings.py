"""No heading ends a column or a page, and none takes a second line for one card."""

import functools
from typing import NamedTuple

import pytest

import fortunebook
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.boxes import Box, Role, Text, flattened, page_numbers
from tests.helpers.padding import padded
from tests.helpers.support import DATA, fifty_puzzles, with_puzzles

HEADINGS = (Role.TITLE, Role.HEADING, Role.SUBHEADING)
EDITIONS = [*map(Edition, layouts.built_in()), Edition(sheets=True)]


class Heading(NamedTuple):
    left: float
    bottom: float
    role: Role
    lines: list[str]


@functools.cache
def sample(name):
    if name == "foundation":
        return padded(with_puzzles(fifty_puzzles(), fifty_puzzles().puzzles[::4]))
    return fortunebook.load_book(DATA / name)


def headings_in(box, numbers, left=0, top=0):
    if box.role in HEADINGS:
        lines = {}
        for _, y, mark in flattened(box, numbers):
            if isinstance(mark, Text):
                lines[round(y)] = lines.get(round(y), "") + mark.text
        yield Heading(left, top + box.height, box.role, list(lines.values()))
    elif box.role != Role.ORNAMENT:
        for x, y, part in box.parts:
            if isinstance(part, Box):
                yield from headings_in(part, numbers, left + x, top + y)


def checked_headings(edition, book):
    """Those of the hints and answers, each of which has two lines or more below it."""
    theme, pages = edition.pages(book)
    numbers = page_numbers(pages)
    foot = theme.layout.margins.top + theme.height
    column = 10 * theme.layout.type.key
    first = numbers.get("hints/1", numbers["answers"])
    found = []
    for page in pages[first - 1 : numbers.get("fortunes", len(pages) + 1) - 1]:
        texts = [(x, y) for x, y, mark in flattened(page, numbers) if isinstance(mark, Text)]
        for heading in headings_in(page, numbers):
            left, bottom, role, lines = heading
            right = left + (column if role == Role.SUBHEADING else theme.width)
            below = {round(y) for x, y in texts if left <= x < right and bottom < y <= foot}
            assert len(below) >= 2, lines
            found.append(heading)
    return found


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("edition", EDITIONS, ids=str)
@pytest.mark.parametrize("name", ["foundation", "format2/relatives.json"])
def test_a_heading_has_one_line_and_more_than_one_below_it(name, edition):
    found = checked_headings(edition, sample(name))
    assert len(found) > len(sample(name).puzzles)
    assert [each.lines for each in found if len(each.lines) > 1] == []
