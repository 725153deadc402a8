"""How far a position is from a win: a guess for beams, and a sure bound for the shortest win."""

from fortunebook.games.thieves import records as term
from fortunebook.games.thieves.kernels.board import rank_of, suit_of
from fortunebook.games.thieves.kernels.reach import as_lane, lane_of, measure_reach, name_copies
from fortunebook.games.thieves.records import (
    COPIES,
    KNOWN_WASTES,
    RANKS,
    SUITS,
    WORD,
    Board,
    Search,
    Waste,
)
from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import count_bits, highest_bit, inlined, kernel, only_if

# Weights are whole numbers, so these sums are scaled down by so many bits
_REACH_BITS = 10
_WAIT_BITS = 9
_SCORE_BITS = 5
_SHARE_BITS = 8  # the share of the greatest error that one position gets is in 256ths
_FIRST_SPACES = 2  # so many are worth more than any further one


@inlined
def _blocks(card: int, beneath: int) -> bool:
    """Whether a set of cards, a bit for each, has a lower one of this card's suit."""
    return beneath >> (card - rank_of(card)) & ((1 << rank_of(card)) - 1) != 0


@kernel
def prepare(search: Search) -> None:
    """Work out what stays the same for a whole beam."""
    search.reach.long_wait = search.heuristic.weights[term.LONG_WAIT]
    name_copies(search)
    _prepare_stock(search)
    _prepare_buried(search)
    for slot in range(KNOWN_WASTES):
        search.wastes[slot].bits[1] = -1  # more bits than any waste has


@inlined
def _prepare_stock(search: Search) -> None:
    """How deep the stock's cards lie after each turn."""
    start, step = search.start, search.heuristic.weights[term.DEPTH_IN_STOCK]
    size = start.size - start.talon
    for turned in range(start.turned, size + 1):
        depths = search.stock_depths[turned].of_copy
        for copy in range(COPIES):
            depths[copy] = 0
        for index in range(turned, size):
            depths[search.copies[start.talon + index]] = step * (index - turned + 1)


@inlined
def _prepare_buried(search: Search) -> None:
    """Buried cards lie as they were dealt, so their trouble depends only on how many are left."""
    weights, start = search.heuristic.weights, search.start
    for pile in range(search.row.piles):
        trouble = beneath = 0
        for at in range(start.feet[pile], start.feet[pile + 1]):
            card = start.cards[at]
            search.beneath[at].trouble, search.beneath[at].cards = trouble, beneath
            trouble += weights[term.BURIED] + weights[term.BURIED_LOW] * (RANKS - rank_of(card))
            trouble += only_if(_blocks(card, beneath), weights[term.BLOCKING])
            beneath |= 1 << card


@kernel
def score(search: Search, board: Board) -> int:
    """The cost so far and the trouble ahead, by `search.heuristic`. Lower is better."""
    heuristic, weights = search.heuristic, search.heuristic.weights
    total = weights[term.MOVE] * board.cost + weights[term.UNBANKED] * board.unbanked
    total += _of_talon(search, board)
    total += _of_piles(search, board)
    first, second = measure_reach(search.reach, board)
    total += (
        weights[term.FIRST_REACH] * first + weights[term.SECOND_REACH] * second
    ) >> _REACH_BITS
    total += _of_waits(search, board)
    share = scramble(board.hash ^ heuristic.seed) & (2**_SHARE_BITS - 1)
    total += share * heuristic.error >> _SHARE_BITS
    return total >> _SCORE_BITS


@inlined
def _of_talon(search: Search, board: Board) -> int:
    """The trouble in the waste, which is often known. It also begins `search.reach.depths`."""
    waste = search.wastes[scramble(board.waste[0] + 3 * board.waste[1]) & (KNOWN_WASTES - 1)]
    if waste.bits[0] != board.waste[0] or waste.bits[1] != board.waste[1]:
        _weigh_waste(search, board, waste)
    in_stock, in_waste = search.stock_depths[board.turned].of_copy, waste.depths.of_copy
    for copy in range(COPIES):
        search.reach.depths.of_copy[copy] = in_stock[copy] + in_waste[copy]
    return waste.trouble


