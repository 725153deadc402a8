"""A position: setting it up, moving its cards and comparing it."""

from fortunebook.games.thieves.records import (
    CODES,
    FIELD,
    FIELD_BITS,
    FROM_STOCK,
    FROM_WASTE,
    MOST_PILES,
    RANK_BITS,
    RANKS,
    SUIT_CODES,
    SUITS,
    TO_FOUNDATION,
    WORD,
    WORD_SHIFT,
    Board,
    Search,
    Start,
)
from fortunebook.native.frontier import NONE
from fortunebook.native.randomness import scramble, shuffle_deck
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import (
    count_bits,
    highest_bit,
    inlined,
    kernel,
    members,
    only_if,
    where_equal,
    where_paired,
)

_TURNED_SHIFT = 48  # in a hash, past the bits that the waste's second word may have


@inlined
def coded(source: int, target: int, extent: int) -> int:
    return source + FIELD * (target + FIELD * extent)


@inlined
def suit_of(card: int) -> int:
    return card >> RANK_BITS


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
    high = board.waste[1] & ((1 << max(index - WORD, 0)) - 1)
    low = board.waste[0] if index >= WORD else board.waste[0] & ((1 << index) - 1)
    if high:
        return WORD + highest_bit(high)
    return highest_bit(low) if low else NONE


@inlined
def _flip(board: Board, index: int) -> None:
    """Put the talon's card of this index in the waste, or take it out."""
    board.waste[index >> WORD_SHIFT] ^= 1 << (index & (WORD - 1))


@inlined
def _uncover(board: Board, start: Start, pile: int) -> None:
    """Make the last buried cards the top run."""
    foot = start.feet[pile]
    buried = board.buried[pile]
    length = 0
    top = start.cards[foot + buried - 1] if buried else 0
    while length < buried and start.cards[foot + buried - 1 - length] == top + length:
        length += 1
    board.tops[pile] = top
    board.lengths[pile] = length
    board.buried[pile] = buried - length


@kernel
def deal(search: Search, deals: Deals) -> None:
    """Make the present deal the start."""
    deck = search.deck
    shuffle_deck(deals, deck.cards[: deck.size])
    for at in range(deck.size):
        search.start.cards[at] = deals.cards[at]


@kernel
def set_up(search: Search) -> None:
    """Make `search.board` the start."""
    board, start, copies = search.board, search.start, search.census.out
    board.cost = 0
    board.unbanked = start.size
    board.turned = start.turned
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
        board.tops[pile] = talon_card(start, index)
        board.lengths[pile] = 1


@kernel
def apply(search: Search, board: Board, move: int) -> None:
    """Make a move, and the fill that it forces."""
    source = move & (FIELD - 1)
    target = (move >> FIELD_BITS) & (FIELD - 1)
    extent = move >> (2 * FIELD_BITS)
    if source == FROM_STOCK:
        _turn(board)
        return
    if source == FROM_WASTE:
        card = talon_card(search.start, extent)
        count = 1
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
    """All about a pile, a byte for each part. Its number matters only while it has buried cards."""
    buried = board.buried[pile]
    number = only_if(buried > 0, pile)
    return board.tops[pile] | board.lengths[pile] << 8 | buried << 16 | number << 24


@inlined
def hash_of(board: Board, piles: int) -> int:
    hashed = scramble(scramble(board.waste[0]) ^ board.waste[1] ^ board.turned << _TURNED_SHIFT)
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
    for pile in members(unmatched):
        key = _pile_key(board, pile)
        for candidate in members(spare):
            if _pile_key(other, candidate) == key:
                spare ^= 1 << candidate
                break
        else:
            return False
    return True


@inlined
def is_no_dearer(known: Board, board: Board) -> bool:
    """Whether a position is known at no higher cost. A cheaper way to it is another state."""
    return known.cost <= board.cost and is_same(known, board)
