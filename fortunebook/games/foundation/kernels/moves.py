"""The moves worth trying. Beside each rule that leaves one out is why it cannot lose a win.

to park   to move a card to an empty place
"""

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
from fortunebook.native.toolkit import inlined, kernel, lowest_bit

_HIGHER = 16  # how far a set of places is shifted, to share a word with another


@inlined
def _offer(options: Options, sources: int, target: int) -> None:
    """Add the moves from a set of places."""
    count = options.count
    while sources:
        options.source[count], options.target[count] = lowest_bit(sources), target
        count, sources = count + 1, sources & sources - 1
    options.count = count


@inlined
def _can_host(board: Board, options: Options, card: int) -> bool:
    place = options.exposed_at[card]  # may be left over from another position
    return (board.top[place] == card) & (board.under[card] < CENTER_FLOOR)


@kernel
def list_moves(board: Board, rules: Rules, options: Options) -> None:
    """The moves worth trying from a settled position. Two kinds of legal move are left out.

    - To a second empty column, or from the foot of a column to an empty one: the same position,
      but for the order of the columns.
    - Any move of a held card but banking it. It could go only onto its heir, where it cannot
      host it, or to an empty place, which serves as well without it.
    """
    empty_column = NOWHERE
    for place in range(PLACES - 1, -1, -1):
        options.exposed_at[board.top[place]] = place
        if board.top[place] == COLUMN_FLOOR:
            empty_column = place
    cards = held = feet = onto_lower = onto_higher = 0  # each a set of places
    for source in range(PLACES):
        card = board.top[source]
        if card < COLUMN_FLOOR:
            cards |= 1 << source
            feet |= (board.under[card] == COLUMN_FLOOR) << source
            onto_lower |= _can_host(board, options, card - 1) << source
            onto_higher |= _can_host(board, options, card + 1) << source
            if rules.holding:
                held |= can_bank(board, rules, source) << source
    options.count = 0
    cards &= ~held
    _offer(options, held, BANK)
    _offer(options, cards * (board.top[CELL] == CELL_FLOOR), CELL)
    _offer(options, cards * (board.top[CENTER] == CENTER_FLOOR), CENTER)
    _offer(options, (cards & ~feet) * (empty_column != NOWHERE), empty_column)
    builds = (cards & onto_lower) | (cards & onto_higher) << _HIGHER
    while builds:
        source, is_higher = lowest_bit(builds) % _HIGHER, lowest_bit(builds) // _HIGHER
        _offer(options, 1 << source, options.exposed_at[board.top[source] - 1 + 2 * is_higher])
        builds &= builds - 1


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
    useful = count = 0
    for move in range(options.count):
        useful |= (not _is_idle(board, rules, options, move)) << move
    while useful:
        move = lowest_bit(useful)
        options.source[count], options.target[count] = options.source[move], options.target[move]
        count, useful = count + 1, useful & useful - 1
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
