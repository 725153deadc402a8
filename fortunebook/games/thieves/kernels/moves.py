"""The moves that a search tries. Each one left out has its reason here, and a test as a witness.

No rule loses a win. Apart from `joins_at_once`, none makes the shortest win longer.
"""

from fortunebook.games.thieves.kernels.board import (
    apply,
    coded,
    hash_of,
    spaces_of,
    stock_size,
    talon_card,
    waste_below,
    waste_size,
)
from fortunebook.games.thieves.records import (
    FROM_STOCK,
    FROM_WASTE,
    NO_MOVE,
    SUIT_CODES,
    SUITS,
    TO_FOUNDATION,
    TO_WASTE,
    Board,
    Options,
    Search,
)
from fortunebook.native.frontier import NONE
from fortunebook.native.records import Array
from fortunebook.native.toolkit import (
    count_bits,
    inlined,
    kernel,
    lowest_bit,
    members,
    where_among,
    where_equal,
)


@inlined
def _next_on(foundations: Array) -> int:
    """A bit for each card that one of these four foundations takes next."""
    cards = 0
    for suit in range(SUITS):
        cards |= 1 << (suit * SUIT_CODES + foundations[suit] + 1)
    return cards


@inlined
def _next_playable(search: Search, board: Board, index: int) -> int:
    """After the waste's top card come the others, if the stock is free."""
    return waste_below(board, index) if search.row.free_stock else NONE


@kernel
def automatic_move(search: Search, board: Board) -> int:
    """A move that is as good as any other, or NO_MOVE."""
    # A card is spent when every copy of the one below is banked. Then it can host nothing, and
    # takes no foundation that its twin needs. One rank less is not enough: the twin may lie on the
    # very card that the second foundation waits for.
    spent = _next_on(board.lower)
    # A spent card is only in the way, so it is banked. But while fills are forced, a pile's last
    # card and the waste's top decide which card fills a space and when, so those stay a choice.
    fills = search.row.forced_fill and stock_size(board, search.start) + waste_size(board) > 0
    for pile in range(search.row.piles):
        if spent >> board.tops[pile] & 1:
            is_last = board.lengths[pile] + board.buried[pile] == 1
            if not (fills and is_last):
                return coded(pile, TO_FOUNDATION, 1)
    index = NONE if fills else waste_below(board, board.turned)
    while index != NONE:
        if spent >> talon_card(search.start, index) & 1:
            return coded(FROM_WASTE, TO_FOUNDATION, index)
        index = _next_playable(search, board, index)
    return _join(search, board) if search.joins_at_once else NO_MOVE


@inlined
def _join(search: Search, board: Board) -> int:
    """Where cards join freely, a host has no other use: nothing else can go on it, it cannot be
    banked first, and it moves as easily with its guest as without."""
    tops = 0
    for pile in range(search.row.piles):
        tops |= 1 << board.tops[pile]
    for pile in range(search.row.piles):
        host = board.tops[pile] + board.lengths[pile]
        if host and tops >> host & 1:
            return coded(pile, lowest_bit(where_equal(board.tops, host)), board.lengths[pile])
    index = waste_below(board, board.turned)
    while index != NONE:
        host = talon_card(search.start, index) + 1
        if tops >> host & 1:
            return coded(FROM_WASTE, lowest_bit(where_equal(board.tops, host)), index)
        index = _next_playable(search, board, index)
    return NO_MOVE


@kernel
def settle(search: Search, board: Board) -> None:
    """Make the automatic moves."""
    move = automatic_move(search, board)
    while move != NO_MOVE:
        apply(search, board, move)
        move = automatic_move(search, board)
    board.hash = hash_of(board, search.row.piles)


@inlined
def play(search: Search, board: Board, move: int) -> None:
    apply(search, board, move)
    board.move = move
    settle(search, board)


@inlined
def _offer(options: Options, source: int, target: int, extent: int) -> None:
    options.moves[options.count] = coded(source, target, extent)
    options.count += 1


@inlined
def _offer_hosts(options: Options, board: Board, source: int, card: int, extent: int) -> None:
    for pile in members(where_equal(board.tops, card + 1)):
        _offer(options, source, pile, extent)


@kernel
def list_moves(search: Search, board: Board) -> None:
    """Fill `search.options`. Spaces are all alike, so only the first is offered."""
    options = search.options
    options.count = 0
    options.spaces = spaces_of(search, board)
    options.due = _next_on(board.higher) | _next_on(board.lower)
    if stock_size(board, search.start):
        _offer(options, FROM_STOCK, TO_WASTE, 0)
    # With no space and no runs, a pile has nothing to offer unless its top card has a host.
    movable = -1 if options.spaces or search.row.runs else where_among(board.tops, board.tops, 1)
    for pile in range(search.row.piles):
        if options.due >> board.tops[pile] & 1:
            _offer(options, pile, TO_FOUNDATION, 1)
        if movable >> pile & 1 and board.tops[pile]:
            _list_from_pile(search, board, pile)
    list_from_waste(search, board)


@inlined
def _list_from_pile(search: Search, board: Board, pile: int) -> None:
    """Where runs do not move as one, several cards still move in one go if there is a space for
    each but the deepest. That adds nothing to the single moves, but a beam sees further by it."""
    options, row, top, length = search.options, search.row, board.tops[pile], board.lengths[pile]
    spaces = count_bits(options.spaces)
    # Where cards join freely no run is split, since that bares only the host of the part moved.
    least = length if row.joins_freely else 1
    most = length if row.runs else min(length, spaces + 1)
    for count in range(least, most + 1):
        _offer_hosts(options, board, pile, top + count - 1, count)
        fits = spaces > 0 and (row.runs != 0 or count == 1 or count == min(length, spaces))
        # A whole pile that moves to a space only changes its number.
        if fits and (count < length or board.buried[pile]):
            _offer(options, pile, lowest_bit(options.spaces), count)


@inlined
def list_from_waste(search: Search, board: Board) -> None:
    """Add to `search.options`, whose spaces and due cards are those of this position."""
    options = search.options
    # A card of a free stock is in nobody's way. Where cards join freely it need only come out as
    # a bridge, when a run is ready to go on it. And it needs no space: the run can take the space
    # instead, and cross the bridge later for the same count of moves.
    only_bridges = search.row.free_stock and search.row.joins_freely
    bridges = _bridges(search, board) if only_bridges else -1
    index = waste_below(board, board.turned)
    while index != NONE:
        card = talon_card(search.start, index)
        if options.due >> card & 1:
            _offer(options, FROM_WASTE, TO_FOUNDATION, index)
        if bridges >> card & 1:
            _offer_hosts(options, board, FROM_WASTE, card, index)
        if options.spaces and not only_bridges:
            _offer(options, FROM_WASTE, lowest_bit(options.spaces), index)
        index = _next_playable(search, board, index)


@inlined
def _bridges(search: Search, board: Board) -> int:
    """A bit for each stock card that leads down, through stock cards only, to a top run."""
    stock = 0
    bridges = 0
    index = waste_below(board, board.turned)
    while index != NONE:
        stock |= 1 << talon_card(search.start, index)
        index = waste_below(board, index)
    for pile in range(search.row.piles):
        card = board.tops[pile] + board.lengths[pile]
        while stock >> card & 1:
            bridges |= 1 << card
            card += 1
    return bridges
