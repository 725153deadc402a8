"""Openers that differ have headings that differ: on their pages, in the contents and above."""

import re
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.book.model import Section
from fortunebook.games import get_game
from fortunebook.typeset.chapters.puzzle_pages import openers
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import flattened, page_numbers
from fortunebook.typeset.engine.punctuation import curled
from tests.helpers.support import DATA, text_of


def book_of(like, *runs, title=None):
    sections = []
    number = 1
    for run in runs:
        puzzles = tuple(puzzle.numbered(at) for at, puzzle in enumerate(run, number))
        sections.append(Section(replace(run[0].game, fortune=None, width=None), title, puzzles))
        number += len(run)
    return replace(like, sections=tuple(sections))


def headings(book):
    return [opener.heading for own in openers.of_each_section(book) for opener in own]


@pytest.fixture
def easy(books):
    return {name: book.puzzles[0] for name, book in books.items()}


@pytest.fixture(scope="module")
def studies():
    return fortunebook.load_book(DATA / "format4" / "book.json").studies


def test_a_heading_says_only_what_tells_it_from_its_like(books, easy):
    like = books["favor"]
    plain, favor = easy["foundation"], easy["favor"]
    assert headings(like) == ["Easy puzzle", "Medium puzzle", "Hard puzzle", "Expert puzzle"]
    assert headings(book_of(like, [plain], [easy["zachtronics"]], [favor, favor])) == [
        "Easy puzzle: Fortune's Foundation, tabletop rules",
        "Easy puzzle: Fortune's Foundation, zachtronics rules",
        "Easy puzzles: Fortune's Favor",
    ]
    assert headings(book_of(like, [plain], [easy["challenge"]], [plain])) == [
        "Easy puzzle: part 1",
        "Easy puzzle: playing for The Wheel of Fortune",
        "Easy puzzle: part 2",
    ]


def test_a_publishers_title_gains_the_level_or_the_kind(books, easy, studies):
    like = books["foundation"]
    levels = [puzzle for puzzle in like.puzzles[:2] for _ in range(3)]
    assert headings(book_of(like, levels, title="May")) == ["May: easy", "May: medium"]
    both = book_of(like, [easy["foundation"]], studies[:2], title="May")
    assert headings(both) == ["May", "May: studies"]


def test_studies_are_told_apart_by_a_theme_only_if_several_share_it(books, studies):
    one = studies[0]
    other = next(each for each in studies if each.study.theme != one.study.theme)
    first, second = headings(book_of(books["favor"], [one, one], [other, other]))
    assert first != second and "part" not in first
    assert headings(book_of(books["favor"], [one], [other])) == [
        "A study: part 1",
        "A study: part 2",
    ]


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("layout", ["letter", "a5", "large-print"])
def test_the_page_the_contents_the_bookmark_and_the_running_head_all_differ(
    books, easy, studies, layout
):
    runs = [[puzzle] for puzzle in (*easy.values(), studies[0], studies[-1])]
    book = book_of(books["favor"], *runs)
    theme, pages = Edition(layout).pages(book)
    numbers = page_numbers(pages)
    placed = [flattened(page, numbers) for page in pages]
    marks = [each for page in pages for each in page.anchors if each.name.startswith("opener/")]
    assert len({mark.bookmark for mark in marks}) == len(runs)
    contents = " ".join(map(text_of, placed[: numbers["guide/foundation/play"] - 1]))
    for mark in marks:
        words = curled(mark.bookmark)
        assert words in contents
        assert words in re.sub(r"\s+", " ", text_of(placed[numbers[mark.name] - 1]))
    heads = set()
    for puzzle in book.puzzles:
        page = placed[numbers[f"puzzle/{puzzle.number}"] - 1]
        heads.add(text_of([each for each in page if each[1] < theme.layout.margins.top]))
    assert len(heads) == len(runs)


def test_the_running_head_of_studies_claims_no_number_of_cells(studies):
    puzzle = replace(studies[0], game=get_game("freecell").with_cells(2))
    assert openers.Opener([puzzle], "Studies").running_head(named=True) == "FreeCell · Studies"
