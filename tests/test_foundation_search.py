"""Holds the Foundation kernels to the corpus and to the referee."""

import random
from collections import Counter

import pytest

from fortunebook.cards import MAJORS
from fortunebook.games import get_game, get_solver
from fortunebook.games.foundation import records
from fortunebook.games.foundation.solver import CARD, CODE, PLACES
from fortunebook.games.notation import steps
from fortunebook.games.solving import VERDICTS
from fortunebook.native.workers import in_order
from fortunebook.table import FOUNDATION, Move
from tests.support import (
    BUDGET,
    TABLETOP,
    ZACHTRONICS,
    corpus,
    endgame,
    naive_verdict,
    random_walk,
)

CORPUS = corpus(TABLETOP)
both_rule_sets = pytest.mark.parametrize("game", [TABLETOP, ZACHTRONICS], ids=lambda g: g.rules)


@both_rule_sets
def test_every_verdict_of_the_corpus(game):
    solve = get_solver(game).solve
    outcomes = in_order(lambda row: solve(row["position"], BUDGET, quick=True), CORPUS)
    assert [outcome.verdict for outcome in outcomes] == [row[game.rules] for row in CORPUS]


@both_rule_sets
def test_keys_are_shorter_in_total_than_the_shortest_known(game):
    rows = [row for row in CORPUS if row[f"{game.rules}_par"]]
    outcomes = in_order(lambda row: get_solver(game).solve(row["position"], BUDGET), rows)
    total = sum(game.par(outcome.solution) for outcome in outcomes)
    assert total < sum(int(row[f"{game.rules}_par"]) for row in rows)


def test_a_key_that_needs_a_held_card_is_shortened_too():
    deal, solver = CORPUS[-1]["position"], get_solver(TABLETOP)
    quick, short = (solver.solve(deal, BUDGET, quick).solution for quick in (True, False))
    assert TABLETOP.par(short) < TABLETOP.par(quick)


def test_no_run_is_interrupted_by_a_move_that_could_wait():
    deal = CORPUS[3]["position"]
    key = get_solver(TABLETOP).solve(deal, BUDGET).solution
    for at in range(len(key) - 2):
        first, between, last = key[at : at + 3]
        if first[1:] == last[1:] != between[1:] and FOUNDATION not in (
            first.target,
            between.target,
        ):
            assert {between.source, between.target} & {first.source, first.target}
    assert len(steps(TABLETOP, deal, key)) < TABLETOP.par(key)


def test_a_spent_budget_is_unknown():
    assert get_solver(TABLETOP).verdict(CORPUS[0]["position"], 5) == "unknown"


@both_rule_sets
def test_the_compiled_dealer_deals_the_same_cards(game):
    solver = get_solver(game)
    for number in (0, 1, 2**35 - 1, 2**62):
        job = solver.run_over("tally", solver.job(None, 1), range(number, number + 1))
        assert list(job.start.under) == list(solver.job(game.deal(number), 1).start.under)


@both_rule_sets
def test_the_same_legal_moves_as_the_referee_along_random_games(game):
    solver, chance = get_solver(game), random.Random(1)
    starts = [game.deal(n) for n in range(15)] + [endgame(game, chance, 20) for _ in range(15)]
    for position in (each for start in starts for each in random_walk(game, start, chance, 25)):
        job = solver.job(position, 1)
        solver.kernels.run("list_moves", job)
        for settling in job.key.moves[: job.key.count]:
            position = game.play(
                position, Move(CARD[settling.card], PLACES[settling.source], FOUNDATION)
            )
        listed = zip(job.moves.source[: job.moves.count], job.moves.target, strict=False)
        found = [Move(position.top(PLACES[s]), PLACES[s], PLACES[t]) for s, t in listed]

        empty = [
            place
            for at, place in enumerate(game.places)
            if job.board.top[at] == records.COLUMN_FLOOR
        ]
        expected = [
            move
            for move in game.legal_moves(position)
            if move.target not in empty
            or (
                move.target == empty[0] and job.board.under[CODE[move.card]] != records.COLUMN_FLOOR
            )
        ]
        assert sorted(found) == sorted(expected)


@pytest.mark.parametrize(
    ("rules", "challenge"), [("tabletop", 0), ("zachtronics", 0), ("tabletop", 1)]
)
def test_the_same_verdict_as_a_naive_search_on_endgames(rules, challenge):
    """The kernel's count of states only picks positions that the naive search can finish."""
    chance, verdicts = random.Random(2), Counter()
    for _ in range(6000):
        position = endgame(get_game("foundation", rules), chance, chance.randrange(13, 60))
        majors = [card.rank for card in MAJORS if card not in position[FOUNDATION]]
        game = get_game("foundation", rules, chance.choice(majors) if challenge else None)
        job = get_solver(game).decide(position, 200)
        verdict = VERDICTS[job.verdict]
        is_small = 3 < job.frontier.count < 60 and verdicts[verdict] < 10
        if is_small and verdict != "unknown" and (expected := naive_verdict(game, position, 1200)):
            assert verdict == expected
            verdicts[verdict] += 1
    assert verdicts == {"winnable": 10, "unwinnable": 10}


def test_a_key_for_a_fortune_ends_in_that_fortune():
    deal, verdicts = CORPUS[3]["position"], set()
    for fortune in (0, 7, 14, 21):
        game = get_game("foundation", fortune=fortune)
        verdict, key = get_solver(game).solve(deal, BUDGET, quick=True)
        verdicts.add(verdict)
        assert not key or game.fortune_won(game.replay(deal, key)) == fortune
    assert "winnable" in verdicts
    assert "unknown" not in verdicts


def test_a_fortune_that_is_banked_already_cannot_be_won():
    position = endgame(TABLETOP, random.Random(3), 12)
    banked = next(card.rank for card in position[FOUNDATION] if card.is_major)
    game = get_game("foundation", fortune=banked)
    assert get_solver(game).verdict(position, BUDGET) == "unwinnable"
