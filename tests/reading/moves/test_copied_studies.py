"""The answers to composed studies, copied with their points, diagrams and twins."""

import re
import shutil
import subprocess
from contextlib import suppress

import pypdfium2
import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.analysis.review import Result, follow
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.table import FOUNDATION
from fortunebook.typeset.edition import Edition
from tests.helpers.courses import NAMES, course_of


def copied(book, edition, heading):
    pages = pypdfium2.PdfDocument(edition.typeset(book).pdf)
    text = "\n".join(page.get_textpage().get_text_range() for page in pages)
    text = re.split(r"(?m)^.*(?:Colophon|Notes)\r?$", text[re.search(heading, text).start() :])[0]
    return re.split(heading, text)[1:]


def wins_as_printed(answer, puzzle):
    found = follow(*read_moves(answer, "answer", fortunebook.deal(puzzle.id)))
    made = [move for move in found.last.moves() if move.target != FOUNDATION]
    printed = [move for move in puzzle.solution if move.target != FOUNDATION]
    return (found.result, found.last.guesses(), made) == (Result.WON, (), printed)


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "form", [{}, {"layout": "6x9"}, {"layout": "large-print"}, {"sheets": True}], ids=str
)
def test_each_answer_wins_and_no_line_is_skipped(name, form, told):
    book = course_of(name)
    studies = [each for p in book.puzzles for each in (p, p.twin and p.twin.puzzle) if each]
    answers = copied(book, Edition(**form), r"(?m)^(?=Answer \d+\b(?!,| \(b\),))")
    for puzzle, answer in zip(studies, answers, strict=True):
        assert re.search(r"Point: .* step \d", answer, re.DOTALL)
        assert wins_as_printed(answer, puzzle)
    assert told() == []


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("layout", ["letter", "large-print"])
def test_of_a_study_and_its_twin_together_the_one_at_hand_is_read(layout, told):
    book = course_of("foundation")
    answers = copied(book, Edition(layout), r"(?m)^(?=Answer \d+\b(?!,| \(b\)))")
    twinned = [(p, answer) for p, answer in zip(book.puzzles, answers, strict=True) if p.twin]
    assert twinned
    for puzzle, answer in twinned:
        assert wins_as_printed(answer, puzzle)
        assert "reading stops here" in told()[-1]
        assert wins_as_printed(answer, puzzle.twin.puzzle)
        assert "reading starts here" in told()[-1]
    assert len(told()) == 2 * len(twinned)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
def test_what_a_viewer_copies_by_position_is_read_rightly_or_refused():
    """Such a viewer may part the cards of the steps from their places."""
    book = course_of("foundation")
    command = ["pdftotext", "-", "-"]
    pdf = Edition().typeset(book).pdf
    text = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
    answers = re.split(r"(?m)^\f?(?=Answer \d+\b(?!,| \(b\),))", text)[1:]
    studies = [each for p in book.puzzles for each in (p, p.twin and p.twin.puzzle) if each]
    read = 0
    for puzzle, answer in zip(studies, answers, strict=True):
        with suppress(InputError):
            assert wins_as_printed(answer, puzzle)
            read += 1
    assert read > len(studies) / 2
