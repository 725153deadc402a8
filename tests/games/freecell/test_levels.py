"""FreeCell's levels and hints, and the judge that they are measured by."""

from itertools import islice, pairwise
from statistics import mean

import pytest

import fortunebook
from benchmarks import hints
from benchmarks.players import freecell as judge
from fortunebook.errors import FortunebookError
from fortunebook.games import get_game, get_guide, get_solver
from fortunebook.games.definition import LEVELS
from fortunebook.games.freecell import solver as freecell
from fortunebook.games.solving import BOOK_BUDGET, Verdict
from fortunebook.table import parse_moves
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import aims
from tests.helpers.positions import written
from tests.helpers.sampling import size
from tests.helpers.support import corpus

GAME = get_game("freecell")
NUMBERS = range(600_000, 700_000)


def numbers_of(game, level, count):
    solver = get_solver(game)
    return [number for number, _ in islice(solver.screened(NUMBERS, solver.grading(level)), count)]


def grade_of(game, position, number):
    solver = get_solver(game)
    grading = solver.grading(None)
    solver.grade(position, number, grading)
    return grading.grade


@pytest.mark.parametrize("level", LEVELS)
def test_a_deal_given_by_its_number_gets_the_grade_that_it_was_chosen_by(level):
    solver = get_solver(GAME)
    find = solver.screen(level, NUMBERS)
    least, most = freecell.GRADES[level]
    assert least <= 1000 * find.grade <= most
    assert solver.assess(GAME.deal(find.number), find.number) == find


@pytest.mark.thorough
def test_the_judge_tells_the_levels_apart():
    wins = [
        mean(judge.win_rate(GAME, GAME.deal(number), 10, seed=1) for number in numbers)
        for numbers in (numbers_of(GAME, level, 16) for level in LEVELS)
    ]
    assert all(easier > harder + 0.1 for easier, harder in pairwise(wins))


@pytest.mark.parametrize("cells", range(4))
def test_with_few_cells_a_deal_that_every_player_loses_is_taken_only_if_it_can_be_won(cells):
    game = GAME.with_cells(cells)
    deals = map(game.deal, numbers_of(game, "expert", 4))
    assert [get_solver(game).verdict(deal, BOOK_BUDGET) for deal in deals] == [Verdict.WINNABLE] * 4


def test_neither_the_players_nor_the_judge_win_with_fewer_cells_than_a_deal_needs():
    rows = [row for row in corpus(GAME) if row["least_cells"] in ("1", "2", "3", "4")]
    assert len(rows) > 40
    for row in rows[: size(10, 40)]:
        game = GAME.with_cells(int(row["least_cells"]) - 1)
        assert grade_of(game, row["position"], number=1) == 1000
        assert judge.win_rate(game, row["position"], games=4, seed=1) == 0


def test_a_level_that_is_too_rare_is_refused(monkeypatch):
    monkeypatch.setattr(freecell, "SCREENING_LIMITS", (10,) * 5)
    with pytest.raises(FortunebookError, match=r"None of 10 deals .* FreeCell.*\(easy\)"):
        fortunebook.make_book("freecell", 1, seed="rare", difficulty="easy", cells=0)


def test_a_book_gives_no_odds_with_fewer_than_two_cells():
    guide = get_guide(GAME)
    assert [cells for cells in range(5) if guide.level_odds(GAME.with_cells(cells))] == [2, 3, 4]


@pytest.mark.thorough
def test_each_hint_helps_a_judge_who_goes_by_its_facts_alone():
    book = fortunebook.make_book("freecell", 8, seed="rungs", difficulty="expert")
    puzzles = book.puzzles
    wins = [mean(hints.win_rate(each, rungs, 20) for each in puzzles) for rungs in range(4)]
    assert all(fewer < more for fewer, more in pairwise(wins))
    assert wins[-1] > 0.75


def test_no_aim_names_a_card_that_only_passes_through_a_column_while_its_run_moves():
    game = GAME.with_cells(0).with_width(3)
    start = written(game, "10H | QH KH QS JH | KS KC QC QD KD")

    def aims_to_empty(moves):
        return aims.emptying(Answer(game, start, parse_moves(moves), open_stock=False))

    assert aims_to_empty("10H 1 foundation, JH 2 1, QS 2 3")
    assert not aims_to_empty("10H 1 foundation, JH 2 1, QS 2 3, JH 1 3")
