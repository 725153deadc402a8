"""Grades a deal by how often simulated players lose it. They see the whole stock."""

from fortunebook.games.thieves.kernels.moves import list_moves, play
from fortunebook.games.thieves.kernels.searching import begin, prove, sweep
from fortunebook.games.thieves.records import ANY_COST, TERMS, Grading, Search
from fortunebook.native.frontier import WON
from fortunebook.native.randomness import scramble
from fortunebook.native.records import WINNABLE
from fortunebook.native.toolkit import Stop, kernel

_DOUBT = 800  # after n games, a grade is trusted to within this over the root of n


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
        play(search, board, options.moves[(seed & 0xFFFF) * options.count >> 16])
    return board.unbanked == 0


@kernel
def _wins(search: Search, grading: Grading, seed: int, width: int, stop: Stop) -> bool:
    """A player is a narrow sweep, with each weight from half to one and a half times the usual."""
    taste = search.taste
    taste.seed, taste.error = seed, grading.taste.error
    for term in range(TERMS):
        share = 128 + (scramble(seed + term) & 255)
        taste.weights[term] = grading.taste.weights[term] * share >> 8
    search.solution.cost = ANY_COST
    return sweep(search, width, stop) == WON


@kernel
def grade(search: Search, grading: Grading, number: int, stop: Stop) -> bool:
    """Whether the grade lies within the bounds. Stops early when that is unlikely."""
    seed, lost = scramble(number ^ grading.seed), 0
    for game in range(1, grading.games + 1):
        player = scramble(seed + game)
        if grading.foresight:
            lost += not _wins(search, grading, player, 1 + game % grading.foresight, stop)
        else:
            lost += not _wins_at_random(search, player)
        grading.grade = 1000 * lost // game
        miss = max(grading.least - grading.grade, grading.grade - grading.most, 0)
        if miss * miss * game > _DOUBT * _DOUBT:
            return False
    return grading.least <= grading.grade <= grading.most


@kernel
def _is_short(search: Search, grading: Grading, stop: Stop) -> bool:
    """Whether a glance finds a short win. Where cards join freely, every win is short."""
    if search.row.joins_freely:
        return prove(search, stop) == WINNABLE
    search.taste, search.solution.cost = grading.glance.taste, grading.longest + 1
    return sweep(search, grading.glance.width, stop) == WON


@kernel
def is_puzzle(search: Search, grading: Grading, number: int, stop: Stop) -> bool:
    """The players soon reject a lost deal for an easy level, but never for the hardest."""
    if grading.least < 500:
        return grade(search, grading, number, stop) and _is_short(search, grading, stop)
    return _is_short(search, grading, stop) and grade(search, grading, number, stop)
