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

from fortunebook.games.foundation.records import (
    BANK,
    BANKED,
    CELL,
    CELL_FLOOR,
    CENTER,
    CENTER_FLOOR,
    CODES,
    COLUMN_FLOOR,
    DEALT,
    FOOL,
    FOUNDATIONS,
    HIGH_MAJORS,
    LOW_MAJORS,
    NO_GOAL,
    PLACES,
    ROWS,
    SUIT_CODES,
    WORLD,
    Board,
    Rules,
    Search,
)
from fortunebook.native.randomness import random_words, shuffle_deck
from fortunebook.native.records import Array, Deals
from fortunebook.native.toolkit import (
    count_bits,
    inlined,
    kernel,
    lowest_bit,
    members,
    where_among,
    where_equal,
)

NOWHERE = -1
EVERY_PLACE = 2**PLACES - 1  # as a set, which has a bit for each place

_DECK = np.array(
    [code for code in range(FOOL - 1) if code % SUIT_CODES] + list(range(FOOL, WORLD + 1)), np.uint8
)
# The card with which each foundation starts, and the step to its next
_FIRST_DUE = np.array([*range(1, FOOL - 1, SUIT_CODES), FOOL, WORLD])
_STEP = np.array([1, 1, 1, 1, 1, -1])
HASH_OF_CARD_ON = random_words(CODES, BANKED + 1)


@inlined
def are_neighbors(card: int, other: int) -> bool:
    return abs(np.int64(card) - np.int64(other)) == 1


@inlined
def is_break(card: int, below: int) -> int:
    return int((below != BANKED) & (not are_neighbors(card, below)))


@inlined
def _expose(board: Board, place: int, top: int) -> None:
    board.top[place] = top
    board.beneath[place] = board.under[min(top, CODES - 1)]  # the last code counts as banked


@kernel
def recount(board: Board) -> None:
    """Work out the fields that follow from `under` and `top`."""
    board.hash = board.left = board.breaks = board.depth = 0
    board.source = board.target = BANK
    for card in range(CODES):
        board.hash ^= HASH_OF_CARD_ON[card, board.under[card]]
        board.left += board.under[card] != BANKED
        board.breaks += is_break(card, board.under[card])
    for place in range(PLACES):
        _expose(board, place, board.top[place])
    for foundation in range(FOUNDATIONS):
        card = _FIRST_DUE[foundation]
        for _ in range(SUIT_CODES - 1 if card < FOOL else WORLD - FOOL):
            if board.under[card] != BANKED:
                break
            card += _STEP[foundation]
        board.due[foundation] = card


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
def turn_due(due: Array, banked: int) -> None:
    """Make the foundation that took this card wait for its next."""
    foundation = lowest_bit(where_equal(due, banked))
    due[foundation] += _STEP[foundation]


@inlined
def shift(board: Board, source: int, target: int) -> None:
    """Move one card, and nothing more."""
    card = board.top[source]
    before = board.beneath[source]
    _expose(board, source, before)
    if target == BANK:
        after = BANKED
        board.left -= 1
        turn_due(board.due, card)
    else:
        after = board.top[target]
        board.top[target], board.beneath[target] = card, after
    board.under[card] = after
    board.hash ^= HASH_OF_CARD_ON[card, before] ^ HASH_OF_CARD_ON[card, after]
    board.breaks += is_break(card, after) - is_break(card, before)


@inlined
def hash_after(board: Board, source: int, target: int) -> int:
    """The hash after a move, if nothing is banked."""
    card = board.top[source]
    after = board.top[min(target, CELL)]
    return board.hash ^ HASH_OF_CARD_ON[card, board.beneath[source]] ^ HASH_OF_CARD_ON[card, after]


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
    return (where_equal(board.due, card) != 0) & (card != waiting_goal(board, rules))


@inlined
def where_next(board: Board, rules: Rules, cards: Array) -> int:
    """The set of places at which a row of cards has one that `is_next`."""
    return where_among(cards, board.due, 0) & ~where_equal(cards, waiting_goal(board, rules))


@inlined
def waiting_goal(board: Board, rules: Rules) -> int:
    """The goal for as long as other majors are left, and then NO_GOAL."""
    return NO_GOAL if board.due[LOW_MAJORS] == board.due[HIGH_MAJORS] else rules.goal


@inlined
def bankable(board: Board, rules: Rules) -> int:
    """The set of places whose top card can be banked. A card in the cell blocks other minors."""
    majors = where_equal(board.top, board.due[LOW_MAJORS])
    majors |= where_equal(board.top, board.due[HIGH_MAJORS])
    unblocked = EVERY_PLACE if board.top[CELL] == CELL_FLOOR else majors | 1 << CELL
    return where_next(board, rules, board.top) & unblocked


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
def _without_held(board: Board, rules: Rules, places: int) -> int:
    for place in members(places):
        if _worth_holding(board, rules, board.top[place]):
            places ^= 1 << place
    return places


@inlined
def next_to_settle(board: Board, rules: Rules, first: int) -> int:
    """A place whose card is banked at once, looking from `first` onward; or NOWHERE."""
    places = bankable(board, rules)
    if rules.holding:
        places = _without_held(board, rules, places)
    if not places:
        return NOWHERE
    onward = places >> first << first
    return lowest_bit(onward if onward else places)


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
    return source == CELL or target == BANK or is_next(board, rules, board.beneath[source])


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
        return bankable(board, rules) & (1 << source) != 0
    host = board.top[target]
    if host >= COLUMN_FLOOR:
        return True
    return are_neighbors(board.top[source], host) and board.under[host] < CENTER_FLOOR


@inlined
def count_empty_columns(board: Board) -> int:
    return count_bits(where_equal(board.top, COLUMN_FLOOR))


@inlined
def count_free_places(board: Board) -> int:
    free_cells = (board.top[CELL] == CELL_FLOOR) + (board.top[CENTER] == CENTER_FLOOR)
    return free_cells + count_empty_columns(board)
