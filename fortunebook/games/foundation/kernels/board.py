"""The rules, compiled: moving and banking.

to settle   to bank every card that the search does not hold back
to hold     to leave a bankable card where it lies

Why settling cannot lose a win. Under `zachtronics` it is the rule. Under `tabletop`, take a
solution that leaves a bankable card X on the table, and bank X at once instead. Every later
move is still legal, except X's own, which are dropped, and a move onto X. Only X's heir, the
next card toward the end of its foundation, can go on X. So holding X matters only while X can
host its heir, which gives the cases in `_worth_holding`.

Inner loops join conditions with & and |, because a branch that is hard to predict costs more
than working out both sides.
"""

import numpy as np

from fortunebook.dealer import SplitMix64
from fortunebook.games.foundation.records import (
    BANK,
    BANKED,
    CELL,
    CELL_FLOOR,
    CENTER,
    CENTER_FLOOR,
    CODES,
    COLUMN_FLOOR,
    COLUMNS,
    DEALT,
    FOOL,
    NO_GOAL,
    PLACES,
    ROWS,
    SUIT_CODES,
    WORLD,
    Board,
    Rules,
    Search,
)
from fortunebook.native.randomness import shuffle_deck
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import inlined, kernel

NOWHERE = -1

_DECK = np.array(
    [code for code in range(FOOL - 1) if code % SUIT_CODES] + list(range(FOOL, WORLD + 1)), np.uint8
)
_words = SplitMix64(0)
HASH_OF_CARD_ON = np.array(
    [[_words.next() for _ in range(BANKED + 1)] for _ in range(CODES)], np.uint64
).view(np.int64)


@inlined
def are_neighbors(card: int, other: int) -> bool:
    return abs(np.int64(card) - np.int64(other)) == 1


@inlined
def is_break(card: int, below: int) -> int:
    return int((below != BANKED) & (not are_neighbors(card, below)))


@kernel
def recount(board: Board) -> None:
    """Work out the fields that follow from `under`."""
    board.hash = board.left = board.breaks = board.depth = board.dug = 0
    board.source = board.target = BANK
    for card in range(CODES):
        board.hash ^= HASH_OF_CARD_ON[card, board.under[card]]
        board.left += board.under[card] != BANKED
        board.breaks += is_break(card, board.under[card])


@kernel
def deal(search: Search, deals: Deals) -> None:
    """Make the present deal the start."""
    shuffle_deck(deals, _DECK)
    board = search.start
    for card in range(CODES):
        board.under[card] = BANKED
    for at in range(DEALT):
        board.under[deals.cards[at]] = deals.cards[at - 1] if at % ROWS else COLUMN_FLOOR
        board.top[at // ROWS] = deals.cards[at]
    board.top[CENTER] = search.rules.center_floor
    board.top[CELL] = CELL_FLOOR


@inlined
def shift(board: Board, source: int, target: int) -> None:
    """Move one card, and nothing more."""
    card = board.top[source]
    before = board.under[card]
    board.top[source] = before
    if target == BANK:
        after = BANKED
        board.left -= 1
    else:
        after = board.top[target]
        board.top[target] = card
    board.under[card] = after
    board.hash ^= HASH_OF_CARD_ON[card, before] ^ HASH_OF_CARD_ON[card, after]
    board.breaks += is_break(card, after) - is_break(card, before)
    board.dug ^= HASH_OF_CARD_ON[card, 0] * is_break(card, before) * (before < COLUMN_FLOOR)


@inlined
def hash_after(board: Board, source: int, target: int) -> int:
    """The hash after a move, if nothing is banked."""
    card = board.top[source]
    after = board.top[min(target, CELL)]
    return board.hash ^ HASH_OF_CARD_ON[card, board.under[card]] ^ HASH_OF_CARD_ON[card, after]


@inlined
def is_same(board: Board, other: Board) -> bool:
    """Whether two boards show one position, but for the order of the columns."""
    differs = False
    for card in range(CODES):
        differs |= board.under[card] != other.under[card]
    return not differs


@inlined
def is_next(board: Board, rules: Rules, card: int) -> bool:
    """Whether a foundation has reached this card. Both ends must have reached the goal."""
    code = min(card, WORLD)  # `card` may be a floor
    from_below = board.under[code - 1] == BANKED
    from_above = (board.under[code + 1] == BANKED) & (card >= FOOL)
    reached = (from_below & from_above) | ((from_below | from_above) & (card != rules.goal))
    return reached & (card < COLUMN_FLOOR)


@inlined
def can_bank(board: Board, rules: Rules, place: int) -> bool:
    card = board.top[place]
    unblocked = (card >= FOOL) | (place == CELL) | (board.top[CELL] == CELL_FLOOR)
    return is_next(board, rules, card) & unblocked


@kernel
def _worth_holding(board: Board, rules: Rules, card: int) -> bool:
    if card >= FOOL and rules.goal == NO_GOAL:
        return False  # nothing can stop its heir from being banked instead of hosted
    heir = card - 1 if card >= FOOL and card > rules.goal else card + 1
    if board.under[heir] == BANKED:
        return False  # a king, or the goal itself
    below = board.under[card]
    if below >= COLUMN_FLOOR:
        return False  # an empty column would host the heir as well; center and cell host nothing
    while below < COLUMN_FLOOR:
        if below == heir:
            return False  # the heir cannot come out while the card stays
        below = board.under[below]
    return True


@kernel
def next_to_settle(board: Board, rules: Rules, first: int) -> int:
    """A place whose card is banked at once, looking from `first` onward; or NOWHERE."""
    for offset in range(PLACES):
        place = first + offset if first + offset < PLACES else first + offset - PLACES
        if can_bank(board, rules, place) and not (
            rules.holding and _worth_holding(board, rules, board.top[place])
        ):
            return place
    return NOWHERE


@kernel
def settle(board: Board, rules: Rules, first: int) -> None:
    place = next_to_settle(board, rules, first)
    while place != NOWHERE:
        shift(board, place, BANK)
        place = next_to_settle(board, rules, place)


@kernel
def restart(search: Search) -> None:
    """Make `search.board` the start, settled."""
    search.board = search.start
    settle(search.board, search.rules, 0)


@inlined
def may_lead_to_banking(board: Board, rules: Rules, source: int, target: int) -> bool:
    """Whether this move, from a settled position, could leave a card to settle."""
    uncovered = board.under[board.top[source]]
    return source == CELL or target == BANK or is_next(board, rules, uncovered)


@inlined
def play(board: Board, rules: Rules, source: int, target: int) -> None:
    """Make a move from a settled position, and settle again."""
    unsettled = may_lead_to_banking(board, rules, source, target)
    shift(board, source, target)
    board.source, board.target = source, target
    board.depth += 1
    if unsettled:
        settle(board, rules, source)


@inlined
def is_legal(board: Board, rules: Rules, source: int, target: int) -> bool:
    """Whether the rules let the card at `source` go there, from a settled position."""
    if target == BANK:
        return can_bank(board, rules, source)
    host = board.top[target]
    if host >= COLUMN_FLOOR:
        return True
    return are_neighbors(board.top[source], host) and board.under[host] < CENTER_FLOOR


@inlined
def count_empty_columns(board: Board) -> int:
    count = 0
    for place in range(COLUMNS + 1):
        count += board.top[place] == COLUMN_FLOOR
    return count
