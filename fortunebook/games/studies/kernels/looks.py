"""How a position and a move look to a person who does not calculate."""

from fortunebook.games.studies.kernels.board import (
    advance,
    as_set,
    can_be_undone,
    card_of,
    due,
    is_build,
    is_on_a_host,
    list_moves,
    optional_banking,
    play,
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
from fortunebook.native.toolkit import copy, count_bits, inlined, kernel, members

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
        for card in members(board.exposed[place]):
            depth = 0
            while card:
                if wanted & as_set(card):
                    total += depth
                    least = min(least, depth)
                card = board.under[card]
                depth += 1
    return _OTHER_COVER * total + _NEAREST_COVER * least if total else 0


@inlined
def _loose_cards(board: Board, rules: Rules) -> int:
    count = 0
    for card in range(1, CODES):
        count += board.under[card] != NOTHING and not is_on_a_host(board, rules, card)
    return count


@kernel
def _worth(search: Search, board: Board) -> int:
    rules = search.rules
    free = spaces(board, rules) - count_bits(board.exposed[CENTER] | board.exposed[CELL])
    if rules.cell_blocks and board.exposed[CELL]:
        free -= 1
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


@inlined
def _bank_all(board: Board, rules: Rules) -> None:
    """Bank all that can be. The eye does that at a glance, even where a search must think of
    keeping a card."""
    move = optional_banking(board, rules, 0)
    while move:
        play(board, move)
        move = optional_banking(board, rules, 0)


@kernel
def _best_next(search: Search, board: Board, before: Board, best: int) -> int:
    """The worth of the best move that leads to neither position, if that is over `best`."""
    options = search.next_options
    list_moves(board, search.rules, options)
    for at in range(options.count):
        copy(search.trial, board)
        advance(search.trial, search.rules, options.moves[at])
        if search.trial.hash in (board.hash, before.hash):
            continue
        _bank_all(search.trial, search.rules)
        worth = _worth(search, search.trial)
        if worth > best:
            best = max(best, worth - _DEAD_END if _is_dead_end(search, search.trial) else worth)
    return best


@kernel
def promise(search: Search, board: Board, move: int) -> int:
    """How good a move looks to one who also sees the best move after it."""
    after = search.after_move
    copy(search.after_move, board)
    advance(after, search.rules, move)
    with_no_next = _worth(search, after)
    if after.left:
        with_no_next -= _DEAD_END
    best = _best_next(search, after, board, with_no_next)
    if optional_banking(after, search.rules, 0):
        copy(search.after_banking, after)
        _bank_all(search.after_banking, search.rules)
        best = _best_next(search, search.after_banking, board, best)
    return best


@kernel
def appeal(search: Search, board: Board, move: int) -> int:
    """How tempting a move is: by its kind, by what it gains at once, and by its promise."""
    promised = promise(search, board, move)
    return _neatness(move) + _worth(search, search.after_move) + promised
