"""The steps of a FreeCell answer can be made just as they are printed, and read back."""

from dataclasses import replace

import pytest

import fortunebook
from fortunebook.analysis.review import Result, follow
from fortunebook.games import get_game, get_sample_answer, get_solver
from fortunebook.games.answers.drawn_piles import drawn_piles
from fortunebook.games.answers.in_words import step_in_words
from fortunebook.games.answers.notation import (
    Verb,
    steps,
    with_kept_cards,
    with_short_ending,
    write_step,
)
from fortunebook.games.answers.ranges import with_ranges
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.table import FOUNDATION, parse_moves
from tests.helpers import step_reader
from tests.helpers.support import cards, table

GAME = get_game("freecell")


def as_in_a_book(game, start, solution):
    found = with_short_ending(game, start, steps(game, start, solution))
    return with_kept_cards(game, with_ranges(game, start, found))


@pytest.fixture(scope="module")
def wins():
    """The first that are found, since those move many runs and keep many cards."""
    found = []
    for game in map(GAME.with_cells, (2, 4)):
        for number in range(1, 13):
            deal = game.deal(number)
            if solution := get_solver(game).solve(deal, BOOK_BUDGET, quick=True).solution:
                found.append((game, number, solution, as_in_a_book(game, deal, solution)))
    return found


def test_a_run_ends_in_one_position_wherever_it_waits_and_counts_as_the_guide_says(wins):
    runs = 0
    for game, number, solution, printed in wins:
        position, moves = game.deal(number), 0
        for step in printed:
            first = step.actions[0]
            if first.top:
                upper_cards = first.cards[0].rank - first.top.rank
                moves += 1 + 2 * upper_cards
                runs += 1
            elif first.verb == Verb.MOVE:
                moves += len(first.cards)
            position = step_reader.after_step(game, position, write_step(step))
            assert game.table(position) == game.table(step.position), write_step(step)
        assert game.is_won(position)
        assert moves == game.par(solution)
    assert runs > 10


def test_a_reader_who_banks_all_that_is_not_kept_stays_on_the_line(wins):
    keeps = 0
    for game, _, _, printed in wins:
        kept = set()
        for step in printed:
            *_, last = step.actions
            if last.verb == Verb.KEEP:
                kept |= {*last.cards}
                keeps += 1
            legal = game.legal_moves(step.position)
            assert {move.card for move in legal if move.target == FOUNDATION} <= kept
    assert keeps


def test_the_steps_read_back_as_a_win_in_par(wins, told):
    for game, number, solution, printed in wins:
        text = "\n".join(f"{step.number}. {write_step(step)}" for step in printed)
        deal = replace(fortunebook.deal(f"freecell:{number}"), game=game)
        review = follow(*read_moves(text, "answer", deal))
        assert (review.result, review.last.guesses()) == (Result.WON, ())
        assert game.par(review.last.moves()) == game.par(solution)
    assert told() == []


def written(line, **options):
    start = table(GAME, {"1": "KD 9S 8H 7C 2D", "2": "10H", "3": "8D"})
    return [write_step(step) for step in steps(GAME, start, parse_moves(line), **options)]


THROUGH_THE_CELLS = "2D 1 cell, 7C 1 cell, 8H 1 cell, 9S 1 2, 8H cell 2, 7C cell 2"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (THROUGH_THE_CELLS, ["9S–7C 1 -> 2"]),
        ("2D 1 cell, 7C 1 4, 8H 1 cell, 9S 1 5, 8H cell 5, 7C 4 5", ["9S–7C 1 -> 5"]),
        ("2D 1 cell, 7C 1 4, 8H 1 cell, 9S 1 2, 8H cell 2", ["7C 1 -> 4", "9S–8H 1 -> 2"]),
        ("2D 1 cell, 7C 1 3, 8H 1 4, 7C 3 4", ["7C 1 -> 3", "8H 1 -> 4", "7C 3 -> 4"]),
    ],
    ids=["cells", "empty columns", "a card is left behind", "a card waits on a host"],
)
def test_only_a_run_that_waits_in_free_places_is_one_step(line, expected):
    assert written(line) == ["2D 1 -> cell", *expected]


@pytest.mark.parametrize("options", [{"whole_runs": False}, {"apart": {3}}], ids=str)
def test_a_run_is_spelled_out_where_its_single_moves_matter(options):
    expected = ["2D 7C 8H 1 -> cell", "9S 1 -> 2", "8H 7C cell -> 2"]
    assert written(THROUGH_THE_CELLS, **options) == expected


def test_a_crux_anywhere_in_a_run_underlines_its_deepest_card():
    start = table(GAME, {"1": "9S 8H", "2": "10H"})
    (step,) = steps(GAME, start, parse_moves("8H 1 cell, 9S 1 2, 8H cell 2"), cruxes={2})
    assert (step.actions[0].cruxes, step.first_move, step.end) == ((0,), 0, 3)


@pytest.mark.parametrize("cells", GAME.cell_choices)
def test_the_sample_answer_has_a_run_and_a_kept_card_with_any_cells(cells):
    whole = GAME.with_cells(cells)
    game, start, solution = get_sample_answer(whole).played(whole)
    game.replay(start, solution)
    text = " ".join(step_in_words(game, step) for step in as_in_a_book(game, start, solution))
    assert text.startswith("Move {QS}, with the cards that lie on it, from column 1 to column 2.")
    assert "Do not bank {QD} yet" in text
    assert ("{KC} and {QD} from the cells to column 1" in text) == (cells > 1)
    assert ("{KC} and {QD} from column 3 to column 1" in text) == (cells < 2)


def test_a_diagram_draws_each_cell_apart():
    game = GAME.with_cells(3)
    *columns, first, second, third = drawn_piles(game, table(game, {"cell": "4S 7H"}))
    assert len(columns) == 8
    assert [first, second, third] == [("cell", (card,)) for card in cards("4S 7H")] + [("cell", ())]
