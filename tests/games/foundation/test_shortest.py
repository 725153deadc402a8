"""Holds the search for a shortest win to breadth-first search on the referee, and to the corpus."""

import csv
import random

import pytest

from fortunebook.games import get_game, get_solver
from fortunebook.games.answers.notation import steps
from fortunebook.games.shortest import proving
from fortunebook.native.workers import in_order
from fortunebook.table import FOUNDATION
from tests.helpers.breadth_first import estimate, small_position, true_par
from tests.helpers.positions import written
from tests.helpers.sampling import size
from tests.helpers.support import BUDGET, DATA, TABLETOP, ZACHTRONICS, cards, corpus

NARROW = TABLETOP.with_width(3)
HELD = "QS JS 8C | QC JC 10S 9C 10C | KC 7C | KS"  # banking at once takes two moves more
KINDS = ["tabletop", "zachtronics", "challenge"]


def for_fortune(fortune):
    return get_game("foundation", fortune=fortune).with_width(3)


def proven_par(game, position, budget=BUDGET):
    solution = get_solver(game).prove_par(position, budget)
    return None if solution is None else game.par(solution)


@pytest.fixture(scope="module")
def proven():
    """Some rows of the corpus, as its deal, its par and our solution."""
    with (DATA / "foundation-shortest.tsv").open(newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))[:: size(36, 12)]
    deals = [TABLETOP.lay_out(cards(row["deal"])) for row in rows]
    solutions = in_order(lambda deal: get_solver(TABLETOP).prove_par(deal, BUDGET), deals)
    return list(zip(deals, (int(row["par"]) for row in rows), solutions, strict=True))


def test_the_pars_of_the_corpus(proven):
    assert [TABLETOP.par(solution) for _, _, solution in proven] == [par for _, par, _ in proven]


def test_the_estimate_of_a_whole_deal_is_below_its_par_and_far_above_nothing(proven):
    assert all(15 <= estimate(TABLETOP, deal) <= par for deal, par, _ in proven)


def test_no_zachtronics_par_is_above_the_shortest_known():
    rows = [row for row in corpus(TABLETOP) if row["zachtronics_par"]][: size(3, 8)]
    pars = list(in_order(lambda row: proven_par(ZACHTRONICS, row["position"]), rows))
    gains = [int(row["zachtronics_par"]) - par for row, par in zip(rows, pars, strict=True)]
    assert min(gains) == 0 < max(gains)


@pytest.mark.parametrize("kind", KINDS)
def test_par_and_estimate_against_breadth_first_search(kind):
    chance = random.Random(kind)
    slack = []
    for _ in range(size(20, 60)):
        game, position = small_position(chance, kind, size=chance.randint(7, 10))
        par = true_par(game, position)
        assert proven_par(game, position) == par, position
        if par is not None:
            slack.append(par - estimate(game, position))
    assert min(slack) == 0 < max(slack)


@pytest.mark.parametrize(
    ("game", "text", "par"),
    [
        (NARROW, HELD, 5),
        (NARROW, "1 KS 9S | 9C QS 10S JS KC | QC 10C | JC", 7),
        (NARROW, "QC KC | 4 2 0 6 KS 5 | 3 QS 7 | 1", 4),
        (for_fortune(1), "KC 0 | 3 JS QC QS 2 | 4 KS | 1", 4),
        (for_fortune(10), "JS 12 10 | JC 11 QS KS | QC 9 13 | KC", 3),
        (for_fortune(4), "JC 5 KC 3 | QS 7 4 | 6 QC | KS", 4),
    ],
)
def test_a_par_that_needs_a_held_card(game, text, par):
    position = written(game, text)
    assert estimate(game, position) <= par == proven_par(game, position) == true_par(game, position)
    assert true_par(game, position, may_hold=False) != par


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        pytest.param(NARROW, "JC KC | QC", 1, id="above a lower card of its suit"),
        pytest.param(NARROW, "QC KS | QS KC", 1, id="two suits in each other's way"),
        pytest.param(NARROW, "QC KS | QS KC | | | KW", 1, id="the cell's card is banked"),
        pytest.param(NARROW, "QC | | | | KC", 1, id="a minor stuck in the cell"),
        pytest.param(NARROW, "QC | KS | KW | | KC", 1, id="and only the center can take it"),
        pytest.param(NARROW, "3 5 4", 1, id="a major above a lower and a higher"),
        pytest.param(NARROW, "3 5 | 6 4", 1, id="majors in each other's way"),
        pytest.param(NARROW, "3 4 5", 0, id="majors that the high end takes"),
        pytest.param(for_fortune(5), "3 4 5", 2, id="and that it may not, for the goal"),
    ],
)
def test_each_part_of_the_estimate(game, text, expected):
    position = written(game, text)
    assert estimate(game, position) == expected == true_par(game, position)


