"""The exhaustive best-first search that gives verdicts."""

from fortunebook.games.foundation.kernels.board import (
    count_empty_columns,
    hash_after,
    is_same,
    play,
    recount,
    restart,
)
from fortunebook.games.foundation.kernels.moves import list_useful_moves
from fortunebook.games.foundation.records import (
    CELL,
    CELL_FLOOR,
    CENTER,
    CENTER_FLOOR,
    COLUMNS,
    DEALT,
    LONGEST_SOLUTION,
    Board,
    Search,
)
from fortunebook.native.frontier import EXHAUSTED, WON, admit, best_first, expect, queue, sprout
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE, Array
from fortunebook.native.toolkit import Stop, inlined, kernel, only_if

_MOST_CHOICES = LONGEST_SOLUTION - DEALT  # that can be written down; no win near this long is known

# What each adds to the disorder, in cards that are left
_BREAK = 12
_CELL_IN_USE = 26
_CENTER_IN_USE = 14
_COLUMN_IN_USE = 4
_MOVE_MADE = 3
_GRAIN_BITS = 2  # the queue ignores so many low bits of the sum


@inlined
def _disorder(board: Board) -> int:
    """How far from won a position looks at a glance. This only orders the search."""
    crowding = only_if(board.top[CELL] != CELL_FLOOR, _CELL_IN_USE)
    crowding += only_if(board.top[CENTER] != CENTER_FLOOR, _CENTER_IN_USE)
    crowding += _COLUMN_IN_USE * (COLUMNS + 1 - count_empty_columns(board))
    return (board.left + _BREAK * board.breaks + crowding + _MOVE_MADE * board.depth) >> _GRAIN_BITS


@kernel
def prepare_moves(search: Search, board: Board) -> None:
    """List the moves from a board in `search.options`."""
    options = search.options
    list_useful_moves(board, search.rules, options)
    for move in range(options.count):
        expect(search.frontier, hash_after(board, options.source[move], options.target[move]))


@kernel
def _expand(search: Search, boards: Array, parent: int, _: None) -> None:
    frontier, options = search.frontier, search.options
    prepare_moves(search, boards[parent])
    for move in range(options.count):
        child = sprout(frontier, boards, parent)
        play(child, search.rules, options.source[move], options.target[move])
        if admit(frontier, boards, is_same):
            queue(frontier, boards, _disorder(child) if child.left else 0)


@inlined
def finish(search: Search, boards: Array, index: int) -> bool:
    if boards[index].left:
        return False
    search.choices.count = boards[index].depth
    while index != 0 and search.choices.count <= _MOST_CHOICES:
        board = boards[index]
        move = search.choices.moves[board.depth - 1]
        move.source, move.target = board.source, board.target
        index = board.parent
    return True


@kernel
def decide(search: Search, stop: Stop) -> int:
    """Bank at once first. Only a position lost that way needs the larger search with holding."""
    recount(search.start)
    budget = search.frontier.capacity
    for holding in range(1 + search.rules.may_hold):
        search.rules.holding = holding
        restart(search)
        ending = best_first(search, finish, _expand, None, budget, stop)
        if ending != EXHAUSTED:
            return WINNABLE if ending == WON and search.choices.count <= _MOST_CHOICES else UNKNOWN
        budget -= search.frontier.count
    return UNWINNABLE
