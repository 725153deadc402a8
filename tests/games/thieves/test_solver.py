"""The family's kernels, against the referee, the corpus and Favor's own kernel."""

import csv
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.family_corpus import corpus
from fortunebook.errors import FortunebookError
from fortunebook.games import GAMES, get_game, get_solver
from fortunebook.games.solving import BOOK_BUDGET, VERDICTS, Verdict
from fortunebook.games.thieves import beam_weights
from fortunebook.games.thieves import solver as solver_module
from fortunebook.games.thieves.records import ANY_COST, Beam, Board
from fortunebook.games.thieves.rules import RELATIVES, Thieves
from fortunebook.games.thieves.solver import ThievesSolver
from fortunebook.games.thieves.tidy_solution import tidied
from fortunebook.native import memory
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, parse_moves
from tests.helpers.sampling import size, some
from tests.helpers.small_games import endgame, fewest_moves, relative, rest_banked
from tests.helpers.support import BUDGET, DATA, FAVOR, cards, move

ALI_BABA, BUSY_ACES, LIMITED, CORONA, FORTY_THIEVES = RELATIVES
LIKE_ALI_BABA = {"decks": 1, "runs": True, "free_stock": True}
each_game = pytest.mark.parametrize("game", RELATIVES, ids=lambda game: game.name)


def prove(game, position, budget=BOOK_BUDGET):
    """The exhaustive search alone, with no beam to find a win that it would lose."""
    solver = ThievesSolver(game)
    search = solver.search(position, budget)
    solver.kernels.run("prove", search)
    return VERDICTS[search.verdict], search.frontier.count


def verdict_of(par):
    return Verdict.UNWINNABLE if par is None else Verdict.WINNABLE


def test_ali_baba_has_the_corpus_verdicts_and_pars():
    for deal, row in some(corpus(ALI_BABA), 30):
        verdict, solution = get_solver(ALI_BABA).solve(deal, BUDGET)
        assert verdict == row["verdict"]
        assert not solution or ALI_BABA.par(solution) == int(row["par"])


@pytest.mark.sweep(most=2)
@pytest.mark.parametrize("game", RELATIVES[1:], ids=lambda game: game.name)
def test_two_decks_are_won_in_fewer_moves_than_in_the_corpus(game):
    won = [(deal, int(row["par"])) for deal, row in corpus(game) if row["verdict"] == "winnable"][
        :4
    ]
    solutions = [get_solver(game).solve(deal, BUDGET).solution for deal, _ in won]
    assert all(solutions)
    assert sum(map(game.par, solutions)) < 0.9 * sum(par for _, par in won)


def test_the_rounds_for_a_shorter_win_end_with_the_first_that_finds_one(monkeypatch):
    deal = next(deal for deal, row in corpus(BUSY_ACES) if row["verdict"] == "winnable")
    fruitless = [Beam(width=1)]
    narrow = [Beam(48, beam_weights.for_short_win(BUSY_ACES, 130))]
    wide = [Beam(250, beam_weights.for_short_win(BUSY_ACES, 130))]

    def par_after(*rounds):
        monkeypatch.setattr(beam_weights, "shortening_rounds", lambda _: rounds)
        return BUSY_ACES.par(get_solver(BUSY_ACES).solve(deal, BUDGET).solution)

    assert par_after(wide) < par_after(narrow) < par_after(fruitless)
    assert par_after(fruitless, narrow, wide) == par_after(narrow)


