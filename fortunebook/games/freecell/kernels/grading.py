"""Grades a deal by how often simulated players lose it."""

from fortunebook.games.freecell.kernels.players import wins
from fortunebook.games.freecell.kernels.searching import decide
from fortunebook.games.freecell.records import Grading, Search
from fortunebook.native.losses import play_on
from fortunebook.native.records import WINNABLE, Deals
from fortunebook.native.toolkit import Stop, kernel

_FIRST_GAMES = 32  # if all are lost, the deal can only be expert


@kernel
def grade(search: Search, grading: Grading, deals: Deals, stop: Stop) -> bool:
    """Grade the start. False if it lies outside the bounds or is not won, unless it is given.

    With few cells most deals are lost. Often the first player shows that, by running out of moves
    before it runs out of patience. Or else a search does, sooner than all the players.
    """
    grading.played = grading.lost = 0
    if not grading.is_given:
        if not play_on(search, grading, wins, deals.number, 1, stop):
            return False
        if grading.lost and grading.player.retreats >= 0:
            return False
        if not play_on(search, grading, wins, deals.number, _FIRST_GAMES, stop):
            return False
        if grading.lost == grading.played and decide(search, stop) != WINNABLE:
            return False
    return play_on(search, grading, wins, deals.number, grading.games, stop)
