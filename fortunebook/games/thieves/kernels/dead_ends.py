"""Two proofs that a position is lost, for games with a waste. Each errs only toward hope."""

from fortunebook.games.thieves.kernels.board import (
    rank_of,
    stock_size,
    suit_of,
    talon_card,
    waste_below,
    waste_size,
)
from fortunebook.games.thieves.records import CODES, RANKS, SUIT_CODES, SUITS, Board, Census, Search
from fortunebook.native.frontier import NONE
from fortunebook.native.toolkit import inlined, kernel

_AMPLE_STOCK = 28  # has hosts for nearly any waste, so counting them does not pay


@inlined
def _card_at(search: Search, board: Board, pile: int, at: int) -> int:
    """A pile's card, counted from its foot."""
    if at < board.buried[pile]:
        return search.start.cards[search.start.feet[pile] + at]
    return board.tops[pile] + board.buried[pile] + board.lengths[pile] - 1 - at


@inlined
def _may_leave(board: Board, card: int, free: int, hosts: int) -> bool:
    """Whether a card has a host, or all that must be banked before it is free."""
    suit = suit_of(card)
    banked = board.higher[suit] if rank_of(card) > board.higher[suit] else board.lower[suit]
    before = (1 << card) - (2 << (suit * SUIT_CODES + banked))
    return hosts >> (card + 1) & 1 != 0 or before & ~free == 0


@kernel
def is_locked(search: Search, board: Board) -> bool:
    """Whether no pile could ever be emptied, even if every card of the stock were to hand, and
    every host stayed bare whatever went on it. `free` and `hosts` have a bit for each card."""
    start = search.start
    left = search.census.left
    free = 0
    hosts = 0
    for pile in range(search.row.piles):
        if board.tops[pile] == 0 or search.row.runs:  # this counts only on single moves
            return False
        left[pile] = board.buried[pile] + board.lengths[pile]
        hosts |= 1 << board.tops[pile]
    for turn in range(board.turned, start.size - start.talon):
        free |= 1 << talon_card(start, turn)
    index = waste_below(board, board.turned)
    has_grown = True
    while has_grown:
        free |= hosts
        guests = free & hosts >> 1 & ~hosts
        hosts |= guests
        has_grown = guests != 0
        if index != NONE:
            free |= 1 << talon_card(start, index)
            has_grown |= free & hosts >> 1 & ~hosts != 0
            if _may_leave(board, talon_card(start, index), free, hosts):
                index = waste_below(board, index)
                has_grown = True
        for pile in range(search.row.piles):
            if _may_leave(board, _card_at(search, board, pile, left[pile] - 1), free, hosts):
                left[pile] -= 1
                if left[pile] == 0:
                    return False
                hosts |= 1 << _card_at(search, board, pile, left[pile] - 1)
                has_grown = True
    return True


@kernel
def is_overfull(search: Search, board: Board) -> bool:
    """Whether the piles are too few to dig down to some card of the waste.

    When that card is at last played, all that now lies above it or on the piles must be banked or
    on the piles, with no help from it or from the cards beneath it. A card for which no host is
    left needs the foot of a pile, unless it still lies where it was dealt.
    """
    census, start, piles = search.census, search.start, search.row.piles
    if waste_size(board) == 0 or stock_size(board, start) >= _AMPLE_STOCK:
        return False
    for card in range(CODES):
        census.out[card] = census.in_stock[card] = census.as_dealt[card] = 0
    for pile in range(piles):
        buried = board.buried[pile]
        for at in range(buried + board.lengths[pile]):
            card = _card_at(search, board, pile, at)
            census.out[card] += 1
            census.as_dealt[card] += buried > 0 and at <= buried
    for turn in range(board.turned, start.size - start.talon):
        census.in_stock[talon_card(start, turn)] += 1
    for suit in range(SUITS):
        _count_hostless(census, board, suit)
    index = waste_below(board, board.turned)
    while index != NONE:
        feet = census.feet[0] + census.feet[1] + census.feet[2] + census.feet[3]
        if feet > piles and feet - _feet_spared(search, board) > piles:
            return True
        census.out[talon_card(start, index)] += 1
        _count_hostless(census, board, suit_of(talon_card(start, index)))
        index = waste_below(board, index)
    return False


@inlined
def _count_hostless(census: Census, board: Board, suit: int) -> None:
    """Bank all that could be banked. From the King down, whatever could be housed is a host."""
    base = suit * SUIT_CODES
    first = board.higher[suit]
    second = board.lower[suit]
    while first < RANKS and census.out[base + first + 1] + census.in_stock[base + first + 1]:
        first += 1
    while second < first:
        copies = census.out[base + second + 1] + census.in_stock[base + second + 1]
        for_the_first = 1 if second >= board.higher[suit] else 0
        if copies <= for_the_first:
            break
        second += 1
    hosts = feet = 0
    for rank in range(second + 1):
        census.hostless[base + rank] = False
    for rank in range(RANKS, second, -1):
        card = base + rank
        banked = int(board.higher[suit] < rank <= first)
        staying = max(census.out[card] - banked, 0)
        census.hostless[card] = staying > hosts
        feet += max(staying - hosts, 0)
        housed = max(staying, hosts + census.as_dealt[card])
        hosts = min(census.out[card] + census.in_stock[card], housed)
    census.feet[suit] = feet


@inlined
def _feet_spared(search: Search, board: Board) -> int:
    """Hostless cards that were dealt to one pile may share it."""
    spared = 0
    for pile in range(search.row.piles):
        if board.buried[pile]:
            sharing = 0
            for at in range(board.buried[pile] + 1):
                sharing += search.census.hostless[_card_at(search, board, pile, at)]
            spared += max(sharing - 1, 0)
    return spared
