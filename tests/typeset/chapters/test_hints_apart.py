"""A reader who looks up one hint sees neither the next nor the answer."""

import functools
import re
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import pytest

import fortunebook
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.chapters.answer_pages import hints
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.boxes import Anchor, Box, Turned, page_numbers
from tests.helpers import paper
from tests.helpers.padding import padded
from tests.helpers.support import DATA, fifty_puzzles, marks, text_of, with_puzzles

OF_A_PUZZLE = re.compile(r"(?:end of )?(?P<part>puzzle|hint \d|answer)/(?P<number>\d+)(?P<twin>b?)")


class Sight(NamedTuple):
    part: str
    view: int  # a page, or two that face
    degrees: float


@functools.cache
def sample(name):
    if isinstance(name, int):
        return padded(with_puzzles(fifty_puzzles(), fifty_puzzles().puzzles[:name]))
    return fortunebook.load_book(DATA / name)


def anchors_in(box, degrees=0):
    for _, _, part in box.parts:
        if isinstance(part, Anchor):
            yield part.name, degrees
        elif isinstance(part, Turned):
            yield from anchors_in(part.box, part.degrees)
        elif isinstance(part, Box) and part.anchors:
            yield from anchors_in(part, degrees)


def assert_apart(edition, book):
    theme, pages = edition.pages(book)
    sights = {str(puzzle.number): [] for puzzle in book.puzzles}
    for number, page in enumerate(pages, 1):
        view = number // 2 if theme.layout.page.mirrored else number
        for name, degrees in anchors_in(page):
            if found := OF_A_PUZZLE.fullmatch(name):
                sights[found["number"]].append(Sight(found["part"], view, degrees))
    for puzzle in book.puzzles:
        own = sights[str(puzzle.number)]
        assert len({each.part for each in own}) == len(puzzle.hints) + 2
        for one, other in combinations(own, 2):
            if one.part != other.part and one.view == other.view:
                assert one.part.startswith("hint") and other.part.startswith("hint")
                assert one.degrees != other.degrees, (puzzle.number, one, other)


@pytest.mark.sweep(most=5)
@pytest.mark.parametrize("layout", layouts.built_in())
@pytest.mark.parametrize("sheets", [False, True])
@pytest.mark.parametrize("name", [1, 9])
def test_in_every_layout(name, sheets, layout):
    assert_apart(Edition(layout, sheets=sheets), sample(name))


@pytest.mark.sweep
@pytest.mark.parametrize(
    "edition", [Edition(), Edition("6x9"), Edition(sheets=True, booklet=True)], ids=str
)
@pytest.mark.parametrize("name", [50, "format2/relatives.json", "format3/studies.json"])
def test_in_long_books_and_in_other_games(name, edition):
    assert_apart(edition, sample(name))


@pytest.mark.parametrize("layout", ["letter", "a5"])
def test_where_puzzles_have_fewer_hints(layout):
    puzzles = sample(9).puzzles
    for counts in ([2], [1], [1, 3, 2]):
        fewer = [replace(p, hints=p.hints[:n]) for p, n in zip(puzzles, counts, strict=False)]
        assert_apart(Edition(layout), with_puzzles(sample(9), fewer))


@pytest.mark.parametrize(("count", "most"), [(1, 1), (4, 1), (9, 2)])
def test_few_hints_take_few_pages(count, most):
    book = with_puzzles(fifty_puzzles(), fifty_puzzles().puzzles[:count])
    numbers = page_numbers(Edition(sheets=True).pages(book)[1])
    assert numbers["answers"] - numbers["hints/1"] <= most


def test_the_hints_of_fifty_puzzles_take_six_pages():
    numbers = page_numbers(Edition().pages(fifty_puzzles())[1])
    assert numbers["answers"] - numbers["hints/1"] <= 6


def test_the_hints_of_a_letter_book_are_each_whole_in_one_column():
    _, pages, _ = marks(Edition(), fifty_puzzles())
    where = {
        mark.name: (number, round(x))
        for number, page in enumerate(pages)
        for x, _, mark in page
        if isinstance(mark, Anchor)
    }
    entries = [name for name in where if name.startswith("hint 3/")]
    assert len(entries) == 50
    assert [name for name in entries if where[name] != where[f"end of {name}"]] == []


@pytest.mark.parametrize("steps", range(1, 12))
def test_an_entry_that_breaks_leaves_three_steps_or_more_at_either_end(steps):
    head, step = Box(10, 100), Box(10, 1)
    first, *others = hints._grouped([head, *[step] * steps], tallest=50)
    assert sum(part.height for part in [first, *others]) == head.height + steps
    assert bool(others) == (steps >= 6)
    if others:
        assert (first.height - head.height, others[-1].height) == (3, 3)


def test_each_entry_begins_with_the_title_of_its_puzzle_or_study():
    book = sample("format3/studies.json")
    _, pages, numbers = marks(Edition(answers_only=True), book)
    text = " ".join(map(text_of, pages[numbers["hints/1"] - 1 : numbers["answers"]]))
    for puzzle in book.puzzles:
        titled = re.findall(rf"{titles.of_a_puzzle(puzzle)} [A-Z0-9\[]", text)
        assert len(titled) >= len(puzzle.hints) > 0


def test_a_page_says_how_to_turn_it_and_the_organizer_need_not():
    _, pages, numbers = marks(Edition(), sample(1))
    text = text_of(pages[numbers["hints/1"] - 1])
    assert "second hint, turn the page upside down. For a third, turn it sideways." in text
    _, pages, _ = marks(Edition(answers_only=True), sample(1))
    assert not any(isinstance(mark, Turned) for page in pages for _, _, mark in page)


def test_turned_lists_are_tagged_in_order_and_their_links_lie_on_their_titles():
    edition = Edition(sheets=True)
    number = page_numbers(edition.pages(sample(1))[1])["hints/1"]
    page = paper.open_pdf(edition.typeset(sample(1)).pdf).pages[number - 1]
    headings = "".join(char["text"] for char in page.chars if char["tag"] == "H1")
    assert headings == "First hintSecond hintThird hint"
    assert len(page.annots) == 3
    for link in page.annots:
        area = page.crop((link["x0"], link["top"], link["x1"], link["bottom"]))
        assert "".join(char["text"] for char in area.chars if char["tag"] == "Link") == "Puzzle 1"
