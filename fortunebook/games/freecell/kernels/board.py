"""The rules, compiled: dealing, moving and banking.

due         a foundation has reached the card
safe        the card is due, and each of its guests is banked or safe
to settle   to bank every safe card that is exposed

Why settling cannot lose a win. Take a solution that leaves a safe card on the table, and bank it
at once instead. Drop its own moves. Every other move is still legal, except one onto it. But its
guest is safe too, so bank that instead, and reason about the guest in the same way.
"""

import numpy as np

from fortunebook.games.freecell.records import (
    BANK,
    BANKED,
    CELL_FLOOR,
    CODES,
    COLUMN_FLOOR,
    COLUMNS,
    DEALT,
    NO_PLACE,
    PLACES,
    RANKS,
    SUITS,
    Board,
    CodedMove,
    Search,
)
from fortunebook.native.randomness import random_words
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import (
    copy,
    count_bits,
    inlined,
    kernel,
    lowest_bit,
    members,
    where_equal,
)

EVERY_CARD = 2**DEALT - 1  # as a set
CLUBS = EVERY_CARD // 0b1111  # shifted by a suit's index, it is the set of that suit
EVERY_COLUMN = 2**COLUMNS - 1  # as a set of places

_MULTIPLIER = 214013  # this and the next three make Microsoft's generator
_INCREMENT = 2531011
_MODULUS = 2**31
_DROPPED_BITS = 16

_ONE_RANK = len(SUITS)  # as a difference of codes
_OTHER_COLOR = 0b10  # the bit of a code that tells it
_ABOVE_BLACK = _ONE_RANK + _OTHER_COLOR  # by so much, the codes of a black card's hosts are higher
_ABOVE_RED = _ONE_RANK - _OTHER_COLOR
_WHOLE_WORDS = 56  # bytes that take in all the cards
_ACES = 0b1111
_FIRST_TWINS = EVERY_CARD // 0b11
_BLACK = CLUBS * 0b11
_DECK = np.array(
    [_ONE_RANK * rank + SUITS.index(suit) for rank in range(RANKS) for suit in "CDHS"], np.uint8
)
_HASH_OF_CARD_ON = random_words(DEALT, BANKED + 1)


@inlined
def rank_of(card: int) -> int:
    """The rank, counted from 0."""
    return card >> 2


@inlined
def a_host_of(card: int) -> int:
    """One of the card's two hosts. The other is that one's twin."""
    return (card + _ONE_RANK) ^ _OTHER_COLOR


@inlined
def goes_on(card: int, host: int) -> bool:
    """Whether the card may be built on this host, which a floor never is."""
    return a_host_of(card) >> 1 == host >> 1


@inlined
def _with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & _FIRST_TWINS) * 0b11


@inlined
def hosts_of(cards: int) -> int:
    """The set of cards on which one of this set may be built."""
    pairs = _with_twins(cards)
    return ((pairs & _BLACK) << _ABOVE_BLACK | (pairs & ~_BLACK) << _ABOVE_RED) & EVERY_CARD


@inlined
def guests_of(cards: int) -> int:
    """The set of cards that may be built on one of this set. A floor in it counts for nothing."""
    pairs = _with_twins(cards)
    return (pairs & _BLACK) >> _ABOVE_RED | (pairs & ~_BLACK) >> _ABOVE_BLACK


@inlined
def due_after(banked: int) -> int:
    """The set of due cards."""
    return (banked << _ONE_RANK | _ACES) & ~banked & EVERY_CARD


@inlined
def safe_after(banked: int) -> int:
    due = due_after(banked)
    unsafe = EVERY_CARD & ~banked & ~due
    for _ in range(3):  # if four due cards are guests in a row, the first has one that is not due
        unsafe |= hosts_of(unsafe) & due
    return due & ~unsafe


@inlined
def empty_columns(board: Board) -> int:
    """The set of the places that are empty columns."""
    return where_equal(board.top, COLUMN_FLOOR)


@inlined
def free_cells(board: Board) -> int:
    """The set of the places that are free cells."""
    return where_equal(board.top, CELL_FLOOR)


