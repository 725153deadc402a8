"""The moves worth trying. Beside each rule that leaves one out is why it cannot lose a win.

to park   to move a card to an empty place

The rules are applied to all places at once. A set of places is a word with a bit for each, and a
set of moves is a word with the set of sources for each kind of move.
"""

import numpy as np

from fortunebook.games.foundation.kernels.board import (
    EVERY_PLACE,
    bankable,
    count_empty_columns,
    count_free_places,
    where_next,
)
from fortunebook.games.foundation.records import (
    BANK,
    BANKED,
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
from fortunebook.native.toolkit import (
    inlined,
    kernel,
    lowest_bit,
    members,
    where_among,
    where_equal,
    where_paired,
)

# Where each kind starts in a set of moves. Moves are listed in this order, and grades depend on it.
_TO_CELL, _TO_CENTER, _TO_COLUMN, _ONTO_LOWER, _ONTO_HIGHER = range(0, 5 * PLACES, PLACES)
# For each bit of such a set: the source; and the floor to go to, or the step to the card to go on
_SOURCE = np.tile(np.arange(PLACES, dtype=np.uint8), 5)
_HOST = np.repeat([CELL_FLOOR, CENTER_FLOOR, COLUMN_FLOOR, -1, +1], PLACES)


@kernel
def list_useful_moves(board: Board, rules: Rules, options: Options) -> None:
    """List `candidate_moves` without idle parking: taking the last free place to no purpose.

    Parking is idle if the uncovered card cannot then be banked, moved or built on, nor the parked
    card built on. The next move of a solution then either moves the parked card on, which
    it could have done directly, or touches neither place, and could have come first. So some
    solution, no longer than that one, has no idle parking.

    One swap of that kind is not safe. A card in the cell holds off compulsory banking, which may
    be its purpose. So the cell is kept whenever some build uncovers a card that could be banked.
    No position is known that is lost without this exception.
    """
    moves = candidate_moves(board, rules)
    if count_free_places(board) == 1:
        moves &= ~_idle_parking(board, rules, moves)
    write_down(board, rules, options, moves)


@inlined
def _held(board: Board, rules: Rules) -> int:
    return bankable(board, rules) if rules.holding else 0


@inlined
def candidate_moves(board: Board, rules: Rules) -> int:
    """The set of moves from a settled position, but for banking. Two legal kinds are left out.

    - To a second empty column, or from the foot of a column to an empty one: the same position,
      but for the order of the columns.
    - Any move of a held card but banking it. It could go only onto its heir, where it cannot
      host it, or to an empty place, which serves as well without it.
    """
    cards = EVERY_PLACE & ~where_equal(board.beneath, BANKED) & ~_held(board, rules)
    moves = (cards & _with_host(board, rules, -1)) << _ONTO_LOWER
    moves |= (cards & _with_host(board, rules, +1)) << _ONTO_HIGHER
    if board.top[CELL] == CELL_FLOOR:
        moves |= cards << _TO_CELL
    if board.top[CENTER] == CENTER_FLOOR:
        moves |= cards << _TO_CENTER
    if count_empty_columns(board):
        feet = where_equal(board.beneath, COLUMN_FLOOR)
        moves |= (cards & ~feet) << _TO_COLUMN
    return moves


@inlined
def _with_host(board: Board, rules: Rules, step: int) -> int:
    """The places whose card has its lower or its higher neighbor on top of a column."""
    top = board.top
    places = where_among(top, top, step) & ~where_equal(top, top[CELL] - step)
    if rules.center_floor == CENTER_FLOOR:
        places &= ~where_equal(top, top[CENTER] - step)
    return places


@inlined
def _idle_parking(board: Board, rules: Rules, moves: int) -> int:
    """The set of moves that would take the last free place to no purpose."""
    top, beneath = board.top, board.beneath
    on_lower, on_higher = where_paired(top, beneath, -1), where_paired(top, beneath, +1)
    frees_a_card = where_next(board, rules, beneath)
    frees_a_place = where_equal(beneath, COLUMN_FLOOR) | 1 << CELL
    if rules.center_floor == CENTER_FLOOR:
        frees_a_place |= 1 << CENTER
    # The neighbor of the uncovered card must be another than the parked one.
    frees_a_neighbor = where_among(beneath, top, +1) & ~on_lower
    frees_a_neighbor |= where_among(beneath, top, -1) & ~on_higher
    idle = EVERY_PLACE & ~(frees_a_card | frees_a_place | frees_a_neighbor)

    builders = moves >> _ONTO_LOWER | moves >> _ONTO_HIGHER
    idle_in_cell = 0 if builders & frees_a_card else idle
    # No position is known that is lost without the exception for a card with a neighbor in sight.
    has_a_neighbor = where_among(top, top, -1) | where_among(top, top, +1)
    idle_in_column = idle & ~(on_lower | on_higher | has_a_neighbor)
    return idle_in_cell << _TO_CELL | idle << _TO_CENTER | idle_in_column << _TO_COLUMN


@inlined
def write_down(board: Board, rules: Rules, options: Options, moves: int) -> None:
    """List the banking of each held card, and then these moves."""
    count = 0
    for place in members(_held(board, rules)):
        options.source[count], options.target[count] = place, BANK
        count += 1
    for bit in members(moves):
        source = _SOURCE[bit]
        host = _HOST[bit] + (board.top[source] if bit >= _ONTO_LOWER else 0)
        options.source[count] = source
        options.target[count] = lowest_bit(where_equal(board.top, host))
        count += 1
    options.count = count
