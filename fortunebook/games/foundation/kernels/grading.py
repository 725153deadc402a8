"""Grades a deal by the effort of fallible players.

A player's effort is the number of positions that it looks at before it wins. The grade is the
mean of log2(effort) over many players, in hundredths. It is worked out in integers, to be the
same on every machine.
"""

import math

import numpy as np

from fortunebook.games.foundation.kernels.board import recount
from fortunebook.games.foundation.kernels.players import attempt
from fortunebook.games.foundation.kernels.prospects import prospects
from fortunebook.games.foundation.records import PATIENCE, Grading, Search
from fortunebook.native.frontier import EXHAUSTED, GAVE_UP
from fortunebook.native.randomness import scramble
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import Stop, kernel

PLAYERS = 20

_USUAL_ERROR = 100  # of one player's log2(effort), in hundredths
_MOST_DOUBLINGS = 20  # keeps a shift within its word
_LOG_OF = np.array([0] + [round(100 * math.log2(value)) for value in range(1, 256)])


@kernel
def _log(effort: int) -> int:
    """100 * log2(effort)."""
    halvings = 0
    while effort >= len(_LOG_OF):
        effort = effort >> 1
        halvings += 1
    return 100 * halvings + _LOG_OF[effort]


@kernel
def grade(search: Search, grading: Grading, deals: Deals, stop: Stop) -> bool:
    """Grade the start. False if it looks lost or lies outside the range, unless it is given.

    A player who runs out of moves counts as having given up.
    """
    if not grading.is_given and prospects(deals, grading.index_of) < grading.least_odds:
        return False
    grading.player.chance.state = scramble(deals.number ^ grading.seed)
    recount(search.start)
    total = 0
    for nth in range(1, PLAYERS + 1):
        # Most deals are lost. The first player shows that soonest by giving up at about twice
        # the effort that the level allows.
        patience = (
            PATIENCE if nth > 1 else min(PATIENCE, 2 << min(grading.most // 100, _MOST_DOUBLINGS))
        )
        ending = attempt(search, grading.player, patience, stop)
        looks_lost = ending == EXHAUSTED or (nth == 1 and ending == GAVE_UP)
        total += _log(PATIENCE if looks_lost else search.frontier.count)
        # A deal is dropped once the mean so far is outside the level by more than its likely
        # error. That loses some good deals, but there are always more.
        margin = _USUAL_ERROR * (PLAYERS - nth) // (PLAYERS * nth)
        fits = grading.least - margin <= total // nth <= grading.most + margin
        if not grading.is_given and (looks_lost or not fits):
            return False
    grading.grade = total // PLAYERS
    return True
