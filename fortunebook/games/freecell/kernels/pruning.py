"""Which moves the searches for a verdict leave out."""

from fortunebook.games.freecell.kernels.board import (
    due_after,
    empty_columns,
    free_cells,
    guests_of,
    hosts_of,
    tops_of,
)
from fortunebook.games.freecell.kernels.moves import list_moves
from fortunebook.games.freecell.records import BANK, COLUMN_FLOOR, COLUMNS, PLACES, Board, Options
from fortunebook.native.toolkit import count_bits, inlined


@inlined
def _needless_to_park(board: Board) -> int:
    """The set of cards that need not go to a cell. No win is lost by that.

    The last free cell, if no column is empty, is taken only to uncover a floor, or a card that the
    next move can bank, build or build on. For take a shortest win that parks otherwise. Its next
    move cannot park, and does not move the parked card, which could have gone there directly. So
    that move uses neither this column nor this cell, and it may as well come first.
    """
    if count_bits(free_cells(board)) != 1 or empty_columns(board):
        return 0
    hosts = tops_of(board, COLUMNS)
    guests = tops_of(board, PLACES)
    useful = due_after(board.banked) | guests_of(hosts) | 1 << COLUMN_FLOOR
    needless = 0
    for column in range(COLUMNS):
        top = board.top[column]
        wanted = useful | hosts_of(guests & ~(1 << top))
        needless |= (~wanted >> board.under[top] & 1) << top
    return needless


@inlined
def list_useful_moves(board: Board, options: Options, is_hasty: bool) -> None:
    """In haste, which may lose a win, a card that can be built is not parked, and a run is split
    only to uncover a due card.

    Conditions are joined with & and |, since branches on them would be hard to predict.
    """
    list_moves(board, options)
    not_parked = _needless_to_park(board)
    uncoverable = -1  # the set of cards of a run from which its upper part may be lifted
    if is_hasty:
        not_parked |= guests_of(tops_of(board, COLUMNS))
        uncoverable = due_after(board.banked)
    kept = 0
    for at in range(options.count):
        move = options.moves[at]
        is_whole = move.card == board.foot[move.source]
        may_leave = is_whole | (uncoverable >> board.under[move.card] & 1)
        may_arrive = (move.target < COLUMNS) | (~not_parked >> move.card & 1)
        is_useful = (move.target == BANK) | (may_leave & may_arrive)
        options.moves[kept] = move
        kept += is_useful
    options.count = kept
