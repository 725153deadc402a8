"""Holds FreeCell's verdicts to a corpus and to a naive search, and its moves to the referee's."""

import random
from collections import Counter

import pytest

from fortunebook.analysis.verdicts import survey, surveyed
from fortunebook.cards import KING, Card
from fortunebook.errors import InputError
from fortunebook.games import get_game, get_solver
from fortunebook.games.answers.runs import single_moves
from fortunebook.games.freecell import coding
from fortunebook.games.freecell.kernels.board import restart
from fortunebook.games.freecell.kernels.moves import list_moves
from fortunebook.games.freecell.kernels.pruning import list_useful_moves
from fortunebook.games.freecell.passes import PASSES
from fortunebook.games.freecell.records import MOST_OPTIONS, Board, Options, Search
from fortunebook.games.freecell.solver import CELLS_BUDGET
from fortunebook.games.solving import BOOK_BUDGET, VERDICTS, Tally, Verdict
from fortunebook.native import memory
from fortunebook.native.library import call
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import Entry
from fortunebook.table import CELL, FOUNDATION, parse_moves
from tests.helpers.positions import with_the_rest_banked, written
from tests.helpers.sampling import size, some
from tests.helpers.support import cards, corpus

FREECELL = get_game("freecell")
SOLVER = get_solver(FREECELL)
CORPUS = corpus(FREECELL)


def table(cells, width):
    return FREECELL.with_cells(cells).with_width(width)


