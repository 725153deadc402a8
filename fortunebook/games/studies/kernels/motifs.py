"""The motifs: kinds of move that look like going backwards. Each is one test of one move.

A test gives the card that the move concerns, such as the one that it buries; or NOTHING, if the
move is not of its kind.
"""

from fortunebook.games.studies.kernels.board import (
    as_set,
    bankable,
    card_of,
    counts_for_par,
    due,
    guests_of,
    has_a_free_cell,
    host_of,
    is_build,
    is_on_a_host,
    movable,
    pile_from,
    source_of,
    target_of,
)
from fortunebook.games.studies.records import (
    BRIDGE,
    BURY,
    BURY_MAJOR,
    CELL,
    COVER,
    DETOUR,
    FIRST_REFUSAL,
    FOUNDATION,
    GO_BACK,
    HOLD,
    NOTHING,
    PASS,
    PILES,
    QUIET,
    RIVAL,
    SETTLE,
    STOCK,
    SWITCH,
    TURN_OVER,
    UNBUILD,
    WAIT,
    WASTE,
    WRONG_WAY,
    Board,
    Rules,
    Search,
)
from fortunebook.native.toolkit import count_bits, inlined, kernel, lowest_bit, members

_NEAR_THE_TOP = 2  # cards that lie on a major which looks easy to reach


@inlined
def _one_of(cards: int) -> int:
    return lowest_bit(cards) if cards else NOTHING


@inlined
def _is_to_a_space(move: int) -> bool:
    return target_of(move) == PILES and host_of(move) == NOTHING


@inlined
def _first_due(board: Board, rules: Rules, card: int) -> int:
    """The due card that lies highest in a pile, from this card down."""
    while card and not due(board, rules) & as_set(card):
        card = board.under[card]
    return card


@inlined
def _with_a_host(board: Board, rules: Rules, cards: int) -> int:
    """The set of the `cards` that could be built."""
    return cards & guests_of(rules, board.exposed[PILES])


# Builds that look wrong


@inlined
def _goes_back(origin: Board, board: Board, card: int, host: int) -> int:
    """The host, if it lay under the card at the start, and has lain still since."""
    lay_under_it = pile_from(origin, card) & as_set(host)
    return host if lay_under_it and not pile_from(board, host) & board.moved else NOTHING


@inlined
def _buries_the_near_major(board: Board, rules: Rules, host: int) -> int:
    """The due major that a build on this host covers, if it was near the top and the other due
    major lies elsewhere."""
    ends = due(board, rules) & rules.majors
    pile = pile_from(board, host)
    if count_bits(ends) != 2 or count_bits(ends & pile) != 1:
        return NOTHING
    near = lowest_bit(ends & pile)
    depth = count_bits(pile ^ pile_from(board, near))
    return near if depth <= _NEAR_THE_TOP else NOTHING


@inlined
def _concerned_by_a_build(search: Search, motif: int, board: Board, move: int) -> int:
    rules = search.rules
    card, host = card_of(move), host_of(move)
    if motif == GO_BACK:
        return _goes_back(search.origin, board, card, host)
    if motif == COVER:  # a due card is built on
        return _one_of(due(board, rules) & as_set(host))
    if motif == DETOUR:  # a due card is built, and not banked
        return _one_of(due(board, rules) & as_set(card))
    if motif == TURN_OVER:  # a card lands on the one that lay on it
        return host if search.origin.under[host] == card else NOTHING
    if motif == BURY:  # a due card gets one more over it
        return NOTHING if source_of(move) == STOCK else _first_due(board, rules, host)
    if motif == BRIDGE:  # likewise, from a stock that buries nothing
        return _first_due(board, rules, host) if source_of(move) == STOCK else NOTHING
    if motif == BURY_MAJOR:
        return _buries_the_near_major(board, rules, host)
    if motif == SWITCH:  # a card leaves one host for the other
        return board.under[card] if is_on_a_host(board, rules, card) else NOTHING
    return NOTHING


# Moves to an empty place that look wrong


@inlined
def _concerned_by_parking(board: Board, rules: Rules, motif: int, move: int) -> int:
    card = card_of(move)
    if motif == UNBUILD:  # a card leaves its host
        return board.under[card] if is_on_a_host(board, rules, card) else NOTHING
    if motif == SETTLE and _is_to_a_space(move):  # a cell would do for it, and it is no King
        has_a_cell = source_of(move) == CELL or has_a_free_cell(board, rules)
        return card if has_a_cell and board.left & as_set(card + 1) else NOTHING
    return NOTHING


# Natural moves that are passed up


@inlined
def _bankable_anywhere(board: Board, rules: Rules) -> int:
    cards = 0
    for place in range(FOUNDATION):
        cards |= bankable(board, rules, place)
    return cards


@inlined
def _lone_cards(board: Board) -> int:
    """The set of the cards that are alone in their piles."""
    lone = 0
    for card in members(board.exposed[PILES]):
        if board.under[card] == NOTHING:
            lone |= 1 << card
    return lone


@inlined
def _lying_on(board: Board, cards: int, beneath: int) -> int:
    """The set of the `cards` that lie directly on one of the set `beneath`."""
    found = 0
    for card in members(cards):
        if as_set(board.under[card]) & beneath:
            found |= 1 << card
    return found


@inlined
def _rivals(board: Board, rules: Rules, move: int) -> int:
    """The other guests of a build's host that would dig into a pile by going there.

    There are none if the build uncovers a card to bank, since that makes it the natural one.
    """
    if as_set(board.under[card_of(move)]) & due(board, rules):
        return 0
    return rules.guests[host_of(move)] & board.exposed[PILES] & ~_lone_cards(board)


@inlined
def _passed_up(board: Board, rules: Rules, motif: int, move: int) -> int:
    """The set of cards that had a natural move."""
    card = as_set(card_of(move))
    if motif == HOLD:  # a card could be banked
        return _bankable_anywhere(board, rules)
    if motif == WRONG_WAY and source_of(move) == PILES:  # the lower card could go on the higher
        return card >> 1 & as_set(host_of(move)) & ~rules.majors
    if motif == WAIT:  # a build could empty a pile, and this move empties none
        lone = _lone_cards(board)
        return 0 if card & lone else _with_a_host(board, rules, lone)
    if motif == PASS and source_of(move) != WASTE:  # the waste could be built, and now cannot
        is_lost = target_of(move) == WASTE or card & _lone_cards(board) != 0
        return _with_a_host(board, rules, board.exposed[WASTE]) if is_lost else 0
    if motif == QUIET and _is_to_a_space(move):  # the space could uncover a card to bank
        on_a_due_card = _lying_on(board, movable(board, rules, PILES), due(board, rules))
        return 0 if card & on_a_due_card else on_a_due_card
    if motif == RIVAL and is_build(move):
        return _rivals(board, rules, move)
    return 0


@kernel
def card_concerned(search: Search, motif: int, board: Board, move: int) -> int:
    card = card_of(move)
    if target_of(move) == FOUNDATION:
        return NOTHING
    if motif >= FIRST_REFUSAL:
        return _one_of(_passed_up(board, search.rules, motif, move) & ~as_set(card))
    if is_build(move):
        return _concerned_by_a_build(search, motif, board, move)
    if not counts_for_par(move):
        return NOTHING
    return _concerned_by_parking(board, search.rules, motif, move)
