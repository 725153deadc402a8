"""Grades a deal by the share of their games that simulated players lose, in thousandths.

A grading is any record with the fields `seed`, `games`, `played`, `lost`, `grade`, and the bounds
`least` and `most`.
"""

from typing import Any

from fortunebook.native.randomness import scramble
from fortunebook.native.toolkit import Stop, inlined, kernel, outside

_ERROR = 800  # after n games, a grade is trusted to within this over the square root of n


@kernel
def play_on(search: Any, grading: Any, wins: Any, number: int, games: int, stop: Stop) -> bool:
    """Play until so many games are done. False, and sooner, if the deal is to be dropped.

    wins(search, grading, seed, stop) plays one game. The deal's number seeds the players.
    """
    seed = scramble(number ^ grading.seed)
    while grading.played < games:
        grading.played += 1
        grading.lost += not wins(search, grading, scramble(seed + grading.played), stop)
        grading.grade = 1000 * grading.lost // grading.played
        if _will_miss(grading):
            return False
    return True


@inlined
def _will_miss(grading: Any) -> bool:
    """Whether the grade is likely to end outside the bounds, or is sure to."""
    miss = outside(grading.grade, grading.least, grading.most)
    if miss * miss * grading.played > _ERROR * _ERROR:
        return True
    lowest = 1000 * grading.lost // grading.games
    highest = 1000 * (grading.lost + grading.games - grading.played) // grading.games
    return lowest > grading.most or highest < grading.least
