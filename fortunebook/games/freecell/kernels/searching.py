"""The exhaustive best-first search that gives verdicts."""

from fortunebook.games.freecell.kernels.board import (
    empty_columns,
    free_cells,
    goes_on,
    is_same,
    play,
    restart,
)
from fortunebook.games.freecell.kernels.moves import list_moves
from fortunebook.games.freecell.records import COLUMNS, DEALT, Board, Search
from fortunebook.native.frontier import EXHAUSTED, WON, admit, best_first, queue, sprout
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE, Array
from fortunebook.native.toolkit import Stop, count_bits, inlined, kernel


@kernel
def _disorder(board: Board) -> int:
    """How far from won a position looks. This only orders the search."""
    score = 40 + 2 * board.left + board.depth
    score -= 3 * count_bits(free_cells(board)) + 4 * count_bits(empty_columns(board))
    for column in range(COLUMNS):
        card, highest = board.top[column], 0
        while card < DEALT:
            score += 3 * (card >> 2 < highest) + 2 * (not goes_on(card, board.under[card]))
            card, highest = board.under[card], max(highest, card >> 2)
    return score


@kernel
def _expand(search: Search, boards: Array, parent: int, _: None) -> None:
    frontier, options = search.frontier, search.options
    list_moves(boards[parent], options)
    for move in range(options.count):
        child = sprout(frontier, boards, parent)
        play(child, options.moves[move])
        if admit(frontier, boards, is_same):
            queue(frontier, boards, _disorder(child) if child.left else 0)


@inlined
def finish(search: Search, boards: Array, index: int) -> bool:
    search.won = index
    return boards[index].left == 0


@kernel
def decide(search: Search, stop: Stop) -> int:
    restart(search)
    ending = best_first(search, finish, _expand, None, search.frontier.capacity, stop)
    if ending == EXHAUSTED:
        return UNWINNABLE
    return WINNABLE if ending == WON else UNKNOWN
