"""Proven par in books: what is dealt, saved, printed and checked."""

import json
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import FortunebookError
from fortunebook.book.saved import store
from fortunebook.games import get_solver
from fortunebook.games.foundation.solver import FoundationSolver
from fortunebook.native import memory
from fortunebook.typeset.chapters.puzzle_pages import puzzle_parts
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from tests.helpers.sampling import size, some
from tests.helpers.support import BUDGET, DATA, TABLETOP, body_text, run, with_puzzles

BEATEN = "T68WQ-Q7ZJ4"  # a deal on which the beam is not the best
UNBEATABLE = "Par is the fewest moves in which a puzzle can be won."
BEATABLE = "You may be able to beat par."
MARKED = "A par marked shortest win cannot be beaten."


def own(**options):
    return fortunebook.make_book(recipe={"sections": [{"deals": [BEATEN]}]}, **options)


@pytest.fixture(scope="module")
def quick():
    return fortunebook.make_book("foundation", 4, seed="tests", quick=True)


@pytest.mark.parametrize("name", ["foundation", "zachtronics", "challenge"])
def test_every_dealt_puzzle_has_the_solution_of_solve_shortest(books, name):
    for puzzle in some(books[name].puzzles, 2):
        goal = puzzle.fortune if puzzle.challenge else None
        outcome = fortunebook.solve(puzzle.id, fortune=goal, shortest=True)
        assert puzzle.par_proven is outcome.shortest is True
        assert puzzle.solution == outcome.solution


def test_a_quick_book_has_the_same_deals_and_no_proofs(books, quick):
    for hasty, proven in zip(quick.puzzles, books["foundation"].puzzles, strict=True):
        assert (hasty.id, hasty.grade, hasty.par_proven) == (proven.id, proven.grade, None)
        assert hasty.par >= proven.par


def test_a_deal_whose_proof_passes_the_budget_is_passed_over(books, monkeypatch):
    solver = get_solver(TABLETOP)
    usual = books["foundation"].puzzles[0]
    states = solver.shortest_within(usual.deal, None, BUDGET).states
    for budget, is_kept in ((states, True), (states - 1, False)):
        monkeypatch.setattr(FoundationSolver, "par_budget", budget)
        (puzzle,) = fortunebook.make_book("foundation", 1, seed="tests").puzzles
        assert (puzzle.id == usual.id) == is_kept
        assert (puzzle.difficulty, puzzle.par_proven) == ("easy", True)


def test_ones_own_deal_is_proven():
    (proven,), (hasty,) = own().puzzles, own(quick=True).puzzles
    assert proven.par_proven and proven.par < hasty.par


def test_ones_own_deal_past_the_budget_keeps_the_beams_par_and_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(FoundationSolver, "par_budget", 100)
    fortunebook.save_book(own(), tmp_path / "b.json")
    book = fortunebook.load_book(tmp_path / "b.json")
    (puzzle,) = book.puzzles
    assert (puzzle.par_proven, puzzle.solution) == (False, fortunebook.solve(BEATEN).solution)
    text = body_text(Edition("letter"), book)
    assert f"Par {puzzle.par} (shortest found)" in text
    assert BEATABLE in text and "--quick" not in text


@pytest.mark.parametrize("sheets", [False, True])
def test_the_pages_promise_only_what_is_proven(books, quick, sheets):
    proven = books["foundation"]
    mixed = with_puzzles(proven, [*proven.puzzles[:3], quick.puzzles[3]])
    for book, promise, marks in ((proven, UNBEATABLE, 4), (mixed, MARKED, 3), (quick, None, 0)):
        text = body_text(Edition("letter", sheets=sheets), book)
        assert [each for each in (UNBEATABLE, MARKED) if each in text] == [promise][:marks]
        assert text.count("(shortest win)") == marks


@pytest.mark.sweep(most=4)
@pytest.mark.parametrize("name", layout.built_in())
@pytest.mark.parametrize(
    ("is_proven", "words"), [(True, "(shortest win)"), (False, "(shortest found)")]
)
def test_every_layout_has_room_for_the_words_of_a_long_par(books, name, is_proven, words):
    book = books["challenge"]
    medium = replace(book.puzzles[1], number=150, par=101, par_proven=is_proven)
    assert f"Par 101 {words}" in body_text(Edition(name), with_puzzles(book, [medium]))