@inlined
def tops_of(board: Board, places: int) -> int:
    """The set of what the first so many places show."""
    tops = 0
    for place in range(places):
        tops |= 1 << board.top[place]
    return tops


@kernel
def deal(search: Search, deals: Deals) -> None:
    """Make the present deal the start. This is `FreeCell.deal`, compiled."""
    board = search.start
    cards = deals.cards
    for place in range(PLACES):
        board.top[place] = COLUMN_FLOOR if place < COLUMNS else CELL_FLOOR
        if place >= COLUMNS + search.cells:
            board.top[place] = NO_PLACE
    for at in range(DEALT):
        cards[at] = _DECK[at]
    state = deals.number
    for dealt in range(DEALT):
        state = (state * _MULTIPLIER + _INCREMENT) % _MODULUS
        at = (state >> _DROPPED_BITS) % (DEALT - dealt)
        board.under[cards[at]] = board.top[dealt % COLUMNS]
        board.top[dealt % COLUMNS] = cards[at]
        cards[at] = cards[DEALT - dealt - 1]


@inlined
def _foot_of(board: Board, card: int) -> int:
    while goes_on(card, board.under[card]):
        card = board.under[card]
    return card


@inlined
def shift(board: Board, card: int, source: int, target: int) -> None:
    """Move a card with all that lies on it, and nothing more."""
    before = board.under[card]
    if target == BANK:
        after = BANKED
        board.left -= 1
        board.banked |= 1 << card
        board.safe = safe_after(board.banked)
    else:
        after = board.top[target]
        board.top[target] = board.top[source]
        board.foot[target] = board.foot[target] if after < DEALT else card
    board.top[source] = before
    board.foot[source] = _foot_of(board, before)
    board.under[card] = after
    board.hash ^= _HASH_OF_CARD_ON[card, before] ^ _HASH_OF_CARD_ON[card, after]


@inlined
def hash_after(board: Board, move: CodedMove) -> int:
    """The hash after a move, if nothing is banked."""
    before = board.under[move.card]
    after = board.top[min(move.target, PLACES - 1)]
    return board.hash ^ _HASH_OF_CARD_ON[move.card, before] ^ _HASH_OF_CARD_ON[move.card, after]


@inlined
def where_exposed(board: Board, cards: int) -> int:
    """The set of places whose top is among these few cards."""
    places = 0
    for card in members(cards):
        places |= where_equal(board.top, card)
    return places


@kernel
def settle(board: Board) -> None:
    places = where_exposed(board, board.safe)
    while places:
        place = lowest_bit(places)
        shift(board, board.top[place], place, BANK)
        places = where_exposed(board, board.safe)


@kernel
def restart(search: Search) -> None:
    """Make `search.board` the start, settled. Of the start, only `under` and `top` are read."""
    board = search.board
    copy(board, search.start)
    board.hash = board.banked = board.par = 0
    for card in range(DEALT):
        board.hash ^= _HASH_OF_CARD_ON[card, board.under[card]]
        if board.under[card] == BANKED:
            board.banked |= 1 << card
    for floor in range(DEALT, CODES):
        board.under[floor] = floor
    for place in range(PLACES):
        board.foot[place] = _foot_of(board, board.top[place])
    board.left = DEALT - count_bits(board.banked)
    board.safe = safe_after(board.banked)
    settle(board)


@inlined
def play(board: Board, move: CodedMove) -> None:
    """Make a move from a settled position, and settle again."""
    shift(board, move.card, move.source, move.target)
    copy(board.move, move)
    board.par += 0 if move.target == BANK else 2 * move.cards - 1
    if move.target == BANK or board.safe >> board.top[move.source] & 1:
        settle(board)


@inlined
def is_same(board: Board, other: Board) -> bool:
    """Whether two boards show one position, but for the order of the columns and of the cells."""
    words = board.under[:_WHOLE_WORDS].view(np.int64)
    others = other.under[:_WHOLE_WORDS].view(np.int64)
    differences = 0
    for at in range(len(words)):
        differences |= words[at] ^ others[at]
    return differences == 0
