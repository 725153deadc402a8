"""The crux of an answer, and the moves that a hint shows."""

import re
from dataclasses import replace

import pytest

from fortunebook.analysis.review import Result, follow
from fortunebook.cards import CARDS, TAG, spell
from fortunebook.games.answers.notation import steps
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.names import suits_of
from fortunebook.teaching.hints import Hint
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.edition import Edition
from tests.helpers import paper, step_reader
from tests.helpers.padding import padded, with_notes
from tests.helpers.support import body_text, with_puzzles

LAYOUTS = ["letter", "6x9", "a5", "large-print"]


def pages_of(edition, book):
    return [paper.lines_of(page) for page in paper.open_pdf(edition.typeset(book).pdf).pages]


def test_a_note_on_any_move_singles_out_its_card_and_renumbers_no_step(puzzles):
    for puzzle in puzzles[::4]:
        plain = [step.first_move for step in steps(puzzle.game, puzzle.deal, puzzle.solution)]
        for at in range(0, len(puzzle.solution), 3):
            noted = with_notes(puzzle, at)
            printed = printed_steps.of_answer(noted)
            assert [step.first_move for step in printed] == plain
            ((step, action),) = [(s, a) for s in printed for a in s.actions if a.cruxes]
            (index,) = action.cruxes
            assert (action.cards[index], action.source, action.target) == puzzle.solution[at]
            assert step.first_move == max(first for first in plain if first <= at)
            assert printed_steps.notes_on(noted, step) == [noted.notes[0].text]


@pytest.mark.sweep
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", ["foundation", "favor"])
def test_each_note_follows_its_step_whole_and_the_copied_answer_wins(books, name, layout, told):
    """The notes are on the first move and the last, two on one step, and of many lengths."""
    puzzle = books[name].puzzles[-1]
    indices = [0, 0, *range(5, len(puzzle.solution) - 1, 9), len(puzzle.solution) - 1]
    notes = [with_notes(puzzle, at, length=100 + 37 * at % 160).notes[0] for at in indices]
    puzzle = replace(puzzle, notes=tuple(notes))
    pages = pages_of(Edition(layout), with_puzzles(books[name], [puzzle]))
    lines, review = paper.answer(puzzle.game, puzzle.deal, pages, puzzle.number)
    assert review.result == Result.WON
    assert not review.last.guesses()
    padding = re.sub(r"\W", "", "".join(f"Crux:{note.text}" for note in notes))
    named = [remark.split("'")[1] for remark in told() if "is skipped" in remark]
    assert named and all(re.sub(r"\W", "", line) in padding for line in named)  # not our words

    starts = [step.first_move for step in steps(puzzle.game, puzzle.deal, puzzle.solution)]
    printed = [at for at, line in enumerate(lines) if line.startswith("Crux:")]
    for note, at in zip(notes, printed, strict=True):
        number = sum(first <= note.at for first in starts)
        assert re.findall(r"(?m)^(\d+)\. ", "\n".join(lines[:at]))[-1] == str(number)
        if layout != "large-print":  # where the end of a page may fall within it
            text = re.sub(TAG, lambda tag: spell(CARDS[tag[1]]), note.text)
            assert " ".join(lines[at:]).startswith(f"Crux: {text}")


@pytest.mark.parametrize("ending", ["", "?", ".”", " {KC}"])
def test_a_note_of_any_length_and_ending_is_printed_and_passed_over(books, ending):
    puzzle = with_notes(books["foundation"].puzzles[0], 3)
    text = "Put {2C} on {3C}. Then 4. Or to 5! " * 25 + "So it is lost" + ending
    puzzle = replace(puzzle, notes=(replace(puzzle.notes[0], text=text),))
    pages = pages_of(Edition("6x9"), with_puzzles(books["foundation"], [puzzle]))
    lines, review = paper.answer(puzzle.game, puzzle.deal, pages, puzzle.number)
    assert " ".join(lines).count("Put") == 25
    assert review.result == Result.WON


@pytest.mark.parametrize("edition", [Edition(), Edition(sheets=True)], ids=["book", "sheets"])
def test_the_mark_is_explained_just_where_there_is_one(books, edition):
    book = with_puzzles(books["foundation"], [with_notes(books["foundation"].puzzles[0])])
    assert "crux" not in body_text(edition, book).lower()
    assert re.search(
        "Crux: A note stands here. Here it is easy to go wrong.* Crux:",
        body_text(edition, padded(book)),
    )
    assert "crux" not in body_text(replace(edition, no_answers=True), padded(book)).lower()


@pytest.mark.sweep
@pytest.mark.parametrize("edition", [Edition(no_answers=True), Edition(sheets=True)], ids=str)
def test_a_range_is_explained_where_steps_are_printed(book, edition):
    assert "A dash joins the first card of a series to the last." in body_text(
        edition, padded(book)
    )


@pytest.mark.sweep
@pytest.mark.parametrize("layout", ["letter", "6x9", "large-print"])
@pytest.mark.parametrize("name", ["foundation", "zachtronics", "favor"])
def test_the_moves_of_a_hint_lead_to_the_lines_own_table(books, name, layout):
    puzzle = books[name].puzzles[-1]
    game = puzzle.game
    step = steps(game, puzzle.deal, puzzle.solution)[14]
    hint = Hint("opening", "Start so.", moves=step.first_move)
    puzzle = replace(puzzle, hints=(hint,), only_moves=(0,))
    pages = pages_of(Edition(layout), with_puzzles(books[name], [puzzle]))
    page = next(page for page in pages if any("Start so." in line for line in page))
    first = next(at for at, line in enumerate(page) if "Start so." in line) + 1
    shown = [line for line in page[first:] if not line.isdecimal()]
    assert "!" not in " ".join(shown)

    deal = Deal(game, puzzle.deal, suits_of(game.suits), id="any")
    end = follow(*read_moves("\n".join(shown), "hint", deal)).last.position
    position, _ = list(puzzle.deal.through(puzzle.solution))[hint.moves]
    assert step_reader.seen(game, end) == step_reader.seen(game, position)


def test_an_opening_goes_on_from_where_the_last_one_ends(relatives):
    for puzzle in relatives("corona").puzzles:
        shown = [step for rung in (1, 2, 3) for step in printed_steps.of_hint(puzzle, rung)]
        assert [step.number for step in shown] == list(range(1, len(shown) + 1))
        assert all(printed_steps.of_hint(puzzle, rung) for rung in (1, 2, 3))
        assert (
            shown[-1].position
            == list(puzzle.deal.through(puzzle.solution))[puzzle.hints[2].moves][0]
        )
