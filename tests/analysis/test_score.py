"""A player's moves against par. Small games are held to a search of every move on the referee."""

import functools
import random
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.analysis.score import find_scorer
from fortunebook.games import get_game, get_solver
from fortunebook.games.solving import Verdict
from fortunebook.games.studies import search as study_search
from fortunebook.reading.deal import from_id
from fortunebook.table import parse_moves
from tests.helpers import small_games
from tests.helpers.breadth_first import small_position, true_par
from tests.helpers.loose_moves import deal_of
from tests.helpers.scoring import deal_at, scorer_of
from tests.helpers.support import BUDGET, move

ID = "T8TAC-VB7D8"
TWO_KINGS = "TERXN-FJNZT"  # KS to cell costs 3 moves, and then KW to center loses the game
FOUNDATIONS = ("tabletop", "zachtronics", "challenge")


@functools.cache
def studies(name):
    return fortunebook.make_book(name, 4, seed="score", studies=True, jobs=1).puzzles


def small_deals(kind, chance):
    """Deals that a search of every move can solve, each with that search."""
    if kind == "favor":
        for puzzle in studies("favor")[:2] * 6:
            yield deal_of(puzzle), small_games.fewest_moves
        return
    for _ in range(25):
        if kind == "ali-baba":
            game = get_game(kind).with_width(3)
            yield deal_at(game, small_games.endgame(game, chance, 10)), small_games.fewest_moves
        else:
            yield deal_at(*small_position(chance, kind, size=8)), true_par


def at_random(game, position, chance, length):
    line = ()
    for _ in range(length):
        forced = game.forced_move(position)
        if moves := [forced] if forced else game.legal_moves(position):
            line += (chance.choice(moves),)
            position = position.after(line[-1])
    return line, position


def best_totals(deal, line, fewest):
    """For each position of a game, the moves made and the fewest left; None where it is lost."""
    totals = []
    position = deal.position
    for at in range(len(line) + 1):
        left = fewest(deal.game, position)
        made = deal.game.count_moves(deal.position, line[:at])
        totals.append(None if left is None else made + left)
        if at < len(line):
            position = position.after(line[at])
    return totals


@pytest.mark.parametrize("kind", [*FOUNDATIONS, "ali-baba", "favor"])
def test_every_claim_of_a_score_is_true(kind):
    chance = random.Random(kind)
    verdicts = []
    for deal, fewest in small_deals(kind, chance):
        game = deal.game
        line, end = at_random(game, deal.position, chance, length=chance.randint(1, 4))
        if chance.random() < 0.4:
            line += get_solver(game).solve(end, BUDGET, quick=True).solution
        scorer = scorer_of(deal)
        par, *_, last = totals = best_totals(deal, line, fewest) if line else [None, None]
        if par is None:
            assert not line or scorer is None
            continue

        score = scorer.score(line)
        verdicts.append(score.in_par)
        assert score.par == (par, True)
        assert score.in_par == (Verdict.WINNABLE if last == par else Verdict.UNWINNABLE)
        if last == par:
            assert score.slip is None
            continue
        slip = score.slip
        after_it = next(at for at, total in enumerate(totals) if total != par)
        assert (slip.at, slip.move) == (after_it - 1, line[after_it - 1])
        assert slip.loses == (totals[after_it] is None)
        assert slip.cost == (None if slip.loses else totals[after_it] - par)
        assert best_totals(deal, line[: slip.at] + slip.instead, fewest)[-1] == par
        assert (score.made if score.is_won else score.best) == last
        assert score.is_lost == (last is None)
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.parametrize("kind", [*FOUNDATIONS, "ali-baba", "favor"])
def test_a_win_is_found_within_the_true_par_and_refuted_within_one_move_fewer(kind):
    tried = 0
    for deal, fewest in small_deals(kind, random.Random(1)):
        game, position = deal.game, deal.position
        search = get_solver(game).shortest_within
        if kind == "favor":
            search = functools.partial(study_search.shortest_within, game)
        if par := fewest(game, position):
            tried += 1
            assert game.count_moves(position, search(position, par, BUDGET).solution) == par
            assert search(position, par - 1, BUDGET).verdict == Verdict.UNWINNABLE
    assert tried > 5


def test_an_answer_makes_the_par_that_its_book_prints(puzzles, relatives):
    others = [*relatives("busy-aces").puzzles, *relatives("limited").puzzles]
    small = [each for name in ("foundation", "favor", "ali-baba") for each in studies(name)]
    for puzzle in [*puzzles, *others, *small]:
        scorer = scorer_of(deal_of(puzzle))
        if puzzle.par is None:
            assert scorer is None
            continue
        score = scorer.score(puzzle.solution)
        assert (score.made, score.is_won) == (puzzle.par, True)
        assert score.par == (puzzle.par, puzzle.has_best_par)
        assert score.in_par == (Verdict.WINNABLE if puzzle.has_best_par else None)


def test_a_typed_narrow_table_of_favor_has_a_par_only_if_it_is_a_study():
    study = studies("favor")[0]
    typed = replace(deal_of(study), id=None)
    assert scorer_of(typed).par == (study.par, True)
    nearly_won = [before for before, _ in study.deal.through(study.solution)][-1]
    assert scorer_of(replace(typed, position=nearly_won)) is None


def test_a_lost_game_has_its_slip_before_the_move_that_lost_it():
    score = scorer_of(from_id(TWO_KINGS)).score(parse_moves("KS 10 cell, KW 7 center"))
    assert (score.made, score.is_lost, score.best) == (2, True, None)
    assert (score.slip.move, score.slip.cost) == (move("KS 10 cell"), 3)


def test_banking_a_card_that_had_to_be_held_costs_par():
    line = parse_moves("2C 3 foundation, 2P 6 foundation, 2S 6 foundation, 3S 3 foundation")
    score = scorer_of(from_id("T9JRR-WNZAJ")).score(line)
    assert (score.made, score.slip.move, score.slip.cost) == (0, line[-1], 9)


def test_a_search_that_gives_up_is_no_proof_at_any_budget():
    deal = from_id(ID)
    line = get_solver(deal.game).solve(deal.position, BUDGET, quick=True).solution[:40]
    whole = scorer_of(deal).score(line)
    seen = set()
    for budget in (1, 300, 10_000, 100_000, 300_000):
        scorer = scorer_of(deal)
        scorer.wins._budget = budget  # once par is proven
        scorer.wins.renew()
        score = scorer.score(line)
        assert score.in_par in (Verdict.UNKNOWN, Verdict.UNWINNABLE)
        assert score.best in (None, whole.best)
        assert not score.is_lost
        if slip := score.slip:
            assert slip.on_par_after <= whole.slip.made_before
            assert slip.at >= whole.slip.at if slip.instead is None else slip.at == whole.slip.at
            assert slip.cost in (None, whole.slip.cost)
            assert not slip.loses
        seen.add((score.in_par, bool(slip and slip.instead)))
    off_par = Verdict.UNWINNABLE
    assert seen == {(Verdict.UNKNOWN, False), (off_par, False), (off_par, True)}


def test_without_a_proof_par_is_that_of_a_short_win_and_no_move_is_blamed():
    deal = from_id(ID)
    solver = get_solver(deal.game)
    scorer = find_scorer(deal, budget=5_000)
    assert scorer.par == (deal.game.par(solver.assess(deal.position).solution), False)
    score = scorer.score(solver.solve(deal.position, BUDGET, quick=True).solution)
    assert score.made > scorer.par.moves
    assert (score.in_par, score.slip) == (None, None)
    assert find_scorer(deal, budget=1).par is None
