"""Grades a deal by how often the casual and the careful player win it."""

from fortunebook.games.favor.kernels import players
from fortunebook.games.favor.kernels.searching import shorten
from fortunebook.games.favor.records import Grading, Search
from fortunebook.native.chance import scramble
from fortunebook.native.toolkit import Stop, kernel

CASUAL_GAMES = 1000
CAREFUL_GAMES = 20
_ENDING_RATION = 200


@kernel
def grade(search: Search, grading: Grading, number: int, stop: Stop) -> bool:
    """Whether both players' shares of wins lie within the bounds. Stops early when they cannot.

    The careful player's shortest win, if it has one, becomes the solution. That is shortened only
    from where the stock is spent, and no foresight is needed.
    """
    grading.player.chance.state = scramble(number ^ grading.seed)
    fits = _suits_casual(search, grading) and _suits_careful(search, grading, stop)
    if fits and grading.careful:
        search.solution = grading.shortest
        shorten(search, search.talon.size, _ENDING_RATION, stop)
    return fits


@kernel
def _suits_casual(search: Search, grading: Grading) -> bool:
    bounds = grading.bounds
    # Nearly every deal is won every time. So a deal must show its first loss within about two
    # and a half times the games that it should take.
    first_loss_by = 2500 // max(1000 - bounds.most_casual, 1)
    grading.casual = 0
    for game in range(1, CASUAL_GAMES + 1):
        grading.casual += players.casual_wins(search, grading.player.chance)
        if grading.casual == game == first_loss_by or grading.casual > bounds.most_casual:
            return False
        if game - grading.casual > 1000 - bounds.least_casual:
            return False
    return True


@kernel
def _suits_careful(search: Search, grading: Grading, stop: Stop) -> bool:
    bounds, share = grading.bounds, 1000 // CAREFUL_GAMES
    grading.careful = grading.shortest.count = 0
    for game in range(1, CAREFUL_GAMES + 1):
        if players.careful_wins(search, grading.player, stop):
            grading.careful += share
            if grading.shortest.count == 0 or search.solution.detours < grading.shortest.detours:
                grading.shortest = search.solution
        if game == 1 and grading.careful and bounds.most_careful < 500:
            return False  # loses a few good deals, and saves most of the games
        at_best = grading.careful + (CAREFUL_GAMES - game) * share
        if grading.careful > bounds.most_careful or at_best < bounds.least_careful:
            return False
    return True
