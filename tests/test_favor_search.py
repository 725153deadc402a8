"""Holds the Favor kernels to the corpus and to the referee."""

import random
from collections import Counter

import pytest

from fortunebook.games import get_solver
from fortunebook.games.favor.solver import CODE
from fortunebook.native.workers import in_order
from fortunebook.table import FOUNDATION, STOCK, WASTE, parse_moves
from tests.support import BUDGET, FAVOR, corpus, naive_verdict, random_walk, table

CORPUS = corpus(FAVOR)
SOLVER = get_solver(FAVOR)


def listed(position):
    job = SOLVER.job(position, 1)
    SOLVER.kernels.run("list_moves", job)
    return job


def choices(chance, games, length):
    """Positions of random games, from hard deals, at which the player has a say."""
    for row in CORPUS[-games:]:
        for position in random_walk(FAVOR, row["position"], chance, length):
            if not FAVOR.forced_move(position) and position[STOCK] + position[WASTE]:
                yield position


def test_every_verdict_of_the_corpus():
    outcomes = in_order(lambda row: SOLVER.solve(row["position"], BUDGET), CORPUS)
    assert [outcome.verdict for outcome in outcomes] == [row["verdict"] for row in CORPUS]


@pytest.mark.parametrize("number", [1800971729478268553, 1800971729484403916])
def test_a_deal_that_takes_the_exhaustive_search_millions_of_states_is_won_on_far_fewer(number):
    assert SOLVER.solve(FAVOR.deal(number), 50_000, quick=True).verdict == "winnable"
    assert SOLVER.tally(range(number, number + 1), 50_000).winnable == 1


@pytest.mark.parametrize("row", CORPUS[:22:3], ids=lambda row: row["deal"][:8])
def test_no_build_of_a_key_is_needless(row):
    deal = row["position"]
    key = SOLVER.solve(deal, BUDGET).solution
    assert len(key) <= len(SOLVER.solve(deal, BUDGET, quick=True).solution)
    assert not SOLVER.has_needless_build(deal, key)


def test_a_needless_build_is_seen_and_no_book_has_one(books):
    left = {"1": "QS", "2": "KS", "3": "JS"}
    position = table(FAVOR, left, " ".join(map(str, FAVOR.deck[:-3])))
    key = parse_moves("QS 1 2, JS 3 foundation, QS 2 foundation, KS 2 foundation")
    assert SOLVER.has_needless_build(position, key)
    assert not any(SOLVER.has_needless_build(p.deal, p.solution) for p in books["favor"].puzzles)


def test_the_compiled_dealer_deals_the_same_cards():
    for number in (0, 1, 2**35 - 1, 2**62):
        job = SOLVER.run_over("tally", SOLVER.job(None, 1), range(number, number + 1))
        tableau, stock = FAVOR.groups(FAVOR.deal(number))
        assert list(job.deck) == [CODE[card] for card in tableau + stock]


def test_the_same_legal_moves_as_the_referee_along_random_games():
    for position in choices(random.Random(1), 10, 80):
        job, legal = listed(position), FAVOR.legal_moves(position)
        found = {SOLVER.move(position, code) for code in job.moves.moves[: job.moves.count]}
        banks = {move for move in legal if move.target == FOUNDATION}
        harmless = {
            move for move in banks if move.source != WASTE and len(position[move.source]) > 1
        }
        if harmless:
            assert len(found) == 1
            assert found <= harmless
        else:
            bankable = {move.card for move in banks}
            assert found == banks | {move for move in legal if move.card not in bankable}


def test_the_same_verdict_as_a_naive_search_on_endgames():
    chance, verdicts = random.Random(2), Counter()
    for games in (3, 3, 3, 3, 25):  # the last three deals are lost
        for position in list(choices(chance, games, 90))[::5]:
            verdict = len(position[STOCK]) < 4 and SOLVER.verdict(position, BUDGET)
            if (
                verdict
                and verdicts[verdict] < 12
                and (naive := naive_verdict(FAVOR, position, 400))
            ):
                assert verdict == naive
                verdicts[verdict] += 1
    assert verdicts == {"winnable": 12, "unwinnable": 12}


def test_the_order_of_unseen_cards_never_changes_the_careful_players_move():
    chance, real_choices = random.Random(3), 0
    for position in choices(chance, 10, 40):
        if stock := list(position[STOCK]):
            chance.shuffle(stock)
            job, other = listed(position), listed(FAVOR.position({**position.piles, STOCK: stock}))
            assert job.line.moves[0] == other.line.moves[0]
            assert list(job.worth) == list(other.worth)
            real_choices += job.moves.count > 1
    assert real_choices > 100


def test_a_position_that_waits_for_a_fill_is_solved_from_the_fill():
    deal = CORPUS[0]["position"]
    build = next(move for move in FAVOR.legal_moves(deal) if move.source in FAVOR.tableau)
    position = deal.after(build)
    assert SOLVER.solve(position, BUDGET).solution[0] == FAVOR.forced_move(position)