def test_this_kernel_and_favors_agree():
    """The deals that need a held card are the witnesses that a fill makes banking a choice."""
    with (DATA / "favor.tsv").open(newline="") as table:
        deals = [FAVOR.lay_out(cards(row["deal"])) for row in csv.DictReader(table, delimiter="\t")]
    deals += map(FAVOR.deal, range(100))
    for at, deal in enumerate(deals):  # a lost deal takes millions of states: play into it first
        if get_solver(FAVOR).verdict(deal, 50_000) != Verdict.WINNABLE:
            while len(deals[at][STOCK]) > 12:
                deals[at] = deals[at].after(FAVOR.legal_moves(deals[at])[0])
    verdicts = [get_solver(FAVOR).verdict(deal, BUDGET) for deal in deals]
    assert [ThievesSolver(FAVOR).verdict(deal, BUDGET) for deal in deals] == verdicts
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@settings(max_examples=size(100, 400))
@given(
    st.fixed_dictionaries(
        {
            "decks": st.sampled_from([2, 1]),
            "piles": st.integers(2, 3),
            **dict.fromkeys(["runs", "free_stock", "forced_fill"], st.booleans()),
        }
    ).filter(lambda row: not (row["free_stock"] and row["forced_fill"])),
    st.integers(0, 10**6),
)
def test_any_row_gets_the_verdicts_of_a_naive_search(row, seed):
    game = relative(**row)
    position = endgame(game, random.Random(seed), 11)
    expected = verdict_of(fewest_moves(game, position))
    assert prove(game, position)[0] == expected
    assert ThievesSolver(game).solve(position, BOOK_BUDGET, quick=seed % 2).verdict == expected


@settings(max_examples=size(25, 100))
@given(st.integers(0, 10**6))
def test_a_proven_par_is_that_of_a_naive_search(seed):
    game = relative(piles=4, **LIKE_ALI_BABA)
    position = endgame(game, random.Random(seed), 11)
    verdict, solution = ThievesSolver(game).solve(position, BOOK_BUDGET)
    par = fewest_moves(game, position)
    assert (verdict, game.par(solution)) == (verdict_of(par), par or 0)


def test_a_card_is_not_banked_at_once_while_its_twin_may_need_the_foundation():
    game = relative(piles=2)
    position = rest_banked(game, {"1": "KS QS QS KS JS", "2": "10S JS"})
    assert fewest_moves(game, position.after(move("JS 1 foundation"))) is None
    assert prove(game, position)[0] == Verdict.WINNABLE


WITNESSES = {
    "a spent card is banked with no search": ({}, {"1": "KS KS QS QS", WASTE: "KH KH"}, 1),
    "one space stands for all": ({"piles": 9}, {"1": "QS KS", "2": "KS"}, 4),
    "a card is turned only to be played": (
        {"decks": 1, "piles": 1},
        {"1": "KH", STOCK: "JS QS KS"},
        4,
    ),
    "cards that join freely need no search": (
        LIKE_ALI_BABA,
        {"1": "9S JS 10S", "2": "KS", STOCK: "QS"},
        1,
    ),
    "a locked table is given up at once": (
        {"decks": 1},
        {"1": "2S KS", "2": "QH KH", STOCK: "3S 4S 5S 6S 7S 8S 9S 10S JS QS"},
        1,
    ),
    "so is a waste that the piles cannot hold": (
        {"decks": 1},
        {WASTE: "QC QD QH KC KD KH", STOCK: "JS KS QS"},
        1,
    ),
}


@pytest.mark.parametrize("name", WITNESSES)
def test_a_pruning_rule_saves_states_and_keeps_the_verdict(name):
    row, piles, most_states = WITNESSES[name]
    game = relative(**{"piles": 2} | row)
    position = rest_banked(game, piles)
    verdict, states = prove(game, position)
    assert verdict == verdict_of(fewest_moves(game, position))
    assert states <= most_states


