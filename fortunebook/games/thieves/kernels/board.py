"""A position: setting it up, moving its cards and comparing it."""

from fortunebook.games.thieves.records import (
    CODES,
    FIELD,
    FROM_STOCK,
    FROM_WASTE,
    MOST_PILES,
    RANKS,
    SUIT_CODES,
    SUITS,
    TO_FOUNDATION,
    Board,
    Search,
    Start,
)
from fortunebook.native.frontier import NONE
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import (
    count_bits,
    highest_bit,
    inlined,
    kernel,
    lowest_bit,
    where_equal,
    where_paired,
)


@inlined
def coded(source: int, target: int, extent: int) -> int:
    return source + FIELD * (target + FIELD * extent)


@inlined
def suit_of(card: int) -> int:
    return card >> 4


@inlined
def rank_of(card: int) -> int:
    return card & (SUIT_CODES - 1)


@inlined
def talon_card(start: Start, index: int) -> int:
    return start.cards[start.talon + index]


@inlined
def stock_size(board: Board, start: Start) -> int:
    return start.size - start.talon - board.turned


@inlined
def waste_size(board: Board) -> int:
    return count_bits(board.waste[0]) + count_bits(board.waste[1])


@inlined
def spaces_of(search: Search, board: Board) -> int:
    """A bit for each empty pile."""
    return where_equal(board.tops, 0) & ((1 << search.row.piles) - 1)


@inlined
def waste_below(board: Board, index: int) -> int:
    """The index of the waste's last card before this index, or NONE."""
    high = board.waste[1] & ((1 << max(index - 64, 0)) - 1)
    low = board.waste[0] if index >= 64 else board.waste[0] & ((1 << index) - 1)
    return 64 + highest_bit(high) if high else highest_bit(low) if low else NONE


@inlined
def _flip(board: Board, index: int) -> None:
    board.waste[index >> 6] ^= 1 << (index & 63)


@inlined
def _uncover(board: Board, start: Start, pile: int) -> None:
    """Make the last buried cards the top run."""
    foot, buried, length = start.feet[pile], board.buried[pile], 0
    top = start.cards[foot + buried - 1] if buried else 0
    while length < buried and start.cards[foot + buried - 1 - length] == top + length:
        length += 1
    board.tops[pile], board.lengths[pile], board.buried[pile] = top, length, buried - length


@kernel
def set_up(search: Search) -> None:
    """Make `search.board` the start."""
    board, start, copies = search.board, search.start, search.census.out
    board.cost, board.unbanked, board.turned = 0, start.size, start.turned
    board.waste[0] = board.waste[1] = 0
    for index in range(start.turned):
        _flip(board, index)
    for pile in range(search.row.piles):
        board.buried[pile] = start.feet[pile + 1] - start.feet[pile]
        _uncover(board, start, pile)
    for card in range(CODES):
        copies[card] = 0
    for at in range(start.size):
        copies[start.cards[at]] += 1
    for suit in range(SUITS):
        board.higher[suit] = board.lower[suit] = 0
        for card in range(suit * SUIT_CODES + 1, suit * SUIT_CODES + RANKS + 1):
            board.higher[suit] += copies[card] < 2
            board.lower[suit] += copies[card] < 1


@inlined
def _turn(board: Board) -> None:
    _flip(board, board.turned)
    board.turned += 1


@inlined
def _fill(board: Board, start: Start, pile: int) -> None:
    if waste_size(board) == 0 and stock_size(board, start):
        _turn(board)
    index = waste_below(board, board.turned)
    if index != NONE:
        _flip(board, index)
        board.tops[pile], board.lengths[pile] = talon_card(start, index), 1


@kernel
def apply(search: Search, board: Board, move: int) -> None:
    """Make a move, and the fill that it forces."""
    source, target, extent = move & (FIELD - 1), move >> 5 & (FIELD - 1), move >> 10
    if source == FROM_STOCK:
        _turn(board)
        return
    if source == FROM_WASTE:
        card, count = talon_card(search.start, extent), 1
        while board.turned <= extent:
            _turn(board)
        _flip(board, extent)
    else:
        card, count = board.tops[source], extent
        board.tops[source] += count
        board.lengths[source] -= count
        if board.lengths[source] == 0:
            _uncover(board, search.start, source)
            if search.row.forced_fill and board.tops[source] == 0:
                _fill(board, search.start, source)
    if target == TO_FOUNDATION:
        board.unbanked -= 1
        if board.higher[suit_of(card)] == rank_of(card) - 1:
            board.higher[suit_of(card)] += 1
        else:
            board.lower[suit_of(card)] += 1
    else:
        board.tops[target] = card
        board.lengths[target] += count
        board.cost += 1 if search.row.runs else 2 * count - 1


@inlined
def _pile_key(board: Board, pile: int) -> int:
    """All about a pile. Its number matters only while it has buried cards."""
    buried = board.buried[pile]
    return board.tops[pile] | board.lengths[pile] << 8 | buried << 16 | (pile << 24) * (buried > 0)


@inlined
def hash_of(board: Board, piles: int) -> int:
    hashed = scramble(scramble(board.waste[0]) ^ board.waste[1] ^ board.turned << 48)
    for pile in range(piles):
        hashed += scramble(_pile_key(board, pile))
    return hashed


@kernel
def is_same(board: Board, other: Board) -> bool:
    """Whether two positions differ at most in the order of their piles.

    The foundations need no comparing: they hold what the table does not.
    """
    waste = (board.waste[0] ^ other.waste[0]) | (board.waste[1] ^ other.waste[1])
    if waste or board.turned != other.turned:
        return False
    matched = where_paired(board.tops, other.tops, 0)
    matched &= where_paired(board.lengths, other.lengths, 0)
    matched &= where_paired(board.buried, other.buried, 0)
    unmatched = matched ^ (2**MOST_PILES - 1)
    spare = unmatched
    while unmatched:
        key, twins = _pile_key(board, lowest_bit(unmatched)), spare
        while twins and _pile_key(other, lowest_bit(twins)) != key:
            twins &= twins - 1
        if twins == 0:
            return False
        spare, unmatched = spare ^ (twins & -twins), unmatched & (unmatched - 1)
    return True


@inlined
def is_no_dearer(known: Board, board: Board) -> bool:
    """For searches that count the cost: a cheaper way to a known position is another state."""
    return known.cost <= board.cost and is_same(known, board)
