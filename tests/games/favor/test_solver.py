"""Holds the Favor kernels to the corpus and to the referee."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fortunebook.games import get_solver
from fortunebook.games.favor.records import Player, Search
from fortunebook.games.favor.solver import CODE
from fortunebook.native.records import Deals
from fortunebook.native.workers import in_order
from fortunebook.table import FOUNDATION, STOCK, WASTE, parse_moves
from tests.helpers import kernel_probes
from tests.helpers.positions import deal_numbers, games_played, written
from tests.helpers.sampling import size
from tests.helpers.support import BUDGET, FAVOR, corpus, naive_verdict

CORPUS = corpus(FAVOR)
SOLVER = get_solver(FAVOR)


def hard_games(rows, length):
    return games_played(FAVOR, st.sampled_from([row["position"] for row in rows]), length)


def has_choice(position):
    return not FAVOR.forced_move(position) and position[STOCK] + position[WASTE]


def started(position):
    search = SOLVER.search(position, 1)
    search.board = search.start
    return stepped(search, -1)


def stepped(search, code):
    search = Search.from_buffer_copy(search)
    kernel_probes.favor_step()(search, kernel_probes.Answer(code), kernel_probes.Answer())
    return search


def codes(search):
    return search.options.moves[: search.options.count]


def listed(position):
    return {SOLVER.move(position, code) for code in codes(started(position))}


def worth_trying(position):
    """The referee's moves, less those that the kernels say they leave out."""
    legal = FAVOR.legal_moves(position)
    banks = {move for move in legal if move.target == FOUNDATION}
    harmless = [move for move in banks if move.source != WASTE and len(position[move.source]) > 1]
    if harmless:
        return {min(harmless, key=lambda move: CODE[move.card])}
    return banks | {move for move in legal if move.card not in {bank.card for bank in banks}}


def test_every_verdict_of_the_corpus():
    rows = CORPUS[: size(-2, None)]  # the last three are lost, after millions of states
    outcomes = in_order(lambda row: SOLVER.solve(row["position"], BUDGET), rows)
    assert [outcome.verdict for outcome in outcomes] == [row["verdict"] for row in rows]


@pytest.mark.parametrize("number", [1800971729478268553, 1800971729484403916])
def test_a_deal_that_takes_the_exhaustive_search_millions_of_states_is_won_on_far_fewer(number):
    assert SOLVER.solve(FAVOR.deal(number), 50_000, quick=True).verdict == "winnable"
    assert SOLVER.tally(range(number, number + 1), 50_000).winnable == 1


@pytest.mark.parametrize("row", CORPUS[:22:3], ids=lambda row: row["deal"][:8])
def test_no_build_of_a_solution_is_needless(row):
    deal = row["position"]
    solution = SOLVER.solve(deal, BUDGET).solution
    assert len(solution) <= len(SOLVER.solve(deal, BUDGET, quick=True).solution)
    assert SOLVER.without_needless_builds(deal, solution) == solution


def test_a_needless_build_is_left_out():
    solution = parse_moves("QS 1 2, JS 3 foundation, QS 2 foundation, KS 2 foundation")
    assert SOLVER.without_needless_builds(written(FAVOR, "QS | KS | JS"), solution) == parse_moves(
        "JS 3 foundation, QS 1 foundation, KS 2 foundation"
    )


def test_no_book_has_a_needless_build(books):
    for puzzle in books["favor"].puzzles:
        assert SOLVER.without_needless_builds(puzzle.deal, puzzle.solution) == puzzle.solution


@given(deal_numbers)
@settings(max_examples=20)
def test_the_compiled_dealer_deals_the_same_cards(number):
    search = SOLVER.search(None, 1)
    SOLVER.kernels.run("tally", search, Deals(number, number + 1))
    expected = SOLVER.search(FAVOR.deal(number), 1)
    assert (bytes(search.start), bytes(search.talon)) == (
        bytes(expected.start),
        bytes(expected.talon),
    )


@given(hard_games(CORPUS[-10:], 80))
@settings(max_examples=20)
def test_the_same_moves_as_the_referee_along_random_games(positions):
    for position in filter(has_choice, positions):
        assert listed(position) == worth_trying(position)


