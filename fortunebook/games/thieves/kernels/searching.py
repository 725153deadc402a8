"""Three searches from `search.start`. Each makes a win `search.solution`.

prove         exhaustive, and the only one that can call a position lost
beam_search   for quick and short wins
shortest      in order of cost, for a par that cannot be beaten
"""

from fortunebook.games.thieves.kernels.board import (
    apply,
    is_no_dearer,
    is_same,
    set_up,
    spaces_of,
    stock_size,
    waste_size,
)
from fortunebook.games.thieves.kernels.dead_ends import is_locked, is_overfull
from fortunebook.games.thieves.kernels.estimate import least_moves, prepare, score
from fortunebook.games.thieves.kernels.moves import (
    automatic_move,
    list_from_waste,
    list_moves,
    play,
    settle,
)
from fortunebook.games.thieves.records import (
    ANY_COST,
    CROWDS,
    LONGEST_SOLUTION,
    NO_MOVE,
    TURN,
    Board,
    Search,
)
from fortunebook.native.frontier import (
    WON,
    admit,
    best_first,
    by_stages,
    expect,
    queue,
    queue_at_stage,
    sprout,
)
from fortunebook.native.randomness import scramble
from fortunebook.native.records import MOST_CARDS, WINNABLE, Array
from fortunebook.native.solvers import verdict_of
from fortunebook.native.toolkit import Stop, copy, count_bits, inlined, kernel

_FIRST_WIDTH = 4
_BEAMS = 13  # each twice as wide as the last
_OF_A_KIND = 2  # how many similar positions one stage expands
_KIND_BASE = 131  # this and the next only mix the parts of a kind's hash
_SPACES_SHIFT = 40
_STAGE_SHIFT = 23  # a count of a kind has its stage above it, so a new stage starts from none


@kernel
def begin(search: Search, joins_at_once: int) -> None:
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
            move = solution.moves[chosen]
            chosen += 1
        apply(search, board, move)
        solution.moves[solution.count] = move
        solution.count += 1
    solution.cost = board.cost
    return True


@inlined
def _is_dead_end(search: Search, board: Board) -> bool:
    return not search.row.free_stock and (is_locked(search, board) or is_overfull(search, board))


@kernel
def _try(search: Search, boards: Array, parent: int, move: int) -> None:
    """Go for few cards on the table, and fewest in the waste."""
    child = sprout(search.frontier, boards, parent)
    play(search, child, move)
    if admit(search.frontier, boards, is_same):
        queue(search.frontier, boards, 2 * child.unbanked + waste_size(child) + child.cost // 4)


@kernel
def _expand_fully(search: Search, boards: Array, parent: int, _: None) -> None:
    """Without forced fills, a turn changes nothing for the piles. So it can wait until a card is
    played from the waste, and the positions between need not be kept."""
    options = search.options
    copy(search.ahead, boards[parent])
    if _is_dead_end(search, search.ahead):
        return
    list_moves(search, search.ahead)
    for at in range(options.count):
        if search.row.forced_fill or options.moves[at] != TURN:
            _try(search, boards, parent, options.moves[at])
    while stock_size(search.ahead, search.start) and not search.row.forced_fill:
        apply(search, search.ahead, TURN)
        automatic = automatic_move(search, search.ahead)
        if automatic != NO_MOVE:
            _try(search, boards, parent, automatic)
            return
        options.count = 0
        list_from_waste(search, search.ahead)
        if options.count and _is_dead_end(search, search.ahead):
            return
        for at in range(options.count):
            _try(search, boards, parent, options.moves[at])


@kernel
def prove(search: Search, stop: Stop) -> int:
    """The verdict of the exhaustive search."""
    begin(search, search.row.joins_freely)
    ending = best_first(search, _finish, _expand_fully, None, search.frontier.capacity, stop)
    return verdict_of(ending)


@inlined
def _stage(search: Search, board: Board) -> int:
    """Positions compete with those that have turned as many cards, and then banked as many."""
    if stock_size(board, search.start):
        return board.turned
    return board.turned + (MOST_CARDS - board.unbanked) // 2


@inlined
def _is_crowded(search: Search, board: Board) -> bool:
    """Whether the stage has had its share of positions like this one. Without such a limit, a
    beam is spent on slight variations of its favorite."""
    kind = scramble(scramble(board.waste[0]) ^ board.waste[1]) + board.unbanked
    for pile in range(search.row.piles):
        kind = _KIND_BASE * kind + board.buried[pile]
    kind += count_bits(spaces_of(search, board)) << _SPACES_SHIFT
    slot = scramble(kind) & (CROWDS - 1)
    stamp = search.stages.present << _STAGE_SHIFT
    search.crowds[slot] = min(max(search.crowds[slot], stamp), stamp + _OF_A_KIND) + 1
    return search.crowds[slot] > stamp + _OF_A_KIND


@kernel
def _expand_in_beam(search: Search, boards: Array, parent: int) -> bool:
    """All children are made before any is looked up, so that the waits for the table overlap."""
    frontier, options = search.frontier, search.options
    if _is_crowded(search, boards[parent]):
        return False
    list_moves(search, boards[parent])
    for at in range(options.count):
        child = search.children[at]
        copy(child, boards[parent])
        child.parent = parent
        play(search, child, options.moves[at])
        expect(frontier, child.hash)
    for at in range(options.count):
        child = boards[frontier.count]
        copy(child, search.children[at])
        if child.cost < search.solution.cost and admit(frontier, boards, is_no_dearer):
            child.score = score(search, child)
            queue_at_stage(frontier, search.stages, boards, _stage(search, child))
    return True


@kernel
def beam_search(search: Search, width: int, stop: Stop) -> int:
    """Look for a win that is cheaper than the solution. Failing proves nothing."""
    begin(search, search.row.joins_freely)
    for slot in range(CROWDS):
        search.crowds[slot] = 0
    prepare(search)
    return by_stages(search, _finish, _expand_in_beam, width, stop)


@kernel
def decide(search: Search, stop: Stop) -> int:
    """The verdict on the start.

    After an early mistake, the exhaustive search can spend any budget below it. A beam cannot,
    so while there are cards to turn, ever wider beams look for a win first. They change their
    heuristic, since each tends to make the same mistake at every width.
    """
    search.solution.cost = ANY_COST
    for attempt in range(0 if search.row.free_stock else _BEAMS):
        copy(search.heuristic, search.heuristics[attempt % len(search.heuristics)])
        if beam_search(search, _FIRST_WIDTH << attempt, stop) == WON:
            return WINNABLE
        if not search.stages.left_out or 2 * search.frontier.count > search.frontier.capacity:
            break  # a wider one would see no more, or would not fit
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
    begin(search, False)
    return best_first(search, _finish, _expand_by_cost, None, search.frontier.capacity, stop) == WON
