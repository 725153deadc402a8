"""Answers are set to be followed."""

import functools
import re
from itertools import pairwise

import pytest

import fortunebook
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Rect, Text
from fortunebook.typeset.engine.layout import built_in
from tests.helpers.support import DATA, fifty_puzzles, marks, text_of, with_puzzles


@pytest.mark.parametrize(("layout", "most"), [("letter", 110), ("6x9", 136)])
def test_fifty_puzzles_fit_their_pages(layout, most):
    theme, pages, numbers = marks(Edition(layout), fifty_puzzles())
    assert len(pages) <= most
    assert theme.layout.type.key >= 9
    texts = list(map(text_of, pages))
    for text in texts:
        assert ("Notes" in text.split()[:4]) == (text.count("Notes") == 2)
    assert "Notes" not in " ".join(texts[numbers["answers"] - 1 : numbers["answer/50"]])
    assert layout == "letter" or all(page % 2 for name, page in numbers.items() if "opener" in name)
    assert layout == "letter" or numbers["fortunes"] % 2 == 0
    assert " ".join(texts).count("simulated") == 1


def answers_by_page(edition, book):
    """For each answer, the text of its part on each page."""
    _, pages, numbers = marks(edition, book)
    found = {}
    for page in pages[numbers["answers"] - 1 :]:
        _, *parts = re.split(r"Answer +(\d+)", text_of(page))
        for number, text in zip(parts[::2], parts[1::2], strict=True):
            found.setdefault(int(number), []).append(text)
    return found


@functools.cache
def sample(name):
    if name == "foundation":
        return with_puzzles(fifty_puzzles(), fifty_puzzles().puzzles[::3])
    return fortunebook.load_book(DATA / name)


@pytest.mark.sweep(most=4)
@pytest.mark.parametrize("name", ["foundation", "format1/favor.json", "format2/relatives.json"])
@pytest.mark.parametrize("edition", [*map(Edition, built_in()), Edition(sheets=True)], ids=str)
def test_each_phase_ends_with_a_diagram_and_no_page_has_just_a_few_steps(edition, name):
    book = sample(name)
    by_page = answers_by_page(edition, book)
    is_large = "large" in edition.layout
    for puzzle in book.puzzles:
        parts = by_page[puzzle.number]
        *earlier, last = (phase.steps[-1].number for phase in printed_steps.phases_of(puzzle))
        diagrams = [[int(n) for n in re.findall(r"After step (\d+)", part)] for part in parts]
        every = [step for each in diagrams for step in each]
        assert set(earlier) <= set(every)
        goes_on = ["continues on the next page" in part for part in parts]
        assert all(goes_on[:-1]) and not goes_on[-1]
        assert max(later - first for first, later in pairwise([0, *every, last])) <= 18
        if len(parts) > 1 and not is_large:
            steps = [[int(n) for n in re.findall(r"(?<!\S)(\d+)\. ", part)] for part in parts]
            assert last - diagrams[-2][-1] >= 12
            for on_one, on_the_next in zip(diagrams[:-1], steps[1:], strict=True):
                assert on_one[-1] + 1 == on_the_next[0]


@pytest.mark.parametrize(
    "edition", [Edition(), Edition("6x9"), Edition("large-print-a4", suits="french")], ids=str
)
def test_nothing_is_clipped_or_touches_the_edge_of_a_card(books, edition):
    _, pages, numbers = marks(edition, books["foundation"])
    card, seen = None, 0
    for x, _, mark in pages[numbers["puzzle/1"] - 1]:
        if isinstance(mark, Rect) and mark.stroke:
            card = (
                (x, x + mark.width)
                if mark.radius == 0.09 * mark.width and not mark.dashed
                else None
            )
        elif (
            isinstance(mark, Text)
            and card
            and card[0] - 3 < x < card[1]
            and mark.text not in "abcdefg center"
        ):
            if "Set-up" in mark.text:
                break
            assert "." not in mark.text
            assert card[0] + 1.4 <= x and x + mark.style.width(mark.text) <= card[1] - 1.4, (
                mark.text
            )
            seen += 1
        if seen > 160:
            break
    assert seen > 100