NEAR_MISSES = {
    "a run is split when it cannot move as one": ({}, {"1": "9S JS 10S", "2": "KS QS"}),
    "a stock card is a bridge": (LIKE_ALI_BABA, {"1": "9S 10S", "2": "KS", STOCK: "QS JS"}),
    "a run takes the space, and not the stock card": (LIKE_ALI_BABA, {"1": "JS QS", STOCK: "KS"}),
    "the last card of the stock unlocks the table": (
        {},
        {"1": "10S JS", "2": "KS", STOCK: "QS KH"},
    ),
    "a run unlocks the table": (
        {"runs": True},
        {"1": "9S JS 10S", "2": "KH KS QS", STOCK: "QH"},
    ),
    "the piles just hold the waste": ({}, {WASTE: "QC QD KC KD", STOCK: "KS"}),
    "hostless cards share the pile that they were dealt to": (
        {},
        {"1": "KC KD KH", WASTE: "QC QD QH QS KS", STOCK: "JS"},
    ),
}


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_pruning_rule_stops_short_of_a_win(name):
    row, piles = NEAR_MISSES[name]
    game = relative(**{"piles": 3 if "split" in name else 2, "decks": 1} | row)
    position = rest_banked(game, piles)
    assert prove(game, position)[0] == Verdict.WINNABLE
    solution = ThievesSolver(game).solve(position, BOOK_BUDGET).solution
    assert game.par(solution) == fewest_moves(game, position)


@pytest.mark.parametrize("game", [CORONA, FORTY_THIEVES], ids=lambda game: game.name)
def test_no_position_on_the_way_to_a_win_is_called_lost(game):
    deal = next(deal for deal, row in corpus(game) if row["verdict"] == "winnable")
    solution = get_solver(game).solve(deal, BUDGET, quick=True).solution
    verdicts = {prove(game, position, 2000)[0] for position, _ in deal.through(solution)}
    assert verdicts == {Verdict.UNKNOWN, Verdict.WINNABLE}


def with_spent_cards_banked(game, position):
    """The twin of the kernels' automatic moves."""
    position, _ = game.after_forced_moves(position)
    for place in (*game.tableau, WASTE):
        card = position.top(place)
        fills = game.forced_fill and (place == WASTE or len(position[place]) == 1)
        if (
            card
            and not fills
            and (card.rank == 1 or position[FOUNDATION].count(card.shifted(-1)) == 2)
        ):
            return with_spent_cards_banked(game, position.after(Move(card, place, FOUNDATION)))
    return position


@pytest.mark.parametrize("game", [LIMITED, CORONA, FORTY_THIEVES], ids=lambda game: game.name)
def test_moves_to_a_depth_are_counted_as_the_referee_counts_them(game):
    solver = get_solver(game)

    def by_referee(position):
        return [position.after(move) for move in game.legal_moves(position)]

    def by_kernel(position):
        search = solver.search(position, 1)  # enough to expand the start alone
        search.solution.cost = ANY_COST
        solver.kernels.run("beam_search", search, Beam(1))
        boards = (Board * search.frontier.count).from_address(search.frontier.states)
        moves = [solver.moves(position, search.start, board.move) for board in boards[1:]]
        return [position.after(each[0]) for each in moves if len(each) == 1]

    def tables(children, depth):
        layer = [with_spent_cards_banked(game, game.deal(4))]
        for _ in range(depth):
            after = (with_spent_cards_banked(game, new) for old in layer for new in children(old))
            layer = list(dict.fromkeys(after))
        return {(*sorted(each[place] for place in game.tableau), each[WASTE]) for each in layer}

    expected = tables(by_referee, 4)
    assert len(expected) > 5
    assert tables(by_kernel, 4) == expected


def test_a_spent_budget_or_a_failed_beam_proves_nothing():
    solver, deal = get_solver(FORTY_THIEVES), corpus(FORTY_THIEVES)[0][0]
    assert solver.verdict(deal, 50) == Verdict.UNKNOWN
    search = solver.search(deal, BOOK_BUDGET)
    search.solution.cost = ANY_COST
    solver.kernels.run("beam_search", search, Beam(1, beam_weights.for_any_win(FORTY_THIEVES)))
    assert (search.solution.count, VERDICTS[search.verdict]) == (0, Verdict.UNKNOWN)


