"""FreeCell's answers, as the finished PDF has them."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

import fortunebook
from fortunebook.games import get_solver
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.layout import built_in
from tests.helpers import paper
from tests.helpers.support import with_puzzles
from tests.typeset.chapters.test_pages import assert_true_checkpoints


@pytest.fixture(scope="module")
def book():
    """The second answer is the first win that is found: it has many runs, and long columns."""
    made = fortunebook.make_book("freecell", 2, seed="answers", difficulty="hard")
    first, second = made.puzzles
    win = get_solver(second.game).solve(second.deal, BOOK_BUDGET, quick=True).solution
    long = replace(second, solution=win, hints=(), notes=(), only_moves=())
    return with_puzzles(made, [first, long])


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("edition", [*map(Edition, built_in()), Edition(sheets=True)], ids=str)
def test_a_copied_answer_wins_in_par_and_its_diagrams_are_true(book, edition, told):
    pages = [paper.lines_of(page) for page in paper.open_pdf(edition.typeset(book).pdf).pages]
    first = next(
        at for at, page in enumerate(pages) if any(re.match(r"Answer 1\b", line) for line in page)
    )
    text = ""
    for puzzle in book.puzzles:
        game = puzzle.game
        lines, found = paper.answer(game, puzzle.deal, pages[first:], puzzle.number)
        game.replay(puzzle.deal, found.last.moves())
        assert game.par(found.last.moves()) == game.par(puzzle.solution)
        assert not found.last.guesses()
        assert_true_checkpoints(puzzle, lines)
        text += "\n".join(lines)
        diagrams = sorted(map(int, re.findall(r"After step (\d+)", "\n".join(lines))))
        stops = [0, *diagrams, len(printed_steps.of_answer(puzzle))]
        assert max(later - earlier for earlier, later in pairwise(stops)) <= 10
    assert re.search(r"(?m)^\d+\. \w+ ?– ?\w+ \d → \d", text)
    assert "Crux:" in text
    assert told() == []


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("layout", ["letter", "a4", "6x9"])
def test_the_guide_defines_its_terms_first_and_keeps_its_example_on_one_page(book, layout):
    pdf = paper.open_pdf(Edition(layout).typeset(book).pdf)
    pages = [" ".join(paper.lines_of(page)) for page in pdf.pages]
    (example,) = (page for page in pages if "In this corner of a table" in page)
    assert "taken nine moves" in example
    guide = " ".join(pages).split("FreeCell is a solitaire game")[1]
    assert re.search(r"\b(level|par)\b.*", guide)[0].startswith("level says how hard it is")
    assert "the number after the colon is the deal" in guide
    for number in (puzzle.id.partition(":")[2] for puzzle in book.puzzles):
        assert f"Deal {number}" in guide and f":{number}" in guide
    assert "so this step takes five moves" in guide
