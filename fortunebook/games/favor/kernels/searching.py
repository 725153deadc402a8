"""Two best-first searches: an exhaustive one for proofs, and a beam for quick, short wins.

Both start from `search.board`, and make a win the rest of `search.solution`.
"""

from fortunebook.games.favor.kernels.board import bankable, is_cleared, list_moves, note, play
from fortunebook.games.favor.records import (
    ACES,
    ALL_CARDS,
    BANK,
    DEALT,
    LONGEST_SOLUTION,
    STAGES,
    Beam,
    Board,
    Search,
)
from fortunebook.native.frontier import WON, admit, best_first, queue, sprout
from fortunebook.native.randomness import scramble
from fortunebook.native.records import WINNABLE, Array
from fortunebook.native.solvers import verdict_of
from fortunebook.native.toolkit import Stop, count_bits, inlined, kernel, lowest_bit, stopped

_RESTART_EVERY = 8  # moves
_HEAVY_WASTE = 12  # the weight of a card in the waste, when any win will do
_WASTE_WEIGHTS = (2, 4, 8)  # and those that are tried for a shorter one
_DETOUR_WEIGHT = 4
_WIDTHS = (3, 30, 300, 3000)  # of the beams that look for any win
_LATER_SHARE = 4  # a beam from a later start is so many times narrower
_DRAWN_BITS = 6  # hold the count of cards drawn


@inlined
def _hash(board: Board, extra: int) -> int:
    """With another `extra`, the same position always gets another hash, and is another state."""
    hashed = scramble(board.waste | board.drawn << DEALT | extra << (DEALT + _DRAWN_BITS))
    return scramble(scramble(scramble(hashed ^ board.tops) ^ board.bases) ^ board.banked)


@inlined
def is_same(board: Board, other: Board) -> bool:
    piles = (board.tops ^ other.tops) | (board.bases ^ other.bases) | (board.banked ^ other.banked)
    talon = (board.waste ^ other.waste) | (board.drawn != other.drawn)
    return piles | talon == 0 and board.hash == other.hash


@inlined
def _finish(search: Search, boards: Array, index: int) -> bool:
    solution, won = search.solution, boards[index]
    if not is_cleared(won, search.talon):
        return False
    solution.count, solution.detours = won.depth, won.detours
    while index != 0:
        solution.moves[boards[index].depth - 1] = boards[index].move
        index = boards[index].parent
    while won.banked != ALL_CARDS:
        play(won, search.talon, BANK + lowest_bit(bankable(won, search.talon)))
        note(solution, won)
    return True


@kernel
def _expand_fully(search: Search, boards: Array, parent: int, _: None) -> None:
    """Go for a small waste and stock."""
    frontier, talon, options = search.frontier, search.talon, search.options
    list_moves(boards[parent], talon, options)
    for move in range(options.count):
        child = sprout(frontier, boards, parent)
        play(child, talon, options.moves[move])
        child.hash = _hash(child, 0)
        if admit(frontier, boards, is_same):
            queue(frontier, boards, 2 * count_bits(child.waste) + talon.size - child.drawn)


@kernel
def prove(search: Search, stop: Stop) -> int:
    """The verdict of the exhaustive search."""
    ending = best_first(search, _finish, _expand_fully, None, search.frontier.capacity, stop)
    return verdict_of(ending)


@kernel
def _expand_in_beam(search: Search, boards: Array, parent: int, beam: Beam) -> None:
    """Go for few detours, and fewer than the solution has."""
    frontier, options, board = search.frontier, search.options, boards[parent]
    off_the_waste = board.drawn - count_bits(board.waste)
    stage = board.drawn + off_the_waste + count_bits(board.banked) - count_bits(ACES)
    beam.spent[stage] += 1
    if beam.spent[stage] > beam.width:
        return
    list_moves(board, search.talon, options)
    for move in range(options.count):
        child = sprout(frontier, boards, parent)
        play(child, search.talon, options.moves[move])
        child.hash = _hash(child, child.detours)
        if child.detours < search.solution.detours and admit(frontier, boards, is_same):
            for_the_waste = beam.waste_weight * count_bits(child.waste)
            queue(frontier, boards, _DETOUR_WEIGHT * child.detours + for_the_waste)


@kernel
def _seek(search: Search, width: int, waste_weight: int, stop: Stop) -> bool:
    """Whether a beam finds a better win. Failing proves nothing: it has no verdict."""
    beam, budget = search.beam, search.frontier.capacity
    beam.width, beam.waste_weight = width, waste_weight
    for stage in range(STAGES):
        beam.spent[stage] = 0
    return best_first(search, _finish, _expand_in_beam, beam, budget, stop) == WON


@kernel
def decide(search: Search, stop: Stop) -> int:
    """The verdict on the start.

    After an early mistake, the exhaustive search can spend millions of positions below it. A
    beam cannot, so ever wider beams look for a win first.
    """
    search.board = search.start
    search.solution.detours = LONGEST_SOLUTION  # more than any win has
    for width in _WIDTHS:
        if _seek(search, width, _HEAVY_WASTE, stop):
            return WINNABLE
    return prove(search, stop)


@kernel
def shorten(search: Search, drawn: int, width: int, stop: Stop) -> None:
    """Look for a better ending to the solution, once so many cards are drawn and from later on.

    The later starts rescue a hard deal, in which a beam from the top goes astray.
    """
    search.board = search.start
    board = search.board
    since = 0
    while not is_cleared(board, search.talon) and not stopped(stop):
        if board.drawn >= drawn and since % _RESTART_EVERY == 0:
            for waste_weight in _WASTE_WEIGHTS:
                _seek(search, width // _LATER_SHARE if since else width, waste_weight, stop)
        if board.drawn >= drawn:
            since += 1
        play(board, search.talon, search.solution.moves[board.depth])
