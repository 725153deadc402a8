"""Grades a deal by how often simulated players lose it. They see the whole stock."""

from fortunebook.games.thieves.kernels.moves import list_moves, play
from fortunebook.games.thieves.kernels.searching import beam_search, begin, prove
from fortunebook.games.thieves.records import ANY_COST, TERMS, Grading, Search
from fortunebook.native.frontier import WON
from fortunebook.native.losses import play_on
from fortunebook.native.randomness import scramble
from fortunebook.native.records import WINNABLE, Deals
from fortunebook.native.toolkit import Stop, copy, kernel

_FIRST_GAMES = 4
_LOT_BITS = 16  # of a seed, that choose a move
_SHARE_BITS = 8  # a player's share of a usual weight is in 256ths
_WHOLE = 2**_SHARE_BITS


@kernel
def _wins_at_random(search: Search, seed: int) -> bool:
    """This player banks and joins what it can, chooses the rest by lot, and takes nothing back."""
    begin(search, search.row.joins_freely)
    board, options = search.board, search.options
    while board.unbanked and board.cost < ANY_COST:
        list_moves(search, board)
        if options.count == 0:
            break
        seed = scramble(seed + 1)
        lot = seed & (2**_LOT_BITS - 1)
        play(search, board, options.moves[lot * options.count >> _LOT_BITS])
    return board.unbanked == 0


@kernel
def _wins(search: Search, grading: Grading, seed: int, stop: Stop) -> bool:
    """With foresight, a player is a narrow beam, with each weight from half to one and a half times
    the usual."""
    if not grading.foresight:
        return _wins_at_random(search, seed)
    heuristic = search.heuristic
    heuristic.seed, heuristic.error = seed, grading.heuristic.error
    for term in range(TERMS):
        share = _WHOLE // 2 + (scramble(seed + term) & (_WHOLE - 1))
        heuristic.weights[term] = grading.heuristic.weights[term] * share >> _SHARE_BITS
    search.solution.cost = ANY_COST
    return beam_search(search, 1 + grading.played % grading.foresight, stop) == WON


@kernel
def _is_short(search: Search, grading: Grading, stop: Stop) -> bool:
    """Whether a narrow beam finds a short win. Where cards join freely, every win is short."""
    if search.row.joins_freely:
        return prove(search, stop) == WINNABLE
    copy(search.heuristic, grading.screening_beam.heuristic)
    search.solution.cost = grading.longest + 1
    return beam_search(search, grading.screening_beam.width, stop) == WON


@kernel
def grade(search: Search, grading: Grading, deals: Deals, stop: Stop) -> bool:
    """Whether the deal is short, and its grade within the bounds. The cheapest test comes first:
    a few games rule out most deals, and the beam costs as much as ten."""
    grading.played = grading.lost = 0
    return (
        play_on(search, grading, _wins, deals.number, _FIRST_GAMES, stop)
        and (grading.is_given != 0 or _is_short(search, grading, stop))
        and play_on(search, grading, _wins, deals.number, grading.games, stop)
    )