def test_the_rest_of_a_shortest_win_is_shortest_too(proven):
    """A search from the middle knows nothing of the way there, and must agree."""
    for deal, _, solution in proven:
        played = list(deal.through(solution))
        for at in range(len(solution) // 3, len(solution), 5):
            position, _ = played[at]
            assert proven_par(TABLETOP, position) == TABLETOP.par(solution[at:]), position


def test_a_shortest_win_that_shifts_a_card_before_it_parks_another():
    """Each of the two looks idle until the other is made."""
    with (DATA / "foundation-shortest.tsv").open(newline="") as table:
        row = list(csv.DictReader(table, delimiter="\t"))[38]
    assert proven_par(TABLETOP, TABLETOP.lay_out(cards(row["deal"]))) == int(row["par"]) == 39


def test_a_won_position_has_a_par_of_nothing():
    assert get_solver(TABLETOP).prove_par(written(TABLETOP, ""), BUDGET) == ()


def test_a_lost_deal_and_a_spoiled_goal_have_no_par():
    lost = next(row for row in corpus(TABLETOP) if row["tabletop"] == "unwinnable")
    assert proven_par(TABLETOP, lost["position"]) is None
    assert proven_par(for_fortune(4), written(NARROW, "5 | 6")) is None


def test_a_deal_that_only_a_held_card_wins():
    deal = corpus(TABLETOP)[-1]["position"]
    beam = get_solver(TABLETOP).solve(deal, BUDGET).solution
    assert proven_par(TABLETOP, deal) <= TABLETOP.par(beam)


def test_a_search_that_ran_out_of_states_proves_nothing():
    """With any budget, the answer is the true par or none."""
    position = written(for_fortune(4), "JC KS 3 KC | QS 8 5 4 | 7 6 | QC")
    pars = [proven_par(for_fortune(4), position, budget) for budget in range(1, 200)]
    assert set(pars) == {None, 6}
    assert pars == sorted(pars, key=bool)


def test_a_books_budget_fits_the_memory_that_it_is_assured():
    solver = get_solver(TABLETOP)
    assert proving.bytes_for(solver.par_budget) <= solver.par_bytes
    assert round(solver.par_bytes / 2**20) == 294  # as docs/rules.md says


def test_a_proof_owes_nothing_to_the_budget_or_to_earlier_searches(proven):
    deal, _, solution = proven[0]
    solver = get_solver(TABLETOP)
    assert get_solver(ZACHTRONICS).solve(deal, BUDGET).verdict != "unknown"
    assert solver.prove_par(deal, solver.par_budget) == solution


def test_runs_move_in_one_go(proven):
    for deal, par, solution in proven:
        for first, between, last in zip(solution, solution[1:], solution[2:], strict=False):
            is_one_run = first[1:] == last[1:] != between[1:]
            if is_one_run and FOUNDATION not in (first.target, between.target):
                assert {between.source, between.target} & {first.source, first.target}
        assert len(steps(TABLETOP, deal, solution)) <= par


def test_a_card_is_left_unbanked_only_to_be_built_on(proven):
    held = (NARROW, written(NARROW, HELD))
    lines = [(TABLETOP, deal, solution) for deal, _, solution in proven]
    lines.append((*held, get_solver(NARROW).prove_par(held[1], BUDGET)))
    for game, deal, solution in lines:
        played = list(deal.through(solution))
        for at, (position, move) in enumerate(played):
            hosts = {before.top(later.target) for before, later in played[at:]}
            banking = [each for each in game.legal_moves(position) if each.target == FOUNDATION]
            assert move.target == FOUNDATION or {each.card for each in banking} <= hosts
