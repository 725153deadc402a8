"""How far from won a position looks. This only orders the search.

A *misfit*, which lies on a card that is not its host, has never moved, and nor has any card beneath
it. So a pile is known by what its top run lies on, and by that run's last rank. The cost of each
pile that can arise is worked out once, and a position's is the sum of twelve.

A search that is stuck goes on shuffling the same few cards. So positions are of one *kind* if
their top runs lie on the same cards, and each new one of a kind costs more than those before it.
"""

from fortunebook.games.freecell.kernels.board import (
    EVERY_CARD,
    empty_columns,
    free_cells,
    goes_on,
    hosts_of,
)
from fortunebook.games.freecell.records import (
    CELL_FLOOR,
    COLUMN_FLOOR,
    COLUMNS,
    DEALT,
    KINDS,
    PLACES,
    Board,
    Estimate,
    Weights,
)
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import count_bits, highest_bit, inlined, kernel, lowest_bit

_KING = 12  # as a rank, counted from 0
_CLUBS = EVERY_CARD // 0b1111
_GRAIN = 64  # the queue tells apart costs that differ by so much


@inlined
def _pile_key(base: int, card: int) -> int:
    """Of a run that lies on `base`. The card is its top or, if it lies on a floor, its foot."""
    return 16 * base + (card >> 2)


@inlined
def _gap(rank: int, beneath: int) -> int:
    """By how many ranks the lowest of a set of cards is lower."""
    return max(rank - (lowest_bit(beneath) >> 2), 0)


@inlined
def _misfit_cost(weights: Weights, card: int, beneath: int) -> int:
    cost = weights.misfit + weights.misfit_gap * _gap(card >> 2, beneath)
    cost += weights.misfit_host * count_bits(beneath & hosts_of(1 << card))
    lower_in_suit = _CLUBS << (card & 3) & (1 << card) - 1
    return cost + (weights.misfit_suit if beneath & lower_in_suit else 0)


@inlined
def _floor_cost(weights: Weights, rank: int) -> int:
    return 0 if rank == _KING else weights.floor


@kernel
def _price_column(estimate: Estimate, board: Board, column: int) -> None:
    """Work out the cost of each pile that keeps some of this column's cards beneath its run."""
    weights, stack = estimate.weights, estimate.stack
    height, card = 0, board.top[column]
    while card < DEALT:
        stack[height] = card
        height, card = height + 1, board.under[card]
    cost = beneath = 0
    for at in range(height - 1, -1, -1):
        card = stack[at]
        base = board.under[card]
        if base == COLUMN_FLOOR:
            cost = _floor_cost(weights, card >> 2)
        elif goes_on(card, base):
            cost += weights.built_gap * _gap(card >> 2, beneath)
        else:
            cost += _misfit_cost(weights, card, beneath)
            with_run = cost
            for rank in range(card >> 2, -1, -1):
                estimate.piles[_pile_key(base, 4 * rank)] = with_run
                with_run += weights.built_gap * _gap(rank - 1, beneath)
        beneath |= 1 << card


@kernel
def prepare(estimate: Estimate, board: Board) -> None:
    """Make ready for a search from this board, by `estimate.weights`."""
    weights = estimate.weights
    for kind in range(KINDS):
        estimate.seen[kind] = 0
    for rank in range(_KING + 1):
        estimate.piles[_pile_key(CELL_FLOOR, 4 * rank)] = weights.cell_rank * rank
        estimate.piles[_pile_key(COLUMN_FLOOR, 4 * rank)] = _floor_cost(weights, rank)
    for column in range(COLUMNS):
        _price_column(estimate, board, column)


@inlined
def _crowding(weights: Weights, board: Board) -> int:
    cells, columns = count_bits(free_cells(board)), count_bits(empty_columns(board))
    return weights.crowding[5 * min(columns, 2) + cells]


@inlined
def score(estimate: Estimate, board: Board) -> int:
    """Of a position that the search has not seen before."""
    weights = estimate.weights
    cost = weights.card * board.left + weights.par * board.par + _crowding(weights, board)
    bases = 0
    for place in range(PLACES):
        foot = board.foot[place]
        base = board.under[foot]
        cost += estimate.piles[_pile_key(base, board.top[place] if base < DEALT else foot)]
        bases |= 1 << base
    kind = scramble(bases & EVERY_CARD) & KINDS - 1
    estimate.seen[kind] += 1
    cost += weights.familiar * highest_bit(estimate.seen[kind])
    return cost // _GRAIN
