"""Holds the search for a shortest win to breadth-first search on the referee, and to the corpus."""

import random

import pytest

from fortunebook.games import get_game, get_solver
from fortunebook.games.shortest import proving
from fortunebook.games.solving import Verdict
from fortunebook.native.workers import in_order
from tests.helpers.breadth_first import estimate, small_freecell, true_par
from tests.helpers.positions import written
from tests.helpers.sampling import size, some
from tests.helpers.support import BUDGET, corpus

FREECELL = get_game("freecell")
QUICKLY_PROVEN = (2, 3, 5, 7, 8, 11, 16, 20, 40, 51)


def narrow(cells):
    return FREECELL.with_cells(cells).with_width(3)


def proven_par(game, position, budget=BUDGET):
    solution = get_solver(game).prove_par(position, budget)
    return None if solution is None else game.par(solution)


def test_the_pars_of_the_corpus():
    rows = [row for row in corpus(FREECELL) if int(row["number"]) in some(QUICKLY_PROVEN, 4)]
    pars = list(in_order(lambda row: proven_par(FREECELL, row["position"]), rows))
    assert pars == [int(row["par"]) for row in rows]


def test_the_estimate_of_a_whole_deal_is_below_its_par_and_far_above_nothing():
    rows = [row for row in corpus(FREECELL) if row["par"]]
    assert len(rows) == 100
    assert all(12 <= estimate(FREECELL, row["position"]) <= int(row["par"]) for row in rows)


def test_par_and_estimate_against_breadth_first_search():
    chance = random.Random("freecell")
    slack = []
    for _ in range(size(60, 300)):
        game, position = small_freecell(chance, size=chance.randint(8, 12))
        par = true_par(game, position)
        assert proven_par(game, position) == par, position
        if par is not None:
            slack.append(par - estimate(game, position))
    assert min(slack) == 0 < max(slack)


@pytest.mark.parametrize(
    ("cells", "text", "par"),
    [
        (1, "JS QH KD QD | 10S KC JC QS | KS KH | QC", 1),
        (2, "QD QS | JH | JC QC QH KS JD 10H KH KC | KD", 4),
        (0, "KH KD QC | 10D QD QH | KC KS JD", 2),
    ],
)
def test_a_par_that_needs_a_held_card(cells, text, par):
    game = narrow(cells)
    position = written(game, text)
    assert estimate(game, position) <= par == proven_par(game, position) == true_par(game, position)
    assert true_par(game, position, may_hold=False) != par


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("JC KC | QC", 1, id="above a lower card of its suit"),
        pytest.param("QC KS | QS KC", 1, id="two suits in each other's way"),
        pytest.param("QC KS | QS KH | QH KC", 1, id="three suits in a ring"),
        pytest.param("JC KS QH | JH KC | QC KH", 1, id="one move breaks two deadlocks"),
    ],
)
def test_each_part_of_the_estimate(text, expected):
    position = written(narrow(2), text)
    assert estimate(narrow(2), position) == expected == true_par(narrow(2), position)


def test_a_limit_on_par_is_proven_both_ways():
    solver = get_solver(FREECELL)
    assert solver.shortest_within(FREECELL.deal(3), 20, BUDGET).verdict == Verdict.UNWINNABLE
    assert FREECELL.par(solver.shortest_within(FREECELL.deal(3), 21, BUDGET).solution) == 21


def test_11982_has_no_win_of_any_length():
    attempt = get_solver(FREECELL).shortest_within(FREECELL.deal(11982), 200, BUDGET)
    assert attempt.verdict == Verdict.UNWINNABLE


def test_a_search_that_ran_out_of_states_proves_nothing():
    """With any budget, the answer is the true par or none."""
    position = written(narrow(1), "10D KD | JC KH KC QD QS | JD KS 10C QH | QC")
    pars = [proven_par(narrow(1), position, budget) for budget in range(1, 100)]
    assert set(pars) == {None, 5}
    assert pars == sorted(pars, key=bool)


def test_a_proof_owes_nothing_to_the_budget_or_to_earlier_searches():
    solver = get_solver(FREECELL)
    solution = solver.prove_par(FREECELL.deal(20), BUDGET)
    assert solver.prove_par(FREECELL.deal(3), BUDGET)
    assert solver.prove_par(FREECELL.deal(20), 100_000) == solution


def test_a_books_budget_fits_the_memory_that_it_is_assured():
    solver = get_solver(FREECELL)
    assert proving.bytes_for(solver.par_budget) <= solver.par_bytes
    assert round(solver.par_bytes / 2**20) == 294  # as docs/rules.md says
