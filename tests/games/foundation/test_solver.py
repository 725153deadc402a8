"""Holds the Foundation kernels to the corpus and to the referee."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fortunebook.cards import MAJORS
from fortunebook.games import get_game, get_solver
from fortunebook.games.answers.notation import steps
from fortunebook.games.foundation.records import Grading
from fortunebook.native.records import Deals
from fortunebook.native.workers import in_order
from fortunebook.table import FOUNDATION
from tests.helpers import kernel_probes
from tests.helpers.positions import deal_numbers, endgames, written
from tests.helpers.sampling import size, some
from tests.helpers.support import BUDGET, TABLETOP, ZACHTRONICS, corpus, naive_verdict

CORPUS = corpus(TABLETOP)
both_rule_sets = pytest.mark.parametrize("game", [TABLETOP, ZACHTRONICS], ids=lambda g: g.rules)


@both_rule_sets
def test_every_verdict_of_the_corpus(game):
    solve, rows = get_solver(game).solve, some(CORPUS, 40)
    outcomes = in_order(lambda row: solve(row["position"], BUDGET, quick=True), rows)
    assert [outcome.verdict for outcome in outcomes] == [row[game.rules] for row in rows]


@both_rule_sets
def test_solutions_are_shorter_in_total_than_the_shortest_known(game):
    rows = some((row for row in CORPUS if row[f"{game.rules}_par"]), 20)
    outcomes = in_order(lambda row: get_solver(game).solve(row["position"], BUDGET), rows)
    total = sum(game.par(outcome.solution) for outcome in outcomes)
    assert total < sum(int(row[f"{game.rules}_par"]) for row in rows)


def test_a_solution_that_needs_a_held_card_is_shortened_too():
    deal, solver = CORPUS[-1]["position"], get_solver(TABLETOP)
    quick, short = (solver.solve(deal, BUDGET, quick).solution for quick in (True, False))
    assert TABLETOP.par(short) < TABLETOP.par(quick)


def test_no_run_is_interrupted_by_a_move_that_could_wait():
    deal = CORPUS[3]["position"]
    solution = get_solver(TABLETOP).solve(deal, BUDGET).solution
    for at in range(len(solution) - 2):
        first, between, last = solution[at : at + 3]
        if first[1:] == last[1:] != between[1:] and FOUNDATION not in (
            first.target,
            between.target,
        ):
            assert {between.source, between.target} & {first.source, first.target}
    assert len(steps(TABLETOP, deal, solution)) < TABLETOP.par(solution)


def test_deals_with_good_prospects_are_won_far_more_often_than_those_with_poor_ones():
    solver = get_solver(TABLETOP)

    def prospects(number):
        kernel_probes.first_glance()(solver.search(None, 1), grading := Grading(), Deals(number))
        return grading.grade

    def wins(numbers):
        return sum(solver.verdict(TABLETOP.deal(n), BUDGET) == "winnable" for n in numbers)

    ranked = sorted(range(1000), key=prospects)
    assert wins(ranked[:40]) < 5
    assert wins(ranked[-40:]) > 20


@pytest.mark.parametrize(("game", "found"), [(TABLETOP, (34, 1052)), (ZACHTRONICS, (49, 1053))])
def test_grades_are_those_that_the_levels_were_measured_on(game, found):
    """Even the order in which moves are listed would change them."""
    solver = get_solver(game)
    grading = solver.grading(None)
    grading.least, grading.most = 1020, 1070
    number, _ = next(solver.screened(range(100), grading))
    assert (number, grading.grade) == found


def test_a_solution_owes_nothing_to_the_deals_solved_before_it():
    solve, deal = get_solver(TABLETOP).solve, CORPUS[3]["position"]
    (alone,) = in_order(lambda deal: solve(deal, BUDGET), [deal])
    assert get_solver(get_game("foundation", fortune=14)).solve(deal, BUDGET).solution
    assert solve(deal, BUDGET) == alone


def test_a_spent_budget_is_unknown():
    assert get_solver(TABLETOP).verdict(CORPUS[0]["position"], 5) == "unknown"


@both_rule_sets
@given(number=deal_numbers)
@settings(max_examples=20)
def test_the_compiled_dealer_deals_the_same_cards(game, number):
    solver = get_solver(game)
    search = solver.search(None, 1)
    solver.kernels.run("tally", search, Deals(number, number + 1))
    expected = solver.search(game.deal(number), 1).start
    assert (search.start.under[:], search.start.top[:]) == (expected.under[:], expected.top[:])


@pytest.mark.sweep
@pytest.mark.parametrize("verdict", ["winnable", "unwinnable"])
@pytest.mark.parametrize(
    ("rules", "challenge"), [("tabletop", False), ("zachtronics", False), ("tabletop", True)]
)
def test_the_same_verdict_as_the_referee_on_endgames(rules, challenge, verdict):
    """A win is replayed. A loss is searched naively, if the kernel's count of states is small."""
    confirmed = set()

    @given(endgames(TABLETOP, range(13, 40) if verdict == "winnable" else range(30, 60)), st.data())
    @settings(max_examples=size(6, 24))
    def check(position, data):
        majors = [card.rank for card in MAJORS if card not in position[FOUNDATION]]
        game = get_game(
            "foundation", rules, data.draw(st.sampled_from(majors)) if challenge else None
        )
        solver = get_solver(game)
        outcome = solver.solve(position, 200, quick=True)
        count = solver.decide(position, 200).frontier.count
        assume(outcome.verdict == verdict and count > 3)
        if verdict == "winnable":
            assert game.is_won(game.replay(position, outcome.solution))
        else:
            assume(count < 60 and (expected := naive_verdict(game, position, 400)))
            assert expected == verdict
        confirmed.add(position)

    check()
    assert len(confirmed) >= size(3, 10)


def test_a_solution_for_a_fortune_ends_in_that_fortune():
    deal, verdicts = CORPUS[3]["position"], set()
    for fortune in (0, 7, 14, 21):
        game = get_game("foundation", fortune=fortune)
        verdict, solution = get_solver(game).solve(deal, BUDGET, quick=True)
        verdicts.add(verdict)
        assert not solution or game.fortune_won(game.replay(deal, solution)) == fortune
    assert "winnable" in verdicts
    assert "unknown" not in verdicts


def test_a_fortune_that_is_banked_already_cannot_be_won():
    position = written(TABLETOP, "5 | 6")
    assert get_solver(get_game("foundation", fortune=6)).verdict(position, BUDGET) == "winnable"
    assert get_solver(get_game("foundation", fortune=4)).verdict(position, BUDGET) == "unwinnable"
