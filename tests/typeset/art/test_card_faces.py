"""A card's index keeps clear of its own border, and of whatever is drawn over the card."""

import functools
from typing import NamedTuple

import pytest

import fortunebook
from fortunebook.games import GAMES
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.boxes import LINE, Box, Rect, Text, flattened
from tests.helpers.courses import figures_in
from tests.helpers.fullest import fullest_book
from tests.helpers.support import DATA, request

LEAST_POINTS = 1.5  # of paper between an index and a line
LEAST_EMS = 0.13


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Index(NamedTuple):
    area: Area
    size: float
    text: str


def area_of(x, y, mark):
    if isinstance(mark, Rect):
        return Area(x, y, x + mark.width, y + mark.height)
    return Area(x, y - 0.8 * mark.style.size, x + mark.width, y + 0.15 * mark.style.size)


def as_an_index(box, left, top):
    """If the box is a card as `inline_cards` draws it: on its baseline, and with a sign's font."""
    if not box.is_stamp or not any(isinstance(part, Text) and y == 0 for _, y, part in box.parts):
        return None
    placed = flattened(box, {}, left, top)
    lefts, tops, rights, bottoms = zip(*(area_of(*each) for each in placed), strict=True)
    texts = [mark for _, _, mark in placed if isinstance(mark, Text)]
    area = Area(min(lefts), min(tops), max(rights), max(bottoms))
    return Index(area, texts[0].style.size, "".join(each.text for each in texts))


def drawn(box, left=0, top=0):
    """The borders and the indices, in the order of painting. An index follows its card's border."""
    for at, (x, y, part) in enumerate(box.parts):
        if isinstance(part, Rect) and part.stroke:
            yield area_of(left + x, top + y, part)
        elif isinstance(part, Box):
            _, _, before = box.parts[max(at - 1, 0)]
            is_on_a_card = isinstance(before, Rect) and before.stroke
            if is_on_a_card and (index := as_an_index(part, left + x, top + y)):
                yield index
            else:
                yield from drawn(part, left + x, top + y)


def inside_by(area, border):
    return min(
        area.left - border.left,
        area.top - border.top,
        border.right - area.right,
        border.bottom - area.bottom,
    )


def outside_by(area, border):
    return max(
        border.left - area.right,
        border.top - area.bottom,
        area.left - border.right,
        area.top - border.bottom,
    )


def checked_indices(edition, book):
    found = set()
    for figure in (each for page in edition.pages(book)[1] for each in figures_in(page)):
        parts = list(drawn(figure))
        for at, index in enumerate(parts):
            if isinstance(index, Index):
                least = LINE / 2 + max(LEAST_POINTS, LEAST_EMS * index.size)
                assert inside_by(index.area, parts[at - 1]) >= least, index
                for later in (each for each in parts[at:] if isinstance(each, Area)):
                    gap = max(inside_by(index.area, later), outside_by(index.area, later))
                    assert gap >= least, (index, later)
                found.add(index.text)
    return found


@functools.cache
def deal_of(game):
    return fullest_book(request(game=game, count=1))


@pytest.mark.sweep(most=5)
@pytest.mark.parametrize("layout", layouts.built_in())
@pytest.mark.parametrize("game", ["foundation", "favor", "limited"])
def test_in_a_book_and_on_its_cut_outs(game, layout):
    found = checked_indices(Edition(layout, cutouts=game == "foundation"), deal_of(game))
    assert len(found) >= 12
    assert game != "foundation" or {"10C", "10P", "[0]", "[21]"} <= found


@pytest.mark.parametrize("game", GAMES)
def test_on_the_smallest_cards(game):
    edition = Edition(sheets=True, per_page=4, suits="french")
    assert len(checked_indices(edition, deal_of(game))) >= 12


@pytest.mark.sweep(most=2)
@pytest.mark.parametrize("layout", ["letter", "a5", "large-print"])
@pytest.mark.parametrize("name", ["format3/book.json", "format4/book.json"])
def test_in_positions_studies_and_answers(name, layout):
    assert len(checked_indices(Edition(layout), fortunebook.load_book(DATA / name))) >= 40
