"""No page is wasted."""

import re
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Text
from tests.helpers import paper
from tests.helpers.support import DATA, fifty_puzzles, marks, text_of, with_puzzles

THRIFTY = Edition("6x9", per_page=2, no_openers=True)


@pytest.fixture(scope="module")
def fifty():
    return fortunebook.make_book("ali-baba", 50, seed="pages")


@pytest.fixture(scope="module")
def twenty():
    return fortunebook.make_book("forty-thieves", 20, seed="pages")


def test_fifty_of_ali_baba_take_70_pages_at_two_to_a_page_with_no_openers(fifty):
    _, pages, numbers = marks(THRIFTY, fifty)
    assert len(pages) <= 70
    first = numbers["puzzle/1"]
    assert [numbers[f"puzzle/{n + 1}"] for n in range(50)] == [first + n // 2 for n in range(50)]
    assert "At this level" not in " ".join(map(text_of, pages))
    for puzzle in fifty.puzzles:
        text = text_of(pages[numbers[f"puzzle/{puzzle.number}"] - 1])
        assert f"Answer: page {numbers[f'answer/{puzzle.number}']}" in text
    assert f"Medium puzzles (nos. 14–26) {numbers['puzzle/14']}" in text_of(pages[2])
    assert "--per-page 2 --no-openers" in text_of(pages[-1])


def test_a_puzzle_on_half_a_page_is_set_up_from_it(fifty):
    book = with_puzzles(fifty, fifty.puzzles[:2])
    number = marks(THRIFTY, book)[2]["puzzle/2"]
    lines = paper.lines_of(paper.open_pdf(THRIFTY.typeset(book).pdf).pages[number - 1])
    second = next(at for at, line in enumerate(lines) if line.startswith("Puzzle 2"))
    for puzzle, own in zip(book.puzzles, (lines[:second], lines[second:]), strict=True):
        assert paper.set_up(puzzle.game, own) == puzzle.deal


def test_twenty_of_forty_thieves_take_90_pages_in_full_type(twenty):
    _, pages, numbers = marks(Edition("6x9"), twenty)
    assert len(pages) <= 90
    for page in pages[numbers["answers"] - 1 : -1]:
        steps = [m for _, _, m in page if isinstance(m, Text) and re.fullmatch(r"\d+\.", m.text)]
        assert {step.style.size for step in steps} <= {9}


def test_a_page_that_starts_within_a_hint_says_whose_it_is(twenty):
    _, pages, numbers = marks(Edition("6x9"), twenty)
    starts = {name: page for name, page in numbers.items() if name.startswith("hint ")}
    named = 0
    for number in range(numbers["hints/1"], numbers["answers"]):
        words = text_of(pages[number - 1]).partition(" hints ")[2]
        assert not re.match(r"\d+\. ", words)
        if found := re.match(r"Puzzle (\d+), continued", words):
            begun_before = [name for name, page in starts.items() if page < number]
            assert begun_before[-1].endswith(f"/{found[1]}")
            named += 1
    assert named


@pytest.mark.sweep(most=2)
@pytest.mark.parametrize("layout", ["letter", "6x9", "a5", "large-print"])
@pytest.mark.parametrize("name", ["format2/book.json", "format2/relatives.json"])
def test_no_page_is_blank_but_for_its_running_head(name, layout):
    theme, pages, _ = marks(Edition(layout), fortunebook.load_book(DATA / name))
    top = theme.layout.margins.top
    for page in filter(None, pages):
        assert any(top <= y <= top + theme.height for _, y, _ in page)


def test_with_no_openers_a_sections_title_heads_its_pages(books):
    book = books["favor"]
    book = replace(book, sections=(replace(book.sections[0], title="An interlude"),))
    _, pages, numbers = marks(Edition(no_openers=True), book)
    assert "An interlude" in text_of(pages[numbers["contents"] - 1])
    assert all("An interlude" in text_of(pages[numbers[f"puzzle/{n}"] - 1]) for n in (1, 4))


def test_per_page_limits_studies_only_in_a_book_of_nothing_else(books):
    studies = fortunebook.load_book(DATA / "format3" / "studies.json")
    few = [replace(each, number=n) for n, each in enumerate(studies.puzzles[:4], 1)]
    deal = replace(books["foundation"].puzzles[0], number=5)
    for puzzles, count in ((few, 2), ([*few, deal], 1)):
        _, _, numbers = marks(Edition(per_page=2), with_puzzles(studies, puzzles))
        assert len({numbers[f"puzzle/{n}"] for n in (1, 2, 3, 4)}) == count


def test_in_large_print_a_fortune_never_has_a_page_to_itself():
    _, pages, numbers = marks(Edition("large-print"), fifty_puzzles())
    continued = [text_of(page) for page in pages[numbers["answers"] :]]
    continued = [text for text in continued if ", continued" in text and "Your fortune" in text]
    assert len(continued) > 20 and all(re.search(r" \d+\. ", text) for text in continued)
