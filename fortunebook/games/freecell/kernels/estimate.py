"""How far from won a position looks. This only orders the search.

A *misfit*, which lies on a card that is not its host, has never moved, and nor has any card beneath
it. So a pile is known by what its top run lies on, and by that run's last rank. The cost of each
pile that can arise is worked out once, and a position's is the sum of twelve.

A search that is stuck goes on shuffling the same few cards. So positions are of one *kind* if
their top runs lie on the same cards, and each new one of a kind costs more than those before it.
"""

from fortunebook.games.freecell.kernels.board import (
    CLUBS,
    EVERY_CARD,
    empty_columns,
    free_cells,
    goes_on,
    hosts_of,
    rank_of,
)
from fortunebook.games.freecell.records import (
    CELL_COUNTS,
    CELL_FLOOR,
    COLUMN_FLOOR,
    COLUMNS,
    DEALT,
    KINDS,
    MANY_COLUMNS,
    PLACES,
    RANK_SLOTS,
    RANKS,
    Board,
    Estimate,
    Weights,
)
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import count_bits, highest_bit, inlined, kernel, lowest_bit

_KING = RANKS - 1
_SUIT_BITS = 0b11
_GRAIN = 64  # the queue tells apart costs that differ by so much


@inlined
def _pile_key(base: int, rank: int) -> int:
    """The index in `Estimate.piles` of a pile whose top run lies on `base`.

    The rank is that of the run's top or, on a floor, of its foot.
    """
    return RANK_SLOTS * base + rank


@inlined
def _gap(rank: int, beneath: int) -> int:
    """By how many ranks the lowest of a set of cards is lower."""
    return max(rank - rank_of(lowest_bit(beneath)), 0)


@inlined
def _misfit_cost(weights: Weights, card: int, beneath: int) -> int:
    cost = weights.misfit + weights.misfit_gap * _gap(rank_of(card), beneath)
    cost += weights.misfit_host * count_bits(beneath & hosts_of(1 << card))
    lower_in_suit = (CLUBS << (card & _SUIT_BITS)) & ((1 << card) - 1)
    return cost + (weights.misfit_suit if beneath & lower_in_suit else 0)


@inlined
def _floor_cost(weights: Weights, rank: int) -> int:
    return 0 if rank == _KING else weights.floor


@kernel
def _price_column(estimate: Estimate, board: Board, column: int) -> None:
    """Work out the cost of each pile that keeps some of this column's cards beneath its run."""
    weights = estimate.weights
    stack = estimate.stack
    height = 0
    card = board.top[column]
    while card < DEALT:
        stack[height] = card
        height += 1
        card = board.under[card]
    cost = beneath = 0
    for at in range(height - 1, -1, -1):
        card = stack[at]
        base = board.under[card]
        if base == COLUMN_FLOOR:
            cost = _floor_cost(weights, rank_of(card))
        elif goes_on(card, base):
            cost += weights.built_gap * _gap(rank_of(card), beneath)
        else:
            cost += _misfit_cost(weights, card, beneath)
            with_run = cost
            for rank in range(rank_of(card), -1, -1):
                estimate.piles[_pile_key(base, rank)] = with_run
                with_run += weights.built_gap * _gap(rank - 1, beneath)
        beneath |= 1 << card


@kernel
def prepare(estimate: Estimate, board: Board) -> None:
    """Make ready for a search from this board, by `estimate.weights`."""
    weights = estimate.weights
    for kind in range(KINDS):
        estimate.seen[kind] = 0
    for rank in range(_KING + 1):
        estimate.piles[_pile_key(CELL_FLOOR, rank)] = weights.cell_rank * rank
        estimate.piles[_pile_key(COLUMN_FLOOR, rank)] = _floor_cost(weights, rank)
    for column in range(COLUMNS):
        _price_column(estimate, board, column)


@inlined
def _crowding(weights: Weights, board: Board) -> int:
    columns = min(count_bits(empty_columns(board)), MANY_COLUMNS)
    return weights.crowding[CELL_COUNTS * columns + count_bits(free_cells(board))]


@inlined
def score(estimate: Estimate, board: Board) -> int:
    """The score of a position that the search has not seen before. It now counts as seen."""
    weights = estimate.weights
    cost = weights.card * board.left + weights.par * board.par + _crowding(weights, board)
    bases = 0
    for place in range(PLACES):
        foot = board.foot[place]
        base = board.under[foot]
        card = board.top[place] if base < DEALT else foot
        cost += estimate.piles[_pile_key(base, rank_of(card))]
        bases |= 1 << base
    kind = scramble(bases & EVERY_CARD) & (KINDS - 1)
    estimate.seen[kind] += 1
    cost += weights.familiar * highest_bit(estimate.seen[kind])
    return cost // _GRAIN
