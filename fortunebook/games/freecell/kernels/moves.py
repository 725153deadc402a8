"""The moves of a settled position.

Every move of one card is listed, but for those that only change the order of the places: to a
second empty column or free cell, from cell to cell, and of a whole column to an empty one. Runs
move too, as far as the free cells and the empty columns let their cards go one at a time.
"""

from fortunebook.games.freecell.kernels.board import (
    EVERY_COLUMN,
    due_after,
    empty_columns,
    free_cells,
    goes_on,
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
from fortunebook.native.toolkit import count_bits, inlined, kernel, lowest_bit, where_equal


@inlined
def _add(options: Options, card: int, source: int, target: int, cards: int) -> None:
    move = options.moves[options.count]
    move.card, move.source, move.target, move.cards = card, source, target, cards
    options.count += 1


@inlined
def _add_builds(board: Board, options: Options, card: int, source: int, cards: int) -> None:
    host = card + 4 ^ 2
    targets = (where_equal(board.top, host) | where_equal(board.top, host ^ 1)) & EVERY_COLUMN
    while targets:
        _add(options, card, source, lowest_bit(targets), cards)
        targets &= targets - 1


@kernel
def list_moves(board: Board, options: Options) -> None:
    cells, columns = free_cells(board), empty_columns(board)
    longest = count_bits(cells) + 1 << count_bits(columns)  # of the runs that can go on a host
    due = due_after(board.banked)
    buildable = guests_of(tops_of(board, COLUMNS))
    options.count = 0
    for source in range(PLACES):
        top = board.top[source]
        if top >= DEALT:
            continue
        if cells and source < COLUMNS:
            _add(options, top, source, lowest_bit(cells), 1)
        if columns and board.under[top] != COLUMN_FLOOR:
            _add(options, top, source, lowest_bit(columns), 1)
        if buildable >> top & 1:
            _add_builds(board, options, top, source, 1)
        card, cards = top, 1
        while cards < longest and goes_on(card, board.under[card]):
            card, cards = board.under[card], cards + 1
            if buildable >> card & 1:
                _add_builds(board, options, card, source, cards)
        if columns and 1 < cards <= longest // 2 and board.under[card] != COLUMN_FLOOR:
            _add(options, card, source, lowest_bit(columns), cards)
        if due >> top & 1:
            _add(options, top, source, BANK, 1)
