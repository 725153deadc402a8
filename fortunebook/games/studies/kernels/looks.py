"""How a position and a move look to a person who does not calculate."""

from fortunebook.games.studies.kernels.board import (
    advance,
    as_set,
    can_be_undone,
    card_of,
    due,
    is_build,
    list_moves,
    spaces,
    target_of,
)
from fortunebook.games.studies.kernels.searching import least_moves_left
from fortunebook.games.studies.records import (
    CELL,
    CENTER,
    CODES,
    FOUNDATION,
    MOST_CARDS,
    NOTHING,
    PILES,
    WASTE,
    Board,
    Rules,
    Search,
)
from fortunebook.native.toolkit import copy, count_bits, inlined, kernel, lowest_bit

# What each is worth to the eye
_BANKED = 12
_FREE_PLACE = 4
_NEAREST_COVER = 3  # each card on the due card that is nearest to the top
_OTHER_COVER = 1
_BUILD = 10
_BANKING = 30
_DEAD_END = 1_000  # more than all else

# What a careful eye adds
_ROOM_KEPT = 20  # each free place
_LOOSE_CARD = 6  # each that lies on a card which is not its host
_CARD_TO_MOVE = 10  # each that lies over one which is banked before it


@inlined
def _cover(board: Board, rules: Rules) -> int:
    """How deep the due cards lie."""
    wanted = due(board, rules)
    total = 0
    least = MOST_CARDS
    for place in (PILES, WASTE):
        tops = board.exposed[place]
        while tops:
            card = lowest_bit(tops)
            depth = 0
            while card:
                if wanted & as_set(card):
                    total += depth
                    least = min(least, depth)
                card = board.under[card]
                depth += 1
            tops &= tops - 1
    return _OTHER_COVER * total + _NEAREST_COVER * least if total else 0


@inlined
def _loose_cards(board: Board, rules: Rules) -> int:
    count = 0
    for card in range(1, CODES):
        beneath = board.under[card]
        is_on_its_host = beneath == card + 1 or (beneath == card - 1 and rules.builds_up != 0)
        count += beneath != NOTHING and not is_on_its_host
    return count


@kernel
def _worth(search: Search, board: Board) -> int:
    rules = search.rules
    free = spaces(board, rules) - (board.exposed[CENTER] != 0) - 2 * (board.exposed[CELL] != 0)
    worth = _FREE_PLACE * free - _BANKED * count_bits(board.left) - _cover(board, rules)
    if search.is_careful:
        worth += _ROOM_KEPT * free - _LOOSE_CARD * _loose_cards(board, rules)
        worth -= _CARD_TO_MOVE * least_moves_left(board, rules)
    return worth


@inlined
def _neatness(move: int) -> int:
    """Banking looks better than a build, and a build better than any other move."""
    if target_of(move) == FOUNDATION:
        return _BANKING
    if is_build(move):
        return _BUILD
    return 0


@inlined
def _is_dead_end(search: Search, board: Board) -> bool:
    """Whether cards are left, and every move can be undone and frees no place."""
    options = search.last_options
    list_moves(board, search.rules, options)
    for at in range(options.count):
        move = options.moves[at]
        frees_a_place = is_build(move) and board.under[card_of(move)] == NOTHING
        if frees_a_place or not can_be_undone(board, search.rules, move):
            return False
    return board.left != 0


@kernel
def promise(search: Search, board: Board, move: int) -> int:
    """How good a move looks to one who also sees the best move after it."""
    after = search.after_move
    copy(search.after_move, board)
    advance(after, search.rules, move)
    best = _worth(search, after) - _DEAD_END * (after.left != 0)
    options = search.next_options
    list_moves(after, search.rules, options)
    for at in range(options.count):
        copy(search.trial, after)
        advance(search.trial, search.rules, options.moves[at])
        worth = _worth(search, search.trial)
        if worth <= best or search.trial.hash == after.hash or search.trial.hash == board.hash:
            continue
        best = max(best, worth - _DEAD_END * _is_dead_end(search, search.trial))
    return best


@kernel
def appeal(search: Search, board: Board, move: int) -> int:
    """How tempting a move is: by its kind, by what it gains at once, and by its promise."""
    promised = promise(search, board, move)
    return _neatness(move) + _worth(search, search.after_move) + promised
