"""Each issue of a serial stands alone, on a fixed number of pages, and answers the one before."""

import re
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.typeset.edition import Edition
from tests.helpers import paper
from tests.helpers.support import DATA, marks, text_of, with_puzzles


def saved(name, part=slice(None)):
    book = fortunebook.load_book(DATA / name)
    return with_puzzles(book, book.puzzles[part])


def issues(book, layout="letter", **options):
    """The texts of each issue's pages."""
    _, pages, _ = marks(Edition(layout, serial=True, **options), book)
    each, left_over = divmod(len(pages), len(book.puzzles) + 1)
    assert not left_over
    return [list(map(text_of, pages[at : at + each])) for at in range(0, len(pages), each)]


@pytest.mark.parametrize(
    ("name", "part", "layout", "pages"),
    [
        ("format4/book.json", slice(3, 6), "letter", 1),
        ("format4/book.json", slice(4), "a4", 2),
        ("format4/book.json", slice(2), "half-letter", 4),
        ("format4/book.json", slice(3, 5), "large-print", 4),
        ("format4/freecell.json", slice(None), "6x9", 2),
        ("format2/relatives.json", slice(1, 4), "letter", 2),
        ("format1/favor.json", slice(2), "ink-saver", 2),
    ],
)
def test_an_issue_has_its_puzzle_the_rules_and_only_the_previous_answer(name, part, layout, pages):
    book = saved(name, part)
    found = issues(book, layout)
    assert len(found[0]) == pages
    for issue, own, previous in zip(
        found, [*book.puzzles, None], [None, *book.puzzles], strict=True
    ):
        text = " ".join(issue)
        answered = set(re.findall(r"Answer (\d+)", text))
        assert answered == ({str(previous.number)} if previous else set())
        assert ("(b)" in text) == any(each and each.twin for each in (own, previous))
        assert not re.search(r"pages? \d|\bp\. \d|this book|the book", text)
        assert ("Your task" in text) == ("The rules in brief" in text) == (own is not None)
        if own:
            assert re.search(rf"(Puzzle|Study) {own.number}\b", issue[0])


def test_an_issue_explains_the_words_and_signs_of_the_answer_that_it_has(books):
    explained = {
        "Tries:": "is a first move that loses",
        "Point:": "looks like a mistake",
        "Crux:": "it is easy to go wrong",
    }
    texts = []
    for book in (saved("format4/book.json", slice(3)), saved("format4/freecell.json", slice(3, 5))):
        texts += [" ".join(" ".join(issue).split()) for issue in issues(book)]
    for word, explanation in explained.items():
        assert any(word in text for text in texts)
        assert all((word in text) == (explanation in text) for text in texts)
    assert "side by side move one at a time" in texts[1]


def test_only_gives_an_issue_as_the_whole_serial_has_it(books):
    book = books["favor"].retitled(title="Club", subtitle="Spring", author="Ann")
    dated = {"serial": True, "first_date": "2027-01-31", "every": "month"}
    whole = issues(book, first_date="2027-01-31", every="month")
    for number, day in [(3, "March 31"), (5, "May 31")]:
        _, pages, _ = marks(Edition(only=str(number), **dated), book)
        assert list(map(text_of, pages)) == whole[number - 1]
        assert all(day in page and "Ann" in page for page in whole[number - 1])
    with pytest.raises(InputError, match="Choose from 1-5"):
        marks(Edition(only="6", **dated), book)


def test_the_run_says_where_each_issue_is(books):
    printed = Edition(serial=True, only="2,4-5").typeset(books["favor"])
    advice = " ".join(printed.advice)
    assert "Each issue takes 2 pages: no. 2 is pages 1-2, no. 4 is pages 3-4, and so on." in advice
    assert "No. 5, on pages 5-6, has only the last answer." in advice
    pages = paper.open_pdf(printed.pdf).pages
    assert [re.search(r"No\. (\d)", page.extract_text())[1] for page in pages] == list("224455")


@pytest.mark.parametrize("hints", [slice(None), slice(2, None)])
def test_an_issue_has_a_first_hint_but_none_that_gives_the_answer(books, hints):
    book = saved("format4/book.json", slice(3, 4))
    for puzzle in (book.puzzles[0], books["foundation"].puzzles[0]):
        cut = with_puzzles(book, [replace(puzzle, hints=puzzle.hints[hints])])
        assert " ".join(issues(cut)[0]).count("Hint.") == (0 if hints.start else 1)


def test_an_answer_without_its_diagrams_still_wins():
    book = saved("format2/relatives.json", slice(1, 3))
    first = book.puzzles[0]
    pdf = Edition(serial=True, only=str(first.number + 1)).typeset(book).pdf
    pages = [paper.lines_of(page) for page in paper.open_pdf(pdf).pages]
    lines, review = paper.answer(first.game, first.deal, pages, first.number)
    assert "After step" not in " ".join(lines)
    assert first.game.is_won(review.last.position)
