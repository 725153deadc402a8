"""Three searches from `search.start`. Each makes a win `search.solution`.

prove      exhaustive, and the only one that can call a position lost
sweep      rationed, for quick and short wins
shortest   in order of cost, for a par that cannot be beaten
"""

from fortunebook.games.thieves.kernels.board import (
    apply,
    is_no_dearer,
    is_same,
    set_up,
    stock_size,
    waste_size,
)
from fortunebook.games.thieves.kernels.estimate import least_moves, score
from fortunebook.games.thieves.kernels.moves import automatic_move, list_moves, play, settle
from fortunebook.games.thieves.records import ANY_COST, LONGEST_SOLUTION, NO_MOVE, Board, Search
from fortunebook.native.frontier import (
    EXHAUSTED,
    GAVE_UP,
    WON,
    admit,
    best_first,
    by_stages,
    queue,
    queue_at_stage,
    sprout,
)
from fortunebook.native.records import MOST_CARDS, UNKNOWN, UNWINNABLE, WINNABLE, Array
from fortunebook.native.toolkit import Stop, inlined, kernel

_FIRST_WIDTH = 4


@kernel
def _begin(search: Search, joins_at_once: int) -> None:
    search.joins_at_once = joins_at_once
    set_up(search)
    settle(search, search.board)


@kernel
def _finish(search: Search, boards: Array, index: int) -> bool:
    """Write down a win by playing it again, since the states do not hold the automatic moves."""
    if boards[index].unbanked or boards[index].cost > ANY_COST:
        return False
    solution, board, chosen = search.solution, search.board, LONGEST_SOLUTION
    while index != 0:  # the chosen moves wait at the far end
        chosen -= 1
        solution.moves[chosen], index = boards[index].move, boards[index].parent
    set_up(search)
    solution.count = 0
    while board.unbanked:
        move = automatic_move(search, board)
        if move == NO_MOVE:
            move, chosen = solution.moves[chosen], chosen + 1
        apply(search, board, move)
        solution.moves[solution.count] = move
        solution.count += 1
    solution.cost = board.cost
    return True


@kernel
def _expand_fully(search: Search, boards: Array, parent: int, _: None) -> None:
    """Go for few cards on the table, and fewest in the waste."""
    frontier, options = search.frontier, search.options
    list_moves(search, boards[parent])
    for move in range(options.count):
        child = sprout(frontier, boards, parent)
        play(search, child, options.moves[move])
        if admit(frontier, boards, is_same):
            queue(frontier, boards, 2 * child.unbanked + waste_size(child) + child.cost // 4)


@kernel
def prove(search: Search, stop: Stop) -> int:
    """The verdict of the exhaustive search."""
    _begin(search, search.row.joins_freely)
    ending = best_first(search, _finish, _expand_fully, None, search.frontier.capacity, stop)
    return UNWINNABLE if ending == EXHAUSTED else WINNABLE if ending == WON else UNKNOWN


@inlined
def _stage(search: Search, board: Board) -> int:
    """Positions compete with those that have turned as many cards, and then banked as many."""
    if stock_size(board, search.start):
        return board.turned
    return board.turned + (MOST_CARDS - board.unbanked) // 2


@kernel
def _expand_by_taste(search: Search, boards: Array, parent: int) -> None:
    frontier, options = search.frontier, search.options
    list_moves(search, boards[parent])
    for move in range(options.count):
        child = sprout(frontier, boards, parent)
        play(search, child, options.moves[move])
        if child.cost < search.solution.cost and admit(frontier, boards, is_no_dearer):
            child.score = score(search, child)
            queue_at_stage(frontier, search.stages, boards, _stage(search, child))


@kernel
def sweep(search: Search, width: int, stop: Stop) -> int:
    """Look for a win that is cheaper than the solution. Failing proves nothing."""
    _begin(search, search.row.joins_freely)
    return by_stages(search, _finish, _expand_by_taste, width, stop)


@kernel
def decide(search: Search, stop: Stop) -> int:
    """The verdict on the start.

    After an early mistake, the exhaustive search can spend any budget below it. A sweep cannot,
    so while there are cards to turn, ever wider sweeps look for a win first.
    """
    search.solution.cost, width = ANY_COST, _FIRST_WIDTH
    while not search.row.free_stock:
        ending = sweep(search, width, stop)
        if ending == WON:
            return WINNABLE
        # The next is as wide as the budget allows, and at most four times as wide.
        wider = min(4 * width, width * search.frontier.capacity // (search.frontier.count * 9 // 8))
        if ending == GAVE_UP or not search.stages.left_out or 2 * wider < 3 * width:
            break
        width = wider
    return prove(search, stop)


@kernel
def _expand_by_cost(search: Search, boards: Array, parent: int, _: None) -> None:
    frontier, options = search.frontier, search.options
    list_moves(search, boards[parent])
    for move in range(options.count):
        child = sprout(frontier, boards, parent)
        play(search, child, options.moves[move])
        if admit(frontier, boards, is_no_dearer):
            queue(frontier, boards, child.cost + least_moves(search, child))


@kernel
def shortest(search: Search, stop: Stop) -> bool:
    """Whether the shortest win was found: A*, for one deck, where `least_moves` is a bound."""
    _begin(search, False)
    return best_first(search, _finish, _expand_by_cost, None, search.frontier.capacity, stop) == WON
