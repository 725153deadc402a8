"""The moves worth trying. Beside each rule that leaves one out is why it cannot lose a win.

to park   to move a card to an empty place
"""

import numpy as np

from fortunebook.games.foundation.kernels.board import (
    NOWHERE,
    are_neighbors,
    can_bank,
    count_empty_columns,
    is_next,
)
from fortunebook.games.foundation.records import (
    BANK,
    CELL,
    CELL_FLOOR,
    CENTER,
    CENTER_FLOOR,
    COLUMN_FLOOR,
    PLACES,
    Board,
    Options,
    Rules,
)
from fortunebook.native.toolkit import inlined, kernel


@inlined
def _offer(options: Options, count: int, source: int, target: int, is_open: bool) -> int:
    """Write a move after the first `count`, and return how many there are then."""
    options.source[np.uint8(count)] = source
    options.target[np.uint8(count)] = target
    return count + is_open


@kernel
def list_moves(board: Board, rules: Rules, options: Options) -> None:
    """The moves worth trying from a settled position. Two kinds of legal move are left out.

    - To a second empty column, or from the foot of a column to an empty one: the same position,
      but for the order of the columns.
    - Any move of a held card but banking it. It could go only onto its heir, where it cannot
      host it, or to an empty place, which serves as well without it.
    """
    count, empty_column = 0, NOWHERE
    for place in range(PLACES - 1, -1, -1):
        options.exposed_at[board.top[place]] = place
        if board.top[place] == COLUMN_FLOOR:
            empty_column = place
    for source in range(PLACES):
        card = board.top[source]
        if card >= COLUMN_FLOOR:
            continue
        if rules.holding and can_bank(board, rules, source):
            count = _offer(options, count, source, BANK, True)
            continue
        count = _offer(options, count, source, CELL, board.top[CELL] == CELL_FLOOR)
        count = _offer(options, count, source, CENTER, board.top[CENTER] == CENTER_FLOOR)
        if empty_column != NOWHERE:
            count = _offer(options, count, source, empty_column, board.under[card] != COLUMN_FLOOR)
        for host in (card - 1, card + 1):
            target = options.exposed_at[host]  # may be left over from another position
            is_open = (board.top[target] == host) & (board.under[host] < CENTER_FLOOR)
            count = _offer(options, count, source, target, is_open)
    options.count = count


@inlined
def _has_exposed_neighbor(board: Board, options: Options, card: int, but: int) -> bool:
    lower = (board.top[options.exposed_at[card - 1]] == card - 1) & (card - 1 != but)
    return lower | ((board.top[options.exposed_at[card + 1]] == card + 1) & (card + 1 != but))


@kernel
def list_useful_moves(board: Board, rules: Rules, options: Options) -> None:
    """The same, without idle parking: taking the last free place to no immediate purpose.

    Parking is idle if the uncovered card cannot then be banked, moved or built on, nor the parked
    card built on. The next move of a solution then either moves the parked card on, which
    it could have done directly, or touches neither place, and could have come first. So some
    solution, no longer than that one, has no idle parking.

    One swap of that kind is not safe. A card in the cell holds off compulsory banking, which may
    be its purpose. So the cell is kept whenever some build uncovers a card that could be banked.
    No position is known that is lost without this exception.
    """
    list_moves(board, rules, options)
    free_cells = (board.top[CELL] == CELL_FLOOR) + (board.top[CENTER] == CENTER_FLOOR)
    if free_cells + count_empty_columns(board) != 1:
        return
    may_block = False
    for move in range(options.count):
        target, uncovered = options.target[move], board.under[board.top[options.source[move]]]
        if target != BANK and board.top[target] < COLUMN_FLOOR:
            may_block |= is_next(board, rules, uncovered)
    if may_block and board.top[CELL] == CELL_FLOOR:
        return
    count = 0
    for move in range(options.count):
        source, target = options.source[move], options.target[move]
        is_useful = not _is_idle(board, rules, options, move)
        count = _offer(options, count, source, target, is_useful)
    options.count = count


@inlined
def _is_idle(board: Board, rules: Rules, options: Options, move: int) -> bool:
    card, target = board.top[options.source[move]], options.target[move]
    uncovered = board.under[card]
    if target == BANK or board.top[target] < COLUMN_FLOOR or uncovered >= COLUMN_FLOOR:
        return False
    useful = is_next(board, rules, uncovered) | _has_exposed_neighbor(
        board, options, uncovered, card
    )
    if board.top[target] == COLUMN_FLOOR:
        # No position is known that is lost without the second of these exceptions.
        useful |= are_neighbors(card, uncovered) | _has_exposed_neighbor(board, options, card, card)
    return not useful