@pytest.mark.parametrize("row", CORPUS[:24:6], ids=lambda row: row["deal"][:8])
def test_as_many_sequences_of_moves_as_the_referee_counts(row):
    def by_kernel(search, depth):
        if depth == 1:
            return search.options.count
        return sum(by_kernel(stepped(search, code), depth - 1) for code in codes(search))

    def by_referee(position, depth):
        moves = worth_trying(position)
        if depth == 1:
            return len(moves)
        after = (FAVOR.after_forced_moves(position.after(move))[0] for move in moves)
        return sum(by_referee(each, depth - 1) for each in after)

    assert by_kernel(started(row["position"]), 6) == by_referee(row["position"], 6)


OTHERS = "KC | QC | 10C | 8C | KD | JD | 9D | 7D | KH | JH"  # only the queen can move


@pytest.mark.parametrize(
    ("piles", "waste", "kept", "left_out"),
    [
        pytest.param("QS JS | KS", "5H", "JS 1 foundation", "QC 4 3", id="harmless banking"),
        pytest.param("JS | QS", "KS", "JS 1 foundation", "JS 1 2", id="building what can bank"),
        pytest.param("JS | KS", "QS", "QC 4 3", None, id="but banking a lone card fills"),
        pytest.param("QS | KS", "JS", "QC 4 3", "JS waste 1", id="but the waste's card could fill"),
    ],
)
def test_a_witness_to_each_pruning_rule_and_exception(piles, waste, kept, left_out):
    stock = "JC 9C QD 10D 8D QH 10H 9H 8H 7H 6H" if waste == "5H" else "JC 9C QD 10D 8D QH"
    position = written(FAVOR, f"{piles} | {OTHERS} | {waste} | {stock}")
    assert set(parse_moves(kept)) <= listed(position)
    if left_out:
        assert set(parse_moves(left_out)) <= set(FAVOR.legal_moves(position)) - listed(position)


@pytest.mark.parametrize("field", ["tops", "bases", "banked", "waste", "drawn", "hash", None])
def test_states_that_differ_in_any_part_are_told_apart(field):
    search, is_same = started(CORPUS[0]["position"]), kernel_probes.Answer()
    if field:
        setattr(search.board, field, getattr(search.board, field) ^ 2)
    kernel_probes.favor_step()(search, kernel_probes.Answer(-1), is_same)
    assert is_same.value == (field is None)


@pytest.mark.parametrize(("verdict", "rows"), [("winnable", CORPUS), ("unwinnable", CORPUS[-3:])])
def test_the_same_verdict_as_a_naive_search_on_endgames(verdict, rows):
    confirmed = set()

    @given(hard_games(rows, 90))
    @settings(max_examples=size(8, 24))
    def check(positions):
        for position in [p for p in positions if has_choice(p) and len(p[STOCK]) < 4][::-4]:
            if SOLVER.verdict(position, BUDGET) == verdict:
                expected = naive_verdict(FAVOR, position, 300)
                assume(expected)
                assert expected == verdict
                return confirmed.add(position)
        assume(False)

    check()
    assert len(confirmed) >= size(4, 12)


def test_a_rationed_search_that_fails_proves_nothing():
    """On such small budgets, many of these winnable deals defeat every search."""
    hard = [row["position"] for row in CORPUS if row["verdict"] == "winnable"]
    verdicts = {SOLVER.verdict(deal, budget) for deal in hard for budget in (10, 100, 300, 1000)}
    assert verdicts == {"winnable", "unknown"}


def test_the_order_of_unseen_cards_never_changes_the_careful_players_move():
    real_choices = set()

    def thoughts(position):
        search, player, move = SOLVER.search(position, 1), Player(), kernel_probes.Answer()
        kernel_probes.careful_move()(search, player, move)
        if search.options.count > 1:
            real_choices.add(position)
        return move.value, player.worth[:]

    @given(hard_games(CORPUS[-10:], 40), st.permutations(FAVOR.deck))
    @settings(max_examples=15)
    def check(positions, order):
        for position in filter(has_choice, positions):
            if stock := sorted(position[STOCK], key=order.index):
                assert thoughts(position) == thoughts(
                    FAVOR.position({**position.piles, STOCK: stock})
                )

    check()
    assert len(real_choices) > 200


def test_a_position_that_waits_for_a_fill_is_solved_from_the_fill():
    deal = CORPUS[0]["position"]
    build = next(move for move in FAVOR.legal_moves(deal) if move.source in FAVOR.tableau)
    position = deal.after(build)
    assert SOLVER.solve(position, BUDGET).solution[0] == FAVOR.forced_move(position)
