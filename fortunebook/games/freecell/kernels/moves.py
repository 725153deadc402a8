"""The moves of a settled position.

Every move of one card is listed, but for those that only change the order of the places: to a
second empty column or free cell, from cell to cell, and of a whole column to an empty one. Runs
move too, as far as the free cells and the empty columns let their cards go one at a time.
"""

from fortunebook.games.freecell.kernels.board import (
    EVERY_COLUMN,
    a_host_of,
    due_after,
    empty_columns,
    free_cells,
    guests_of,
    tops_of,
)
from fortunebook.games.freecell.records import (
    BANK,
    COLUMN_FLOOR,
    COLUMNS,
    DEALT,
    PLACES,
    Board,
    Options,
)
from fortunebook.native.toolkit import (
    count_bits,
    inlined,
    kernel,
    lowest_bit,
    members,
    where_equal,
    where_paired,
)


@inlined
def _add(options: Options, card: int, source: int, target: int, cards: int, is_legal: bool) -> None:
    """List a move if it is legal. To write it in any case costs less than a branch would."""
    move = options.moves[options.count]
    move.card = card
    move.source = source
    move.target = target
    move.cards = cards
    options.count += is_legal


@inlined
def _add_builds(board: Board, options: Options, card: int, source: int, cards: int) -> None:
    host = a_host_of(card)
    for twin in (host, host ^ 1):
        target = lowest_bit(where_equal(board.top, twin))
        _add(options, card, source, target, cards, target < COLUMNS)


@inlined
def _add_runs(board: Board, options: Options, buildable: int) -> None:
    """The moves of two or more cards."""
    columns = empty_columns(board)
    longest = (count_bits(free_cells(board)) + 1) << count_bits(columns)  # that can go on a host
    sources = ~where_paired(board.top, board.foot, 0) & EVERY_COLUMN if longest > 1 else 0
    for source in members(sources):
        card = board.top[source]
        cards = 1
        while cards < longest and card != board.foot[source]:
            card = board.under[card]
            cards += 1
            if buildable >> card & 1:
                _add_builds(board, options, card, source, cards)
        if columns and cards <= longest // 2:
            _add(options, card, source, lowest_bit(columns), cards, board.under[card] < DEALT)


@kernel
def list_moves(board: Board, options: Options) -> None:
    cells = free_cells(board)
    columns = empty_columns(board)
    options.count = 0
    if cells:
        for source in range(COLUMNS):
            top = board.top[source]
            _add(options, top, source, lowest_bit(cells), 1, top < DEALT)
    if columns:
        for source in range(PLACES):
            top = board.top[source]
            is_useful = (top < DEALT) & (board.under[top] != COLUMN_FLOOR)
            _add(options, top, source, lowest_bit(columns), 1, is_useful)
    buildable = guests_of(tops_of(board, COLUMNS))
    due = due_after(board.banked)
    _add_runs(board, options, buildable)
    for card in members(tops_of(board, PLACES) & (buildable | due)):
        source = lowest_bit(where_equal(board.top, card))
        _add_builds(board, options, card, source, 1)
        _add(options, card, source, BANK, 1, due >> card & 1)
