"""The judge never misjudges: on whole solutions in loose forms, and with one move spoiled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fortunebook
from fortunebook.analysis import review
from fortunebook.analysis.review import Result
from fortunebook.cli.moves_report import review_text
from fortunebook.reading.moves.move_files import read_moves
from tests.helpers import loose_moves
from tests.helpers.sampling import size
from tests.helpers.support import DATA

STUDY = """\
width: 3
15 QP KP QC JS | 9S 13 10S KW KS | QS QW KC 16 14
foundations: JC 8S JW JP 12 17
"""

forms = st.sampled_from(list(loose_moves.FORMS))


@pytest.mark.sweep
@pytest.mark.parametrize("form", loose_moves.FORMS)
def test_a_solution_with_no_banking_or_fills_wins(book, form):
    for index, puzzle in enumerate(book.puzzles):
        lines = loose_moves.written(puzzle, form, names_turns=index % 2 == 1)
        found = loose_moves.followed(puzzle, lines, loose_moves.PREFIXES[index + 1])
        assert found.result == Result.WON


def test_an_answer_as_it_is_printed_wins_with_no_banking_or_fills(puzzles):
    for puzzle in puzzles:
        assert loose_moves.followed(puzzle, loose_moves.as_printed(puzzle)).result == Result.WON


def corona_answer():
    text = (DATA / "faults" / "moves-corona-no-banking.txt").read_text()
    return read_moves(text, "moves", fortunebook.deal("CJ4EP-6N638"))


def test_a_corona_answer_with_bare_turns_wins_and_its_reading_replays():
    deal, stated = corona_answer()
    found = review.follow(deal, stated)
    assert found.result == Result.WON
    deal.game.replay(deal.position, found.last.moves())


@pytest.mark.parametrize("effort", [0, 1, 30, 300, 500, 700, 1000])
def test_a_win_that_was_not_found_is_never_called_unfinished_or_illegal(effort):
    found = review.follow(*corona_answer(), effort=effort)
    assert found.result in (Result.WON, Result.UNFOLLOWED)
    assert found.result == Result.WON or not found.is_complete


def test_legal_moves_are_unfollowed_if_the_search_for_their_win_gave_up():
    deal = fortunebook.deal("width: 3\nKS QS JS | KH QH JH | KC\nfoundations: QC KD 10H 10S")
    deal, stated = read_moves("# no move but banking", "moves", deal)
    found = review.follow(deal, stated, effort=4)
    assert (found.result, found.stuck_at) == (Result.UNFOLLOWED, None)
    assert review.follow(deal, stated).result == Result.WON


@settings(max_examples=size(8, 25))
@given(form=forms, data=st.data())
def test_with_one_move_spoiled_no_earlier_line_is_blamed(book, form, data):
    puzzle = data.draw(st.sampled_from(book.puzzles))
    lines = loose_moves.written(puzzle, form, names_turns=True)
    index = data.draw(st.integers(0, len(lines) - 1))
    card = data.draw(st.sampled_from(puzzle.game.deck))
    target = data.draw(st.sampled_from(puzzle.game.tableau))
    found = loose_moves.followed(puzzle, loose_moves.spoiled(lines, index, card, target))
    assert found.result != Result.ILLEGAL or loose_moves.blamed_index(found) >= index


def test_a_search_that_gave_up_asks_for_the_banking_and_calls_nothing_illegal(books):
    puzzle = books["foundation"].puzzles[0]
    lines = loose_moves.written(puzzle, "on", names_turns=False)
    found = loose_moves.followed(puzzle, lines, effort=20)
    assert found.result == Result.UNFOLLOWED
    assert "Add the cards that you banked" in review_text(found)


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("bank the rest", "nothing can be banked"),
        ("cell -> 1", "there is no card in the cell"),
        ("column 9 -> 1", "this table has no column 9"),
        ("KS on QS", "QS is not exposed, so nothing can go on it"),
    ],
)
def test_an_illegal_move_is_given_its_reason(moves, words):
    found = review.follow(*read_moves(moves, "moves", fortunebook.deal(STUDY)))
    assert review_text(found) == f"Illegal move (line 1): {words}."
