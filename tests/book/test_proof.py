"""A book's "!" marks and traps are checked by their facts, whatever their words."""

import json
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import FortunebookError
from fortunebook.book.proof import prove
from tests.helpers.support import DATA, run, with_puzzles


@pytest.fixture
def trapped(books):
    """A book of one puzzle, whose second hint is a trap."""
    puzzle = next(p for each in books.values() for p in each.puzzles if p.hints[1].kind == "trap")
    return with_puzzles(books["foundation"], [puzzle])


def with_second_hint(book, **changes):
    (puzzle,) = book.puzzles
    first, second, third = puzzle.hints
    return with_puzzles(book, [replace(puzzle, hints=(first, replace(second, **changes), third))])


def test_every_mark_and_trap_is_proved_again(book):
    assert prove(book, search=True) is None


@pytest.mark.parametrize("name", ["foundation", "favor"])
def test_those_of_format_1_hold_too(name):
    assert prove(fortunebook.load_book(DATA / "format1" / f"{name}.json"), search=True) is None


def test_no_false_mark_passes_the_proofs(books):
    book = books["foundation"]
    puzzle = book.puzzles[0]
    for at in sorted(set(range(len(puzzle.solution) - 20)) - set(puzzle.only_moves))[::9]:
        with pytest.raises(FortunebookError, match=f'"!" on move {at + 1} is false'):
            prove(with_puzzles(book, [replace(puzzle, only_moves=(at,))]), search=True)


def test_no_false_trap_passes(trapped):
    (puzzle,) = trapped.puzzles
    at_the_end = with_second_hint(trapped, move=None, moves=len(puzzle.solution) - 1)
    the_answers_own = with_second_hint(trapped, move=puzzle.solution[puzzle.hints[1].moves])
    illegal = with_second_hint(trapped, move=puzzle.solution[-1])
    for book in (at_the_end, the_answers_own, illegal):
        with pytest.raises(FortunebookError, match="trap in its hints is false"):
            prove(book)


def test_a_trap_holds_in_any_words(trapped):
    assert prove(with_second_hint(trapped, text="Das verliert."), search=True) is None


def test_a_trap_with_no_saved_move_is_known_by_its_cards_alone(tmp_path):
    text = (DATA / "format1" / "foundation.json").read_text()
    assert "looks good" in text
    (tmp_path / "b.json").write_text(text.replace("looks good", "is tempting"))
    assert prove(fortunebook.load_book(tmp_path / "b.json"), search=True) is None


def test_check_claims_only_what_it_checked(saved):
    assert "not proved here" in run("check", saved).stdout
    assert "is proved" in run("check", saved, "--proofs").stdout
    data = json.loads(saved.read_text())
    data["puzzles"][0]["only_moves"] = list(range(40))
    saved.write_text(json.dumps(data))
    assert run("check", saved).returncode == 1
