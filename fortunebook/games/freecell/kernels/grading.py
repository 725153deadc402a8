"""Grades a deal by how often simulated players lose it."""

from typing import Any

from fortunebook.games.freecell.kernels.players import wins
from fortunebook.games.freecell.kernels.searching import decide
from fortunebook.games.freecell.records import Grading, Search
from fortunebook.native.randomness import scramble
from fortunebook.native.records import WINNABLE
from fortunebook.native.toolkit import Stop, inlined, kernel

_FIRST_GAMES = 32  # if all are lost, the deal can only be expert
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
    miss = max(grading.least - grading.grade, grading.grade - grading.most, 0)
    if miss * miss * grading.played > _ERROR * _ERROR:
        return True
    lowest = 1000 * grading.lost // grading.games
    highest = 1000 * (grading.lost + grading.games - grading.played) // grading.games
    return lowest > grading.most or highest < grading.least


@kernel
def grade(search: Search, grading: Grading, number: int, stop: Stop) -> bool:
    """Grade the start. False if it lies outside the bounds or is not won, unless it is given.

    With few cells most deals are lost. Often the first player shows that, by running out of moves
    before it runs out of patience. Or else a search does, sooner than all the players.
    """
    grading.played = grading.lost = 0
    if not grading.is_given:
        if not play_on(search, grading, wins, number, 1, stop):
            return False
        if grading.lost and grading.player.retreats >= 0:
            return False
        if not play_on(search, grading, wins, number, _FIRST_GAMES, stop):
            return False
        if grading.lost == grading.played and decide(search, stop) != WINNABLE:
            return False
    return play_on(search, grading, wins, number, grading.games, stop)
