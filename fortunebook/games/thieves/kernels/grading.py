"""Grades a deal by how often simulated players lose it. They see the whole stock."""

from fortunebook.games.thieves.kernels.searching import sweep
from fortunebook.games.thieves.records import ANY_COST, TERMS, Grading, Search
from fortunebook.native.chance import scramble
from fortunebook.native.frontier import WON
from fortunebook.native.toolkit import Stop, kernel

_DOUBT = 800  # after n games, a grade is trusted to within this over the root of n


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
        width = 1 + game % grading.foresight
        lost += not _wins(search, grading, scramble(seed + game), width, stop)
        grading.grade = 1000 * lost // game
        miss = max(grading.least - grading.grade, grading.grade - grading.most, 0)
        if miss * miss * game > _DOUBT * _DOUBT:
            return False
    return grading.least <= grading.grade <= grading.most