@kernel
def _weigh_waste(search: Search, board: Board, waste: Waste) -> None:
    """Make `waste` this position's. A free stock is no trouble, and none of it lies deep."""
    weights, start = search.heuristic.weights, search.start
    waste.bits[0] = board.waste[0]
    waste.bits[1] = board.waste[1]
    waste.trouble = 0
    for copy in range(COPIES):
        waste.depths.of_copy[copy] = 0
    if search.row.free_stock:
        return
    cards, copies = start.cards[start.talon :], search.copies[start.talon :]
    size = ranks = blocking = in_order = above = last = 0
    step = weights[term.DEPTH_IN_WASTE]
    for half in (1, 0):
        word = board.waste[half]
        while word:
            bit = highest_bit(word)
            word ^= 1 << bit
            card = cards[WORD * half + bit]
            waste.depths.of_copy[copies[WORD * half + bit]] = step * size
            ranks += rank_of(card)
            higher_above = above >> card >> 1 & ((1 << (RANKS - rank_of(card))) - 1)
            blocking += higher_above != 0
            in_order += suit_of(card) == suit_of(last)
            size += 1
            above |= 1 << card
            last = card
    waste.trouble = (
        weights[term.WASTED] * size
        + weights[term.WASTED_LOW] * (RANKS * size - ranks)
        + weights[term.WASTE_BLOCKING] * blocking
        - weights[term.WASTE_IN_ORDER] * in_order
    )


@inlined
def _of_piles(search: Search, board: Board) -> int:
    """The trouble in the piles. It also adds the buried cards to `search.reach.depths`."""
    weights, depths = search.heuristic.weights, search.reach.depths.of_copy
    total = spaces = tops = 0
    step = weights[term.DEPTH_IN_PILE]
    for pile in range(search.row.piles):
        top, length, buried = board.tops[pile], board.lengths[pile], board.buried[pile]
        if top == 0:
            spaces += 1
            continue
        tops |= 1 << top
        if buried == 0:
            total += weights[term.FOOT_LOW] * (RANKS - rank_of(top + length - 1))
            continue
        foot = search.start.feet[pile]
        beneath = search.beneath[foot + buried]
        total += beneath.trouble + weights[term.PERCHED] * length
        total += only_if(_blocks(top, beneath.cards), weights[term.BLOCKING_RUN] * length)
        for at in range(buried):
            depths[search.copies[foot + at]] = step * (length + buried - 1 - at)
    twin_tops = search.row.piles - spaces - count_bits(tops)
    total += weights[term.TWIN_TOPS] * twin_tops
    return (
        total
        - weights[term.SPACE] * spaces
        - weights[term.FIRST_SPACE] * min(spaces, _FIRST_SPACES)
    )


@inlined
def _of_waits(search: Search, board: Board) -> int:
    """A run is the less in the way, the sooner it can be banked, move on or take a card."""
    weights, reach = search.heuristic.weights, search.reach
    total = for_hosts = for_guests = 0
    for pile in range(search.row.piles):
        if board.tops[pile]:
            guest = lane_of(board.tops[pile] - 1)
            foot = as_lane(guest + SUITS * board.lengths[pile])
            wait = term.TOP_WAIT if board.buried[pile] else term.FOOT_WAIT
            total += weights[wait] * reach.waits[foot]
            for_hosts += reach.near[foot + SUITS]
            for_guests += reach.near[guest]
    total += weights[term.HOST_WAIT] * for_hosts + weights[term.GUEST_WAIT] * for_guests
    return total >> _WAIT_BITS


@kernel
def least_moves(search: Search, board: Board) -> int:
    """With one deck, a run that lies above a lower card of its suit cannot be banked where it is.
    It leaves only by a move that names its deepest card, so each such run costs a move."""
    start = search.start
    moves = 0
    for pile in range(search.row.piles):
        beneath = host = 0
        for at in range(board.buried[pile]):
            card = start.cards[start.feet[pile] + at]
            moves += card + 1 != host and _blocks(card, beneath)
            beneath |= 1 << card
            host = card
        if beneath and _blocks(board.tops[pile] + board.lengths[pile] - 1, beneath):
            moves += 1
    return moves
