"""How far a position is from a win: a guess for sweeps, and a sure bound for the shortest win."""

from fortunebook.games.thieves import records as term
from fortunebook.games.thieves.kernels.board import rank_of, suit_of, talon_card, waste_below
from fortunebook.games.thieves.records import CODES, RANKS, SUIT_CODES, SUITS, Board, Reach, Search
from fortunebook.native.frontier import NONE
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import highest_bit, inlined, kernel

_FAR = 2**15 - 1


@inlined
def _blocks(card: int, beneath: int) -> bool:
    """Whether a set of cards, a bit for each, has a lower one of this card's suit."""
    return beneath >> (card - rank_of(card)) & ((1 << rank_of(card)) - 1) != 0


@inlined
def _place(reach: Reach, card: int, depth: int) -> None:
    reach.near[card] = min(reach.near[card], depth)
    reach.far[card] = max(reach.far[card], depth)


@kernel
def survey_stock(search: Search) -> None:
    """Work out, once for a sweep, how deep the stock's cards lie after each turn."""
    start, step = search.start, search.taste.weights[term.DEPTH_IN_STOCK]
    reach = search.reach
    for card in range(CODES):
        reach.near[card], reach.far[card] = _FAR, 0
    search.reach_in_stock[start.size - start.talon] = reach
    for turned in range(start.size - start.talon - 1, start.turned - 1, -1):
        for card in range(CODES):
            is_in_stock = reach.near[card] != _FAR
            reach.near[card] += step * is_in_stock
            reach.far[card] += step * is_in_stock
        _place(reach, talon_card(start, turned), step)
        search.reach_in_stock[turned] = reach


@kernel
def score(search: Search, board: Board) -> int:
    """The cost so far and the trouble ahead, by `search.taste`. Lower is better."""
    taste = search.taste
    search.reach = search.reach_in_stock[board.turned]
    total = taste.weights[term.MOVE] * board.cost + taste.weights[term.UNBANKED] * board.unbanked
    total += _of_piles(search, board) + _of_talon(search, board) + _of_reach(search, board)
    total += _of_waits(search, board)
    return (total + ((scramble(board.hash ^ taste.seed) & 255) * taste.error >> 8)) >> 5


@inlined
def _of_piles(search: Search, board: Board) -> int:
    weights, start = search.taste.weights, search.start
    total = spaces = tops = 0
    for pile in range(search.row.piles):
        top, length, buried = board.tops[pile], board.lengths[pile], board.buried[pile]
        if top == 0:
            spaces += 1
            continue
        total += weights[term.TWIN_TOPS] * (tops >> top & 1)
        tops |= 1 << top
        for depth in range(length):
            _place(search.reach, top + depth, 0)
        beneath = 0
        for at in range(buried):
            card = start.cards[start.feet[pile] + at]
            _place(search.reach, card, weights[term.DEPTH_IN_PILE] * (length + buried - 1 - at))
            total += weights[term.BURIED] + weights[term.BURIED_LOW] * (RANKS - rank_of(card))
            total += weights[term.BLOCKING] * _blocks(card, beneath)
            beneath |= 1 << card
        if buried == 0:
            total += weights[term.FOOT_LOW] * (RANKS - rank_of(top + length - 1))
        else:
            total += weights[term.PERCHED] * length
            total += weights[term.BLOCKING_RUN] * length * _blocks(top, beneath)
    return total - weights[term.SPACE] * spaces - weights[term.FIRST_SPACE] * min(spaces, 2)


@inlined
def _of_talon(search: Search, board: Board) -> int:
    weights, start = search.taste.weights, search.start
    if search.row.free_stock:
        index = waste_below(board, board.turned)
        while index != NONE:
            _place(search.reach, talon_card(start, index), 0)
            index = waste_below(board, index)
        return 0
    total = depth = above = last = 0
    for half in (1, 0):
        word = board.waste[half]
        while word:
            bit = highest_bit(word)
            word ^= 1 << bit
            card = talon_card(start, 64 * half + bit)
            _place(search.reach, card, depth)
            total += weights[term.WASTED] + weights[term.WASTED_LOW] * (RANKS - rank_of(card))
            higher_above = above >> card >> 1 & ((1 << (RANKS - rank_of(card))) - 1)
            total += weights[term.WASTE_BLOCKING] * (higher_above != 0)
            total -= weights[term.WASTE_IN_ORDER] * (suit_of(card) == suit_of(last))
            depth, above, last = depth + weights[term.DEPTH_IN_WASTE], above | 1 << card, card
    return total


@inlined
def _of_reach(search: Search, board: Board) -> int:
    """A card is as far from its foundation as the deepest card that must go there before it."""
    first = second = 0
    for suit in range(SUITS):
        nearer = farther = 0
        for rank in range(board.lower[suit] + 1, RANKS + 1):
            card = suit * SUIT_CODES + rank
            nearer = max(nearer, search.reach.near[card] * (rank > board.higher[suit]))
            farther = max(farther, search.reach.far[card])
            first, second = first + nearer, second + farther
            search.waits[card] = nearer if rank > board.higher[suit] else farther
    weights = search.taste.weights
    return (weights[term.FIRST_REACH] * first + weights[term.SECOND_REACH] * second) >> 10


@inlined
def _of_waits(search: Search, board: Board) -> int:
    """A run is the less in the way, the sooner it can be banked, move on or take a card."""
    weights, near, total = search.taste.weights, search.reach.near, 0
    long = weights[term.LONG_WAIT]
    for pile in range(search.row.piles):
        top = board.tops[pile]
        if top:
            foot = top + board.lengths[pile] - 1
            wait = term.TOP_WAIT if board.buried[pile] else term.FOOT_WAIT
            total += weights[wait] * min(search.waits[foot], long)
            total += weights[term.HOST_WAIT] * min(near[foot + 1], long)
            total += weights[term.GUEST_WAIT] * min(near[top - 1], long)
    return total >> 9


@kernel
def least_moves(search: Search, board: Board) -> int:
    """With one deck, a run that lies above a lower card of its suit cannot be banked where it is.
    It leaves only by a move that names its deepest card, so each such run costs a move."""
    start, moves = search.start, 0
    for pile in range(search.row.piles):
        beneath = host = 0
        for at in range(board.buried[pile]):
            card = start.cards[start.feet[pile] + at]
            moves += card + 1 != host and _blocks(card, beneath)
            beneath, host = beneath | 1 << card, card
        moves += _blocks(board.tops[pile] + board.lengths[pile] - 1, beneath) if beneath else 0
    return moves
