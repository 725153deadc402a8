"""Turns the choices of a win into a solution that a person can follow."""

from fortunebook.games.foundation.kernels.board import (
    NOWHERE,
    bankable,
    is_legal,
    next_to_settle,
    play,
    restart,
    shift,
)
from fortunebook.games.foundation.records import (
    BANK,
    CELL,
    CENTER,
    CODES,
    CodedMove,
    CodedMoves,
    Search,
)
from fortunebook.native.toolkit import Stop, count_bits, inlined, kernel, only_if, stopped

# What makes a solution hard to follow. A move more outweighs all the rest.
_MOVE_COST = 10_000_000
_HOLD_COST = 1_000  # for each move during which a card could be banked, and is not
_STEP_COST = 100  # a move that does not carry on a run
_JUMP_COST = 10  # and does not even work on a column that the last move touched
_WAIT_COST = 1  # for each move during which the center or the cell is in use
_BROKEN = 2**60
_LONGEST_BLOCK = 6


@kernel
def write_out(search: Search, solution: CodedMoves) -> None:
    """Write the choices into the solution, with all their banking, and name the cards in both."""
    search.board = search.start
    board = search.board
    solution.count = 0
    chosen = source = 0
    while board.left:
        source = next_to_settle(board, search.rules, source)
        target = BANK
        if source == NOWHERE:
            choice = search.choices.moves[chosen]
            choice.card, source, target = board.top[choice.source], choice.source, choice.target
            chosen += 1
        move = solution.moves[solution.count]
        move.card, move.source, move.target = board.top[source], source, target
        solution.count += 1
        shift(board, source, target)


@kernel
def tidy(search: Search, spare: CodedMoves, stop: Stop) -> None:
    """Reorder the choices so that runs move in one go, and one idea follows another.

    Neighboring blocks of moves trade places for as long as that lowers the cost.
    """
    write_out(search, spare)
    choices = search.choices
    best = _cost(search, 0, 0, 0)
    before = _BROKEN
    while best < before:
        before = best
        for first in range(choices.count):
            for middle in range(first + 1, choices.count):
                if stopped(stop):
                    return
                for end in range(middle + 1, choices.count + 1):
                    if min(middle - first, end - middle) > _LONGEST_BLOCK or end > choices.count:
                        break
                    cost = _cost(search, first, middle, end)
                    if cost < best:
                        best = cost
                        _swap_blocks(search, spare, first, middle, end)
                    elif cost == _BROKEN and search.board.depth < first + (end - middle):
                        break  # the second block fails when it comes first, and so would more of it


@inlined
def _swapped(at: int, first: int, middle: int, end: int) -> int:
    """Which move comes `at`-th once first..middle and middle..end have traded places."""
    if at < first or at >= end:
        return at
    return at + (middle - first) if at < first + (end - middle) else at - (end - middle)


@kernel
def _cost(search: Search, first: int, middle: int, end: int) -> int:
    """The cost of the choices with two blocks swapped, or _BROKEN if they then do not win.

    `search.board` is left where play ended.
    """
    restart(search)
    board = search.board
    cost = 0
    for at in range(search.choices.count):
        if board.left == 0:
            break
        move = search.choices.moves[_swapped(at, first, middle, end)]
        is_on_top = board.top[move.source] == move.card
        if not (is_on_top and is_legal(board, search.rules, move.source, move.target)):
            return _BROKEN
        cost += _MOVE_COST + _awkwardness(board.source, board.target, move)
        if search.rules.holding and move.target != BANK:
            cost += _HOLD_COST * count_bits(bankable(board, search.rules))
        play(board, search.rules, move.source, move.target)
        cost += only_if(board.top[CELL] < CODES, _WAIT_COST)
        cost += only_if(board.top[CENTER] < CODES, _WAIT_COST)
    return _BROKEN if board.left else cost


@inlined
def _awkwardness(last_source: int, last_target: int, move: CodedMove) -> int:
    if move.source == last_source:
        return 0 if move.target == last_target else _STEP_COST
    touches = move.target == last_source or move.target == last_target
    return _STEP_COST if touches else _STEP_COST + _JUMP_COST


@kernel
def _swap_blocks(search: Search, spare: CodedMoves, first: int, middle: int, end: int) -> None:
    """Make the swap that `_cost` has just tried, and drop any moves after the win."""
    for at in range(first, end):
        spare.moves[at] = search.choices.moves[_swapped(at, first, middle, end)]
    for at in range(first, end):
        search.choices.moves[at] = spare.moves[at]
    search.choices.count = search.board.depth