def test_a_page_with_no_room_for_those_words_prints_the_par_alone(books, monkeypatch):
    wording = puzzle_parts.par_in_words

    def too_long(puzzle, par, is_terse):
        return wording(puzzle, par, is_terse) if is_terse else "far too long " * 20

    monkeypatch.setattr(puzzle_parts, "par_in_words", too_long)
    book = books["foundation"]
    assert f"Par {book.puzzles[0].par} ID" in body_text(Edition("letter"), book)


def test_the_colophon_has_quick_just_where_the_book_was(books, quick):
    assert "--quick" in body_text(Edition("letter"), quick)
    assert "--quick" not in body_text(Edition("letter"), books["foundation"])
    assert "--quick" not in body_text(Edition("letter"), books["favor"])


def test_a_recipe_may_ask_to_be_quick():
    recipe = {"quick": True, "sections": [{"deals": [BEATEN]}]}
    assert fortunebook.make_book(recipe=recipe).puzzles[0].par_proven is None


def test_a_book_from_before_the_proofs_claims_none():
    book = fortunebook.load_book(DATA / "format1" / "foundation.json")
    assert {puzzle.par_proven for puzzle in book.puzzles} == {None}
    assert BEATABLE in body_text(Edition("letter"), book)


@pytest.mark.parametrize(("name", "value"), [("foundation", "yes"), ("favor", True)])
def test_a_users_own_key_of_that_name_is_no_proof(tmp_path, name, value):
    data = json.loads((DATA / "format1" / f"{name}.json").read_text())
    data["puzzles"][0]["par_proven"] = value
    (tmp_path / "b.json").write_text(json.dumps(data))
    assert fortunebook.load_book(tmp_path / "b.json").puzzles[0].par_proven is None


def test_checking_the_proofs_finds_a_par_that_can_be_beaten():
    book = own(quick=True)
    false = with_puzzles(book, [replace(book.puzzles[0], par_proven=True)])
    fortunebook.check_book(book, proofs=True)
    fortunebook.check_book(false)
    with pytest.raises(
        FortunebookError, match=f"the best, but it can be won in {own().puzzles[0].par}"
    ):
        fortunebook.check_book(false, proofs=True)


def test_ali_babas_par_is_saved_as_proven_and_proved_again(relatives):
    book = relatives("ali-baba")
    assert {puzzle.par_proven for puzzle in book.puzzles} == {True}
    assert fortunebook.check_book(book, proofs=True) is None


def test_a_proof_that_gives_up_is_no_confirmation(books, monkeypatch):
    monkeypatch.setattr(FoundationSolver, "prove_par", lambda *_: None)
    with pytest.raises(FortunebookError, match="the best, which could not be proved"):
        fortunebook.check_book(books["foundation"], proofs=True)


def test_the_check_command_says_whether_it_proved_the_pars(soon_proven, saved):
    saved.write_bytes(store.dumps(soon_proven))
    count = len(soon_proven.puzzles)
    assert "That a par is the best is not proved here" in run("check", saved).stdout
    proved = run("check", saved, "--proofs").stdout
    assert f"given as the best is proved ({count} checked)" in proved


def test_the_make_command_can_be_quick(tmp_path):
    assert run("make", "--count", 1, "--quick", "--out", tmp_path / "b.pdf").returncode == 0
    assert "par_proven" not in (tmp_path / "b.json").read_text()


def test_a_small_machine_proves_with_fewer_workers_and_makes_the_same_book(books, monkeypatch):
    monkeypatch.setattr(memory, "_machine_bytes", lambda: 2**28)
    assert memory.affordable_jobs(8, FoundationSolver.par_bytes) == 1
    book = fortunebook.make_book("foundation", size(2, 4), seed="tests", jobs=8)
    assert book.puzzles == books["foundation"].puzzles[: size(2, 4)]