def small_position(chance, game, size):
    suits = chance.sample("CDHS" * 7, k=size)
    left = [Card(KING - suits[:at].count(suit), suit) for at, suit in enumerate(suits)]
    chance.shuffle(left)
    piles = {CELL: [left.pop() for _ in range(chance.randint(game.cells // 2, game.cells))]}
    for card in left:
        piles.setdefault(chance.choice(game.tableau), []).append(card)
    return with_the_rest_banked(game, piles)


def can_be_won(game, start):
    """By every move that the referee allows."""
    seen, waiting = {game.shape(start)}, [start]
    while waiting:
        position = waiting.pop()
        if game.is_won(position):
            return True
        for move in sorted(game.legal_moves(position), key=lambda move: move.target == FOUNDATION):
            after = position.after(move)
            if game.shape(after) not in seen:
                seen.add(game.shape(after))
                waiting.append(after)
    return False


def verdict_by(passes, game, position):
    solver = get_solver(game)
    search = solver.search(position, BOOK_BUDGET)
    search.passes = passes
    solver.kernels.run("decide", search)
    return VERDICTS[search.verdict]


@Entry
def list_both(search: Search, useful: Options, stop: int) -> None:
    restart(search)
    list_moves(search.board, search.options)
    list_useful_moves(search.board, useful, False)


def listed(game, position):
    """The settled position, its moves, and those that the exhaustive search tries."""
    search, useful = get_solver(game).search(position, 1), Options()
    call(list_both.address, search, useful)
    banked = {card for card, code in coding.CODE.items() if search.board.banked >> code & 1}
    piles = {place: [c for c in position[place] if c not in banked] for place in game.places}
    return with_the_rest_banked(game, piles), named(search.options), named(useful)


def named(options):
    return set(map(coding.named, options.moves[: options.count]))


def test_the_kernels_deal_as_the_referee_and_the_corpus_do():
    numbers = [int(row["number"]) for row in CORPUS]
    assert [FREECELL.deal(number) for number in numbers] == [row["position"] for row in CORPUS]
    for number in [*numbers, FREECELL.public_numbers[-1]]:
        search = SOLVER.search(None, 1)
        SOLVER.kernels.run("tally", search, Deals(number, number + 1))
        assert bytes(search.start) == bytes(coding.board_of(FREECELL, FREECELL.deal(number)))


def test_the_verdicts_of_the_corpus():
    for row in CORPUS:
        verdict, _ = SOLVER.solve(row["position"], BOOK_BUDGET, quick=True)
        assert verdict == (Verdict.UNWINNABLE if row["number"] == "11982" else Verdict.WINNABLE)


def test_the_least_cells_of_the_corpus():
    for row in some(CORPUS, 20):
        if row["least_cells"] and row["number"] != "11982":
            assert SOLVER.least_cells(row["position"]) == int(row["least_cells"]), row["number"]
    assert SOLVER.least_cells(FREECELL.deal(11982)) is None


def test_the_least_cells_need_no_more_memory_than_a_book_is_assured():
    assert memory.bytes_for(Board, CELLS_BUDGET, MOST_OPTIONS) <= SOLVER.par_bytes
    assert memory.bytes_for(Board, BOOK_BUDGET, MOST_OPTIONS) <= memory.ASSURED_BYTES
    assert SOLVER.least_cells(FREECELL.deal(90), quick=True) is None


def test_the_least_cells_are_no_fewer_than_those_in_use():
    game = table(cells=4, width=3)
    assert get_solver(game).least_cells(written(game, "KS | KH | | QS QH")) == 2


@pytest.mark.parametrize(("cells", "left"), [(0, 12), (1, 14), (2, 16), (3, 20), (4, 25)])
def test_verdicts_agree_with_a_naive_search(cells, left):
    chance, game = random.Random(cells), table(cells, width=3)
    verdicts = Counter()
    for _ in range(size(15, 40)):
        position = small_position(chance, game, size=left)
        expected = Verdict.WINNABLE if can_be_won(game, position) else Verdict.UNWINNABLE
        assert get_solver(game).solve(position, BOOK_BUDGET).verdict == expected
        assert verdict_by(PASSES[-1:], game, position) == expected
        verdicts[expected] += 1
    assert len(verdicts) == 2


@pytest.mark.parametrize("cells", range(5))
def test_the_same_moves_as_the_referee_along_a_win(cells):
    """But for those that only change the order of the columns. A run's cards can go one by one."""
    game = FREECELL.with_cells(cells)
    start = next(row["position"] for row in CORPUS if row["least_cells"] == str(cells))
    for position, _ in start.through(get_solver(game).solve(start, 10**6, quick=True).solution):
        position, moves, useful = listed(game, position)
        empty = [place for place in game.tableau if not position[place]]
        alone = [place for place in game.tableau if len(position[place]) == 1]
        runs = {move for move in moves if len(position.carried(move)) > 1}
        assert useful <= moves
        assert moves - runs == {
            move
            for move in game.legal_moves(position)
            if move.target not in empty or (move.target == empty[0] and move.source not in alone)
        }
        for run in runs:
            end = position
            for move in single_moves(game, position, run):
                end = game.play(end, move)
            assert end == position.after(run)


@pytest.mark.parametrize(
    ("piles", "banked"),
    [
        ("KS QS JS 10S | KC QC JC | KH QH JH 10H KD QD JD", "10S JS JC"),  # no red Nine is left
        ("KS QS JS | 10H KH QH JH | 10D JD QD KD", "JS"),  # nothing can go on a red Ten
        ("KS QS JS | 10H 9C JH QH KH | 10C JC QC KC", "JS"),  # the Nine is due too
        ("KS QS JS | 10H 9C JH QH KH | 8C 10C JC QC KC", ""),  # it is not, and may need the Ten
        ("KS QS JS | 10H JH QH KH | 9H KC", ""),  # the Ten is not due, and may need the Jack
    ],
)
def test_a_card_is_banked_at_once_only_if_its_guests_can_do_without_it(piles, banked):
    game = table(cells=0, width=3)
    position = written(game, piles)
    settled, _, _ = listed(game, position)
    early = set(settled[FOUNDATION]) - set(position[FOUNDATION])
    assert {card for card in early if card.rank < 12 and card.suit in "CS"} == set(cards(banked))


@pytest.mark.parametrize(
    ("piles", "is_tried"),
    [
        ("JS QS KS | JH KH QH | JD KD QD", False),
        ("QS JS KS | JH QH KH | JD QD KD", True),  # the uncovered card can be banked
        ("JS QS KS | JH QH KH | JD QD KD", True),  # built
        ("JS QS KS | 10H KH QH JH | JD KD QD", True),  # or built on
        ("KS | JH QH KH | JD QD KD", True),  # a column is emptied
        ("JS QS KS | JH KH QH |", True),  # or one is empty
    ],
)
def test_the_last_cell_is_taken_only_for_a_purpose(piles, is_tried):
    game = table(cells=1, width=3)
    (parking,) = parse_moves("KS 1 cell")
    _, moves, useful = listed(game, written(game, piles))
    assert parking in moves
    assert (parking in useful) == is_tried


def test_a_hasty_pass_that_runs_out_of_moves_proves_nothing():
    game = FREECELL.with_cells(2)
    assert verdict_by(PASSES[:-1], game, game.deal(12)) == Verdict.UNKNOWN
    assert verdict_by(PASSES, game, game.deal(12)) == Verdict.WINNABLE
    assert verdict_by(PASSES[:-1], FREECELL.with_cells(0), game.deal(12)) == Verdict.UNKNOWN


def test_all_passes_share_the_budget_and_a_spent_one_proves_nothing():
    verdict, states = SOLVER.verdict_and_states(FREECELL.deal(11982), 10_000)
    assert verdict == Verdict.UNKNOWN
    assert 10_000 <= states < 10_100


def test_a_solution_is_near_par_unless_it_is_quick():
    rows = CORPUS[:10]
    pars = [FREECELL.par(SOLVER.solve(row["position"], BOOK_BUDGET).solution) for row in rows]
    assert sum(pars) <= 1.25 * sum(int(row["par"]) for row in rows)


def test_a_tally_has_the_verdicts_of_its_deals():
    solver = get_solver(FREECELL.with_cells(1))
    verdicts = Counter(solver.verdict(FREECELL.deal(number), 5_000) for number in range(1, 60))
    assert solver.tally(range(1, 60), 5_000) == Tally(**verdicts)


@pytest.mark.parametrize("deals", [1, 900_000, 1_000_000, 1_000_007])
def test_a_survey_takes_each_shared_number_once_before_any_higher(deals):
    numbers = {number for each in surveyed(FREECELL, deals, "x") for number in each}
    assert len(numbers) == deals
    assert min(numbers) >= 1
    assert max(numbers) <= max(deals, 1_000_000)


def test_a_survey_has_no_more_deals_than_there_are_numbers():
    with pytest.raises(InputError, match="between 1 and 2,147,483,647"):
        survey(FREECELL, 2**31, "x")