def test_a_beam_keeps_nothing_that_the_one_before_it_weighed():
    solver = get_solver(LIMITED)

    def states_of_the_last(position, *heuristics):
        search = solver.search(position, BOOK_BUDGET)
        for heuristic in heuristics:
            search.solution.cost = ANY_COST
            solver.kernels.run("beam_search", search, Beam(4, heuristic))
        boards = (Board * search.frontier.count).from_address(search.frontier.states)
        return [(board.hash, board.score) for board in boards]

    # So few wastes can come of this that the first beam remembers them all.
    position = rest_banked(LIMITED, {"1": "10S JS", WASTE: "JH QH QS KS KH", STOCK: "KD"})
    short, other = beam_weights.for_short_win(CORONA), beam_weights.for_short_win(LIMITED)
    assert states_of_the_last(position, other, short) == states_of_the_last(position, short)


def test_a_par_that_cannot_be_proven_is_an_error(monkeypatch):
    monkeypatch.setattr(solver_module, "BOOK_BUDGET", 2)
    monkeypatch.setattr(solver_module, "DEFAULT_BUDGET", 3)
    deal = corpus(ALI_BABA)[0][0]
    with pytest.raises(FortunebookError, match="could not be proven"):
        get_solver(ALI_BABA).solve(deal, BUDGET)
    assert get_solver(ALI_BABA).solve(deal, BUDGET, quick=True).solution


def test_a_books_search_fits_in_the_assured_memory(monkeypatch):
    monkeypatch.setattr(memory, "scratch", lambda _: (0, memory.ASSURED_BYTES))
    assert get_solver(LIMITED).search(None, BOOK_BUDGET).frontier.capacity == BOOK_BUDGET


@each_game
def test_the_kernels_deal_as_the_dealer_does(game):
    solver, numbers = get_solver(game), range(2**40, 2**40 + 12)
    verdicts = [solver.verdict(game.deal(number), 3000) for number in numbers]
    assert solver.tally(numbers, 3000) == tuple(map(verdicts.count, Verdict))


def test_a_plan_drops_detours_banks_promptly_and_groups_its_turns():
    game = relative(decks=1, piles=4)
    position = rest_banked(game, {"1": "JS QS", "2": "KS", "3": "KH", STOCK: "KC QC KD"})
    rambling = parse_moves(
        "KD stock waste, QS 1 4, QC stock waste, QS 4 2, QC waste foundation, JS 1 foundation,"
        "KC stock waste, QS 2 foundation, KC waste foundation, KD waste foundation,"
        "KS 2 foundation, KH 3 foundation"
    )
    game.replay(position, rambling)
    plan = tidied(game, position, rambling)
    game.replay(position, plan)
    assert (plan[0], game.par(plan)) == (move("KH 3 foundation"), 1)
    assert plan[1:4] == parse_moves("KD stock waste, QC stock waste, QC waste foundation")


@each_game
def test_each_level_is_found_and_assessed_alike(game):
    solver = get_solver(game)
    for level in game.levels[:: 1 if game is ALI_BABA else 3]:
        find = solver.screen(level, range(solver.screening_limit))
        least, most = game.grades[level]
        assert least <= round(1000 * find.grade) <= most
        assert game.par(find.solution) <= game.longest
        assert find.open_stock == (game.decks == 2)
        assert solver.assess(game.deal(find.number), find.number) == find


def test_the_players_stop_once_the_grade_cannot_end_within_its_bounds():
    solver = get_solver(CORONA)

    def graded(number, most):
        grading = solver.grading(None)
        grading.most = most
        solver.grade(CORONA.deal(number), number, grading)
        return grading

    number = solver.screen("expert", range(solver.screening_limit)).number
    whole = graded(number, most=1000)
    assert whole.played == whole.games
    assert graded(number, most=whole.grade).played == whole.games
    cut_short = graded(number, most=whole.grade - 20)
    assert cut_short.lost == whole.lost - 1
    assert cut_short.played < whole.games


def test_a_seventh_relative_is_one_row(monkeypatch):
    class Lucas(Thieves):
        name, title, letter = "lucas", "Lucas", "K"
        piles, height, aces_up = 13, 3, True

    monkeypatch.setitem(GAMES, "lucas", Lucas())
    game = get_game("lucas")
    for level in game.levels:
        find = get_solver(game).screen(level, range(1000))
        assert game.is_won(game.replay(game.deal(find.number), find.solution))
