"""The judge never misjudges: on whole solutions in loose forms, and with one move spoiled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fortunebook.analysis import review
from fortunebook.analysis.review import Result
from fortunebook.cli.moves_report import review_text
from tests.helpers import loose_moves

forms = st.sampled_from(list(loose_moves.FORMS))


@pytest.mark.parametrize("form", loose_moves.FORMS)
def test_a_solution_with_no_banking_or_fills_wins(book, form):
    for index, puzzle in enumerate(book.puzzles):
        lines = loose_moves.written(puzzle, form, names_turns=index % 2 == 1)
        found = loose_moves.followed(puzzle, lines, loose_moves.PREFIXES[index + 1])
        assert found.result == Result.WON


@settings(max_examples=25)
@given(form=forms, data=st.data())
def test_with_one_move_spoiled_no_earlier_line_is_blamed(book, form, data):
    puzzle = data.draw(st.sampled_from(book.puzzles))
    lines = loose_moves.written(puzzle, form, names_turns=True)
    index = data.draw(st.integers(0, len(lines) - 1))
    card = data.draw(st.sampled_from(puzzle.game.deck))
    target = data.draw(st.sampled_from(puzzle.game.tableau))
    found = loose_moves.followed(puzzle, loose_moves.spoiled(lines, index, card, target))
    assert found.result != Result.ILLEGAL or loose_moves.blamed_index(found) >= index


def test_a_search_that_gave_up_asks_for_the_banking_and_calls_nothing_illegal(books, monkeypatch):
    monkeypatch.setattr(review, "EFFORT", 20)
    puzzle = books["foundation"].puzzles[0]
    found = loose_moves.followed(puzzle, loose_moves.written(puzzle, "on", names_turns=False))
    assert found.result == Result.UNFOLLOWED
    assert "Add the cards that you banked" in review_text(loose_moves.deal_of(puzzle), found)
